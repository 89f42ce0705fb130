"""Finding a tuple of plain strings in its sentence."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, tee
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import Pieces, Tuple, TupleRecord, set_tuples
from ..annotations.store import append_tuple
from ..loading import component_named
from ..syntax.checks import MAX_SENTENCE_TOKENS
from ..syntax.clauses import BE
from ..text import normalise
from ..words import word_list
from .outside import Extraction

# Both sides are cut into runs of letters, runs of digits and single marks, so that tokenisers need not agree.
_LETTER, _NOT = r"(?:[^\W\d_]|\u00ad)", r"(?i:n['’]t)\b"
_UNIT = re.compile(rf"-[LR][RSC]B-|``|''|{_NOT}|{_LETTER}+?(?={_NOT})|{_LETTER}+|\d+|[^\s\\]")
_ADDED = re.compile(r"\[[a-z ]+\]|\b\w+_time\b")  # OpenIE's "[is] King [of]" and Stanford's "held at_time".
_IMPLIED = BE | word_list("implied_words")


class Unit(NamedTuple):
    word: str
    start: int
    end: int


def _units(text: str) -> list[Unit]:
    units = []
    for match in _UNIT.finditer(text):
        word, (start, end) = normalise(match[0]), match.span()
        if word == "cannot":
            units += [Unit("can", start, start + 3), Unit("not", start + 3, end)]
        elif word:
            units.append(Unit(word, start, end))
    return units


class Aligner:
    """Aligns tuples to one Doc."""

    def __init__(self, doc: Doc) -> None:
        self.doc = doc
        self.units = _units(doc.text)
        self.places: dict[str, list[int]] = defaultdict(list)
        for n, unit in enumerate(self.units):
            self.places[unit.word].append(n)

    def _readings(self, words: list[str]) -> list[list[int | None]]:
        """Ways to place the words, most compact first. Each grows outwards from one place of the rarest word."""
        present = [k for k, word in enumerate(words) if word in self.places]
        if not present:
            return [[None] * len(words)]
        anchor = min(present, key=lambda k: (words[k] in _IMPLIED, len(self.places[words[k]])))
        readings = []
        for start in self.places[words[anchor]]:
            reading: list[int | None] = [None] * len(words)
            reading[anchor] = start
            for step, indices in ((1, range(anchor + 1, len(words))), (-1, range(anchor - 1, -1, -1))):
                last = start
                for k in indices:
                    reading[k] = found = self._next(words[k], last, step, reading)
                    last = last if found is None else found
            readings.append(reading)
        return sorted(readings, key=_spread)

    def _next(self, word: str, last: int, step: int, taken: list[int | None]) -> int | None:
        """The nearest free place of a word, in the direction of reading if there is one."""
        free = [n for n in self.places.get(word, ()) if n not in taken]
        return min(free, key=lambda n: abs(n - last) + 4 * ((n - last) * step < 0), default=None)

    def align(self, relation: str, arguments: Sequence[str], confidence: float = 1.0) -> TupleRecord | None:
        texts = [relation, *arguments]
        parts = [_units(text) for text in texts]
        words = [[unit.word for unit in part] for part in parts]
        options = [self._readings(part) for part in words]
        chosen = min(
            ([reading, *(_closest(others, reading) for others in options[1:])] for reading in options[0]), key=_misfit
        )
        found = [n for reading in chosen[1:] for n in _placed(reading)]
        if 2 * len(found) < sum(len(reading) for reading in chosen[1:]):
            return None
        added = {unit.word for unit in _units(" ".join(_ADDED.findall(relation)))}
        chosen[0] = [None if word in added else n for word, n in zip(words[0], chosen[0])]
        head = self._head(words[0], added, chosen, found)
        if head is None:
            return None
        origin = self.units[head[0]].start
        pieces = [self._pieces(*args, origin) for args in zip(texts, parts, chosen)]
        kind = "unplaced" if any(n is not None for n in chosen[0]) else "supplied"
        subject = pieces[1] or None if arguments else None
        objects = [part for part in pieces[2:] if part]
        return TupleRecord(origin, self.units[head[-1]].end, kind, confidence, subject, pieces[0], objects)

    def _head(
        self, words: list[str], added: set[str], chosen: list[list[int | None]], found: list[int]
    ) -> list[int] | None:
        """Where the tuple hangs: on its relation's words or, if the system added them all, on its last argument."""
        relation = chosen[0]
        if not words:
            return None
        if all(word in _IMPLIED for word in words) and found and not self._links(chosen):
            relation[:] = [None] * len(relation)  # The "is" of an apposition is not the sentence's other "is".
        for k, word in enumerate(words):
            if relation[k] is None and word not in _IMPLIED and word not in added and word.isalpha():
                relation[k] = self._inflected(word, found)
                if relation[k] is None:
                    return None
        placed = sorted(_placed(relation))
        if placed:
            return placed[:1]
        last = next((_placed(reading) for reading in chosen[:0:-1] if any(reading)), found)
        return [n for n in last if self.units[n].word.isalnum()][-1:] or None

    def _links(self, chosen: list[list[int | None]]) -> bool:
        """Whether a relation such as "is" stands where it could join its arguments."""
        relation, *arguments = map(_placed, chosen)
        everything = [n for argument in arguments for n in argument]
        if not relation or any(n in everything for n in relation):
            return False
        if len(arguments) < 2 or not arguments[0] or not arguments[1]:
            return True
        between = min(everything) < relation[0] < max(everything)
        return between or _gap(arguments[0], arguments[1]) > 2

    def _inflected(self, word: str, near: list[int]) -> int | None:
        """Some systems give "acquire" for "acquired"."""
        stem = word[: max(len(word) - 2, 3)]
        places = [
            n
            for other, ns in self.places.items()
            if other.startswith(stem) and abs(len(other) - len(word)) < 5
            for n in ns
        ]
        return min(places, key=lambda n: _gap([n], near), default=None)

    def _pieces(self, text: str, part: list[Unit], reading: list[int | None], origin: int) -> Pieces:
        pieces: list = []
        for k, (unit, n) in enumerate(zip(part, reading)):
            previous = reading[k - 1] if k else -2
            if n is None and previous is None:
                pieces[-1] += text[part[k - 1].end : unit.end]
            elif n is None:
                pieces.append(text[unit.start : unit.end])
            elif previous == n - 1:
                pieces[-1][1] = self.units[n].end - origin
            else:
                pieces.append([self.units[n].start - origin, self.units[n].end - origin])
        return pieces


