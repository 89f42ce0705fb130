"""`hedge_scorer`: weighted cues and their scopes, after Kilicoglu & Bergler 2008."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..annotations import CUE_TYPES, CUES, CueRecord
from ..annotations.records import decode
from ..annotations.store import span_at
from ..syntax.checks import require_parse
from ..syntax.parse import parse_of
from ..syntax.tree import Node
from ..text import normalise
from .information_gain import information_gain
from .matcher import ASSIGNS, DEFAULT_CONFIG, HedgeMatcher, Rules, Weighting
from .scopes import scope_of
from .weighing import Cue, longest, weigh

GAP_SENSES = ("open_question", "not_excluded")


@Language.factory(
    "hedge_scorer",
    default_config={**DEFAULT_CONFIG, "existing_cues": False},
    requires=["token.tag", "token.dep"],
    assigns=ASSIGNS,
)
def make_hedge_scorer(
    nlp: Language, name: str, rules: Rules, weighting: Weighting, threshold: float | None, existing_cues: bool
) -> "HedgeScorer":
    scorer = HedgeScorer(nlp, name, rules=rules, weighting=weighting, threshold=threshold)
    scorer.existing_cues = existing_cues
    return scorer


class HedgeScorer(HedgeMatcher):
    """Weights cues by the patterns around them and finds their scopes.

    Sets `doc.spans["hedge_cues"]`, which gives `hedge_weight`, `hedge_scope`, `hedges`, `hedge_score` and
    `is_hedged`.
    """

    existing_cues = False

    def predict(self, doc: Doc) -> list[CueRecord]:
        require_parse(doc, self.name)
        if self.existing_cues:
            return self._weigh_existing(doc)
        return [self.record(cue, *scope_of(cue.first, cue.last)) for cue in self._weigh(doc, self.weighting)]

    def _weigh(self, doc: Doc, weighting: str) -> list[Cue]:
        sentences = self._candidate_sentences(doc)
        return [cue for sentence in sentences for cue in weigh(sentence, self.lexicon, self.rules, weighting)]

    def _weigh_existing(self, doc: Doc) -> list[CueRecord]:
        """Weigh an earlier component's cues.

        Those of `hedge_matcher` are only candidates, which the rules may reject. Any other component's weigh at
        least the threshold, and keep their type and any scope. The user's own cues and the rules for gaps in
        knowledge are added to them, and a cue that the user has removed from the lexicon is dropped.
        """
        if CUES not in doc.spans:
            raise ValueError(f'{self.name} is set to take existing cues, but nothing has set doc.spans["{CUES}"].')
        given = [span for span in doc.spans[CUES] if span.text.strip()]
        own = self._weigh(doc, self.weighting)
        own_at = {node: cue for cue in own for node in _words(cue.first, cue.last)}
        cues, scopes = [], {}
        for span, (first, last) in zip(given, self._ends(doc, given)):
            match = next((own_at[node] for node in _words(first, last) if node in own_at), None)
            earlier = decode(span)
            if isinstance(earlier, CueRecord) and earlier.origin == "lexicon":
                cues += [match] if match else []
                continue
            if first.word in self.removed or " ".join(node.word for node in _words(first, last)) in self.removed:
                continue
            weight = round(float(max(match.weight if match else 0, self.threshold)), 2)
            cues.append(Cue(first, last, span.label_ if span.label_ in CUE_TYPES else CUE_TYPES[0], weight))
            if isinstance(earlier, CueRecord):
                scopes[first] = earlier._replace(weight=weight, threshold=self.threshold)
        cues = [cue for cue in own if cue.entry and cue.entry.source == "user"] + cues
        cues += [cue for cue in own if cue.entry and (cue.entry.certain or cue.entry.sense in GAP_SENSES)]
        return [
            scopes[cue.first]
            if cue.entry is None and cue.first in scopes
            else self.record(cue, *scope_of(cue.first, cue.last))
            for cue in longest(cues)
        ]

    def _ends(self, doc: Doc, spans: Sequence[Span]) -> list[tuple[Node, Node]]:
        """The first and last word of each Span, as far as it lies in one sentence."""
        words = [[token.i for token in span if normalise(token.text)] for span in spans]
        nodes = parse_of(doc).nodes_at(doc, self.nlp, [i for places in words for i in (places[0], places[-1])])
        pairs = zip(nodes[::2], nodes[1::2])
        return [(a, b if a.sentence is b.sentence else a.sentence[-1]) for a, b in pairs]

    def scopes(self, doc: Doc, cues: Sequence[tuple[int, int]]) -> list[CueRecord]:
        """The scopes of cues given by their character offsets, whether or not the lexicon has them."""
        records = []
        for (start, end), (first, last) in zip(cues, self._ends(doc, [span_at(doc, *cue) for cue in cues])):
            left, right = scope_of(first, last)
            records.append(CueRecord(start, end, CUE_TYPES[0], 0, 0, left.start - start, right.end - start))
        return records

    def fit_weights(self, sentences: Iterable[str | Doc], hedged: Iterable[bool]) -> None:
        """Refit the information gain weights, which `weighting="ig"` uses, on labelled sentences."""
        sentences, labels = list(sentences), list(hedged)
        if len(sentences) != len(labels) or set(labels) != {False, True}:
            raise ValueError("fit_weights needs True or False for each sentence, and sentences of both kinds.")
        texts = self.nlp.pipe(s for s in sentences if isinstance(s, str))
        found = []
        for doc in (next(texts) if isinstance(s, str) else s for s in sentences):
            require_parse(doc, self.name)
            found.append({cue.entry for cue in self._weigh(doc, "sa")})
        gains = information_gain(found, labels)
        self.entries = [e if e.source == "user" else replace(e, ig=gains.get(e, 1.0)) for e in self.entries]


def _words(first: Node, last: Node) -> list[Node]:
    return first.sentence[first.n : last.n + 1]
