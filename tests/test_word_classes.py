import pytest
import spacy
from spacy.tokens import Doc


def described(nlp, rows):
    """A Doc from rows of word, tag, relation, part of speech, morphology and lemma."""
    words, tags, deps, pos, morphs, lemmas = map(list, zip(*rows))
    return Doc(nlp.vocab, words, tags=tags, deps=deps, heads=[0] * len(rows), pos=pos, morphs=morphs, lemmas=lemmas)


@pytest.fixture(scope="module")
def fitted():
    nlp = spacy.blank("en")
    rows = [("is", "VBZ", "ROOT", "AUX", "Mood=Ind|Person=3", "be")] * 50
    rows += [(verb + "s", "VBZ", "ROOT", "VERB", "Person=3", verb) for verb in ("bind", "leak", "hum")]
    rows += [("has", "VBZ", "aux", "AUX", "Person=3", "have")] * 20
    rows += [("has", "VBZ", "ROOT", "VERB", "Person=3", "have")] * 10
    nlp.add_pipe("word_classes").fit([described(nlp, rows)])
    return nlp


@pytest.mark.parametrize(
    "word, tag, dep, wanted",
    [
        ("melts", "VBZ", "ROOT", ("VERB", "Person=3", "")),
        ("Is", "VBZ", "ccomp", ("AUX", "Mood=Ind|Person=3", "be")),
        ("has", "VBZ", "aux", ("AUX", "Person=3", "have")),
        ("has", "VBZ", "ROOT", ("VERB", "Person=3", "have")),
        ("\n", "NN", "dep", ("SPACE", "", "")),
        ("pump", "NN", "ROOT", ("", "", "")),
    ],
)
def test_the_narrowest_description_counts(fitted, word, tag, dep, wanted):
    (token,) = fitted(Doc(fitted.vocab, [word], tags=[tag], deps=[dep], heads=[0]))
    assert (token.pos_, str(token.morph), token.lemma_) == wanted


def test_a_later_format_is_refused():
    with pytest.raises(ValueError, match="format 99.*Upgrade"):
        spacy.blank("en").add_pipe("word_classes").from_bytes(b'{"format":99}\n')


def test_a_frequent_word_does_not_lend_its_features_to_its_tag(trained):
    doc = trained("She knows that a valve blocks their pipe, and they help.")
    found = {token.text: (token.pos_, token.lemma_) for token in doc}
    assert [found[word] for word in ("knows", "blocks", "help")] == [("VERB", w) for w in ("know", "block", "help")]
    features = {token.text: token.morph.to_dict() for token in doc}
    assert (features["She"]["Person"], features["they"]["Number"], features["a"]["Definite"]) == ("3", "Plur", "Ind")
    assert "Gender" not in features["their"]
