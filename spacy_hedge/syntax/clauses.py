"""Questions about a clause that hedge rules and tuple rules both ask."""

from ..words import word_list
from .tree import Node

BE = word_list("be")
NEGATORS = word_list("negators")
NEGATIVE_DETERMINERS = word_list("negative_determiners")
WH_WORDS = word_list("wh_words")
SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
AUXILIARIES = ("aux", "auxpass")
_COPULAS = BE | word_list("linking_verbs")
_FOCUS_WORDS = frozenset({"only", "just", "merely", "simply", "least", "surprisingly", "unexpectedly", "until"})


def is_verb(node: Node) -> bool:
    return node.tag[:2] == "VB"


def is_noun(node: Node) -> bool:
    return node.tag[:2] == "NN"


def is_passive(verb: Node) -> bool:
    """It "was built"."""
    return verb.kid("auxpass") is not None


def is_past(verb: Node) -> bool:
    return (verb.kid(*AUXILIARIES) or verb).tag in ("VBD", "VBN")


def is_infinitive(verb: Node) -> bool:
    """It seems "to bind"."""
    return any(kid.word == "to" and kid.dep == "aux" for kid in verb.kids)


def predicate_of(node: Node) -> Node:
    """The verb that an auxiliary or a predicative word belongs to, else the word itself."""
    head = node.head
    if head and (node.dep in AUXILIARIES or node.dep in ("acomp", "attr", "oprd") and head.word in _COPULAS):
        return head
    return node


def subject_of(verb: Node) -> Node | None:
    """The verb's own subject, or the one that it shares with a conjunct."""
    while True:
        subject = verb.kid(*SUBJECTS)
        if subject or verb.dep != "conj" or not verb.head:
            return subject
        verb = verb.head


def subject_word(verb: Node) -> str:
    subject = subject_of(verb)
    return subject.word if subject else ""


def negator_of(node: Node) -> Node | None:
    """The "not" of "does not bind", but not that of "not only binds"."""
    for kid in node.kids:
        if kid.word in NEGATORS and kid.word_at(1) not in _FOCUS_WORDS:
            return kid
    return None


def infinitive_of(node: Node) -> Node | None:
    """It appears "to bind"."""
    for kid in node.kids:
        if kid.dep in ("xcomp", "ccomp") and is_infinitive(kid):
            return kid
    return None


def precedes_that_clause(node: Node) -> bool:
    """The idea "that it binds"; not: the idea that won. Taggers mistake the one "that" for the other."""
    return node.word_at(1) == "that" and node.tag_at(2) not in ("VBZ", "VBP", "VBD", "MD", ".", "")


def takes_that_clause(node: Node) -> bool:
    """We suggest "that it binds", with or without "that"."""
    if node.word_at(1) == "that":
        return True
    return any(kid.dep == "ccomp" and kid.n > node.n and not is_infinitive(kid) for kid in node.kids)


def takes_question(node: Node) -> bool:
    """It is unknown "how it binds"; "how it binds" is unknown."""
    if node.word_at(1) in WH_WORDS or node.word_at(2) in ("whether", "if", "how", "why"):
        return True
    subject = predicate_of(node).kid("csubj", "csubjpass")
    return subject is not None and node.sentence[subject.first].word in WH_WORDS
