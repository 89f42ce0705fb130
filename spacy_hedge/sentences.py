"""`sentence_layout`: the sentence boundaries that punctuation and lines settle. A `senter` decides the rest."""

import re
from collections.abc import Iterator
from itertools import groupby

import numpy
from spacy.attrs import IDX, IS_SPACE, SENT_START
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.language import Language
from spacy.tokens import Doc

from .annotations.tokens import set_sentence_starts
from .text import LINE_BREAK, LIST_ITEM, PARAGRAPH_BREAK
from .words import word_list

_STARTS, _OPEN, _CONTINUES = 1, 0, -1
_CITATION = r"(?:\s?\[\d[\d\s,–-]{0,30}\]){1,9}|(?<!\d\.)\d[\d,–-]{0,30}"
_END = re.compile(rf"[.!?…。][\"'”’)\]]{{0,3}}(?:{_CITATION})?\s+(?=\S)(?!\[\d)")
_WORD_BEFORE = re.compile(r"[\w.]*$")
_WORD_AFTER = re.compile(r"\w*")
_ABBREVIATIONS = word_list("abbreviations")
_LOOSE_ENDS = word_list("loose_ends")
_NAMES = ("May", "Will", "More", "Call", "Back", "Show", "Part", "Former", "First", "Third", "Name")
_STOP = re.compile(r"[.!?](?:\s|$)")
_MAX_LINES = 60  # More lines than this with no full stop are a table or a list, and no sentence.
_SHORT_LINE = 0.75  # Of its neighbours' length. A wrapped line is cut only when the next word does not fit.


def _is_abbreviation(text: str, stop: int, following: int) -> bool:
    """ "Fig." 2; "C." elegans; Smith et "al." (2003); not: vitamin "C." The rest was lost."""
    before = _WORD_BEFORE.findall(text[max(stop - 12, 0) : stop])[0]
    after = _WORD_AFTER.findall(text, following, following + 20)[0]
    if before == "al":
        return not after.istitle()
    is_initial = len(before) == 1 and before.isupper() and after.isalpha() and after.islower()
    return is_initial or before.lower() in _ABBREVIATIONS and not (before.isupper() and len(before) > 1)


def _possible_starts(text: str) -> Iterator[int]:
    return (m.end() for m in _END.finditer(text) if m[0][0] != "." or not _is_abbreviation(text, m.start(), m.end()))


def _plainly_starts(text: str, start: int) -> bool:
    """After a full stop, "The" and "We" can only open a sentence."""
    word = _WORD_AFTER.findall(text, start, start + 20)[0]
    return len(word) > 1 and word.istitle() and word.lower() in STOP_WORDS and word not in _NAMES


def _ends_on_purpose(above: str, line: str, below: str) -> bool:
    """Whether a line is a heading or an item, and not a sentence that a wrap cut."""
    last, first = line.split()[-1], below.split()[0]
    if last.lower() in _LOOSE_ENDS and last != "A" or last[-1] in ",;-–(\u00ad" or first[0].islower():
        return False
    if last[-1] == ".":
        return False  # Its punctuation speaks for it.
    if _plainly_starts(first, 0):
        return True
    opens_sentence = not above or above[-1] in ".!?:" or above[0].isupper() and len(above) < len(below) * _SHORT_LINE
    is_short = len(line) + len(first) < max(len(above), len(below)) * _SHORT_LINE
    is_title = all(word[0].isupper() or word[0].isdigit() or word in _LOOSE_ENDS for word in line.split())
    return opens_sentence and first[0].isupper() and (is_short or is_title and not below.isupper())


def certain_starts(text: str) -> Iterator[int]:
    """After a blank line or a heading, and at an item of a list or a row of a table."""
    gaps = [gap for gap in re.finditer(r"\s{2,}|[^\S ]", text) if LINE_BREAK.search(gap[0])]
    lines = [text[a:b].strip() for a, b in zip([0, *(g.end() for g in gaps)], [*(g.start() for g in gaps), None])]
    runs = [list(run) for _, run in groupby(bool(_STOP.search(line)) for line in lines)]
    in_table = [not has_stop and len(run) > _MAX_LINES for run in runs for has_stop in run]
    above = ""
    for gap, line, below, is_row in zip(gaps, lines, lines[1:], in_table):
        is_blank = bool(PARAGRAPH_BREAK.search(gap[0]))
        if line and below and (is_blank or is_row or LIST_ITEM.match(below) or _ends_on_purpose(above, line, below)):
            yield gap.end()
        above = "" if is_blank else line


@Language.component("sentence_layout", assigns=["token.is_sent_start"])
def sentence_layout(doc: Doc) -> Doc:
    """Leaves `is_sent_start` unset only after punctuation that may end a sentence. It keeps boundaries already set."""
    if not len(doc) or doc.has_annotation("DEP"):
        return doc
    text = doc.text
    offsets, given, is_space = doc.to_array([IDX, SENT_START, IS_SPACE]).astype("int64").T
    starts = numpy.full(len(doc) + 1, _CONTINUES)
    possible = list(_possible_starts(text))
    starts[offsets.searchsorted(possible)] = [_STARTS if _plainly_starts(text, n) else _OPEN for n in possible]
    if is_space.any():
        starts[offsets.searchsorted(list(certain_starts(text)))] = _STARTS
    return set_sentence_starts(doc, numpy.where(given, given, starts[:-1]))
