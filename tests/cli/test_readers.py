from hypothesis import given
from hypothesis import settings as options
from hypothesis import strategies as st

from spacy_hedge.io.documents import Document, Position, Reader
from spacy_hedge.io.pages import without_running_heads
from spacy_hedge.io.rows import Problem

BITS = [
    b"text",
    b"id",
    b",",
    b";",
    b"\t",
    b'"',
    b"\n",
    b"\r",
    b"{",
    b"}",
    b'{"text":"a"}',
    b":",
    b"\xff",
    b"\0",
    b"[",
    b"PAR1",
]


@options(max_examples=300)
@given(st.lists(st.sampled_from(BITS), max_size=20), st.sampled_from(["txt", "csv", "jsonl", "parquet", "csv.gz"]))
def test_any_bytes_give_documents_or_problems(tmp_path_factory, bits, ending):
    path = tmp_path_factory.getbasetemp() / f"fuzzed.{ending}"
    path.write_bytes(b"".join(bits))
    for item in Reader().read(str(path)):
        assert item.problem if isinstance(item, Problem) else isinstance((item.id + item.text).encode(), bytes)


def test_typed_tab_separated_text_has_no_quoting(tmp_path):
    (tmp_path / "in.tsv").write_text('id\ttext\n1\t"Hi," he said.\n2\t  Bye.\n')
    assert [item.text for item in Reader().read(str(tmp_path / "in.tsv"))] == ['"Hi," he said.', "  Bye."]


def test_reading_goes_on_from_a_position(tmp_path):
    files = [str(tmp_path / name) for name in ("a.csv", "b.csv")]
    for name in files:
        with open(name, "w") as file:
            file.write("text\none\ntwo\n")
    (batch,) = Reader().batches(files, Position(0, 1))
    assert [item.text for item in batch.items if isinstance(item, Document)] == ["two", "one", "two"]


def test_page_numbers_show_the_pages_where_there_is_no_form_feed():
    pages = ["".join(f"The text of page {name} runs on {n} and\n" for n in "abcdefghijklmnopqrst") for name in "xyz"]
    text = "".join(f"{page}\n{number}\nJournal of Tests\n\n" for number, page in enumerate(pages, start=7))
    assert without_running_heads(text).split() == "".join(pages).split()


def test_a_column_of_numbers_and_a_repeated_line_are_no_running_heads():
    text = "Doses\n1\n2\n3\nDoses\n4\n"
    assert without_running_heads(text) == text
