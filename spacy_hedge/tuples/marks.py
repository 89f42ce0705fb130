"""Evidence that a predicate's own clause gives: its modal, mood, negation, condition and source."""

from ..syntax.clauses import (
    BE,
    NEGATIVE_DETERMINERS,
    NEGATORS,
    SUBJECTS,
    is_infinitive,
    is_past,
    is_verb,
    negator_of,
    subject_of,
)
from ..syntax.tree import Node
from ..words import word_list
from .evidence import ALTERNATIVE, COMMAND, PLAN, QUESTION, WISH, Doubt
from .phrases import argument, subtree, trimmed

MODALS = {
    "may": "might", "might": "might", "could": "can", "can": "can", "cannot": "can", "will": "will", "'ll": "will",
    "shall": "will", "would": "would", "'d": "would", "should": "should", "must": "should", "ought": "should",
}  # fmt: skip
REPORTING = word_list("reporting")
_CONDITION_MARKS = word_list("condition_marks")
_CONDITION_PHRASES = (["in", "case"], ["as", "long"], ["so", "long"], ["on", "condition"])
_DENYING_ADVERBS = word_list("denying_adverbs")
_DOUBTING_ADVERBS = word_list("doubting_adverbs")
_OWN_VOICE = word_list("own_voice")
_THINKING = word_list("hedging_verbs")
_OWN_WORK = word_list("own_work")
_STANDARDS = word_list("standards")
_ARGUMENTS = frozenset({"nsubj", "nsubjpass", "dobj", "attr"})


def modal_of(verb: Node) -> Node | None:
    """It "may" bind. The modal just before the verb counts even where the parser put it elsewhere."""
    for kid in verb.kids:
        if kid.word in MODALS and (kid.tag == "MD" or kid.dep == "aux" and kid.word != "'d"):
            return kid
    for node in verb.sentence[max(verb.n - 4, 0) : verb.n + 1][::-1]:
        if node.tag == "MD" and node.word in MODALS:
            return node
        if node is not verb and not (node.tag == "RB" or node.word in ("be", "have", "been")):
            break
    return None


def is_past_perfect(verb: Node) -> bool:
    """They "had paid"."""
    return any(kid.word == "had" and kid.dep == "aux" for kid in verb.kids)


def mood_of(verb: Node) -> Doubt | None:
    """ "Does it bind?"; "Keep it dry"; "UN to release report"; "hopefully it binds"; "it binds or degrades"."""
    sentence = verb.sentence
    if verb.dep == "ROOT":
        if "?" in sentence[-1].word or "?" in sentence[-1].word_at(-1) and verb.word not in REPORTING:
            return QUESTION
        if is_infinitive(verb):
            return PLAN
        if _is_command(verb):
            return COMMAND
    elif verb.dep in ("ccomp", "conj", "parataxis", "advcl", "dep", "pcomp") and _is_bare_command(verb):
        return COMMAND
    if verb.word == "let" and verb.word_at(1) in ("me", "us", "'s"):
        return COMMAND
    if _is_scheduled(verb):
        return PLAN
    if verb.kid_among(_DOUBTING_ADVERBS):
        return WISH
    first = verb.head if verb.dep == "conj" else verb
    other = verb if verb.dep == "conj" else verb.kid("conj")
    if first and other and is_verb(first) and is_verb(other) and first.kid_among(("or",)) and not is_negated(first):
        return ALTERNATIVE
    return None


def _is_scheduled(verb: Node) -> bool:
    """The trial "begins" tomorrow; we are "leaving" next week."""
    if verb.word == "going" and verb.word_at(1) == "to" and verb.tag_at(2) == "VB":
        return True
    if is_past(verb):
        return False
    return any(
        k.dep == "npadvmod" and (k.word in ("tomorrow", "tonight") or k.word_at(-1) == "next") for k in verb.kids
    )


def _is_command(verb: Node) -> bool:
    if verb.kid(*SUBJECTS) or verb.word in ("thank", "hope", "love"):
        return False
    return verb.tag == "VB" or verb.tag == "VBP" and verb.n == 0


def _is_bare_command(verb: Node) -> bool:
    """If it leaks, "call" us; it is hot, so please "wait"."""
    if verb.tag != "VB" or verb.kid(*SUBJECTS, "mark") or is_infinitive(verb):
        return False
    governor = verb.head
    if verb.dep == "conj" and governor and governor.tag == "VB":
        return False  # It takes its mood from the verb before it.
    opening = verb.sentence[verb.first]
    return opening.word_at(-1) in ("", ",", "so", "and", "then", "-", ":") or verb.dep == "parataxis"


def _denies(phrase: Node) -> bool:
    """ "No patient", "none of them", "neither A nor B", "not one"; but not the gas NO, or "no fewer than"."""
    opening = phrase.sentence[phrase.first]
    word = opening if opening.word in NEGATIVE_DETERMINERS else phrase
    if word.word in NEGATIVE_DETERMINERS:
        return word.text != "NO" and word.word_at(1) not in ("fewer", "less", "more", "doubt", ".")
    return opening.word == "not" and opening.word_at(1) not in ("only", "just")


