"""`sentence_parser`: spaCy's dependency parser, run on many sentences side by side.

spaCy walks a Doc as one parser state, a step at a time, and holds 6 kB for each of its tokens meanwhile. A state for
each sentence lets the steps share their matrix products, and keeps a sentence's parse from depending on the next one.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

import numpy
from spacy.language import Language
from spacy.pipeline import DependencyParser, TrainablePipe
from spacy.tokens import Doc
from spacy.training.batchers import minibatch_by_words
from thinc.api import Model

from ..annotations.tokens import set_attributes, set_sentence_starts

_ARCS: list[int | str] = ["HEAD", "DEP"]
_TOKENS_A_CALL = 3000
_FEW_SENTENCES = 8  # For fewer, a step's overhead in Python outweighs what it saves.


@Language.factory("sentence_parser", assigns=["token.dep", "token.head", "token.is_sent_start", "doc.sents"])
def make_sentence_parser(nlp: Language, name: str, model: Model) -> "SentenceParser":
    return SentenceParser(nlp.vocab, model, name)


class SentenceParser(DependencyParser):
    """It has the stock parser's weights and files. Its model must listen to `doc.tensor`."""

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        return TrainablePipe.pipe(self, docs, batch_size=batch_size)

    def predict(self, docs: Sequence[Doc]) -> list[list[Doc]]:
        """A parsed copy of each sentence of each Doc."""
        sentences = [list(_sentences(doc)) for doc in docs]
        for batch in minibatch_by_words(sorted(chain(*sentences), key=len), _TOKENS_A_CALL):
            few = len(batch) < _FEW_SENTENCES
            super().set_annotations(batch, super().predict(batch) if few else self._step_together(batch))
        return sentences

    def _step_together(self, sentences: list[Doc]) -> list[Any]:
        """As `greedy_parse`, whose compiled loop spends most of its time taking back the GIL that it gave up."""
        states, network = self.moves.init_batch(sentences), self.model.predict(sentences)
        unfinished = states
        while unfinished:
            unfinished = self.transition_states(unfinished, network.predict(unfinished))
        network.clear_memory()
        return states

    def set_annotations(self, docs: Sequence[Doc], sentences: list[list[Doc]]) -> None:
        for doc, copies in zip(docs, sentences):
            if copies:
                set_attributes(doc, _ARCS, numpy.concatenate([copy.to_array(_ARCS) for copy in copies]))


def _sentences(doc: Doc) -> Iterator[Doc]:
    words, starts = doc.to_array(["ORTH", "SENT_START"]).T
    edges = sorted({0, *(starts == 1).nonzero()[0].tolist(), len(doc)})
    for start, end in zip(edges, edges[1:]):
        copy = set_sentence_starts(Doc(doc.vocab, words=words[start:end].tolist()), starts[start:end])
        copy.tensor = doc.tensor[start:end]
        yield copy
