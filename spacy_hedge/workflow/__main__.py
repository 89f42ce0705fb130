"""The commands that `project.yml` runs."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import spacy
import srsly
import typer

from ..corpora.convert import convert, write_corpus
from ..corpora.examples import read_docs
from ..corpora.splits import Splits
from ..corpora.user_tuples import read_labelled_tuples
from ..evaluation.calibration import calibrate as calibrate_classifier
from ..loading import component, load_with_rules
from ..ml.export import export as export_pipeline
from ..words import DATA
from . import assembly, reports, teaching
from . import lexicon as lexicons
from .assets import fetch_assets

ASSETS, CORPUS = Path("assets"), Path("corpus")
Split = Literal["dev", "test"]
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _report(tables: Iterable[str], output: Path | None) -> None:
    printed = []
    for table in tables:
        print(table, flush=True)
        printed.append(table)
    if output:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text("\n".join(printed), "utf-8")


def _parser(model: str) -> spacy.Language:
    return spacy.load(model, exclude=["ner", "lemmatizer", "attribute_ruler"])


@app.command()
def fetch(mirror: str = "", extra: bool = False) -> None:
    """Fetch the assets and verify their SHA-256."""
    for path in fetch_assets(Path(), Path(mirror) if mirror else None, extra=extra):
        print(f"ok {path}")


@app.command()
def corpus(parser: str) -> None:
    """Convert the assets to corpus/."""
    convert(Splits(ASSETS), _parser(parser), CORPUS)


@app.command()
def convert_tuples(source: Path, output: Path, parser: str = "en_core_web_sm") -> None:
    """Convert your own labelled tuples from JSONL to a .spacy file for training."""
    nlp = _parser(parser)
    write_corpus(nlp, read_labelled_tuples(nlp, source), output, parse=True)


@app.command()
def lexicon(wordnet: str = "") -> None:
    """Rebuild the shipped lexicon from its seeds."""
    training = [
        doc for name in ("abstracts", "wiki") for doc in read_docs(spacy.blank("en"), CORPUS / f"{name}.train.spacy")
    ]
    nouns = lexicons.nominalisations(ASSETS / "nomlex/NOMLEX-2001.txt")
    with lexicons.wordnet_synonyms(Path(wordnet) if wordnet else None) as synonyms:
        lexicons.build_lexicon(training, synonyms, nouns, DATA / "lexicon.jsonl")


@app.command()
def calibrate(model: Path, dev: Path = CORPUS / "science.dev.spacy") -> None:
    """Fit a trained classifier's probability and threshold on dev, in place."""
    nlp = load_with_rules(model)
    print(model, calibrate_classifier(nlp, read_docs(nlp, dev), stored_parse=True))
    srsly.write_json(model / "tuple_speculation" / "cfg", component(nlp, "tuple_speculation").cfg)


@app.command()
def parse(parser: str, output: Path = CORPUS / "parsed") -> None:
    """Parse the training text with a large pipeline."""
    teaching.parse_training_text(Splits(ASSETS), spacy.load(parser, exclude=["ner"]), output)


@app.command()
def teach(teacher: Path, parsed: Path = CORPUS / "parsed", output: Path = CORPUS / "taught") -> None:
    """Label the parsed text's tuples with a large classifier."""
    teaching.teach(spacy.load(teacher), parsed, output)


@app.command()
def export(model: Path, output: Path) -> None:
    """Write a copy of a trained pipeline that runs on ONNX Runtime, without torch."""
    output.parent.mkdir(parents=True, exist_ok=True)
    export_pipeline(spacy.load(model)).to_disk(output)


@app.command()
def assemble(model: Path, senter: Path, output: Path, parsed: Path = CORPUS / "parsed") -> None:
    """Add a sentence splitter, parts of speech and lemmas to an exported pipeline."""
    nlp = spacy.load(model)
    output.parent.mkdir(parents=True, exist_ok=True)
    assembly.assemble(nlp, senter, read_docs(spacy.blank("en"), parsed)).to_disk(output)


@app.command()
def package(model: Path, loader: Path = Path("packages/en_hedge_oie/en_hedge_oie")) -> None:
    """Put an assembled pipeline into spacy_hedge, in place of the shipped one."""
    assembly.package(model, loader)


@app.command()
def evaluate_export(
    trained: Path, exported: Path, dev: Path = CORPUS / "taught/dev", output: Path | None = None
) -> None:
    """Score a pipeline on dev before and after its export."""
    _report([reports.export_table(trained, exported, dev)], output)


@app.command()
def evaluate_sentences(model: str, split: Split = "test", output: Path | None = None) -> None:
    """Score sentence boundaries."""
    _report([reports.boundary_table(load_with_rules(model), CORPUS, split)], output)


@app.command()
def evaluate_hedges(model: str, split: Split = "test", output: Path | None = None) -> None:
    """Score sentence labels and scopes."""
    _report(reports.hedge_tables(load_with_rules(model), CORPUS, split), output)


@app.command()
def evaluate_2008(model: str, output: Path | None = None) -> None:
    """Print the 2008 paper's tables."""
    _report(reports.paper_2008_tables(model, CORPUS), output)


@app.command()
def evaluate_tuples(model: str, split: Split = "test", output: Path | None = None) -> None:
    """Score tuples, their labels and their statuses."""
    nlp = load_with_rules(model)
    _report([reports.extraction_table(nlp, ASSETS, split), *reports.status_tables(nlp, CORPUS, split)], output)


@app.command()
def evaluate_alignment(model: str, output: Path | None = None) -> None:
    """Count the tuples of other systems that align to their sentences."""
    _report([reports.alignment_table(load_with_rules(model), ASSETS)], output)


@app.command()
def evaluate_classifiers(models: list[Path], split: Split = "test", output: Path | None = None) -> None:
    """Print the 2023 paper's tables for each model-last in these folders."""
    found = [meta.parent for folder in models for meta in sorted(folder.rglob("model-last/meta.json"))]
    if not found:
        raise ValueError(f"There is no model-last in {', '.join(map(str, models))}. Train first.")
    _report(reports.classifier_tables(found, CORPUS, split), output)


if __name__ == "__main__":
    try:
        app()
    except (OSError, ValueError, ImportError) as error:
        sys.exit(f"Error: {error}")
