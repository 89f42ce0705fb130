"""`hedge_tagger`: cues, their types and their scopes, learnt from labelled text."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy
from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Config, Model, NumpyOps, set_dropout_rate

from ..annotations import CUE_TYPES, CUES, CueRecord, cue_records, set_cues
from ..ml.pipe import NetworkPipe, named_scores
from ..ml.queries import WordQuery
from ..ml.windows import first_rows
from ..syntax.checks import require_english, require_parse
from ..syntax.parse import parse_of
from ..syntax.tree import Node, Sentence
from .lexicon import Lexicon, shipped_entries
from .matcher import ASSIGNS
from .scope_features import candidates
from .scopes import main_word
from .weighing import THRESHOLDS, Cue, weigh

DEFAULT_CONFIG = Config().from_str("""
[hedge_tagger]
threshold = 0.5
keep_rule_cues = true

[hedge_tagger.model]
@architectures = "spacy_hedge.HedgeTagger.v1"

[hedge_tagger.model.tok2vec]
@architectures = "spacy_hedge.SentenceEncoder.v1"
name = "sentence-transformers/all-MiniLM-L6-v2"
""")["hedge_tagger"]

OUTSIDE, BEGINS, CONTINUES = range(3)
_TYPES = slice(3, None)  # The cue network's outputs after those three.
_WEIGHT = THRESHOLDS["sa"]
_VETO = 0.01
_CPU = NumpyOps()


class Placed(NamedTuple):
    """A cue in the parse. `row` is that of its Doc's first token vector."""

    row: int
    first: Node
    last: Node
    record: CueRecord


@Language.factory(
    "hedge_tagger",
    default_config=DEFAULT_CONFIG,
    requires=["token.tag", "token.dep"],
    assigns=ASSIGNS,
    default_score_weights={"cue_f": 0.7, "cue_p": 0.0, "cue_r": 0.0, "scope_acc": 0.3},
)
def make_hedge_tagger(nlp: Language, name: str, model: Model, threshold: float, keep_rule_cues: bool) -> "HedgeTagger":
    require_english(nlp, name)
    return HedgeTagger(nlp, model, name, threshold=threshold, keep_rule_cues=keep_rule_cues)


