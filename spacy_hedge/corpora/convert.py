"""From the assets to `corpus/*.spacy`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from tqdm import tqdm

from ..annotations import CueRecord, set_cues
from .hedge_labels import HedgeSentence
from .splits import Splits


def hedge_doc(nlp: Language, sentence: HedgeSentence) -> Doc:
    """A Doc with `cats["hedged"]` and the gold cues. A cue without a gold scope has an empty one."""
    doc = nlp.make_doc(sentence.text)
    for token in doc:
        token.is_sent_start = token.i == 0
    doc.cats["hedged"] = float(sentence.hedged)
    records = []
    for cue in sentence.cues:
        start, end = cue.scope or (cue.start, cue.start)
        records.append(CueRecord(cue.start, cue.end, cue.type or "", 1.0, 1.0, start - cue.start, end - cue.start))
    set_cues(doc, records)
    return doc


def write_corpus(nlp: Language, docs: Iterable[Doc], path: Path, *, parse: bool) -> None:
    docs = list(docs)
    parsed: Iterator[Doc] = nlp.pipe(docs, batch_size=256) if parse else iter(docs)
    path.parent.mkdir(parents=True, exist_ok=True)
    DocBin(docs=tqdm(parsed, desc=path.stem, total=len(docs), disable=None)).to_disk(path)


def convert(splits: Splits, nlp: Language, output: Path) -> None:
    """Write every split. Training sets and tuple sets carry `nlp`'s parse, so that classifiers can share it."""
    for name, sentences in splits.hedges().items():
        docs = (hedge_doc(nlp, sentence) for sentence in sentences)
        write_corpus(nlp, docs, output / f"{name}.spacy", parse=name.endswith(".train"))
    for name, tupled in splits.tuples().items():
        docs = (sentence.to_doc(nlp.vocab) for sentence in tupled)
        write_corpus(nlp, docs, output / f"{name}.spacy", parse=True)
