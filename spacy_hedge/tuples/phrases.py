"""The words of a tuple's arguments."""

from collections.abc import Sequence

from ..annotations import Pieces
from ..syntax.clauses import NEGATORS
from ..syntax.tree import Node

Phrase = list[Node]
_EDGE_WORDS = frozenset([*",;:.!?-–—", "--", "...", "and", "but", "or"])
_ASIDES = ("relcl", "appos", "acl", "advcl", "parataxis")
_PAIRS = {"(": ")", "[": "]", '"': '"', "'": "'"}
_MAX_CONJUNCTS = 12


def subtree(node: Node) -> Phrase:
    return node.sentence[node.first : node.last + 1]


def trimmed(words: Phrase) -> Phrase:
    """Without punctuation at its edges, and without a quotation mark or bracket whose partner is outside."""
    start, end = 0, len(words)
    while start < end:
        first, last = words[start].word, words[end - 1].word
        if first in _EDGE_WORDS or first in (")", "]"):
            start += 1
        elif last in _EDGE_WORDS or last in ("(", "["):
            end -= 1
        elif first in _PAIRS and not any(_PAIRS[first] in node.word for node in words[start + 1 : end]):
            start += 1
        elif last == '"' and sum(node.word == '"' for node in words[start:end]) % 2:
            end -= 1
        else:
            break
    words = words[start:end]
    if words and words[-1].word_at(1) in (")", '"'):
        closing = words[-1].sentence[words[-1].n + 1]
        text = "".join([node.word for node in words])
        if text.count('"') % 2 if closing.word == '"' else text.count("(") > text.count(")"):
            words.append(closing)
    return words


def is_aside(node: Node) -> bool:
    """Nrl, "which binds DNA", ...: a comma sets it off, and the noun is whole without it."""
    if node.dep not in _ASIDES:
        return False
    opening = node.sentence[node.first]
    return opening.word_at(-1) in (",", "--", "—", "–") or opening.word == ","


def is_list_item(node: Node) -> bool:
    """Parsers take "B" in "A, B, C and D" for an apposition."""
    return node.dep == "appos" and node.kid("cc", "conj") is not None and node.kid("det", "poss") is None


def argument(node: Node, without: Node | None = None) -> Phrase:
    """A phrase up to any aside that follows its last noun, or up to the clause `without`."""
    end, inner = node.last, node
    if without is not None and node.n < without.n <= end:
        end = without.first - 1
    while inner.kids and inner.kids[-1].n > inner.n:
        aside = next((kid for kid in inner.kids if kid.n > inner.n and is_aside(kid)), None)
        if aside and not is_list_item(aside) and not inner.kid("conj") and inner.tag[:2] != "VB":
            end = min(end, aside.first - 1)
            break
        inner = next((kid for kid in reversed(inner.kids) if kid.dep != "punct"), inner.kids[-1])
    return trimmed(node.sentence[node.first : end + 1])


def conjuncts(node: Node) -> list[Phrase]:
    """ "Boyer" and "Swanson", each on its own. Phrases joined by "or" or "but not" stay whole."""
    members, joins = [node], []
    for member in members:
        joins += [kid for kid in member.kids if kid.dep == "cc"]
        members += [kid for kid in member.kids if kid.dep == "conj" and kid.n > member.n]
        if len(members) > _MAX_CONJUNCTS:
            return [argument(node)]
    members.sort(key=lambda member: member.n)
    if len(members) == 1 or not joins or any(j.word != "and" or j.word_at(1) in NEGATORS for j in joins):
        return [argument(node)]
    if _shares_words(members):
        return [argument(node)]
    phrases = []
    for member, following in zip(members, [*members[1:], None]):
        words = argument(member, without=following)
        asides = [kid.first for kid in member.kids if kid.n > member.n and is_aside(kid)]
        phrases.append(trimmed([w for w in words if w.dep != "preconj" and w.n < min(asides, default=w.n + 1)]))
    return phrases


def _shares_words(members: list[Node]) -> bool:
    """ "Rod and cone genes", "the size and shape of cells", "no fever and rash": a conjunct is not whole alone."""
    first, last = members[0], members[-1]
    if any(member.tag[:2] != first.tag[:2] for member in members) or first.kid("prep", "acl", "relcl"):
        return True
    if first.word_at(1) == "-" or first.word.endswith("-") or first.sentence[first.first].word in ("no", "between"):
        return True
    if first.tag.startswith("NNP"):
        return first.first < first.n and first.sentence[first.first].word == "the" and not last.kid("det")
    is_bare = last.first == last.n
    has_tail = any(kid.n > last.n and kid.dep in ("prep", "acl", "relcl") for kid in last.kids)
    shares_head = first.tag == "NN" and first.kid("det", "poss") is None and last.kid("compound", "amod")
    return bool(is_bare and first.first < first.n or has_tail and not last.kid("det") or shares_head)


def pieces(words: Sequence[Node | str], origin: int) -> Pieces:
    """Runs of adjacent words as character ranges from `origin`. Implied words stay strings."""
    result: list = []
    previous = -2
    for word in words:
        if isinstance(word, str):
            result.append(word)
            previous = -2
            continue
        if word.n == previous + 1:
            result[-1][1] = word.end - origin
        else:
            result.append([word.start - origin, word.end - origin])
        previous = word.n
    return result
