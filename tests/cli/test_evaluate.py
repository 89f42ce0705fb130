import json
from pathlib import Path
from xml.etree import ElementTree

from helpers import read_jsonl


def row(output, name):
    line = next(line for line in output.splitlines() if line.startswith(f"| {name} "))
    return [cell.strip() for cell in line.split("|")[2:5]]


def test_sentences(cli):
    Path("gold.csv").write_text(
        "Text;Hedged\nIt may rain.;Yes\nIt is possibly wet.;1\nIt might snow.;no\nIt rains.;FALSE\n"
    )
    output = cli("evaluate", "gold.csv", "--plot", "curve.svg", "--errors", "errors.jsonl").stdout
    assert row(output, "is_hedged") == ["66.7", "100.0", "80.0"] and row(output, "baseline 1") == ["100.0"] * 3
    assert [(error["line"], error["cues"]) for error in read_jsonl("errors.jsonl")] == [(4, "might")]
    assert len(ElementTree.parse("curve.svg").find("{*}polyline").get("points").split()) == 2


def test_tuples(cli):
    rows = [("Rust may weaken it.", "might"), ("Rust will weaken it.", "none")]
    lines = [json.dumps({"text": text, "tuples": [{"relation": "weaken", "label": label}]}) for text, label in rows]
    Path("gold.jsonl").write_text("\n".join(lines))
    assert row(cli("evaluate", "gold.jsonl", "--errors", "errors.csv").stdout, "pipeline") == ["50.0", "100.0", "66.7"]
    assert Path("errors.csv").read_text().splitlines()[1].startswith("2,Rust will weaken it.,weaken,none,will")


def test_a_bad_label_is_named(cli):
    Path("gold.csv").write_text("text,hedged\nIt rains.,0\nIt may.,sort of\n")
    assert "gold.csv, line 3: 'hedged' is 'sort of'" in cli("evaluate", "gold.csv", code=1).output
