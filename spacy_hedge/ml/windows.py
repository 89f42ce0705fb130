"""Cutting text into runs that an encoder reads whole, and matching its wordpieces to tokens."""

from collections.abc import Iterable, Iterator

import numpy
from spacy.tokens import Doc, Span

# A wordpiece holds at least one byte, so no window passes an encoder's 512 positions. The encoder would
# otherwise give the tokens past them zero vectors, with no error.
MAX_WINDOW_BYTES = 500


def windows(span: Span) -> Iterator[Span]:
    """The Span itself or, if it is long, consecutive pieces of about equal size."""
    if span.end_char - span.start_char <= MAX_WINDOW_BYTES // 4 or _size(span.text) <= MAX_WINDOW_BYTES:
        yield span
        return
    sizes = [_size(token.text_with_ws) for token in span]
    total = sum(sizes)
    target = total / (total // MAX_WINDOW_BYTES + 1)
    start = filled = 0
    for n, size in enumerate(sizes):
        if filled and (filled >= target or filled + size > MAX_WINDOW_BYTES):
            yield span[start:n]
            start, filled = n, 0
        filled += size
    yield span[start:]


def _size(text: str) -> int:
    return len(text.encode())


def sentences_of(doc: Doc) -> Iterable[Span]:
    """The Doc's sentences. A Doc without boundaries is one sentence."""
    return doc.sents if doc.has_annotation("SENT_START") else [doc[:]]


def sentence_windows(docs: Iterable[Doc]) -> list[list[Span]]:
    return [[window for sentence in sentences_of(doc) for window in windows(sentence)] for doc in docs]


def piece_weights(window: Span, offsets: numpy.ndarray) -> numpy.ndarray:
    """A [tokens, pieces] matrix that averages each token's wordpieces, given their character offsets."""
    edges = numpy.array([(token.idx, token.idx + len(token)) for token in window]) - window.start_char
    overlap = (offsets[:, 0] < edges[:, 1:]) & (offsets[:, 1] > edges[:, :1])
    return (overlap / numpy.maximum(overlap.sum(axis=1, keepdims=True), 1)).astype("float32")
