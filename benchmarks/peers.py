"""medspaCy ConText, negspacy and textacy, in an environment of their own: medspaCy pins an older spaCy.

Prints each one's microseconds a word, as JSON.
"""

import json

import medspacy.context  # noqa: F401
import negspacy.negation  # noqa: F401
import spacy
from loguru import logger
from textacy.extract import subject_verb_object_triples

from .measure import microseconds_a_word

if __name__ == "__main__":
    logger.remove()
    nlp = spacy.load("en_core_web_sm")
    peers = {
        "medspaCy ConText": nlp.create_pipe("medspacy_context"),
        "negspacy": nlp.create_pipe("negex"),
        "textacy triples": lambda doc: list(subject_verb_object_triples(doc)),
    }
    print(json.dumps(microseconds_a_word(nlp, peers)))
