"""Other Open IE systems' tuples, and readers for their files."""

import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..tables import Header, TableError, column_name, find_header, lines_of, split_rows


@dataclass(frozen=True)
class Extraction:
    """A tuple as plain strings. The first argument is its subject. `line` is its place in its file."""

    sentence: str
    relation: str
    arguments: tuple[str, ...]
    confidence: float = 1.0
    line: int = field(default=0, compare=False)


Row = list[str]
_ARGUMENT_COLUMN = re.compile(r"subj(?:ect)?|(?:obj(?:ect)?|arg(?:ument)?)s?[ _]?\d*")
_EXAMPLE = "sentence, subject, relation, object."
_OPENIE_PART = re.compile(r"\w+\((.*?),List\((?:null|[\d\[\]{}(), ]*?)\)\)(?:; |$)")


def _number(cell: str) -> float:
    number = float(cell.replace(",", "."))
    if not math.isfinite(number):
        raise ValueError(cell)
    return number


def _tabbed(row: Row, sentence: str) -> Extraction:
    """Sentence, confidence, relation, arguments."""
    if row[1].startswith('"'):  # A spreadsheet has quoted every cell.
        row = [cell[1:-1].replace('""', '"') for cell in row]
    return Extraction(row[0], row[2], tuple(row[3:]), _number(row[1]))


def _clausie(row: Row, sentence: str) -> Extraction:
    """Under its sentence: number, "subject", "relation", "objects", and perhaps a score."""
    int(row[0])
    score = _number(row[-1]) if not row[-1].endswith('"') else None
    subject, relation, *objects = (cell[1:-1] for cell in row[1:] if cell.startswith('"') and cell.endswith('"'))
    if not sentence:
        raise ValueError
    return Extraction(sentence, relation, (subject, *objects), 1.0 if score is None else score)


def _openie(row: Row, sentence: str) -> Extraction:
    """OpenIE 4 and 5: confidence, context, subject, relation, objects, sentence."""
    if not row[3].startswith("Relation("):
        raise ValueError
    (subject, *_), (relation, *_), objects = (_OPENIE_PART.findall(cell) or [""] for cell in row[2:5])
    return Extraction(row[5], relation, (subject, *filter(None, objects)), _number(row[0]))


def _reverb(row: Row, sentence: str) -> Extraction:
    """File, sentence number, subject, relation, object, six offsets, confidence, sentence, and more."""
    int(row[5])
    return Extraction(row[12], row[3], (row[2], row[4]), _number(row[11]))


def _ollie(row: Row, sentence: str) -> Extraction:
    """Confidence, subject, relation, object, enabler, attribution, sentence, and more."""
    return Extraction(row[6], row[2], (row[1], row[3]), _number(row[0]))


FORMATS: dict[str, Callable[[Row, str], Extraction]] = {
    "openie": _openie,
    "reverb": _reverb,
    "clausie": _clausie,
    "ollie": _ollie,
    "tabbed": _tabbed,
}


def _parse(format: str, row: Row, sentence: str) -> Extraction | None:
    try:
        return FORMATS[format](row, sentence)
    except (ValueError, IndexError):
        return None


@dataclass
class TupleFile:
    """Every row of a file by its line number, and what the rows mean. `header` is a line number too."""

    delimiter: str = "\t"
    is_table: bool = False
    header: int | None = None
    rows: dict[int, Row] = field(default_factory=dict)
    extractions: list[Extraction] = field(default_factory=list)
    errors: list[TableError] = field(default_factory=list)


def _named(names: Sequence[str], row: Row) -> Extraction:
    cells = dict(zip(names, (cell.strip() for cell in row)))
    relation = cells.get("relation") or cells["predicate"]
    roles = sorted(filter(_ARGUMENT_COLUMN.fullmatch, cells), key=lambda name: not name.startswith("subj"))
    subject, *objects = [cells[name] for name in roles] or [""]
    confidence = _number(cells.get("confidence") or "1")
    return Extraction(cells["sentence"], relation, (subject, *filter(None, objects)), confidence)


def _table(lines: Sequence[str], header: Header) -> TupleFile:
    """A table whose header names the sentence, the relation and the arguments."""
    file = TupleFile(header.delimiter, is_table=True, header=header.line)
    for number, row in split_rows(lines, header):
        file.rows[number] = row if isinstance(row, list) else [(row.record or "").rstrip("\r\n")]
        if number > header.line and isinstance(row, TableError):
            file.errors.append(row)
        elif number > header.line and "".join(file.rows[number]).strip():
            try:
                file.extractions.append(replace(_named(header.names, file.rows[number]), line=number))
            except (KeyError, ValueError):
                file.errors.append(TableError(number, "a tuple needs a sentence, a relation and a numeric confidence."))
    return file


def _system_output(lines: Sequence[str], format: str | None) -> TupleFile:
    file, sentence = TupleFile(), ""
    for number, line in enumerate(lines, start=1):
        file.rows[number] = line.rstrip("\r\n").split("\t")
        row = [cell.strip() for cell in line.rstrip().split("\t")]
        if "confidence" in map(column_name, row[:2]):
            file.header = file.header or number
        elif len(row) == 1 and (format == "clausie" or not file.extractions):
            sentence = row[0] or sentence  # ClausIE's sentence, or a title.
        elif any(row):
            format = format or next((name for name in FORMATS if _parse(name, row, sentence)), None)
            extraction = _parse(format, row, sentence) if format else None
            if extraction:
                file.extractions.append(replace(extraction, line=number))
            else:
                expected = FORMATS[format].__doc__ if format else f"One of the formats {', '.join(FORMATS)}."
                file.errors.append(TableError(number, f"this is not a tab-separated tuple. Expected: {expected}"))
    if file.errors and not file.extractions:
        raise file.errors[0]
    if sentence and not file.extractions and format != "clausie":
        raise TableError(1, "no line holds a tuple. Separate columns by tabs, or name them in a header: " + _EXAMPLE)
    return file


def parse_tuple_file(lines: Sequence[str], format: str | None = None) -> TupleFile:
    """A header, or else the first tuple, shows the format unless one of `FORMATS` is given."""
    if format is not None and format not in FORMATS:
        raise ValueError(f"'{format}' is no Open IE format. Use one of: {', '.join(FORMATS)}.")
    with suppress(TableError):
        header = find_header(lines, ["relation", "predicate"])
        # The tabbed form's last columns, the arguments, have no fixed number.
        is_tabbed = header.delimiter == "\t" and header.names[:2] == ["sentence", "confidence"]
        if (
            not format
            and not is_tabbed
            and "sentence" in header.names
            and any(map(_ARGUMENT_COLUMN.match, header.names))
        ):
            return _table(lines, header)
    return _system_output(lines, format)


def read_extractions(path: str | Path, format: str | None = None) -> list[Extraction]:
    """The tuples in a file of ClausIE, OpenIE 4 or 5, ReVerb or Ollie, in the tabbed form, or in a named table."""
    with lines_of(path) as lines:
        file = parse_tuple_file(lines, format)
        if file.errors:
            raise file.errors[0]
    return file.extractions
