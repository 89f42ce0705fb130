"""Tokenised sentences of the public corpora as Docs, and the guard that keeps test sentences out of training."""

import re
from collections.abc import Sequence

from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..text import PTB_ESCAPES

_CLOSES = re.compile(r"[.,;:!?%)\]}]+|''|'(?:s|re|ve|ll|d|m)?|n't", re.IGNORECASE)
_OPENS = frozenset(["(", "[", "{", "$", "``", "`"])
_ESCAPE = re.compile(r"-[LR][RSC]B-")


def doc_from_words(vocab: Vocab, words: Sequence[str]) -> Doc:
    """One sentence with these tokens, unescaped and spaced as it would be typed."""
    marks = [PTB_ESCAPES[word] if _ESCAPE.fullmatch(word) else word for word in words]
    spaces = [a not in _OPENS and not _CLOSES.fullmatch(b) for a, b in zip(marks, marks[1:])] + [False]
    plain = [PTB_ESCAPES.get(word, word).replace("\\/", "/") for word in words]
    return Doc(vocab, words=plain, spaces=spaces, sent_starts=[n == 0 for n in range(len(words))])


def sentence_key(text: str) -> str:
    """What two copies of a sentence share, however they were tokenised: its letters and digits."""
    return re.sub(r"[\W_]+", "", _ESCAPE.sub("", text).lower())
