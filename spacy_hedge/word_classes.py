"""`word_classes`: parts of speech, morphology and the lemmas of function words, looked up from the tag.

spaCy's `attribute_ruler` would try every rule on every token, which takes half as long as the parser.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy
from spacy.language import Language
from spacy.parts_of_speech import IDS as POS_IDS
from spacy.tokens import Doc, Token
from spacy.vocab import Vocab

from .annotations.tokens import set_attributes
from .saving import RowsPipe

_FUNCTION_WORDS = ("AUX", "PRON", "PART", "DET", "SCONJ", "ADP", "CCONJ")
_MIN_COUNT = 8
_AGREEMENT = 0.9  # The share of a kind's examples that must have a morphological feature.
_SET = ("POS", "MORPH", "LEMMA")
_SPACE = ["_SP", "", "", "SPACE", "", ""]

Kind = tuple[str, str, str]  # A tag, a relation and a lower-cased word. An empty one stands for any.
Reading = tuple[str, str, str]  # A part of speech, morphology, and a lemma unless that is the lemmatizer's to find.


def _kinds(tag: Any, dep: Any, word: Any, anything: Any) -> tuple[tuple, ...]:
    """Ever wider descriptions of a token. The first that the table has counts."""
    return (tag, dep, word), (tag, anything, word), (tag, dep, anything), (tag, anything, anything)


@Language.factory("word_classes", requires=["token.tag"], assigns=["token.pos", "token.morph", "token.lemma"])
def make_word_classes(nlp: Language, name: str) -> "WordClasses":
    return WordClasses(nlp.vocab, name)


class WordClasses(RowsPipe):
    """Sets `token.pos` and `token.morph`, and `token.lemma` for function words. Whitespace gets the tag `_SP`."""

    file_name, format = "table.jsonl", 1

    def __init__(self, vocab: Vocab, name: str) -> None:
        self.vocab = vocab
        self.name = name
        self._restore({}, [])

    def __call__(self, doc: Doc) -> Doc:
        table, space, values = self._table, self.vocab.strings[_SPACE[0]], []
        for tag, dep, word, is_space, *given in doc.to_array(["TAG", "DEP", "LOWER", "IS_SPACE", *_SET]).tolist():
            tag = space if is_space else tag
            pos, morph, lemma = next(filter(None, map(table.get, _kinds(tag, dep, word, 0))), given)
            values.append((tag, pos, morph, lemma or given[-1]))
        return set_attributes(doc, ["TAG", *_SET], numpy.array(values, "uint64").reshape(-1, 4))

    def fit(self, parsed: Iterable[Doc]) -> None:
        """Learn the table from Docs that have tags, a parse, parts of speech, morphology and lemmas."""
        tokens = Counter((t.tag_, t.dep_, t.lower_, *_reading(t)) for doc in parsed for t in doc if t.tag_ and t.pos_)
        seen: dict[Kind, Counter[Reading]] = defaultdict(Counter)
        counted = set()
        for (tag, dep, word, pos, morph, lemma), count in tokens.items():
            for kind in _kinds(tag, dep, word, ""):
                if kind[2]:
                    seen[kind][pos, morph, lemma] += count
                elif (kind, word, pos, morph) not in counted:
                    # Each word has one vote, or "is" would make every verb in -s an auxiliary.
                    counted.add((kind, word, pos, morph))
                    seen[kind][pos, morph, ""] += 1
        table: dict[Kind, Reading] = {}
        for kind in sorted(seen, key=lambda kind: (bool(kind[2]), bool(kind[1]), kind)):
            wider = next(filter(None, map(table.get, _kinds(*kind, ""))), None)
            pos, morph, lemma = _usual(seen[kind])
            usual = pos, morph, lemma or (wider[2] if wider else "")
            if wider is None or usual != wider and seen[kind].total() >= _MIN_COUNT:
                table[kind] = usual
        self._restore({}, [(*kind, *reading) for kind, reading in table.items()])

    def _saved(self) -> tuple[dict[str, Any], Iterable[Any]]:
        return {}, self.rows

    def _restore(self, header: dict[str, Any], rows: Sequence[Any]) -> None:
        """A row is a Kind and its Reading."""
        add, morphology = self.vocab.strings.add, self.vocab.morphology
        self.rows = rows
        self._table = {
            (add(tag), add(dep), add(word)): (int(POS_IDS[pos]), morphology.add(morph), add(lemma))
            for tag, dep, word, pos, morph, lemma in [*rows, _SPACE]
        }


def _reading(token: Token) -> Reading:
    is_listed = token.pos_ in _FUNCTION_WORDS or token.lemma_ in ("be", "have", "do")
    return token.pos_, str(token.morph), token.lemma_ if is_listed and token.lemma_ != token.lower_ else ""


def _usual(readings: Counter[Reading]) -> Reading:
    """The commonest part of speech and lemma, with the features that nearly all the examples share."""
    pos, _, lemma = readings.most_common(1)[0][0]
    features = Counter(feature for _, morph, _ in readings.elements() for feature in morph.split("|") if feature)
    shared = sorted(feature for feature, count in features.items() if count >= _AGREEMENT * readings.total())
    return pos, "|".join(shared), lemma
