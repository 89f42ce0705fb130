import hashlib
import json

import pytest
import spacy
import srsly
import toy

from spacy_hedge.annotations import tuple_records
from spacy_hedge.corpora.sentences import sentence_key
from spacy_hedge.corpora.splits import Splits
from spacy_hedge.corpora.tuple_labels import read_lsoie
from spacy_hedge.corpora.user_tuples import read_labelled_tuples
from spacy_hedge.evaluation.tuples import head_only
from spacy_hedge.workflow.assets import fetch_assets
from spacy_hedge.workflow.teaching import training_sets


def test_documents_are_split_by_position(assets):
    documents = Splits(assets).hedge_documents
    assert [d.id for d in documents["abstracts.test"]] == ["0", "10", "20", "30"]
    assert [d.id for d in documents["wiki.dev"]] == ["1", "11", "21", "31"]


def test_cues_have_bioscopes_scope_and_szegeds_type(assets):
    sentence = Splits(assets).hedges()["abstracts.dev"][0]
    (cue,) = sentence.cues
    assert (sentence.text[cue.start : cue.end], cue.type) == ("might", "epistemic")
    assert sentence.text[slice(*cue.scope)] == "might block the salt in Bern"


def test_no_test_sentence_is_trained_on(assets):
    splits, leaked = Splits(assets), sentence_key(toy.LEAKED)
    assert leaked in {sentence_key(s.text) for d in splits.hedge_documents["abstracts.train"] for s in d.sentences}
    texts = [doc.text for _, docs in training_sets(splits, spacy.blank("en")) for doc in docs]
    texts += [" ".join(s.words) for s in splits.tuples()["tuples.train"]]
    assert len(texts) > 200 and splits.test_keys.isdisjoint(map(sentence_key, texts))
    assert not any("Nice" in text for text in texts), "only the science part of QA-SRL may be used"
    assert sentence_key("A -LRB- b -RRB- , C") == sentence_key("a (b), c")


def test_head_only_hides_the_marked_span_and_the_label(assets):
    gold = list(read_lsoie(assets / "lsoie/test.zip"))[1].to_doc(spacy.blank("en").vocab)
    assert [(str(t.relation), t.spec_label) for t in gold._.tuples] == [("might block", "might")]
    assert [(str(t.relation), t.spec_label) for t in head_only(gold, parsed=False)._.tuples] == [("block", None)]


def test_users_tuples_as_strings_or_offsets(tmp_path):
    rows = [
        {"Text": "Rust may eat it.", "tuples": [{"relation": "may eat", "arguments": ["Rust"], "label": "Might"}]},
        {"text": "Rust may eat it.", "tuples": [{"relation": [5, 12], "arguments": [[0, 4]], "label": "might"}]},
        {"text": "Rust may eat it.", "tuples": [{"relation": "eat", "label": "maybe"}]},
    ]
    (tmp_path / "own.jsonl").write_text("\r\n".join(map(json.dumps, rows)))
    docs = read_labelled_tuples(spacy.blank("en"), tmp_path / "own.jsonl")
    for doc in (next(docs), next(docs)):
        assert (str(doc._.tuples[0]), tuple_records(doc)[0].prediction.label) == ("(Rust; may eat)", "might")
    with pytest.raises(ValueError, match="own.jsonl, line 3: 'maybe' is no label"):
        next(docs)


def test_users_tuples_in_a_json_array_are_refused_with_the_cause(tmp_path):
    (tmp_path / "own.json").write_text(json.dumps([{"text": "It rains.", "tuples": []}], indent=1))
    with pytest.raises(ValueError, match="own.json, line 1: this is not a JSON object. JSONL has one"):
        next(read_labelled_tuples(spacy.blank("en"), tmp_path / "own.json"))


def test_assets_are_verified_and_a_bad_copy_is_replaced(tmp_path):
    asset = {"dest": "assets/a.txt", "url": "unused", "sha256": hashlib.sha256(b"good").hexdigest()}
    srsly.write_yaml(tmp_path / "project.yml", {"assets": [asset]})
    for folder in ("assets", "mirror"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.txt").write_text("bad")
    with pytest.raises(ValueError, match="SHA-256"):
        list(fetch_assets(tmp_path, tmp_path / "mirror"))
    (tmp_path / "mirror/a.txt").write_text("good")
    assert [path.read_text() for path in fetch_assets(tmp_path, tmp_path / "mirror")] == ["good"]
    with pytest.raises(OSError, match="--vars.mirror"):
        (tmp_path / "assets/a.txt").unlink()
        list(fetch_assets(tmp_path, tmp_path / "nowhere"))
