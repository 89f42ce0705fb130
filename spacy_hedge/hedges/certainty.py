"""Certainty words ("unhedgers"), which hedge only when something takes the certainty away.

Each function returns the word that does so, or None.
"""

from collections.abc import Callable

from ..syntax.clauses import (
    NEGATIVE_DETERMINERS,
    NEGATORS,
    is_passive,
    negator_of,
    predicate_of,
    takes_question,
    takes_that_clause,
)
from ..syntax.tree import Node
from ..words import word_list

_SCARCE = word_list("scarce_words")
_SCARCE_ADVERBS = word_list("scarce_adverbs")
_PENDING = word_list("pending")
_DENYING = NEGATIVE_DETERMINERS | _SCARCE
WEAKENING_WORDS = NEGATORS | _DENYING | _SCARCE_ADVERBS | _PENDING | {"far"}


def _nearby(node: Node, words: frozenset[str], reach: int) -> Node | None:
    return next((other for other in node.sentence[max(node.n - reach, 0) : node.n] if other.word in words), None)


def _negative_quantifier(verb: Node) -> Node | None:
    """ "Little" is known; "few" studies show; "no" one knows."""
    for kid in verb.kids:
        if kid.dep in ("nsubj", "nsubjpass") or kid.dep == "dobj" and verb.word.startswith(("kn", "underst")):
            word = kid if kid.word in _DENYING else kid.kid_among(_DENYING)
            if word and word.word_at(-1) != "a":
                return word
    return None


def _pending(verb: Node) -> Node | None:
    """It "remains" to be proved; it is "hard" to know."""
    before = verb.words_before(4)
    if "to" not in before:
        return None
    to = verb.sentence[verb.n - len(before) + before.index("to")]
    return _nearby(to, _PENDING, 1)


def knowledge_verb(verb: Node) -> Node | None:
    """It is not "known"; little is known; it is poorly understood; not: he did not know her."""
    weakener = negator_of(verb) or _negative_quantifier(verb) or _pending(verb) or _nearby(verb, _SCARCE_ADVERBS, 1)
    if weakener is None or verb.dep == "amod" and not verb.word.startswith("underst") or verb.kid("acomp", "oprd"):
        return None
    if verb.word_at(1) in ("as", "for", "by") and verb.word_at(2) not in ("certain", "sure"):
        return None
    target = verb.kid("dobj")
    is_acquaintance = target is not None and target.tag in ("PRP", "NNP") and target.word != "it"
    return None if is_acquaintance else weakener


def proof_verb(verb: Node) -> Node | None:
    """The data do not "show" that it binds; not: the mutant did not show a defect, data not shown."""
    pending = _pending(verb)
    has_clause = takes_that_clause(verb) or takes_question(verb)
    if pending and (has_clause or is_passive(verb) or pending.word in ("yet", "remains")):
        return pending
    weakener = negator_of(verb) or _negative_quantifier(verb)
    is_unsettled = is_passive(verb) and verb.word in ("established", "confirmed", "verified", "demonstrated")
    return weakener if has_clause or is_unsettled else None


def negated_adjective(node: Node) -> Node | None:
    """It is not "clear" why; it is far from certain; not: no clear difference."""
    verb = predicate_of(node)
    if node.dep == "amod" or node.word == "evident" and not takes_question(node):
        return None
    if node.words_before(2) == ["far", "from"]:
        return node.sentence[node.n - 2]
    return negator_of(verb) or _nearby(node, NEGATORS | {"less"}, 1 if verb is node else 2)


def negated_adverb(node: Node) -> Node | None:
    """It is not "necessarily" so."""
    return _nearby(node, NEGATORS, 2)


def negated_noun(node: Node) -> Node | None:
    """There is no "evidence" that it binds; evidence is scant."""
    if node.dep == "compound":
        return None
    weakener = node.kid_among(_DENYING) or _nearby(node, _DENYING, 2)
    if weakener or node.head is None:
        return weakener
    return node.head.kid_among(_SCARCE) if node.dep == "nsubj" else None


WEAKENERS: dict[str, Callable[[Node], Node | None]] = {
    rule.__name__: rule for rule in (knowledge_verb, proof_verb, negated_adjective, negated_adverb, negated_noun)
}
