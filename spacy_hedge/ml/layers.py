"""thinc layers that join an encoder to a head. They work alike on torch modules and on ONNX graphs."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

from spacy.tokens import Doc
from thinc.api import Model
from thinc.types import Floats2d

from .queries import Encoded, Queries, index_arrays


def encode(tok2vec: Model, docs: Sequence[Doc], is_train: bool) -> tuple[Floats2d, list[int], Callable]:
    """The vectors of all tokens as one array, the row at which each Doc starts, and the backward pass."""
    outputs, backprop = tok2vec(docs, is_train)
    starts = [0, *accumulate(map(len, docs))]
    vectors = tok2vec.ops.xp.concatenate([output for output in outputs if len(output)])

    def backprop_docs(d_vectors: Floats2d) -> Any:
        return backprop([d_vectors[start:end] for start, end in zip(starts, starts[1:])])

    return vectors, starts, backprop_docs


def build_shared_encoder(tok2vec: Model) -> Model[Queries, Encoded]:
    return Model("shared_encoder", _shared_forward, init=_shared_init, layers=[tok2vec], dims={"nO": None})


def tok2vec_width(tok2vec: Model, docs: Sequence[Doc]) -> int:
    tok2vec.initialize(X=list(docs))
    listens = tok2vec.has_ref("listener")
    return (tok2vec.get_ref("listener") if listens else tok2vec).get_dim("nO")


def _shared_init(model: Model, X: Any = None, Y: Any = None) -> None:
    model.set_dim("nO", tok2vec_width(model.layers[0], X.docs))


def _shared_forward(model: Model, batch: Queries, is_train: bool) -> tuple[Encoded, Callable]:
    vectors, starts, backprop = encode(model.layers[0], batch.docs, is_train)
    return Encoded(vectors, [starts[query.doc] for query in batch.queries]), backprop


def build_tuple_classifier(
    encoder: Model, head: Model, semantic: str, syntactic: str, rule_features: bool
) -> Model[Queries, Floats2d]:
    return Model(
        "tuple_classifier",
        _classifier_forward,
        init=_classifier_init,
        layers=[encoder, head],
        refs={"head": head},
        attrs={"semantic": semantic, "syntactic": syntactic, "rule_features": rule_features},
    )


def _classifier_init(model: Model, X: Any = None, Y: Any = None) -> None:
    encoder, head = model.layers
    encoder.initialize(X=X)
    head.set_dim("nI", encoder.get_dim("nO"))
    head.initialize()


def _classifier_forward(model: Model, batch: Queries, is_train: bool) -> tuple[Floats2d, Callable]:
    encoder, head = model.layers
    (vectors, origins), backprop_encoder = encoder(batch, is_train)
    if not batch.queries:
        # The last listener starts a shared encoder's backward pass. Were it to skip a batch with no tuples,
        # every other task's gradient would be lost.
        return model.ops.alloc2f(0, head.get_dim("nO")), lambda _: backprop_encoder(vectors * 0)
    arrays = index_arrays(batch.queries, origins, model.attrs["semantic"], model.attrs["syntactic"])
    scores, backprop_head = head((vectors, *arrays), is_train)
    return scores, lambda d_scores: backprop_encoder(backprop_head(d_scores))
