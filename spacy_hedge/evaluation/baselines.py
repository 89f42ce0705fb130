"""The two papers' baselines."""

from collections.abc import Collection, Sequence

from spacy.tokens import Token

from ..annotations import LABELS

# Kilicoglu & Bergler 2008: case-sensitive substrings, from Light et al. and from Medlock & Briscoe.
SUBSTRINGS = {
    "baseline 1": (
        "suggest|potential|likely|may|at least|in part|possibl|further investigation|unlikely|putative|"
        "insights|point toward|promise|propose"
    ).split("|"),
    "baseline 2": (
        "suggest|likely|may|might|seems|Taken|suggests|probably|Together|suggesting|possibly|suggested|"
        "findings|observations|Given"
    ).split("|"),
}

# Dong et al. 2023, Table 11, most frequent first.
_FREQUENT_CUES = (
    "may if or suggest can would could indicate think possible appear might consider whether seem "
    "investigate likely should believe examine probable probably study allege determine putative "
    "hypothesis expect will regard"
).split()
KEYWORDS = {
    "modal verbs" + (f" + top {count}" if count else ""): {*LABELS[1:], *_FREQUENT_CUES[:count]}
    for count in (0, 10, 20, 30)
}


def by_substrings(texts: Sequence[str]) -> dict[str, list[bool]]:
    """Each baseline's answer for each text."""
    return {name: [any(part in text for part in parts) for text in texts] for name, parts in SUBSTRINGS.items()}


def has_keyword_neighbour(head: Token, keywords: Collection[str]) -> bool:
    neighbours = [*head.children, *([head.head] if head.head != head else [])]
    return any(token.lower_ in keywords or token.lemma_ in keywords for token in neighbours)
