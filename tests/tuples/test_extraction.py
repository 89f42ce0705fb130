import pytest


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The soil is acidic.", ["(The soil; is; acidic)"]),
        ("The bridge was built by the army in 1944.", ["(The bridge; was built by; the army; in 1944)"]),
        ("The firm shut down the plant.", ["(The firm; shut down; the plant)"]),
        ("The result depends on the dose.", ["(The result; depends on; the dose)"]),
        (
            "The crew may load the crate and leave the port.",
            ["(The crew; may load; the crate)", "(The crew; may leave; the port)"],
        ),
        ("Boyer and Swanson founded the firm.", ["(Boyer; founded; the firm)", "(Swanson; founded; the firm)"]),
        (
            "We cloned the gene that encodes a kinase.",
            ["(We; cloned; the gene that encodes a kinase)", "(the gene; encodes; a kinase)"],
        ),
        ("The antibody failed to bind the receptor.", ["(The antibody; failed to bind; the receptor)"]),
        ("Paris, a large city, attracts tourists.", ["(Paris; is; a large city)", "(Paris; attracts; tourists)"]),
        ("The drug reduces pain [3, 4].", ["(The drug; reduces; pain)"]),
        ("The drug reduces pain (Fig. 2).", ["(The drug; reduces; pain)"]),
        ("The drug does not reduce pain.", ["(The drug; does not reduce; pain)"]),
    ],
)
def test_constructions(nlp, text, wanted):
    assert [str(found) for found in nlp(text)._.tuples] == wanted


def test_parts_lead_back_to_their_tokens(rules):
    found = rules("The crew may load the crate and leave the port.")._.tuples[1]
    assert [token.i for token in found.relation] == [2, 7] and found.head.i == 7


def test_pronouns_are_marked(rules):
    assert [t.has_pronoun for t in rules("It blocks the pipe. The US sold the ship.")._.tuples] == [True, False]


def test_a_whole_main_clause_ranks_above_a_bare_one(rules):
    whole, bare = rules("The valve blocks the pipe. The sun rose.")._.tuples
    assert 0 < bare.confidence < whole.confidence <= 1
