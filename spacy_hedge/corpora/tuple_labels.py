"""Readers of the corpora that label tuples: LSOIE, QA-SRL, OIE2016 and UDS."""

import ast
import json
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

import srsly
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..annotations import LABELS, Pieces, Prediction, TupleRecord, set_tuples
from .sentences import doc_from_words

_MODALS = {**{label: label for label in LABELS[1:]}, "may": "might", "could": "can", "must": "should"}
_NEGATED_MODALS = {"can't": "can", "won't": "will", "wouldn't": "would", "shouldn't": "should", "hadn't": "had"}
_VALID_SHARE = 5 / 6


@dataclass
class GoldTuple:
    """`relation` is the marked span, whose last token is the head. Ranges are token indices."""

    relation: range
    arguments: list[range]
    answer: Prediction


@dataclass
class GoldSentence:
    words: list[str]
    tuples: list[GoldTuple] = field(default_factory=list)
    id: str = ""

    def add(self, head: int, arguments: list[range], label: str, share: float | None = None) -> None:
        """Add a tuple, marked as the 2023 paper's files are: with its label, if that word precedes the head."""
        leaks = head > 0 and self.words[head - 1] == label != "none"
        answer = Prediction(label, float(label != "none") if share is None else share)
        self.tuples.append(GoldTuple(range(head - leaks, head + 1), arguments, answer))

    def to_doc(self, vocab: Vocab) -> Doc:
        doc = doc_from_words(vocab, self.words)
        records = []
        for gold in self.tuples:
            head = doc[gold.relation[-1] : gold.relation.stop]
            spans = [doc[tokens.start : tokens.stop] for tokens in (gold.relation, *gold.arguments)]
            parts: list[Pieces] = [[[s.start_char - head.start_char, s.end_char - head.start_char]] for s in spans]
            subject = parts[1] if gold.arguments else None
            place = head.start_char, head.end_char
            records.append(TupleRecord(*place, "supplied", 1.0, subject, parts[0], parts[2:], gold.answer))
        set_tuples(doc, records)
        return doc


def read_lsoie(path: Path) -> Iterator[GoldSentence]:
    """The 2023 paper's JSON, zipped or not."""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            name = next(n for n in archive.namelist() if n.endswith(".json") and "__MACOSX" not in n)
            entries = json.loads(archive.read(name))
    else:
        entries = json.loads(path.read_bytes())
    for entry in entries.values():
        sentence = GoldSentence(entry["tokens"])
        for item in entry["tuples"]:
            marked = [i for i, mark in enumerate(item["verb_label"]) if mark]
            label = item["pred_str"].split()[0] if item["tup_spec"] else "none"
            answer = Prediction(label, float(item["tup_spec"]))
            sentence.tuples.append(GoldTuple(range(marked[0], marked[-1] + 1), _arguments(item["tags"]), answer))
        yield sentence


def _arguments(tags: Sequence[str]) -> list[range]:
    runs = [(role, [i for i, _ in run]) for role, run in groupby(enumerate(tags), key=lambda t: t[1][2:])]
    return [range(tokens[0], tokens[-1] + 1) for role, tokens in sorted(runs) if role.startswith("ARG")]


def read_tabbed_relations(path: Path) -> Iterator[GoldSentence]:
    """OIE2016 and LSOIE's own files: a sentence, then `('will go', [13, 14])` for the relation and each argument."""
    rows = [line.split("\t") for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
    for text, group in groupby(rows, key=lambda row: row[0]):
        sentence = GoldSentence(text.split())
        for row in group:
            (relation, tokens), *arguments = [ast.literal_eval(cell) for cell in row[1:] if cell.strip()]
            modal, *rest = relation.replace(" n't", "n't").lower().split()
            label = (_MODALS | _NEGATED_MODALS | {"couldn't": "can"}).get(modal, "none") if rest else "none"
            if tokens:
                sentence.add(tokens[-1], [range(min(i), max(i) + 1) for _, i in arguments if i], label)
        yield sentence


def read_qasrl(path: Path, *, negated_modals: bool = True) -> Iterator[GoldSentence]:
    """QA-SRL Bank and QANom. A verb's label is the longest modal in its valid questions.

    LSOIE counts "can't" as no speculation. That is `negated_modals=False`; training wants the true label.
    """
    modals = {label: label for label in LABELS[1:]} | (_NEGATED_MODALS if negated_modals else {})
    entries: Iterable[Any] = srsly.read_gzip_jsonl(path)
    for entry in entries:
        sentence = GoldSentence(entry["sentenceTokens"], id=entry["sentenceId"])
        for verb in entry["verbEntries"].values():
            questions = [q for q in verb["questionLabels"].values() if _valid_share(q) >= _VALID_SHARE]
            found = [modals[aux] for q in questions if (aux := q["questionSlots"]["aux"]) in modals]
            if questions:
                answers = [next(j["spans"][0] for j in q["answerJudgments"] if j["isValid"]) for q in questions]
                arguments = [range(*span) for span in sorted({tuple(span) for span in answers})]
                label = max(found, key=len, default="none")
                # One modal question is enough for LSOIE's label, so it counts for more than its share.
                share = round(0.5 + len(found) / len(questions) / 2, 2) if found else 0.0
                sentence.add(verb["verbIndex"], arguments, label, share)
        if sentence.tuples:
            yield sentence


def _valid_share(question: dict[str, Any]) -> float:
    judgments = question["answerJudgments"]
    return sum(judgment["isValid"] for judgment in judgments) / len(judgments)


def read_uds(path: Path) -> Iterator[GoldSentence]:
    """UDS "It Happened": a rating from -3 to 3 for each predicate, and no label."""
    entries: Iterable[Any] = srsly.read_jsonl(path)
    for entry in entries:
        tuples = [GoldTuple(range(*t["span1"]), [], Prediction(None, None, t["label"])) for t in entry["targets"]]
        yield GoldSentence(entry["text"].split(), tuples)
