"""Scoring tuple labels (LSOIE) and statuses (UDS)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import LABELS, Prediction, TupleRecord, set_tuples, tuple_records
from ..annotations.store import span_at
from ..corpora.examples import question_for
from ..syntax.parse import parsing_components
from .baselines import KEYWORDS, has_keyword_neighbour
from .metrics import bootstrap_f1, harmonic_mean, ratio, scores
from .tables import percent, table

LEVELS = ("easy", "medium", "hard")
_NEGATABLE = frozenset({"can", "ca", "could", "will", "wo", "would", "should", "had"})


class Item(NamedTuple):
    """A gold tuple and what the pipeline made of it."""

    sentence: int
    doc: Doc
    gold: Prediction
    record: TupleRecord


def head_only(gold: Doc, parsed: bool) -> Doc:
    """The sentence with its tuples' heads, and nothing else that is known of them."""
    doc = question_for(gold, parsed=parsed)
    records = tuple_records(doc) or []
    if not any(record.label == "unplaced" for record in records):
        set_tuples(doc, [record._replace(relation=[[0, record.end - record.start]]) for record in records])
    return doc


def items_of(golds: Sequence[Doc], docs: Iterable[Doc]) -> Iterator[Item]:
    for n, (gold, doc) in enumerate(zip(golds, docs, strict=True)):
        for truth, record in zip(tuple_records(gold) or [], tuple_records(doc) or [], strict=True):
            if truth.prediction:
                yield Item(n, doc, truth.prediction, record)


def stored_parse_skips(nlp: Language) -> list[str]:
    """The components that a stored parse spares: none if the parser shares the classifier's encoder."""
    return [] if "encoder" in nlp.pipe_names else parsing_components(nlp)


def run(nlp: Language, golds: Sequence[Doc], *, stored_parse: bool = False) -> list[Item]:
    """Label the gold tuples."""
    golds = [gold for gold in golds if tuple_records(gold)]
    skipped = stored_parse_skips(nlp) if stored_parse else []
    order = sorted(range(len(golds)), key=lambda n: len(golds[n]))  # Batches of one length need no padding.
    questions = (head_only(golds[n], parsed=bool(skipped)) for n in order)
    docs = dict(zip(order, map(_without_tensors, nlp.pipe(questions, disable=skipped))))
    return list(items_of(golds, (docs[n] for n in range(len(golds)))))


def _without_tensors(doc: Doc) -> Doc:
    doc.user_data.clear()
    return doc


def has_negated_modal(item: Item) -> bool:
    """LSOIE calls a tuple under "cannot" or "will not" non-speculative."""
    token = span_at(item.doc, item.record.start, item.record.end)[0]
    if token.dep_ == "conj" and token.tag_ == "VB" and not any(kid.dep_ == "aux" for kid in token.children):
        token = token.head
    words = {kid.lower_ for kid in token.lefts}
    return bool(words & _NEGATABLE and words & {"not", "n't"}) or "cannot" in words


def lsoie_label(item: Item, label: str | None) -> str:
    return "none" if label in (None, "none") or has_negated_modal(item) else str(label)


def in_lsoie_terms(items: Iterable[Item]) -> list[Item]:
    """Dev items, which have their true labels, with the labels that LSOIE would give them."""
    return [item._replace(gold=item.gold._replace(label=lsoie_label(item, item.gold.label))) for item in items]


def classifier_labels(items: Iterable[Item]) -> list[str]:
    return [lsoie_label(item, item.record.prediction and item.record.prediction.label) for item in items]


def difficulty(item: Item) -> str:
    """Easy if the label's word stands before the head, medium if elsewhere in the sentence, else hard."""
    words = [token.text for token in item.doc]
    before = [token.text for token in item.doc if token.idx < item.record.start][-1:]
    return "easy" if before == [item.gold.label] else "medium" if item.gold.label in words else "hard"


BINARY_COLUMNS = ["Macro P", "Macro R", "Macro F1", "P", "R", "F1", "95% interval", "Easy", "Medium", "Hard"]


def binary_row(items: Sequence[Item], labels: Iterable[str]) -> list[object]:
    """The measures of the 2023 paper's Table 6, with a bootstrap interval for F1."""
    predicted, gold = [label != "none" for label in labels], [item.gold.label != "none" for item in items]
    positive = scores(predicted, gold)
    negative = scores((not p for p in predicted), (not g for g in gold))
    levels = [(difficulty(item), found) for item, found, truth in zip(items, predicted, gold) if truth]
    recalls = [ratio(sum(f for k, f in levels if k == level), sum(k == level for k, _ in levels)) for level in LEVELS]
    interval = "–".join(map(percent, bootstrap_f1(predicted, gold, [item.sentence for item in items])))
    return [*((a + b) / 2 for a, b in zip(positive[:3], negative[:3])), *positive[:3], interval, *recalls]


def by_keywords(items: Sequence[Item]) -> dict[str, list[bool]]:
    """Each keyword baseline's answer for each item."""
    heads = [span_at(item.doc, item.record.start, item.record.end)[0] for item in items]
    return {name: [has_keyword_neighbour(head, words) for head in heads] for name, words in KEYWORDS.items()}


def keyword_rows(items: Sequence[Item]) -> Iterator[list[object]]:
    for name, found in by_keywords(items).items():
        yield [name, *binary_row(items, [LABELS[answer] for answer in found])]


def class_table(title: str, items: Sequence[Item], labels: Sequence[str]) -> str:
    """The 2023 paper's Table 7. "speculative" is the micro-average of the six classes."""
    gold = [item.gold.label for item in items]
    hits = sum(guess == truth != "none" for guess, truth in zip(labels, gold))
    precision = ratio(hits, sum(guess != "none" for guess in labels))
    recall = ratio(hits, wanted := sum(truth != "none" for truth in gold))
    rows = [
        [label, gold.count(label), *scores((g == label for g in labels), (t == label for t in gold))[:3]]
        for label in LABELS
    ]
    rows.insert(1, ["speculative", wanted, precision, recall, harmonic_mean(precision, recall)])
    return table(title, ["Class", "Tuples", "P", "R", "F1"], rows)


def fact_shares(items: Sequence[Item]) -> tuple[float, float]:
    """The shares that pass as `fact`: of predicates rated -2 or less, and of those rated 2 or more."""
    rated = [(i.gold.factuality or 0, bool(i.record.verdict and i.record.verdict.status == "fact")) for i in items]
    low, high = ([fact for rating, fact in rated if rating <= -2], [fact for rating, fact in rated if rating >= 2])
    return ratio(sum(low), len(low)), ratio(sum(high), len(high))
