"""Other Open IE systems' tuples, and readers for their files."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..tables import TableError, column_name


@dataclass(frozen=True)
class Extraction:
    """A tuple as plain strings. The first argument is its subject. `line` is its place in its file."""

    sentence: str
    relation: str
    arguments: tuple[str, ...]
    confidence: float = 1.0
    line: int = field(default=0, compare=False)


Row = list[str]
_OPENIE_PART = re.compile(r"\w+\((.*?),List\((?:null|[\d\[\]{}(), ]*?)\)\)(?:; |$)")


def _number(cell: str) -> float:
    return float(cell.replace(",", "."))


def _tabbed(row: Row, sentence: str) -> Extraction:
    """Sentence, confidence, relation, arguments."""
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


def is_header(row: Row) -> bool:
    return "confidence" in map(column_name, row[:2])


def parse_extractions(lines: list[str], format: str | None = None) -> Iterator[Extraction]:
    """The tuples in a file's lines. The first tuple shows the format unless one of `FORMATS` is given."""
    if format is not None and format not in FORMATS:
        raise ValueError(f"'{format}' is no Open IE format. Use one of: {', '.join(FORMATS)}.")
    sentence, found = "", False
    for number, line in enumerate(lines, start=1):
        row = [cell.strip() for cell in line.rstrip().split("\t")]
        if not any(row) or is_header(row):
            continue
        if len(row) == 1 and (format == "clausie" or not found):
            sentence = row[0]  # ClausIE's sentence, or a title.
            continue
        format = format or next((name for name in FORMATS if _parse(name, row, sentence)), None)
        extraction = _parse(format, row, sentence) if format else None
        if extraction is None:
            expected = FORMATS[format].__doc__ if format else f"One of the formats {', '.join(FORMATS)}."
            raise TableError(number, f"this is not a tab-separated tuple. Expected: {expected}")
        found = True
        yield Extraction(extraction.sentence, extraction.relation, extraction.arguments, extraction.confidence, number)
    if sentence and not found and format != "clausie":
        raise TableError(1, "no line holds a tuple. The columns must be separated by tabs.")


def read_extractions(path: str | Path, format: str | None = None) -> list[Extraction]:
    """The tuples in a file of ClausIE, OpenIE 4 or 5, ReVerb or Ollie, or in the tabbed form."""
    try:
        return list(parse_extractions(Path(path).read_text("utf-8-sig").split("\n"), format))
    except TableError as error:
        raise ValueError(f"{path}, {error}") from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
