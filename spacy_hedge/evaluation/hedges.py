"""Scoring sentence labels and scopes."""

from collections.abc import Iterable, Iterator, Sequence

from spacy.language import Language
from spacy.tokens import Doc

from ..annotations import CueRecord, cue_records
from ..loading import component, component_named
from .baselines import by_substrings
from .metrics import break_even_point, by_threshold, ratio, scores, sign_test
from .tables import table

_COLUMNS = ["Precision", "Recall", "F1", "Accuracy"]


def total_weight(doc: Doc) -> float:
    """The score of a Doc that is one gold sentence, however the pipeline split it."""
    return round(sum(cue.weight for cue in cue_records(doc) or []), 6)


def sentence_table(title: str, docs: Sequence[Doc], gold: Sequence[bool], thresholds: Iterable[float] = ()) -> str:
    """`doc._.is_hedged` beside the baselines, and the scores at other thresholds."""
    predicted = [doc._.is_hedged for doc in docs]
    values = [total_weight(doc) for doc in docs]
    rows: list[list[object]] = [["is_hedged", *scores(predicted, gold), ""]]
    for name, baseline in by_substrings([doc.text for doc in docs]).items():
        rows.append([name, *scores(baseline, gold), f"{sign_test(predicted, baseline, gold):.2g}"])
    rows += [[f"score ≥ {t:g}", *result, ""] for t, result in by_threshold(values, gold, thresholds).items()]
    summary = f"{len(gold)} sentences, {sum(gold)} hedged; break-even point {break_even_point(values, gold):.3f}"
    return table(f"{title}: {summary}", ["", *_COLUMNS, "Sign test p"], rows)


def scopes_given_cues(nlp: Language, gold_docs: Iterable[Doc]) -> Iterator[tuple[Doc, CueRecord, CueRecord | None]]:
    """Each gold cue with what the pipeline makes of it when given the gold cues in place of its own."""
    golds = [gold for gold in gold_docs if cue_records(gold)]
    finder = component(nlp, "hedge_tagger" if component_named(nlp, "hedge_tagger") else "hedge_scorer")
    later = nlp.pipe_names[nlp.pipe_names.index(finder.name) :]
    for gold, doc in zip(golds, nlp.pipe((gold.text for gold in golds), disable=later)):
        given = [(cue.start, cue.end) for cue in cue_records(gold) or []]
        found = {(cue.start, cue.end): cue for cue in finder.scopes(doc, given)}
        for cue in cue_records(gold) or []:
            yield doc, cue, found.get((cue.start, cue.end))


def _scope(cue: CueRecord) -> tuple[int, int]:
    return cue.scope_start, cue.scope_end


def exact_scope_share(nlp: Language, gold_docs: Iterable[Doc]) -> tuple[float, int]:
    """The share of gold cues whose scope starts and ends at exactly the gold characters, and their number."""
    pairs = [(gold, guess) for _, gold, guess in scopes_given_cues(nlp, gold_docs)]
    exact = sum(guess is not None and _scope(guess) == _scope(gold) for gold, guess in pairs)
    return ratio(exact, len(pairs)), len(pairs)
