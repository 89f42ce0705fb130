"""Whole processes: import, load and each command, with their peak memory."""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from spacy_hedge.evaluation.tables import table

from .measure import ARTICLE, ASSETS, SENTENCE, abstracts, process

_COMMAND = ["-m", "spacy_hedge_cli"]
_PIPE = (
    "import json, sys, {0}; nlp = {1}\n"
    "for doc in nlp.pipe((json.loads(line)['text'] for line in open(sys.argv[1])), batch_size=32): pass"
)
_SMALL, _TRAINED = (
    _PIPE.format("spacy", "spacy.load('en_core_web_sm')"),
    _PIPE.format("spacy_hedge", "spacy_hedge.load()"),
)


def _write(path: Path, texts: list[str]) -> Path:
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return path


def _many_abstracts(count: int) -> list[str]:
    """BioScope's abstracts over and over, each with new made-up words, as a real collection has."""
    texts, chance = [" ".join(abstract) for abstract in abstracts("all")], random.Random(0)
    return [
        f"{texts[n % len(texts)]} X{chance.getrandbits(40):x} binds Y{chance.getrandbits(40):x}." for n in range(count)
    ]


def _rows(cases: dict[str, list[object]], base: str, repeats: int = 1, **environment: str) -> list[list[object]]:
    rounds = [{name: process(case, **environment) for name, case in cases.items()} for _ in range(repeats)]
    best = {name: min(results[name] for results in rounds) for name in cases}
    return [[name, f"{time:.2f}", f"{time / best[base][0]:.2f}×", f"{peak:.0f}"] for name, (time, peak) in best.items()]


def _table(title: str, rows: list[list[object]]) -> str:
    return table(title, ["", "Seconds", "Ratio", "Peak MB"], rows)


def load_tables() -> Iterator[str]:
    article = f"open({str(ARTICLE)!r}, encoding='utf-8').read()"
    cases: dict[str, list[object]] = {
        "spacy-hedge --help": [*_COMMAND, "--help"],
        "import spacy": ["-c", "import spacy"],
        "import spacy_hedge": ["-c", "import spacy_hedge"],
    }
    for name in ("en_core_web_sm", "en_hedge_oie"):
        for what, text in (("a sentence", repr(SENTENCE)), ("the article", article)):
            cases[f"Load {name}, run {what}"] = ["-c", f"import spacy; spacy.load({name!r})({text})"]
    yield _table("From a cold start", _rows(cases, "Load en_core_web_sm, run a sentence", repeats=2))


def command_tables() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        source = _write(folder / "abstracts.jsonl", _many_abstracts(400))
        annotate: list[object] = [*_COMMAND, "annotate", source, "-o"]
        cases: dict[str, list[object]] = {
            "en_core_web_sm, nlp.pipe": ["-c", _SMALL, source],
            "nlp.pipe": ["-c", _TRAINED, source],
        }
        cases |= {
            f"annotate to .{end}": [*annotate, folder / f"out.{end}"] for end in ("jsonl", "csv", "parquet", "spacy")
        }
        cases["report"] = [*_COMMAND, "report", source, "-o", folder / "review.html"]
        yield _table("400 abstracts", _rows(cases, "nlp.pipe"))

        tuples = ASSETS / "oie_outputs/openie4.txt"
        sentences = list(dict.fromkeys(line.split("\t")[5] for line in tuples.read_text("utf-8").splitlines() if line))
        gold = folder / "gold.jsonl"
        gold.write_text("".join(json.dumps({"text": s, "hedged": " may " in s}) + "\n" for s in sentences))
        cases = {"en_core_web_sm, nlp.pipe": ["-c", _SMALL, gold], "nlp.pipe": ["-c", _TRAINED, gold]}
        cases |= {"label": [*_COMMAND, "label", tuples], "evaluate": [*_COMMAND, "evaluate", gold]}
        yield _table(f"The {len(sentences)} sentences of the OpenIE 4 file", _rows(cases, "nlp.pipe"))


def scale_tables(few: int, many: int) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        sources = {count: _write(Path(scratch) / f"{count}.jsonl", _many_abstracts(count)) for count in (few, many)}
        annotate = {n: [*_COMMAND, "annotate", path, "-o", Path(scratch) / "out.jsonl"] for n, path in sources.items()}
        cases: dict[str, list[object]] = {
            f"{few:,} abstracts, nlp.pipe": ["-c", _TRAINED, sources[few]],
            f"{few:,} abstracts, annotate": annotate[few],
            f"{few:,} abstracts, annotate, two processes": [*annotate[few], "--processes", 2],
            f"{many:,} abstracts, annotate, two processes": [*annotate[many], "--processes", 2],
        }
        yield _table("One thread a process", _rows(cases, f"{few:,} abstracts, annotate", OMP_NUM_THREADS="1"))
