import csv
import gzip
import json
import subprocess
import sys
from pathlib import Path

import pyarrow
import pyarrow.parquet
import pytest
import spacy
from helpers import SAMPLE, read_jsonl
from spacy.tokens import DocBin

from spacy_hedge.cli import job
from spacy_hedge.io import rows as row_readers

ROWS = [{"id": "a", "text": "The pump may leak oil, sadly."}, {"id": "b", "text": 'The "valve" blocks\nthe pipe.'}]
JSONL = "".join(json.dumps(row) + "\n" for row in ROWS)
CSV = 'id,text\na,"The pump may leak oil, sadly."\nb,"The ""valve"" blocks\nthe pipe."\n'


def write(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def meaning(found):
    fields = ("kind", "hedge_score", "subject", "relation", "objects", "status", "spec_label", "sentence")
    return [[record.get(field) for field in fields] for record in found]


def test_records_and_their_offsets(cli):
    sentence, found = records(cli("annotate", write("in.jsonl", JSONL)))[:2]
    assert (sentence["doc_id"], sentence["start"], sentence["end"], sentence["is_hedged"]) == ("a", 0, 29, True)
    assert [(cue["text"], cue["start"], cue["scope"][:12]) for cue in sentence["cues"]] == [("may", 9, "may leak oil")]
    assert (found["text"], found["status"], found["reason"], found["spec_label"]) == (
        "leak",
        "speculative",
        "modal",
        "might",
    )
    assert (found["subject"], found["offsets"]["subject"], found["offsets"]["relation"]) == (
        "The pump",
        [[0, 8]],
        [[9, 17]],
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.csv", CSV),
        ("IN.CSV", "\ufeffPapers;\n;\n" + CSV.replace("id,text", " ID;Text ").replace(',"', ';"') + ";\n"),
        ("in.tsv", CSV.replace("id,", "id\t").replace(',"', '\t"')),
        ("in.csv.gz", gzip.compress(CSV.encode())),
        ("in.jsonl.gz", gzip.compress(JSONL.replace('"text"', '"Text"').replace("}\n", "}\r\n\r\n").encode())),
        ("in.parquet", None),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 15 else "",
)
def test_every_input_format_gives_the_same(cli, name, content):
    write(name, content) if content else pyarrow.parquet.write_table(pyarrow.Table.from_pylist(ROWS), name)
    assert records(cli("annotate", name)) == records(cli("annotate", "--input-format", "jsonl", stdin=JSONL))


def test_folders_stdin_and_named_fields(cli):
    write("papers/b.txt", "It may rain."), write("papers/a.TXT", "It rains."), write("papers/c.pdf", b"\xff")
    result = cli("annotate", "papers", "-", stdin="It snows.")
    assert list(dict.fromkeys(r["doc_id"] for r in records(result))) == ["papers/a.TXT", "papers/b.txt", "stdin"]
    assert "c.pdf" in result.stderr
    named = cli(
        "annotate", write("t.csv", "Key,Abstract\n007,It rains.\n"), "--text-field", "abstract", "--id-field", "KEY"
    )
    assert records(named)[0]["doc_id"] == "007"


def test_every_output_format_holds_the_same(cli):
    write("in.txt", SAMPLE)
    for name in ("out.jsonl", "out.csv.gz", "out.parquet", "out.spacy"):
        cli("annotate", "in.txt", "-o", name)
    wanted = read_jsonl("out.jsonl")
    assert all(SAMPLE[record["start"] : record["end"]] == record["text"] for record in wanted)
    stored = pyarrow.parquet.read_table("out.parquet").to_pylist()
    assert [{key: row[key] for key in record} for row, record in zip(stored, wanted, strict=True)] == wanted
    with gzip.open("out.csv.gz", "rt", encoding="utf-8", newline="") as file:
        assert [(r["text"], r["status"]) for r in csv.DictReader(file)] == [
            (r["text"], r.get("status", "")) for r in wanted
        ]
    (doc,) = DocBin(store_user_data=True).from_disk("out.spacy").get_docs(spacy.blank("en").vocab)
    assert (doc.text, doc.user_data["id"]) == (SAMPLE, "in.txt")
    assert [t.status for t in doc._.tuples] == [r["status"] for r in wanted if r["kind"] == "tuple"]
    assert sorted(path.name for path in Path().iterdir()) == [
        "in.txt",
        "out.csv.gz",
        "out.jsonl",
        "out.parquet",
        "out.spacy",
    ]


def test_facts_and_the_rest(cli):
    cli("annotate", write("in.jsonl", JSONL), "--facts-only", "-o", "facts.jsonl", "--rejected", "rest.jsonl")
    assert [[r["status"] for r in read_jsonl(name)] for name in ("facts.jsonl", "rest.jsonl")] == [
        ["fact"],
        ["speculative"],
    ]
    assert records(cli("annotate", "in.jsonl", "--rejected", "rest.csv")) == read_jsonl("facts.jsonl")
    cli("annotate", "in.jsonl", "--facts-only", "-o", "facts.spacy")
    docs = DocBin().from_disk("facts.spacy").get_docs(spacy.blank("en").vocab)
    assert [len(doc._.tuples) for doc in docs] == [0, 1]


def test_another_model_and_own_cues(cli):
    write("cues.csv", "cue,weight\non paper,4\n")
    found = records(
        cli("annotate", "--model", "en_core_web_sm", "--cues", "cues.csv", stdin="On paper, it lifts water.")
    )
    assert (found[0]["hedge_score"], found[1]["status"]) == (4, "speculative")


CLEAN = "Results\n\nThese findings suggest that the drug blocks the enzyme in the liver of old mice. The dose was low."
PAGED = (
    "\fJournal of Tests 1\n\nResults\nThese ﬁndings sug-\ngest that the drug blocks the\n\n"
    "\f2\n\nJournal of Tests\n\nenzyme in the liver of old\nmice. The dose was low."
)


def test_text_from_a_pdf_gives_what_its_clean_form_gives(cli):
    found = records(cli("annotate", write("paged.txt", PAGED)))
    assert meaning(found) == meaning(records(cli("annotate", stdin=CLEAN)))
    assert [PAGED[cue["start"] : cue["end"]][:9] for cue in found[1]["cues"]] == ["sug-\ngest"]
    cli("annotate", "paged.txt", "-o", "out.spacy")
    (doc,) = DocBin().from_disk("out.spacy").get_docs(spacy.blank("en").vocab)
    assert doc.text == PAGED and [t.status for t in doc._.tuples if t.head.text == "blocks"] == ["speculative"]


def test_a_long_document_is_cut_at_paragraphs(cli, monkeypatch):
    whole = records(cli("annotate", write("in.txt", SAMPLE)))
    monkeypatch.setattr(job, "PIECE_CHARACTERS", 300)
    assert records(cli("annotate", "in.txt")) == whole


def test_formulas_stay_text(cli):
    cli("annotate", write("in.jsonl", '{"id": "@x", "text": "=SUM(A1) may fail."}'), "-o", "out.csv")
    row = next(csv.DictReader(Path("out.csv").read_text().splitlines()))
    assert (row["doc_id"], row["text"]) == ("'@x", "'=SUM(A1) may fail.")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("gone.txt", None, "gone.txt does not exist"),
        ("in.txt", b"fine\ncaf\xe9\n", "in.txt, line 2: this is not UTF-8"),
        ("in.txt", "Hello".encode("utf-16"), "in.txt, line 1: this is not UTF-8"),
        ("in.csv", "id,body\n1,Hi\n", "in.csv, line 1: no header names the column 'text'"),
        ("in.jsonl", '{"body": "a"}\n{"body": "b"}\n', "in.jsonl, line 1: there is no field 'text'"),
        ("in.json", '[\n{"text": "a"},\n{"text": "b"}]\n', "in.json, line 1: this is not a JSON object"),
        ("in.parquet", "no", "in.parquet: this cannot be read as Parquet"),
        ("in.txt.gz", gzip.compress(b"It rains. " * 50)[:-9], "in.txt.gz: it cannot be read to its end"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_bad_input_gets_one_message_and_harms_no_output(cli, name, content, message):
    if content:
        write(name, content)
    result = cli("annotate", name, "-o", write("out.jsonl", "earlier"), code=1)
    assert message in result.output and len(result.output.splitlines()) == 1
    assert Path("out.jsonl").read_text() == "earlier"


@pytest.mark.parametrize(
    ("name", "bad", "message"),
    [
        ("in.jsonl", b'{"text": ', "not a JSON object"),
        ("in.jsonl", b'{"text": 5}', "not a string"),
        ("in.jsonl", b'{"text": "caf\xe9"}', "not UTF-8"),
        ("in.jsonl", b'{"text": "\\ud800"}', "half of an escaped character"),
        ("in.jsonl", b'{"text": "' + b"word " * 3000 + b'"}', "at most 2500"),
        ("in.jsonl", b'{"text": "' + b"x" * 30000 + b'"}', "the record has more than"),
        ("in.csv", b'9,"An open quote', "quotation marks"),
        ("in.csv", b"9,one,too many", "3 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_bad_record_is_set_aside(cli, monkeypatch, name, bad, message):
    monkeypatch.setattr(row_readers, "MAX_RECORD_CHARACTERS", 20000)
    first, second = (
        line.encode()
        for line in (JSONL if name == "in.jsonl" else CSV).rsplit("\n" + ("{" if name == "in.jsonl" else "b"), 1)
    )
    write(name, first + b"\n" + bad + (b"\n{" if name == "in.jsonl" else b"\nb") + second)
    result = cli("annotate", name, "-o", "out.jsonl", code=1)
    assert f"{name}, line {2 + (name == 'in.csv')}: " in result.stderr and message in result.stderr
    assert {record["doc_id"] for record in read_jsonl("out.jsonl")} == {"a", "b"}
    assert [message in problem["problem"] for problem in read_jsonl("out.jsonl.errors.jsonl")] == [True]


@pytest.mark.parametrize(
    "arguments", [("in.jsonl", "-o", "in.jsonl"), (".", "-o", "link.jsonl"), ("in.jsonl", "--rejected", "link.jsonl")]
)
def test_an_output_never_overwrites_an_input(cli, arguments):
    Path("link.jsonl").symlink_to(write("in.jsonl", JSONL))
    assert "is also an input" in cli("annotate", *arguments, code=1).output
    assert Path("in.jsonl").read_text() == JSONL


def test_help_does_not_load_spacy():
    script = "import sys, spacy_hedge_cli as c; c.app(['annotate', '-h'], standalone_mode=False)\n"
    script += "print('spacy' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "--facts-only" in output and output.endswith("False\n")
