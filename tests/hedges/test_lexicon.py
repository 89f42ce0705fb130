import pytest

from spacy_hedge.hedges.certainty import WEAKENERS
from spacy_hedge.hedges.information_gain import information_gain
from spacy_hedge.hedges.lexicon import shipped_entries
from spacy_hedge.hedges.senses import SENSES
from spacy_hedge.workflow.lexicon import expand, nominalisations, seed_entries


def test_every_entry_has_a_source_weights_and_a_known_sense():
    for entry in (*shipped_entries("default"), *shipped_entries("paper")):
        assert entry.source and 1 <= entry.weight <= 5 and 1 <= entry.ig <= 5
        assert not entry.sense or entry.sense in (WEAKENERS if entry.certain else SENSES)
    assert {entry.source.split(":")[0] for entry in shipped_entries("paper")} == {"seed", "wordnet", "nomlex"}


def test_each_step_of_expansion_costs_a_point_and_unseen_words_are_dropped(tmp_path):
    (tmp_path / "nomlex").write_text(
        '(NOM :ORTH "intimation" :VERB "intimate")\n(NOM :ORTH "intimator" :VERB "intimate" :NOM-TYPE ((SUBJECT)))'
    )
    seen = {"intimated", "intimations", "intimator"}
    entries = list(seed_entries([{"pos": "verb", "weight": 4, "cues": "suggest"}], "seed"))
    entries = expand(entries, lambda _: ["intimate", "adumbrate"], "wordnet", seen)
    entries = expand(entries, nominalisations(tmp_path / "nomlex"), "nomlex", seen, pos="noun")
    assert [(e.cue, e.weight, e.source) for e in entries] == [
        ("suggest", 4, "seed"),
        ("intimate", 3, "wordnet:suggest"),
        ("intimation", 2, "nomlex:intimate"),
    ]


def test_information_gain_by_hand():
    # "b" gains 1 - 3/4 * H(1/3) = 0.3113 bits, and "a" the whole bit.
    gains = information_gain([{"a", "b"}, {"a"}, {"c"}, {"c"}], [True, True, False, False])
    assert gains == {"a": 5, "b": pytest.approx(1 + 4 * 0.3113, abs=0.01), "c": 1}
