"""Telling a word's hedging uses from its others.

Each function takes the cue's word and says how well the use fits. The lexicon names the function of each entry.
"""

from collections.abc import Callable
from enum import Enum

from ..syntax.clauses import (
    BE,
    WH_WORDS,
    infinitive_of,
    is_noun,
    is_passive,
    is_past,
    is_verb,
    negator_of,
    precedes_that_clause,
    predicate_of,
    subject_of,
    subject_word,
    takes_question,
    takes_that_clause,
)
from ..syntax.tree import Node
from ..words import word_list


class Fit(Enum):
    NO = 0
    WEAK = 1
    FULL = 2


NO, WEAK, FULL = Fit
SENSES: dict[str, Callable[[Node], Fit]] = {}

_BEFORE_MONTH = word_list("before_month")
_NEVER_AFTER_MODAL = word_list("never_after_modal")
_BASE_FORMS = word_list("base_forms_in_ed_or_s")
_FIGURE_PARTS = word_list("figure_parts")
_OBSERVED = word_list("observed")
_EXPLAINING = word_list("explaining")
_EXPECTED_OUTCOMES = word_list("expected_outcomes")
_HEDGING_VERBS = word_list("hedging_verbs")
_ALTERNATIVES = word_list("alternatives")
_ASKING = word_list("asking")
_PEOPLE = word_list("people")
_POSSIBILITY_MODALS = frozenset({"may", "might", "could"})
_AFTER_OR = frozenset({"alternatively", "because", "else"})
_VAGUE = frozenset({"related", "similar", "identical", "unknown", "unidentified"})

# These senses are those of common words, and never fit unless the sentence also has one of their companions.
COMPANIONS = {
    "speculative_or": _ALTERNATIVES | _AFTER_OR | _VAGUE | _POSSIBILITY_MODALS,
    "possibility_can": _EXPLAINING,
    "seen_as": frozenset({"as"}),
}


def sense(function: Callable[[Node], Fit]) -> Callable[[Node], Fit]:
    SENSES[function.__name__] = function
    return function


def _when(fits: object, otherwise: Fit = NO) -> Fit:
    return FULL if fits else otherwise


def _is_inflected(word: str) -> bool:
    if word in _BASE_FORMS or word.endswith(("eed", "ss", "us")):
        return False
    return word.endswith(("ed", "s")) or word in _NEVER_AFTER_MODAL


def _in_hypothesis(node: Node) -> bool:
    """We reasoned that it "would" bind; if so, it "should" bind."""
    return any(word in _HEDGING_VERBS or word in ("if", "whether") for word in node.words_before(40))


def _in_narrative(modal: Node) -> bool:
    """He left in 1950, and "would" never return."""
    return any(node.tag == "VBD" for node in modal.sentence[max(modal.n - 40, 0) : modal.n + 40])


@sense
def weak(node: Node) -> Fit:
    """The gene has been "implicated" in cancer."""
    return WEAK


@sense
def modal_verb(node: Node) -> Fit:
    """It "may" bind; not: in May 2019, Theresa May visited, military might."""
    before, after = node.word_at(-1), node.word_at(1)
    if after[:1].isdigit() or before in ("the", "its", "their", "his", "military"):
        return NO
    if node.text.istitle() and node.n and (node.tag != "MD" or not after.isalpha()) and after != "be":
        return NO
    if before in _BEFORE_MONTH and (not after.isalpha() or before != "this" and node.tag_at(1) != "VB"):
        return NO
    is_name = _is_inflected(after) and node.n < 4 and not (node.n and after in ("in", "on", "at", "to"))
    return _when(not is_name and not is_noun(node) or node.tag_at(1) == "VB" and not is_name)


