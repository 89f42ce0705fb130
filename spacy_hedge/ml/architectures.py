"""The registered architectures. Each imports torch only when a config asks for it."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import Literal

from spacy import registry
from thinc.api import Model, Optimizer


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
def shared_encoder(tok2vec: Model) -> Model:
    """One encoder pass a sentence, however many tuples it has. `tok2vec` is usually a listener."""
    from .layers import build_shared_encoder

    return build_shared_encoder(tok2vec)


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
) -> Model:
    """The tuple classifier: equations 3 to 5, with the choices of the 2023 paper's Table 6."""
    require_train_extra("spacy_hedge.RelationGCN")
    from .layers import build_tuple_classifier
    from .modules import TupleClassifier
    from .torch_head import torch_head

    if semantic == syntactic == "none":
        raise ValueError('spacy_hedge.RelationGCN needs `semantic` or `syntactic` to be other than "none".')
    head = torch_head(
        TupleClassifier,
        semantic=semantic != "none",
        syntactic=syntactic != "none",
        features=rule_features,
        hidden_width=hidden_width,
    )
    return build_tuple_classifier(encoder, head, semantic, syntactic, rule_features)


@registry.optimizers("spacy_hedge.AdamW.v1")
def adamw(learn_rate: float | Iterable[float], head_factor: float = 1.0, L2: float = 0.01) -> Optimizer:
    """AdamW with torch's fused kernel. Layers above the encoder learn `head_factor` times as fast."""
    require_train_extra("spacy_hedge.AdamW")
    from .optimizer import FusedAdamW

    return FusedAdamW(learn_rate, head_factor=head_factor, L2=L2)
