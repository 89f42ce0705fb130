"""The rows of JSONL, CSV and Parquet files, by lower-cased field name."""

import csv
import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, NamedTuple

from ..tables import NOT_UTF8, TableError, column_name, first_bad_character, json_object, read_table
from .files import MAX_RECORD_CHARACTERS, READ_ERRORS, STDIN, TOO_LONG, bounded_lines, ending, open_bytes, open_text

_LINES_TO_FIND_FIELD = 20
_PARQUET_ROWS = 256


class Problem(NamedTuple):
    """A record that could not be used, or with no `line` a whole file. `record` is as much as could be read."""

    file: str
    line: int | None
    problem: str
    record: str | None = None

    def __str__(self) -> str:
        unit = "row" if ending(self.file) == ".parquet" else "line"
        name = "stdin" if self.file == STDIN else self.file
        return f"{name}, {unit} {self.line}: {self.problem}" if self.line else f"{name}: {self.problem}"


Row = tuple[int, dict[str, Any]]


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turns a fault in reading a file into a ValueError that names it."""
    try:
        yield
    except TableError as error:
        raise ValueError(Problem(name, error.line, error.problem)) from None
    except READ_ERRORS as error:
        raise ValueError(f"{name} cannot be read: {error}") from None


def _no_such_field(field: str, names: Collection[str]) -> str:
    return f"there is no field '{field}'. The fields are: {', '.join(names)[:200]}."


def read_rows(name: str, format: str, key: str, others: Collection[str] = ()) -> Iterator[Row | Problem]:
    """Each row with its line number. `key` is a field that rows must have, and `others` are wanted as well.

    Raises TableError if the file as a whole is of no use.
    """
    if format == "parquet":
        rows = _parquet_rows(name, key, others)
    else:
        rows = _json_rows(name, key) if format == "jsonl" else _csv_rows(name, key)
    for row in rows:
        if not isinstance(row, Problem) and row[1].get(key) is None:
            row = Problem(name, row[0], f"the record has no '{key}'.", json.dumps(row[1], default=str))
        yield row


def _json_row(name: str, number: int, line: str) -> Row | Problem:
    if len(line) > MAX_RECORD_CHARACTERS:
        return Problem(name, number, TOO_LONG)
    if first_bad_character(line) is not None or "\0" in line:
        return Problem(name, number, NOT_UTF8, line)
    try:
        return number, json_object(number, line)
    except TableError as error:
        return Problem(name, number, error.problem, line)


def _json_rows(name: str, key: str) -> Iterator[Row | Problem]:
    with open_text(name) as file:
        rows = (_json_row(name, n, line) for n, line in enumerate(bounded_lines(file), start=1) if line.strip())
        top = list(islice(rows, _LINES_TO_FIND_FIELD))
        good = [row for row in top if not isinstance(row, Problem)]
        if top and not good and len({row[2] for row in top if isinstance(row, Problem)}) == 1:
            raise TableError(*top[0][1:3])
        if good and not any(key in fields for _, fields in good):
            raise TableError(good[0][0], _no_such_field(key, good[0][1]))
        yield from chain(top, rows)


def _csv_rows(name: str, key: str) -> Iterator[Row | Problem]:
    csv.field_size_limit(MAX_RECORD_CHARACTERS)
    with open_text(name) as file:
        for number, row in read_table(bounded_lines(file), [key]):
            if isinstance(row, TableError):
                yield Problem(name, number, TOO_LONG if "field limit" in row.problem else row.problem, row.record)
            elif first_bad_character("".join(row.values())) is not None:
                yield Problem(name, number, NOT_UTF8, json.dumps(row))
            else:
                yield number, row


def _parquet_rows(name: str, key: str, others: Collection[str]) -> Iterator[Row | Problem]:
    import pyarrow.parquet  # It takes a fifth of a second, which other formats need not pay.

    with open_bytes(name) as file:
        try:
            table = pyarrow.parquet.ParquetFile(file)
            columns = {column_name(column): column for column in table.schema_arrow.names}
            if key not in columns:
                raise TableError(0, _no_such_field(key, columns))
            wanted = [column for field, column in columns.items() if field == key or field in others]
            batches = table.iter_batches(_PARQUET_ROWS, columns=wanted, use_threads=False)
            for number, row in enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), start=1):
                yield number, {column_name(column): value for column, value in row.items()}
        except pyarrow.ArrowException as error:
            raise TableError(0, f"this cannot be read as Parquet: {error}") from None