@sense
def possibility_could(node: Node) -> Fit:
    """It "could" explain the loss; not: we could not find it, it could be detected."""
    verb = predicate_of(node)
    if node.word_at(1) == "have" or _in_hypothesis(node) and node.word_at(1) != "not":
        return FULL
    if negator_of(verb) or node.word_at(1) in ("not", "only", "no", "never") or verb.word in _OBSERVED:
        return NO
    if subject_word(verb) in _PEOPLE and verb.word not in _EXPLAINING and verb.word not in BE:
        return NO
    return _when(verb.word in _EXPLAINING or not _in_narrative(node), WEAK)


@sense
def hypothetical_would(node: Node) -> Fit:
    """Such a loss "would" be lethal; not: he would later be king, we would like to thank."""
    verb = predicate_of(node)
    if verb.word == "like" or node.word_at(1) in ("later", "eventually", "often", "soon", "rather"):
        return NO
    if node.word_at(1) == "have" and verb.word != "have" or _in_hypothesis(node):
        return FULL
    subject = subject_of(verb)
    is_person = subject is not None and (subject.word in ("he", "she", "they", "who") or subject.tag == "NNP")
    return WEAK if is_person or _in_narrative(node) else FULL


@sense
def expectation_should(node: Node) -> Fit:
    """The method "should" prove useful; not: it should be noted, you should leave."""
    verb = predicate_of(node)
    if _in_hypothesis(node):
        return FULL
    if subject_word(verb) in _PEOPLE or is_passive(verb):
        return NO
    return _when(verb.word in _EXPECTED_OUTCOMES or verb.word in BE and not _in_narrative(node), WEAK)


@sense
def possibility_can(node: Node) -> Fit:
    """This "can" be explained by drift; not: birds can fly."""
    verb = predicate_of(node)
    explains = verb.word in _EXPLAINING and is_passive(verb)
    return _when(explains and node.word_at(1) != "not")


@sense
def inference_must(node: Node) -> Fit:
    """It "must" have leaked; not: you must leave."""
    return _when(node.word_at(1) == "have" and node.tag_at(2) == "VBN")


@sense
def verb_use(node: Node) -> Fit:
    """We "suspect" a leak; not: the suspects fled."""
    return _when(node.word.endswith("ed") or is_verb(node))


@sense
def raising_verb(node: Node) -> Fit:
    """It "appears" to bind; not: gaps appeared between the cells."""
    after = [word for word in node.words_after(3) if word != "," and not word.endswith("ly")][:1]
    if after in (["to"], ["that"]) or node.words_after(2) in (["not", "to"], ["as", "if"], ["as", "though"]):
        return FULL
    described = any(kid.dep in ("acomp", "oprd") and kid.n > node.n for kid in node.kids)
    if node.word_at(1) in ("in", "on", "at", "as", ":"):
        return NO
    return _when(described or subject_word(node) == "it" and (takes_that_clause(node) or node.word_at(1) == ","))


@sense
def inference_verb(node: Node) -> Fit:
    """The data "indicate" that it binds; not: arrows indicate the sites, as indicated."""
    if subject_word(node) in _FIGURE_PARTS:
        return NO
    if takes_that_clause(node) or node.words_after(2) == [",", "however"]:
        return FULL
    return WEAK if node.kid("dobj") else NO


@sense
def claim_verb(node: Node) -> Fit:
    """We "propose" that it binds, we propose a model; not: the proposed method, he proposed a law."""
    if takes_that_clause(node) or node.tag == "VBN" and node.word_at(1) in ("to", "as"):
        return FULL
    claim = node.kid("dobj", "nsubjpass") or (node.head if node.dep == "amod" else None)
    claims = ("model", "mechanism", "role", "hypothesis", "explanation", "function", "mechanisms", "models")
    return _when(claim and claim.word in claims, WEAK)


@sense
def with_clause(node: Node) -> Fit:
    """We "predict" that it binds; it is predicted to bind."""
    if not is_verb(node):
        return NO
    raised = node.tag == "VBN" and node.word_at(1) == "to"
    return _when(takes_that_clause(node) or takes_question(node) and node.word.startswith("wonder") or raised)


