import numpy
import pytest

from spacy_hedge.annotations import Prediction, TupleRecord
from spacy_hedge.evaluation.calibration import best_f1
from spacy_hedge.evaluation.classifiers import System, committee
from spacy_hedge.evaluation.tuples import Item


def chances(*rows):
    """From the probabilities of `might` and `can`."""
    return numpy.array([[1 - might - can, might, can, 0, 0, 0, 0] for might, can in rows])


def test_best_f1_counts_the_answers_never_given():
    assert best_f1(numpy.array([0.8, 0.6, 0.3]), [True, True, False], 3) == pytest.approx(0.8)


def test_a_class_needs_more_than_speculation_does(parser):
    item = Item(0, parser("It rains."), Prediction("none", 0), TupleRecord(3, 8, "supplied", 1, None, [[0, 5]], []))
    # Dev is all right, so both thresholds are a half.
    system = System("a", "head-only", chances((0.9, 0), (0, 0)), chances((0.4, 0.3), (0.1, 0.7), (0.2, 0.1)))
    assert system.labels([item] * 3, ["might", "none"]) == ["might", "can", "none"]
    assert system.labels([item] * 3, ["might", "none"], by_class=True) == ["none", "can", "none"]


def test_the_committee_leaves_out_the_marked_span_and_binary_models():
    first, second, binary = chances((0.2, 0)), chances((0.6, 0)), numpy.array([[0.0, 1.0]])
    members = [
        System("a", "head-only", first, first),
        System("a", "marked span", second, second),
        System("b", "head-only", binary, binary),
    ]
    assert not list(committee(members))
    (mean,) = committee([*members, System("c", "head-only", second, second)])
    assert mean.name == "mean of a, c" and mean.scored[0, 1] == pytest.approx(0.4)
