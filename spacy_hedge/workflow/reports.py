"""The tables of docs/results.md."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.scorer import Scorer
from spacy.training import Example

from ..corpora.examples import create_corpus, read_docs
from ..evaluation import classifiers, tuples
from ..evaluation.carb import carb_scores, read_gold
from ..evaluation.extraction import carb_doc, carb_extractions
from ..evaluation.hedges import exact_scope_share, sentence_table
from ..evaluation.tables import table
from ..loading import load_with_rules
from ..syntax.parse import parsing_components
from ..tuples.alignment import label_extractions
from ..tuples.outside import read_extractions

_THRESHOLDS = {"sa": (1, 2, 3, 4, 5, 6, 7), "ig": (1, 1.5, 1.75, 2, 2.5, 3, 5)}
_LABEL_SETS = {"dev": "science.dev", "test": "lsoie.test"}
_CARB_SYSTEMS = ("clausie", "openie4", "openie5")


def hedge_tables(nlp: Language, corpus: Path, split: str) -> Iterator[str]:
    names = [f"abstracts.{split}", f"wiki.{split}"] + ["conll.test"] * (split == "test")
    with nlp.select_pipes(disable=[name for name in nlp.pipe_names if name.startswith("tuple_")]):
        for name in names:
            golds = read_docs(nlp, corpus / f"{name}.spacy")
            docs = list(nlp.pipe(gold.text for gold in golds))
            yield sentence_table(name, docs, [bool(gold.cats["hedged"]) for gold in golds])
        # A trained pipeline has learnt from the papers.
        papers = [("fly", "bmc")] * (split == "test" and "hedge_tagger" not in nlp.pipe_names)
        rows = []
        for group in [(f"abstracts.{split}",), *papers]:
            golds = [doc for name in group for doc in read_docs(nlp, corpus / f"{name}.spacy")]
            rows.append([" + ".join(group), *exact_scope_share(nlp, golds)])
        yield table("Scopes, given the gold cues", ["", "Exact", "Cues"], rows)


def paper_2008_tables(model: str, corpus: Path) -> Iterator[str]:
    """Tables 3 to 9 of the 2008 paper, for its rules and for the default ones."""
    nlp = spacy.load(model, exclude=["ner"])
    for name in ("fly", "bmc"):
        golds = read_docs(nlp, corpus / f"{name}.spacy")
        docs = list(nlp.pipe(gold.text for gold in golds))
        for rules in ("paper", "default"):
            for weighting, thresholds in _THRESHOLDS.items():
                scorer = nlp.create_pipe("hedge_scorer", config={"rules": rules, "weighting": weighting})
                title = f"{name}, rules={rules}, weighting={weighting}"
                scored = [scorer(doc) for doc in docs]
                yield sentence_table(title, scored, [bool(gold.cats["hedged"]) for gold in golds], thresholds)


def status_tables(nlp: Language, corpus: Path, split: str) -> Iterator[str]:
    """Labels and statuses as the whole pipeline gives them, told each tuple's head and nothing else."""
    name = _LABEL_SETS[split]
    items = tuples.run(nlp, read_docs(nlp, corpus / f"{name}.spacy"))
    items = items if split == "test" else tuples.in_lsoie_terms(items)
    labels = [tuples.lsoie_label(item, item.record.verdict and item.record.verdict.label) for item in items]
    rows = [*tuples.keyword_rows(items), ["pipeline", *tuples.binary_row(items, labels)]]
    if "tuple_speculation" in nlp.pipe_names:
        rows.append(["its classifier alone", *tuples.binary_row(items, tuples.classifier_labels(items))])
    yield table(f"{name}, head-only: {len(items)} tuples", ["", *tuples.BINARY_COLUMNS], rows)
    yield tuples.class_table(f"{name}, by class", items, labels)
    shares = tuples.fact_shares(tuples.run(nlp, read_docs(nlp, corpus / f"uds.{split}.spacy")))
    yield table(f"uds.{split}: passed as fact", ["Rated -2 or less", "Rated 2 or more"], [shares])


def classifier_tables(models: Sequence[Path], corpus: Path, split: str) -> Iterator[str]:
    """Tables 6 and 7 of the 2023 paper for trained classifiers, before any rule and on the corpus's parse."""
    systems: list[classifiers.System] = []
    for path in models:
        nlp = load_with_rules(path)
        dev, scored = (read_docs(nlp, corpus / f"{_LABEL_SETS[name]}.spacy") for name in ("dev", split))
        systems += classifiers.systems(path.parent.name, nlp, dev, scored)
    items = list(tuples.items_of(scored, scored))
    items = items if split == "test" else tuples.in_lsoie_terms(items)
    dev_labels = [item.gold.label for item in tuples.items_of(dev, dev)]
    rows = []
    for system in [*systems, *classifiers.committee(systems)]:
        rows.append([system.name, system.told, *tuples.binary_row(items, system.labels(items, dev_labels))])
        if system.has_classes:
            title = f"{system.name}, {_LABEL_SETS[split]}, {system.told}, by class"
            yield tuples.class_table(title, items, system.labels(items, dev_labels, by_class=True))
    yield table(_LABEL_SETS[split], ["Model", "Told", *tuples.BINARY_COLUMNS], rows)


def export_table(trained: Path, exported: Path, dev: Path) -> str:
    measures = ["tag_acc", "dep_las", "cue_f", "scope_acc", "spec_f", "spec_label_f"]
    rows = []
    for name, path in (("torch", trained), ("int8", exported)):
        nlp = spacy.load(path)
        results = nlp.evaluate(create_corpus(str(dev), parsed=False)(nlp))
        rows.append([name, *(float(results[measure]) for measure in measures)])
    return table("Dev, before and after export", ["", *measures], rows)


def boundary_table(nlp: Language, corpus: Path, split: str) -> str:
    golds = read_docs(nlp, corpus / f"sentences.{split}.spacy")
    names = [name for name in parsing_components(nlp) if "senter" not in nlp.pipe_names or name.startswith("sent")]
    with nlp.select_pipes(enable=names):
        examples = map(Example, nlp.pipe(gold.text for gold in golds), golds)
        results = Scorer.score_spans(list(examples), "sents")
    return table(f"sentences.{split}, exact sentences", ["P", "R", "F1"], [[results[f"sents_{m}"] for m in "prf"]])


def extraction_table(nlp: Language, assets: Path, split: str) -> str:
    gold = read_gold(assets / f"carb/{split}.tsv")
    lines = (assets / f"carb/{split}.txt").read_text("utf-8").splitlines()
    docs = nlp.pipe(carb_doc(nlp, line) for line in lines)
    rows = [["pipeline", *carb_scores(gold, (e for pair in zip(lines, docs) for e in carb_extractions(*pair)))]]
    for system in _CARB_SYSTEMS if split == "test" else ():
        # The official scorer's readers leave out tuples with no object.
        extractions = [e for e in read_extractions(assets / f"oie_outputs/{system}.txt") if len(e.arguments) > 1]
        rows.append([system, *carb_scores(gold, extractions)])
    return table(f"CaRB {split}", ["", "Precision", "Recall", "F1", "AUC"], rows)


def alignment_table(nlp: Language, assets: Path) -> str:
    rows = []
    for path in sorted((assets / "oie_outputs").glob("*.txt")):
        found = [labelled is not None for _, labelled in label_extractions(nlp, read_extractions(path))]
        rows.append([path.stem, len(found), sum(found) / len(found)])
    return table("Other systems' tuples", ["", "Tuples", "Aligned"], rows)
