"""Undo typography and line wrapping, keeping the way back to the original offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container
from functools import cached_property, lru_cache

from .words import word_list

# Not NFKC, which would also turn 10² into 102.
_PLAIN = {
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff", ""),
    **dict.fromkeys("‘’‚‛ʼ", "'"),
    **dict.fromkeys("“”„‟", '"'),
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ["ff", "fi", "fl", "ffi", "ffl", "st", "st"])),
}
_PLAIN_TABLE = str.maketrans(_PLAIN)
PTB_ESCAPES = {
    **dict(zip(["-LRB-", "-RRB-", "-LSB-", "-RSB-", "-LCB-", "-RCB-"], "()[]{}")),
    "``": '"',
    "''": '"',
    "`": "'",
}
_SAME_WORD = {**{escape.lower(): plain for escape, plain in PTB_ESCAPES.items()}, "n't": "not", "nt": "not"}

_LINE_END = r"(?:\r\n|\r(?!\n)|[\n\x0b\x0c\x85\u2028])"
_BLANK = r"[^\S\r\n\x0b\x0c\x85\u2028]*"
PARAGRAPH_BREAK = re.compile(rf"{_LINE_END}{_BLANK}{_LINE_END}|\u2029")
LINE_BREAK = re.compile(rf"{_LINE_END}|\u2029")
LIST_ITEM = re.compile(r"[-*•▪◦] ")
_ROUGH = re.compile(
    rf"(?P<broken>(?<=[^\W_])[-\u00ad\u2010]{_BLANK}{_LINE_END}{_BLANK}(?=[^\W_]))"
    rf"|(?P<space>\s{{2,}}|[^\S ])|[{''.join(_PLAIN)}]"
)
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_WORD_START = re.compile(r"[^\W_]{1,40}")
_PREFIXES = word_list("hyphenated_prefixes")
_CONJUNCTIONS = word_list("hanging_conjunctions")


def plain(text: str) -> str:
    """The text without ligatures, curly quotes and invisible characters."""
    return text if text.isascii() else text.translate(_PLAIN_TABLE)


@lru_cache(maxsize=1 << 15)
def normalise(token: str) -> str:
    """The form in which the rules see a token. Whitespace gives an empty string."""
    word = plain(token).strip().lower()
    return word if token == "NT" else _SAME_WORD.get(word, word)


def is_plain(text: str) -> bool:
    """A quick test that there is nothing to clean."""
    return text.isascii() and text.isprintable() and "  " not in text


def clean(text: str) -> str:
    """`CleanText(text).text`, quicker where there is nothing to clean."""
    return text if is_plain(text) else CleanText(text).text


class CleanText:
    """A text as it would be typed, with a blank line between paragraphs and no other line break.

    `paragraph_starts` lists the offsets of any lines that start a paragraph with no blank line above.
    """

    def __init__(self, source: str, paragraph_starts: Container[int] = ()) -> None:
        self.source = source
        self._paragraph_starts = paragraph_starts
        self._starts = [0]
        self._edits = [(0, 0, 0)]  # For each edit: its end in the clean text, and its range in the source.
        pieces = []
        length = position = 0
        for match in () if is_plain(source) else _ROUGH.finditer(source):
            replacement = self._replacement(match)
            pieces += [source[position : match.start()], replacement]
            length += match.start() - position
            self._starts.append(length)
            length += len(replacement)
            self._edits.append((length, *match.span()))
            position = match.end()
        self.text = "".join(pieces) + source[position:]

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        """The offsets in the source of `text[start:end]`."""
        if len(self._edits) == 1:
            return start, end
        edit_end, source_start, source_end = self._edits[bisect_right(self._starts, start) - 1]
        first = source_start if start < edit_end else source_end + start - edit_end
        edit_end, _, source_end = self._edits[max(bisect_left(self._starts, end) - 1, 0)]
        return first, max(first, source_end + max(end - edit_end, 0))

    def _replacement(self, match: re.Match[str]) -> str:
        if match.lastgroup == "broken":
            return self._joint(match)
        if match.lastgroup == "space":
            starts_item = "\n" in match[0] and LIST_ITEM.match(self.source, match.end())
            is_break = starts_item or match.end() in self._paragraph_starts or PARAGRAPH_BREAK.search(match[0])
            return "\n\n" if is_break else " "
        return _PLAIN[match[0]]

    def _joint(self, match: re.Match[str]) -> str:
        """What stands between the halves of a word that a line end split: "sug|gest", "self-|care"."""
        if match[0][0] == "\u00ad":
            return ""
        before = self.source[max(match.start() - 40, 0) : match.start()]
        left = plain(_WORD_START.findall(before)[-1])
        right = plain(_WORD_START.findall(self.source, match.end(), match.end() + 40)[0])
        whole = left + right
        if whole.lower() in self._words:
            return ""
        if right in _CONJUNCTIONS:
            return "- "
        is_word = whole.isalpha() and (whole[1:].islower() or whole.isupper())
        is_compound = left.lower() in _PREFIXES or f"{left}-{right}".lower() in self._words
        return "" if is_word and not is_compound else "-"

    @cached_property
    def _words(self) -> set[str]:
        return set(_WORD.findall(plain(self.source).lower()))
