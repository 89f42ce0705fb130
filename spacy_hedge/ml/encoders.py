"""Transformer encoders, through spacy-transformers."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import numpy
import torch
from spacy.tokens import Doc
from spacy_transformers.data_classes import WordpieceBatch
from spacy_transformers.layers.transformer_model import TransformerModel, huggingface_tokenize
from thinc.api import Model, torch2xp, xp2torch
from thinc.types import Floats2d
from transformers.modeling_outputs import BaseModelOutput

from .queries import Encoded, Queries
from .windows import CASES, MAX_PIECES, Window, first_rows, sentence_windows, token_windows, windows

_PADDED_CHARACTERS = 12000  # In one pass of the transformer.


def _uses_bf16(device: torch.device) -> bool:
    # thinc's own mixed precision is for CUDA only.
    if device.type == "cpu":
        return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    return device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)


def bf16(device: torch.device = torch.device("cpu")) -> torch.autocast:
    """Within this, torch multiplies in bf16 if the device is built for it."""
    return torch.autocast(device.type, torch.bfloat16, enabled=_uses_bf16(device))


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
    with torch.set_grad_enabled(is_train), bf16(network.device):
        # The word embeddings stay as they are: their dense gradient would take a quarter of a CPU step.
        embedded = network.get_input_embeddings()(ids).detach()
        output = network(inputs_embeds=embedded if added is None else embedded + added, attention_mask=mask)
        states = output.last_hidden_state.float()

    def backprop(d_output: Any) -> list:
        states.backward(next(iter(d_output.values())))
        return []

    return BaseModelOutput(last_hidden_state=states), backprop


def build_marked_encoder(name: str) -> Model[Queries, Encoded]:
    return _with_marks("marked_encoder", _marked_forward, name, 2)


def build_sentence_encoder(name: str) -> Model[list[Doc], list[Floats2d]]:
    return _with_marks("sentence_encoder", _sentence_forward, name, len(CASES))


def _with_marks(kind: str, forward: Callable, name: str, n_marks: int) -> Model:
    """A transformer with a learnt vector, `W_rel`, added to each wordpiece for the mark that it bears."""
    layers = [build_transformer(name)]
    init = partial(_init_marks, n_marks)
    return Model(kind, forward, init=init, layers=layers, dims={"nO": None}, params={"W_rel": None})


def _init_marks(n_marks: int, model: Model, X: Any = None, Y: Any = None) -> None:
    transformer: Any = model.layers[0]
    transformer.initialize()
    model.set_dim("nO", transformer.get_dim("nO"))
    # Unmarked words start as the encoder knows them; marked ones start half a word's length away.
    embeddings = transformer.transformer.get_input_embeddings()
    initial: Any = numpy.random.normal(
        0, float(embeddings.weight.detach().std()) / 2, (n_marks, embeddings.embedding_dim)
    )
    initial[0] = 0
    model.set_param("W_rel", model.ops.asarray2f(initial.astype("float32")))


def _marked_forward(model: Model, batch: Queries, is_train: bool) -> tuple[Encoded, Callable]:
    passes: dict[tuple, int] = {}  # Tuples with the same marks in the same sentence share a pass.
    jobs, origins, size = [], [], 0
    for query in batch.queries:
        first, last = query.head.sentence[0].i, query.head.sentence[-1].i
        key = query.doc, first, *query.relation
        if key not in passes:
            passes[key] = size - first
            for span in windows(batch.docs[query.doc][first : last + 1]):
                jobs.append(Window(span, size, [i - span.start for i in query.relation if span.start <= i < span.end]))
                size += len(span)
        origins.append(passes[key])
    vectors, backprop = _encode(model, jobs, lambda job, _, pooling: pooling[job.marked].any(axis=0), is_train)
    return Encoded(vectors, origins), backprop


def _sentence_forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[list[Floats2d], Callable]:
    vectors, backprop = _encode(model, token_windows(docs), lambda job, offsets, _: job.cases(offsets), is_train)
    rows = first_rows(docs)
    return [vectors[a:b] for a, b in zip(rows, rows[1:])], lambda grads: backprop(model.ops.xp.concatenate(grads))


def _encode(model: Model, jobs: list[Window], marks_of: Callable, is_train: bool) -> tuple[Floats2d, Callable]:
    """A vector for each token of the windows. `marks_of(window, offsets, pooling)` marks their wordpieces."""
    transformer: Any = model.layers[0]
    vectors = model.ops.alloc2f(max((job.rows.stop for job in jobs), default=0), model.get_dim("nO"))
    W_rel: Any = xp2torch(model.get_param("W_rel"), requires_grad=is_train)
    limit = min(transformer.tokenizer.model_max_length, MAX_PIECES)  # Only a giant token can pass it.
    jobs = sorted(jobs, key=lambda job: -len(job.text))
    callbacks = []
    while jobs:
        count = max(_PADDED_CHARACTERS // (len(jobs[0].text) + 1), 1)
        chunk, jobs = jobs[:count], jobs[count:]
        encoding = huggingface_tokenize(transformer.tokenizer, [job.text for job in chunk])
        pieces = WordpieceBatch.from_batch_encoding(encoding)
        pieces.input_ids, pieces.attention_mask = (pieces.input_ids[:, :limit], pieces.attention_mask[:, :limit])
        offsets = encoding["offset_mapping"][:, :limit].tolist()
        poolings: list[Any] = [job.pooling(places) for job, places in zip(chunk, offsets)]
        marks = numpy.array(list(map(marks_of, chunk, offsets, poolings)), dtype="int64")
        added = W_rel[torch.as_tensor(marks, device=W_rel.device)]  # Equation 1
        output, backprop = transformer.layers[0]((pieces, added), is_train)  # Equation 2
        places = [(job.rows, model.ops.asarray2f(pooling)) for job, pooling in zip(chunk, poolings)]
        for (rows, pooling), state in zip(places, torch2xp(output.last_hidden_state)):
            vectors[rows] = model.ops.gemm(pooling, cast(Floats2d, state))
        callbacks.append((backprop, places))

    def backprop_all(d_vectors: Any) -> list:
        for backprop, places in callbacks:
            d_states = [model.ops.gemm(pooling, d_vectors[rows], trans1=True) for rows, pooling in places]
            backprop({"states": xp2torch(model.ops.xp.stack(d_states))})
        if W_rel.grad is not None:
            model.inc_grad("W_rel", cast(Floats2d, torch2xp(W_rel.grad)))
        return []

    return vectors, backprop_all
