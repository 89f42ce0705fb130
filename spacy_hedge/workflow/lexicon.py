"""Building the lexicon from its seeds, as the 2008 paper does."""

import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.tokens import Doc

from ..hedges.lexicon import Entry, inflections
from ..hedges.scorer import HedgeScorer
from ..text import normalise
from ..words import DATA, inflect

Related = Callable[[Entry], Iterable[str]]

_THAT_CLAUSE_FRAME = 26  # "Somebody ----s that CLAUSE"
_UNIVERSAL_TAGS = {"verb": "VERB", "noun": "NOUN", "adj": "ADJ", "adv": "ADV"}
_WORDNET_FILES = 45


def seed_entries(groups: Iterable[dict[str, Any]], source: str) -> Iterator[Entry]:
    for group in groups:
        for item in group["cues"].split():
            choices = [[word] if word == "and/or" else inflect(word) for word in item.split("_")]
            spelt = tuple(" ".join(words) for words in product(*choices))
            yield Entry(
                cue=spelt[0],
                pos=group["pos"],
                type=group.get("type", "epistemic"),
                weight=group["weight"],
                ig=1.0,
                forms=spelt if len(spelt) > 1 else inflections(spelt[0], group["pos"]),
                source=source,
                sense=group.get("sense", ""),
                certain=group.get("certain", False),
            )


def expand(entries: list[Entry], related: Related, source: str, vocabulary: set[str], pos: str = "") -> list[Entry]:
    """Add related words that occur in the training text, each weighing one less than the word it came from."""
    known = {(entry.cue, entry.pos): entry for entry in entries}
    for entry in sorted(entries, key=lambda entry: -entry.weight):
        for word in sorted(related(entry)):
            forms = inflections(word, pos or entry.pos)
            if entry.weight > 1 and word.isalpha() and not vocabulary.isdisjoint(forms):
                values: dict[str, Any] = {"cue": word, "pos": pos or entry.pos, "forms": forms}
                new = replace(entry, **values, weight=entry.weight - 1, source=f"{source}:{entry.cue}")
                known.setdefault((word, new.pos), new)
    return list(known.values())


@contextmanager
def wordnet_synonyms(folder: Path | None) -> Iterator[Related]:
    """Synonyms through spacy-wordnet, from NLTK's copy of WordNet or from a folder of its database files."""
    try:
        import nltk
        import spacy_wordnet.wordnet_annotator  # noqa: F401
    except ImportError:
        raise ImportError("Building the lexicon needs the [lexicon] extra: pip install '.[lexicon]'.") from None
    with tempfile.TemporaryDirectory() as scratch:
        if folder:
            copy = Path(shutil.copytree(folder, Path(scratch) / "corpora" / "wordnet"))
            if not (copy / "lexnames").exists():  # Debian leaves it out. NLTK needs it, and we read no names.
                (copy / "lexnames").write_text("".join(f"{n:02}\tfile.{n}\t0\n" for n in range(_WORDNET_FILES)))
            nltk.data.path.insert(0, scratch)
        nlp = spacy.blank("en")
        nlp.add_pipe("spacy_wordnet")

        def synonyms(entry: Entry) -> Iterator[str]:
            if entry.pos in _UNIVERSAL_TAGS:
                doc = Doc(nlp.vocab, words=[entry.cue], lemmas=[entry.cue], pos=[_UNIVERSAL_TAGS[entry.pos]])
                for lemma in (lemma for synset in nlp(doc)[0]._.wordnet.synsets() for lemma in synset.lemmas()):
                    if entry.pos != "verb" or _THAT_CLAUSE_FRAME in lemma.frame_ids():
                        yield lemma.name().lower()

        yield synonyms


def nominalisations(path: Path) -> Related:
    """The nouns that NOMLEX derives from a verb or an adjective, leaving out those for its agent."""
    nouns: dict[tuple[str, str], set[str]] = {}
    for record in re.split(r"\n(?=\(NOM)", path.read_text("latin-1")):
        noun = re.search(r':ORTH\s+"([^"]+)"', record)
        if noun and not re.search(r":NOM-TYPE\s+\(\(SUBJECT", record):
            for pos, word in re.findall(r':(VERB|ADJ)\s+"([^"]+)"', record):
                nouns.setdefault((word, pos.lower()), set()).add(noun[1])
    return lambda entry: nouns.get((entry.cue, entry.pos), ())


def default_entries(seeds: Iterable[dict[str, Any]], paper: list[Entry]) -> list[Entry]:
    """The default rules' own entries, then the paper's other verbs, which count weakly and only with a clause."""
    sources = {(entry.cue, entry.pos): entry.source for entry in paper}
    own = [replace(e, source=sources.get((e.cue, e.pos), e.source)) for e in seed_entries(seeds, "added")]
    covered = {entry.cue for entry in own}
    rest = [e for e in paper if e.pos == "verb" and not e.certain and e.cue not in covered]
    return own + [replace(entry, sense="weak_with_clause") for entry in rest]


def build_lexicon(training: list[Doc], synonyms: Related, nouns: Related, output: Path) -> None:
    """`training` holds parsed sentences, with `cats["hedged"]`."""
    seeds: Any = srsly.read_yaml(DATA / "seeds.yml")
    vocabulary = {normalise(token.text) for doc in training for token in doc}
    paper = expand(list(seed_entries(seeds["paper"], "seed")), synonyms, "wordnet", vocabulary)
    paper = expand(paper, nouns, "nomlex", vocabulary, pos="noun")
    rows = []
    for rules, entries in (("default", default_entries(seeds["default"], paper)), ("paper", paper)):
        scorer = HedgeScorer(spacy.blank("en"), "hedge_scorer", rules=rules, weighting="ig", threshold=None)
        scorer.entries = entries
        scorer.fit_weights(training, [bool(doc.cats["hedged"]) for doc in training])
        rows += [{"rules": rules, **entry.to_dict()} for entry in scorer.entries]
    srsly.write_jsonl(output, rows)
