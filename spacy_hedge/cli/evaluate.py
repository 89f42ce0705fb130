"""`spacy-hedge evaluate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from spacy.language import Language

from ..annotations import Part
from ..corpora.user_tuples import labelled_doc
from ..evaluation import baselines, tuples
from ..evaluation.hedges import sentence_table, total_weight
from ..evaluation.metrics import by_threshold, scores
from ..evaluation.tables import table
from ..io.files import FORMATS, ending, find_files
from ..io.formats import Format
from ..io.journal import check_outputs, write_whole
from ..io.rows import Problem, Row, read_rows, reading
from ..report.page import render
from ..tables import TableError, column_name
from .console import progress
from .job import pipeline

_LABEL_FIELDS = ("hedged", "is_hedged", "label")
_ANSWERS = {
    **dict.fromkeys(["true", "1", "1.0", "yes", "y", "hedged", "speculative", "uncertain"], True),
    **dict.fromkeys(["false", "0", "0.0", "no", "n", "unhedged", "certain", "fact"], False),
}
_MAX_THRESHOLDS = 12


class Outcome(NamedTuple):
    tables: list[str]
    gold: list[bool]
    values: list[float]
    baselines: dict[str, list[bool]]
    errors: list[dict[str, Any]]


def _gold_rows(name: str, text_field: str, others: Sequence[str]) -> list[Row]:
    """A score on part of a test set would mislead, so any bad row ends the run."""
    format = FORMATS.get(ending(name), "text")
    rows = []
    with reading(name):
        for row in read_rows(name, "csv" if format == "text" else format, text_field, others):
            if isinstance(row, Problem):
                raise ValueError(row)
            if not isinstance(row[1][text_field], str):
                raise TableError(row[0], f"'{text_field}' is not a string.")
            rows.append((row[0], {**row[1], "text": row[1][text_field]}))
    if not rows:
        raise ValueError(f"{name} has no labelled rows.")
    return rows


def _thresholds(values: Sequence[float]) -> list[float]:
    distinct = sorted({value for value in values if value > 0})
    return distinct[:: len(distinct) // _MAX_THRESHOLDS + 1]


def _sentences(nlp: Language, name: str, rows: Sequence[Row], label_fields: Sequence[str]) -> Outcome:
    field = next((field for field in label_fields if field in rows[0][1]), None)
    if field is None:
        raise ValueError(Problem(name, rows[0][0], f"there is no field '{label_fields[0]}'. Check --label-field."))
    gold = []
    for line, fields in rows:
        answer = str(fields.get(field)).strip().lower()
        if answer not in _ANSWERS:
            raise ValueError(Problem(name, line, f"'{field}' is {fields.get(field)!r}. Use true or false, or 1 or 0."))
        gold.append(_ANSWERS[answer])
    docs = []
    with progress("sentences", total=len(rows)) as bar:
        for doc in nlp.pipe(fields["text"] for _, fields in rows):
            docs.append(doc)
            bar.update()
    values = [total_weight(doc) for doc in docs]
    errors = [
        {"line": line, "text": doc.text, "gold": truth, "predicted": not truth, "score": value}
        | {"cues": ", ".join(cue.text for cue in doc._.hedges)}
        for (line, _), doc, truth, value in zip(rows, docs, gold, values)
        if doc._.is_hedged != truth
    ]
    tables = [sentence_table(name, docs, gold, _thresholds(values))]
    return Outcome(tables, gold, values, baselines.by_substrings([doc.text for doc in docs]), errors)


def _tuples(nlp: Language, name: str, rows: Sequence[Row]) -> Outcome:
    golds, lines = [], []
    for line, fields in rows:
        try:
            doc = labelled_doc(nlp, fields)
        except ValueError as error:
            raise ValueError(Problem(name, line, str(error))) from None
        if doc.spans["tuples"]:
            golds.append(doc)
            lines.append(line)
    if not golds:
        raise ValueError(f"{name} has no labelled tuples.")
    items = tuples.run(nlp, golds)
    verdicts: list[Any] = [item.record.verdict for item in items]
    labels, values = ([verdict.label for verdict in verdicts], [round(verdict.score, 2) for verdict in verdicts])
    gold = [item.gold.label != "none" for item in items]
    others = tuples.by_keywords(items)
    systems = {"pipeline": [label != "none" for label in labels], **others}
    results = [[system, *scores(found, gold)] for system, found in systems.items()]
    results += [[f"score ≥ {t:g}", *result] for t, result in by_threshold(values, gold, _thresholds(values)).items()]
    title = f"{name}: {len(gold)} tuples, {sum(gold)} speculative"
    tables = [
        table(title, ["", "Precision", "Recall", "F1", "Accuracy"], results),
        tuples.class_table("By class", items, labels),
    ]
    errors = [
        {"line": lines[item.sentence], "text": item.doc.text}
        | {"relation": Part(item.doc, item.record.start, item.record.relation).text}
        | {"gold": item.gold.label, "predicted": verdict.label, "score": verdict.score, "status": verdict.status}
        for item, verdict in zip(items, verdicts)
        if verdict.label != item.gold.label
    ]
    return Outcome(tables, gold, values, others, errors)


def evaluate(
    name: str,
    *,
    plot: Path | None,
    errors: Path | None,
    text_field: str,
    label_field: str | None,
    model: str | None,
    cues: Path | None,
) -> None:
    find_files([name])
    nlp = pipeline(model, cues)
    check_outputs([plot, errors], [name, cues])
    if plot and plot.suffix.lower() not in (".svg", ".html"):
        raise ValueError(f"The plot is drawn as SVG, so {plot} must end in .svg or .html.")
    if errors and ending(errors) not in (".jsonl", ".csv", ".tsv"):
        raise ValueError(f"{errors} must end in .jsonl, .csv or .tsv.")
    label_fields = [column_name(label_field)] if label_field else _LABEL_FIELDS
    rows = _gold_rows(name, column_name(text_field), [*label_fields, "tuples"])
    outcome = _tuples(nlp, name, rows) if "tuples" in rows[0][1] else _sentences(nlp, name, rows, label_fields)
    if plot:
        curve = by_threshold(outcome.values, outcome.gold, _thresholds(outcome.values))
        points = {system: scores(found, outcome.gold) for system, found in outcome.baselines.items()}
        write_whole(plot, render("curve.svg", title=Path(name).name, curve=curve, baselines=points))
    if errors:
        format = Format.of(errors)._replace(columns=list(outcome.errors[0] if outcome.errors else ["line", "text"]))
        write_whole(errors, format.header() + format.chunk(outcome.errors))
    print("\n".join(outcome.tables))
