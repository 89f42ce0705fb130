"""A predicate's subject and relation, which the parse often gives only by way of another clause."""

from ..syntax.clauses import AUXILIARIES, BE, NEGATORS, SUBJECTS, is_infinitive, is_passive, is_verb
from ..syntax.tree import Node
from ..words import word_list

RELATIVE_PRONOUNS = word_list("relative_pronouns")
DISCOURSE_WORDS = word_list("discourse_words")
_NOT_PREDICATES = frozenset({*AUXILIARIES, "amod", "compound", "nmod", "prep", "pobj", "case", "mark", "advmod"})
_HYPHENS = ("-", "–")
_SENTENTIAL = word_list("sentential_participles")
_MAX_CHAIN = 8


def is_predicate(node: Node) -> bool:
    """A verb that heads a clause, or a word that has a subject although the tagger took it for a noun."""
    if is_hyphenated(node):
        return False
    if is_verb(node):
        if node.dep == "xcomp" and node.tag == "VB" and not node.kids and chain_governor(node) is None:
            return False
        return node.dep not in _NOT_PREDICATES or node.kid("nsubj", "nsubjpass") is not None
    return node.dep == "ROOT" and node.kid("nsubj") is not None and node.kid("dobj") is not None


def is_hyphenated(node: Node) -> bool:
    """ "Opsin-expressing" cells express nothing by themselves, and the "co" of "co-led" is no verb."""
    if node.word_at(1) in _HYPHENS and node.sentence[node.n + 1].start == node.end:
        return True
    touches = node.word_at(-1) in _HYPHENS and node.sentence[node.n - 1].end == node.start
    return touches and node.kid(*SUBJECTS, *AUXILIARIES) is None and node.dep != "conj"


def first_conjunct(node: Node) -> Node:
    """The verb whose subject a conjoined verb shares."""
    while node.dep == "conj" and node.head and not node.kid(*SUBJECTS):
        node = node.head
    return node


def chain_governor(verb: Node) -> Node | None:
    """ "Failed" for "bind" in "failed to bind"; "is" for it in "is likely to bind". They share their subject."""
    verb = first_conjunct(verb)
    head = verb.head
    if verb.dep != "xcomp" or head is None or verb.kid(*SUBJECTS) or head.n > verb.n:
        return None
    if verb.tag != "VBG" and not is_infinitive(verb) and not head.word.startswith(("help", "dare")):
        return None  # A noun that the tagger took for a verb, as in "binds actin".
    if head.dep in ("acomp", "oprd") and head.head:
        return head.head
    return head if is_verb(head) and head.kid("dobj", "attr", "acomp") is None else None


def chain(verb: Node) -> list[Node]:
    """The verbs of one relation, outermost first: appears, stopped, selling."""
    verbs = [verb]
    while len(verbs) < _MAX_CHAIN and (governor := chain_governor(verbs[0])):
        verbs.insert(0, governor)
    return verbs


def continues_in_chain(verb: Node) -> bool:
    """Whether the verb only leads up to another, as "failed" does."""
    for kid in verb.kids:
        inner = kid.kid("xcomp") if kid.dep in ("acomp", "oprd") else kid
        if inner and inner.dep == "xcomp" and is_verb(inner) and chain_governor(inner) is verb:
            return True
    return False


def antecedent(clause: Node) -> Node | None:
    """The noun that a relative clause or a participle describes."""
    noun = clause.head
    if noun and noun.dep == "appos" and noun.head and noun.word_at(1) == ")":
        return noun.head  # In "the syndrome (ESCS), which ...", the bracket is only a label.
    return noun


