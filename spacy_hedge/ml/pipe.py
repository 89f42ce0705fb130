"""What the trainable components share."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from thinc.api import Model, Optimizer


def named_scores(score: PRFScore, prefix: str, spans_key: str) -> dict[str, float]:
    """Under our own names, and under those that `spacy evaluate --spans-key` prints."""
    values = {"p": score.precision, "r": score.recall, "f": score.fscore}
    return {f"{name}_{letter}": value for name in (prefix, f"spans_{spans_key}") for letter, value in values.items()}


class NetworkPipe(TrainablePipe):
    def __init__(self, nlp: Language, model: Model, name: str, cfg: dict[str, Any]) -> None:
        self.nlp = nlp
        self.vocab = nlp.vocab
        self.model = model
        self.name = name
        self.cfg = cfg
        self.scorer = None

    @property
    def is_exported(self) -> bool:
        return any(layer.name == "onnx_head" for layer in self.model.walk())

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        # An exported network gains nothing from a batch, and Doc by Doc the components share one tree.
        return super().pipe(stream, batch_size=1 if self.is_exported else batch_size)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        examples = list(examples)
        validate_examples(examples, f"{type(self).__name__}.update")
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        if any(len(example.predicted) for example in examples):
            losses[self.name] += self.learn(examples, drop)
            if sgd:
                self.finish_update(sgd)
        return losses

    def learn(self, examples: list[Example], drop: float) -> float:
        """Run the batch forwards and backwards, and return the loss.

        The last listener starts a shared encoder's backward pass. So this must pass the encoder the whole batch
        and a gradient, zeros if need be, or every other task's gradient is lost with no error.
        """
        raise NotImplementedError


@Language.component("tensor_cleaner")
def tensor_cleaner(doc: Doc) -> Doc:
    """Drops the encoder's output. spaCy's `doc_cleaner` leaves None there, on which `token.vector` fails."""
    doc.tensor = numpy.zeros((0,), dtype="float32")
    return doc