@sense
def weak_with_clause(node: Node) -> Fit:
    """We "conclude" that it binds."""
    return WEAK if takes_that_clause(node) or infinitive_of(node) else NO


@sense
def belief_verb(node: Node) -> Fit:
    """It is "thought" to bind; not: he assumed office, a school of thought, as expected."""
    if not is_verb(node) or node.word_at(-1) == "as":
        return NO
    quotes = node.word_at(1) == ":" or node.kid("ccomp") or node.dep == "parataxis"
    return _when(quotes or infinitive_of(node) or node.kid("oprd") or with_clause(node) is FULL, seen_as(node))


@sense
def opinion_verb(node: Node) -> Fit:
    """It is "considered" harmful; not: we considered three cases."""
    if node.word == "considering" or subject_word(node) == "we" and not takes_that_clause(node):
        return NO
    if node.kid("oprd", "ccomp", "acomp") or node.word_at(1) in ("to", "as", "that", "it", "him", "her", "them"):
        return FULL
    judged = node.word.endswith("ed") and (node.tag_at(1)[:2] in ("DT", "JJ", "CD", "RB") or node.word_at(1) == "by")
    return _when(judged and (node.tag == "VBN" or node.tag_at(1) == "CD"), seen_as(node))


@sense
def seen_as(node: Node) -> Fit:
    """It is "regarded" as harmful; not: with regard to, as seen in."""
    if not is_verb(node) or node.word == "regarding":
        return NO
    if node.word.startswith("regard") and "as" in node.words_after(8) and node.word_at(1) != "to":
        return FULL
    has_as = any(kid.word == "as" and kid.n > node.n and kid.dep == "prep" for kid in node.kids)
    return _when(has_as and (node.tag == "VBN" or not node.word.startswith(("see", "saw"))))


@sense
def doubting_verb(node: Node) -> Fit:
    """Critics "question" its value; not: police questioned him, a hard question."""
    target = node.kid("dobj", "nsubjpass")
    is_quality = target is not None and (target.kid("poss") or target.word_at(1) == "of" or target.word == "this")
    return _when(is_verb(node) and (is_quality or takes_question(node)))


@sense
def not_excluded(node: Node) -> Fit:
    """We cannot "exclude" a fault; not: we did not exclude any patient."""
    if node.word.startswith("rul") and "out" not in node.words_after(3):
        return NO
    before = node.words_before(5)
    if not (negator_of(node) or "not" in before[-3:] or {"difficult", "impossible", "unable"} & set(before[-3:])):
        return NO
    is_able = bool({"can", "could", "difficult", "impossible", "unable", "possible", "able"} & set(before))
    target = node.kid("dobj", "nsubjpass")
    is_idea = target is not None and target.word in ("possibility", "role", "it", "involvement")
    return _when(is_able or is_idea or node.word.startswith("rul") or takes_that_clause(node) or "do" in before)


@sense
def likelihood(node: Node) -> Fit:
    """It is "likely" to bind; not: smokers were twice as likely to die."""
    compares = node.word_at(-1) in ("more", "less", "as") and node.word_at(1) == "to"
    return WEAK if compares and "were" in node.words_before(6) else FULL


@sense
def possibility_adjective(node: Node) -> Fit:
    """A "possible" cause, it is possible that; not: it is possible to see, as soon as possible."""
    before = node.words_before(3)
    if node.word_at(-1) in ("as", "if", "where", "when", "whenever", "wherever", "all", "every", "not"):
        return NO
    if {"make", "makes", "made", "making"} & set(before) or node.tag_at(-1) in ("JJS", "CD"):
        return NO
    if node.word_at(1) in ("to", "for"):
        return WEAK
    is_feasible = node.dep == "acomp" and node.word_at(1) != "that" and subject_word(predicate_of(node)) != "it"
    return WEAK if is_feasible or node.word_at(-1) == "extent" else FULL


