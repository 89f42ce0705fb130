"""Putting the shipped pipeline together from its trained parts."""

import re
import shutil
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.language import Language
from spacy.lookups import load_lookups
from spacy.tokens import Doc

from ..loading import SHIPPED

_LONGEST_RUN = 200
_META = {
    "name": "hedge_oie",
    "description": "Sentences, tags, a parse, hedge cues with scopes, and Open IE tuples with their status.",
    "license": "CC BY-SA 4.0",
    "spacy_version": ">=3.8.14,<3.9",  # As in setup.cfg.
    "performance": {},
}


def assemble(nlp: Language, senter: Path, parsed: Iterable[Doc]) -> Language:
    """Give an exported pipeline its sentence splitter, a quicker parser, parts of speech and lemmas."""
    nlp.add_pipe("senter", source=spacy.load(senter, exclude=["strings"]), first=True)
    nlp.add_pipe("sentence_layout", first=True)
    stock: Any = nlp.get_pipe("parser")
    settings = {"model": nlp.config.interpolate()["components"]["parser"]["model"]}
    parser: Any = nlp.replace_pipe("parser", "sentence_parser", config=settings)
    parser.from_bytes(stock.to_bytes(exclude=["vocab"]), exclude=["vocab"])
    classes: Any = nlp.add_pipe("word_classes", after="parser")
    classes.fit(parsed)
    lemmatizer: Any = nlp.add_pipe("lemmatizer", after="word_classes", config={"mode": "rule"})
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
