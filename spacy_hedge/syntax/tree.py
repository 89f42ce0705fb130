"""A sentence's parse as linked nodes, which the rules walk many times faster than spaCy's tokens."""

from collections.abc import Container, Iterable, Sequence
from typing import Optional

_CLIPPED = {"ca": "can", "wo": "will", "sha": "shall"}


class Node:
    """A token that is not whitespace.

    `word` is its normalised `text`. `n` is its place in `sentence`. `i`, `start` and `end` are its token
    index and character offsets in the user's Doc.
    """

    __slots__ = ("word", "text", "tag", "dep", "i", "start", "end", "n", "sentence", "head", "kids")

    def __init__(self, word: str, text: str, tag: str, dep: str, i: int, start: int, end: int) -> None:
        self.word = word
        self.text = text
        self.tag = tag
        self.dep = dep
        self.i = i
        self.start = start
        self.end = end
        self.n: int
        self.sentence: list[Node]
        self.head: Node | None = None
        self.kids: list[Node] = []

    def __repr__(self) -> str:
        return f"{self.text}/{self.tag}/{self.dep}"

    def kid(self, *deps: str) -> Optional["Node"]:
        """The first child with one of these relations."""
        for kid in self.kids:
            if kid.dep in deps:
                return kid
        return None

    def kid_among(self, words: Container[str]) -> Optional["Node"]:
        """The first child that is one of these words."""
        for kid in self.kids:
            if kid.word in words:
                return kid
        return None

    def word_at(self, offset: int) -> str:
        """The word so many places away, or "" past the sentence's edge."""
        n = self.n + offset
        return self.sentence[n].word if 0 <= n < len(self.sentence) else ""

    def tag_at(self, offset: int) -> str:
        n = self.n + offset
        return self.sentence[n].tag if 0 <= n < len(self.sentence) else ""

    def words_before(self, count: int) -> list[str]:
        return [node.word for node in self.sentence[max(self.n - count, 0) : self.n]]

    def words_after(self, count: int) -> list[str]:
        return [node.word for node in self.sentence[self.n + 1 : self.n + 1 + count]]

    @property
    def first(self) -> int:
        """The place of the first word of the subtree."""
        node = self
        while node.kids and node.kids[0].n < node.n:
            node = node.kids[0]
        return node.n

    @property
    def last(self) -> int:
        """The place of the last word of the subtree."""
        node = self
        while node.kids and node.kids[-1].n > node.n:
            node = node.kids[-1]
        return node.n


Sentence = list[Node]


def link(nodes: Sequence[Node], head_offsets: Iterable[int]) -> Sentence:
    """Join a run of tokens into a sentence, without its whitespace.

    A node whose head is whitespace or lies outside the run becomes a root.
    """
    sentence: Sentence = []
    size = len(nodes)
    for n, (node, offset) in enumerate(zip(nodes, head_offsets)):
        if not node.word:
            continue
        if node.word == "not" and sentence:
            sentence[-1].word = _CLIPPED.get(sentence[-1].word, sentence[-1].word)
        node.n = len(sentence)
        node.sentence = sentence
        sentence.append(node)
        if offset and 0 <= n + offset < size and nodes[n + offset].word:
            node.head = nodes[n + offset]
            node.head.kids.append(node)
        else:
            node.dep = "ROOT"
    return sentence