@sense
def attributive(node: Node) -> Fit:
    """A "potential" target; not: the membrane potential, it became apparent."""
    if node.word == "apparent" and (node.word_at(-1) == "no" or node.word_at(1) in ("molecular", "kd", "km")):
        return NO
    if node.word_at(1) in ("energy", "difference", "gradient") or node.word_at(-1) in ("membrane", "action"):
        return NO
    return _when(node.tag == "JJ" and node.dep in ("amod", "conj") and node.tag_at(1)[:2] in ("NN", "JJ", "VB"))


@sense
def open_question(node: Node) -> Fit:
    """Its role is "unknown"; not: an unknown actor, a previously unknown gene."""
    if node.word_at(-1) in ("previously", "hitherto") or node.word_at(1) in ("to", "in", "outside"):
        return NO
    if takes_question(node) or predicate_of(node) is not node or node.dep == "ROOT" or node.word_at(-1) == ":":
        return FULL
    if node.n < 4 and node.word_at(1) in ("", "."):
        return FULL
    return WEAK if node.word == "unknown" else NO


@sense
def possibility_noun(node: Node) -> Fit:
    """One "possibility" is that it leaks; not: endless possibilities."""
    is_open = node.word_at(1) in ("that", "of", "is", "exists", "remains") or node.word_at(-1) in ("a", "this")
    return _when(is_open, WEAK)


@sense
def with_content(node: Node) -> Fit:
    """The "idea" that it binds; not: a good idea."""
    if is_verb(node):
        return NO
    if precedes_that_clause(node) or node.words_after(2) in (["is", "that"], ["was", "that"]):
        return FULL
    return WEAK if node.word in ("hypothesis", "hypotheses", "assumption", "assumptions") else NO


@sense
def doubt_noun(node: Node) -> Fit:
    """There is "doubt" about it; not: no doubt, beyond doubt."""
    if {"no", "without", "beyond", "little"} & set(node.words_before(3)):
        return NO
    return _when(node.word_at(1) in ("about", "over", "as", "that", "whether", "remains", "remain", "on"), WEAK)


@sense
def complement_question(node: Node) -> Fit:
    """We asked "if" it binds; not: if it binds, it stops."""
    if node.word == "whether":
        return _when(node.dep == "mark")
    clause = node.head if node.dep == "mark" else None
    return _when(node.word_at(-1) in _ASKING or clause and clause.dep == "ccomp" and node.n > 0)


@sense
def conditional(node: Node) -> Fit:
    """ "If" it binds, it stops; not: few, if any; it died only if it was infected."""
    if node.word_at(1) in ("any", "ever", "at", "necessary", "needed", "possible", "not"):
        return WEAK
    if node.word_at(-1) in ("even", "only", "as"):
        return WEAK
    clause = node.head
    reports = clause is not None and clause.head is not None and is_past(clause) and is_past(clause.head)
    return WEAK if reports else FULL


@sense
def speculative_or(node: Node) -> Fit:
    """It acts directly "or" indirectly; not: cells were treated with A or B."""
    before = node.words_before(12)
    if "either" in before or "whether" in before or node.word_at(1) in WH_WORDS:
        return NO
    return _offers_alternatives(node)


@sense
def either_or(node: Node) -> Fit:
    """It is "either" dead or dormant; not: we used either A or B."""
    later = node.sentence[node.n + 1 : node.n + 30]
    conjunction = next((word for word in later if word.word == "or"), None)
    if conjunction is None:
        return NO
    explains = node.word_at(1) in ("because", "due") or node.word_at(-1) == "is" and not _in_narrative(node)
    return FULL if explains else _offers_alternatives(conjunction)


def _offers_alternatives(conjunction: Node) -> Fit:
    before, after = conjunction.word_at(-1), conjunction.word_at(1)
    if before in _ALTERNATIVES and after in _ALTERNATIVES or after in _AFTER_OR:
        return FULL
    if _VAGUE & set(conjunction.words_after(4)):
        return FULL  # The factor is Oct-1 or a related protein.
    return WEAK if _POSSIBILITY_MODALS & set(conjunction.words_before(8)) else NO
