import pytest

from spacy_hedge.syntax.case import sentence_case
from spacy_hedge.text import CleanText, clean


@pytest.mark.parametrize(
    ("rough", "wanted"),
    [
        ("ﬁve “new”\u00a0ideas", 'five "new" ideas'),
        ("we sug-\ngest it", "we suggest it"),
        ("good self-\ncare", "good self-care"),
        ("pre-\nand post-natal", "pre- and post-natal"),
        ("NF-\nkB binds", "NF-kB binds"),
        ("one\r\ntwo\r\n\r\nthree", "one two\n\nthree"),
        ("10² cells", "10² cells"),
    ],
)
def test_clean(rough, wanted):
    assert clean(rough) == wanted


def test_a_word_leads_back_to_both_its_halves():
    text = CleanText("ﬁne sug-\ngest it")
    assert text.source[slice(*text.source_range(5, 12))] == "sug-\ngest"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("IT MAY LEAK. I KNOW.", "It may leak. I know."), ("DNA MAY bind", "DNA may bind"), ("Ann met Bo.",) * 2],
)
def test_sentence_case(text, wanted):
    assert sentence_case(text) == wanted
