"""From a Doc to the sentences that the rules read.

A parser trained on clean text misreads hard wraps, ligatures and capitals. So a passage with any of them
is cleaned and parsed again by the pipeline's own components, and its nodes point back into the Doc.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from weakref import WeakKeyDictionary

from spacy.attrs import DEP, HEAD, IDX, ORTH, SENT_START, TAG
from spacy.language import Language
from spacy.tokens import Doc

from ..text import PARAGRAPH_BREAK, CleanText, normalise, plain
from .case import is_miscased, sentence_case
from .checks import MAX_SENTENCE_TOKENS, require_short
from .tree import Node, Sentence, link

_COLUMNS = [ORTH, TAG, DEP, IDX, HEAD, SENT_START]
_PARSING = {"doc.tensor", "doc._.trf_data", "token.tag", "token.dep", "token.is_sent_start"}
_SENTENCE_ENDS = frozenset(".!?")
_HYPHENS = "-\u00ad\u2010"
# In a training Doc's `user_data`: its stored parse is better than that of the parser being trained.
KEEP_PARSE = "spacy_hedge.keep_parse"


class Parse:
    """A Doc's tokens, cut into passages that become trees on demand."""

    def __init__(self, doc: Doc) -> None:
        self.strings = strings = doc.vocab.strings
        self.array = doc.to_array(_COLUMNS)
        self.texts: list[str] = [strings[orth] for orth in self.array[:, 0].tolist()]
        self.words: list[str] = list(map(normalise, self.texts))
        self._trees: dict[int, list[Sentence]] = {}

    def broken_words(self) -> list[int]:
        """The tokens that may be half of a word which a line end split."""
        if "" not in self.words:
            return []
        return [i - 1 for i, word in enumerate(self.words) if not word and i and self.texts[i - 1][-1] in _HYPHENS]

    def has_near(self, i: int, words: frozenset[str]) -> bool:
        """Whether the passage of token `i` has one of these words. One that is too long is left to `sentences`."""
        k = bisect_right(self._bounds, i)
        start, end = self._bounds[k - 1], self._bounds[k]
        return end - start > MAX_SENTENCE_TOKENS or not words.isdisjoint(self.words[start:end])

    def sentences(
        self, doc: Doc, nlp: Language, at: Iterable[int] | None = None, any_length: bool = False
    ) -> list[Sentence]:
        """The sentences of the passages that hold the tokens `at`, or of the whole Doc."""
        bounds = self._bounds
        everything = range(len(bounds) - 1)
        wanted = everything if at is None else sorted({bisect_right(bounds, i) - 1 for i in at})
        rough = []
        for k in wanted:
            if not any_length:
                require_short(bounds[k + 1] - bounds[k], self.array[bounds[k], 3])
            if k not in self._trees:
                if self._is_rough(bounds[k], bounds[k + 1]):
                    rough.append(k)
                else:
                    self._trees[k] = self._as_parsed(bounds[k], bounds[k + 1])
        if rough:
            self._parse_again(doc, nlp, rough)
        return [sentence for k in wanted for sentence in self._trees[k]]

    def nodes_at(self, doc: Doc, nlp: Language, tokens: list[int]) -> list[Node]:
        """The node of each of these tokens, none of which may be whitespace."""
        nodes = [node for sentence in self.sentences(doc, nlp, tokens) for node in sentence]
        ends = [node.end for node in nodes]
        return [nodes[min(bisect_right(ends, idx), len(nodes) - 1)] for idx in self.array[tokens, 3].tolist()]

    @cached_property
    def _bounds(self) -> list[int]:
        """Where passages start: at the Doc's sentences and paragraphs, but not where a wrap broke one."""
        starts = {0, *(self.array[:, 5] == 1).nonzero()[0].tolist()}
        size = len(self.words)
        if len(starts) > 1:
            edges = [*sorted(starts), size]
            false = {b for a, b, c in zip(edges, edges[1:], edges[2:]) if self._is_false_break(a, b, c)}
            kept = [*sorted(starts - false), size]
            # Lines that would join into more than any sentence holds are a table's rows.
            rows = (range(a, b) for a, b in zip(kept, kept[1:]) if b - a > MAX_SENTENCE_TOKENS)
            starts -= false.difference(*rows)
        if "" in self.words:
            spaces = (i for i, word in enumerate(self.words) if not word)
            starts.update(i + 1 for i in spaces if PARAGRAPH_BREAK.search(self.texts[i]))
        return sorted(starts | {size})

    def _is_false_break(self, before: int, start: int, end: int) -> bool:
        last, first = self._trim(before, start)[1] - 1, self._trim(start, end)[0]
        if last < before or first == end or not _SENTENCE_ENDS.isdisjoint(self.words[max(last - 1, 0) : start]):
            return False
        gap = "".join(self.texts[last + 1 : first])
        if "\n" in gap:
            return self.texts[first][0].islower() or self.texts[last].islower() and self.words[last][-1] in "-,"
        return bool(gap) or self._is_rough(before, start) or self._is_rough(start, end)

    def _trim(self, start: int, end: int) -> tuple[int, int]:
        while start < end and not self.words[start]:
            start += 1
        while start < end and not self.words[end - 1]:
            end -= 1
        return start, end

    def _is_rough(self, start: int, end: int) -> bool:
        start, end = self._trim(start, end)
        texts = self.texts[start:end]
        joined = "".join(texts)
        return "" in self.words[start:end] or plain(joined) != joined or is_miscased(texts)

    def _as_parsed(self, start: int, end: int) -> list[Sentence]:
        rows, strings = self.array[start:end], self.strings
        nodes = [
            Node(word, text, strings[tag], strings[dep], i, idx, idx + len(text))
            for i, word, text, (tag, dep, idx) in zip(
                range(start, end), self.words[start:end], self.texts[start:end], rows[:, 1:4].tolist()
            )
        ]
        sentence = link(nodes, rows[:, 4].astype("int64").tolist())
        return [sentence] if sentence else []

    def _parse_again(self, doc: Doc, nlp: Language, passages: list[int]) -> None:
        bounds = self._bounds
        parsers = [nlp.get_pipe(name) for name in parsing_components(nlp)]
        has_parser = any("token.dep" in _assigns(nlp, name) for name in nlp.pipe_names)
        if KEEP_PARSE in doc.user_data or doc.has_annotation("DEP") and not has_parser:
            # The Doc was parsed elsewhere, and no better parse is to be had.
            self._trees.update({k: self._as_parsed(bounds[k], bounds[k + 1]) for k in passages})
            return
        spans = [doc[slice(*self._trim(bounds[k], bounds[k + 1]))] for k in passages]
        cleaned = [CleanText(span.text) for span in spans]
        copies: Iterable[Doc] = [nlp.make_doc(sentence_case(text.text)) for text in cleaned]
        for proc in parsers:
            copies = proc.pipe(copies) if hasattr(proc, "pipe") else map(proc, copies)
        for k, span, text, copy in zip(passages, spans, cleaned, copies):
            offsets = [token.idx for token in span]
            self._trees[k] = trees = list(Parse(copy)._all_as_parsed())
            for node in (node for sentence in trees for node in sentence):
                start, end = text.source_range(node.start, node.end)
                node.start, node.end = span.start_char + start, span.start_char + end
                node.i = span.start + bisect_right(offsets, node.start) - 1

    def _all_as_parsed(self) -> Iterator[Sentence]:
        for start, end in zip(self._bounds, self._bounds[1:]):
            yield from self._as_parsed(start, end)


def _assigns(nlp: Language, name: str) -> Iterable[str]:
    return nlp.get_pipe_meta(name).assigns


def parsing_components(nlp: Language) -> list[str]:
    """The components that give sentences, tags and the parse, with the encoders before them."""
    names = [name for name in nlp.pipe_names if not _PARSING.isdisjoint(_assigns(nlp, name))]
    while names and not any(attribute.startswith("token.") for attribute in _assigns(nlp, names[-1])):
        names.pop()
    return names


_latest: WeakKeyDictionary[Doc, Parse] = WeakKeyDictionary()


def parse_of(doc: Doc) -> Parse:
    """The Doc's Parse. Components that meet a Doc one after another share it, unless the Doc has changed."""
    parse = _latest.get(doc)
    if parse is None or parse.array.tobytes() != doc.to_array(_COLUMNS).tobytes():
        _latest.clear()
        parse = _latest[doc] = Parse(doc)
    return parse
