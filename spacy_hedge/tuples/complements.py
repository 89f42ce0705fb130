"""What a governing word does to the clause that completes it."""

from ..syntax.clauses import (
    BE,
    SUBJECTS,
    WH_WORDS,
    is_infinitive,
    is_passive,
    is_past,
    is_verb,
    predicate_of,
    subject_of,
    subject_word,
)
from ..syntax.tree import Node
from ..words import word_list
from .evidence import ABILITY, COMMAND, NONE, PLAN, PURPOSE, QUESTION, UNREALISED, WISH, Doubt, Evidence
from .marks import REPORTING, speaker_of

_ASSERTING = word_list("asserting")
_DENYING = word_list("denying")
_ENTAILING = word_list("entailing")
_PREVENTING = word_list("preventing")
_ASKING = word_list("asking")
_LINKING = BE | word_list("linking_verbs")
_DOUBTS: dict[str, Doubt] = {
    **dict.fromkeys(word_list("wishing"), WISH),
    **dict.fromkeys(word_list("planning"), PLAN),
    **dict.fromkeys(word_list("demanding"), COMMAND),
    **dict.fromkeys(word_list("enabling"), ABILITY),
}
_MAKING_POSSIBLE = frozenset({"allow", "allows", "enable", "enables"})
_PERMISSIONS = word_list("permissions")
_PROSPECTS = word_list("prospects")
_FACTIVE = word_list("factive")
_PEOPLE = word_list("people") - {"they", "who", "one"}
_CLAUSE_TAKERS = word_list("asserting", "reporting", "denying", "asking", "hedging_verbs", "linking_verbs", "be")
_NEGATION = Evidence(negated=True)
_OWN_ASSERTIONS = ("report", "stat", "note", "add", "conclud", "emphasi", "stress", "mention", "acknowledg", "admit")


def governing_word(governor: Node) -> Node:
    """The word that carries the meaning: "clear" in "it is clear that", "fact" in "the fact is that"."""
    if governor.word in _LINKING or governor.word in ("make", "makes", "made"):
        complement = governor.kid("acomp", "attr", "oprd") or governor.kid("nsubj")
        return complement if complement and (governor.word in _LINKING or complement.dep != "nsubj") else governor
    return governor


def statement(clause: Node, governor: Node, above: Evidence) -> Evidence:
    """We show "that it binds"; he said "it binds"; they asked "why it binds"."""
    word = governing_word(governor).word
    opening = clause.sentence[clause.first].word
    if opening in ("whether", "if"):
        return Evidence(doubt=QUESTION).within(above.affirmed())
    if opening in WH_WORDS:
        is_open = word in _ASKING and (above.negated or above.is_unreal or word not in _ASSERTING)
        if is_open and opening not in ("how", "why"):
            return Evidence(doubt=QUESTION).within(above.affirmed())
        return NONE if not above.condition else above.affirmed()  # To ask how it binds is to grant that it does.
    if word in _DENYING:
        return Evidence(source=speaker_of(governor) if is_verb(governor) else None, negated=True).within(above)
    if word in _ASSERTING and not (word in REPORTING and clause.n < governor.n):
        if word in _FACTIVE or above.modal == "can" and word in ("see", "tell") and not above.negated:
            return Evidence(condition=above.condition, source=above.source)
        if word in ("true", "fact") or not above.negated:
            return above
        return Evidence(doubt=UNREALISED).within(above.affirmed())
    if word in _DOUBTS and word not in REPORTING and _DOUBTS[word] is not PLAN:
        return Evidence(doubt=_DOUBTS[word]).within(above.affirmed())
    if governor.word in BE and governing_word(governor).tag[:2] != "JJ" and word not in REPORTING:
        return above
    # Under any other word, the clause is somebody's claim.
    speaker = speaker_of(governor) if is_verb(governor) else []
    if speaker is not None:
        return Evidence(source=speaker).within(above.affirmed())
    if word.startswith(_OWN_ASSERTIONS) and not above.negated:
        return above
    return Evidence(doubt=UNREALISED).within(above.affirmed())


