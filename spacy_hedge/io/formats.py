"""Output formats. Each turns records into chunks of bytes that can be appended to a file one after another."""

import csv
import gzip
import io
import json
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import srsly
from spacy.tokens import DocBin

from .files import ending, is_gzipped
from .records import COLUMNS, Record

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_NUMBER = re.compile(r"[-+]\d+(?:\.\d+)?(?:[eE][-+]?\d+)?")
_PARQUET_GROUP = 10_000
_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)
# JSON allows these unescaped, but `str.splitlines` and some editors end a line at them.
_LINE_ENDS = ("\x85", "\u2028", "\u2029")


def json_lines(records: Iterable[Record]) -> bytes:
    text = "".join([_JSON.encode(record) + "\n" for record in records])
    for character in () if text.isascii() else _LINE_ENDS:
        text = text.replace(character, json.dumps(character)[1:-1])
    return text.encode()


def as_text(cell: str) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    is_formula = cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith("=")
    return "'" + cell if is_formula and not _NUMBER.fullmatch(cell) else cell


def _cell(column: str, value: Any) -> Any:
    if column == "objects" and value is not None:
        value = " | ".join(value)
    if isinstance(value, str):
        return as_text(value.replace("\0", "\ufffd"))  # Python 3.10 cannot write a NUL to CSV.
    return _JSON.encode(value) if isinstance(value, list | dict) else value


def delimited(rows: Iterable[Sequence[Any]], delimiter: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()


def _write_parquet(spool: Path, target: Path) -> None:
    import pyarrow as pa
    import pyarrow.parquet

    numbers = dict.fromkeys(["start", "end", "sentence_start", "sentence_end", "scope_start", "scope_end"], pa.int64())
    numbers |= dict.fromkeys(["hedge_score", "spec_score", "confidence", "weight"], pa.float64())
    cue = [
        (name, numbers.get(name, pa.string()))
        for name in ["text", "type", "weight", "start", "end", "scope", "scope_start", "scope_end"]
    ]
    ranges = pa.list_(pa.list_(pa.int64()))
    types = numbers | dict.fromkeys(["is_hedged", "negated", "has_pronoun"], pa.bool_())
    types |= {"objects": pa.list_(pa.string()), "cues": pa.list_(pa.struct(cue))}
    types["offsets"] = pa.struct([("subject", ranges), ("relation", ranges), ("objects", pa.list_(ranges))])
    schema = pa.schema([(name, types.get(name, pa.string())) for name in COLUMNS])
    with spool.open("rb") as lines, pyarrow.parquet.ParquetWriter(target, schema) as writer:
        while rows := [json.loads(line) for line in islice(lines, _PARQUET_GROUP)]:
            writer.write_table(pa.Table.from_pylist(rows, schema))


def _write_docs(spool: Path, target: Path) -> None:
    merged = DocBin(store_user_data=True)
    with spool.open("rb") as file:
        for chunk in srsly.msgpack.Unpacker(file, max_buffer_size=0):
            merged.merge(DocBin(store_user_data=True).from_bytes(chunk))
    merged.to_disk(target)


_CONVERTERS: dict[str, Callable[[Path, Path], None]] = {".parquet": _write_parquet, ".spacy": _write_docs}
_DELIMITERS = {".csv": ",", ".tsv": "\t"}
_ENDINGS = (".jsonl", ".ndjson", *_DELIMITERS, *_CONVERTERS)


class Format(NamedTuple):
    ending: str
    gzipped: bool = False
    columns: Sequence[str] = COLUMNS

    @classmethod
    def of(cls, path: Path) -> "Format":
        format = cls(ending(path), is_gzipped(path))
        if format.ending not in _ENDINGS or format.gzipped and format.ending in _CONVERTERS:
            raise ValueError(f"{path} must end in .jsonl, .csv or .tsv (each with or without .gz), .parquet or .spacy.")
        return format

    @property
    def holds_docs(self) -> bool:
        return self.ending == ".spacy"

    def header(self) -> bytes:
        return self.packed(delimited([self.columns], _DELIMITERS[self.ending]) if self.ending in _DELIMITERS else b"")

    def chunk(self, items: Sequence[Any]) -> bytes:
        """Records or, if this format `holds_docs`, Docs."""
        if self.holds_docs:
            return srsly.msgpack_dumps(DocBin(docs=items, store_user_data=True).to_bytes())
        if self.ending in _DELIMITERS:
            rows = ([_cell(column, record.get(column)) for column in self.columns] for record in items)
            return self.packed(delimited(rows, _DELIMITERS[self.ending]))
        return self.packed(json_lines(items))

    def packed(self, data: bytes) -> bytes:
        return gzip.compress(data, compresslevel=4, mtime=0) if self.gzipped else data

    def finish(self, spool: Path) -> Path:
        """The finished file that the chunks in `spool` make. `spool` stays whole, in case this is stopped."""
        if self.ending not in _CONVERTERS:
            return spool
        _CONVERTERS[self.ending](spool, spool.with_suffix(".done"))
        return spool.with_suffix(".done")
