"""Getting a pipeline that labels tuples."""

from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from .words import DATA

SHIPPED = DATA / "en_hedge_oie"
_RULE_COMPONENTS = ("hedge_scorer", "tuple_extractor", "tuple_qualifier")


def load(**overrides: Any) -> Language:
    """The trained pipeline that ships with spacy_hedge. It takes the keyword arguments of `spacy.load`."""
    return spacy.load(SHIPPED, **overrides)


def component_named(nlp: Language, factory: str) -> str | None:
    """The name of the first active component that a factory made."""
    return next((name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory == factory), None)


def component(nlp: Language, factory: str) -> Any:
    """The first active component that a factory made."""
    name = component_named(nlp, factory)
    if name is None:
        raise ValueError(f"The pipeline has no {factory}. Its components are: {', '.join(nlp.pipe_names)}.")
    return nlp.get_pipe(name)


def load_with_rules(model: str | Path | None = None) -> Language:
    """The shipped pipeline, or another one without its entities and with whichever rule components it lacks."""
    nlp = load() if model is None else spacy.load(model, exclude=["ner"])
    for factory in _RULE_COMPONENTS:
        if component_named(nlp, factory) is None:
            has_cues = factory == "hedge_scorer" and component_named(nlp, "hedge_tagger")
            nlp.add_pipe(factory, config={"existing_cues": True} if has_cues else {})
    return nlp
