import multiprocessing
import subprocess
import sys

import pytest
import spacy
from helpers import ROUTES, SAMPLE, results
from spacy.tokens import Doc, Span

from spacy_hedge import add_tuple


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("text", [SAMPLE, "The sun rose.", "Hm"], ids=["sample", "no cues", "no tuples"])
def test_results_survive(nlp, route, text):
    doc = nlp(text)
    stored = ROUTES[route](doc)
    assert results(stored) == results(doc)
    assert [s._.is_hedged for s in stored.sents] == [s._.is_hedged for s in doc.sents]


def test_joined_docs_keep_their_own_words(nlp):
    first, second = nlp("The pump may leak oil."), nlp("We suspect that the valve blocks the pipe.")
    joined = Doc.from_docs([first, second])
    shifted = results(second, origin=-len(first.text) - 1)
    assert results(joined) == tuple(a + b for a, b in zip(results(first), shifted))


def test_merging_tokens_afterwards_keeps_the_right_words(rules):
    doc = rules("The Bank of New York Mellon may buy Acme Steel Works, which makes rails.")
    before = results(doc)
    size = len(doc)
    spacy.pipeline.functions.merge_entities(doc)
    assert len(doc) < size
    assert results(doc) == before
    assert results(ROUTES["DocBin"](doc)) == before


def test_a_doc_that_no_component_has_seen_gives_none(parser):
    doc = parser("It may rain.")
    span = doc[1:3]
    assert [doc._.hedge_score, doc._.is_hedged, doc._.hedges, doc._.tuples] == [None] * 4
    assert [span._.spec_label, span._.spec_score, span._.hedge_weight, span._.is_hedged] == [None] * 4


def test_running_again_replaces_results_and_keeps_supplied_tuples(nlp):
    doc = nlp(SAMPLE)
    before = results(doc)
    assert results(nlp(doc)) == before
    doc = nlp.make_doc("Rust may weaken the beam.")
    add_tuple(doc, doc[1:3], [doc[0:1], doc[3:5]])
    assert [str(t) for t in nlp(nlp(doc))._.tuples] == ["(Rust; may weaken; the beam)"]


def test_removing_a_cue_from_the_group_changes_the_score(rules):
    doc = rules("It may rain.")
    doc.spans["hedge_cues"] = [cue for cue in doc.spans["hedge_cues"] if cue.text != "may"]
    assert doc._.hedge_score == 0


def test_a_later_format_is_refused(rules):
    doc = rules.make_doc("It may rain.")
    doc.spans["hedge_cues"] = [Span(doc, 1, 2, "epistemic", kb_id='[99,"cue",0,3]')]
    with pytest.raises(ValueError, match="format 99.*Upgrade"):
        _ = doc._.hedge_score


WORKERS = """
import multiprocessing, sys, spacy
if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    nlp = spacy.load(sys.argv[2])
    for name in ("hedge_scorer", "tuple_extractor", "tuple_qualifier"):
        if name not in nlp.pipe_names:
            nlp.add_pipe(name)
    texts = [f"Pump {n} may leak. Valve {n} blocks the pipe." for n in range(12)]
    def read(docs):
        return [(d._.hedge_score, [(str(t), t.status, t.spec_score) for t in d._.tuples]) for d in docs]
    alone = read(nlp.pipe(texts))
    assert alone[0][0] > 0 and alone == read(nlp.pipe(texts, n_process=2, batch_size=3))
"""


@pytest.mark.parametrize("model", ["en_core_web_sm", "en_hedge_oie"])
@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def test_two_processes_with_nothing_imported_but_spacy(tmp_path, model, method):
    (tmp_path / "run.py").write_text(WORKERS)
    subprocess.run([sys.executable, tmp_path / "run.py", method, model], check=True, timeout=120)
