"""Passing evidence down the parse, from a clause to the clauses that it governs."""

from collections.abc import Iterable, Sequence

from ..hedges.scopes import main_word
from ..syntax.clauses import AUXILIARIES, SUBJECTS, is_infinitive, is_past, is_verb, precedes_that_clause, subject_of
from ..syntax.tree import Node, Sentence
from ..words import word_list
from .complements import action, gerund, governing_word, purpose, statement, takes_clauses
from .evidence import COMMAND, CUE, NONE, QUESTION, UNREALISED, WISH, Evidence
from .marks import (
    MODALS,
    REPORTING,
    condition_on,
    has_negative_subject,
    is_condition,
    is_negated,
    modal_of,
    mood_of,
    source_on,
)
from .phrases import is_aside, subtree, trimmed
from .predicates import shares_auxiliaries

_TIME_MARKS = word_list("time_marks")
_LINKING = word_list("linking_verbs")
_SPEAKING = word_list("hedging_verbs", "reporting", "wishing")
_FINITE = ("VBZ", "VBP", "VBD", "MD")
_CLAUSAL = frozenset({"ccomp", "xcomp", "advcl", "acl", "relcl", "pcomp", "csubj", "csubjpass", "conj", "parataxis"})


class Government:
    """The evidence on each word of one sentence, worked out once from the root down.

    `cues` are the first and last words of the sentence's cues, if it is hedged.
    """

    def __init__(self, sentence: Sentence, cues: Sequence[tuple[Node, Node]]) -> None:
        self.sentence = sentence
        self._cue_words: dict[Node, int] = {}
        self._modifiers: dict[Node, tuple[int, ...]] = {}
        for first, last in cues:
            word = main_word(first, last)
            self._cue_words.update(dict.fromkeys(sentence[first.n : last.n + 1], first.start))
            for target in _modified_by(word):
                self._modifiers[target] = (*self._modifiers.get(target, ()), first.start)
        self._strays = _stray_complements(sentence, self._cue_words)
        self._outer: dict[Node, Evidence] = {}
        self._whole: dict[Node, Evidence] = {}

    def evidence(self, node: Node) -> Evidence:
        path = []
        above: Node | None = node
        while above is not None and above not in self._whole:
            path.append(above)
            self._whole[above] = NONE  # A repaired arc must not lead round in a circle.
            above = self._strays.get(above) or above.head
        for word in reversed(path):
            outer = self._outer[word] = self._inherited(word)
            self._whole[word] = self._own(word, outer).within(outer)
        return self._whole[node]

    def _own(self, node: Node, outer: Evidence) -> Evidence:
        cues = self._modifiers.get(node, ())
        if node.word_at(-1) == "please" and node.word.isalpha():  # Whatever the tagger made of it.
            return Evidence(doubt=COMMAND, cues=cues, negated=is_negated(node))
        if not (is_verb(node) or node.dep in _CLAUSAL or node.dep == "ROOT") or node.dep == "amod":
            return Evidence(doubt=CUE, cues=cues) if cues else NONE
        modal = modal_of(node)
        label = None
        if modal:
            label = "might" if modal.word == "could" and modal in self._cue_words else MODALS[modal.word]
        doubt = CUE if cues else mood_of(node)
        condition = trimmed(subtree(node)) if is_condition(node) and outer.doubt is not QUESTION else condition_on(node)
        # A conjunct's own "not" repeats the one that it may share; it does not cancel it.
        negated = is_negated(node) and not (node.dep == "conj" and outer.negated)
        evidence = Evidence(label, doubt, cues, condition, source_on(node), negated)
        return NONE if evidence == NONE else evidence

    def _inherited(self, node: Node) -> Evidence:
        if node in self._strays:
            return self._complement(node, self._strays[node])
        head, dep = node.head, node.dep
        if head is None:
            return NONE
        above = self._whole[head]
        if dep == "conj":
            return self._conjunct(node, head, above)
        if dep == "ccomp" and _stands_beside(node, head) or dep == "parataxis":
            return self._outer.get(head, NONE).affirmed() if dep == "ccomp" else _voice(above)
        if dep in ("ccomp", "xcomp", "csubj", "csubjpass") or dep in ("acl", "relcl") and _completes_noun(node, head):
            return self._complement(node, head)
        if dep == "advcl":
            return self._adverbial(node, head, above)
        if dep == "pcomp":
            if node.sentence[node.first].word in ("whether", "if"):
                return Evidence(doubt=QUESTION).within(above.affirmed())
            return self._by_cue(head.head, above) or gerund(node, head, above)
        if dep in ("relcl", "acl", "appos", "amod"):
            return _description(node, head, above)
        if is_verb(node) and dep in ("prep", "pobj", "compound", "nmod") and not node.kid(*SUBJECTS):
            return NONE  # "Including", "based on", and verbs used as nouns.
        return above.affirmed() if dep in SUBJECTS else above

    def _by_cue(self, governor: Node | None, above: Evidence) -> Evidence | None:
        """They "suggest" that ...; it is "possible" that ...; it raises the "possibility" that ..."""
        if governor is None:
            return None
        for word in (governor, governing_word(governor), governor.kid("dobj")):
            if word in self._cue_words and word and word.dep != "mark" and word.tag != "MD":
                return Evidence(doubt=CUE, cues=(self._cue_words[word],)).within(above.affirmed())
        return None

    def _complement(self, clause: Node, governor: Node) -> Evidence:
        above = self._whole[governor]
        is_statement = clause in self._strays or _is_finite(clause) or clause.kid_among(("that", "whether", "if"))
        if clause.dep.startswith("csubj") and not is_statement:
            return Evidence(doubt=UNREALISED).within(above) if is_infinitive(clause) else above.affirmed()
        found = (statement if is_statement else action)(clause, governor, above)
        doubted = self._by_cue(governor, above)
        if doubted and not (is_statement and clause.sentence[clause.first].word in ("how", "why")):
            keeps_negation = not is_statement and above.negated
            return doubted._replace(source=found.source or above.source, negated=keeps_negation)
        return found

    def _conjunct(self, node: Node, head: Node, above: Evidence) -> Evidence:
        """It may bind and "repress" Crx; it may bind, and Crx "falls"."""
        outer = self._outer.get(head, NONE)
        if not is_verb(head):
            return outer if not is_verb(node) or head.dep != "ROOT" else above.affirmed()
        contrasts = head.kid_among(("but", "yet")) is not None
        if shares_auxiliaries(node) and (head.kid(*AUXILIARIES) or not _is_finite(head)):
            return outer._replace(**_doubts(above)) if contrasts else above
        # What stands before the first clause holds for both: "if ...", "according to ...", "perhaps".
        fronted = Evidence(
            condition=above.condition if above.condition and above.condition[0].n < head.n else None,
            source=above.source if above.source and above.source[0].n < head.n else None,
        )
        shares_subject = not node.kid(*SUBJECTS)
        if above.doubt and (shares_subject and not contrasts and not above.modal or above.doubt is QUESTION):
            fronted = fronted._replace(doubt=above.doubt, cues=above.cues[len(outer.cues) :])
        if shares_subject and has_negative_subject(head) or head.kid_among(("nor",)):
            fronted = fronted._replace(negated=not outer.negated)
        return fronted.within(outer)

    def _adverbial(self, clause: Node, head: Node, above: Evidence) -> Evidence:
        """It left "to find food"; it will stop "when it cools"; it may bind, "blocking Crx"."""
        opening = clause.sentence[clause.first]
        if opening.word == "as" and opening.word_at(1) in ("if", "though"):
            return Evidence(doubt=UNREALISED).within(_voice(above))
        if is_infinitive(clause):
            doubted = self._by_cue(head, above)
            if doubted or opening.n == head.n + 1 or head.word in ("use", "uses", "used", "using", "took"):
                return doubted or action(clause, head, above)
            return purpose(head, above)
        if opening.word == "rather" or opening.word_at(-1) == "than":
            return Evidence(negated=True).within(above.affirmed())
        if opening.word in ("before", "until") and not is_past(clause) and subject_of(clause):
            return Evidence(condition=trimmed(subtree(clause)), source=above.source)
        if opening.word in _TIME_MARKS:
            is_manner = opening.word == "as" and opening.word_at(-1) != "soon"
            if above.is_unreal and not is_past(clause) and not is_manner:
                return Evidence(condition=trimmed(subtree(clause)), source=above.source)
            return Evidence(condition=above.condition, source=above.source)
        if not _is_finite(clause) or opening.word == "so":
            return above.affirmed()
        if opening.word == "that":
            return self._complement(clause, head)
        return self._outer.get(head, NONE).affirmed() if not is_aside(clause) else _voice(above)


