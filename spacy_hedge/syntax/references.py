"""Citation marks and references to figures, which are no part of what a sentence says."""

import re
from collections.abc import Sequence

from .tree import Node

_NUMBERS = re.compile(r"[\d\s,;–—-]*\d[\d\s,;–—-]*")
_POINTER = re.compile(
    r"\b(?:fig(?:ure)?s?|tables?|refs?|see|reviewed|et al|not shown|unpublished|additional file|supplementary"
    r"|arrows?|arrowheads?|personal communication|appendix|panels?|lanes?|citation needed)\b"
    r"|^[^\W\d]+ (?:(?:and|&) \w+ )?(?:, )?(?:19|20)\d\d[a-z]?(?: ;|$)"
)
_NUMBERED_MARK = re.compile(r"\[?\d+(?:[\]\[,–-]+\d+)*\]?")
_OPENERS = {"(": ")", "[": "]"}
_LONGEST = 40


def _is_reference(inside: Sequence[Node], bracket: str) -> bool:
    text = " ".join(node.word for node in inside)
    if _NUMBERS.fullmatch(text):
        return bracket == "[" or all(len(number) < 4 for number in re.findall(r"\d+", text))
    return bool(_POINTER.search(text) or bracket == "[" and _NUMBERED_MARK.fullmatch(text.replace(" ", "")))


def references(words: Sequence[Node]) -> list[range]:
    """The places of "[3, 4]", "(Fig. 2)" and "(Smith et al. 2003)", brackets included."""
    found: list[range] = []
    for node in words:
        if node.word in _OPENERS and not (found and node.n in found[-1]):
            following = node.words_after(_LONGEST)
            if _OPENERS[node.word] in following:
                end = node.n + 1 + following.index(_OPENERS[node.word])
                if _is_reference(node.sentence[node.n + 1 : end], node.word):
                    found.append(range(node.n, end + 1))
    return found
