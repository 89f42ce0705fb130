from helpers import ROUTES, results
from hypothesis import given
from hypothesis import strategies as st

from spacy_hedge.io.pages import pieces, without_running_heads
from spacy_hedge.text import CleanText

WORDS = (
    "the pump valve Crx we it that which who may could not no if whether suggest said appears to be is was leak "
    "binds blocked and or but , . ; ? ( ) \" ' “ ” - — [3] (Fig. 2) little known possibly ﬁnds sug\u00adgest MAY 🙂 \0"
).split(" ") + ["\n", "\n\n", "  ", "-\n", "\r\n", "\u00a0", "\f", "\u200b", "7"]
texts = st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join) | st.text(max_size=30)


@given(text=texts)
def test_offsets_index_the_text(nlp, text):
    doc = nlp(text)
    for cue in doc.spans["hedge_cues"]:
        scope = cue._.hedge_scope
        assert text[cue.start_char : cue.end_char] == cue.text and cue._.hedge_weight > 0
        assert scope.start <= cue.start < cue.end <= scope.end
    for found in doc._.tuples:
        for part in filter(None, (found.subject, found.relation, *found.objects, found.condition, found.source)):
            assert all(0 <= start < end <= len(text) for start, end in part.offsets)
        is_clear = not (found.negated or found.cues or found.condition or found.source)
        assert found.status != "fact" or is_clear and found.spec_label in ("none", "had")


@given(batch=st.lists(texts, min_size=2, max_size=4))
def test_a_text_gives_the_same_alone_and_in_a_batch(nlp, batch):
    assert [results(doc) for doc in nlp.pipe(batch)] == [results(nlp(text)) for text in batch]


@given(text=texts.filter(str.strip), route=st.sampled_from(sorted(set(ROUTES) - {"pickle"})))
def test_storing_changes_nothing(nlp, text, route):
    doc = nlp(text)
    assert results(ROUTES[route](doc)) == results(doc)


@given(text=texts)
def test_clean_text_leads_back_to_its_source(text):
    clean = CleanText(text)
    for n, character in enumerate(clean.text):
        start, end = clean.source_range(n, n + 1)
        assert character.isspace() or character in CleanText(text[start:end]).text or character == "-"


@given(text=texts, limit=st.integers(8, 60))
def test_pieces_make_up_the_text(text, limit):
    parts = list(pieces(text, limit))
    assert "".join(piece for _, piece in parts) == text
    assert all(len(piece) <= limit and text.startswith(piece, start) for start, piece in parts)


@given(text=texts)
def test_dropping_running_heads_moves_nothing(text):
    body = without_running_heads(text)
    assert len(body) == len(text) and all(a in (b, "\t") for a, b in zip(body, text))
