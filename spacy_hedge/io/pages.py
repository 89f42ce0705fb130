"""Text extracted from a PDF: its running heads, and cutting a long text into pieces."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

_LINE = re.compile(r"[^\r\n\f]*(?:\r\n|[\r\n\f]|$)")
_PAGE_NUMBER = re.compile(r"(?:page )?[-–] ?\d{1,4} ?[-–]|(?:page )?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?", re.IGNORECASE)
_EDGE_LINES = 3  # How far from a page break a running head may stand.
_LONGEST_HEAD = 120
_MIN_PAGE_CHARACTERS = 500
_CUTS = [re.compile(pattern) for pattern in (r"\n\s*\n\s*", r"(?<=[^A-Z][.!?])\s+(?=[A-Z])", r"\s+")]


def _furniture(lines: list[str]) -> set[int]:
    """The lines that are page numbers or running heads: those that recur at the edges of pages."""
    filled = [n for n, line in enumerate(lines) if line.strip()]
    places = list(accumulate(map(len, lines)))
    numbers = {k for k, n in enumerate(filled) if _PAGE_NUMBER.fullmatch(lines[n].strip())}
    breaks = [k for k, (a, b) in enumerate(zip(filled, filled[1:]), start=1) if "\f" in "".join(lines[a:b])]
    if breaks:
        starts = set(breaks)
        edges = {
            k
            for at in (0, *breaks, len(filled))
            for k in range(at - _EDGE_LINES, at + _EDGE_LINES)
            if 0 <= k < len(filled)
        }
        numbers = {k for k in numbers & edges if any(k + d in starts for d in (-1, 0, 1, 2))}
    else:
        # With no form feeds, pages show in numbers that count up a page's length apart.
        value = {k: int(re.findall(r"\d+", lines[filled[k]])[0]) for k in sorted(numbers)}
        pairs = [(a, b) for a, b in zip(value, list(value)[1:]) if value[b] == value[a] + 1]
        numbers = {k for a, b in pairs if places[filled[b]] - places[filled[a]] > _MIN_PAGE_CHARACTERS for k in (a, b)}
        edges = {k + d for k in numbers for d in (-1, 1) if 0 <= k + d < len(filled)}
    shapes = {k: re.sub(r"\d+", "", lines[filled[k]]).strip() for k in edges if len(lines[filled[k]]) < _LONGEST_HEAD}
    counts = Counter(shapes.values())
    heads = {k for k, shape in shapes.items() if counts[shape] > 1 and shape[:1].isupper() and not _ends(shape)}
    return {filled[k] for k in numbers | heads}


def _ends(text: str) -> bool:
    return text.rstrip("\"'”’)]").endswith((".", "!", "?", ":")) and not text.endswith(" al.")


def without_running_heads(text: str) -> str:
    """The text, at the same offsets, with tabs in place of page numbers and running heads.

    Where a sentence runs on over the page break, one line end is left of it.
    """
    if "\n" not in text:
        return text
    lines = _LINE.findall(text)
    dropped = _furniture(lines)
    if not dropped and "\f" not in text:
        return text
    kept = [n for n, line in enumerate(lines) if line.strip() and n not in dropped]
    result = [re.sub(r"[^\r\n\f]", "\t", line) if n in dropped else line for n, line in enumerate(lines)]
    for above, below in zip(kept, kept[1:]):
        is_break = "\f" in "".join(lines[above:below]) or not dropped.isdisjoint(range(above, below))
        last = lines[above].strip()
        if is_break and not _ends(last) and (lines[below].strip()[0].islower() or len(last.split()) > 4):
            result[above + 1 : below] = ["\t" * len(line) for line in lines[above + 1 : below]]
    return "".join(result)


def pieces(text: str, limit: int) -> Iterator[tuple[int, str]]:
    """Runs of at most `limit` characters with their offsets, cut at paragraphs, else sentences, else spaces."""
    start = 0
    while len(text) - start > limit:
        ends = ([match.end() for match in cut.finditer(text, start + limit // 8, start + limit)] for cut in _CUTS)
        end = next((found[-1] for found in ends if found), start + limit)
        yield start, text[start:end]
        start = end
    yield start, text[start:]
