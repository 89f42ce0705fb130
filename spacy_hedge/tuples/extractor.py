"""`tuple_extractor`: Open IE tuples from the parse."""

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc

from ..annotations import TupleRecord, set_tuples, tuple_records
from ..syntax.checks import require_english, require_parse
from ..syntax.parse import parse_of
from .confidence import confidence
from .extraction import Frame, extract
from .phrases import pieces


@Language.factory("tuple_extractor", requires=["token.tag", "token.dep"], assigns=["doc.spans", "doc._.tuples"])
def make_tuple_extractor(nlp: Language, name: str) -> "TupleExtractor":
    return TupleExtractor(nlp, name)


class TupleExtractor(Pipe):
    """Sets `doc.spans["tuples"]`, which gives `doc._.tuples`, unless the user has supplied the Doc's tuples."""

    def __init__(self, nlp: Language, name: str) -> None:
        require_english(nlp, name)
        self.nlp = nlp
        self.name = name

    def __call__(self, doc: Doc) -> Doc:
        if all(record.label == "extracted" for record in tuple_records(doc) or ()):
            set_tuples(doc, self.predict(doc))
        return doc

    def predict(self, doc: Doc) -> list[TupleRecord]:
        """The Doc's tuples. The Doc is not changed."""
        require_parse(doc, self.name)
        return [_record(frame) for sentence in parse_of(doc).sentences(doc, self.nlp) for frame in extract(sentence)]


def _record(frame: Frame) -> TupleRecord:
    origin = frame.head.start
    return TupleRecord(
        origin,
        frame.head.end,
        "extracted",
        confidence(frame),
        pieces(frame.subject, origin) or None,
        pieces(frame.relation, origin),
        [pieces(part, origin) for part in frame.objects],
    )
