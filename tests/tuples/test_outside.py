import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_hedge import Extraction, align_tuple, label_extractions, read_extractions

SENTENCE = "Rust may weaken the beam ."
FILES = {
    "tabbed": f"{SENTENCE}\t0.5\tmay weaken\tRust\tthe beam\n",
    "quoted": f'"{SENTENCE}"\t"0.5"\t"may weaken"\t"Rust"\t"the beam"\n',
    "clausie": f'{SENTENCE}\n1\t"Rust"\t"may weaken"\t"the beam"\t0.5\n',
    "openie": "0.5\t\tSimpleArgument(Rust,List([0, 4)))\tRelation(may weaken,List([5, 15)))\t"
    f"SimpleArgument(the beam,List([16, 24)))\t{SENTENCE}\n",
    "reverb": f"a.txt\t1\tRust\tmay weaken\tthe beam\t0\t1\t1\t3\t3\t5\t0.5\t{SENTENCE}\tNN\tB-NP\n",
    "ollie": "confidence\targ1\trel\targ2\tenabler\tattribution\ttext\n"
    f"0.5\tRust\tmay weaken\tthe beam\tNone\tNone\t{SENTENCE}\n",
    "table": f"My tuples\r\nSubject;Relation;Object;Sentence;Confidence\r\nRust;may weaken;the beam;{SENTENCE};0,5\r\n",
}


@pytest.mark.parametrize("format", FILES)
def test_each_format_is_recognised(tmp_path, format):
    (tmp_path / "tuples").write_bytes(FILES[format].encode())
    assert read_extractions(tmp_path / "tuples") == [Extraction(SENTENCE, "may weaken", ("Rust", "the beam"), 0.5)]


@pytest.mark.parametrize("confidence", ["high", "NaN", "inf"])
def test_a_malformed_row_is_named(tmp_path, confidence):
    (tmp_path / "tuples").write_text(FILES["tabbed"] + f"a\t{confidence}\tc\n")
    with pytest.raises(ValueError, match="tuples, line 2: .*Sentence, confidence"):
        read_extractions(tmp_path / "tuples")


@given(st.lists(st.sampled_from([*"".join(FILES.values()).split("\t"), "\t", "\n", '"', "\r", "\0"]), max_size=30))
def test_any_file_is_read_or_refused_by_name(tmp_path_factory, cells):
    path = tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_bytes("\t".join(cells).encode())
    try:
        assert all(found.line > 0 for found in read_extractions(path))
    except ValueError as error:
        assert str(error).startswith(f"{path}, line ")


@pytest.mark.parametrize(
    ("sentence", "parts", "head", "status"),
    [
        ("Nrl binds DNA, and we suspect that Crx binds RNA.", ("Crx", "binds", "RNA"), 39, "speculative"),
        ("Nrl binds DNA, and we suspect that Crx binds RNA.", ("Nrl", "binds", "DNA"), 4, "fact"),
        ("In 2030 the firm will sell the mill.", ("the firm", "will sell the mill in", "2030"), 22, "speculative"),
        (
            "The drug (aspirin) doesn't cure flu.",
            ("The drug -LRB- aspirin -RRB-", "does n't cure", "flu"),
            27,
            "negated",
        ),
        ("Paris, a large city, may flood.", ("Paris", "is", "a large city"), 15, "fact"),
    ],
)
def test_alignment(rules, sentence, parts, head, status):
    doc = rules.make_doc(sentence)
    assert align_tuple(doc, *parts)
    assert [(t.head.idx, t.status) for t in rules(doc)._.tuples] == [(head, status)]


def test_a_tuple_that_does_not_align_is_kept_without_a_status(rules):
    given = [Extraction(SENTENCE, "eats", ("Cats", "fish")), Extraction(SENTENCE, "weaken", ("Rust", "the beam"))]
    labelled = list(label_extractions(rules, given))
    assert [(found, t and t.status) for found, t in labelled] == [(given[0], None), (given[1], "speculative")]
    with pytest.warns(UserWarning, match="not found"):
        assert not align_tuple(rules.make_doc(SENTENCE), "Cats", "eat", "fish")
