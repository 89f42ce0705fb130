"""The CaRB measure of Open IE tuples (Bhardwaj et al. 2019)."""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..tuples.outside import Extraction
from .metrics import harmonic_mean, ratio

_FORMS_OF_BE = frozenset(["be", "is", "am", "are", "was", "were", "been", "being"])
_SAYING = ("said", "told", "added", "adds", "says")
_IGNORED = re.compile(rf"-[LR][RSC]B-|[\s{re.escape(string.punctuation)}]")


class CarbScores(NamedTuple):
    precision: float
    recall: float
    f1: float
    auc: float


def read_gold(path: Path) -> list[Extraction]:
    rows = [line.strip().split("\t") for line in path.read_text("utf-8").splitlines() if line.strip()]
    return [
        Extraction(sentence.strip(), relation.strip(), tuple(a.strip() for a in arguments if "C: " not in a))
        for sentence, relation, *arguments in rows
    ]


def _slots(arguments: Sequence[str]) -> list[list[str]]:
    return [part.split() for part in ([arguments[0], " ".join(arguments[1:])] if len(arguments) > 1 else arguments)]


def _shared(gold: list[str], predicted: list[str]) -> int:
    return sum((Counter(gold) & Counter(predicted)).values())


def _match(gold: Extraction, relation: list[str], arguments: list[list[str]]) -> tuple[float, float]:
    wanted = gold.relation.split()
    matched = _shared(wanted, relation)
    if relation.count("be") > wanted.count("be") and not _FORMS_OF_BE.isdisjoint(wanted):
        matched += 1
    slots = _slots(gold.arguments)
    if not matched or len(arguments) < len(slots):
        return 0.0, 0.0
    matched += sum(map(_shared, slots, arguments))
    predicted_size = len(relation) + sum(map(len, arguments[: len(slots)]))
    return ratio(matched, predicted_size), ratio(matched, len(wanted) + sum(map(len, slots)))


def pair_scores(gold: Extraction, predicted: Extraction) -> tuple[float, float]:
    """The precision and recall of one predicted tuple against one gold tuple."""
    relation, arguments = predicted.relation.split(), _slots(predicted.arguments)
    straight = _match(gold, relation, arguments)
    if any(verb in gold.relation for verb in _SAYING):
        return max(straight, _match(gold, relation, arguments[::-1]))
    return straight


def matched_precisions(scores: list[list[tuple[float, float]]], columns: Iterable[int]) -> dict[int, float]:
    """The precision of each prediction in a greedy one-to-one matching with the gold tuples (the rows)."""
    columns = list(columns)
    pairs = sorted((-row[j][0], i, j) for i, row in enumerate(scores) for j in columns)
    used, precisions = set(), {}
    for negative, i, j in pairs:
        if i not in used and j not in precisions:
            used.add(i)
            precisions[j] = -negative
    return precisions


def by_sentence(extractions: Iterable[Extraction]) -> dict[str, list[Extraction]]:
    groups = defaultdict(list)
    for extraction in extractions:
        groups[_IGNORED.sub("", extraction.sentence)].append(extraction)
    return groups


def carb_scores(gold: Sequence[Extraction], predicted: Iterable[Extraction]) -> CarbScores:
    """The scores at the confidence threshold with the best F1, and the area under the curve."""
    predictions = by_sentence(predicted)
    gains: dict[float, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])  # What each lower threshold adds.
    for key, wanted in by_sentence(gold).items():
        found = predictions.get(key, [])
        scores = [[pair_scores(g, p) for p in found] for g in wanted]
        before = (0.0, 0.0, 0.0)
        for threshold in sorted({p.confidence for p in found}, reverse=True):
            kept = [j for j, p in enumerate(found) if p.confidence >= threshold]
            recalled = sum(max(row[j][1] for j in kept) for row in scores)
            now = sum(matched_precisions(scores, kept).values()), recalled, len(kept)
            gains[threshold] = [total + a - b for total, a, b in zip(gains[threshold], now, before)]
            before = now
    curve, totals = [(1.0, 0.0)], [0.0, 0.0, 0.0]
    for threshold in sorted(gains, reverse=True):
        totals = [total + gain for total, gain in zip(totals, gains[threshold])]
        curve.append((ratio(totals[0], totals[2]), ratio(totals[1], len(gold))))
    best = max(curve, key=lambda point: harmonic_mean(*point))
    area = sum((r2 - r1) * (p1 + p2) / 2 for (p1, r1), (p2, r2) in zip(curve, curve[1:]))
    return CarbScores(*best, harmonic_mean(*best), area)