def _doubts(evidence: Evidence) -> dict:
    return {field: getattr(evidence, field) for field in ("modal", "doubt", "cues", "condition", "source")}


def _voice(above: Evidence) -> Evidence:
    """What a clause takes for granted stays somebody's words, but escapes their doubt."""
    return NONE if above.source is None else Evidence(source=above.source)


def _is_finite(verb: Node) -> bool:
    auxiliary = verb.kid(*AUXILIARIES)
    return (auxiliary or verb).tag in _FINITE


def _stands_beside(clause: Node, head: Node) -> bool:
    """Parsers make the first of two clauses joined by a semicolon or a comma a complement of the second."""
    if clause.kid_among(("whether", "that", "if")) or not _is_finite(clause):
        return False
    if clause.n > head.n:
        return clause.sentence[clause.first].word_at(-1) == ";" or not takes_clauses(head) and _is_complete(head)
    if any(kid.dep == "ccomp" and kid.n > head.n for kid in head.kids):
        return True
    return clause.sentence[clause.last].word_at(1) == ";" or head.word not in _SPEAKING and _is_complete(head)


def _is_complete(verb: Node) -> bool:
    """Whether a verb has a complement besides the clause. If not, it may be an unlisted verb of saying."""
    return verb.kid("dobj", "attr", "acomp", "xcomp", "auxpass", "prep", "oprd") is not None


