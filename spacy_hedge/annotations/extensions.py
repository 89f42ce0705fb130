"""The `._` attributes. All are getters, and module-level so that they pickle for `n_process`."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from spacy.tokens import Doc, Span

from .records import CueRecord, Prediction, TupleRecord, Verdict, decode
from .store import CUES, TUPLES, RecordGroup, group_of, span_at
from .views import Tuple, view


def _as_span(x: Doc | Span) -> Span:
    return x[:] if isinstance(x, Doc) else x


def _cues_on(span: Span, group: RecordGroup) -> list[tuple[int, CueRecord]]:
    """The cues inside a Span, and those whose scope covers it."""
    start, end = span.start_char, span.end_char
    if not group.records or start == end:
        return []
    return [
        (n, cue)
        for n, cue in group.near(start, end)
        if (start <= cue.start and cue.end <= end)
        or (cue.start + cue.scope_start <= start and end <= cue.start + cue.scope_end)
    ]


def _sentence_starts(span: Span) -> list[int]:
    """The offsets of the sentences that start after a Span's first token."""
    return [token.idx for token in span[1:] if token.is_sent_start]


def hedges(x: Doc | Span) -> list[Span] | None:
    group = group_of(x.doc, CUES)
    return None if group is None else [group[n] for n, _ in _cues_on(_as_span(x), group)]


def hedge_score(x: Doc | Span) -> float | None:
    group = group_of(x.doc, CUES)
    if group is None:
        return None
    span = _as_span(x)
    cues = _cues_on(span, group)
    if not cues:
        return 0.0
    return round(sum(cue.weight for _, cue in cues), 6) / (len(_sentence_starts(span)) + 1)


def is_hedged(x: Doc | Span) -> bool | None:
    group = group_of(x.doc, CUES)
    if group is None:
        return None
    span = _as_span(x)
    cues = _cues_on(span, group)
    starts = _sentence_starts(span) if len(cues) > 1 else []
    sums: dict[int, float] = defaultdict(float)
    for _, cue in cues:
        sentence = bisect_right(starts, cue.start)
        sums[sentence] += cue.weight
        if round(sums[sentence], 6) >= cue.threshold:
            return True
    return False


def hedge_weight(span: Span) -> float | None:
    cue = decode(span)
    return cue.weight if isinstance(cue, CueRecord) else None


def hedge_scope(span: Span) -> Span | None:
    cue = decode(span)
    if not isinstance(cue, CueRecord):
        return None
    return span_at(span.doc, cue.start + cue.scope_start, cue.start + cue.scope_end)


def _tuples_in(span: Span) -> list[TupleRecord] | None:
    group = group_of(span.doc, TUPLES)
    if group is None:
        return None
    return [record for _, record in sorted(group.near(span.start_char, span.end_char))]


def tuples(x: Doc | Span) -> list[Tuple] | None:
    doc = x.doc
    group = group_of(doc, TUPLES)
    if group is None:
        return None
    records: Any = _tuples_in(x) if isinstance(x, Span) else group.records
    return [view(doc, group.text, record) for record in records]


def _results(span: Span) -> list[Verdict | Prediction | None]:
    own = decode(span)
    records = [own] if isinstance(own, TupleRecord) else _tuples_in(span) or []
    return [record.verdict or record.prediction for record in records]


def spec_label(span: Span) -> str | None:
    labels = {result.label if result else None for result in _results(span)}
    return labels.pop() if len(labels) == 1 else None


def spec_score(span: Span) -> float | None:
    return max((result.score for result in _results(span) if result and result.score is not None), default=None)


def register() -> None:
    shared: list[Callable[..., Any]] = [hedges, hedge_score, is_hedged, tuples]
    for getter in shared:
        Doc.set_extension(getter.__name__, getter=getter, force=True)
    for getter in (*shared, hedge_weight, hedge_scope, spec_label, spec_score):
        Span.set_extension(getter.__name__, getter=getter, force=True)
