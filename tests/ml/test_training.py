import pytest
import spacy
import toy
from helpers import ROOT
from spacy.training import Example
from spacy.util import load_config, load_model_from_config
from thinc.api import Adam, fix_random_seed

from spacy_hedge import add_tuple
from spacy_hedge.annotations import CueRecord, set_cues, set_tuples
from spacy_hedge.corpora.examples import question_for
from spacy_hedge.corpora.tuple_labels import GoldSentence
from spacy_hedge.ml.export import export

MODEL = "components.tuple_speculation.model"
TABLE_6 = [
    *((semantic, "none") for semantic in ("sentence", "tuple", "relation")),
    *(("none", syntactic) for syntactic in ("sub-graph", "full-graph")),
    *[("sentence", "full-graph"), ("relation", "full-graph"), ("relation", "sub-graph")],
]


def build(config, encoder, **overrides):
    fix_random_seed(0)
    overrides |= {"paths.encoder": encoder} | (
        {"vars.width": 32, "components.parser.min_action_freq": 1} if config == "joint" else {}
    )
    return load_model_from_config(load_config(ROOT / f"configs/{config}.cfg", overrides), auto_fill=True)


def examples_for(nlp, parser, count=16):
    examples = []
    for words, verb, label in list(toy.sentences("Rome"))[:count]:
        sentence = GoldSentence(words)
        sentence.add(verb, [range(2)], label)
        gold = parser(sentence.to_doc(parser.vocab))
        gold = spacy.tokens.Doc(nlp.vocab).from_bytes(gold.to_bytes(exclude=["tensor"]))
        cues = [token for token in gold if token.text == "might"]
        set_cues(gold, [CueRecord(t.idx, t.idx + 5, "doxastic", 1, 1, 0, len(gold.text) - 1 - t.idx) for t in cues])
        examples.append(Example(parser.create_pipe("hedge_scorer")(question_for(gold, parsed=True)), gold))
    return examples


def train(nlp, examples, steps):
    frozen = ["tok2vec", "tagger", "parser"] if "tok2vec" in nlp.pipe_names else []
    optimizer = Adam(0.004)
    with nlp.select_pipes(disable=frozen):
        nlp.initialize(lambda: examples, sgd=optimizer)
    for _ in range(steps):
        nlp.update(examples, sgd=optimizer, exclude=frozen)
    return optimizer


def weights(nlp):
    (layer,) = {
        id(m): m for _, p in nlp.pipeline if hasattr(p, "model") for m in p.model.walk() if m.name == "transformer"
    }.values()
    return layer.transformer.encoder.layer[0].output.dense.weight.detach().clone()


def labels(nlp, examples):
    docs = [question_for(example.reference, parsed=False) for example in examples]
    return [
        (doc._.tuples[0].spec_label, doc._.tuples[0].spec_score) for doc in nlp.pipe(docs, disable=["tuple_qualifier"])
    ]


@pytest.mark.parametrize("config", ["paper", "one_pass", "joint"])
def test_overfit_save_reload_and_compare(config, encoder, parser, tmp_path):
    nlp = build(config, encoder, **{"components.tuple_speculation.classes": "seven", f"{MODEL}.rule_features": False})
    examples = examples_for(nlp, parser)
    train(nlp, examples, 80)
    found = labels(nlp, examples)
    assert [label for label, _ in found] == ["none", "might", "none", "will"] * 4
    nlp.to_disk(tmp_path)
    assert labels(spacy.load(tmp_path), examples) == found
    assert [doc._.tuples for doc in nlp.pipe(["", "", " "])] == [[], [], []]
    if config == "paper":
        with pytest.raises(ValueError, match="cannot be exported"):
            export(nlp)
        return
    exported = export(nlp)
    assert labels(exported, examples) == [(label, pytest.approx(score, abs=0.05)) for label, score in found]
    for pipeline in (nlp, exported) if config == "joint" else ():
        (cue,) = pipeline(examples[1].reference.text)._.hedges
        assert (cue.label_, cue._.hedge_scope.text) == ("doxastic", "might block the salt in Rome")
    with pytest.raises(ValueError, match="cannot be trained"):
        exported.update(examples, exclude=["tok2vec", "tagger", "parser"] * (config != "joint"))


@pytest.mark.parametrize(("semantic", "syntactic"), TABLE_6)
def test_gradients_reach_the_encoder_in_every_row_of_table_6(semantic, syntactic, encoder, parser):
    nlp = build("paper", encoder, **{f"{MODEL}.semantic": semantic, f"{MODEL}.syntactic": syntactic})
    examples = examples_for(nlp, parser, 4)
    optimizer = train(nlp, examples, 0)
    optimizer.L2, before = 0.0, weights(nlp)
    nlp.get_pipe("tuple_speculation").update(examples, sgd=optimizer)
    assert (weights(nlp) != before).any()


def test_a_batch_with_no_tuples_still_carries_the_other_tasks_gradient(encoder, parser):
    nlp = build("joint", encoder)
    examples = examples_for(nlp, parser, 4)
    nlp.get_pipe("encoder").finish_update(train(nlp, examples, 2))
    for example in examples:
        set_tuples(example.reference, [])
    model = nlp.get_pipe("encoder").model
    assert not model.get_grad("W_rel").any()
    nlp.update(examples, sgd=False)
    assert model.get_grad("W_rel").any()


@pytest.mark.parametrize("config", ["paper", "one_pass"])
def test_a_tuple_past_512_wordpieces_is_read(config, encoder, parser):
    nlp = build(config, encoder, **{f"{MODEL}.syntactic": "none", f"{MODEL}.rule_features": False})
    train(nlp, examples_for(nlp, parser, 4), 0)
    found = set()
    for verb in toy.VERBS:
        doc = nlp.make_doc("abcdefghij " * 80 + verb)
        for token in doc:
            token.is_sent_start = token.i == 0
        add_tuple(doc, doc[-1:])
        found.add(nlp(doc, disable=["tuple_qualifier"])._.tuples[0].spec_score)
    assert len(found) > 1, "zero vectors would give every verb the same score"
