"""The lexicon: its entries, and matching them to a sentence."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, fields
from functools import cache
from typing import Any

import srsly
from spacy.tokens import Doc

from ..syntax.tree import Node, Sentence
from ..text import normalise
from ..words import DATA
from .certainty import WEAKENING_WORDS
from .senses import COMPANIONS

PARTS_OF_SPEECH = ("modal", "verb", "noun", "adj", "adv", "conj", "phrase")
_IRREGULAR = {
    "think": "thought", "feel": "felt", "know": "knew known", "show": "showed shown", "prove": "proved proven",
    "see": "saw seen", "understand": "understood", "mean": "meant", "tell": "told", "say": "said",
    "infer": "inferred inferring", "find": "found", "hold": "held", "bet": "betting",
}  # fmt: skip


@dataclass(frozen=True)
class Entry:
    """A cue. `weight` is its semi-automatic weight and `ig` its information gain, both from 1 to 5."""

    cue: str
    pos: str
    type: str
    weight: float
    ig: float
    forms: tuple[str, ...]
    source: str
    sense: str = ""
    certain: bool = False

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> "Entry":
        known = {field.name: values[field.name] for field in fields(cls) if field.name in values}
        return cls(**{**known, "forms": tuple(values["forms"])})

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def inflections(cue: str, pos: str) -> tuple[str, ...]:
    """A verb's or noun's forms. A phrase inflects in its first word if a verb, and in its last if a noun."""
    if pos not in ("verb", "noun"):
        return (cue,)
    word, space, rest = cue.partition(" ") if pos == "verb" else (cue, "", "")
    stem = word[:-1] + "i" if word.endswith("y") and word[-2:-1] not in "aeiou" else word
    if word.endswith("sis"):
        return word, word[:-2] + "es"
    forms = [word, stem + ("es" if stem != word or word.endswith(("s", "sh", "ch", "x", "z")) else "s")]
    if pos == "verb":
        forms += _IRREGULAR.get(word, stem.removesuffix("e") + "ed").split()
        if not forms[-1].endswith("ing"):
            forms.append((word if word.endswith("ee") else word.removesuffix("e")) + "ing")
    return tuple(form + space + rest for form in forms)


@cache
def shipped_entries(rules: str) -> tuple[Entry, ...]:
    rows: Iterable[Any] = srsly.read_jsonl(DATA / "lexicon.jsonl")
    return tuple(Entry.from_dict(row) for row in rows if row["rules"] == rules)


def _spellings(form: str, tokenize: Callable[[str], Doc]) -> set[tuple[str, ...]]:
    """An accent may be a character of its own, and a Doc that came tokenised may keep "and/or" whole."""
    texts = {form, unicodedata.normalize("NFC", form), unicodedata.normalize("NFD", form)}
    tokenised = {tuple(normalise(token.text) for token in tokenize(text)) for text in texts}
    return tokenised | {tuple(text.split()) for text in texts}


class Lexicon:
    """Entries, indexed by their first word.

    A sentence has no cue unless it has one of `triggers` and, where that lists any, one of the trigger's companions.
    """

    def __init__(self, entries: Iterable[Entry], tokenize: Callable[[str], Doc]) -> None:
        self.entries = tuple(entries)
        self.triggers: dict[str, frozenset[str] | None] = {}
        self._index: dict[str, list[tuple[list[str], Entry]]] = {}
        for entry in self.entries:
            for form in entry.forms:
                for words in _spellings(form, tokenize):
                    self._index.setdefault(words[0], []).append((list(words[1:]), entry))
                    trigger = max(words, key=len)
                    own = WEAKENING_WORDS if entry.certain else COMPANIONS.get(entry.sense)
                    others = self.triggers.get(trigger, own)
                    self.triggers[trigger] = own if others is own else own and others and own | others

    def matches(self, sentence: Sentence) -> Iterator[tuple[Entry, Node, Node]]:
        """Each entry that occurs in the sentence, with its first and last word."""
        index = self._index
        for node in sentence:
            if node.word in index:
                for rest, entry in index[node.word]:
                    if not rest or node.words_after(len(rest)) == rest:
                        yield entry, node, sentence[node.n + len(rest)]
