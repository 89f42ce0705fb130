"""From the assets to `corpus/*.spacy`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.util import minibatch
from tqdm import tqdm

from ..annotations import UNTYPED, CueRecord, set_cues
from ..annotations.tokens import set_sentence_starts
from ..text import clean
from .hedge_labels import HedgeSentence
from .splits import Splits

_ENDED = re.compile(r"[.!?][\"')\]]*\s*$")
_PARAGRAPH_SENTENCES = 8
_RECASED_ONE_IN = 30


def sentence_doc(nlp: Language, text: str) -> Doc:
    """A Doc that no component will split."""
    doc = nlp.make_doc(text)
    return set_sentence_starts(doc, numpy.where(numpy.arange(len(doc)), -1, 1))


def hedge_doc(nlp: Language, sentence: HedgeSentence) -> Doc:
    """A Doc with `cats["hedged"]` and the gold cues. A cue without a gold scope has an empty one."""
    doc = sentence_doc(nlp, sentence.text)
    doc.cats["hedged"] = float(sentence.hedged)
    records = []
    for cue in sentence.cues:
        start, end = cue.scope or (cue.start, cue.start)
        records.append(CueRecord(cue.start, cue.end, cue.type or UNTYPED, 1.0, 1.0, start - cue.start, end - cue.start))
    set_cues(doc, records)
    return doc


def write_corpus(nlp: Language, docs: Iterable[Doc], path: Path, *, parse: bool) -> None:
    docs = list(docs)
    parsed: Iterator[Doc] = nlp.pipe(docs, batch_size=256) if parse else iter(docs)
    path.parent.mkdir(parents=True, exist_ok=True)
    DocBin(docs=tqdm(parsed, desc=path.stem, total=len(docs), disable=None)).to_disk(path)


def paragraph_docs(nlp: Language, texts: Iterable[str]) -> Iterator[Doc]:
    """Runs of sentences with their gold boundaries, some of them in capitals or in lower case."""
    whole = (text for text in map(clean, texts) if _ENDED.search(text))
    for n, run in enumerate(minibatch(whole, _PARAGRAPH_SENTENCES)):
        case = {0: str.upper, 1: str.lower}.get(n % _RECASED_ONE_IN, str)
        yield Doc.from_docs([sentence_doc(nlp, case(text).strip()) for text in run])


def convert(splits: Splits, nlp: Language, output: Path) -> None:
    """Write every split. Training sets and tuple sets carry `nlp`'s parse, so that classifiers can share it."""
    texts: dict[str, list[str]] = defaultdict(list)
    for name, sentences in splits.hedges().items():
        texts["train" if name in ("fly", "bmc") else name.split(".")[1]] += [s.text for s in sentences]
        docs = (hedge_doc(nlp, sentence) for sentence in sentences)
        write_corpus(nlp, docs, output / f"{name}.spacy", parse=name.endswith(".train"))
    for name, tupled in splits.tuples().items():
        tuple_docs = [sentence.to_doc(nlp.vocab) for sentence in tupled]
        write_corpus(nlp, tuple_docs, output / f"{name}.spacy", parse=True)
        texts[name.split(".")[1]] += [doc.text for doc in tuple_docs if name.startswith(("uds", "tuples"))]
    texts["train"] = list(filter(splits.is_unseen, texts["train"]))
    for split, group in texts.items():
        write_corpus(nlp, paragraph_docs(nlp, group), output / f"sentences.{split}.spacy", parse=False)
