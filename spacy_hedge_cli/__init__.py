"""The `spacy-hedge` command's arguments.

This is a package of its own because importing `spacy_hedge` imports spaCy, and `--help` should not wait for that.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

app = typer.Typer(
    help="Tell what a text asserts from what it only speculates.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Inputs = Annotated[
    list[str] | None,
    Argument(metavar="INPUT...", help="Text, JSONL, CSV, TSV or Parquet files, folders, or - for stdin."),
]
Model = Annotated[str | None, Option(help="Another spaCy pipeline, by name or folder, in place of the shipped one.")]
Cues = Annotated[Path | None, Option(help="A file of cues to add, reweight or remove.")]
TextField = Annotated[str, Option(help="The field or column that holds the text.")]
IdField = Annotated[
    str | None, Option(help="The field that holds the id. Default: id, doc_id or pmid, else FILE:LINE.")
]
InputFormat = Annotated[
    Literal["text", "jsonl", "csv", "parquet"] | None,
    Option(help="The format of the input, for stdin or where a file's ending does not tell it."),
]


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes stdout again as it exits.
    except (OSError, ValueError, ImportError) as error:
        is_of_file = isinstance(error, OSError) and error.filename
        sys.exit(f"Error: {error.filename}: {error.strerror}." if is_of_file else f"Error: {error}")  # type: ignore[union-attr]


def _exit(problems: int) -> None:
    if problems:
        raise SystemExit(1)


@app.command()
def annotate(
    inputs: Inputs = None,
    output: Annotated[
        Path | None, Option("--output", "-o", help="A .jsonl, .csv, .tsv, .parquet or .spacy file. Default: stdout.")
    ] = None,
    facts_only: Annotated[bool, Option("--facts-only", help="Write only the tuples whose status is fact.")] = False,
    rejected: Annotated[Path | None, Option(help="Write the other tuples here. Implies --facts-only.")] = None,
    text_field: TextField = "text",
    id_field: IdField = None,
    input_format: InputFormat = None,
    model: Model = None,
    cues: Cues = None,
    processes: Annotated[
        int | None, Option(min=1, help="Worker processes. Default: 1, or a core each with --ray.")
    ] = None,
    ray: Annotated[bool, Option("--ray", help="Run on Ray Data: here, or on the cluster at RAY_ADDRESS.")] = False,
) -> None:
    """Write sentences with their hedges, and tuples with their status."""
    with _plain_errors():
        from spacy_hedge.cli.annotate import annotate
        from spacy_hedge.io.documents import Reader

        reader = Reader(input_format, text_field, id_field)
        options = {"facts_only": facts_only, "ray": ray}
        _exit(
            annotate(
                inputs or [],
                output,
                reader=reader,
                model=model,
                cues=cues,
                rejected=rejected,
                processes=processes,
                **options,
            )
        )


@app.command()
def label(
    file: Annotated[str, Argument(help="The output of ClausIE, OpenIE 4 or 5, ReVerb or Ollie, or a table of tuples.")],
    output: Annotated[Path | None, Option("--output", "-o", help="Default: stdout.")] = None,
    format: Annotated[
        Literal["clausie", "openie", "reverb", "ollie", "tabbed"] | None, Option(help="Default: as the file shows.")
    ] = None,
    model: Model = None,
    cues: Cues = None,
) -> None:
    """Add labels to another Open IE system's tuples."""
    with _plain_errors():
        from spacy_hedge.cli.label import label

        _exit(label(file, output, format=format, model=model, cues=cues))


@app.command()
def report(
    output: Annotated[Path, Option("--output", "-o", help="The HTML file to write.")],
    inputs: Inputs = None,
    text_field: TextField = "text",
    id_field: IdField = None,
    input_format: InputFormat = None,
    model: Model = None,
    cues: Cues = None,
) -> None:
    """Write a page for reviewing the hedges and tuples."""
    with _plain_errors():
        from spacy_hedge.cli.report import report
        from spacy_hedge.io.documents import Reader

        _exit(report(inputs or [], output, reader=Reader(input_format, text_field, id_field), model=model, cues=cues))


@app.command()
def evaluate(
    gold: Annotated[str, Argument(help="Labelled sentences (JSONL, CSV, TSV or Parquet) or tuples (JSONL).")],
    plot: Annotated[Path | None, Option(help="Draw precision against recall in this .svg or .html file.")] = None,
    errors: Annotated[
        Path | None, Option(help="Write the items that it gets wrong to this .jsonl, .csv or .tsv file.")
    ] = None,
    text_field: TextField = "text",
    label_field: Annotated[
        str | None, Option(help="The field that says if a sentence is hedged. Default: hedged or label.")
    ] = None,
    model: Model = None,
    cues: Cues = None,
) -> None:
    """Score a pipeline on your own labels, beside the baselines."""
    with _plain_errors():
        from spacy_hedge.cli.evaluate import evaluate

        evaluate(gold, plot=plot, errors=errors, text_field=text_field, label_field=label_field, model=model, cues=cues)
