"""Odd input gives a right result or a clear refusal."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import SAMPLE, results, statuses


@pytest.mark.parametrize(
    "text",
    ["", " ", "\n" * 5000, "?!.,;" * 40, "🙂 🙃", "\0\0", "Дождь идёт.", "雨が降る。", "x" * 1_000_000],
    ids=lambda text: ascii(text[:8]),
)
def test_text_that_says_nothing_scores_zero(nlp, text):
    doc = nlp(text)
    assert (doc._.hedge_score, doc._.is_hedged, doc._.hedges) == (0, False, [])


def test_text_between_blank_lines_and_odd_characters_is_read(nlp):
    doc = nlp("\n" * 2000 + "The pump may leak oil \0 🙂." + "\n" * 2000 + "The valve blocks the pipe.")
    assert statuses(doc)["leak"] == "speculative" and statuses(doc)["blocks"] == "fact"


def test_a_cue_far_into_a_long_sentence_is_found(nlp):
    doc = nlp("The list of " + "bolts, nuts, washers, " * 150 + "and screws may contain errors.")
    assert [cue.text for cue in doc._.hedges] == ["may"]


@pytest.mark.parametrize("link", ["and binds DNA ", "that we think "])
def test_long_chains_need_no_recursion(nlp, link):
    doc = nlp("We think that it may bind RNA " + link * 700 + "it folds.")
    assert doc._.is_hedged and doc._.tuples


@pytest.mark.parametrize("word", ["may ", "word ", "and binds "])
def test_a_sentence_past_the_limit_is_refused(trained, word):
    with pytest.raises(ValueError, match="sentence at character 0 has .* at most 2500"):
        trained(word * 10_000)


def test_the_rules_refuse_it_too(rules):
    doc = rules.make_doc("may " * 2600)
    for token in doc:
        token.tag_, token.dep_, token.head = "MD", "dep", doc[0]
    with pytest.raises(ValueError, match="at most 2500"):
        rules.get_pipe("hedge_scorer")(doc)


def test_one_pipeline_on_several_threads(nlp):
    texts = [f"{paragraph} Site {n} may flood." for n in range(6) for paragraph in SAMPLE.split("\n\n")]
    wanted = [results(nlp(text)) for text in texts]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda text: results(nlp(text)), texts)) == wanted


def test_a_long_run_of_punctuation_is_one_token(trained):
    assert len(trained("?!.,;" * 20_000)) == 1


def test_a_long_table_is_no_sentence(trained):
    doc = trained("gene a 0.5 up\n" * 700 + "The pump may leak.")
    assert len(list(doc.sents)) == 701 and doc._.is_hedged
