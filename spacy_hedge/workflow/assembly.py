"""Putting the shipped pipeline together from its trained parts."""

import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.language import Language
from spacy.lookups import load_lookups
from spacy.tokens import Doc, Token

from ..loading import SHIPPED

_CLOSED_CLASSES = ("AUX", "PRON", "PART", "DET", "SCONJ", "ADP", "CCONJ")
_MIN_COUNT = 8
_LONGEST_RUN = 200
_META = {
    "name": "hedge_oie",
    "description": "Sentences, tags, a parse, hedge cues with scopes, and Open IE tuples with their status.",
    "license": "CC BY-SA 4.0",
    "spacy_version": ">=3.8.14,<3.9",  # As in setup.cfg.
    "performance": {},
}


def _kinds(token: Token) -> Iterator[tuple[tuple[str, str], ...]]:
    """Ever narrower descriptions of a token."""
    yield (("TAG", token.tag_),)
    if token.dep_ in ("aux", "auxpass", "mark") or token.tag_ in ("DT", "WDT"):
        yield ("TAG", token.tag_), ("DEP", token.dep_)
    if token.pos_ in _CLOSED_CLASSES or token.lemma_ in ("be", "have", "do"):
        yield ("TAG", token.tag_), ("LOWER", token.lower_)


def attribute_patterns(parsed: Iterable[Doc]) -> list[dict[str, Any]]:
    """Rules for `attribute_ruler`, from what most often goes with each tag in parsed text. Later ones win."""
    seen: dict[tuple, Counter] = defaultdict(Counter)
    for token in (token for doc in parsed for token in doc):
        for kind in _kinds(token):
            seen[kind][token.pos_, str(token.morph), token.lemma_ if kind[-1][0] == "LOWER" else ""] += 1
    rules: list[dict[str, Any]] = []
    for kind in sorted(seen, key=lambda kind: (["TAG", "LOWER", "DEP"].index(kind[-1][0]), kind)):
        (pos, morph, lemma), count = seen[kind].most_common(1)[0]
        attrs = {"POS": pos, "MORPH": morph}
        if len(kind) > 1:
            usual = seen[kind[:1]].most_common(1)[0][0][0]
            attrs = {"POS": pos} if pos != usual or kind[1][1] in ("aux", "auxpass") else {}
            attrs |= {"LEMMA": lemma} if lemma and lemma != kind[1][1] else {}
        if attrs and (len(kind) == 1 or count >= _MIN_COUNT):
            rules.append({"patterns": [[dict(kind)]], "attrs": attrs})
    return [*rules, {"patterns": [[{"IS_SPACE": True}]], "attrs": {"TAG": "_SP", "POS": "SPACE", "MORPH": "_"}}]


def assemble(nlp: Language, senter: Path, parsed: Iterable[Doc]) -> Language:
    """Give an exported pipeline its sentence splitter, parts of speech and lemmas."""
    nlp.add_pipe("senter", source=spacy.load(senter, exclude=["strings"]), first=True)
    nlp.add_pipe("sentence_layout", first=True)
    ruler: Any = nlp.add_pipe("attribute_ruler", after="parser")
    ruler.add_patterns(attribute_patterns(parsed))
    lemmatizer: Any = nlp.add_pipe("lemmatizer", after="attribute_ruler", config={"mode": "rule"})
    lemmatizer.initialize(lookups=load_lookups("en", ["lemma_rules", "lemma_exc", "lemma_index"]))
    # spaCy peels punctuation off a run one mark at a time, in time that grows with the square of its length.
    tokenizer: Any = nlp.tokenizer
    tokenizer.token_match = re.compile(rf"\S{{{_LONGEST_RUN},}}").match
    nlp.meta.update(_META, version=version("spacy-hedge"))
    return nlp


def package(model: Path, loader: Path) -> None:
    """Replace the shipped pipeline, and keep its model card. `spacy info` wants the meta beside the `loader` too."""
    meta = srsly.read_json(model / "meta.json")
    for folder in filter(Path.is_dir, SHIPPED.glob("*")):
        shutil.rmtree(folder)
    shutil.copytree(model, SHIPPED, dirs_exist_ok=True)
    srsly.write_json(loader / "meta.json", meta)
