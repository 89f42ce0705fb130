"""What is stored for a cue and for a tuple, and its form in a Span's `kb_id`.

Only a grouped Span's offsets, label and `kb_id` survive `DocBin`, `to_json` and `Doc.from_docs` alike. So a
record travels in `kb_id`, as a JSON array that starts with the format version. Its links are character
offsets from the record's own start, which hold when Docs are joined or retokenised.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import srsly
from spacy.tokens import Span

FORMAT = 1
CUE_TYPES = ("epistemic", "doxastic", "investigation", "condition")
UNTYPED = "untyped"  # The label of a gold cue whose corpus gives it no type.
LABELS = ("none", "might", "can", "will", "would", "should", "had")
STATUSES = ("fact", "speculative", "conditional", "attributed", "negated")

# A part of a tuple: [start, end] ranges of the text, and strings for words that it only implies.
Pieces = Sequence[Sequence[int] | str]


class CueRecord(NamedTuple):
    """`origin` is "lexicon", or "given" for a cue that another component found."""

    start: int
    end: int
    label: str
    weight: float
    threshold: float
    scope_start: int
    scope_end: int
    origin: str = "given"


class Prediction(NamedTuple):
    """The classifier's output or, in a corpus, the gold answer. `factuality` runs from -3 to 3."""

    label: str | None
    score: float | None
    factuality: float | None = None


class Verdict(NamedTuple):
    """The qualifier's output. `cues` holds the offsets at which the governing cues start."""

    status: str
    label: str
    score: float
    reason: str | None
    negated: bool
    condition: Pieces | None
    source: Pieces | None
    cues: Sequence[int]


class TupleRecord(NamedTuple):
    """`start` and `end` are the head's. `label` is the tuple's origin: extracted, supplied, or unplaced.

    An unplaced tuple is one that a user supplied and whose head is yet to be found in its relation.
    """

    start: int
    end: int
    label: str
    confidence: float
    subject: Pieces | None
    relation: Pieces
    objects: Sequence[Pieces]
    prediction: Prediction | None = None
    verdict: Verdict | None = None

    def moved_to(self, start: int, end: int) -> "TupleRecord":
        """The same supplied tuple with its head at these offsets, and without results."""

        def shift(pieces: Pieces) -> Pieces:
            return [p if isinstance(p, str) else [edge + self.start - start for edge in p] for p in pieces]

        subject = shift(self.subject) if self.subject else None
        objects = [shift(part) for part in self.objects]
        return TupleRecord(start, end, "supplied", self.confidence, subject, shift(self.relation), objects)


Record = CueRecord | TupleRecord


def encode(record: Record, span_start: int) -> str:
    kind = "cue" if isinstance(record, CueRecord) else "tuple"
    return srsly.json_dumps((FORMAT, kind, record.start - span_start, record.end - span_start, *record[3:]))


def decode(span: Span) -> Record | None:
    """The record that a Span carries, or None if it is not one of ours."""
    payload = span.kb_id_
    if not payload.startswith("[") or ',"cue",' not in payload and ',"tuple",' not in payload:
        return None
    values: Any = json.loads(payload)  # srsly would read 0.018 as 0.018000000000000002.
    version, kind, start, end, *fields = values
    if version != FORMAT:
        raise ValueError(
            f"This Doc was annotated in format {version}, and this spacy_hedge reads format {FORMAT}. "
            "Upgrade spacy_hedge."
        )
    place = span.start_char + start, span.start_char + end, span.label_
    if kind == "cue":
        return CueRecord(*place, *fields)
    confidence, subject, relation, objects, prediction, verdict = fields
    prediction, verdict = prediction and Prediction(*prediction), verdict and Verdict(*verdict)
    return TupleRecord(*place, confidence, subject, relation, objects, prediction, verdict)
