import math

import numpy
import pytest
import torch

from spacy_hedge.ml.modules import RelationGCN
from spacy_hedge.ml.products import OnnxOps
from spacy_hedge.ml.queries import one_hop, two_hops
from spacy_hedge.syntax.parse import Parse


def test_the_gcn_against_values_worked_out_by_hand():
    gcn = RelationGCN(2)
    with torch.no_grad():
        gcn.W_dep.weight[1:3] = torch.tensor([[0.1, 0.2], [0.0, -0.1]])
        gcn.W_r.weight[:] = torch.tensor([[1.0, 1.0], [0.0, 2.0]])
    neighbours = torch.tensor([[[1.0, 2.0], [3.0, 1.0], [9.0, 9.0]]])
    # phi = 0.5 and -0.1, and 0 for padding. The weighted sum is (0.2, 0.9), and W_r makes that (1.1, 1.8).
    assert gcn(neighbours, torch.tensor([[1, 2, 0]]))[0].tolist() == pytest.approx([math.tanh(1.1), math.tanh(1.8)])


def test_a_second_hop_reaches_the_modal_of_a_conjunct(parser):
    doc = parser("The crew may load the crate and leave.")
    leave = Parse(doc).sentences(doc, parser)[0][7]
    assert [node.word for node, _ in one_hop(leave)] == ["load"]
    assert ("may", "^conj/aux") in [(node.word, relation) for node, relation in two_hops(leave)]


def test_onnx_products_equal_numpys():
    random = numpy.random.default_rng(0)
    x, y = random.random((5, 7), "float32"), random.random((3, 7), "float32")
    out = numpy.zeros((5, 3), "float32")
    OnnxOps().gemm(x, y, out=out, trans2=True)
    for product in (out, OnnxOps().gemm(x, y, trans2=True), OnnxOps().gemm(x, y.T.copy())):
        assert product == pytest.approx(x @ y.T, abs=1e-5)
