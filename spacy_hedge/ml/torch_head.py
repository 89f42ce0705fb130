"""A torch module as a thinc layer, built once its input and output widths are known."""

from collections.abc import Callable
from functools import partial
from typing import Any

import srsly
import torch
from safetensors.torch import load, save
from thinc.api import Model, PyTorchShim, torch2xp, xp2torch


class HeadShim(PyTorchShim):
    """Stores the module's widths with its weights, so that a saved pipeline loads without `initialize`."""

    def __init__(self, make_module: Callable[[int, int], torch.nn.Module]) -> None:
        super().__init__(None)
        self.make_module = make_module

    def build(self, width: int, outputs: int) -> None:
        self.cfg = {"width": width, "outputs": outputs}
        self._model = torch.nn.Identity()  # So that `device` can fall back on the default.
        self._model = self.make_module(width, outputs).to(self.device)

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps({"config": self.cfg, "state": self._model and save(self._model.state_dict())})

    def from_bytes(self, bytes_data: bytes) -> "HeadShim":
        message: Any = srsly.msgpack_loads(bytes_data)
        if message["state"]:
            self.build(**message["config"])
            self._model.load_state_dict(load(message["state"]))
        return self


def torch_head(module: Callable[..., torch.nn.Module], **settings: Any) -> Model:
    """Wrap `module(nI, nO, **settings)`, which maps token vectors and index arrays to scores."""
    shim = HeadShim(partial(module, **settings))
    return Model("torch_head", _forward, init=_init, shims=[shim], dims={"nI": None, "nO": None})


def _init(model: Model, X: Any = None, Y: Any = None) -> None:
    shim: Any = model.shims[0]
    shim.build(model.get_dim("nI"), model.get_dim("nO"))


def _forward(model: Model, inputs: tuple, is_train: bool) -> tuple[Any, Callable]:
    shim: Any = model.shims[0]
    vectors: Any = xp2torch(inputs[0], requires_grad=is_train)
    indices = [torch.as_tensor(array, device=vectors.device) for array in inputs[1:]]
    with torch.set_grad_enabled(is_train):
        scores = shim._model.train(is_train)(vectors, *indices)

    def backprop(d_scores: Any) -> Any:
        scores.backward(xp2torch(d_scores))
        return torch2xp(vectors.grad)

    return torch2xp(scores), backprop
