"""`spacy-hedge report`."""

from collections.abc import Sequence
from pathlib import Path

from ..io.documents import Document, Reader
from ..io.files import FORMATS, ending
from ..io.journal import check_outputs, write_whole
from ..io.records import Record
from ..io.rows import Problem
from ..report.page import review_page
from .console import input_files, progress, say
from .job import clean_form, pipeline, records_of, set_aside

# About 50,000 tuples. A browser is slow to open more.
MAX_CHARACTERS = 4_000_000


def report(inputs: Sequence[str], output: Path, *, reader: Reader, model: str | None, cues: Path | None) -> int:
    """Returns the number of records that were left out."""
    files = input_files(inputs)
    nlp = pipeline(model, cues)
    check_outputs([output], [*files, cues])
    if ending(output) in FORMATS:
        raise ValueError(f"The report is a web page, so {output} should end in .html.")
    batches, problems, size = [], [], 0
    for batch in reader.batches(files):
        problems += [item for item in batch.items if isinstance(item, Problem)]
        batches.append(
            [item._replace(text=clean_form(item.text).text) for item in batch.items if isinstance(item, Document)]
        )
        size += sum(len(document.text) for document in batches[-1])
        if size > MAX_CHARACTERS:
            raise ValueError(f"A report holds at most {MAX_CHARACTERS:,} characters. Report on less, or use annotate.")

    def paired(documents: Sequence[Document]) -> list[tuple[Document, list[Record]]]:
        return list(zip(documents, records_of(nlp, documents)))

    annotated = []
    with progress("documents", total=sum(map(len, batches))) as bar:
        for documents in batches:
            runs, refused = set_aside(paired, documents)
            annotated += [pair for run in runs for pair in run]
            problems += refused
            bar.update(len(documents))
    for problem in problems:
        say(f"Error: {problem}")
    if annotated or not problems:
        write_whole(output, review_page(annotated))
    return len(problems)
