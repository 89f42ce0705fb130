"""Annotating one batch of documents. A plain run, worker processes and Ray all call this."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import set_tuples, tuple_records
from ..annotations.tokens import copy_attributes
from ..io.documents import Batch, Document, Position
from ..io.formats import Format
from ..io.pages import pieces, without_running_heads
from ..io.records import Record, Recorder
from ..io.rows import Problem
from ..loading import component, load_with_rules
from ..sentences import certain_starts
from ..text import CleanText

# Far below spaCy's `max_length`, so that the token vectors of one piece take some 30 MB.
PIECE_CHARACTERS = 100_000
_DOCS_A_CALL = 64
# spaCy's tokenizer caches nothing inside a memory zone. So the first batches run outside one, and fill the cache.
_WARM_BATCHES = 8
_batch_numbers = count()


@cache
def pipeline(model: str | None, cues: Path | None = None) -> Language:
    """Loaded once a process."""
    try:
        nlp = load_with_rules(model)
    except OSError as error:
        if "E050" not in str(error):
            raise
        raise ValueError(f"The pipeline '{model}' is neither installed nor a folder. Check --model.") from None
    if cues:
        component(nlp, "hedge_scorer").add_cues(cues)
    nlp("It may rain.")  # A pipeline with no parser fails here, and not once for each document.
    return nlp


def clean_form(text: str) -> CleanText:
    """The text without running heads, hard wraps and ligatures. A heading becomes a paragraph."""
    body = without_running_heads(text)
    return CleanText(body, paragraph_starts=set(certain_starts(body)) if "\n" in body or "\r" in body else ())


def _shifted(clean: CleanText, offset: int, start: int, end: int) -> tuple[int, int]:
    return clean.source_range(offset + start, offset + end)


def _piped(nlp: Language, texts: Sequence[str]) -> Iterator[tuple[Doc, tuple[int, int]]]:
    """A Doc for each piece, with the number of its text and its offset there."""
    limit = min(PIECE_CHARACTERS, nlp.max_length)
    parts = [(piece, (n, offset)) for n, text in enumerate(texts) for offset, piece in pieces(text, limit)]
    size = 1 if any(len(text) > limit for text in texts) else _DOCS_A_CALL
    return nlp.pipe(parts, as_tuples=True, batch_size=size)


def records_of(nlp: Language, documents: Sequence[Document]) -> list[list[Record]]:
    """Each document's records. The pipeline reads the clean form, and offsets lead back to the original."""
    cleaned = [clean_form(document.text) for document in documents]
    results: list[list[Record]] = [[] for _ in documents]
    for doc, (n, offset) in _piped(nlp, [clean.text for clean in cleaned]):
        locate = partial(_shifted, cleaned[n], offset)
        results[n] += Recorder(doc, documents[n].id, documents[n].text, locate).records()
    return results


def docs_of(nlp: Language, documents: Sequence[Document]) -> list[Doc]:
    """A Doc of each document's own text, in which a running head is one token."""
    parts: list[list[Doc]] = [[] for _ in documents]
    for doc, (n, _) in _piped(nlp, [without_running_heads(document.text) for document in documents]):
        parts[n].append(doc)
    docs = []
    for document, found in zip(documents, parts):
        joined = found[0] if len(found) == 1 else Doc.from_docs(found, ensure_whitespace=False)
        doc = joined if joined.text == document.text else _respelt(joined, document.text)
        doc.user_data = {"id": document.id}
        docs.append(doc)
    return docs


def _respelt(doc: Doc, text: str) -> Doc:
    words = [text[token.idx : token.idx + len(token)] for token in doc]
    copy = Doc(doc.vocab, words=words, spaces=[bool(token.whitespace_) for token in doc])
    copy_attributes(doc, copy, ["TAG", "POS", "MORPH", "LEMMA", "HEAD", "DEP"]).spans.from_bytes(doc.spans.to_bytes())
    return copy


class Done(NamedTuple):
    """`chunks` has one for each of the job's outputs."""

    chunks: list[bytes]
    problems: list[Problem]
    documents: int
    end: Position


@dataclass
class Job:
    """Each output is a format and what goes in it: "all", "facts" or "rejected"."""

    model: str | None
    cues: Path | None
    outputs: Sequence[tuple[Format, str]]

    def __call__(self, batch: Batch) -> Done:
        nlp = pipeline(self.model, self.cues)
        documents = [item for item in batch.items if isinstance(item, Document)]
        problems = [item for item in batch.items if isinstance(item, Problem)]
        with nlp.memory_zone() if next(_batch_numbers) >= _WARM_BATCHES else nullcontext():
            chunks, refused = set_aside(partial(self._chunks, nlp), documents)
        joined = [b"".join(parts[n] for parts in chunks) for n in range(len(self.outputs))]
        return Done(joined, problems + refused, len(documents) - len(refused), batch.end)

    def _chunks(self, nlp: Language, documents: Sequence[Document]) -> list[bytes]:
        kinds = {format.holds_docs for format, _ in self.outputs}
        docs = docs_of(nlp, documents) if True in kinds else []
        records = [record for found in records_of(nlp, documents) for record in found] if False in kinds else []
        return [
            format.chunk(_chosen_docs(docs, share) if format.holds_docs else _chosen_records(records, share))
            for format, share in self.outputs
        ]


def set_aside(
    work: Callable[[Sequence[Document]], object], documents: Sequence[Document]
) -> tuple[list, list[Problem]]:
    """The results of `work` on runs of the documents, and a Problem for each document that the pipeline refuses."""
    try:
        return [work(documents)] if documents else [], []
    except ValueError as error:
        if len(documents) == 1:
            return [], [Problem(documents[0].file, documents[0].line, str(error), documents[0].text)]
    (first, problems), (second, more) = (
        set_aside(work, half) for half in (documents[: len(documents) // 2], documents[len(documents) // 2 :])
    )
    return first + second, problems + more


def _chosen_records(records: list[Record], share: str) -> list[Record]:
    if share == "all":
        return records
    return [r for r in records if r["kind"] == "tuple" and (r["status"] == "fact") == (share == "facts")]


def _chosen_docs(docs: list[Doc], share: str) -> list[Doc]:
    if share == "all":
        return docs
    copies = [doc.copy() for doc in docs]
    for copy in copies:
        records = tuple_records(copy) or []
        set_tuples(copy, [r for r in records if bool(r.verdict and r.verdict.status == "fact") == (share == "facts")])
    return copies
