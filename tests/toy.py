"""Toy assets in the public corpora's formats, and a toy encoder. The sentences are our own."""

import gzip
import json
import zipfile
from itertools import product

SUBJECTS, VERBS, OBJECTS = ["pump", "valve", "crew", "gene", "firm"], ["block", "lift", "heat", "mix"], ["oil", "salt"]
LEAKED = "The crew may sail to Malta ."


def sentences(place):
    """Tokens, the verb's index and its label."""
    for n, (subject, verb, target) in enumerate(product(SUBJECTS, VERBS, OBJECTS)):
        modal = [[], ["might"], [], ["will"]][n % 4]
        words = ["The", subject, *modal, verb if modal else verb + "ed", "the", target, "in", place, "."]
        yield words, 2 + len(modal), modal[0] if modal else "none"


def _xml(place, tag, prefix, typed):
    documents = []
    for n, (words, _, _) in enumerate(sentences(place)):
        text = " ".join(words[:-1])
        if typed:
            text = text.replace("might", '<ccue type="speculation_modal_probable_">might</ccue>')
        elif "might" in text:
            text = text.replace("might", '<xcope id="X"><cue type="speculation" ref="X">might</cue>') + "</xcope>"
        body = f"<{tag}>{text}.</{tag}>" + f"<{tag}>{LEAKED[:-2]}.</{tag}>" * (n == 2)
        documents.append(f"<Document><DocID>{prefix * (n % 2)}{n}</DocID>{body}</Document>")
    return f"<Annotation>{''.join(documents)}</Annotation>"


def _qasrl(place, source):
    for n, (words, verb, label) in enumerate([*sentences(place), (LEAKED.split(), 3, "might")]):
        question = {"questionSlots": {"aux": label}, "answerJudgments": [{"isValid": True, "spans": [[0, 2]]}] * 3}
        entries = {str(verb): {"verbIndex": verb, "questionLabels": {"q": question}}}
        yield {"sentenceId": f"{source}:T_{n // 4}_0", "sentenceTokens": words, "verbEntries": entries}


def _lsoie():
    for words, verb, label in [*sentences("Oslo"), (LEAKED.split(), 3, "might")]:
        marks = [int(n == verb or word == label) for n, word in enumerate(words)]
        tags = ["B-ARG0", "I-ARG0"] + ["O"] * (len(words) - 2)
        item = {"verb_label": marks, "tags": tags, "tup_spec": int(label != "none"), "pred_str": f"{label} x"}
        yield {"tokens": words, "tuples": [item]}


def _lines(rows):
    return "".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows)


def write_assets(folder):
    files = {
        "bioscope/abstracts.xml": _xml("Bern", "sentence", "", typed=False),
        "bioscope/full_papers.xml": _xml("Graz", "sentence", "PMC", typed=False),
        "szeged/wiki.xml": _xml("Lima", "Sentence", "", typed=True),
        **{f"szeged/bio_{name}.xml": _xml("Bern", "Sentence", "", typed=True) for name in ("bmc", "fly", "hbc")},
        "conll2010/eval_certain.txt": "The fuse is old .\n",
        "conll2010/eval_uncertain.txt": "The fuse may be old .\n",
        "oie_outputs/ollie.txt": "0.5\tThe fuse\tis\told\tNone\tNone\tThe fuse is old .\n",
    }
    for system in ("clausie", "openie4", "openie5"):
        files[f"oie_outputs/{system}.txt"] = "The fuse is old .\t0.5\tis\tThe fuse\told\n"
    for split, place in (("train", "Riga"), ("dev", "Kyiv"), ("test", "Cork")):
        rows = list(sentences(place))
        files[f"uds/{split}.jsonl"] = _lines(
            {"text": " ".join(words), "targets": [{"span1": [verb, verb + 1], "label": 3 if label == "none" else -3}]}
            for words, verb, label in rows
        )
        files[f"oie2016/wiki1.{split}.oie"] = _lines(
            f"{' '.join(words)}\t{(' '.join(words[2 : verb + 1]), [verb])}\t{('The x', [0, 1])}"
            for words, verb, _ in rows
        )
        files[f"carb/{split}.txt"] = "The fuse is old .\n"
        files[f"carb/{split}.tsv"] = "The fuse is old .\tis\tThe fuse\told\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    for name in ("qasrl", "lsoie"):
        (folder / name).mkdir()
    questions = [*_qasrl("Pisa", "TQA"), *_qasrl("Nice", "Wiki1k")]
    (folder / "qasrl/orig_dev.jsonl.gz").write_bytes(gzip.compress(_lines(questions).encode()))
    (folder / "qasrl/qanom_train.jsonl.gz").write_bytes(gzip.compress(_lines(_qasrl("Bonn", "Wiki1k")).encode()))
    with zipfile.ZipFile(folder / "lsoie/test.zip", "w") as archive:
        archive.writestr("test.json", json.dumps(dict(enumerate(_lsoie()))))
    return folder


def write_encoder(folder):
    """A BERT of one narrow layer with random weights. Words that it lacks are spelt out letter by letter."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = "abcdefghijklmnopqrstuvwxyz"
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", "the", "in", "might", "will", "##ed"]
    words += [*SUBJECTS, *VERBS, *OBJECTS, *letters, *(f"##{letter}" for letter in letters)]
    BertTokenizer({word: n for n, word in enumerate(words)}, model_max_length=512).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2, "num_hidden_layers": 1}
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(folder)
    return str(folder)
