"""Table 2 of Kilicoglu & Bergler 2008: how syntax strengthens or weakens a cue."""

from collections.abc import Callable
from typing import NamedTuple

from ..syntax.clauses import infinitive_of, precedes_that_clause
from ..syntax.tree import Node


def to_infinitive(verb: Node) -> bool:
    """Mutations "appear" to affect fitness."""
    return infinitive_of(verb) is not None


def that_complement(verb: Node) -> bool:
    """The data "suggest" that it binds."""
    has_clause = any(kid.dep == "ccomp" and kid.kid_among(("that",)) for kid in verb.kids)
    return has_clause or precedes_that_clause(verb)


def negated(node: Node) -> bool:
    """It is not "known"; there is no "evidence"."""
    return node.kid_among(("no", "not")) is not None


def follows_negation(node: Node) -> bool:
    """It is not "clear"."""
    return node.word_at(-1) in ("no", "not")


def otherwise(node: Node) -> bool:
    return True


class Pattern(NamedTuple):
    applies: Callable[[Node], bool]
    effect: int


# By part of speech and by whether the word is one of certainty. The first pattern that applies counts. The
# table's last row, whether|if in a complement clause, is a lexicon entry with the sense `complement_question`.
TABLE_2 = {
    ("verb", False): (Pattern(that_complement, +2), Pattern(to_infinitive, +1), Pattern(otherwise, -1)),
    ("noun", False): (Pattern(precedes_that_clause, +2), Pattern(otherwise, -1)),
    ("verb", True): (Pattern(negated, +1),),
    ("noun", True): (Pattern(negated, +2),),
    ("adv", True): (Pattern(follows_negation, +1),),
    ("adj", True): (Pattern(follows_negation, +1),),
}


def effect(pos: str, certain: bool, node: Node) -> int | None:
    """What Table 2 adds to a cue's weight. None for a certainty word that is not negated, which is no cue."""
    for pattern in TABLE_2.get((pos, certain), ()):
        if pattern.applies(node):
            return pattern.effect
    return None if certain else 0
