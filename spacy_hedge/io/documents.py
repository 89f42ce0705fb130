"""A stream of documents from input files."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ..tables import NOT_UTF8, TableError, column_name, first_bad_character
from .files import FORMATS, MAX_RECORD_CHARACTERS, READ_ERRORS, STDIN, TOO_LONG, ending, open_text
from .rows import Problem, read_rows

BATCH_CHARACTERS = 40_000
_BATCH_RECORDS = 500
_ID_FIELDS = ("id", "doc_id", "pmid")


class Document(NamedTuple):
    id: str
    text: str
    file: str = ""
    line: int | None = None


class Position(NamedTuple):
    """How far the input has been read: whole files, and records of the next one."""

    files: int = 0
    records: int = 0


class Batch(NamedTuple):
    items: list[Document | Problem]
    end: Position


@dataclass(frozen=True)
class Reader:
    """`format` overrides the files' endings. Without `id_field`, a row's id is its `id`, `doc_id` or `pmid`."""

    format: str | None = None
    text_field: str = "text"
    id_field: str | None = None

    def read(self, name: str) -> Iterator[Document | Problem]:
        format = self.format or FORMATS.get(ending(name), "text")
        try:
            yield from [_whole_file(name)] if format == "text" else self._rows(name, format)
        except TableError as error:
            hint = (
                " Name the text's field with --text-field." if f"'{self.text_field.lower()}'" in error.problem else ""
            )
            yield Problem(name, error.line, error.problem + hint)
        except READ_ERRORS as error:
            yield Problem(name, None, f"it cannot be read to its end: {error}")

    def _rows(self, name: str, format: str) -> Iterator[Document | Problem]:
        key, ids = column_name(self.text_field), [column_name(self.id_field)] if self.id_field else _ID_FIELDS
        has_had_id = False
        for row in read_rows(name, format, key, ids):
            if isinstance(row, Problem):
                yield row
                continue
            line, fields = row
            has_had_id = has_had_id or ids[0] in fields
            if self.id_field and not has_had_id:
                raise TableError(line, f"there is no field '{self.id_field}'. Check --id-field.")
            given = (str(fields[field]).strip() for field in ids if fields.get(field) is not None)
            text, doc_id = fields[key], next(filter(None, given), f"{_label(name)}:{line}")
            if not isinstance(text, str):
                yield Problem(name, line, f"'{key}' is not a string.", json.dumps(fields, default=str))
            elif len(text) > MAX_RECORD_CHARACTERS:
                yield Problem(name, line, TOO_LONG)
            elif first_bad_character(text + doc_id) is not None:
                yield Problem(name, line, "the record has half of an escaped character.", json.dumps(fields))
            else:
                yield Document(doc_id, text, name, line)

    def batches(self, files: Sequence[str], start: Position = Position(), stop: int | None = None) -> Iterator[Batch]:
        """The records of `files[:stop]` from `start` on, in batches of about `BATCH_CHARACTERS`."""
        items: list[Document | Problem] = []
        size, stop = 0, len(files) if stop is None else stop
        for n in range(start.files, stop):
            records = enumerate(self.read(files[n]), start=1)
            for count, item in islice(records, start.records if n == start.files else 0, None):
                items.append(item)
                size += len(item.text) if isinstance(item, Document) else 0
                if size >= BATCH_CHARACTERS or len(items) >= _BATCH_RECORDS:
                    yield Batch(items, Position(n, count))
                    items, size = [], 0
        if items:
            yield Batch(items, Position(stop, 0))


def _label(name: str) -> str:
    return "stdin" if name == STDIN else name.encode(errors="backslashreplace").decode()


def _whole_file(name: str) -> Document | Problem:
    with open_text(name) as file:
        text = file.read(MAX_RECORD_CHARACTERS + 1)
    if len(text) > MAX_RECORD_CHARACTERS:
        return Problem(name, None, TOO_LONG)
    bad = first_bad_character(text)
    if bad is not None or text.count("\0") * 3 > len(text):  # UTF-16 has a NUL in every other byte.
        return Problem(name, text.count("\n", 0, bad or 0) + 1, NOT_UTF8)
    return Document(_label(name), text, name)
