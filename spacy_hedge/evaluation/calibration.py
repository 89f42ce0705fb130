"""Making the classifier's probability mean what it says."""

from collections.abc import Sequence

import numpy
from spacy.language import Language
from spacy.tokens import Doc

from ..loading import component
from .metrics import ratio
from .tuples import run


def platt_scaling(log_odds: Sequence[float], gold: Sequence[bool]) -> tuple[float, float]:
    """The slope and bias of a logistic regression on the log-odds, by Newton's method.

    A light pull towards no change keeps the fit finite on a dev set that the model gets all right.
    """
    inputs, truth = numpy.column_stack([log_odds, numpy.ones(len(gold))]), numpy.array(gold, dtype=float)
    unchanged = numpy.array([1.0, 0.0])
    weights = numpy.zeros(2)
    for _ in range(30):
        guess = (1 + numpy.tanh(inputs @ weights / 2)) / 2
        hessian = (inputs.T * guess * (1 - guess)) @ inputs + numpy.eye(2)
        weights -= numpy.linalg.solve(hessian, inputs.T @ (guess - truth) + weights - unchanged)
    return float(weights[0]), float(weights[1])


def best_f1(probabilities: numpy.ndarray, right: Sequence[bool], wanted: int) -> float:
    """The best F1 of any threshold, given whether each answer is `right` and how many are `wanted`.

    For calibrated probabilities, half of it is the best threshold. That is steadier than the dev set's own peak.
    """
    given = (probabilities >= threshold for threshold in numpy.arange(0.1, 0.9, 0.02))
    return max(float(ratio(2 * (answers & right).sum(), answers.sum() + wanted)) for answers in given)


def calibrate(nlp: Language, dev: Sequence[Doc], *, stored_parse: bool) -> dict[str, float]:
    """Set `tuple_speculation`'s slope, bias and threshold from labelled Docs, and return them."""
    cfg = component(nlp, "tuple_speculation").cfg
    cfg.update(slope=1.0, bias=0.0)
    items = [item for item in run(nlp, dev, stored_parse=stored_parse) if item.gold.label]
    gold = [item.gold.label != "none" for item in items]
    raw = numpy.clip([item.record.prediction and item.record.prediction.score or 0 for item in items], 5e-4, 1 - 5e-4)
    log_odds = numpy.log(raw / (1 - raw))
    slope, bias = platt_scaling(log_odds.tolist(), gold)
    probabilities = (1 + numpy.tanh((slope * log_odds + bias) / 2)) / 2
    best = best_f1(probabilities, gold, sum(gold))
    found = {"slope": round(slope, 3), "bias": round(bias, 3), "threshold": round(best / 2, 3) or 0.5}
    cfg.update(found)
    log_loss = -numpy.log(numpy.where(gold, probabilities, 1 - probabilities) + 1e-9).mean()
    return {**found, "best_f1": round(best, 4), "log_loss": round(float(log_loss), 4)}
