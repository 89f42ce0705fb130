"""Finding each tuple's head in the parse."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import Part, TupleRecord
from ..annotations.store import span_at
from ..syntax.parse import parse_of
from ..syntax.tree import Node


def place(doc: Doc, nlp: Language, records: Sequence[TupleRecord]) -> list[tuple[TupleRecord, Node]]:
    """Each record with its head's node. A user's new tuple moves to the main word of its relation."""
    choices = [_candidates(doc, record) for record in records]
    nodes = iter(parse_of(doc).nodes_at(doc, nlp, [i for tokens in choices for i in tokens]))
    placed = []
    for record, tokens in zip(records, choices):
        words = [next(nodes) for _ in tokens]
        if record.label == "unplaced":
            head = main_word(words)
            placed.append((record.moved_to(head.start, head.end), head))
        else:
            placed.append((record, words[0]))
    return placed


def _candidates(doc: Doc, record: TupleRecord) -> list[int]:
    if record.label == "unplaced":
        return [token.i for token in Part(doc, record.start, record.relation)]
    return [span_at(doc, record.start, record.end).start]


def main_word(relation: Sequence[Node]) -> Node:
    """The word that names a relation's event: "bind" in "failed to bind", "is" in "is acidic"."""
    members = set(relation)
    verbs = [node for node in relation if node.tag.startswith("VB") and node.dep not in ("amod", "compound")]
    lexical = [verb for verb in verbs if verb.dep not in ("aux", "auxpass")]
    if lexical:
        head = lexical[0]
        for verb in lexical[1:]:
            if verb.dep == "xcomp" or verb.word_at(-1) == "to":
                head = verb
        return head
    tops = [node for node in relation if node.head not in members and node.tag[:2] in ("NN", "JJ")]
    return (tops or verbs or relation)[-1]
