"""The rules' evidence on any word of a Doc."""

from bisect import bisect_left

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import CueRecord
from ..annotations.store import CUES, group_of
from ..syntax.parse import parse_of
from ..syntax.tree import Node, Sentence
from .evidence import Evidence
from .governing import Government
from .quotations import quoted_words


class Findings:
    def __init__(self, doc: Doc, nlp: Language, component: str) -> None:
        cues = group_of(doc, CUES)
        if cues is None:
            raise ValueError(f"{component} needs hedge cues, and this Doc has none set. Add hedge_scorer before it.")
        self._cues = cues
        self._governments: dict[Node, Government] = {}
        parse = parse_of(doc)
        has_quotes = '"' in parse.words or "'" in parse.words
        self._quoted = quoted_words(parse.sentences(doc, nlp)) if has_quotes else {}

    def on(self, head: Node) -> Evidence:
        sentence = head.sentence
        government = self._governments.get(sentence[0])
        if government is None:
            government = self._governments[sentence[0]] = Government(sentence, self._hedging_cues(sentence))
        evidence = government.evidence(head)
        if not evidence.source and head in self._quoted:
            return evidence._replace(source=self._quoted[head])
        return evidence

    def _hedging_cues(self, sentence: Sentence) -> list[tuple[Node, Node]]:
        """The first and last word of each cue of a sentence, if together they make it hedged."""
        if not self._cues.records:
            return []
        start, end = sentence[0].start, sentence[-1].end
        cues: list[CueRecord] = [cue for _, cue in self._cues.near(start, end) if start <= cue.start < end]
        if not cues or round(sum(cue.weight for cue in cues), 6) < cues[0].threshold:
            return []
        ends = [node.end for node in sentence]
        last = len(sentence) - 1
        return [
            (sentence[bisect_left(ends, cue.start + 1)], sentence[min(bisect_left(ends, cue.end), last)])
            for cue in cues
        ]


def features(head: Node, evidence: Evidence) -> list[str]:
    """The findings as the classifier takes them."""
    found = {
        f"modal={evidence.modal}": True,
        f"doubt={evidence.doubt and evidence.doubt.reason}": True,
        "cue": bool(evidence.cues),
        "condition": bool(evidence.condition),
        "source": evidence.source is not None,
        "negated": evidence.negated,
        "had": head.kid_among(("had",)) is not None,
    }
    return [name for name, holds in found.items() if holds]
