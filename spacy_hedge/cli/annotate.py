"""`spacy-hedge annotate`."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

from ..io.documents import Position, Reader
from ..io.formats import Format
from ..io.journal import check_outputs, fingerprint, journal
from ..io.rows import Problem
from .cluster import check_ray, on_ray
from .console import input_files, progress, say, show
from .job import Done, Job, pipeline
from .workers import on_processes

_JSONL = Format(".jsonl")


def annotate(
    inputs: Sequence[str],
    output: Path | None,
    *,
    reader: Reader,
    model: str | None,
    cues: Path | None,
    facts_only: bool,
    rejected: Path | None,
    processes: int | None,
    ray: bool,
) -> int:
    """Returns the number of records that were set aside."""
    files = input_files(inputs)
    sources: list[str | Path] = [*files, *([cues] if cues else [])]
    formats = {path: Format.of(path) for path in (output, rejected) if path}
    errors = {path.with_name(path.name + ".errors.jsonl"): _JSONL for path in list(formats)[:1]}
    if ray:
        check_ray(files)
    shares = [(formats[output] if output else _JSONL, "facts" if facts_only or rejected else "all")]
    job = Job(model, cues, shares + ([(formats[rejected], "rejected")] if rejected else []))
    nlp = pipeline(model, cues)
    check_outputs([output, rejected, *errors], sources)

    def run(start: Position) -> Iterator[Done]:
        if ray:
            return on_ray(job, reader, files, start, processes)
        batches = reader.batches(files, start)
        return on_processes(job, batches, processes) if processes and processes > 1 else map(job, batches)

    if not formats:
        return sum(len(done.problems) for done in _printed(_reported(run(Position()), 0, on_screen=True)))
    # What went to stdout cannot be taken back, so only a run into files can be resumed.
    settings = job, reader, version("spacy-hedge"), nlp.meta["version"]
    parts = sorted(Path(model).rglob("*")) if model and Path(model).is_dir() else []
    identity = fingerprint([*sources, *filter(Path.is_file, parts)] if output else ["-"], settings)
    return _write(run, formats, errors, identity, to_stdout=output is None)


def _write(
    run: Callable[[Position], Iterable[Done]],
    formats: dict[Path, Format],
    errors: dict[Path, Format],
    identity: str,
    to_stdout: bool,
) -> int:
    with journal(formats | errors, identity) as book:
        if book.state["documents"]:
            say(f"Going on after {book.state['documents']} documents.")
        results = _reported(run(book.position), book.state["documents"], to_stdout)
        for done in _printed(results) if to_stdout else results:
            chunks = [*done.chunks[to_stdout:], _problem_lines(done.problems)]
            book.append(chunks, done.end, done.documents, len(done.problems))
        documents, problems = book.state["documents"], book.state["problems"]
        # A run that could read nothing must not replace an earlier run's results.
        if documents or not problems:
            book.finish(unwanted=[] if problems else list(errors))
        if documents and problems:
            say(f"Wrote {documents} document(s), and set {problems} record(s) aside in {next(iter(errors))}.")
    return problems


def _problem_lines(problems: Iterable[Problem]) -> bytes:
    return "".join(json.dumps(problem._asdict()) + "\n" for problem in problems).encode()


def _reported(results: Iterable[Done], documents: int, on_screen: bool) -> Iterator[Done]:
    with progress("documents", initial=documents, hidden=on_screen and sys.stdout.isatty()) as bar:
        for done in results:
            for problem in done.problems:
                say(f"Error: {problem}")
            bar.update(done.documents)
            yield done


def _printed(results: Iterable[Done]) -> Iterator[Done]:
    """Write each batch's first chunk to stdout: as it is to a pipe, and in colour to a terminal."""
    for done in results:
        if sys.stdout.isatty():
            show(map(json.loads, done.chunks[0].splitlines()))
        else:
            sys.stdout.buffer.write(done.chunks[0])
            sys.stdout.buffer.flush()
        yield done