class HedgeTagger(NetworkPipe):
    """Sets `doc.spans["hedge_cues"]`. A word is in a cue if that is at least `threshold` likely.

    One network tags each word, and takes the lexicon rules' verdict on it as a feature. Another scores each word
    around a cue as its scope's first and last, so scopes may nest. A gold Doc teaches cues if it has the span
    group, types where its cues have one, and scopes where theirs are not empty.
    """

    def __init__(self, nlp: Language, model: Model, name: str, *, threshold: float, keep_rule_cues: bool) -> None:
        super().__init__(nlp, model, name, {"threshold": threshold})
        self.keep_rule_cues = keep_rule_cues
        self.lexicon = Lexicon(shipped_entries("default"), nlp.make_doc)

    def _sentences(self, doc: Doc) -> list[Sentence]:
        require_parse(doc, self.name)
        return parse_of(doc).sentences(doc, self.nlp)

    def _rule_cues(self, sentences: Iterable[Sentence]) -> list[Cue]:
        return [cue for sentence in sentences for cue in weigh(sentence, self.lexicon, "default", "sa")]

    def predict(self, docs: Iterable[Doc]) -> list[list[CueRecord]]:
        docs = list(docs)
        parses = [self._sentences(doc) for doc in docs]
        vectors = self._encode(docs) if any(parses) else None
        return [
            list(self._with_scopes(vectors, self._find(vectors, sentences, row))) if sentences else []
            for sentences, row in zip(parses, first_rows(docs))
        ]

    def _find(self, vectors: Any, sentences: Sequence[Sentence], row: int) -> list[Placed]:
        words, rule_cues = [word for sentence in sentences for word in sentence], self._rule_cues(sentences)
        scores = self._score("cues", vectors, _word_queries(words, rule_cues, row))
        chances = 1 - _CPU.softmax(scores[:, : _TYPES.start])[:, OUTSIDE]
        cues = [
            Cue(words[start], words[end], CUE_TYPES[scores[start : end + 1, _TYPES].sum(axis=0).argmax()], _WEIGHT)
            for start, end in _runs(chances >= self.cfg["threshold"], scores, words)
        ]
        for cue in rule_cues if self.keep_rule_cues else ():
            start, end = _covering(words, cue.first.start, cue.last.end)
            if _stands(cue, chances[start : end + 1].max(), self.cfg["threshold"]):
                cues.append(cue)
        return [
            Placed(row, cue.first, cue.last, CueRecord(cue.first.start, cue.last.end, cue.type, _WEIGHT, _WEIGHT, 0, 0))
            for cue in sorted(cues, key=lambda cue: cue.first.start)
        ]

    def set_annotations(self, docs: Iterable[Doc], scores: list[list[CueRecord]]) -> None:
        for doc, records in zip(docs, scores):
            set_cues(doc, records)

    def scopes(self, doc: Doc, cues: Sequence[tuple[int, int]]) -> list[CueRecord]:
        """The scopes of cues given by their character offsets."""
        records = [CueRecord(start, end, CUE_TYPES[0], _WEIGHT, _WEIGHT, 0, 0) for start, end in cues]
        return list(self._with_scopes(self._encode([doc]), _place(records, self._sentences(doc), 0)))

    def _encode(self, docs: Sequence[Doc]) -> Any:
        return self.model.get_ref("encoder").predict(docs)

    def _score(self, network: str, vectors: Any, queries: Sequence[WordQuery]) -> numpy.ndarray:
        return self.model.ops.to_numpy(self.model.get_ref(network).predict((vectors, queries)))

    def _with_scopes(self, vectors: Any, cues: Sequence[Placed]) -> Iterator[CueRecord]:
        for cue in cues:
            words, queries = _scope_queries(cue)
            scores = self._score("scopes", vectors, queries)
            first, last = cue.first.n - words[0].n, cue.last.n - words[0].n
            start, end = words[scores[: first + 1, 0].argmax()], words[last + scores[last:, 1].argmax()]
            yield cue.record._replace(scope_start=start.start - cue.record.start, scope_end=end.end - cue.record.start)

    def learn(self, examples: list[Example], drop: float) -> float:
        docs = [example.predicted for example in examples]
        queries: list[WordQuery] = []
        cues: list[Placed] = []
        positions: dict[Node, int] = {}
        for example, row in zip(examples, first_rows(docs)):
            records = cue_records(example.reference)
            if records is not None:
                sentences = self._sentences(example.predicted)
                words = [word for sentence in sentences for word in sentence]
                positions.update((word, k) for k, word in enumerate(words, len(queries)))
                queries += _word_queries(words, self._rule_cues(sentences), row)
                cues += _place(records, sentences, row)
        scoped = [(cue, *_scope_queries(cue)) for cue in cues if cue.record.scope_end > cue.record.scope_start]
        set_dropout_rate(self.model, drop)
        outputs, backprop = self.model.begin_update((docs, queries, [q for _, _, asked in scoped for q in asked]))
        cue_scores, scope_scores = map(self.model.ops.to_numpy, outputs)
        gradients: Any = _cue_gradient(cue_scores, cues, positions), _scope_gradient(scope_scores, scoped)
        backprop([self.model.ops.asarray2f(gradient) for gradient in gradients])
        return float(sum((gradient**2).sum() for gradient in gradients))

    def initialize(self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None) -> None:
        self.model.get_ref("cues").get_ref("head").set_dim("nO", _TYPES.start + len(CUE_TYPES))
        self.model.get_ref("scopes").get_ref("head").set_dim("nO", 2)
        self.model.initialize(X=[Doc(self.vocab, words=["hello"])])

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """Cues by their exact characters, and the share of exact scopes among the cues that are right."""
        cues, scopes = PRFScore(), []
        for example in examples:
            gold = cue_records(example.reference)
            if gold is not None:
                found = {cue[:2]: (cue.scope_start, cue.scope_end) for cue in cue_records(example.predicted) or []}
                cues.score_set(set(found), {cue[:2] for cue in gold})
                scoped = [cue for cue in gold if cue.scope_end > cue.scope_start and cue[:2] in found]
                scopes += [found[cue[:2]] == (cue.scope_start, cue.scope_end) for cue in scoped]
        accuracy = sum(scopes) / len(scopes) if scopes else 0.0
        return named_scores(cues, "cue", CUES) | {"scope_acc": accuracy}