def find_subject(verb: Node) -> tuple[Node | None, Node | None]:
    """The subject's head, and the clause to leave out of it where the subject is that clause's antecedent."""
    for _ in range(_MAX_CHAIN):
        verb = first_conjunct(verb)
        subject, head = verb.kid(*SUBJECTS), verb.head
        if subject and verb.dep == "relcl" and subject.word in RELATIVE_PRONOUNS:
            return antecedent(verb), verb
        if subject and subject.word in ("which", "who") and head:
            return None, None  # "..., which worried him" has a whole clause as its subject.
        if subject or head is None:
            # "The river floods the town" is often parsed with "river floods" as a compound.
            return subject or (verb.kid("compound") if verb.tag == "VBZ" else None), None
        if verb.dep in ("acl", "relcl") and not is_verb(head):
            return (None, None) if is_infinitive(verb) else (antecedent(verb), verb)
        if verb.dep == "xcomp" and head.kid("dobj") and is_infinitive(verb):
            return head.kid("dobj"), None
        if verb.dep == "pcomp" and head.head and is_verb(head.head):
            if is_passive(head.head) or head.word not in ("by", "after", "while"):
                return None, None
            verb = head.head
        elif verb.dep in ("xcomp", "advcl", "ccomp"):
            governor = chain_governor(verb)
            if verb.word in _SENTENTIAL and not governor:
                return None, None  # In "it rose, confirming that ...", the rise confirms.
            if not governor and (not is_verb(head) or is_passive(head) and verb.tag != "VBN"):
                return None, None  # In "cells were washed using PBS", the cells use nothing.
            verb = governor or head
        else:
            return None, None
    return None, None


def _function_words(verb: Node) -> list[Node]:
    return [
        kid
        for kid in verb.kids
        if kid.dep in AUXILIARIES
        or (kid.word in NEGATORS and kid.word_at(1) not in ("only", "just") and kid.dep != "cc")
        or (kid.dep == "preconj" and kid.word == "neither")
    ]


def _shared_words(verb: Node) -> list[Node]:
    """The "may" of "may bind and repress" for "repress"; the "was not" of "was not seen or heard" for "heard"."""
    while verb.dep == "conj" and verb.head and not verb.kid(*SUBJECTS, "aux"):
        earlier = verb.head
        words = _function_words(earlier)
        if verb.kid("auxpass"):
            words = [word for word in words if word.tag == "MD"] if verb.kids[0].word == "be" else []
        elif not shares_auxiliaries(verb):
            return []
        if words:
            contrasts = any(kid.word == "but" for kid in earlier.kids)
            return [word for word in words if not (contrasts and word.word in NEGATORS)]
        verb = earlier
    return []


def shares_auxiliaries(verb: Node) -> bool:
    """Whether a conjoined verb has the form that the auxiliaries of the one before call for."""
    earlier = verb.head
    if earlier is None or verb.kid(*SUBJECTS):
        return False
    own = verb.kid(*AUXILIARIES)
    if own:
        return own.word in ("be", "been", "being", "have") and own.tag != "VBP"
    if earlier.tag == "VBN" and verb.tag == "VBD":
        return verb.kid("agent") is not None if is_passive(earlier) else True
    return verb.tag == earlier.tag or verb.tag in ("VB", "VBP") and earlier.tag == "VB" or verb.tag == "VBN"


def relation_words(verbs: list[Node]) -> list[Node]:
    """The verbs with their auxiliaries, negation, particles and the adverbs among them."""
    words: list[Node] = []
    for verb in verbs:
        words += [verb, *_function_words(verb), *_shared_words(verb)]
        if verb.n > 1 and verb.word_at(-1) in _HYPHENS and verb.sentence[verb.n - 2].end + 1 == verb.start:
            words += verb.sentence[verb.n - 2 : verb.n]  # It "down-regulates" Crx.
        subject = verb.kid(*SUBJECTS)
        for kid in verb.kids:
            if kid.dep == "prt":
                words.append(kid)
            elif kid.dep in ("acomp", "oprd") and verb is not verbs[-1]:
                words += verb.sentence[kid.first : kid.n + 1]
            elif kid.dep in ("advmod", "neg") and _is_inside_relation(kid, verb, subject):
                words += verb.sentence[kid.first : kid.last + 1]
    return sorted(set(words), key=lambda word: word.n)


def is_not_only(adverb: Node) -> bool:
    return adverb.word in ("only", "just") and adverb.word_at(-1) == "not"


def _is_inside_relation(adverb: Node, verb: Node, subject: Node | None) -> bool:
    if adverb.word in DISCOURSE_WORDS or adverb.word in NEGATORS or is_not_only(adverb):
        return False
    if adverb.n > verb.n:
        return (
            verb.word in BE and adverb.last == adverb.n and any(k.n > adverb.n and k.dep != "punct" for k in verb.kids)
        )
    return (subject is None or adverb.n > subject.n) and adverb.last - adverb.first < 3
