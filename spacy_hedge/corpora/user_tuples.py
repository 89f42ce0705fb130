"""Users' own labelled tuples, as JSONL."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import LABELS, Prediction, TupleRecord, add_tuple, set_tuples, tuple_records
from ..annotations.store import span_at
from ..tables import TableError, column_name, json_object, lines_of
from ..tuples.alignment import Aligner


def read_labelled_tuples(nlp: Language, path: Path) -> Iterator[Doc]:
    """A Doc for each line of `{"text": ..., "tuples": [{"relation": ..., "arguments": [...], "label": ...}]}`."""
    with lines_of(path) as lines:
        for number, line in enumerate(lines, start=1):
            if not line.strip():
                continue
            values = json_object(number, line)
            try:
                yield labelled_doc(nlp, values)
            except ValueError as error:
                raise TableError(number, str(error)) from None


def _fields(values: Any, *required: str) -> dict[str, Any]:
    fields = {column_name(name): value for name, value in values.items()} if isinstance(values, dict) else {}
    if any(name not in fields for name in required):
        raise ValueError(f"expected an object with the fields {' and '.join(required)}, not {str(values)[:60]}.")
    return fields


def labelled_doc(nlp: Language, values: Any) -> Doc:
    fields = _fields(values, "text", "tuples")
    if not isinstance(fields["text"], str) or not isinstance(fields["tuples"], list):
        raise ValueError("text must be a string, and tuples a list.")
    doc = nlp.make_doc(fields["text"])
    set_tuples(doc, [_record(doc, _fields(item, "relation", "label")) for item in fields["tuples"]])
    return doc


def _record(doc: Doc, fields: dict[str, Any]) -> TupleRecord:
    label = str(fields["label"]).strip().lower()
    if label not in LABELS:
        raise ValueError(f"'{fields['label']}' is no label. Use one of: {', '.join(LABELS)}.")
    arguments = fields.get("arguments") or []
    parts: list[Any] = [fields["relation"], *arguments] if isinstance(arguments, list) else [None]
    if all(isinstance(part, str) for part in parts):
        record = Aligner(doc).align(parts[0], parts[1:])
    else:
        spans = [span_at(doc, *part) for part in parts if _is_range(part, doc)]
        if len(spans) < len(parts):
            raise ValueError("give the relation and arguments all as strings, or all as [start, end] in the text.")
        set_tuples(doc, [])
        add_tuple(doc, spans[0], spans[1:])
        record = (tuple_records(doc) or [])[0]
    if record is None:
        raise ValueError(f"the tuple {parts} is not in the text.")
    return record._replace(prediction=Prediction(label, float(label != "none")))


def _is_range(part: Any, doc: Doc) -> bool:
    is_pair = isinstance(part, list) and [type(edge) for edge in part] == [int, int]
    return is_pair and 0 <= part[0] < part[1] <= len(doc.text)
