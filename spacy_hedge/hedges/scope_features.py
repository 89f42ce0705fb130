"""What the parse says for each word as the start or end of a cue's scope, as features for `hedge_tagger`."""

from bisect import bisect_left
from collections import defaultdict

from ..syntax.clauses import SUBJECTS, is_passive, predicate_of
from ..syntax.tree import Node
from .scopes import main_word, scope_of

_REACH = 100  # Words on either side of its cue that a scope may take in.
_DISTANCES = (-20, -10, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21)
_ANCESTORS = 4
_OPEN_CLASSES = ("NN", "JJ", "CD", "VB")


def _name(word: Node, offset: int) -> str:
    tag = word.tag_at(offset)
    return tag if tag.startswith(_OPEN_CLASSES) else word.word_at(offset)


def _landmarks(first: Node, last: Node) -> dict[int, list[str]]:
    cue = main_word(first, last)
    start, end = scope_of(first, last)
    marks = defaultdict(list)
    marks[start.n].append("rule start")
    marks[end.n].append("rule end")
    marks[first.n] += [f"cue {cue.word}", f"cue {cue.tag} {is_passive(predicate_of(cue))}"]
    above: Node | None = cue
    for height in range(_ANCESTORS):
        if above:
            marks[above.first].append(f"opens {height}")
            marks[above.last].append(f"closes {height}")
            if subject := above.kid(*SUBJECTS):
                marks[subject.first].append(f"subject {height}")
            above = above.head
    return marks


def candidates(first: Node, last: Node) -> list[tuple[Node, list[str]]]:
    """The words around the cue that runs from `first` to `last`, each with its features."""
    marks = _landmarks(first, last)
    words = first.sentence[max(first.n - _REACH, 0) : last.n + _REACH]
    found, depth = [], 0
    for word in words:
        side = word.n > first.n
        depth = (depth if side else 0) + ("(" in word.word or "[" in word.word) - (")" in word.word or "]" in word.word)
        features = [
            f"distance {bisect_left(_DISTANCES, word.n - first.n)}",
            f"from end {min(len(word.sentence) - word.n, 3)}",
            f"word {side} {_name(word, 0)}",
            f"outside {side} {_name(word, 1 if side else -1)}",
            f"then {_name(word, 2)}" if side and word.word_at(1) in (",", "(", "and") else "",
            f"brackets {(depth > 0) - (depth < 0)}" if side else "",
        ]
        found.append((word, [name for name in features if name] + marks.get(word.n, [])))
    return found
