"""thinc layers that join an encoder to a head. They work alike on torch modules and on ONNX graphs."""

from collections.abc import Callable, Sequence
from typing import Any

from spacy.tokens import Doc
from thinc.api import Model
from thinc.types import Floats2d

from .queries import Encoded, Queries, WordQuery, index_arrays, word_arrays
from .windows import first_rows

# A head gathers several vectors for each query. Asking a few at a time keeps a long Doc's memory small.
_TUPLES_A_CALL = 128
_WORDS_A_CALL = 4096


def token_vectors(tok2vec: Model, grad_factor: float) -> Model[Sequence[Doc], Floats2d]:
    """The vectors of all tokens as one array. `grad_factor` weighs this task against others on the encoder."""
    attrs = {"grad_factor": grad_factor}
    return Model(
        "token_vectors", _vectors_forward, init=_vectors_init, layers=[tok2vec], dims={"nO": None}, attrs=attrs
    )


def _vectors_init(model: Model, X: Any = None, Y: Any = None) -> None:
    tok2vec = model.layers[0]
    tok2vec.initialize(X=list(X))
    model.set_dim("nO", (tok2vec.get_ref("listener") if tok2vec.has_ref("listener") else tok2vec).get_dim("nO"))


def _vectors_forward(model: Model, docs: Sequence[Doc], is_train: bool) -> tuple[Floats2d, Callable]:
    tok2vec = model.layers[0]
    if tok2vec.name == "tok2vec-listener" and not is_train and any(len(d) != len(d.tensor) for d in docs):
        # The listener would give zero vectors, and the answers would be noise.
        raise ValueError("The encoder has not run on this Doc. Pass the Doc to the whole pipeline: nlp(doc).")
    outputs, backprop = tok2vec(docs, is_train)
    filled = [output for output in outputs if len(output)]

    def backprop_docs(d_vectors: Floats2d) -> Any:
        rows = first_rows(docs)
        return backprop([d_vectors[a:b] * model.attrs["grad_factor"] for a, b in zip(rows, rows[1:])])

    return filled[0] if len(filled) == 1 else model.ops.xp.concatenate(filled), backprop_docs


def _ask(
    head: Model, vectors: Floats2d, count: int, arrays: Callable[[slice], tuple], step: int, is_train: bool
) -> tuple[Floats2d, Callable]:
    """The head's scores for `count` queries, whose index arrays `arrays` gives for any slice of them."""
    if not count:
        return head.ops.alloc2f(0, head.get_dim("nO")), lambda _: vectors * 0
    if is_train or count <= step:
        return head((vectors, *arrays(slice(None))), is_train)
    parts = [head.predict((vectors, *arrays(slice(n, n + step)))) for n in range(0, count, step)]
    return head.ops.xp.concatenate(parts), lambda _: vectors * 0


def build_shared_encoder(tok2vec: Model, grad_factor: float) -> Model[Queries, Encoded]:
    layers = [token_vectors(tok2vec, grad_factor)]
    return Model("shared_encoder", _shared_forward, init=_shared_init, layers=layers, dims={"nO": None})


def _shared_init(model: Model, X: Any = None, Y: Any = None) -> None:
    model.set_dim("nO", model.layers[0].initialize(X=X.docs).get_dim("nO"))


def _shared_forward(model: Model, batch: Queries, is_train: bool) -> tuple[Encoded, Callable]:
    vectors, backprop = model.layers[0](batch.docs, is_train)
    rows = first_rows(batch.docs)
    return Encoded(vectors, [rows[query.doc] for query in batch.queries]), backprop


def build_tuple_classifier(
    encoder: Model, head: Model, semantic: str, syntactic: str, rule_features: bool
) -> Model[Queries, Floats2d]:
    return Model(
        "tuple_classifier",
        _classifier_forward,
        init=_init_encoder_and_heads,
        layers=[encoder, head],
        refs={"head": head},
        attrs={"semantic": semantic, "syntactic": syntactic, "rule_features": rule_features},
    )


