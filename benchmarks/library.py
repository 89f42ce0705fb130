"""The Python interface: each feature's time as a share of `en_core_web_sm`'s on the same text."""

import json
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import spacy
from spacy.tokens import Doc, DocBin

import spacy_hedge
from spacy_hedge.evaluation.tables import table
from spacy_hedge.io.pages import pieces

from .measure import inputs, microseconds_a_word, run, seconds


def _copies(docs: Sequence[Doc]) -> list[Doc]:
    return [doc.copy() for doc in docs]


def _read_scores(doc: Doc) -> object:
    return [sentence._.hedge_score for sentence in doc.sents]


def _read_tuples(doc: Doc) -> object:
    return [(t.status, str(t.subject), str(t.relation), [str(o) for o in t.objects]) for t in doc._.tuples]


def _add_tuples(doc: Doc) -> None:
    for token in doc:
        if token.dep_ == "ROOT" and token.is_alpha:
            spacy_hedge.add_tuple(doc, doc[token.i : token.i + 1], [doc[token.i : token.i + 1]])


def _extractions(docs: Sequence[Doc]) -> list[spacy_hedge.Extraction]:
    return [
        spacy_hedge.Extraction(t.head.sent.text, str(t.relation), (str(t.subject or ""), *map(str, t.objects)))
        for doc in docs
        for t in doc._.tuples
    ]


def _align(nlp: Any, extractions: Sequence[spacy_hedge.Extraction]) -> None:
    sentence, doc = None, None
    for found in extractions:
        if found.sentence != sentence:
            sentence, doc = found.sentence, nlp.make_doc(found.sentence)
        spacy_hedge.align_tuple(doc, found.arguments[0], found.relation, *found.arguments[1:])


GETTERS: dict[str, Callable[[Doc], object]] = {
    "doc._.hedge_score, is_hedged, hedges": lambda d: (d._.hedge_score, d._.is_hedged, d._.hedges),
    "sent._.is_hedged, hedges": lambda d: [(s._.is_hedged, s._.hedges) for s in d.sents],
    "ent._.is_hedged": lambda d: [ent._.is_hedged for ent in d.ents],
    "cue._.hedge_weight, hedge_scope": lambda d: [(c._.hedge_weight, c._.hedge_scope) for c in d.spans["hedge_cues"]],
    "span._.spec_label, spec_score": lambda d: [(s._.spec_label, s._.spec_score) for s in d.spans["tuples"]],
    "sent._.tuples": lambda d: [s._.tuples for s in d.sents],
    "highlight": spacy_hedge.highlight,
}


def rule_tables(everything: bool) -> Iterator[str]:
    nlp = spacy.load("en_core_web_sm")
    ruled = spacy.load("en_core_web_sm", vocab=nlp.vocab)
    matcher = spacy.blank("en", vocab=nlp.vocab).add_pipe("hedge_matcher")
    scorer, extractor, qualifier = map(ruled.add_pipe, ("hedge_scorer", "tuple_extractor", "tuple_qualifier"))
    rows, speeds, texts_by_name = defaultdict(list), [], inputs()
    for name, texts in texts_by_name.items():
        parsed: list[Doc] = []
        base = seconds(lambda _: parsed.__setitem__(slice(None), run(nlp, name, texts)))
        speeds.append(f"{sum(len(text.split()) for text in texts) / base:,.0f}")
        done = [qualifier(extractor(scorer(doc))) for doc in _copies(parsed)]
        on_parsed: dict[str, Callable[[Doc], object]] = {
            "hedge_scorer, and every sentence's score": lambda d: _read_scores(scorer(d)),
            "All three rule components, and every tuple": lambda d: _read_tuples(qualifier(extractor(scorer(d)))),
        }
        on_parsed |= {"hedge_matcher": matcher, "add_tuple, once a sentence": _add_tuples} if everything else {}
        for feature, work in on_parsed.items():
            rows[feature].append(seconds(lambda docs: list(map(work, docs)), lambda: _copies(parsed), 5) / base)
        for feature, time in _others(nlp, done) if everything else ():
            rows[feature].append(time / base)
    cells = [["en_core_web_sm, words/s", *speeds], *([feature, *shares] for feature, shares in rows.items())]
    yield table("Time, in percent of en_core_web_sm's", ["", *texts_by_name], cells)


def _others(nlp: Any, done: list[Doc]) -> Iterator[tuple[str, float]]:
    for feature, getter in GETTERS.items():
        yield feature, seconds(lambda _, getter=getter: list(map(getter, done)))
    extractions = _extractions(done)
    yield "align_tuple, for every tuple", seconds(lambda _: _align(nlp, extractions))
    stored = DocBin(docs=done).to_bytes()
    yield "DocBin, writing", seconds(lambda _: DocBin(docs=done).to_bytes())
    yield (
        "DocBin, reading every tuple",
        seconds(lambda _: [*map(_read_tuples, DocBin().from_bytes(stored).get_docs(nlp.vocab))]),
    )


def peer_tables(python: Path) -> Iterator[str]:
    """Times, not shares: `en_core_web_sm` has another speed under the peers' older spaCy."""
    theirs = json.loads(subprocess.check_output([python, "-m", "benchmarks.peers"]).splitlines()[-1])
    nlp = spacy.load("en_core_web_sm")
    scorer, extractor, qualifier = map(nlp.create_pipe, ("hedge_scorer", "tuple_extractor", "tuple_qualifier"))
    works = {
        "hedge_scorer": scorer,
        "tuple_extractor": extractor,
        "All three rule components": lambda doc: qualifier(extractor(scorer(doc))),
    }
    rows = [[name, *(f"{t:.1f}" for t in times)] for name, times in (microseconds_a_word(nlp, works) | theirs).items()]
    yield table("Microseconds a word, after parsing", ["", *inputs()], rows)


def pipeline_tables() -> Iterator[str]:
    small, trained = spacy.load("en_core_web_sm"), spacy_hedge.load()
    rows = []
    for name, texts in inputs().items():
        words = sum(len(text.split()) for text in texts)
        times: list[list[float]] = [[], []]
        for _ in range(3 if words < 20_000 else 1):
            for found, nlp in zip(times, (small, trained)):
                found.append(seconds(lambda _: run(nlp, name, texts), repeats=1))
        base, ours = map(min, times)
        rows.append([name, f"{words / base:,.0f}", f"{words / ours:,.0f}", f"{base / ours:.2f}×"])
    yield table("Words a second", ["", "en_core_web_sm", "en_hedge_oie", "Ratio"], rows)


def bert_tables() -> Iterator[str]:
    """BERT-base alone, once for each tuple as in the 2023 paper, against the whole shipped pipeline."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    name, trained = "google-bert/bert-base-uncased", spacy_hedge.load()
    tokenizer, bert = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    text = next(pieces(inputs()["Article"][0], 12_000))[1]
    passes = sorted((t.head.sent.text for t in trained(text)._.tuples), key=len)

    def encode(_: object) -> None:
        with torch.inference_mode():
            for n in range(0, len(passes), 16):
                bert(**tokenizer(passes[n : n + 16], padding=True, return_tensors="pt"))

    theirs, ours = seconds(encode), seconds(lambda _: trained(text))
    row = [len(passes), f"{theirs:.2f}", f"{ours:.2f}", f"{theirs / ours:.0f}×"]
    yield table(
        "Seconds on the article's first pages", ["Tuples", "BERT-base, float32", "en_hedge_oie", "Ratio"], [row]
    )
