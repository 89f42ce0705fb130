"""Clocks and texts. The peers' environment imports this too, so it uses only the standard library."""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

ASSETS = Path("assets")
ARTICLE = ASSETS / "articles/craft_16110338.txt"
SENTENCE = "The new coating may slow corrosion in salt water."
SHORT_CALLS = 100


def abstracts(split: str = "test") -> list[list[str]]:
    """The sentences of BioScope's test abstracts, or with "all" of every abstract."""
    documents = list(ElementTree.parse(ASSETS / "bioscope/abstracts.xml").iter("Document"))
    return [["".join(s.itertext()) for s in d.iter("sentence")] for d in documents[:: 10 if split == "test" else 1]]


def inputs() -> dict[str, list[str]]:
    article = ARTICLE.read_text("utf-8")
    return {
        "One sentence": [SENTENCE] * SHORT_CALLS,
        "Sentences": [sentence for abstract in abstracts()[:60] for sentence in abstract],
        "Abstracts": [" ".join(abstract) for abstract in abstracts()[:60]],
        "Article": [article],
        "Article × 10": ["\n\n".join([article] * 10)],
    }


def run(nlp: Any, name: str, texts: Sequence[str]) -> list[Any]:
    """`nlp(text)` for the short sentence, and `nlp.pipe` for the rest."""
    return [nlp(text) for text in texts] if name == "One sentence" else list(nlp.pipe(texts))


def seconds(work: Callable[[Any], object], prepare: Callable[[], Any] = lambda: None, repeats: int = 3) -> float:
    """The best of a few runs, each on a fresh `prepare()`, which is not timed. A slow one runs once."""
    times: list[float] = []
    while len(times) < repeats and sum(times) < 4:
        given = prepare()
        gc.collect()
        start = time.perf_counter()
        work(given)
        times.append(time.perf_counter() - start)
    return min(times)


def microseconds_a_word(nlp: Any, works: dict[str, Callable[[Any], object]]) -> dict[str, list[float]]:
    """For each input, the time of each work on Docs that `nlp` has parsed."""
    times: dict[str, list[float]] = {name: [] for name in works}
    for texts in inputs().values():
        parsed, words = list(nlp.pipe(texts)), sum(len(text.split()) for text in texts)
        for name, work in works.items():
            best = seconds(lambda docs: [*map(work, docs)], lambda: [doc.copy() for doc in parsed], repeats=5)
            times[name].append(best / words * 1e6)
    return times


def process(arguments: Sequence[object], **environment: str) -> tuple[float, float]:
    """The seconds and peak megabytes of a Python process."""
    # A process starts with its parent's peak memory, so a small one starts it and reports.
    launcher = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", launcher, *map(str, arguments)]
    elapsed, peak = subprocess.check_output(command, env=os.environ | environment).split()
    return float(elapsed), int(peak) / (1 << 20 if sys.platform == "darwin" else 1 << 10)