def _word_queries(words: Iterable[Node], rule_cues: Iterable[Cue], row: int) -> list[WordQuery]:
    features = {
        word: (f"{word is cue.first} {cue.weight >= _WEIGHT}", cue.type)
        for cue in rule_cues
        for word in cue.first.sentence[cue.first.n : cue.last.n + 1]
    }
    return [((row + word.i,), features.get(word, ())) for word in words]


def _stands(cue: Cue, chance: float, threshold: float) -> bool:
    """Whether a rule's cue that the network passed over counts all the same.

    Outside its training domains the network can miss even "may". So it overrules the rules only when it is all but
    sure, and only on a light word with other senses, such as "would" or "potential".
    """
    is_ambiguous = cue.entry is not None and bool(cue.entry.sense) and cue.entry.weight <= _WEIGHT
    return cue.weight >= _WEIGHT and chance < threshold and (chance >= _VETO or not is_ambiguous)


def _runs(inside: numpy.ndarray, scores: numpy.ndarray, words: Sequence[Node]) -> list[list[int]]:
    """The first and last position of each cue."""
    runs: list[list[int]] = []
    for k in inside.nonzero()[0].tolist():
        if runs and runs[-1][1] == k - 1 and words[k].n and scores[k, CONTINUES] > scores[k, BEGINS]:
            runs[-1][1] = k
        else:
            runs.append([k, k])
    return runs


def _place(records: Iterable[CueRecord], sentences: Sequence[Sentence], row: int) -> list[Placed]:
    words = [word for sentence in sentences for word in sentence]
    placed = []
    for record in records:
        first, last = (words[k] for k in _covering(words, record.start, record.end))
        placed.append(Placed(row, first, last if last.sentence is first.sentence else first.sentence[-1], record))
    return placed


def _covering(words: Sequence[Node], start: int, end: int) -> tuple[int, int]:
    """The first and last of the words that overlap these characters."""
    first = min(bisect_right(words, start, key=lambda word: word.end), len(words) - 1)
    return first, max(bisect_left(words, end, key=lambda word: word.start) - 1, first)


def _scope_queries(cue: Placed) -> tuple[list[Node], list[WordQuery]]:
    """Each candidate word is shown with the cue, and with its neighbour on the side away from the cue."""
    sentence, centre = cue.first.sentence, cue.row + main_word(cue.first, cue.last).i
    words, queries = [], []
    for word, features in candidates(cue.first, cue.last):
        beyond = sentence[min(word.n + 1, len(sentence) - 1) if word.n > cue.first.n else max(word.n - 1, 0)]
        words.append(word)
        queries.append(((centre, cue.row + word.i, cue.row + beyond.i), features))
    return words, list(queries)


def _cue_gradient(scores: numpy.ndarray, cues: Iterable[Placed], positions: dict[Node, int]) -> numpy.ndarray:
    gradient = numpy.zeros_like(scores)
    if not len(scores):
        return gradient
    tags = numpy.full(len(scores), OUTSIDE)
    for cue in cues:
        rows = slice(positions[cue.first], positions[cue.last] + 1)
        tags[rows], tags[rows.start] = CONTINUES, BEGINS
        if cue.record.label in CUE_TYPES:
            gradient[rows, _TYPES] = _CPU.softmax(scores[rows, _TYPES])
            gradient[rows, _TYPES.start + CUE_TYPES.index(cue.record.label)] -= 1
    gradient[:, : _TYPES.start] = _CPU.softmax(scores[:, : _TYPES.start])
    gradient[numpy.arange(len(tags)), tags] -= 1
    return gradient


def _scope_gradient(scores: numpy.ndarray, scoped: Iterable[tuple[Placed, list[Node], Any]]) -> numpy.ndarray:
    """A softmax over the words up to the cue for the start, and over those from it on for the end."""
    gradient, top = numpy.zeros_like(scores), 0
    for cue, words, _ in scoped:
        record = cue.record
        start, end = _covering(words, record.start + record.scope_start, record.start + record.scope_end)
        first, last = cue.first.n - words[0].n, cue.last.n - words[0].n
        choices = (0, first + 1, min(start, first)), (last, len(words), max(end, last))
        for column, (low, high, right) in enumerate(choices):
            gradient[top + low : top + high, column] = _CPU.softmax(scores[top + low : top + high, column].copy())
            gradient[top + right, column] -= 1
        top += len(words)
    return gradient
