import pytest
from helpers import small
from spacy.tokens import Doc

from spacy_hedge import add_tuple


def only(nlp, text, head):
    return next(found for found in nlp(text)._.tuples if found.head.text == head)


@pytest.mark.parametrize(
    ("verb", "label"),
    [
        ("may sell", "might"),
        ("can sell", "can"),
        ("will sell", "will"),
        ("would sell", "would"),
        ("must sell", "should"),
    ],
)
def test_a_modal_gives_the_label(nlp, verb, label):
    doc = nlp(f"The firm {verb} the plant.")
    assert [(s._.spec_label, s._.spec_score) for s in doc.spans["tuples"]] == [(label, 1)]


def test_had_is_only_a_tense(rules):
    found = only(rules, "The firm had sold the plant.", "sold")
    assert (found.spec_label, found.status) == ("had", "fact")


def test_the_first_row_applies_and_the_evidence_is_kept(nlp):
    found = only(nlp, "The mayor said that if the dam fails, the town may not flood.", "flood")
    assert (found.status, found.spec_label, found.negated) == ("conditional", "might", True)
    assert (str(found.condition), str(found.source)) == ("if the dam fails", "The mayor")
    assert "may" in [cue.text for cue in found.cues]


def test_a_plain_slice_has_the_label_that_its_tuples_agree_on(rules):
    doc = rules("The crew loaded a crate and may sail tonight.")
    assert [doc[:5]._.spec_label, doc[5:]._.spec_label, doc[:]._.spec_label] == ["none", "might", None]


def test_supplied_tuples_keep_their_order_and_find_their_head(nlp):
    doc = nlp.make_doc("The antibody failed to bind the receptor, but it killed the cells.")
    add_tuple(doc, doc[10:11], [doc[9:10], doc[11:13]])
    add_tuple(doc, doc[2:5], [doc[0:2], doc[5:7]])
    assert [(t.head.text, t.status) for t in nlp(doc)._.tuples] == [("killed", "fact"), ("bind", "negated")]


def test_errors(rules):
    with pytest.raises(ValueError, match="Add hedge_scorer before it"):
        small("tuple_extractor", "tuple_qualifier")("It may rain.")
    doc, other = rules.make_doc("It rains."), rules.make_doc("It snows.")
    with pytest.raises(TypeError, match="align_tuple"):
        add_tuple(doc, "rains")
    with pytest.raises(ValueError, match="another Doc"):
        add_tuple(doc, other[1:2])


@pytest.mark.parametrize(
    ("parse", "verb"),
    [
        ("Does/VBZ/ROOT/0 the/DT/det/4 drug/NN/compound/3 stop/VB/amod/4 ulcers/NNS/nsubj/0 ?/./punct/0", 3),
        ("The/DT/det/1 hypothesis/NN/ROOT/1 that/WDT/nsubj/4 stress/NN/nsubj/4 kills/VBZ/relcl/1", 4),
    ],
)
def test_a_common_misparse_makes_no_fact(rules, parse, verb):
    words, tags, deps, heads = map(list, zip(*(token.split("/") for token in parse.split())))
    doc = Doc(rules.vocab, words=words, tags=tags, deps=deps, heads=list(map(int, heads)))
    add_tuple(doc, doc[verb : verb + 1])
    rules.get_pipe("tuple_qualifier")(rules.get_pipe("hedge_scorer")(doc))
    assert doc._.tuples[0].status == "speculative"
