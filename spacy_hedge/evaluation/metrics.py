"""Measures of a yes-or-no decision."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import comb
from typing import NamedTuple

import numpy


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float
    accuracy: float


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def harmonic_mean(precision: float, recall: float) -> float:
    return ratio(2 * precision * recall, precision + recall)


def scores(predicted: Iterable[bool], gold: Iterable[bool]) -> Scores:
    pairs = list(zip(predicted, gold, strict=True))
    hits = sum(guess and truth for guess, truth in pairs)
    precision = ratio(hits, sum(guess for guess, _ in pairs))
    recall = ratio(hits, sum(truth for _, truth in pairs))
    accuracy = ratio(sum(guess == truth for guess, truth in pairs), len(pairs))
    return Scores(precision, recall, harmonic_mean(precision, recall), accuracy)


def by_threshold(values: Sequence[float], gold: Sequence[bool], thresholds: Iterable[float]) -> dict[float, Scores]:
    return {threshold: scores((value >= threshold for value in values), gold) for threshold in thresholds}


def break_even_point(values: Sequence[float], gold: Sequence[bool]) -> float:
    """Precision, and so recall, when as many items are taken from the top as are truly positive.

    Where the cut falls among equal values, it takes its share of them, as a random order would on average.
    """
    wanted = room = sum(gold)
    hits = 0.0
    for _, group in groupby(sorted(zip(values, gold), reverse=True), key=lambda pair: pair[0]):
        truths = [truth for _, truth in group]
        taken = min(room, len(truths))
        hits += sum(truths) * taken / len(truths)
        room -= taken
    return ratio(hits, wanted)


def sign_test(first: Sequence[bool], second: Sequence[bool], gold: Sequence[bool]) -> float:
    """The two-sided p-value that two systems are equally often right where they disagree."""
    wins = [a == truth for a, b, truth in zip(first, second, gold, strict=True) if a != b]
    fewer = min(sum(wins), len(wins) - sum(wins))
    return min(1.0, 2 * sum(comb(len(wins), k) for k in range(fewer + 1)) / 2 ** len(wins))


def bootstrap_f1(
    predicted: Sequence[bool], gold: Sequence[bool], groups: Sequence[int], samples: int = 1000
) -> tuple[float, float]:
    """A 95% interval for F1. Whole `groups` (sentences) are resampled, since their items are not independent."""
    guesses, truths = numpy.array(predicted, dtype=int), numpy.array(gold, dtype=int)
    hits = numpy.bincount(groups, weights=guesses * truths)
    totals = numpy.bincount(groups, weights=guesses + truths)
    random = numpy.random.default_rng(0)
    draws = (random.integers(len(hits), size=len(hits)) for _ in range(samples))
    low, high = numpy.percentile([ratio(2 * hits[d].sum(), totals[d].sum()) for d in draws], [2.5, 97.5])
    return float(low), float(high)
