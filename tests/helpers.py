import json
import pickle
from pathlib import Path

import spacy
from spacy.tokens import Doc, DocBin

ROOT = Path(__file__).parent.parent
SAMPLE = (ROOT / "assets/sample.txt").read_text("utf-8")


def small(*components, **config):
    nlp = spacy.load("en_core_web_sm")
    for name in components:
        nlp.add_pipe(name, config=config)
    return nlp


def read_jsonl(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def results(doc, origin=0):
    """Everything that the components say of a Doc, as plain values."""
    cues = [
        (c.start_char - origin, c.text, c.label_, c._.hedge_weight, c._.hedge_scope.text)
        for c in doc.spans["hedge_cues"]
    ]
    tuples = [
        (t.head.idx - origin, str(t), t.status, t.spec_label, t.spec_score, t.negated, str(t.condition), str(t.source))
        + tuple(cue.text for cue in t.cues)
        for t in doc._.tuples
    ]
    return cues, tuples


def statuses(doc):
    return {t.head.text: t.status for t in doc._.tuples}


def blank_vocab():
    return spacy.blank("en").vocab


ROUTES = {
    "DocBin": lambda doc: next(DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(blank_vocab())),
    "to_json": lambda doc: Doc(blank_vocab()).from_json(doc.to_json()),
    "to_bytes": lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "copy": lambda doc: doc.copy(),
    "from_docs": lambda doc: Doc.from_docs([doc]),
}
