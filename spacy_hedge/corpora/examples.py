"""The corpus reader for `spacy train`."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from spacy import registry
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from ..annotations import set_tuples, tuple_records


def read_docs(nlp: Language, path: Path) -> list[Doc]:
    if not path.is_file():
        raise FileNotFoundError(f"{path} does not exist. `spacy project run corpus` builds the corpora.")
    return list(DocBin().from_disk(path).get_docs(nlp.vocab))


def question_for(gold: Doc, *, parsed: bool) -> Doc:
    """A gold Doc's tokens and tuples without the answers, and with its parse if `parsed`."""
    doc = Doc(gold.vocab, words=[token.text for token in gold], spaces=[bool(t.whitespace_) for t in gold])
    columns = ["TAG", "HEAD", "DEP"] if parsed and gold.has_annotation("DEP") else ["SENT_START"]
    doc.from_array(columns, gold.to_array(columns))
    set_tuples(doc, [record._replace(prediction=None) for record in tuple_records(gold) or []])
    return doc


@registry.readers("spacy_hedge.Corpus.v1")
def create_corpus(paths: str | list[str], parsed: bool) -> Callable[[Language], Iterator[Example]]:
    """Examples from `.spacy` files.

    `parsed` puts the stored parse on the predicted Doc, which spares training a pass of the parser, and of
    the transformer under it, for every batch.
    """
    return partial(_examples, paths=[Path(p) for p in ([paths] if isinstance(paths, str) else paths)], parsed=parsed)


def _examples(nlp: Language, paths: list[Path], parsed: bool) -> Iterator[Example]:
    for path in paths:
        for gold in read_docs(nlp, path):
            yield Example(question_for(gold, parsed=parsed), gold)
