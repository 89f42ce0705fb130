"""The words that a cue puts in doubt, by BioScope's conventions. Scopes are (first, last) places in the sentence."""

from ..syntax.clauses import AUXILIARIES, SUBJECTS, is_noun, is_passive, is_verb, predicate_of
from ..syntax.references import references
from ..syntax.tree import Node
from ..words import word_list

_RAISING = word_list("raising_words")
_SEPARATE_CLAUSE = word_list("separate_clause_marks")
_PUNCTUATION = frozenset(".,;:!?-–—")
_CLOSING = {")": "(", "]": "["}
_CLAUSE_MARKS = frozenset({"whether", "if", "unless"})
_CONJUNCTIONS = frozenset({"or", "either", "and/or", "versus", "vs", "vs."})


def main_word(first: Node, last: Node) -> Node:
    """The word of a cue that the others depend on."""
    if first is last or first.word in _CLAUSE_MARKS:
        return first
    words = first.sentence[first.n : last.n + 1]
    if last.word in _CONJUNCTIONS:
        return last
    content = [node for node in words if node.tag[:2] in ("VB", "JJ", "NN") and node.dep not in AUXILIARIES]
    tops = [node for node in content if node.head not in content]
    return (tops or words)[-1 if tops else 0]


def scope_of(first: Node, last: Node) -> tuple[Node, Node]:
    """The first and last word of the scope of the cue that runs from `first` to `last`."""
    cue, sentence = main_word(first, last), first.sentence
    if cue.word in _CONJUNCTIONS:
        start, end = _coordination(cue)
    elif cue.word in _CLAUSE_MARKS:
        start, end = cue.n, _marked_clause_end(cue)
    elif cue.tag == "MD":
        start, end = _modal(cue)
    elif cue.word in ("likely", "unlikely") and cue.word_at(1) in ("to", "that"):
        start, end = _predicative(cue)
    elif cue.dep == "amod" or cue.tag == "JJ" and cue.tag_at(1)[:2] in ("NN", "JJ"):
        start, end = _attributive(cue)
    elif is_verb(cue) or cue.word in _RAISING and not cue.tag.startswith(("RB", "JJ")):
        start, end = _verb(cue)
    elif cue.tag.startswith("RB") or cue.dep == "advmod":
        start, end = _adverb(cue)
    elif is_noun(cue):
        start, end = _noun(cue)
    else:
        start, end = _predicative(cue)
    start, end = min(start, first.n), _without_tail(sentence, first.n, max(end, last.n), last.n)
    while start < first.n and sentence[start].word in _PUNCTUATION:
        start += 1
    return sentence[start], sentence[end]


def _modal(cue: Node) -> tuple[int, int]:
    """It ["may" bind DNA]; [it "may" be bound]."""
    verb = predicate_of(cue)
    end = _clause_end(verb, cue) if verb.last > cue.n + 1 else len(cue.sentence) - 1
    return _subject_start(verb, cue) if is_passive(verb) else cue.n, end


def _marked_clause_end(cue: Node) -> int:
    """To test ["whether" it binds], we used a gel; we asked ["whether" it binds]."""
    sentence = cue.sentence
    for node in sentence[cue.n + 2 :]:
        if node.word == ";" or node.word == "," and (node.word_at(1) in ("we", "i") or node.word_at(2) == "we"):
            return node.n - 1
    verb = cue.head or cue
    is_fronted = cue.n < 5 and sentence[min(verb.last + 1, len(sentence) - 1)].word != "."
    return verb.last if is_fronted or cue.word != "whether" else len(sentence) - 1


def _verb(cue: Node) -> tuple[int, int]:
    """The data ["suggest" that it binds]; [it "seems" to bind]; [it is "thought" to bind]."""
    raises = cue.word in _RAISING and cue.word_at(1) != "as" or is_passive(cue)
    if cue.dep == "acl" and cue.tag == "VBN" and cue.head:
        return cue.head.first, _clause_end(cue, cue)
    if "that" in cue.words_after(2):
        return cue.n, _statement_end(cue)
    return _subject_start(cue, cue) if raises else cue.n, _clause_end(cue, cue)


def _statement_end(cue: Node) -> int:
    """A that-clause runs to the end of its sentence far more often than the parser has it."""
    sentence = cue.sentence
    return next((node.n - 1 for node in sentence[cue.n :] if node.word == ";"), len(sentence) - 1)


