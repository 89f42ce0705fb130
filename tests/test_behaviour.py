"""Small inputs with the right answers, which are model-labelled. Each case stands for its kind."""

import pytest
from helpers import ROOT, read_jsonl

from spacy_hedge import add_tuple

CASES = [case for name in ("behaviour", "more_behaviour") for case in read_jsonl(ROOT / f"tests/{name}.jsonl")]


def faults(nlp, case):
    doc = nlp(case["text"])
    if "hedged" in case and doc._.is_hedged != case["hedged"]:
        yield f"is_hedged is {doc._.is_hedged}"
    for word, wanted in case.get("status", {}).items():
        found = [t.status for t in doc._.tuples if t.head.text == word]
        if wanted == "not_fact":
            supplied = nlp.make_doc(case["text"])
            add_tuple(supplied, next(supplied[t.i : t.i + 1] for t in supplied if t.text == word))
            found += [t.status for t in nlp(supplied)._.tuples]
        if wanted != "not_fact" and wanted not in found or wanted != "fact" and "fact" in found:
            yield f"{word} is {found}, not {wanted}"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_case(nlp, case):
    assert list(faults(nlp, case)) == []