def action(clause: Node, governor: Node, above: Evidence) -> Evidence:
    """It managed "to bind"; it failed "to bind"; they plan "to build"; it stopped "growing"."""
    word = governing_word(governor).word if governor.word in _LINKING else governor.word
    infinitive = is_infinitive(clause)
    if governor.word in BE and infinitive and not governor.kid("acomp", "attr") or governor.word == "wan":
        return above if word in ("function", "role") else Evidence(doubt=PLAN).within(above.affirmed())
    if word == "order" and governor.word_at(-1) == "in" and governor.head and governor.head.head:
        return purpose(governor.head.head, above)
    if word in _MAKING_POSSIBLE and _is_habit(governor) and subject_word(governor) not in _PERMISSIONS:
        return above
    if word in _PREVENTING and not (infinitive and word.startswith(("stop", "block"))):
        return _NEGATION.within(above)
    if governor.word_at(-1) == "too" or word in ("remains", "remain"):
        return Evidence(doubt=UNREALISED).within(above.affirmed())
    if word in ("have", "has", "had", "got", "having") and governor.word_at(1) in ("to", "ta"):
        return above if word == "had" else Evidence(doubt=COMMAND).within(above.affirmed())
    if word in ("able", "allowed", "enabled") and is_past(predicate_of(governor)):
        return above
    if word in REPORTING and governor.tag == "VBN" and not word.startswith("told"):
        return Evidence(source=speaker_of(governor)).within(above.affirmed())
    if word in _DENYING:
        return statement(clause, governor, above)
    if word in _DOUBTS and (infinitive or clause.tag == "VB" or word not in _ENTAILING and word != "going"):
        return Evidence(doubt=_DOUBTS[word]).within(above.affirmed())
    if governor.word in BE and clause.tag == "VB" and word not in _ENTAILING:
        return Evidence(doubt=UNREALISED).within(above.affirmed())  # It is wise "to wait"; all you do is "sign".
    if word in _ENTAILING or not infinitive:
        return above
    if is_verb(governor) and (clause.first != governor.n + 1 or is_passive(governor)):
        return purpose(governor, above)
    return Evidence(doubt=UNREALISED).within(above.affirmed())


def purpose(governor: Node, above: Evidence) -> Evidence:
    """They met "to sign a treaty" is a plan. Fungi make enzymes "to digest wood" says what always happens."""
    if _is_habit(governor) and governor.word not in _DOUBTS:
        return above.affirmed()
    return Evidence(doubt=PURPOSE).within(above.affirmed())


def _is_habit(verb: Node) -> bool:
    """Whether a thing, not a person, does it in the simple present."""
    subject = subject_of(verb)
    is_present = (verb.kid("auxpass") or verb).tag in ("VBZ", "VBP") and not verb.kid("aux")
    return is_present and subject is not None and subject.word not in _PEOPLE and subject.tag != "NNP"


def takes_clauses(verb: Node) -> bool:
    word = governing_word(verb).word
    return word in _DOUBTS or word in _CLAUSE_TAKERS or verb.word in _CLAUSE_TAKERS


def gerund(clause: Node, preposition: Node, above: Evidence) -> Evidence:
    """It left without "paying"; they were barred from "voting"; the risk of "falling"; it acts by "binding"."""
    governor = preposition.head or preposition
    if preposition.word == "without" or preposition.word_at(-1) in ("instead", "rather"):
        return _NEGATION.within(above.affirmed())
    if preposition.word in ("from", "against") and (governor.word in _PREVENTING or governor.word.startswith("ke")):
        return _NEGATION.within(above)
    if preposition.word_at(-1) in _PROSPECTS:
        return Evidence(doubt=UNREALISED).within(above.affirmed())
    if governor.word in _DOUBTS and preposition.word in ("of", "on", "upon", "at", "about", "to", "for"):
        return Evidence(doubt=_DOUBTS[governor.word]).within(above.affirmed())
    if governor.word in _PREVENTING and preposition.word == "of":
        return _NEGATION.within(above)
    if preposition.word in ("after", "despite", "since", "because") or clause.kid(*SUBJECTS):
        return Evidence(source=above.source) if above.source is not None else NONE
    return above if preposition.word in ("by", "in") else above.affirmed()
