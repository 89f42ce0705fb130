"""Setting token attributes from arrays. spaCy's type stubs are narrower than these methods."""

from typing import Any

from spacy.tokens import Doc


def set_attributes(doc: Doc, attributes: Any, values: Any) -> Doc:
    return doc.from_array(attributes, values)


def set_sentence_starts(doc: Doc, starts: Any) -> Doc:
    """`starts` is an array with 1 where a sentence starts, -1 where none does, and 0 where that is open."""
    return set_attributes(doc, "SENT_START", starts.astype("uint64"))


def copy_attributes(source: Doc, target: Doc, attributes: list[Any]) -> Doc:
    return set_attributes(target, attributes, source.to_array(attributes))
