"""The torch modules. Index arrays are padded with -1, and embedding ids with 0."""

import torch
from torch import Tensor, nn

from .queries import N_FEATURES, N_RELATIONS

DROPOUT = 0.1
_FEATURE_WIDTH = 64


class RelationGCN(nn.Module):
    """The relation-aware GCN of Dong et al. 2023."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.W_dep = nn.Embedding(N_RELATIONS, width, padding_idx=0)
        self.W_r = nn.Linear(width, width, bias=False)
        with torch.no_grad():
            self.W_dep.weight /= width  # Keeps the first sums small enough for tanh to pass a gradient.

    def forward(self, h_u: Tensor, relations: Tensor) -> Tensor:
        """From the neighbours' vectors [nodes, neighbours, width] to each node's `h_syn`."""
        phi = (h_u * self.W_dep(relations)).sum(dim=-1, keepdim=True)  # Equation 4
        return torch.tanh(self.W_r((phi * h_u).sum(dim=1)))  # Equation 3, with W_r outside the sum


class WeightedPool(nn.Module):
    """A learnt weighted mean of the chosen rows."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.score = nn.Linear(width, 1, bias=False)

    def forward(self, rows: Tensor, chosen: Tensor) -> Tensor:
        vectors = rows[chosen]
        scores = self.score(vectors).masked_fill(chosen.unsqueeze(-1) < 0, -1e9)
        return (scores.softmax(dim=1) * vectors).sum(dim=1)


class WordScorer(nn.Module):
    """Scores for each word, from `views` token vectors and its features."""

    def __init__(self, width: int, outputs: int, *, views: int, hidden_width: int) -> None:
        super().__init__()
        self.index_widths = (views, 3)  # The shapes of example inputs, for the exporter.
        self.project = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(width * views, hidden_width))
        self.features = nn.Embedding(N_FEATURES, hidden_width, padding_idx=0)
        with torch.no_grad():
            self.features.weight *= 0.3
        self.classify = nn.Sequential(nn.GELU(), nn.Linear(hidden_width, outputs))

    def forward(self, h: Tensor, rows: Tensor, features: Tensor) -> Tensor:
        return self.classify(self.project(h[rows].flatten(1)) + self.features(features).sum(dim=1))


class TupleClassifier(nn.Module):
    """Scores for each tuple, from any of its semantic vector, syntactic vector and rule features."""

    def __init__(
        self, width: int, outputs: int, *, semantic: bool, syntactic: bool, features: bool, hidden_width: int
    ) -> None:
        super().__init__()
        self.index_widths = (3,) * 5
        self.pool_tokens = WeightedPool(width) if semantic else None
        self.gcn = RelationGCN(width) if syntactic else None
        self.pool_nodes = WeightedPool(width)
        self.features = nn.Embedding(N_FEATURES, _FEATURE_WIDTH, padding_idx=0) if features else None
        if self.features:
            with torch.no_grad():
                self.features.weight *= 0.3
        size = width * (semantic + syntactic) + _FEATURE_WIDTH * features
        hidden = [nn.Linear(size, hidden_width), nn.GELU()] if hidden_width else []
        self.classify = nn.Sequential(nn.Dropout(DROPOUT), *hidden, nn.Linear(hidden_width or size, outputs))

    def forward(
        self, h: Tensor, pooled: Tensor, centres: Tensor, neighbours: Tensor, relations: Tensor, features: Tensor
    ) -> Tensor:
        parts = []
        if self.pool_tokens:
            parts.append(self.pool_tokens(h, pooled))
        if self.gcn:
            parts.append(self.pool_nodes(self.gcn(h[neighbours], relations), centres))
        if self.features:
            parts.append(self.features(features).sum(dim=1))
        return self.classify(torch.cat(parts, dim=-1))  # Equation 5
