"""Delimited text as spreadsheets save it."""

import csv
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

_DELIMITERS = "\t,;|"
_MAX_TITLE_LINES = 20


class TableError(ValueError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")
        self.line = line
        self.problem = problem


def column_name(cell: str) -> str:
    return cell.strip().lower()


def read_table(lines: Iterable[str], key: Collection[str]) -> Iterator[tuple[int, dict[str, str] | TableError]]:
    """Each row with its line number, by lower-cased column name, or what is wrong with the row.

    The header is the first line that names one of the `key` columns, and it shows the delimiter. Title lines
    above it and empty rows are skipped.
    """
    lines = iter(lines)
    top = list(islice(lines, _MAX_TITLE_LINES))
    skipped, delimiter, header = _find_header(top, key)
    named = [name for name in header if name]
    if len(set(named)) < len(named):
        raise TableError(skipped, f"a column is named twice in {', '.join(named)}. Rename one of them.")
    reader = csv.reader(chain(top[skipped:], lines), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        line = skipped + reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            yield line, TableError(line, f"{error}. Check the row's quotation marks.")
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            problem = f"{len(cells)} cells under {len(header)} columns. Put text that holds '{delimiter}' in quotes."
            yield line, TableError(line, problem)
        elif any(cell.strip() for cell in cells):
            yield line, {name: cell for name, cell in zip(header, cells) if name}


def _find_header(top: list[str], key: Collection[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(top, start=1):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            header = [column_name(cell) for cell in cells]
            if any(name in key for name in header):
                return number, delimiter, header
    first = next((line.strip() for line in top if line.strip()), "")
    raise TableError(1, f"no header names the column '{next(iter(key))}'. The file starts with: {first[:80]}")
