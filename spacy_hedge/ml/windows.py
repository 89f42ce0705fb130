"""Cutting text into runs that an encoder reads whole, and matching its wordpieces to tokens."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

import numpy
from spacy.tokens import Doc, Span

from ..syntax.case import sentence_case
from ..syntax.checks import require_short
from ..text import CleanText, is_plain

MAX_PIECES = 512
# A wordpiece holds at least one byte, so no window passes an encoder's positions. The encoder would
# otherwise give the tokens past them zero vectors, with no error.
MAX_WINDOW_BYTES = 500
CASES = ("lower", "Capitalised", "CAPITALS")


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
    if not len(doc):
        return []
    sentences = list(doc.sents) if doc.has_annotation("SENT_START") else [doc[:]]
    for sentence in sentences:
        require_short(len(sentence), sentence.start_char)  # Now, and not after the parser has toiled through it.
    return sentences


def sentence_windows(docs: Iterable[Doc]) -> list[list[Span]]:
    return [[window for sentence in sentences_of(doc) for window in windows(sentence)] for doc in docs]


def first_rows(docs: Iterable[Doc]) -> list[int]:
    """Where each Doc starts in an array with a row for every token, and where the last one ends."""
    return [0, *accumulate(map(len, docs))]


class Window:
    """A run of tokens as an encoder reads it: without line wraps, ligatures and shouting.

    Its tokens' vectors go to `rows` of the output. `marked` lists those of them that are a tuple's relation.
    """

    def __init__(self, span: Span, row: int, marked: Sequence[int] = ()) -> None:
        self.rows = slice(row, row + len(span))
        self.marked = list(marked)
        source = span.text
        self._clean = None if is_plain(source) else CleanText(source)
        # Only a single giant token is longer than this, and its start will do.
        self.text = sentence_case((self._clean.text if self._clean else source)[: 2 * MAX_WINDOW_BYTES])
        self._edges = numpy.array([(token.idx, len(token)) for token in span]).cumsum(axis=1) - span.start_char

    def pooling(self, offsets: Sequence[Sequence[int]]) -> numpy.ndarray:
        """A [tokens, pieces] matrix that averages each token's wordpieces, given their offsets in `text`."""
        if self._clean:
            offsets = [self._clean.source_range(a, b) if a < b else (0, 0) for a, b in offsets]
        pieces = numpy.array(offsets)
        overlap = (pieces[:, 0] < self._edges[:, 1:]) & (pieces[:, 1] > self._edges[:, :1])
        return overlap / numpy.maximum(overlap.sum(axis=1, keepdims=True, dtype="float32"), 1)

    def cases(self, offsets: Iterable[Sequence[int]]) -> list[int]:
        """Each wordpiece's place in `CASES`, which an uncased encoder cannot see for itself."""
        text = self.text
        return [1 + text[a + 1 : b].isupper() if a < b and text[a].isupper() else 0 for a, b in offsets]


def token_windows(docs: Sequence[Doc]) -> list[Window]:
    """Windows that cover every token of the Docs once."""
    pairs = zip(first_rows(docs), sentence_windows(docs))
    return [Window(span, row + span.start) for row, spans in pairs for span in spans]
