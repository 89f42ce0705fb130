import pytest
import spacy


@pytest.fixture
def blank():
    nlp = spacy.blank("en")
    nlp.add_pipe("hedge_matcher")
    return nlp


def scores(nlp):
    return [nlp(text)._.hedge_score for text in ("They daresay so.", "It may rain.", "Perhaps so.")]


def test_changes_survive_saving(blank, tmp_path):
    matcher = blank.get_pipe("hedge_matcher")
    matcher.add_cue("daresay", 2.5)
    matcher.add_cue("may", 1)
    matcher.remove_cue("perhaps")
    blank.to_disk(tmp_path)
    fresh = spacy.blank("en")
    fresh.add_pipe("hedge_matcher")
    assert scores(fresh) == [0, 5, 4]
    assert scores(blank) == scores(spacy.load(tmp_path)) == scores(fresh.from_bytes(blank.to_bytes())) == [2.5, 1, 0]


@pytest.mark.parametrize("cue", ["\u00e0 premi\u00e8re vue", "a\u0300 premie\u0300re vue"])
@pytest.mark.parametrize("text", ["\u00c0 premi\u00e8re vue", "A\u0300 premie\u0300re vue"])
def test_accents_match_composed_or_not(blank, cue, text):
    blank.get_pipe("hedge_matcher").add_cue(cue)
    assert [found.text for found in blank(f"{text}, it works.")._.hedges] == [text]


def test_a_verb_is_inflected(blank):
    blank.get_pipe("hedge_matcher").add_cue("venture", 4, pos="verb", type="doxastic")
    assert [cue.label_ for cue in blank("She ventured it, venturing more.")._.hedges] == ["doxastic"] * 2


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "cue,weight\ndaresay,2.5\nmay,1\nperhaps,0\n"),
        ("a.CSV", '\ufeffMy cues;\r\n;\r\n Cue ;WEIGHT\r\n"Daresay";2,5\r\n;\r\nmay;1\r\nperhaps;0'),
        ("notes.csv", "cue,weight,notes\ndaresay,2.5,dated\nmay,1,\nperhaps,0,too common\n"),
        ("a.tsv", "weight\tcue\r2.5\tdaresay\r1\tmay\r0\tperhaps\r"),
        ("a.jsonl", '{"Cue":"daresay","weight":2.5}\n\n{"cue":"may","weight":"1"}\n{"cue":"perhaps","weight":0}'),
    ],
)
def test_files_as_people_save_them(blank, tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    blank.get_pipe("hedge_matcher").add_cues(tmp_path / name)
    assert scores(blank) == [2.5, 1, 0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"cue,weight\nmay,1\nx,heavy\n", "line 3: the weight 'heavy'"),
        (b"cue,wieght\nmay,1\n", "line 2: 'wieght' is no field"),
        (b"cue,type\nmay,odd\n", "line 2: 'odd' is no type"),
        (b"word,weight\nmay,1\n", "no header names the column 'cue'"),
        (b"cue,weight\nmay,1\nmayy,0\n", "line 3: 'mayy' is not in the lexicon"),
        (b"cue,weight\nmay,1,2\n", "line 2: 3 cells"),
        (b'{"cue": "may", "weight": 1}\n{"cue"', "line 2: this is not a JSON object"),
        (b"cue\ncaf\xe9\n", "not UTF-8"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(blank, tmp_path, content, message):
    (tmp_path / "cues.csv").write_bytes(content)
    with pytest.raises(ValueError, match=f"cues.csv.*{message}"):
        blank.get_pipe("hedge_matcher").add_cues(tmp_path / "cues.csv")
    assert scores(blank) == [0, 5, 4]