def is_negated(verb: Node) -> bool:
    """It does "not" bind; "no" patient improved; it has "no" effect; it "no longer" binds."""
    if negator_of(verb):
        return True
    for kid in verb.kids:
        if kid.dep in _ARGUMENTS or kid.dep == "acomp":
            if _denies(kid):
                return True
        elif kid.word in _DENYING_ADVERBS and kid.n < verb.n or kid.word == "longer" and kid.word_at(-1) == "no":
            return True
        elif kid.dep in ("prep", "agent") and kid.word_at(1) in ("no", "none", "neither"):
            if kid.word in ("in", "by", "under", "at") and kid.word_at(2) not in ("fewer", "less", "more", "cost"):
                return True
    if verb.tag == "VBD" and verb.word_at(-1) in ("almost", "nearly"):
        return True
    return verb.word_at(-1) in NEGATORS and verb.word_at(-2) != "or" or verb.word_at(-1) == "nor"


def has_negative_subject(verb: Node) -> bool:
    subject = subject_of(verb)
    return subject is not None and _denies(subject)


def is_condition(clause: Node) -> bool:
    """ "If it leaks", "as long as it holds", "had he paid", "should it fail"."""
    opening = clause.sentence[clause.first]
    if _is_proviso(clause) or clause.dep == "advcl" and opening.word in ("whatever", "whoever", "whichever"):
        return True
    if clause.dep not in ("advcl", "prep", "csubj", "dep", "ccomp", "ROOT", "pcomp", "conj"):
        return False
    mark = clause.kid("mark")
    if mark and mark.word in _CONDITION_MARKS:
        return mark.word != "whether" and clause.dep != "ccomp" or clause.dep == "advcl" or mark.n == 0
    if clause.dep in ("ROOT", "conj"):
        return False
    if opening is clause and clause.word in _CONDITION_MARKS:
        return clause.kid("ccomp", "pcomp") is not None or clause.dep == "prep"
    subject = clause.kid(*SUBJECTS)
    if subject and opening.word in ("had", "should", "were") and opening.n < subject.n:
        return "?" not in clause.sentence[-1].word
    return False


def _is_proviso(node: Node) -> bool:
    """It pays "provided that" sales rise. Parsers take the word for a verb like any other."""
    return node.word in _CONDITION_MARKS and node.word_at(1) == "that" and not node.kid(*SUBJECTS, "aux", "auxpass")


def condition_on(verb: Node) -> list[Node] | None:
    """The water rises "if the pump fails"."""
    for kid in verb.kids:
        if _is_proviso(kid):
            return trimmed(subtree(kid))
        if kid.dep in ("advcl", "prep", "advmod", "dep", "ccomp"):
            opening = kid.sentence[kid.first]
            phrase = [opening.word, opening.word_at(1)]
            is_phrase = (
                phrase in _CONDITION_PHRASES
                and opening.word_at(2) in ("as", "of", "that")
                or (phrase == ["in", "the"] and opening.word_at(2) == "event")
            )
            if is_phrase or is_condition(kid) and not (kid.dep == "ccomp" and kid.n > verb.n):
                return trimmed(subtree(kid))
    return None


def speaker_of(verb: Node) -> list[Node] | None:
    """Who says it. None for the writer; empty where no one is named, as in "it is said that"."""
    agent = verb.kid("agent")
    subject = agent.kid("pobj") if agent else None if verb.kid("auxpass") else subject_of(verb)
    while subject is None and verb.dep in ("xcomp", "advcl") and verb.head and not verb.kid("auxpass"):
        verb = verb.head
        subject = subject_of(verb)
    return [] if subject is None else _unless_writer(subject)


def _unless_writer(speaker: Node) -> list[Node] | None:
    is_writer = (
        speaker.word in ("i", "we")
        or speaker.tag[:2] == "NN"
        and speaker.word in _OWN_WORK
        and speaker.kid_among(_OWN_VOICE)
    )
    return None if is_writer else argument(speaker)


def source_on(verb: Node) -> list[Node] | None:
    """ "According to the driver", it swerved; the plant, "he said", is safe."""
    for kid in verb.kids:
        if kid.word == "according":
            to = kid.kid("prep")
            speaker = to.kid("pobj") if to else None
            is_manner = speaker is not None and speaker.word in _STANDARDS and kid.word_at(-1) != "," and kid.n > verb.n
            if not is_manner:
                return _unless_writer(speaker) if speaker else []
        elif kid.dep == "prep" and kid.word == "in" and (view := kid.kid("pobj")) and view.word in ("view", "opinion"):
            owner = view.kid("poss")
            if owner:
                return [owner]
        elif kid.dep in ("parataxis", "advcl") and (kid.word in REPORTING or kid.word in _THINKING):
            is_comment = kid.dep == "parataxis" or kid.kid(*SUBJECTS) and not kid.kid("mark", "dobj", "ccomp", "advmod")
            if is_comment and kid.word not in BE:
                return speaker_of(kid)
    return None
