"""medspaCy ConText, negspacy and textacy, in an environment of their own: medspaCy pins an older spaCy.

Prints each one's time as a share of `en_core_web_sm`'s in that environment, as JSON.
"""

import json
from collections import defaultdict

import medspacy.context  # noqa: F401
import negspacy.negation  # noqa: F401
import spacy
from loguru import logger
from textacy.extract import subject_verb_object_triples

from .measure import inputs, run, seconds

if __name__ == "__main__":
    logger.remove()
    nlp = spacy.load("en_core_web_sm")
    peers = {
        "medspaCy ConText": nlp.create_pipe("medspacy_context"),
        "negspacy": nlp.create_pipe("negex"),
        "textacy triples": lambda doc: list(subject_verb_object_triples(doc)),
    }
    shares = defaultdict(list)
    for name, texts in inputs().items():
        parsed = run(nlp, name, texts)
        base = seconds(lambda _: run(nlp, name, texts))
        for peer, work in peers.items():
            shares[peer].append(seconds(lambda docs: [*map(work, docs)], lambda: [d.copy() for d in parsed]) / base)
    print(json.dumps(shares))
