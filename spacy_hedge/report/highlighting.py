"""Text with its cues and scopes marked, as HTML."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ..annotations import cue_records

TEMPLATES = Path(__file__).parent / "templates"
_STRENGTHS = (3, 5)  # A weight below the first is weak, and one from the second on is strong.


class Mark(NamedTuple):
    start: int
    end: int
    scope_start: int
    scope_end: int
    weight: float
    type: str


def strength(weight: float) -> int:
    """0 for no hedge, then 1 to 3 for weak, medium and strong."""
    return sum(weight >= level for level in _STRENGTHS) + (weight > 0)


def marked(text: str, start: int, end: int, marks: Iterable[Mark]) -> Iterator[str]:
    """`text[start:end]` as HTML. Where scopes overlap, their weights add up."""
    changes: dict[int, float] = defaultdict(float, {start: 0, end: 0})
    cue_at: dict[int, Mark | None] = {}
    for mark in sorted(marks):
        first, last, opens, closes = (min(max(edge, start), end) for edge in mark[:4])
        changes[opens] += mark.weight
        changes[closes] -= mark.weight
        cue_at.update({last: cue_at.get(last), first: mark} if first < last else {})
    edges = sorted({*changes, *cue_at})
    weight, cue = 0.0, None
    for a, b in zip(edges, edges[1:]):
        weight, cue = round(weight + changes[a], 6), cue_at.get(a, cue)
        words = escape(text[a:b])
        if cue:
            title = escape(f"{cue.type}, weight {cue.weight:g}")
            yield f'<mark class="cue-{strength(cue.weight)}" title="{title}">{words}</mark>'
        else:
            yield f'<span class="scope-{strength(weight)}">{words}</span>' if weight > 0 else words


class Highlighted(str):
    """HTML that a notebook shows."""

    def _repr_html_(self) -> str:
        return str(self)


def highlight(x: Doc | Span) -> Highlighted:
    """A Doc or a Span as HTML, with its cues and scopes marked by strength."""
    cues, span = cue_records(x.doc), x[:]
    if cues is None:
        raise ValueError("This Doc has no hedge cues set. Run a pipeline with hedge_scorer on it first.")
    marks = (Mark(c.start, c.end, c.start + c.scope_start, c.start + c.scope_end, c.weight, c.label) for c in cues)
    body = "".join(marked(x.doc.text, span.start_char, span.end_char, marks))
    style = (TEMPLATES / "marks.css").read_text("utf-8")
    return Highlighted(f'<style>{style}</style><div class="hedged-text">{body}</div>')
