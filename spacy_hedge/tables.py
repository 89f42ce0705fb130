"""Delimited text and JSON lines, as spreadsheets save them and as people type them."""

import csv
import json
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

NOT_UTF8 = "this is not UTF-8 text. Save the file as UTF-8, or extract its text first."
_DELIMITERS = "\t,;|"
_MAX_TITLE_LINES = 20


class TableError(ValueError):
    """`record` is the row's text, if it could be read."""

    def __init__(self, line: int | None, problem: str, record: str | None = None) -> None:
        super().__init__(f"line {line}: {problem}")
        self.line = line
        self.problem = problem
        self.record = record


class Header(NamedTuple):
    """`spaced` says that a space follows each delimiter."""

    line: int
    names: list[str]
    delimiter: str
    spaced: bool


def first_bad_character(text: str) -> int | None:
    """The place of the first surrogate, which stands for a byte that is not UTF-8."""
    try:
        text.encode()
    except UnicodeEncodeError as error:
        return error.start
    return None


def checked_lines(file: Iterable[str]) -> list[str]:
    """The lines of a file that was opened with `errors="surrogateescape"`."""
    lines = list(file)
    for number, line in enumerate(lines, start=1):
        if first_bad_character(line) is not None or "\0" in line:
            raise TableError(number, NOT_UTF8)
    return lines


@contextmanager
def lines_of(path: str | Path) -> Iterator[list[str]]:
    """A UTF-8 file's lines. A TableError raised within becomes a ValueError that names the file."""
    try:
        with open(path, encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
            yield checked_lines(file)
    except TableError as error:
        raise ValueError(f"{path}, {error}") from None


def column_name(cell: str) -> str:
    return cell.strip().lower()


def json_object(number: int, line: str) -> dict[str, Any]:
    """A line of JSONL, by lower-cased field name."""
    try:
        values = json.loads(line)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise TableError(number, "this is not a JSON object. JSONL has one whole object a line.", line)
    fields = {column_name(field): value for field, value in values.items()}
    if len(fields) < len(values):
        raise TableError(number, "two fields differ only in case or spacing. Rename one of them.", line)
    return fields


def find_header(lines: Iterable[str], key: Collection[str]) -> Header:
    """The first line that names one of the `key` columns. Lines above it are titles."""
    top = list(islice(lines, _MAX_TITLE_LINES))
    for number, line in enumerate(top, start=1):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True) if "\0" not in line else ():
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            names = [column_name(cell) for cell in cells]
            named = list(filter(None, names))
            if any(name in key for name in names):
                if len(set(named)) < len(named):
                    raise TableError(number, f"a column is named twice in {', '.join(named)}. Rename one of them.")
                return Header(number, names, delimiter, f"{delimiter} " in line)
    first = next((line.strip() for line in top if line.strip()), "")
    if "\0" in first:
        raise TableError(1, NOT_UTF8)
    raise TableError(1, f"no header names the column '{next(iter(key))}'. The file starts with: {first[:80]}")


def split_rows(lines: Iterable[str], header: Header) -> Iterator[tuple[int, list[str] | TableError]]:
    """Each row's line number and cells. A stray quotation mark costs one row, not those that follow it."""
    source, number = iter(lines), 1
    unread: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while (line := unread.popleft() if unread else next(source, None)) is not None:
            taken.append(line)
            yield line

    while True:
        taken.clear()
        try:
            reader = csv.reader(feed(), delimiter=header.delimiter, skipinitialspace=header.spaced, strict=True)
            row: list[str] | TableError | None = next(reader, None)
        except csv.Error as error:
            unread.extendleft(reversed(taken[1:]))
            del taken[1:]
            if header.delimiter == "\t" and len(taken[0]) < csv.field_size_limit():
                row = taken[0].rstrip("\r\n").split("\t")  # Typed tab-separated text has no quoting.
            else:
                row = TableError(number, f"{error}. Check the row's quotation marks.", taken[0])
        if row is None:
            return
        if isinstance(row, list) and number > header.line and "".join(row[len(header.names) :]).strip():
            problem = (
                f"{len(row)} cells under {len(header.names)} columns. Put text that holds the separator in quotes."
            )
            row = TableError(number, problem, "".join(taken))
        yield number, row
        number += len(taken)


def read_table(lines: Iterable[str], key: Collection[str]) -> Iterator[tuple[int, dict[str, str] | TableError]]:
    """Each row that is not empty, with its line number: by lower-cased column name, or what is wrong with it."""
    lines = iter(lines)
    top = list(islice(lines, _MAX_TITLE_LINES))
    header = find_header(top, key)
    for number, row in split_rows(chain(["\n"] * header.line, top[header.line :], lines), header):
        if isinstance(row, TableError):
            yield number, row
        elif any(cell.strip() for cell in row):
            yield number, {name: cell for name, cell in zip(header.names, row) if name}
