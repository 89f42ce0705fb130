"""Direct speech, which may run on over several sentences."""

from collections.abc import Iterator, Sequence

from ..syntax.clauses import is_verb
from ..syntax.tree import Node, Sentence
from .marks import REPORTING, speaker_of

# An opening mark with no partner within so many words is a stray, and quotes only the rest of its sentence.
_LONGEST_QUOTATION = 400
_SPEAKER_DISTANCE = 12


def _opens(mark: Node, is_open: bool) -> bool:
    if mark.text in ("``", "`", "''"):
        return mark.text != "''"
    sentence, n = mark.sentence, mark.n
    free_before = n == 0 or sentence[n - 1].end < mark.start or sentence[n - 1].word in "(:["
    free_after = n + 1 == len(sentence) or mark.end < sentence[n + 1].start
    if free_before != free_after:
        return free_before
    return not is_open and mark.word == '"'


def _ranges(words: Sequence[Node]) -> Iterator[tuple[int, int]]:
    opened: dict[str, int] = {}
    for position, node in enumerate(words):
        if node.word in ('"', "'"):
            start = opened.pop(node.word, None)
            if _opens(node, start is not None):
                opened[node.word] = position
            elif start is not None and position - start <= _LONGEST_QUOTATION:
                yield start, position
                continue
            elif node.word == '"' and node.word_at(-1) in (",", ".", "!", "?"):
                yield position - node.n - 1, position
            if start is not None and node.word == '"':
                yield start, start + len(words[start].sentence) - words[start].n
    if '"' in opened:
        yield opened['"'], opened['"'] + len(words[opened['"']].sentence) - words[opened['"']].n


def quoted_words(sentences: Sequence[Sentence]) -> dict[Node, list[Node]]:
    """The words inside quotation marks, each with its speaker, which is empty if none is named nearby."""
    words = [node for sentence in sentences for node in sentence]
    quoted: dict[Node, list[Node]] = {}
    for start, end in _ranges(words):
        nearby = [*reversed(words[max(start - _SPEAKER_DISTANCE, 0) : max(start, 0)]), *words[end : end + 6]]
        verb = next((node for node in nearby if node.word in REPORTING and is_verb(node)), None)
        quoted.update(dict.fromkeys(words[start + 1 : end], verb and speaker_of(verb) or []))
    return quoted
