"""`tuple_speculation`: the trainable tuple classifier of Dong et al. 2023."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

import numpy
from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Config, Model, NumpyOps, set_dropout_rate

from ..annotations import LABELS, TUPLES, Part, Pieces, Prediction, TupleRecord, set_tuples, tuple_records
from ..ml.pipe import NetworkPipe, named_scores
from ..ml.queries import Queries, Query
from ..syntax.checks import require_english, require_parse
from .findings import Findings, features
from .placing import place

DEFAULT_CONFIG = Config().from_str("""
[tuple_speculation]
classes = "seven"
marked_span = false
soft_labels = false
class_weight = 1.0
factuality_weight = 0.0

[tuple_speculation.model]
@architectures = "spacy_hedge.RelationGCN.v1"

[tuple_speculation.model.encoder]
@architectures = "spacy_hedge.MarkedEncoder.v1"
name = "sentence-transformers/all-MiniLM-L6-v2"
""")["tuple_speculation"]

_CPU = NumpyOps()


@Language.factory(
    "tuple_speculation",
    default_config=DEFAULT_CONFIG,
    requires=["token.dep", "token.tag"],
    assigns=["span._.spec_label", "span._.spec_score"],
    default_score_weights={"spec_f": 1.0, "spec_p": 0.0, "spec_r": 0.0, "spec_label_f": 0.0},
)
def make_tuple_speculation(
    nlp: Language,
    name: str,
    model: Model,
    classes: Literal["binary", "seven"],
    marked_span: bool,
    soft_labels: bool,
    class_weight: float,
    factuality_weight: float,
) -> "TupleSpeculation":
    require_english(nlp, name)
    return TupleSpeculation(
        nlp,
        model,
        name,
        labels=LABELS if classes == "seven" else LABELS[:2],
        marked_span=marked_span,
        soft_labels=soft_labels,
        class_weight=class_weight,
        factuality_weight=factuality_weight,
    )


class TupleSpeculation(NetworkPipe):
    """Gives each tuple `span._.spec_label` and `span._.spec_score`.

    The network has an output for each label and one for factuality. A binary model calls every speculative
    tuple `might`. `cfg` holds what calibration finds: a slope and a bias for the log-odds of speculation, and
    the probability from which a tuple is labelled.

    With `marked_span`, training marks each tuple's gold relation as the paper does. That span gives the answer
    away, since it takes in a modal only where the modal is the label. So prediction goes by the head alone,
    and marks any modal that stands before it.
    """

    def __init__(self, nlp: Language, model: Model, name: str, *, labels: Sequence[str], **settings: Any) -> None:
        cfg = {"labels": list(labels), "slope": 1.0, "bias": 0.0, "threshold": 0.5, **settings}
        super().__init__(nlp, model, name, cfg)

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.cfg["labels"])

    def predict(self, docs: Iterable[Doc]) -> list[list[TupleRecord]]:
        docs = list(docs)
        for doc in docs:
            require_parse(doc, self.name)
            if tuple_records(doc) is None:
                raise ValueError(f"{self.name} found no tuples to label. Add tuple_extractor before it.")
        batch, records = self._ask(docs, [tuple_records(doc) or [] for doc in docs], gold_span=False)
        results: list[list[TupleRecord]] = [[] for _ in docs]
        for query, record, prediction in zip(batch.queries, records, self._decide(batch) if records else ()):
            results[query.doc].append(record._replace(prediction=prediction, verdict=None))
        return results

    def set_annotations(self, docs: Iterable[Doc], scores: list[list[TupleRecord]]) -> None:
        for doc, records in zip(docs, scores):
            set_tuples(doc, records)

    def chances(self, docs: Sequence[Doc], *, gold_span: bool = False) -> numpy.ndarray:
        """Each label's probability for each tuple of the Docs. `gold_span` is for replicating the paper."""
        return self._run(self._ask(docs, [tuple_records(doc) or [] for doc in docs], gold_span)[0])[0]

    def _ask(
        self, docs: Sequence[Doc], tuples: Sequence[Sequence[TupleRecord]], gold_span: bool
    ) -> tuple[Queries, list[TupleRecord]]:
        queries, placed = [], []
        for n, (doc, records) in enumerate(zip(docs, tuples)):
            findings = Findings(doc, self.nlp, self.name) if records and self.model.attrs["rule_features"] else None
            for record, head in place(doc, self.nlp, records):
                relation, arguments = [head.i], []
                inside = range(head.sentence[0].i, head.sentence[-1].i + 1)
                if self.cfg["marked_span"] and gold_span:
                    relation = _tokens(doc, record, [record.relation], inside) or relation
                elif self.cfg["marked_span"] and head.word_at(-1) in LABELS[1:]:
                    relation = [head.sentence[head.n - 1].i, head.i]
                if self.model.attrs["semantic"] == "tuple":
                    arguments = _tokens(doc, record, [record.subject or [], *record.objects], inside)
                found = features(head, findings.on(head)) if findings else ()
                queries.append(Query(n, head, relation, arguments, found))
                placed.append(record)
        return Queries(docs, queries), placed

    def _run(self, batch: Queries) -> tuple[numpy.ndarray, numpy.ndarray]:
        """The calibrated probabilities of the labels, and the factuality ratings."""
        scores = self.model.ops.to_numpy(self.model.predict(batch))
        total = numpy.logaddexp.reduce(scores[:, 1:-1], axis=1, keepdims=True)
        speculates = (1 + numpy.tanh((self.cfg["slope"] * (total - scores[:, :1]) + self.cfg["bias"]) / 2)) / 2
        chances = numpy.hstack([1 - speculates, speculates * numpy.exp(scores[:, 1:-1] - total)])
        return chances, 3 * numpy.tanh(scores[:, -1] / 2)

    def _decide(self, batch: Queries) -> list[Prediction]:
        chances, ratings = self._run(batch)
        probabilities = 1 - chances[:, 0]
        best = (chances[:, 1:].argmax(axis=1) + 1) * (probabilities >= self.cfg["threshold"])
        labels, rates = self.cfg["labels"], self.cfg["factuality_weight"] > 0
        return [
            Prediction(labels[label], round(probability, 3), round(rating, 1) if rates else None)
            for label, probability, rating in zip(best.tolist(), probabilities.tolist(), ratings.tolist())
        ]

    def learn(self, examples: list[Example], drop: float) -> float:
        docs = [example.predicted for example in examples]
        for doc in docs:
            require_parse(doc, f"Training {self.name}")
        golds = [_gold_tuples(example) for example in examples]
        set_dropout_rate(self.model, drop)
        scores, backprop = self.model.begin_update(self._ask(docs, golds, gold_span=True)[0])
        loss, d_scores = self.get_loss(examples, scores)
        backprop(d_scores)
        return loss

    def get_loss(self, examples: Iterable[Example], scores: Any) -> tuple[float, Any]:
        """Cross-entropy on the labels (equation 6), plus logistic loss on the factuality ratings."""
        answers = [t.prediction for example in examples for t in _gold_tuples(example) if t.prediction]
        if not answers:
            return 0.0, scores
        scores = self.model.ops.to_numpy(scores)
        targets, weights = numpy.zeros_like(scores), numpy.zeros_like(scores)
        for n, answer in enumerate(answers):
            if answer.label is not None:
                share = float(answer.label != "none")
                if self.cfg["soft_labels"] and answer.score is not None:
                    share = answer.score
                label = min(max(LABELS.index(answer.label), 1), len(self.labels) - 1)
                targets[n, 0], targets[n, label] = 1 - share, share
                weights[n, :-1] = 1.0 if answer.label == "none" else self.cfg["class_weight"]
            if answer.factuality is not None:
                targets[n, -1], weights[n, -1] = (answer.factuality + 3) / 6, self.cfg["factuality_weight"]
        guesses = numpy.hstack([_CPU.softmax(scores[:, :-1]), _CPU.sigmoid(scores[:, -1:])])
        weights /= len(answers)
        loss = -(weights * targets * numpy.log(guesses + 1e-9)).sum()
        loss -= (weights * (1 - targets) * numpy.log(1 - guesses + 1e-6))[:, -1].sum()
        return float(loss), self.model.ops.asarray2f(weights * (guesses - targets))

    def initialize(self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None) -> None:
        self.model.get_ref("head").set_dim("nO", len(self.labels) + 1)
        self.model.initialize(X=Queries([Doc(self.vocab, words=["hello"])], []))

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """Score every gold tuple, whether or not the pipeline extracted it."""
        binary, labelled = PRFScore(), PRFScore()
        for example in examples:
            gold = _gold_tuples(example)
            guesses = tuple_records(example.predicted) or []
            if [(t.start, t.end) for t in guesses] != [(t.start, t.end) for t in gold]:
                doc = self.nlp.make_doc(example.reference.text)
                set_tuples(doc, [record._replace(prediction=None) for record in gold])
                guesses = tuple_records(self.nlp(doc)) or [] if gold else []
            pairs = [(g.prediction, t.prediction) for g, t in zip(guesses, gold)]
            labels = [(guess.label, truth.label) for guess, truth in pairs if guess and truth and truth.label]
            found = {(n, guess) for n, (guess, _) in enumerate(labels) if guess != "none"}
            wanted = {(n, truth) for n, (_, truth) in enumerate(labels) if truth != "none"}
            labelled.score_set(found, wanted)
            binary.score_set({n for n, _ in found}, {n for n, _ in wanted})
        return named_scores(binary, "spec", TUPLES) | {"spec_label_f": labelled.fscore}


def _gold_tuples(example: Example) -> list[TupleRecord]:
    return [record for record in tuple_records(example.reference) or [] if record.prediction]


def _tokens(doc: Doc, record: TupleRecord, parts: Iterable[Pieces], inside: range) -> list[int]:
    return [token.i for pieces in parts for token in Part(doc, record.start, pieces) if token.i in inside]
