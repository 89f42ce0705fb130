"""The corpus reader for `spacy train`."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from spacy import registry
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from ..annotations import set_tuples, tuple_records
from ..annotations.tokens import copy_attributes
from ..hedges.matcher import DEFAULT_CONFIG
from ..hedges.scorer import HedgeScorer
from ..syntax.parse import KEEP_PARSE


def read_docs(nlp: Language, path: Path) -> list[Doc]:
    """The Docs of a `.spacy` file, or of all such files in a folder."""
    if not path.exists():
        raise FileNotFoundError(f"{path} does not exist. `spacy project run corpus` builds the corpora.")
    files = sorted(path.glob("*.spacy")) if path.is_dir() else [path]
    return [doc for file in files for doc in DocBin().from_disk(file).get_docs(nlp.vocab)]


def question_for(gold: Doc, *, parsed: bool) -> Doc:
    """A gold Doc's tokens and tuples without the answers, and with its parse if `parsed`."""
    doc = Doc(gold.vocab, words=[token.text for token in gold], spaces=[bool(t.whitespace_) for t in gold])
    columns = ["TAG", "HEAD", "DEP"] if parsed and gold.has_annotation("DEP") else ["SENT_START"]
    copy_attributes(gold, doc, columns)
    set_tuples(doc, [record._replace(prediction=None) for record in tuple_records(gold) or []])
    return doc


@registry.readers("spacy_hedge.Corpus.v1")
def create_corpus(paths: str | list[str], parsed: bool) -> Callable[[Language], list[Example]]:
    """Examples from `.spacy` files.

    `parsed` puts the stored parse, and the cues that the rules find in it, on the predicted Doc. That spares
    training a pass of the parser, and of the transformer under it, for every batch.
    """
    files = [Path(path) for path in ([paths] if isinstance(paths, str) else paths)]
    read = cache(lambda nlp: list(_examples(nlp, files, parsed)))  # Each component reads them to initialise.
    return lambda nlp: list(read(nlp))


def _examples(nlp: Language, paths: list[Path], parsed: bool) -> Iterator[Example]:
    scorer = HedgeScorer(nlp, "hedge_scorer", **DEFAULT_CONFIG)  # `nlp.create_pipe` would reset the pipeline's own.
    for gold in (doc for path in paths for doc in read_docs(nlp, path)):
        doc = question_for(gold, parsed=parsed)
        if parsed and doc.has_annotation("DEP"):
            doc.user_data[KEEP_PARSE] = True
            scorer(doc)
        yield Example(doc, gold)
