"""`hedge_matcher`, and the lexicon handling that it shares with `hedge_scorer`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import CueRecord, set_cues
from ..saving import RowsPipe
from ..syntax.checks import require_english
from ..syntax.parse import parse_of
from ..syntax.tree import Node, Sentence
from .lexicon import Entry, Lexicon, shipped_entries
from .user_cues import apply_change, apply_file
from .weighing import THRESHOLDS, Cue, base_weight, longest

Rules = Literal["default", "paper"]
Weighting = Literal["sa", "ig"]

# Words with these senses ("or", "can", "see") are seldom hedges, so they count only where a parse says so.
_NEED_A_PARSE = frozenset(
    (
        "speculative_or either_or possibility_can inference_must seen_as not_excluded doubting_verb "
        "with_content with_clause weak_with_clause weak opinion_verb"
    ).split()
)
_OWN_IG_THRESHOLD = 1.1  # On dev, the paper's 1.5 misses a quarter of the hedged sentences.
DEFAULT_CONFIG: dict[str, Any] = {"rules": "default", "weighting": "sa", "threshold": None}
ASSIGNS = ["doc.spans", "doc._.hedge_score", "doc._.is_hedged", "span._.hedge_weight", "span._.hedge_scope"]


@Language.factory("hedge_matcher", default_config=DEFAULT_CONFIG, assigns=ASSIGNS)
def make_hedge_matcher(
    nlp: Language, name: str, rules: Rules, weighting: Weighting, threshold: float | None
) -> "HedgeMatcher":
    return HedgeMatcher(nlp, name, rules=rules, weighting=weighting, threshold=threshold)


class HedgeMatcher(RowsPipe):
    """Finds the lexicon's cues with no parser, so without patterns or senses.

    Sets `doc.spans["hedge_cues"]`. A cue has its lexicon weight, and its scope runs to the end of the sentence.
    """

    file_name, format = "lexicon.jsonl", 1

    def __init__(self, nlp: Language, name: str, *, rules: str, weighting: str, threshold: float | None) -> None:
        require_english(nlp, name)
        if rules not in ("default", "paper") or weighting not in THRESHOLDS:
            raise ValueError(f'{name}: rules must be "default" or "paper", and weighting "sa" or "ig".')
        if threshold is not None and not threshold > 0:
            raise ValueError(f"{name}: the threshold must be above 0, not {threshold}.")
        self.nlp = nlp
        self.name = name
        self.rules = rules
        self.weighting = weighting
        self.threshold = threshold or (
            _OWN_IG_THRESHOLD if (rules, weighting) == ("default", "ig") else THRESHOLDS[weighting]
        )
        self.entries = shipped_entries(rules)
        self.removed: set[str] = set()  # The forms of removed cues, which another component may still find.

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The lexicon in use."""
        return self.lexicon.entries

    @entries.setter
    def entries(self, entries: Iterable[Entry]) -> None:
        self.lexicon = Lexicon(entries, self.nlp.make_doc)

    def __call__(self, doc: Doc) -> Doc:
        set_cues(doc, self.predict(doc))
        return doc

    def predict(self, doc: Doc) -> list[CueRecord]:
        """The Doc's cues. The Doc is not changed."""
        records = []
        for sentence in self._candidate_sentences(doc, any_length=True):
            end = next((node for node in reversed(sentence) if node.word not in ".!?"), sentence[-1])
            for cue in longest(self._matches(sentence)):
                records.append(self.record(cue, cue.first, max(end, cue.last, key=lambda node: node.n)))
        return records

    def _candidate_sentences(self, doc: Doc, *, any_length: bool = False) -> list[Sentence]:
        """No tree is built for a sentence without a word of the lexicon."""
        parse, triggers = parse_of(doc), self.lexicon.triggers
        found = [(i, triggers[word]) for i, word in enumerate(parse.words) if word in triggers]
        places = [i for i, companions in found if not companions or parse.has_near(i, companions)]
        places += parse.broken_words()
        return parse.sentences(doc, self.nlp, places, any_length) if places else []

    def _matches(self, sentence: Sentence) -> Iterable[Cue]:
        for entry, first, last in self.lexicon.matches(sentence):
            if not entry.certain and entry.sense not in _NEED_A_PARSE:
                yield Cue(first, last, entry.type, base_weight(entry, self.weighting), entry)

    def record(self, cue: Cue, scope_first: Node, scope_last: Node) -> CueRecord:
        start = cue.first.start
        scope = scope_first.start - start, scope_last.end - start
        weight, origin = round(float(cue.weight), 2), "lexicon" if cue.entry else "given"
        return CueRecord(start, cue.last.end, cue.type, weight, self.threshold, *scope, origin)

    def add_cue(
        self,
        cue: str,
        weight: float | None = None,
        *,
        type: str | None = None,
        pos: str | None = None,
        forms: Iterable[str] = (),
    ) -> None:
        """Add a word or phrase, or change one that the lexicon has. With `pos`, a verb or noun is inflected."""
        listed = forms if isinstance(forms, str) else list(forms)
        self.add_cues([{"cue": cue, "weight": weight, "type": type, "pos": pos, "forms": listed}])

    def remove_cue(self, cue: str) -> None:
        self.add_cue(cue, 0)

    def add_cues(self, cues: str | Path | Iterable[Mapping[str, Any] | str]) -> None:
        """Apply a cue file, or dicts with its fields. If any is wrong, nothing changes."""
        entries = list(self.entries)
        if isinstance(cues, str | Path):
            entries = apply_file(entries, Path(cues))
        else:
            for change in cues:
                entries = apply_change(entries, {"cue": change} if isinstance(change, str) else change)
        forms = {form for entry in entries for form in entry.forms}
        self.removed = (self.removed | {form for entry in self.entries for form in entry.forms}) - forms
        self.entries = entries

    def _saved(self) -> tuple[dict[str, Any], Iterable[Any]]:
        return {"removed": sorted(self.removed)}, (entry.to_dict() for entry in self.entries)

    def _restore(self, header: dict[str, Any], rows: Sequence[Any]) -> None:
        self.removed = set(header.get("removed", ()))
        self.entries = [Entry.from_dict(row) for row in rows]
