"""From lexicon matches to weighted cues."""

from collections.abc import Iterable
from typing import NamedTuple

from ..syntax.tree import Node, Sentence
from .certainty import WEAKENERS
from .lexicon import Entry, Lexicon
from .patterns import TABLE_2, effect
from .senses import FULL, NO, SENSES

# The thresholds at which the paper does best, and its weight for "whether" under information gain.
THRESHOLDS = {"sa": 3.0, "ig": 1.5}
_WHETHER_IG = 1.58
_TAGS = {"modal": "MD", "verb": "VB", "noun": "NN", "adj": "JJ", "adv": "RB"}
_MAX_NEGATED_CUE = 4


class Cue(NamedTuple):
    first: Node
    last: Node
    type: str
    weight: float
    entry: Entry | None = None


def base_weight(entry: Entry, weighting: str) -> float:
    return entry.weight if weighting == "sa" else entry.ig


def _as_published(entry: Entry, first: Node, last: Node, weighting: str) -> Cue | None:
    if entry.sense:
        weight = _WHETHER_IG if weighting == "ig" and entry.source != "user" else entry.weight
        return Cue(first, last, entry.type, weight, entry) if SENSES[entry.sense](first) is FULL else None
    change = effect(entry.pos, entry.certain, first)
    if change is None or not first.tag.startswith(_TAGS.get(entry.pos, "")):
        return None
    return Cue(first, last, entry.type, base_weight(entry, weighting) + change, entry)


def _by_sense(entry: Entry, first: Node, last: Node, weighting: str) -> Cue | None:
    weight = base_weight(entry, weighting)
    if entry.certain:
        weakener = WEAKENERS[entry.sense](first)
        if weakener is None:
            return None
        start = weakener if 0 < first.n - weakener.n < _MAX_NEGATED_CUE else first
        return Cue(start, last, entry.type, weight + TABLE_2[entry.pos, True][0].effect, entry)
    fit = SENSES[entry.sense](first) if entry.sense else FULL
    if fit is NO:
        return None
    if fit is not FULL:
        return Cue(first, last, entry.type, min(weight, THRESHOLDS[weighting] / 3), entry)
    change: float = effect(entry.pos, False, first) or 0
    if change < 0 and (entry.sense or weighting == "ig"):
        # Table 2 takes a point off because the word may be in another sense. Here that has been settled.
        change = max(change, min(THRESHOLDS[weighting] - weight, 0))
    if entry.sense == "not_excluded":
        first, last = _with_negation(first), first.sentence[first.n + (first.word_at(1) == "out")]
    return Cue(first, last, entry.type, weight + change, entry)


def _with_negation(verb: Node) -> Node:
    before = verb.sentence[max(verb.n - _MAX_NEGATED_CUE, 0) : verb.n]
    return next((node for node in before if node.word in ("can", "could", "not")), verb)


def weigh(sentence: Sentence, lexicon: Lexicon, rules: str, weighting: str) -> list[Cue]:
    """The sentence's cues, weighted by their entries and by the patterns around them."""
    rule = _as_published if rules == "paper" else _by_sense
    cues = [rule(entry, first, last, weighting) for entry, first, last in lexicon.matches(sentence)]
    return longest(cue for cue in cues if cue and cue.weight > 0)


def longest(cues: Iterable[Cue]) -> list[Cue]:
    """In text order, the longest of cues that overlap. Of equals, the one given first."""
    kept, taken = [], set[Node]()
    for cue in sorted(cues, key=lambda cue: cue.first.n - cue.last.n):
        words = cue.first.sentence[cue.first.n : cue.last.n + 1]
        if taken.isdisjoint(words):
            taken.update(words)
            kept.append(cue)
    return sorted(kept, key=lambda cue: cue.first.start)
