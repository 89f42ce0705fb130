"""Open IE tuples from a parsed sentence."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..syntax.clauses import AUXILIARIES, BE, SUBJECTS, is_infinitive, is_noun
from ..syntax.references import references
from ..syntax.tree import Node, Sentence
from ..words import word_list
from .phrases import Phrase, argument, conjuncts, is_aside, is_list_item, subtree, trimmed
from .predicates import (
    DISCOURSE_WORDS,
    RELATIVE_PRONOUNS,
    antecedent,
    chain,
    continues_in_chain,
    find_subject,
    first_conjunct,
    is_not_only,
    is_predicate,
    relation_words,
)

_COLLECTIVE = word_list("collective_words")
_DISCOURSE_PHRASES = word_list("discourse_phrases")
_REPORTING = word_list("reporting")
_OBJECTS = ("dobj", "attr", "acomp", "oprd", "dative")
_ADJUNCTS = ("prep", "agent", "npadvmod", "advmod", "advcl", "xcomp", "ccomp")
_SEPARATE_CLAUSE_MARKS = frozenset({"although", "though", "whereas", "while", "because", "since", "as", "which"})
_SUBORDINATORS = frozenset({"while", "although", "whereas", "because", "if", "when", "since"})
_FIGURE_WORDS = word_list("figure_words")
_MAX_COMBINATIONS = 24


class Frame(NamedTuple):
    """A tuple as words. `kind` names the construction that gave it."""

    head: Node
    subject: Phrase
    relation: Sequence[Node | str]
    objects: Sequence[Phrase]
    kind: str


def extract(sentence: Sentence) -> Iterator[Frame]:
    cited = {n for places in references(sentence) for n in places}
    for node in sentence:
        if node.n in cited:
            continue
        if is_predicate(node):
            frames = _clause(node)
        elif node.dep == "appos":
            frames = _apposition(node)
        else:
            continue
        for frame in frames:
            whole = _without(frame, cited) if cited else frame
            if _is_well_formed(whole):
                yield whole


def _is_well_formed(frame: Frame) -> bool:
    """Whether the parts are phrases. A misparse leaves a bare copula, a stray "which" or a number as subject."""
    subject, objects = frame.subject, frame.objects
    if not subject:
        return frame.kind in ("command", "existential") and bool(objects or frame.kind == "command")
    if subject[0].dep == "mark" and subject[0].head not in subject or subject[0].word in _SUBORDINATORS:
        return False
    if not any(word.word[0].isalpha() or word.word == "%" for word in subject) or _is_figure(subject):
        return False
    last = frame.relation[-1]
    if not objects:
        return frame.head.word not in BE and (isinstance(last, str) or last.dep not in ("prep", "agent"))
    first = objects[0]
    if _is_figure(first) or first[-1].dep == "prep" and len(first) == 1:
        return False
    return not any(_is_unresolved(part[-1]) for part in (subject, *objects))


def _is_figure(words: Phrase) -> bool:
    """ "Figure 4", "in Table S1"."""
    start = words[0].dep == "prep"
    names = [word.word for word in words[start : start + 2]]
    return len(names) == 2 and names[0] in _FIGURE_WORDS and any(map(str.isdigit, names[1]))


def _without(frame: Frame, cited: set[int]) -> Frame:
    subject, *objects = (trimmed([w for w in part if w.n not in cited]) for part in (frame.subject, *frame.objects))
    return frame._replace(subject=subject, objects=[part for part in objects if part])


def _clause(verb: Node) -> Iterator[Frame]:
    """Nrl "binds" DNA in rods; it failed to "bind"; the gene, which "encodes" a kinase."""
    if continues_in_chain(verb):
        return
    verbs = chain(verb)
    top = first_conjunct(verbs[0])
    subject, clause = find_subject(verb)
    relation: list[Node | str] = [*relation_words(verbs)]
    dependents = _dependents(verbs, top, set(relation))
    kind = top.dep if top.kid(*SUBJECTS) else f"{top.dep} without subject"
    if subject is None and top.dep == "ROOT" and top.tag == "VB":
        kind = "command"
    elif subject is None or subject.word == "it" and _is_anticipatory(verbs[0]):
        return
    elif top.dep == "advcl" and is_infinitive(top):
        return  # A purpose is an argument of its main clause, and no statement of its own.
    if top.tag in ("VBN", "VBG") and not top.kid(*AUXILIARIES) and top.dep in ("acl", "advcl", "relcl", "pcomp"):
        relation.insert(0, _implied_be(subject or verb))
    if subject and subject.dep == "expl" and (existing := verb.kid("attr")):
        if len(dependents) > 1 and dependents[0] is existing and dependents[1].dep == "prep":
            subject, dependents = existing, dependents[1:]  # There is a leak in it: (a leak; is in; it).
        else:
            relation, subject, kind = sorted([subject, *relation], key=_place), None, "existential"

    distributes = _COLLECTIVE.isdisjoint(word.word for word in verb.sentence[verb.n : verb.n + 30] + verb.kids)
    if subject is None:
        subjects: list[Phrase] = [[]]
    elif clause:
        subjects = [_antecedent_phrase(subject, clause)]
    else:
        subjects = conjuncts(subject) if distributes else [argument(subject)]
    slots = _slots(verb, top, dependents, relation, distributes)
    if subject and len(subjects) * len(slots[0] if slots else [0]) > _MAX_COMBINATIONS:
        subjects = [argument(subject)]
    for words, *objects in product(subjects, *slots):
        if subject and words and subject.n < top.n < words[-1].n:
            words = trimmed([word for word in words if word.n < top.kids[0].n or word.n <= subject.n])
        parts = [part for n, part in enumerate(objects) if part and not (n and _is_figure(part))]
        yield Frame(verb, words, relation, parts, kind)


def _place(word: Node | str) -> int:
    return -1 if isinstance(word, str) else word.n


def _is_unresolved(word: Node) -> bool:
    """A "which" that the parse ties to no noun leaves a hole in its tuple."""
    return word.tag in ("WDT", "WP") and word.sentence[-1].word != "?"


def _implied_be(subject: Node) -> str:
    """The form of "be" that a participle or an apposition leaves out."""
    is_plural = subject.tag in ("NNS", "NNPS") or subject.word in ("they", "we", "these", "those")
    return "are" if is_plural else "is"


def _is_anticipatory(verb: Node) -> bool:
    """In "it is clear that ...", "it" stands for nothing."""
    return verb.word in BE and verb.kid("acomp") is not None and verb.kid("ccomp", "xcomp") is not None


def _antecedent_phrase(noun: Node, clause: Node) -> Phrase:
    words = argument(noun, without=clause)
    cut = next((kid.first for kid in noun.kids if kid.n > noun.n and is_aside(kid)), len(noun.sentence))
    return trimmed(
        [word for word in words if word.n < min(cut, clause.first) or clause.n < noun.n and word.n > clause.last]
    )


def _dependents(verbs: list[Node], top: Node, relation: set[Node | str]) -> list[Node]:
    """What completes the verb, then what stands before it and qualifies it."""
    verb = verbs[-1]
    kids = [kid for link in reversed(verbs) for kid in link.kids]
    if top is not verbs[0]:
        kids += [kid for kid in top.kids if kid.n < top.n and kid.dep in ("prep", "npadvmod", "advcl")]
    following = verb.kid("conj")
    if following and following.n - verb.n <= 3 and not following.kid(*SUBJECTS) and verb.word_at(1) in ("and", "or"):
        kids += [kid for kid in following.kids if kid.n > following.n]  # It "binds" and represses Crx.
    chosen = [kid for kid in kids if kid not in relation and _is_argument(kid, verb) and not _leads_to(kid, verbs)]
    return sorted(chosen, key=lambda kid: (kid.n < verb.n and kid.dep not in ("dobj", "ccomp"), kid.n))


def _leads_to(node: Node, verbs: list[Node]) -> bool:
    return node.dep == "xcomp" and node.head is not verbs[-1] or node in verbs


def _is_argument(node: Node, verb: Node) -> bool:
    if node.dep in _OBJECTS:
        return True
    if node.dep not in _ADJUNCTS or node.word in DISCOURSE_WORDS:
        return False
    if node.dep == "prep":
        if node.word == "according" and node.n < verb.n:
            return False
        target = node.kid("pobj")
        return not (target and target.word in _DISCOURSE_PHRASES and target.last == target.n and node.word != "on")
    if node.dep == "ccomp":
        return node.n > verb.n or verb.word in _REPORTING
    if node.dep == "advcl":
        opening = node.sentence[node.first]
        stands_apart = (
            opening.word in _SEPARATE_CLAUSE_MARKS
            and not is_infinitive(node)
            or (node.tag in ("VBG", "VBN") and opening is node and (node.n < verb.n or is_aside(node)))
        )
        return not stands_apart
    return not is_not_only(node)


def _slots(
    verb: Node, top: Node, dependents: list[Node], relation: list[Node | str], distributes: bool
) -> list[list[Phrase]]:
    """The choices for each object. A preposition that completes the verb moves into `relation`."""
    gap = antecedent(top) if top.dep == "relcl" and not _has_relative_subject(top) else None
    slots: list[list[Phrase]] = []
    for node in dependents:
        target = node
        if not slots and node.n > verb.n:
            preposition = _completing_preposition(node)
            if preposition and (inner := preposition.kid("pobj", "pcomp")):
                relation += verb.sentence[node.first : preposition.n + 1]
                target = inner
        if gap and node.n < top.n:
            pronoun = node if node.dep != "prep" else node.kid("pobj")
            if pronoun and pronoun.word in RELATIVE_PRONOUNS:
                slots.append([verb.sentence[node.first : pronoun.n] + _antecedent_phrase(gap, top)])
                gap = None
                continue
        if target.dep in ("ccomp", "advcl", "xcomp", "pcomp"):
            slots.append([trimmed(subtree(target))])
        else:
            slots.append(conjuncts(target) if distributes and not slots and is_noun(target) else [argument(target)])
    if gap and top.kid(*SUBJECTS) and not verb.kid(*_OBJECTS, "ccomp", "auxpass") and top.kids[0].dep in SUBJECTS:
        slots.insert(0, [_antecedent_phrase(gap, top)])  # The loophole they "exploit".
    return slots


def _has_relative_subject(clause: Node) -> bool:
    subject = clause.kid(*SUBJECTS)
    return subject is None or subject.word in RELATIVE_PRONOUNS


def _completing_preposition(node: Node) -> Node | None:
    """It depends "on" zinc; it is responsible "for" growth."""
    if node.dep == "acomp" and not node.kid("conj"):
        last = node.kids[-1] if node.kids else None
        return last if last and last.dep == "prep" and last.n == node.n + 1 and not last.kid("conj") else None
    return node if node.dep in ("prep", "agent") and not node.kid("conj") and node.first == node.n else None


def _apposition(node: Node) -> Iterator[Frame]:
    """Nrl, "a transcription factor", binds DNA."""
    noun = node.head
    if noun is None or not (is_noun(node) and is_noun(noun)) or not is_aside(node) or is_list_item(node):
        return
    describes = node.kid("det", "poss") is not None or noun.tag == "NNP" != node.tag
    names = node.tag == "NNP" and noun.tag in ("NN", "NNS") and noun.kid("det", "poss") is not None
    is_phrase = noun.tag == "NNP" or noun.first < noun.n
    is_label = "(" in noun.words_before(6) or not node.word.replace("-", "").isalnum()
    if (
        (describes or names)
        and is_phrase
        and not is_label
        and not node.kid("appos")
        and node.word_at(-1) not in ("not", "especially")
    ):
        described, description = _antecedent_phrase(noun, node), argument(node)
        if names and not describes:
            described, description = description, described
        yield Frame(node, described, [_implied_be(noun)], [description], "apposition")
