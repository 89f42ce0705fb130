"""Sentence case for text in capitals, on which taggers and parsers fail."""

import re
from collections.abc import Sequence

from ..words import word_list

_EMPHASISED = frozenset(word.upper() for word in word_list("emphasised_words"))
_LETTERS = re.compile(r"[^\W\d_]+")
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s)\W{0,3}[a-z]|\bi\b")


def is_miscased(tokens: Sequence[str]) -> bool:
    """Whether a sentence is IN CAPITALS, In Title Case, or has a word in capitals for EMPHASIS."""
    return not _EMPHASISED.isdisjoint(tokens) or _is_headline(tokens)


def _is_headline(tokens: Sequence[str]) -> bool:
    capitalised = 0
    for token in tokens:
        if token[0].isupper():
            capitalised += 1
        elif len(token) > 4 and token.islower():
            return False
    words = [token for token in tokens if token.isalpha()]
    if any(word.islower() and word.upper() in _EMPHASISED or word in ("is", "was") for word in words):
        return False
    shouted = len(words) > 1 and all(word.isupper() for word in words)
    return shouted or capitalised >= 3 and capitalised >= 0.7 * len(words)


def sentence_case(text: str) -> str:
    """The text in ordinary case and of the same length. Acronyms survive unless all is in capitals."""
    tokens = _LETTERS.findall(text)
    if not is_miscased(tokens):
        return text
    shouted, headline = text.isupper(), _is_headline(tokens)

    def lower(match: re.Match[str]) -> str:
        word = match[0]
        is_plain = shouted or word in _EMPHASISED or headline and word.istitle()
        return word.lower() if is_plain and len(word.lower()) == len(word) else word

    return _SENTENCE_START.sub(lambda match: match[0].upper(), _LETTERS.sub(lower, text))
