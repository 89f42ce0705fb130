"""A trained pipeline's copy that runs without torch."""

from typing import Any

from spacy.language import Language
from spacy.util import load_model_from_config
from thinc.api import Model

from .architectures import require_train_extra

_ENCODERS = ("spacy_hedge.SentenceEncoder.v1", "spacy_hedge.Transformer.v1")
_WITH_HEADS = ("spacy_hedge.RelationGCN.v1", "spacy_hedge.HedgeTagger.v1")
_LISTENER = "spacy-transformers.TransformerListener.v1"
_TORCH_ONLY = ("spacy_hedge.MarkedEncoder", "spacy-transformers.", "spacy-curated-transformers.")


def _width(model: Model) -> int:
    return next(layer for layer in model.walk() if layer.name in ("transformer", "transformer-listener")).get_dim("nO")


def _exported_config(section: Any, model: Any, in_our_model: bool = False) -> Any:
    if not isinstance(section, dict):
        return section
    if section.get("factory") == "transformer":
        return {"factory": "tok2vec", "model": _exported_config(section["model"], model)}
    architecture = section.get("@architectures", "")
    if architecture in _ENCODERS:
        return {"@architectures": "spacy_hedge.OnnxEncoder.v1", "width": _width(model)}
    if architecture == _LISTENER and in_our_model and section["pooling"]["@layers"] == "reduce_mean.v1":
        return {"@architectures": "spacy.Tok2VecListener.v1", "width": _width(model), "upstream": section["upstream"]}
    if architecture.startswith(_TORCH_ONLY):
        raise ValueError(f"{architecture} cannot be exported. Train as configs/one_pass.cfg or configs/joint.cfg does.")
    is_ours = architecture in _WITH_HEADS
    settings = {name: _exported_config(value, model, in_our_model or is_ours) for name, value in section.items()}
    return settings | ({"exported": True} if is_ours else {})


def _transfer(trained: Model, exported: Model) -> None:
    from .graphs import encoder_graph, head_graph

    if exported.name == "tok2vec-listener":
        return
    for name in trained.dim_names:
        if trained.has_dim(name) and exported.has_dim(name) is None:
            exported.set_dim(name, trained.get_dim(name))
    if exported.name in ("onnx_encoder", "onnx_head"):
        exported.shims[0] = (encoder_graph if exported.name == "onnx_encoder" else head_graph)(trained)
        return
    for name in trained.param_names:
        exported.set_param(name, trained.get_param(name))
    for pair in zip(trained.layers, exported.layers, strict=True):
        _transfer(*pair)


def export(nlp: Language) -> Language:
    """The pipeline with its transformer as an int8 ONNX graph, and spacy_hedge's heads as float32 ones."""
    require_train_extra("Exporting a pipeline")
    config = nlp.config.interpolate()
    changed = []
    for name, component in nlp.components:
        section = _exported_config(config["components"][name], getattr(component, "model", None))
        changed += [name] * (section != config["components"][name])
        if section.get("factory") in ("tagger", "parser"):
            section["model"] = {"@architectures": "spacy_hedge.OnnxProducts.v1", "model": section["model"]}
        config["components"][name] = section
    # The training settings name registered functions that need torch.
    for part in ("paths", "training", "corpora", "initialize"):
        config[part] = Language.default_config.copy()[part]
    config["system"]["gpu_allocator"] = None
    result = load_model_from_config(config, auto_fill=True, meta=nlp.meta)
    # The strings hold every word of the training text, and only the labels among them are needed.
    left_out = [*changed, "config", "strings"]
    result.from_bytes(nlp.to_bytes(exclude=left_out), exclude=left_out)
    for label in (label for labels in result.pipe_labels.values() for label in labels):
        result.vocab.strings.add(label)
    for name in changed:
        trained: Any = nlp.get_pipe(name)
        exported: Any = result.get_pipe(name)
        exported.cfg.update(trained.cfg)
        _transfer(trained.model, exported.model)
    if "tensor_cleaner" not in result.component_names:
        last = [name for name, component in result.components if hasattr(component, "model")][-1]
        result.add_pipe("tensor_cleaner", after=last)
    return result