def _attributive(cue: Node) -> tuple[int, int]:
    """We cloned a ["putative" kinase of yeast]."""
    noun = cue.head if cue.head and cue.head.n > cue.n else cue
    while noun.dep in ("compound", "amod", "nmod") and noun.head and noun.head.n > noun.n:
        noun = noun.head
    return cue.n, _phrase_end(noun)


def _adverb(cue: Node) -> tuple[int, int]:
    """It ["probably" binds DNA]; [it is "probably" bound]; it binds, ["perhaps" through zinc]."""
    head = cue.head or cue
    if head.n < cue.n:
        following = [kid for kid in head.kids if kid.n > cue.n]
        return cue.n, _clause_end(head, cue) if following else len(cue.sentence) - 1
    if head.dep == "amod":
        return cue.n, head.n
    return _subject_start(head, cue) if is_passive(head) else cue.n, _clause_end(head, cue)


def _noun(cue: Node) -> tuple[int, int]:
    """This supports the ["hypothesis" that it binds]."""
    if cue.word_at(1) in ("that", "is"):
        return cue.n, _statement_end(cue) if cue.word_at(1) == "is" else _clause_end(cue.head or cue, cue)
    return cue.n, _phrase_end(cue)


def _predicative(cue: Node) -> tuple[int, int]:
    """[Its role is "unclear"]; it is ["possible" that it binds]."""
    verb = cue.head if cue.head and cue.dep in ("acomp", "attr", "oprd", "ccomp") else cue
    if cue.word_at(1) in ("that", "whether", "if", "how"):
        return cue.n, _statement_end(cue)
    return _subject_start(verb, cue), _clause_end(verb, cue)


def _coordination(cue: Node) -> tuple[int, int]:
    """It is [viral "or" bacterial]."""
    member = cue.head or cue
    if cue.word == "either":
        return cue.n, member.last
    later = [kid for kid in member.kids if kid.dep == "conj" and kid.n > cue.n]
    end = later[0].last if later else member.last
    while member.dep == "conj" and member.head:
        member = member.head
    return member.n if is_verb(member) else member.first, end


def _subject_start(verb: Node, cue: Node) -> int:
    subject = verb.kid(*SUBJECTS)
    if subject is None:
        auxiliary = verb.kid("auxpass") or verb
        return min(auxiliary.n, cue.n)
    return subject.first + (verb.sentence[subject.first].word == "that" and subject.first < subject.n)


def _phrase_end(noun: Node) -> int:
    for kid in noun.kids:
        if kid.n > noun.n and (kid.word == "," or kid.dep in ("cc", "appos")):
            return kid.n - 1 if kid.dep != "appos" else kid.first - 1
    return noun.last


def _clause_end(verb: Node, cue: Node) -> int:
    """Where the verb's clause ends: before a clause that only follows it."""
    sentence = verb.sentence
    end = verb.last
    for kid in verb.kids:
        if kid.n > max(verb.n, cue.n) and kid.dep == "conj" and is_verb(kid) and _has_own_verb_phrase(kid):
            conjunction = next((k for k in reversed(verb.kids) if k.dep == "cc" and cue.n < k.n < kid.n), None)
            if conjunction and "that" not in conjunction.words_after(2) and verb.kid("ccomp") is None:
                end = conjunction.n - 1
                break
    for node in sentence[cue.n + 1 : end + 1]:
        if node.word == ";" or node.word in _SEPARATE_CLAUSE and node.word_at(-1) == ",":
            return node.n - 1
    return end


def _has_own_verb_phrase(verb: Node) -> bool:
    return verb.tag != "VB" or verb.kid(*SUBJECTS, "aux") is not None


def _without_tail(sentence: list[Node], start: int, end: int, cue_end: int) -> int:
    """Drop closing punctuation, a final citation, and whatever follows the bracket that holds the cue."""
    depth = 0
    for node in sentence[start : end + 1]:
        depth += ("(" in node.word or "[" in node.word) - (")" in node.word or "]" in node.word)
        if depth < 0 and node.n > cue_end:
            end = node.n - 1
            break
    if depth > 0 and sentence[end].word_at(1) in _CLOSING:
        end += 1
    while end > cue_end:
        word = sentence[end].word
        if word in _PUNCTUATION or word in ("and", "but", "(", "["):
            end -= 1
        elif word in _CLOSING and (opening := _citation_start(sentence[cue_end + 1 : end + 1])):
            end = opening - 1
        else:
            break
    return end


def _citation_start(words: list[Node]) -> int | None:
    return next((places.start for places in references(words) if places[-1] == words[-1].n), None)
