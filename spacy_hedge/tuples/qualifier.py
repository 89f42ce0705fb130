"""`tuple_qualifier`: each tuple's label and status, with the reason."""

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc

from ..annotations import Prediction, TupleRecord, Verdict, set_tuples, tuple_records
from ..syntax.checks import require_english, require_parse
from ..syntax.tree import Node
from .evidence import Evidence
from .findings import Findings
from .marks import is_past_perfect
from .phrases import pieces
from .placing import place

_FACTUAL_LABELS = ("none", "had")


@Language.factory(
    "tuple_qualifier",
    requires=["token.tag", "token.dep", "doc._.is_hedged", "doc._.tuples"],
    assigns=["doc.spans", "span._.spec_label", "span._.spec_score"],
)
def make_tuple_qualifier(nlp: Language, name: str) -> "TupleQualifier":
    return TupleQualifier(nlp, name)


class TupleQualifier(Pipe):
    """Sets `span._.spec_label`, `span._.spec_score` and each tuple's `status`. It runs last."""

    def __init__(self, nlp: Language, name: str) -> None:
        require_english(nlp, name)
        self.nlp = nlp
        self.name = name

    def __call__(self, doc: Doc) -> Doc:
        set_tuples(doc, self.predict(doc))
        return doc

    def predict(self, doc: Doc) -> list[TupleRecord]:
        """The Doc's tuples with their verdicts. The Doc is not changed."""
        require_parse(doc, self.name)
        findings = Findings(doc, self.nlp, self.name)
        records = tuple_records(doc)
        if records is None:
            raise ValueError(
                f"{self.name} found no tuples on this Doc. Add tuple_extractor before it, or supply your own "
                "with spacy_hedge.add_tuple."
            )
        return [
            TupleRecord(*record[:-1], judge(head, findings.on(head), record.prediction, record.start))
            for record, head in place(doc, self.nlp, records)
        ]


def judge(head: Node, evidence: Evidence, prediction: Prediction | None, origin: int) -> Verdict:
    """The table from evidence to status. The first row that applies counts."""
    guess = prediction.label if prediction and prediction.label else "had" if is_past_perfect(head) else "none"
    speculates = guess not in _FACTUAL_LABELS
    if evidence.condition:
        status, reason, label = "conditional", "condition", evidence.modal or guess
    elif evidence.modal:
        status, reason, label = "speculative", "modal", evidence.modal
    elif evidence.doubt:
        status, reason, label = (
            "speculative",
            evidence.doubt.reason,
            guess if speculates else evidence.doubt.label or guess,
        )
    elif evidence.source is not None:
        status, reason, label = "attributed", "source", guess
    elif evidence.negated:
        status, reason, label = "negated", "negation", guess
    elif speculates:
        status, reason, label = "speculative", "classifier", guess
    elif prediction and (prediction.factuality or 0) < 0:
        status, reason, label = "speculative", "factuality", guess
    else:
        status, reason, label = "fact", None, guess
    by_classifier = prediction is not None and label == guess and not evidence.modal
    return Verdict(
        status,
        label,
        prediction.score or 0.0 if prediction and by_classifier else float(label != "none"),
        reason,
        evidence.negated,
        pieces(evidence.condition, origin) if evidence.condition else None,
        pieces(evidence.source, origin) if evidence.source else None,
        [start - origin for start in evidence.cues],
    )
