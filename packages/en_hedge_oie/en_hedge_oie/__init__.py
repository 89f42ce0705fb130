"""`spacy.load(name)` needs a distribution of that name. The pipeline itself lies inside spacy_hedge."""

from spacy_hedge import load

__all__ = ["load"]