def _placed(reading: Iterable[int | None]) -> list[int]:
    return [n for n in reading if n is not None]


def _spread(reading: list[int | None]) -> int:
    places = _placed(reading)
    return sum(min(abs(b - a - 1), 6) for a, b in zip(places, places[1:]))


def _gap(first: list[int], second: list[int]) -> int:
    if not first or not second:
        return 0
    return max(min(first) - max(second), min(second) - max(first), 1) - 1


def _distance(argument: list[int | None], relation: list[int | None]) -> int:
    places, verbs = _placed(argument), _placed(relation)
    return 3 * _spread(argument) + _gap(places, verbs) + 10 * len(set(places) & set(verbs))


def _closest(readings: list[list[int | None]], relation: list[int | None]) -> list[int | None]:
    return min(readings, key=lambda reading: _distance(reading, relation))


def _misfit(readings: list[list[int | None]]) -> float:
    """Of a repeated verb, the one meant stands just before its object and after its subject."""
    relation, *arguments = readings
    cost = 3.0 * _spread(relation)
    verbs = _placed(relation)
    for k, argument in enumerate(arguments):
        places = _placed(argument)
        out_of_order = bool(places and verbs) and (places[0] > verbs[0]) == (k == 0)
        cost += (_distance(argument, relation) + 5 * out_of_order) * (1 if k == 1 else 0.5)
    return cost


def align_tuple(doc: Doc, subject: str | None, relation: str, *objects: str) -> bool:
    """Put a tuple of plain strings on the Doc of its sentence, as `add_tuple` does with Spans.

    Returns False, with a warning, if the sentence does not hold it.
    """
    record = Aligner(doc).align(relation, [subject or "", *objects])
    if record is None:
        warnings.warn(f"The tuple {(subject, relation, *objects)} was not found in its sentence.", stacklevel=2)
    else:
        append_tuple(doc, record)
    return record is not None


def label_extractions(nlp: Language, extractions: Iterable[Extraction]) -> Iterator[tuple[Extraction, Tuple | None]]:
    """Each extraction, in order, with its labelled tuple, or with None if it is not found in its sentence."""
    if component_named(nlp, "tuple_qualifier") is None:
        raise ValueError("Labelling tuples needs a pipeline with hedge_scorer and tuple_qualifier.")
    groups, pending = tee(_aligned(nlp, extractions))
    docs = nlp.pipe(doc for doc, _ in pending)
    for (_, group), doc in zip(groups, docs):
        labelled = iter(doc._.tuples)
        for extraction, is_aligned in group:
            yield extraction, next(labelled) if is_aligned else None


def _aligned(nlp: Language, extractions: Iterable[Extraction]) -> Iterator[tuple[Doc, list[tuple[Extraction, bool]]]]:
    for sentence, run in groupby(extractions, key=lambda extraction: extraction.sentence):
        doc = nlp.make_doc(sentence)
        aligner, group = Aligner(doc), list(run)
        if len(doc) > MAX_SENTENCE_TOKENS:  # The components would refuse it, and end the stream.
            yield nlp.make_doc(""), [(extraction, False) for extraction in group]
            continue
        records = [aligner.align(e.relation, e.arguments, e.confidence) for e in group]
        set_tuples(doc, [record for record in records if record])
        yield doc, [(extraction, record is not None) for extraction, record in zip(group, records)]
