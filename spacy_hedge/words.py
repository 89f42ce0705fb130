"""The word lists that the rules consult, from `data/words.yml`."""

from functools import cache
from pathlib import Path

import srsly

DATA = Path(__file__).parent / "data"


@cache
def _lists() -> dict[str, str]:
    return srsly.read_yaml(DATA / "words.yml")


def inflect(notation: str) -> list[str]:
    """Spell out the lists' notation: "seem/s/ed" adds endings, "think|thought" gives whole forms."""
    forms = []
    for alternative in notation.split("|"):
        stem, *endings = alternative.split("/")
        forms.append(stem)
        for ending in endings:
            drops_e = stem.endswith("e") and ending[0] in "ei"
            forms.append((stem[:-1] if drops_e else stem) + ending)
    return forms


def word_list(*names: str) -> frozenset[str]:
    """Every form of every word in the named lists."""
    return frozenset(form for name in names for item in _lists()[name].split() for form in inflect(item))
