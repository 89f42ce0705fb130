"""A Doc's sentences and tuples as plain records."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any

from spacy.tokens import Doc

from ..annotations import CueRecord, Tuple, cue_records

Record = dict[str, Any]
Locate = Callable[[int, int], tuple[int, int]]

COLUMNS = (
    "doc_id kind start end text hedge_score is_hedged subject relation objects status reason spec_label "
    "spec_score negated condition source confidence has_pronoun sentence sentence_start sentence_end cues "
    "offsets"
).split()


class Recorder:
    """`locate` turns a range of the Doc's text into the range of `source` that it came from."""

    def __init__(self, doc: Doc, doc_id: str, source: str, locate: Locate) -> None:
        self.doc = doc
        self.doc_id = doc_id
        self.source = source
        self.locate = locate

    def records(self) -> Iterator[Record]:
        """Each sentence, followed by its tuples."""
        text, sentences = self.doc.text, list(self.doc.sents)
        starts = [sentence.start_char for sentence in sentences]
        cues: list[list[Record]] = [[] for _ in sentences]
        by_start = {}
        for cue in cue_records(self.doc) or ():
            by_start[cue.start] = self._cue(cue)
            cues[bisect_right(starts, cue.start) - 1].append(by_start[cue.start])
        tuples: list[list[Tuple]] = [[] for _ in sentences]
        for found in self.doc._.tuples:
            tuples[bisect_right(starts, found.head.idx) - 1].append(found)
        for sentence, start, own_cues, own_tuples in zip(sentences, starts, cues, tuples):
            spaced = text[start : sentence.end_char]
            if words := spaced.strip():
                start += spaced.index(words[0])
                record = self._record("sentence", start, start + len(words))
                score, hedged = (sentence._.hedge_score, sentence._.is_hedged) if own_cues else (0.0, False)
                yield record | {"hedge_score": score, "is_hedged": hedged, "cues": own_cues}
                context = {"sentence": words, "sentence_start": record["start"], "sentence_end": record["end"]}
                yield from (self._tuple(found, by_start) | context for found in own_tuples)

    def _record(self, kind: str, start: int, end: int) -> Record:
        start, end = self.locate(start, end)
        return {"doc_id": self.doc_id, "kind": kind, "start": start, "end": end, "text": self.source[start:end]}

    def _cue(self, cue: CueRecord) -> Record:
        start, end = self.locate(cue.start, cue.end)
        scope_start, scope_end = self.locate(cue.start + cue.scope_start, cue.start + cue.scope_end)
        return {
            "text": self.source[start:end],
            "type": cue.label,
            "weight": float(cue.weight),
            "start": start,
            "end": end,
            "scope": self.source[scope_start:scope_end],
            "scope_start": scope_start,
            "scope_end": scope_end,
        }

    def _tuple(self, found: Tuple, cues: dict[int, Record]) -> Record:
        head = found.head
        subject, relation, *objects = (
            [self.locate(*place) for place in part.offsets] if part else []
            for part in (found.subject, found.relation, *found.objects)
        )
        return self._record("tuple", head.idx, head.idx + len(head)) | {
            "subject": found.subject and found.subject.text,
            "relation": found.relation.text,
            "objects": [part.text for part in found.objects],
            "status": found.status,
            "reason": found.reason,
            "spec_label": found.spec_label,
            "spec_score": found.spec_score,
            "negated": found.negated,
            "condition": found.condition and found.condition.text,
            "source": found.source and found.source.text,
            "confidence": found.confidence,
            "has_pronoun": found.has_pronoun,
            "cues": [cues[cue.start_char] for cue in found.cues or () if cue.start_char in cues],
            "offsets": {"subject": subject, "relation": relation, "objects": objects},
        }
