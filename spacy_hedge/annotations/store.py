"""The span groups that hold the records."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, cast

from spacy.tokens import Doc, Span, SpanGroup

from .records import CueRecord, Pieces, Record, TupleRecord, decode, encode

CUES = "hedge_cues"
TUPLES = "tuples"


def span_at(doc: Doc, start: int, end: int) -> Span:
    """The tokens that cover these characters."""
    span = doc.char_span(start, end)
    return span if span is not None else cast(Span, doc.char_span(start, end, alignment_mode="expand"))


def span_of(doc: Doc, record: Record) -> Span:
    span = span_at(doc, record.start, record.end)
    strings = doc.vocab.strings
    span.label = strings.add(record.label)
    span.kb_id = strings.add(encode(record, span.start_char))
    return span


class RecordGroup(SpanGroup):
    """A SpanGroup that keeps its records decoded and indexed, and follows its words through retokenising.

    spaCy leaves a group's token indices as they were when tokens are merged or split, so that a plain group
    then points at other words.
    """

    def __init__(self, doc: Doc, name: str, records: Sequence[Record]) -> None:
        super().__init__(doc, name=name, spans=[span_of(doc, record) for record in records])
        self.records = records
        self.doc_length = len(doc)
        self.edited = False
        self._index: tuple[list[int], list[int], list[int]] | None = None

    @property
    def is_current(self) -> bool:
        """Whether `records` still says what the group holds."""
        return not self.edited and len(self) == len(self.records)

    @cached_property
    def text(self) -> str:
        return self.doc.text

    def __getitem__(self, i: int) -> Span:
        doc = self.doc
        if len(doc) != self.doc_length and self.is_current:
            return span_of(doc, self.records[i])
        span = super().__getitem__(i)
        if doc[span.start].idx == span.start_char:
            return span
        record = decode(span)
        return span if record is None else span_of(doc, record)

    def __setitem__(self, i: int, span: Span) -> None:
        self.edited = True
        super().__setitem__(i, span)  # type: ignore[misc]

    def __delitem__(self, i: int) -> None:
        self.edited = True
        super().__delitem__(i)  # type: ignore[misc]

    def to_bytes(self) -> bytes:
        return SpanGroup(self.doc, name=self.name, attrs=self.attrs, spans=list(self)).to_bytes()

    def near(self, start: int, end: int) -> Iterator[tuple[int, Any]]:
        """In text order, the records whose own words or scope may overlap these characters."""
        if self._index is None:
            order = sorted(range(len(self.records)), key=lambda n: self.records[n].start)
            reaches = [_reach(self.records[n]) for n in order]
            furthest_end = list(accumulate((reach[1] for reach in reaches), max))
            nearest_start = list(accumulate((reach[0] for reach in reversed(reaches)), min))[::-1]
            self._index = order, furthest_end, nearest_start
        order, furthest_end, nearest_start = self._index
        for n in order[bisect_right(furthest_end, start) : bisect_left(nearest_start, end)]:
            yield n, self.records[n]


def _reach(record: Record) -> tuple[int, int]:
    if isinstance(record, CueRecord):
        return record.start + min(record.scope_start, 0), max(record.end, record.start + record.scope_end)
    return record.start, record.end


def group_of(doc: Doc, name: str) -> RecordGroup | None:
    """The Doc's group, decoded first if it was loaded or edited. None if no component has seen the Doc."""
    group = doc.spans.data.get(name)
    if group is None or isinstance(group, RecordGroup) and group.is_current:
        return group
    try:
        spans = list(group)
    except IndexError:
        raise ValueError(
            f'Tokens were merged after doc.spans["{name}"] was loaded or edited, so it points past the Doc\'s end. '
            "Merge tokens before the spacy_hedge components run, or right after them."
        ) from None
    records = []
    for span in spans:
        record = decode(span)
        if record is None:
            raise ValueError(
                f'doc.spans["{name}"] holds "{span.text}", which spacy_hedge did not put there. Use '
                "spacy_hedge.add_tuple for tuples, and hedge_scorer's existing_cues setting for cues."
            )
        records.append(record)
    return _store(doc, name, records)


def _store(doc: Doc, name: str, records: Sequence[Record]) -> RecordGroup:
    group = doc.spans.data[name] = RecordGroup(doc, name, records)
    return group


def set_cues(doc: Doc, records: Sequence[CueRecord]) -> None:
    _store(doc, CUES, records)


def set_tuples(doc: Doc, records: Sequence[TupleRecord]) -> None:
    _store(doc, TUPLES, records)


def cue_records(doc: Doc) -> Sequence[CueRecord] | None:
    group = group_of(doc, CUES)
    return None if group is None else cast(Sequence[CueRecord], group.records)


def tuple_records(doc: Doc) -> Sequence[TupleRecord] | None:
    group = group_of(doc, TUPLES)
    return None if group is None else cast(Sequence[TupleRecord], group.records)


def add_tuple(doc: Doc, relation: Span, arguments: Iterable[Span] = ()) -> None:
    """Put a tuple on a Doc for the pipeline to label. The first argument is its subject."""
    parts: list[Pieces] = []
    for span in (relation, *arguments):
        if not isinstance(span, Span):
            raise TypeError(
                f"add_tuple takes Spans, such as doc[2:4], not {type(span).__name__}. "
                "For plain strings, use spacy_hedge.align_tuple."
            )
        if span.doc is not doc:
            raise ValueError(f'add_tuple was given "{span.text}" from another Doc. Slice the same Doc.')
        if not span.text.strip():
            raise ValueError("add_tuple was given a Span with no words. Leave out an empty argument.")
        parts.append([[span.start_char - relation.start_char, span.end_char - relation.start_char]])
    subject = parts[1] if len(parts) > 1 else None
    start, end = relation.start_char, relation.end_char
    append_tuple(doc, TupleRecord(start, end, "unplaced", 1.0, subject, parts[0], parts[2:]))


def append_tuple(doc: Doc, record: TupleRecord) -> None:
    doc.spans.setdefault(TUPLES).append(span_of(doc, record))
