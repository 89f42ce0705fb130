"""Information gain weighting."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from math import log2
from typing import TypeVar

Feature = TypeVar("Feature", bound=Hashable)


def _entropy(positive: int, total: int) -> float:
    return -sum(count / total * log2(count / total) for count in (positive, total - positive) if count)


def information_gain(sentences: Sequence[Collection[Feature]], hedged: Sequence[bool]) -> dict[Feature, float]:
    """IG(Y|X) = H(Y) - H(Y|X) for each feature that occurs, scaled so that no gain is 1 and the largest is 5."""
    total, positive = len(hedged), sum(hedged)
    seen = Counter(feature for features in sentences for feature in features)
    seen_hedged = Counter(feature for features, label in zip(sentences, hedged) if label for feature in features)
    gains = {}
    for feature, count in seen.items():
        hits = seen_hedged[feature]
        remaining = count * _entropy(hits, count) + (total - count) * _entropy(positive - hits, total - count)
        # A word that marks certain sentences is informative too, but no evidence of hedging.
        gains[feature] = _entropy(positive, total) - remaining / total if hits * total > positive * count else 0.0
    largest = max(gains.values(), default=0.0) or 1.0
    return {feature: round(1 + 4 * gain / largest, 2) for feature, gain in gains.items()}
