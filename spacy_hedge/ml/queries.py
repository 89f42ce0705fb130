"""What the networks are asked, and the index arrays that put the question to them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy
from spacy.tokens import Doc
from thinc.types import Floats2d

from ..syntax.tree import Node

# Relations and features are hashed into tables of these sizes, so that any parser's labels will do.
N_RELATIONS = 2039
N_FEATURES = 1021
MAX_NEIGHBOURS = 32
_CLAUSE_ARCS = frozenset({"conj", "xcomp", "ccomp", "pcomp", "acomp", "advcl", "acl"})


class Query(NamedTuple):
    """One tuple: the index of its Doc, its head, the token indices of its parts, and the rules' findings."""

    doc: int
    head: Node
    relation: Sequence[int]
    arguments: Sequence[int]
    features: Sequence[str]


class Queries(NamedTuple):
    docs: Sequence[Doc]
    queries: Sequence[Query]


class Encoded(NamedTuple):
    """Token `i` of query `q`'s Doc has the vector `vectors[origins[q] + i]`."""

    vectors: Floats2d
    origins: Sequence[int]


# A question about one word: the rows of the token vectors to look at, and the names of its features.
WordQuery = tuple[Sequence[int], Sequence[str]]


@lru_cache(maxsize=1 << 12)
def hashed(name: str, size: int) -> int:
    """A row of an embedding table. Row 0 is for padding."""
    return crc32(name.encode()) % (size - 1) + 1


def one_hop(node: Node) -> Iterator[tuple[Node, str]]:
    """N(v) of the 2023 paper: a word's head and children, with the relation that links each."""
    if node.head:
        yield node.head, node.dep
    for kid in node.kids:
        yield kid, kid.dep


def two_hops(node: Node) -> Iterator[tuple[Node, str]]:
    """Directed neighbours and, past a complement or conjunct arc, the governor's own neighbours."""
    for kid in node.kids:
        yield kid, kid.dep
    head = node.head
    if head:
        yield head, f"^{node.dep}"
        if node.dep in _CLAUSE_ARCS:
            arc = "conj" if node.dep == "conj" else "comp"
            if head.head:
                yield head.head, f"^{arc}^"
            for kid in head.kids[:MAX_NEIGHBOURS]:
                if kid is not node and kid.dep in ("aux", "neg", "advmod", "mark", "nsubj"):
                    yield kid, f"^{arc}/{kid.dep}"


def _pooled_tokens(query: Query, semantic: str) -> Sequence[int]:
    if semantic == "sentence":
        return [node.i for node in query.head.sentence]
    if semantic == "tuple":
        return [*query.relation, *query.arguments]
    return query.relation


def pad(rows: Sequence[Sequence[int]], value: int) -> numpy.ndarray:
    width = max(max(map(len, rows)), 1)
    return numpy.array([[*row, *[value] * (width - len(row))] for row in rows], dtype="int64")


def word_arrays(queries: Sequence[WordQuery]) -> tuple[numpy.ndarray, ...]:
    """The inputs of `WordScorer.forward` that follow the vectors."""
    rows, names = zip(*queries)
    features = numpy.zeros((len(queries), max(max(map(len, names)), 1)), dtype="int64")
    for n, found in enumerate(names):
        if found:
            features[n, : len(found)] = [hashed(name, N_FEATURES) for name in found]
    return numpy.array(rows, dtype="int64"), features


def index_arrays(
    queries: Sequence[Query], origins: Sequence[int], semantic: str, syntactic: str
) -> tuple[numpy.ndarray, ...]:
    """The inputs of `TupleClassifier.forward` that follow the vectors."""
    neighbours_of = two_hops if syntactic == "two-hop" else one_hop
    pooled, centres, relations = [], [], []
    neighbours: list[list[int]] = []
    for query, origin in zip(queries, origins):
        pooled.append([origin + i for i in _pooled_tokens(query, semantic)])
        nodes = query.head.sentence if syntactic == "full-graph" else [query.head]
        centres.append(range(len(neighbours), len(neighbours) + len(nodes)))
        for node in nodes:
            edges = list(neighbours_of(node))[:MAX_NEIGHBOURS]
            neighbours.append([origin + other.i for other, _ in edges])
            relations.append([hashed(relation, N_RELATIONS) for _, relation in edges])
    features = [[hashed(feature, N_FEATURES) for feature in query.features] for query in queries]
    return pad(pooled, -1), pad(centres, -1), pad(neighbours, -1), pad(relations, 0), pad(features, 0)
