"""Matrix products on ONNX Runtime for spaCy's own layers.

On recent CPUs thinc's BLIS is several times slower, and numpy's BLAS would start a thread pool in every worker.
"""

from functools import cache
from typing import Any

import numpy
from thinc.api import Model, NumpyOps

from ..words import DATA
from .runtime import Graph


@cache
def _gemm() -> Graph:
    """A graph of one node: Gemm(input_0, input_1, transB=1), in float32."""
    return Graph((DATA / "gemm.onnx").read_bytes())


class OnnxOps(NumpyOps):
    def gemm(self, x: Any, y: Any, out: Any = None, trans1: bool = False, trans2: bool = False) -> Any:
        if trans1 or not trans2 or not len(x):
            return super().gemm(x, y, out=out, trans1=trans1, trans2=trans2)
        product = _gemm().run(numpy.ascontiguousarray(x), numpy.ascontiguousarray(y))
        if out is None:
            return product
        out[:] = product
        return out


def with_onnx_products(model: Model) -> Model:
    for layer in model.walk():
        if layer.ops.device_type == "cpu":
            layer.ops = OnnxOps()
    return model
