"""What users stored with each release must open in every later one. Never change the files in `stored/`."""

import pytest
import spacy
from helpers import ROOT
from spacy.tokens import Doc, DocBin


def stored(name):
    """Run a test on each release's folder that has this file."""
    folders = sorted(path.parent for path in (ROOT / "tests/stored").glob(f"*/{name}"))
    assert folders
    return pytest.mark.parametrize("folder", folders, ids=lambda folder: folder.name)


@stored("docs.spacy")
def test_annotated_docs(folder):
    first, second = DocBin().from_disk(folder / "docs.spacy").get_docs(spacy.blank("en").vocab)
    assert first.text == "The mayor said that if the dam fails, the town may not flood."
    may = next(cue for cue in first._.hedges if cue.text == "may")
    assert (may.label_, may._.hedge_weight, may._.hedge_scope.text) == ("epistemic", 5, "may not flood")
    found = first._.tuples[-1]
    assert (str(found), found.status, found.reason) == (
        "(the town; may not flood; if the dam fails)",
        "conditional",
        "condition",
    )
    assert (found.spec_label, found.spec_score, found.negated, found.cues[-1].text) == ("might", 1, True, "may")
    assert (str(found.condition), str(found.source), first._.is_hedged) == ("if the dam fails", "The mayor", True)
    assert [(str(t), t.status) for t in second._.tuples] == [("(Paris; is; a large city)", "fact")]


@stored("rules")
def test_a_saved_rule_pipeline(folder, parser):
    nlp = spacy.load(folder / "rules", vocab=parser.vocab)
    scorer = nlp.get_pipe("hedge_scorer")
    assert (scorer.threshold, "perhaps" in scorer.removed) == (4, True)
    doc = nlp(parser("On paper, the pump lifts water. Perhaps it hums."))
    assert [(cue.text, cue._.hedge_weight) for cue in doc._.hedges] == [("On paper", 4)]
    assert doc._.tuples[0].status == "speculative"


@stored("cues.csv")
def test_a_cue_file(folder):
    nlp = spacy.blank("en")
    nlp.add_pipe("hedge_matcher").add_cues(folder / "cues.csv")
    cues = nlp("On paper she ventured it, and perhaps it sorta works.")._.hedges
    assert [(cue.text, cue.label_, cue._.hedge_weight) for cue in cues] == [
        ("On paper", "epistemic", 4),
        ("ventured", "doxastic", 3),
        ("sorta", "epistemic", 1.5),
    ]


@stored("word_classes")
def test_a_table_of_word_classes(folder):
    nlp = spacy.blank("en")
    nlp.add_pipe("word_classes").from_disk(folder / "word_classes")
    doc = nlp(Doc(nlp.vocab, ["is", "binds"], tags=["VBZ", "VBZ"]))
    assert [(t.pos_, t.lemma_, t.morph.get("Person")) for t in doc] == [("AUX", "be", []), ("VERB", "", ["3"])]
