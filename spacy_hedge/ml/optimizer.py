"""A thinc optimizer on torch's fused AdamW. thinc's own takes a third of a CPU training step."""

from typing import Any

import torch
from thinc.api import Optimizer, xp2torch
from thinc.types import FloatsXd

_ENCODER_PARAMETERS = ("embeddings.", "encoder.", "transformer.", "layers.", "final_norm.")


class FusedAdamW(Optimizer):
    def __init__(self, learn_rate: Any, *, head_factor: float, L2: float) -> None:
        super().__init__(learn_rate, L2=L2, use_averages=False)
        self.head_factor = head_factor
        self.optimizers: dict[tuple[int, str], torch.optim.AdamW] = {}

    def __call__(
        self, key: tuple[int, str], weights: FloatsXd, gradient: FloatsXd, *, lr_scale: float = 1.0
    ) -> tuple[FloatsXd, FloatsXd]:
        # These tensors share the arrays' memory, so the step changes `weights` in place.
        parameter, grad = xp2torch(weights), xp2torch(gradient)
        parameter.grad = grad
        norm = float(torch.linalg.vector_norm(grad))
        if norm > self.grad_clip:
            grad.mul_(self.grad_clip / norm)
        if key not in self.optimizers:
            self.optimizers[key] = torch.optim.AdamW([parameter], weight_decay=self.L2, eps=1e-6, fused=True)
        optimizer = self.optimizers[key]
        group = optimizer.param_groups[0]
        group["params"][0].data, group["params"][0].grad = parameter, grad
        in_encoder = key[1].startswith(_ENCODER_PARAMETERS)
        group["lr"] = self.learn_rate * lr_scale * (1.0 if in_encoder else self.head_factor)
        optimizer.step()
        grad.zero_()
        return weights, gradient