def _completes_noun(clause: Node, noun: Node) -> bool:
    """The idea "that it binds"; a plan "to build"; not: the gene that binds."""
    if is_infinitive(clause):
        return True
    if precedes_that_clause(noun) and clause.kid("dobj", "attr") and clause.sentence[clause.first].dep != "dobj":
        return True  # With both a subject and an object, the clause has no gap for the noun to fill.
    if precedes_that_clause(noun) and sum(kid.dep in SUBJECTS for kid in clause.kids) > 1:
        return True  # The parser took "that" for a second subject.
    mark = clause.kid("mark")
    return mark is not None and mark.word in ("that", "whether") and (clause.dep == "acl" or bool(clause.kid("dobj")))


def _description(clause: Node, noun: Node, above: Evidence) -> Evidence:
    """A relative clause, participle or apposition is taken for granted, unless its noun is only imagined.

    It may bind the receptor, which "controls" growth; but: we need a drug that "cures" it.
    """
    determiner = noun.kid("det", "poss")
    is_specific = noun.tag == "NNP" or determiner is not None and determiner.word not in ("a", "an", "any", "no")
    if clause.dep == "amod" and (clause.kid(*SUBJECTS) or noun.kid("mark") or clause.tag == "VB" and above.doubt):
        return above  # The parser took a clause for a noun phrase, and this is its verb.
    if clause.dep in ("appos", "amod") or is_aside(clause) or is_specific:
        return NONE
    if noun.dep == "dobj" and noun.head and noun.head.word.startswith(("need", "want", "seek", "sought")):
        return Evidence(doubt=WISH).within(above.affirmed())
    if determiner and determiner.word == "any" or noun.word in ("anyone", "anybody", "anything", "whoever"):
        return Evidence(condition=trimmed(subtree(noun)), source=above.source)
    if determiner and determiner.word == "no":
        return Evidence(negated=True).within(above.affirmed())
    if determiner is None and noun.dep not in ("dobj", "attr") or above.modal in ("can", "should"):
        return _voice(above)
    return above if noun.dep in ("dobj", "attr") else above.affirmed()


def _modified_by(cue: Node) -> Iterable[Node]:
    """The predicates that a cue bears on from inside their own clause."""
    head = cue.head
    describes = cue.word in _LINKING or cue.kid("oprd", "acomp") or cue.kid_among(("as",))
    if is_verb(cue) and describes and not cue.kid("xcomp", "ccomp"):
        yield cue  # It "seems" toxic; it is "regarded" as toxic.
    if head is None:
        return
    if cue.dep in ("pobj", "pcomp") and head.head and head.n >= cue.n - 3:
        yield head.head  # "In all likelihood", it binds.
    elif cue.dep in ("aux", "advmod", "neg", "prep", "mark", "parataxis", "intj", "npadvmod", "amod", "dep"):
        yield head
        described = head.head if head.dep in ("amod", "advmod") and head.head else head
        if described.dep in ("acomp", "attr", "oprd", "prep", "agent", "appos") and described.head:
            yield described if described.dep == "appos" else described.head  # It is a "possible" cause.
    elif cue.dep == "acomp" and not cue.kid("xcomp") and not head.kid("ccomp", "csubj", "xcomp"):
        if cue.word not in ("unknown", "unclear", "uncertain", "clear", "elusive", "obscure"):
            yield head  # A leak is "possible".


def _stray_complements(sentence: Sentence, cue_words: dict[Node, int]) -> dict[Node, Node]:
    """Verbs after "suggest that" or "said that" which the parser hung outside the clause, with their governor."""
    strays = {}
    governor = None
    inner: Node | None = None
    for node in sentence:
        if node.word in (";", ":"):
            governor = None
        elif (node in cue_words or node.word in REPORTING) and (
            precedes_that_clause(node) and (is_verb(node) or node in cue_words) or node.word_at(1) == "whether"
        ):
            governor, inner = node, None
        elif governor and is_verb(node) and node.dep not in AUXILIARIES and _is_finite(node):
            if inner is None and (node.dep != "relcl" or node.head is governor):
                inner = node
                is_governed = node.dep in ("ccomp", "acl", "relcl") and node.head in (governor, governor.head)
                if not is_governed and (node.head is None or node.head.n <= governor.n or node.head is governor):
                    strays[node] = governor
            elif node.dep == "conj" and node.head and node.head.n <= governor.n and _continues(node, inner, node.head):
                strays[node] = governor
    return strays


def _continues(verb: Node, inner: Node | None, outer: Node) -> bool:
    """Whether a conjunct goes on with the inner clause: it repeats "that", or cannot be told from one that does."""
    if verb.kid_among(("that",)):
        return True
    subject = verb.kid(*SUBJECTS)
    if subject:
        return subject.word not in ("we", "i") and verb.sentence[verb.first].word_at(-1) == "and"
    return inner is not None and (verb.tag == inner.tag or verb.tag != outer.tag)
