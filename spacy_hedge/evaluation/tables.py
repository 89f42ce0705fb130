"""Results as Markdown tables."""

from collections.abc import Iterable, Sequence


def percent(value: float) -> str:
    return f"{100 * value:.1f}"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Floats are shares, and print as percentages."""
    cells = [list(header), *([percent(c) if isinstance(c, float) else str(c) for c in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells)]
    cells.insert(1, ["-" * width for width in widths])
    lines = ["| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |" for row in cells]
    return "\n".join([title, "", *lines, ""])
