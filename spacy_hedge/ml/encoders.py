"""Transformer encoders, through spacy-transformers."""

from collections.abc import Callable
from typing import Any

import numpy
import torch
from spacy_transformers.data_classes import WordpieceBatch
from spacy_transformers.layers.transformer_model import TransformerModel, huggingface_tokenize
from thinc.api import Model, torch2xp, xp2torch
from transformers.modeling_outputs import BaseModelOutput

from .queries import Encoded, Queries
from .windows import piece_weights, sentence_windows, windows

_PADDED_PIECES = 4096


def _uses_bf16(device: torch.device) -> bool:
    # thinc's own mixed precision is for CUDA only.
    if device.type == "cpu":
        return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    return device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)


def build_transformer(name: str) -> TransformerModel:
    model = TransformerModel(name, sentence_windows)
    model.layers[0]._func = _run_transformer
    return model


def _run_transformer(wrapper: Model, inputs: Any, is_train: bool) -> tuple[BaseModelOutput, Callable]:
    """Run on a WordpieceBatch, or on a batch and a tensor to add to its word embeddings."""
    pieces, added = inputs if isinstance(inputs, tuple) else (inputs, None)
    shim: Any = wrapper.shims[0]
    network = shim._model.eval()  # No dropout: it would take a third of a CPU step.
    if is_train and network.device.type == "cpu" and network.config._attn_implementation != "eager":
        network.set_attn_implementation("eager")  # Fused attention has a slow backward pass on CPUs.
    ids = xp2torch(pieces.input_ids, device=network.device)
    mask = xp2torch(pieces.attention_mask, device=network.device)
    autocast = torch.autocast(network.device.type, torch.bfloat16, enabled=_uses_bf16(network.device))
    with torch.set_grad_enabled(is_train), autocast:
        # The word embeddings stay as they are: their dense gradient would take a quarter of a CPU step.
        embedded = network.get_input_embeddings()(ids).detach()
        output = network(inputs_embeds=embedded if added is None else embedded + added, attention_mask=mask)
        states = output.last_hidden_state.float()

    def backprop(d_output: Any) -> list:
        states.backward(next(iter(d_output.values())))
        return []

    return BaseModelOutput(last_hidden_state=states), backprop


def build_marked_encoder(name: str) -> Model[Queries, Encoded]:
    return Model(
        "marked_encoder",
        _marked_forward,
        init=_marked_init,
        layers=[build_transformer(name)],
        dims={"nO": None},
        params={"W_rel": None},
    )


def _marked_init(model: Model, X: Any = None, Y: Any = None) -> None:
    transformer: Any = model.layers[0]
    transformer.initialize()
    model.set_dim("nO", transformer.get_dim("nO"))
    # Unmarked words start as the encoder knows them; marked ones start a word's length away.
    embeddings = transformer.transformer.get_input_embeddings()
    initial = numpy.zeros((2, embeddings.embedding_dim), dtype="float32")
    initial[1] = numpy.random.normal(scale=float(embeddings.weight.detach().std()) / 2, size=initial.shape[1])
    model.set_param("W_rel", model.ops.asarray2f(initial))


def _marked_forward(model: Model, batch: Queries, is_train: bool) -> tuple[Encoded, Callable]:
    transformer: Any = model.layers[0]
    passes: dict[tuple, int] = {}  # Tuples with the same marks in the same sentence share a pass.
    jobs, origins, size = [], [], 0
    for query in batch.queries:
        first, last = query.head.sentence[0].i, query.head.sentence[-1].i
        marked = query.relation
        key = query.doc, first, *marked
        if key not in passes:
            passes[key] = size - first
            for window in windows(batch.docs[query.doc][first : last + 1]):
                jobs.append((window, size, [i - window.start for i in marked if window.start <= i < window.end]))
                size += len(window)
        origins.append(passes[key])

    vectors = model.ops.alloc2f(size, model.get_dim("nO"))
    W_rel = xp2torch(model.get_param("W_rel"), requires_grad=is_train)
    jobs.sort(key=lambda job: -len(job[0]))
    callbacks = []
    while jobs:
        count = max(_PADDED_PIECES // (2 * len(jobs[0][0])), 1)
        chunk, jobs = jobs[:count], jobs[count:]
        encoding = huggingface_tokenize(transformer.tokenizer, [window.text for window, _, _ in chunk])
        limit = min(transformer.tokenizer.model_max_length, 512)  # Only a giant token can pass it.
        pieces = WordpieceBatch.from_batch_encoding(encoding)
        pieces.input_ids, pieces.attention_mask = pieces.input_ids[:, :limit], pieces.attention_mask[:, :limit]
        weights = [piece_weights(job[0], offsets[:limit]) for job, offsets in zip(chunk, encoding["offset_mapping"])]
        is_marked = numpy.array([w[marked].any(axis=0) for w, (_, _, marked) in zip(weights, chunk)])
        added = W_rel[torch.as_tensor(is_marked, device=W_rel.device).long()]  # Equation 1
        output, backprop = transformer.layers[0]((pieces, added), is_train)  # Equation 2
        states = torch2xp(output.last_hidden_state)
        rows = [(slice(job[1], job[1] + len(w)), model.ops.asarray2f(w)) for job, w in zip(chunk, weights)]
        for (place, w), state in zip(rows, states):
            vectors[place] = w @ state
        callbacks.append((backprop, rows))

    def backprop_all(d_vectors: Any) -> Queries:
        for backprop, rows in callbacks:
            d_states = model.ops.xp.stack([w.T @ d_vectors[place] for place, w in rows])
            backprop({"states": xp2torch(d_states)})
        if W_rel.grad is not None:
            model.inc_grad("W_rel", torch2xp(W_rel.grad))
        return batch

    return Encoded(vectors, origins), backprop_all
