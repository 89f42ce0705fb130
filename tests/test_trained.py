"""The shipped pipeline."""

import subprocess
import sys

import pytest
import spacy
from helpers import SAMPLE, results, statuses

import spacy_hedge
from spacy_hedge.loading import SHIPPED


def test_it_loads_by_name_and_runs_without_torch():
    script = (
        "import sys; sys.modules.update(torch=None, transformers=None, spacy_transformers=None)\n"
        "import importlib.metadata as m; every = m.entry_points\n"
        "class Ours(tuple):\n"
        "    def select(self, group): return [e for e in every(group=group) if 'transformers' not in e.value]\n"
        "import catalogue; catalogue.AVAILABLE_ENTRY_POINTS = Ours()\n"
        "import spacy; assert spacy.load('en_hedge_oie')('It may rain.')._.is_hedged\n"
        "try: spacy.blank('en').add_pipe('tuple_speculation')\n"
        "except ImportError as error: print(error)"
    )
    assert "[train]" in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_the_weights_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) < 40_000_000


def test_tags_parts_of_speech_and_lemmas(trained):
    doc = trained("The mice were eating larger seeds.")
    assert [t.pos_ for t in doc] == ["DET", "NOUN", "AUX", "VERB", "ADJ", "NOUN", "PUNCT"]
    assert [t.lemma_ for t in doc] == ["the", "mouse", "be", "eat", "large", "seed", "."]
    assert (doc[1].dep_, doc[1].head.text, doc[3].tag_) == ("nsubj", "eating", "VBG")


def test_docs_carry_no_tensors(trained):
    doc = trained(SAMPLE)
    assert doc.tensor.size == 0 and not doc.user_data


def test_saving_and_loading_gives_the_same_output(trained, tmp_path):
    trained.to_disk(tmp_path)
    assert results(spacy.load(tmp_path)(SAMPLE)) == results(trained(SAMPLE))
    assert results(spacy_hedge.load().from_bytes(trained.to_bytes())(SAMPLE)) == results(trained(SAMPLE))


def test_a_sentence_does_not_depend_on_the_thread_count(trained, monkeypatch):
    found = []
    for threads in "13":
        monkeypatch.setenv("OMP_NUM_THREADS", threads)
        found.append(results(trained(SAMPLE)))
    assert found[0] == found[1]


def test_users_add_and_remove_cues_and_add_components():
    nlp = spacy_hedge.load()
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PART", "pattern": "pump"}])
    scorer = nlp.get_pipe("hedge_scorer")
    scorer.add_cue("on paper", 4)
    scorer.remove_cue("possibly")
    doc = nlp("On paper, the pump lifts water.")
    assert [(c.text, c._.hedge_weight) for c in doc._.hedges] == [("On paper", 4)]
    assert statuses(doc) == {"lifts": "speculative"} and len(doc.ents) == 1
    assert nlp("It is possibly broken.")._.hedges == []


def test_nested_scopes(trained):
    outer, inner = trained("These results suggest that the protein may bind DNA.")._.hedges
    assert (outer._.hedge_scope.text, inner._.hedge_scope.text) == (
        "suggest that the protein may bind DNA",
        "may bind DNA",
    )
    assert min(outer._.hedge_weight, inner._.hedge_weight) >= 3


def test_a_listener_without_its_encoder_is_an_error(trained):
    with pytest.raises(ValueError, match="encoder has not run"):
        trained.get_pipe("hedge_tagger")(trained("It may rain."))
