from helpers import SAMPLE
from spacy.pipeline import DependencyParser
from spacy.tokens import Doc

TEXT = " ".join(SAMPLE.split())


def arcs(tokens):
    return [(token.head.i - token.i, token.dep_) for token in tokens]


def test_sentences_parsed_together_get_what_spacys_parser_gives_each_alone(trained):
    sentences = list(trained(TEXT).sents)
    assert len(sentences) >= 8, "so that they are stepped together"
    parser = trained.get_pipe("parser")
    for sentence in sentences:
        starts = [True] + [False] * (len(sentence) - 1)
        alone = Doc(
            trained.vocab, [t.text for t in sentence], [bool(t.whitespace_) for t in sentence], sent_starts=starts
        )
        trained.get_pipe("encoder")(alone)
        DependencyParser.set_annotations(parser, [alone], DependencyParser.predict(parser, [alone]))
        assert arcs(sentence) == arcs(alone)


def test_empty_docs_in_a_batch(trained):
    docs = list(trained.pipe(["", TEXT, " ", ""]))
    assert [len(doc) for doc in docs[::3]] == [0, 0] and arcs(docs[1]) == arcs(trained(TEXT))
