import pytest

from spacy_hedge import Extraction
from spacy_hedge.evaluation.baselines import by_substrings, has_keyword_neighbour
from spacy_hedge.evaluation.calibration import platt_scaling
from spacy_hedge.evaluation.carb import carb_scores, pair_scores
from spacy_hedge.evaluation.metrics import bootstrap_f1, break_even_point, scores, sign_test


def test_scores():
    assert scores([True, True, False, False, False], [True, False, True, True, False]) == (0.5, 1 / 3, 0.4, 0.4)


def test_break_even_point_shares_a_tie():
    assert break_even_point([5, 3, 3, 0], [True, True, False, False]) == 0.75


def test_sign_test():
    assert sign_test([True] * 6, [False] * 5 + [True], [True] * 6) == 2 / 32


def test_the_bootstrap_interval_narrows_with_more_sentences():
    def width(copies):
        low, high = bootstrap_f1([True, True, False] * copies, [True, False, True] * copies, range(3 * copies))
        assert low < 0.5 < high
        return high - low

    assert width(400) < width(10) / 4


def test_platt_scaling_tempers_an_overconfident_model():
    slope, bias = platt_scaling([4] * 1000 + [-4] * 1000, ([True] * 3 + [False]) * 250 + ([False] * 3 + [True]) * 250)
    assert (slope, bias) == pytest.approx((1.0986 / 4, 0), abs=0.01)


def test_baselines(parser):
    assert by_substrings(["A putative gene.", "Taken together."]) == {
        "baseline 1": [True, False],
        "baseline 2": [False, True],
    }
    doc = parser("It will rain, and it snowed.")
    assert [has_keyword_neighbour(doc[i], {"will"}) for i in (2, 6)] == [True, False]


def test_carb_pairs():
    gold = Extraction("s", "is in", ("the cat", "a box", "today"))
    assert pair_scores(gold, Extraction("s", "be in", ("cat", "a big box"))) == (5 / 6, 5 / 7)
    assert pair_scores(gold, Extraction("s", "sits", ("the cat", "a box"))) == (0, 0)
    assert pair_scores(gold, Extraction("s", "is in", ("the cat",))) == (0, 0)
    assert pair_scores(Extraction("s", "said", ("he", "no")), Extraction("s", "said", ("no", "he"))) == (1, 1)


def test_carb_curve():
    gold = [Extraction("A b , c .", "b", ("A", "c")), Extraction("D e f", "e", ("D", "f"))]
    found = [Extraction("A b, c.", "b", ("A", "c"), 0.9), Extraction("D e f", "x", ("D", "f"), 0.1)]
    assert carb_scores(gold, found) == (1, 0.5, 2 / 3, 0.5)
