"""The registered architectures. Each imports torch only when a config asks for it."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import Literal

from spacy import registry
from thinc.api import Model, Optimizer

from .layers import build_hedge_tagger, build_shared_encoder, build_tuple_classifier, without_spaces


def require_train_extra(purpose: str) -> None:
    missing = [name for name in ("torch", "spacy_transformers") if find_spec(name) is None]
    if missing:
        raise ImportError(
            f"{purpose} needs {' and '.join(missing)}. Install spacy_hedge's [train] extra: "
            "pip install '.[train]' in its folder."
        )


@registry.architectures("spacy_hedge.Transformer.v1")
def transformer(name: str) -> Model:
    """The model of a `transformer` component: it reads every token, and uses bf16 on CPUs that have it."""
    require_train_extra("spacy_hedge.Transformer")
    from .encoders import build_transformer

    return build_transformer(name)


@registry.architectures("spacy_hedge.SharedEncoder.v1")
def shared_encoder(tok2vec: Model, grad_factor: float = 1.0) -> Model:
    """One encoder pass a sentence, however many tuples it has. `tok2vec` is usually a listener."""
    return build_shared_encoder(tok2vec, grad_factor)


@registry.architectures("spacy_hedge.SentenceEncoder.v1")
def sentence_encoder(name: str) -> Model:
    """The model of a `tok2vec` component: a transformer that reads each sentence's clean text and its case."""
    require_train_extra("spacy_hedge.SentenceEncoder")
    from .encoders import build_sentence_encoder

    return build_sentence_encoder(name)


@registry.architectures("spacy_hedge.WithoutSpaces.v1")
def spaceless(tok2vec: Model) -> Model:
    """A `tok2vec` layer that does not see whitespace tokens."""
    return without_spaces(tok2vec)


@registry.architectures("spacy_hedge.OnnxEncoder.v1")
def exported_encoder(width: int) -> Model:
    """An exported `SentenceEncoder`."""
    from .runtime import onnx_encoder

    return onnx_encoder(width)


@registry.architectures("spacy_hedge.OnnxProducts.v1")
def onnx_products(model: Model) -> Model:
    """The same model, with its matrix products on ONNX Runtime."""
    from .products import with_onnx_products

    return with_onnx_products(model)


@registry.architectures("spacy_hedge.MarkedEncoder.v1")
def marked_encoder(name: str) -> Model:
    """One encoder pass a tuple, with its relation marked in the input: equations 1 and 2."""
    require_train_extra("spacy_hedge.MarkedEncoder")
    from .encoders import build_marked_encoder

    return build_marked_encoder(name)


@registry.architectures("spacy_hedge.RelationGCN.v1")
def relation_gcn(
    encoder: Model,
    semantic: Literal["none", "sentence", "tuple", "relation"] = "relation",
    syntactic: Literal["none", "sub-graph", "full-graph", "two-hop"] = "sub-graph",
    rule_features: bool = False,
    hidden_width: int = 0,
    exported: bool = False,
) -> Model:
    """The tuple classifier: equations 3 to 5, with the choices of the 2023 paper's Table 6."""

    if semantic == syntactic == "none":
        raise ValueError('spacy_hedge.RelationGCN needs `semantic` or `syntactic` to be other than "none".')
    head = _head(
        "TupleClassifier",
        exported,
        semantic=semantic != "none",
        syntactic=syntactic != "none",
        features=rule_features,
        hidden_width=hidden_width,
    )
    return build_tuple_classifier(encoder, head, semantic, syntactic, rule_features)


@registry.architectures("spacy_hedge.HedgeTagger.v1")
def hedge_tagger(tok2vec: Model, hidden_width: int = 128, grad_factor: float = 1.0, exported: bool = False) -> Model:
    """The networks of `hedge_tagger`: one for cues and one for scopes."""
    cues = _head("WordScorer", exported, views=1, hidden_width=hidden_width // 2)
    scopes = _head("WordScorer", exported, views=3, hidden_width=hidden_width)
    return build_hedge_tagger(tok2vec, cues, scopes, grad_factor)


def _head(module: str, exported: bool, **settings: int) -> Model:
    if exported:
        from .runtime import onnx_head

        return onnx_head()
    require_train_extra("A trainable spacy_hedge component")
    from . import modules
    from .torch_head import torch_head

    return torch_head(getattr(modules, module), **settings)


@registry.optimizers("spacy_hedge.AdamW.v1")
def adamw(learn_rate: float | Iterable[float], head_factor: float = 1.0, L2: float = 0.01) -> Optimizer:
    """AdamW with torch's fused kernel. Layers above the encoder learn `head_factor` times as fast."""
    require_train_extra("spacy_hedge.AdamW")
    from .optimizer import FusedAdamW

    return FusedAdamW(learn_rate, head_factor=head_factor, L2=L2)
