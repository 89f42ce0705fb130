"""Exported networks as thinc layers, on ONNX Runtime and with no torch."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any, NoReturn

import numpy
import onnxruntime
import srsly
from spacy.tokens import Doc
from thinc.api import Model, Shim
from thinc.types import Floats2d
from tokenizers import Tokenizer

from .windows import Window, first_rows, token_windows

GRAPH_FORMAT = 1


class Graph(Shim):
    """An ONNX graph and, for an encoder, its tokenizer as JSON.

    Each call runs on the caller's thread alone. With no thread pool of its own, a session survives a fork.
    """

    def __init__(self, graph: bytes = b"", tokenizer: str = "") -> None:
        super().__init__(None)
        self.graph = graph
        self.tokenizer_json = tokenizer

    @cached_property
    def session(self) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # It would keep a plan for every length of sentence.
        slow = ["SkipLayerNormFusion"]  # Its kernel takes longer than the two that it replaces.
        return onnxruntime.InferenceSession(self.graph, options, ["CPUExecutionProvider"], disabled_optimizers=slow)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer.from_str(self.tokenizer_json)

    @cached_property
    def _inputs(self) -> list[tuple[str, int]]:
        """Inputs are named for their position. The exporter drops those that a module does not use."""
        return [(given.name, int(given.name.removeprefix("input_"))) for given in self.session.get_inputs()]

    def run(self, *arrays: Any) -> Any:
        return self.session.run(None, {name: arrays[n] for name, n in self._inputs})[0]

    def finish_update(self, optimizer: Any) -> None:
        _no_training(optimizer)

    def to_device(self, device_type: str, device_id: int) -> None:
        """It stays on the CPU."""

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps({"format": GRAPH_FORMAT, "graph": self.graph, "tokenizer": self.tokenizer_json})

    def from_bytes(self, data: bytes) -> "Graph":
        message: Any = srsly.msgpack_loads(data)
        if message["format"] != GRAPH_FORMAT:
            raise ValueError(f"This network was saved in format {message['format']}. Upgrade spacy_hedge to read it.")
        self.__dict__ = Graph(message["graph"], message["tokenizer"]).__dict__
        return self

    def __reduce__(self) -> tuple:
        return Graph, (self.graph, self.tokenizer_json)


def _no_training(_: Any) -> NoReturn:
    raise ValueError("An exported network cannot be trained. Train the torch pipeline, then export it again.")


def _check(model: Model, X: Any = None, Y: Any = None) -> None:
    if not _graph(model).graph:
        _no_training(None)


def _graph(model: Model) -> Graph:
    graph: Any = model.shims[0]
    return graph


def onnx_head() -> Model:
    return Model("onnx_head", _head_forward, init=_check, shims=[Graph()], dims={"nI": None, "nO": None})


def _head_forward(model: Model, inputs: tuple, is_train: bool) -> tuple[Floats2d, Callable]:
    return model.ops.asarray2f(_graph(model).run(model.ops.to_numpy(inputs[0]), *inputs[1:])), _no_training


def onnx_encoder(width: int) -> Model[list[Doc], list[Floats2d]]:
    return Model("onnx_encoder", _encoder_forward, init=_check, shims=[Graph()], dims={"nO": width})


def thread_count() -> int:
    """`OMP_NUM_THREADS` if it is set. Else one in a worker process, and otherwise one a core, up to eight."""
    if (setting := os.environ.get("OMP_NUM_THREADS", "")).isdigit():
        return max(int(setting), 1)
    if multiprocessing.parent_process():
        return 1
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 8)


def _encoder_forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[list[Floats2d], Callable]:
    graph, rows = _graph(model), first_rows(docs)
    vectors: Any = numpy.empty((rows[-1], model.get_dim("nO")), dtype="float32")

    # One window a call: int8 takes its scale from the whole input, so in a batch neighbours would sway a result.
    def encode(window: Window) -> None:
        pieces = graph.tokenizer.encode(window.text)
        offsets = pieces.offsets
        ids, cases = numpy.array([[pieces.ids], [window.cases(offsets)]], dtype="int64")
        vectors[window.rows] = graph.run(ids, cases, window.pooling(offsets))

    windows = token_windows(docs)
    threads = min(thread_count(), len(windows))
    if threads > 1:
        graph.session, graph.tokenizer  # noqa: B018  Load them once, before the threads race to.
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(encode, windows))
    else:
        list(map(encode, windows))
    return [model.ops.asarray2f(vectors[a:b]) for a, b in zip(rows, rows[1:])], _no_training
