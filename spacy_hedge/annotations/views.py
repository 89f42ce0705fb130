"""The tuples as users meet them."""

from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Doc, Span, Token

from ..text import clean
from ..words import word_list
from .records import Pieces, TupleRecord
from .store import CUES, group_of, span_at

_PRONOUNS = word_list("pronouns")


class Part:
    """A subject, relation or object. It prints as its text, and iterates over its tokens."""

    __slots__ = ("_doc", "_origin", "_pieces", "_source")

    def __init__(self, doc: Doc, origin: int, pieces: Pieces, source: str | None = None) -> None:
        """`source` is `doc.text`, which spaCy would join afresh for every part."""
        self._doc = doc
        self._source = source
        self._origin = origin
        self._pieces = pieces

    @property
    def pieces(self) -> list[tuple[int, int] | str]:
        """In order: character ranges of the Doc's text, and strings for words that the text only implies."""
        origin = self._origin
        return [p if isinstance(p, str) else (origin + p[0], origin + p[1]) for p in self._pieces]

    @property
    def offsets(self) -> list[tuple[int, int]]:
        return [piece for piece in self.pieces if not isinstance(piece, str)]

    @property
    def spans(self) -> list[Span]:
        """Its runs of adjacent tokens."""
        return [span_at(self._doc, start, end) for start, end in self.offsets]

    @property
    def tokens(self) -> list[Token]:
        return [token for span in self.spans for token in span if not token.is_space]

    @property
    def text(self) -> str:
        """Its words, implied ones included, without line wraps and ligatures."""
        source, origin = self._source or self._doc.text, self._origin
        return clean(
            " ".join([p if isinstance(p, str) else source[origin + p[0] : origin + p[1]] for p in self._pieces])
        )

    @property
    def is_pronoun(self) -> bool:
        """Whether it is a bare pronoun ("it", "these"), which means nothing outside its text."""
        text = self.text
        is_acronym = len(text) > 1 and text.isupper()
        return text.lower() in _PRONOUNS and not is_acronym

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Part) and (self.offsets, self.text) == (other.offsets, other.text)

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True)
class Tuple:
    """An Open IE tuple. The fields from `spec_label` on are None until a component has set them."""

    head: Token
    subject: Part | None
    relation: Part
    objects: tuple[Part, ...]
    confidence: float
    spec_label: str | None = None
    spec_score: float | None = None
    status: str | None = None
    reason: str | None = None
    negated: bool | None = None
    condition: Part | None = None
    source: Part | None = None
    cues: tuple[Span, ...] | None = None

    @property
    def has_pronoun(self) -> bool:
        """Whether the subject or an object is a bare pronoun."""
        return any(part.is_pronoun for part in (self.subject, *self.objects) if part)

    def __str__(self) -> str:
        return f"({'; '.join(str(part or '') for part in (self.subject, self.relation, *self.objects))})"


def view(doc: Doc, text: str, record: TupleRecord) -> Tuple:
    origin = record.start
    parts = (
        span_at(doc, origin, record.end)[-1 if record.label == "unplaced" else 0],
        Part(doc, origin, record.subject, text) if record.subject else None,
        Part(doc, origin, record.relation, text),
        tuple([Part(doc, origin, pieces, text) for pieces in record.objects]),
        record.confidence,
    )
    verdict, prediction = record.verdict, record.prediction
    if verdict is None:
        return Tuple(*parts, prediction.label, prediction.score) if prediction else Tuple(*parts)
    return Tuple(
        *parts,
        verdict.label,
        verdict.score,
        verdict.status,
        verdict.reason,
        verdict.negated,
        Part(doc, origin, verdict.condition, text) if verdict.condition else None,
        Part(doc, origin, verdict.source, text) if verdict.source else None,
        tuple(_cues_at(doc, [origin + offset for offset in verdict.cues])) if verdict.cues else (),
    )


def _cues_at(doc: Doc, starts: list[int]) -> Iterator[Span]:
    group = group_of(doc, CUES)
    if group is not None:
        for start in starts:
            yield from (group[n] for n, cue in group.near(start, start + 1) if cue.start == start)