def _init_encoder_and_heads(model: Model, X: Any = None, Y: Any = None) -> None:
    encoder, *others = model.layers
    encoder.initialize(X=X)
    for layer in others:
        head = layer.get_ref("head") if layer.has_ref("head") else layer
        head.set_dim("nI", encoder.get_dim("nO"))
        head.initialize()


def _classifier_forward(model: Model, batch: Queries, is_train: bool) -> tuple[Floats2d, Callable]:
    encoder, head = model.layers
    (vectors, origins), backprop_encoder = encoder(batch, is_train)

    def arrays(part: slice) -> tuple:
        return index_arrays(batch.queries[part], origins[part], model.attrs["semantic"], model.attrs["syntactic"])

    scores, backprop_head = _ask(head, vectors, len(batch.queries), arrays, _TUPLES_A_CALL, is_train)
    return scores, lambda d_scores: backprop_encoder(backprop_head(d_scores))


def build_hedge_tagger(tok2vec: Model, cue_head: Model, scope_head: Model, grad_factor: float) -> Model:
    """From Docs, cue queries and scope queries to the scores of each. Prediction calls the parts in turn."""
    parts: dict[str, Any] = {
        "encoder": token_vectors(tok2vec, grad_factor),
        "cues": Model("word_scorer", _words_forward, layers=[cue_head], refs={"head": cue_head}),
        "scopes": Model("word_scorer", _words_forward, layers=[scope_head], refs={"head": scope_head}),
    }
    return Model("hedge_tagger", _tagger_forward, init=_init_encoder_and_heads, layers=[*parts.values()], refs=parts)


def _words_forward(model: Model, X: tuple[Floats2d, Sequence[WordQuery]], is_train: bool) -> tuple[Floats2d, Callable]:
    vectors, queries = X
    return _ask(
        model.layers[0], vectors, len(queries), lambda part: word_arrays(queries[part]), _WORDS_A_CALL, is_train
    )


def _tagger_forward(model: Model, X: tuple, is_train: bool) -> tuple[list[Floats2d], Callable]:
    encoder, *scorers = model.layers
    vectors, backprop_encoder = encoder(X[0], is_train)
    scores, callbacks = zip(*(scorer((vectors, queries), is_train) for scorer, queries in zip(scorers, X[1:])))
    return list(scores), lambda grads: backprop_encoder(sum(back(grad) for back, grad in zip(callbacks, grads)))


def without_spaces(tok2vec: Model) -> Model[list[Doc], list[Floats2d]]:
    """Hides whitespace tokens from a layer, so that a hard wrap changes no other token's vector."""
    return Model("without_spaces", _spaceless_forward, init=_spaceless_init, layers=[tok2vec], dims={"nO": None})


def _spaceless_init(model: Model, X: Any = None, Y: Any = None) -> None:
    model.set_dim("nO", model.layers[0].initialize(X=X).get_dim("nO"))


def _only(doc: Doc, rows: list[int]) -> Doc:
    spaces = [bool(doc[i].whitespace_) or following > i + 1 for i, following in zip(rows, [*rows[1:], 0])]
    return Doc(doc.vocab, words=[doc[i].text for i in rows], spaces=spaces)


def _spaceless_forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[list[Floats2d], Callable]:
    kept = [(doc.to_array("IS_SPACE") == 0).nonzero()[0] for doc in docs]
    copies = [doc if len(rows) == len(doc) else _only(doc, rows.tolist()) for doc, rows in zip(docs, kept)]
    outputs, backprop = model.layers[0](copies, is_train)
    padded = [model.ops.alloc2f(len(doc), model.get_dim("nO")) for doc in docs]
    for vectors, rows, output in zip(padded, kept, outputs):
        vectors[rows] = output
    return padded, lambda grads: backprop([grad[rows] for grad, rows in zip(grads, kept)])
