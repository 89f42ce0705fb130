"""The shipped pipeline's training data: gold labels, with a large parser's and a large classifier's added."""

import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from zlib import crc32

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from tqdm import tqdm

from ..annotations import TupleRecord, set_tuples, tuple_records
from ..corpora.convert import hedge_doc, sentence_doc
from ..corpora.examples import question_for, read_docs
from ..corpora.splits import Splits
from ..loading import component
from ..ml.architectures import require_train_extra
from ..syntax.parse import parsing_components

_HEDGE_SETS = ("abstracts.train", "wiki.train", "fly", "bmc", "abstracts.dev", "wiki.dev")
_TUPLE_SETS = ("tuples.train", "uds.train", "tuples.dev", "uds.dev")
_DEV_STRIDE = 4
_WRAPPED_SHARE = 0.03


def _wrapped(text: str, chance: random.Random) -> str:
    """Now and then a line end in place of a space, so that the parser learns to step over one."""
    spaces = [n for n, character in enumerate(text) if character == " "]
    if not spaces or chance.random() > _WRAPPED_SHARE:
        return text
    n = chance.choice(spaces)
    return f"{text[:n]}\n{text[n + 1 :]}"


def training_sets(splits: Splits, nlp: Language) -> Iterator[tuple[str, list[Doc]]]:
    """Every training sentence and a quarter of the dev ones, with their gold labels, in `nlp`'s tokens."""
    chance = random.Random(0)
    hedges, tuples = splits.hedges(), splits.tuples()
    for name in _HEDGE_SETS:
        sentences = [s for s in hedges[name] if splits.is_unseen(s.text)]
        yield (name, [hedge_doc(nlp, s._replace(text=_wrapped(s.text, chance))) for s in _sample(name, sentences)])
    for name in _TUPLE_SETS:
        docs = []
        for gold in (sentence.to_doc(nlp.vocab) for sentence in _sample(name, tuples[name])):
            docs.append(sentence_doc(nlp, _wrapped(gold.text, chance)))
            set_tuples(docs[-1], tuple_records(gold) or [])
        yield name, docs


def _sample(name: str, sentences: Sequence) -> Sequence:
    return sentences[::_DEV_STRIDE] if name.endswith(".dev") else sentences


def _write(docs: Iterable[Doc], total: int, path: Path) -> None:
    """A file has its name only once it is whole, so that a stopped step can go on with the next one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".part")
    DocBin(docs=tqdm(docs, desc=path.stem, total=total, disable=None)).to_disk(partial)
    partial.replace(path)


def _start(output: Path, source: object) -> None:
    """Keep the sets that a stopped run wrote only if they came from the same source."""
    stamp = output / "source.txt"
    if not stamp.exists() or stamp.read_text("utf-8") != repr(source):
        for path in output.rglob("*.spacy"):
            path.unlink()
    output.mkdir(parents=True, exist_ok=True)
    stamp.write_text(repr(source), "utf-8")


def _run(nlp: Language, docs: Iterable[Doc], disable: Sequence[str] = ()) -> Iterator[Doc]:
    for doc in nlp.pipe(docs, batch_size=64, disable=disable):
        doc.user_data.clear()  # The transformer's output.
        yield doc


def parse_training_text(splits: Splits, parser: Language, output: Path) -> None:
    """Write each set with the parser's annotations, shortest sentence first. Sets already written are kept."""
    require_train_extra("Parsing the training text")
    from ..ml.encoders import bf16

    _start(output, (parser.meta["name"], parser.meta["version"], len(splits.test_keys)))
    for name, docs in training_sets(splits, parser):
        if not (output / f"{name}.spacy").exists():
            with bf16():
                _write(_run(parser, sorted(docs, key=len)), len(docs), output / f"{name}.spacy")


def teach(teacher: Language, parsed: Path, output: Path) -> None:
    """Add the teacher's probability for every extracted tuple of the parsed sets. Dev keeps its gold alone."""
    # At this threshold the label is the likeliest speculative class, however small its probability.
    component(teacher, "tuple_speculation").cfg["threshold"] = 0.0
    weights = crc32(component(teacher, "tuple_speculation").to_bytes(exclude=["vocab"]))
    _start(output, (weights, [path.stat().st_mtime_ns for path in sorted(parsed.glob("*.spacy"))]))
    for source in sorted(parsed.glob("*.spacy")):
        is_dev = source.stem.endswith(".dev")
        path = output / ("dev" if is_dev else "train") / source.name
        if not path.exists():
            golds = read_docs(teacher, source)
            docs = golds if is_dev else _taught(teacher, golds)
            _write(_in_pairs(docs), (len(golds) + 1) // 2, path)


def _taught(teacher: Language, golds: list[Doc]) -> Iterator[Doc]:
    def questions() -> Iterator[Doc]:
        for gold in golds:
            doc = question_for(gold, parsed=True)
            set_tuples(doc, [])
            yield doc

    for gold, doc in zip(golds, _run(teacher, questions(), [*parsing_components(teacher), "tuple_qualifier"])):
        by_head = {record.start: record for record in tuple_records(doc) or []}
        taught = [
            TupleRecord(t.start, t.end, "supplied", 1.0, None, [[0, t.end - t.start]], [], t.prediction)
            for t in by_head.values()
        ]
        set_tuples(gold, [*(tuple_records(gold) or []), *taught])
        yield gold


def _in_pairs(docs: Iterable[Doc]) -> Iterator[Doc]:
    """Two sentences a Doc, so that the parser learns that one sentence may follow another."""
    docs = iter(docs)
    for first in docs:
        second = next(docs, None)
        yield first if second is None else Doc.from_docs([first, second])
