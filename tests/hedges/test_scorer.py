import pytest
import spacy
from helpers import ROOT, read_jsonl, results, small

from spacy_hedge.hedges.weighing import weigh
from spacy_hedge.syntax.parse import Parse


@pytest.fixture(scope="module")
def paper():
    return small("hedge_scorer", rules="paper")


def weights(doc):
    return {cue.text: cue._.hedge_weight for cue in doc.spans["hedge_cues"]}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The data suggest that it binds.", {"suggest": 6}),
        ("The protein appears to bind.", {"appears": 5}),
        ("Numerous gaps appeared between the cells.", {"appeared": 3}),
        ("We tested the hypothesis that it binds.", {"hypothesis": 5}),
        ("We tested the hypothesis.", {"hypothesis": 2}),
        ("The cause is not known.", {"known": 3}),
        ("The cause is known.", {}),
        ("There is no evidence.", {"evidence": 4}),
        ("The cause is not clear.", {"clear": 3}),
        ("We asked whether it binds.", {"whether": 3}),
        ("If it rains, we stay.", {}),
    ],
)
def test_table_2(paper, text, wanted):
    assert weights(paper(text)) == wanted


@pytest.mark.parametrize(
    ("text", "scope"),
    [
        ("The drug may reduce pain [3].", "may reduce pain"),
        ("The gene may be silenced by heat.", "The gene may be silenced by heat"),
        ("The data suggest that it binds DNA.", "suggest that it binds DNA"),
        ("The protein seems to bind DNA.", "The protein seems to bind DNA"),
        ("We cloned a putative kinase, and sequenced it.", "putative kinase"),
        ("To test whether it binds, we used a gel.", "whether it binds"),
    ],
)
def test_scopes(rules, text, scope):
    assert [cue._.hedge_scope.text for cue in rules(text)._.hedges] == [scope]


def test_types(rules):
    doc = rules("It may leak. Some believe that it rusts. We asked whether it fits. If it breaks, it stops.")
    assert [cue.label_ for cue in doc._.hedges] == ["epistemic", "doxastic", "investigation", "condition"]


def test_a_score_is_divided_by_sentences_and_is_hedged_is_not(rules):
    doc = rules("The fuse may be old. The lamp uses a bulb.")
    assert (doc._.hedge_score, doc._.is_hedged) == (2.5, True)
    assert [(s._.hedge_score, s._.is_hedged) for s in doc.sents] == [(5, True), (0, False)]


def test_weak_cues_add_up_only_within_a_sentence(rules):
    assert not rules("It usually works. It generally holds. It is essentially done.")._.is_hedged
    assert rules("It usually works, generally holds and is essentially done.")._.is_hedged


def test_an_entity_is_hedged_only_inside_a_scope(rules):
    doc = rules("Siemens may open a plant in Poland.")
    assert [(ent.text, ent._.is_hedged) for ent in doc.ents] == [("Siemens", False), ("Poland", True)]


@pytest.mark.parametrize(
    "rough",
    [
        "THESE FINDINGS SUGGEST THAT THE DRUG DOESN'T BLOCK THE ENZYME.",
        "These ﬁndings sug\u00adgest that the drug doesn’t block the enzyme.",
        "These findings sug-\ngest that the\ndrug doesn't\u00a0block the enzyme.",
    ],
)
def test_typography_changes_nothing(nlp, rough):
    def meaning(doc):
        cues, tuples = results(doc)
        return [cue[2:4] for cue in cues], [(t[1].lower(), *t[2:4], t[5]) for t in tuples]

    assert meaning(nlp(rough)) == meaning(nlp("These findings suggest that the drug doesn't block the enzyme."))


def test_threshold_and_information_gain():
    assert not small("hedge_scorer", threshold=6)("It may rain.")._.is_hedged
    nlp = small("hedge_scorer", weighting="ig")
    assert nlp("It is probably wet.")._.is_hedged
    texts = ["It is perhaps wet.", "It is perhaps dry.", "It may rain.", "It may snow.", "It rains.", "It snows."]
    nlp.get_pipe("hedge_scorer").fit_weights(texts, [True, True, False, False, False, False])
    assert weights(nlp("It may perhaps rain.")) == {"may": 1, "perhaps": 5}


def test_the_matcher_needs_no_parser_and_feeds_the_scorer():
    blank = spacy.blank("en")
    blank.add_pipe("hedge_matcher")
    assert weights(blank("Gaps appeared. It may rain.")) == {"appeared": 4, "may": 5}
    nlp = small("hedge_matcher")
    nlp.add_pipe("hedge_scorer", config={"existing_cues": True})
    assert weights(nlp("Gaps appeared. It may rain.")) == {"may": 5}


def test_errors_name_the_cause_and_the_fix():
    nlp = spacy.blank("en")
    nlp.add_pipe("hedge_scorer")
    with pytest.raises(ValueError, match="needs a parser.*hedge_matcher"):
        nlp("It may rain.")
    with pytest.raises(ValueError, match="English only.*'de'"):
        spacy.blank("de").add_pipe("hedge_scorer")


@pytest.mark.parametrize("system", ["default", "paper"])
def test_skipping_sentences_without_triggers_loses_no_cue(parser, system):
    scorer = parser.create_pipe("hedge_scorer", config={"rules": system})
    for doc in parser.pipe(case["text"] for case in read_jsonl(ROOT / "tests/more_behaviour.jsonl")):
        sentences = Parse(doc).sentences(doc, parser)
        everything = [cue.first.start for s in sentences for cue in weigh(s, scorer.lexicon, system, "sa")]
        assert [cue.start for cue in scorer.predict(doc)] == everything
