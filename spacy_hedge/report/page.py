"""The review page."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from jinja2 import Environment, FileSystemLoader

from ..annotations import STATUSES
from ..io.documents import Document
from ..io.records import Record
from .highlighting import TEMPLATES, Mark, marked, strength

_MAX_BARS = 150
_SENTENCES_A_BLOCK = 40  # A browser lays out only the blocks in view, so a block must not be a whole document.


def render(template: str, **values: Any) -> bytes:
    environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.get_template(template).render(**values).encode()


def _paragraphs(text: str, sentences: Sequence[Record], first: int) -> Iterator[list[tuple[int, str]]]:
    """Runs of sentences, each as its number on the page and its HTML."""
    paragraph: list[tuple[int, str]] = []
    end = 0
    for number, sentence in enumerate(sentences, start=first):
        if paragraph and ("\n" in text[end : sentence["start"]] or len(paragraph) >= _SENTENCES_A_BLOCK):
            yield paragraph
            paragraph = []
        marks = [Mark(*(cue[field] for field in Mark._fields)) for cue in sentence["cues"]]
        paragraph.append((number, "".join(marked(text, sentence["start"], end := sentence["end"], marks))))
    if paragraph:
        yield paragraph


def _bars(sentences: Sequence[Record], first: int) -> Iterator[dict[str, Any]]:
    """How hedging runs through a document: the highest score in each stretch of it."""
    step = len(sentences) // _MAX_BARS + 1
    for start in range(0, len(sentences), step):
        top = max(range(start, min(start + step, len(sentences))), key=lambda n: sentences[n]["hedge_score"])
        score = sentences[top]["hedge_score"]
        yield {"sentence": first + top, "place": top + 1, "score": score, "strength": strength(score)}


def _row(record: Record, sentence: int) -> list[Any]:
    cues = ", ".join(cue["text"] for cue in record["cues"])
    detail = record["condition"] or record["source"] or cues
    why = f"{record['reason']}: {detail}" if record["reason"] and detail else record["reason"] or ""
    return [record["status"], record["subject"] or "", record["relation"], " | ".join(record["objects"]), why, sentence]


def review_page(annotated: Iterable[tuple[Document, Sequence[Record]]]) -> bytes:
    documents, rows, count = [], [], 0
    for document, records in annotated:
        sentences, first = [record for record in records if record["kind"] == "sentence"], count
        for record in records:
            if record["kind"] == "sentence":
                count += 1
            else:
                rows.append(_row(record, count - 1))
        documents.append(
            {
                "id": document.id,
                "sentences": len(sentences),
                "hedged": sum(sentence["is_hedged"] for sentence in sentences),
                "bars": list(_bars(sentences, first)),
                "paragraphs": list(_paragraphs(document.text, sentences, first)),
            }
        )
    counts = Counter(row[0] for row in rows)
    return render("review.html", documents=documents, rows=rows, counts={status: counts[status] for status in STATUSES})
