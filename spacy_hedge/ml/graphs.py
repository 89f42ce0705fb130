"""From the torch modules to ONNX graphs."""

import copy
import io
import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from thinc.api import Model, xp2torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from .runtime import Graph
from .windows import CASES, MAX_PIECES


class _PooledEncoder(nn.Module):
    """One window's pass through a `SentenceEncoder`, from wordpieces to token vectors."""

    def __init__(self, network: Any, W_rel: Tensor) -> None:
        super().__init__()
        self.network = network
        self.W_rel = nn.Parameter(W_rel)

    def forward(self, ids: Tensor, marks: Tensor, pooling: Tensor) -> Tensor:
        embedded = self.network.get_input_embeddings()(ids) + self.W_rel[marks]
        return pooling @ self.network(inputs_embeds=embedded).last_hidden_state[0]


def _trace(module: nn.Module, inputs: Sequence[Tensor], free_axes: Sequence[Sequence[int]]) -> bytes:
    names = [f"input_{n}" for n in range(len(inputs))]
    axes = {name: {axis: f"{name}_{axis}" for axis in free} for name, free in zip(names, free_axes)}
    file: Any = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # The tracer warns of every Python condition in transformers.
        torch.onnx.export(
            module.cpu().eval(),
            tuple(inputs),
            file,
            input_names=names,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    return file.getvalue()


def head_graph(head: Model) -> Graph:
    """A head is small, and stays in float32, so a query's answer does not depend on the others in its call."""
    shim: Any = head.shims[0]
    module = copy.deepcopy(shim._model)
    inputs = [torch.zeros(5, head.get_dim("nI")), *(torch.zeros(4, w, dtype=torch.int64) for w in module.index_widths)]
    return Graph(_trace(module, inputs, [[0], *[[0, 1]] * len(module.index_widths)]))


def encoder_graph(encoder: Model) -> Graph:
    """From a `SentenceEncoder`, or from a plain transformer, to which case adds nothing."""
    has_marks = "W_rel" in encoder.param_names
    transformer: Any = encoder.layers[0] if has_marks else encoder
    network = copy.deepcopy(transformer.transformer)
    network.set_attn_implementation("eager")
    unmarked = torch.zeros(len(CASES), network.get_input_embeddings().embedding_dim)
    module = _PooledEncoder(network, xp2torch(encoder.get_param("W_rel")).clone() if has_marks else unmarked)
    pieces = torch.zeros(1, 7, dtype=torch.int64)
    graph = onnx.load_from_string(_trace(module, [pieces, pieces, torch.zeros(3, 7)], [[1], [1], [0, 1]]))
    tokenizer = Tokenizer.from_str(transformer.tokenizer.backend_tokenizer.to_str())
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_PIECES)
    return Graph(_quantised(graph), tokenizer.to_str())


def _quantised(graph: Any) -> bytes:
    logging.disable(logging.WARNING)  # The quantiser recommends steps that are for other kinds of network.
    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "int8.onnx"
            # `reduce_range` keeps the sums of CPUs without VNNI from overflowing.
            quantize_dynamic(graph, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
            return path.read_bytes()
    finally:
        logging.disable(logging.NOTSET)
