"""`spacy-hedge label`."""

import sys
from pathlib import Path

from ..annotations import Tuple
from ..io.files import ending, find_files, is_gzipped, open_text
from ..io.formats import Format, as_text, delimited
from ..io.journal import check_outputs, write_whole
from ..io.rows import Problem, reading
from ..tables import checked_lines
from ..tuples.alignment import label_extractions
from ..tuples.outside import TupleFile, parse_tuple_file
from .console import progress, say
from .job import pipeline

COLUMNS = ["spec_label", "spec_score", "status", "reason", "negated"]


def _read(name: str, format: str | None) -> TupleFile:
    with reading(name), open_text(name) as file:
        return parse_tuple_file(checked_lines(file), format)


def _cells(found: Tuple) -> list[str]:
    values = found.spec_label, found.spec_score, found.status, found.reason or "", found.negated
    return list(map(str, values))


def _unlabelled(reason: str) -> list[str]:
    return [reason if column == "reason" else "" for column in COLUMNS]


def label(name: str, output: Path | None, *, format: str | None, model: str | None, cues: Path | None) -> int:
    """Returns the number of rows that could not be read. Those, and tuples that do not align, get no status."""
    if Path(name).is_dir():
        raise ValueError(f"{name} is a folder. Name one file.")
    find_files([name])
    nlp = pipeline(model, cues)
    check_outputs([output], [name, cues])
    if output and ending(output) in (".jsonl", ".json", ".parquet", ".spacy"):
        raise ValueError(f"label keeps the rows of its input, so {output} must be a text, .tsv or .csv file.")
    file = _read(name, format)
    added = {file.header: COLUMNS} if file.header else {}
    for error in file.errors:
        say(f"Error: {Problem(name, error.line, error.problem)}")
        added[error.line or 0] = _unlabelled("malformed")
    with progress("tuples", total=len(file.extractions)) as bar:
        for extraction, found in label_extractions(nlp, file.extractions):
            added[extraction.line] = _cells(found) if found else _unlabelled("unaligned")
            if found is None:
                say(Problem(name, extraction.line, "the tuple cannot be placed in its sentence, so it has no status."))
            bar.update()
    width = max((len(file.rows[line]) for line in added), default=0)
    rows = [[*row, *[""] * (width - len(row)), *added[n]] if n in added else row for n, row in file.rows.items()]
    data = _written(rows, file, output)
    if output:
        write_whole(output, Format("", is_gzipped(output)).packed(data))
    else:
        sys.stdout.buffer.write(data)
    return len(file.errors)


def _written(rows: list[list[str]], file: TupleFile, output: Path | None) -> bytes:
    wanted = {".csv": "," if file.delimiter == "\t" else file.delimiter, ".tsv": "\t"}
    delimiter = wanted.get(ending(output or ""), file.delimiter)
    if delimiter == "\t" and not file.is_table:
        # The systems' files have no quoting. They go back to those systems' tools, unless named as a spreadsheet.
        cells = ([_as_text(cell) for cell in row] for row in rows) if ending(output or "") == ".tsv" else rows
        return "".join("\t".join(row) + "\n" for row in cells).encode()
    return delimited(([as_text(cell) for cell in row] for row in rows), delimiter)


def _as_text(cell: str) -> str:
    """A spreadsheet takes off ClausIE's quotation marks before it looks for a formula."""
    bare = cell.lstrip('"')
    return cell.removesuffix(bare) + as_text(bare)
