"""Running a pipeline on CaRB's tokenised sentences."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import Part
from ..corpora.sentences import doc_from_words
from ..tuples.outside import Extraction


def carb_doc(nlp: Language, line: str) -> Doc:
    """The sentence as it would be typed, tokenised by the pipeline."""
    return nlp.make_doc(doc_from_words(nlp.vocab, line.split()).text)


def carb_extractions(line: str, doc: Doc) -> Iterator[Extraction]:
    """The Doc's tuples in the line's own tokens, which are what the measure compares."""
    words = line.split()
    starts = [token.idx for token in doc_from_words(doc.vocab, words)]

    def spell(part: Part) -> str:
        spelt: list[str] = []
        for piece in part.pieces:
            if isinstance(piece, str):
                spelt.append(piece)
            else:
                spelt += words[bisect_right(starts, piece[0]) - 1 : bisect_left(starts, piece[1])]
        return " ".join(spelt)

    for found in doc._.tuples:
        arguments = [spell(part) if part else "" for part in (found.subject, *found.objects)]
        yield Extraction(line, spell(found.relation), tuple(arguments), found.confidence)
