"""Trained classifiers on their own, as the 2023 paper scores them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ..annotations import LABELS, Tuple, tuple_records
from ..corpora.examples import question_for
from ..loading import component
from .calibration import best_f1
from .tuples import Item, head_only, lsoie_label, stored_parse_skips

HEAD_ONLY, MARKED_SPAN = "head-only", "marked span"
_DOCS_A_CALL = 128


class System(NamedTuple):
    """Each label's probability for each tuple: of the dev set, which sets the threshold, and of the set to score."""

    name: str
    told: str
    dev: numpy.ndarray
    scored: numpy.ndarray

    @property
    def has_classes(self) -> bool:
        return self.dev.shape[1] == len(LABELS)

    def labels(self, items: Sequence[Item], dev_labels: Sequence[str | None], *, by_class: bool = False) -> list[str]:
        """The likeliest speculative class where speculation is likely enough or, `by_class`, where that class is."""
        guesses, sureness = _answers(self.dev, by_class)
        right = [truth == guess if by_class else truth != "none" for guess, truth in zip(guesses, dev_labels)]
        threshold = best_f1(sureness, right, sum(truth != "none" for truth in dev_labels)) / 2
        answers = zip(items, *_answers(self.scored, by_class), strict=True)
        return [lsoie_label(item, guess if chance >= threshold else None) for item, guess, chance in answers]


def _answers(chances: numpy.ndarray, by_class: bool) -> tuple[list[str], numpy.ndarray]:
    classes = chances[:, 1:]
    return [LABELS[n + 1] for n in classes.argmax(axis=1)], classes.max(axis=1) if by_class else classes.sum(axis=1)


def systems(name: str, nlp: Language, dev: Sequence[Doc], scored: Sequence[Doc]) -> Iterator[System]:
    """The pipeline's classifier told the head alone and, if it was trained so, told the marked span."""
    on_dev, on_scored = _chances(nlp, dev), _chances(nlp, scored)
    yield System(name, HEAD_ONLY, numpy.vstack(on_dev), numpy.vstack(on_scored))
    if component(nlp, "tuple_speculation").cfg["marked_span"]:
        yield System(name, MARKED_SPAN, _with_spans(nlp, dev, on_dev), _with_spans(nlp, scored, on_scored))


def committee(members: Sequence[System]) -> Iterator[System]:
    """The mean of the head-only systems with seven classes, if there are several."""
    members = [system for system in members if system.has_classes and system.told == HEAD_ONLY]
    if len(members) > 1:
        names, _, dev, scored = zip(*members)
        yield System(f"mean of {', '.join(names)}", HEAD_ONLY, numpy.mean(dev, axis=0), numpy.mean(scored, axis=0))


def _with_spans(nlp: Language, golds: Sequence[Doc], by_head: Sequence[numpy.ndarray]) -> numpy.ndarray:
    differ = [n for n, doc in enumerate(golds) if any(map(_span_may_differ, doc._.tuples))]
    fresh = dict(zip(differ, _chances(nlp, [golds[n] for n in differ], gold_span=True)))
    return numpy.vstack([fresh.get(n, rows) for n, rows in enumerate(by_head)])


def _span_may_differ(gold: Tuple) -> bool:
    """By itself the classifier marks the head, with any modal just before it."""
    head = gold.head
    return gold.relation.text != head.text or head.i > 0 and head.nbor(-1).lower_ in LABELS[1:]


def _chances(nlp: Language, golds: Sequence[Doc], *, gold_span: bool = False) -> list[numpy.ndarray]:
    """For each Doc, a row for each of its tuples."""
    classifier, skipped = component(nlp, "tuple_speculation"), stored_parse_skips(nlp)
    later = nlp.pipe_names[nlp.pipe_names.index(classifier.name) :]
    found = [numpy.zeros((0, len(classifier.labels)))] * len(golds)
    order = sorted((n for n, gold in enumerate(golds) if tuple_records(gold)), key=lambda n: len(golds[n]))
    ask = question_for if gold_span else head_only
    for batch in minibatch(order, _DOCS_A_CALL):
        questions = (ask(golds[n], parsed=bool(skipped)) for n in batch)
        docs = list(nlp.pipe(questions, disable=skipped + later))
        ends = numpy.cumsum([len(tuple_records(doc) or ()) for doc in docs])
        for n, rows in zip(batch, numpy.split(classifier.chances(docs, gold_span=gold_span), ends)):
            found[n] = rows
    return found
