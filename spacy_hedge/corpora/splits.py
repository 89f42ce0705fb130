"""Which sentences are train, dev and test."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from .hedge_labels import HedgeDocument, HedgeSentence, read_conll, read_xml, with_types
from .sentences import sentence_key
from .tuple_labels import GoldSentence, read_lsoie, read_qasrl, read_tabbed_relations, read_uds


def _split_of(position: int) -> str:
    return {0: "test", 1: "dev"}.get(position % 10, "train")


def _lesson(sentence: GoldSentence) -> int:
    return int(re.findall(r"\d+", sentence.id)[0])


class Splits:
    """The corpora in an assets folder, by name. No train or dev set has a sentence of any test set."""

    def __init__(self, assets: Path) -> None:
        self.assets = assets

    @cached_property
    def szeged_bio(self) -> list[HedgeDocument]:
        """Szeged's relabelling of BioScope. It includes the CoNLL evaluation papers: never train on it."""
        return [d for name in ("bmc", "fly", "hbc") for d in read_xml(self.assets / f"szeged/bio_{name}.xml")]

    @cached_property
    def hedge_documents(self) -> dict[str, list[HedgeDocument]]:
        sets: dict[str, list[HedgeDocument]] = {}
        for name, path in (("abstracts", "bioscope/abstracts.xml"), ("wiki", "szeged/wiki.xml")):
            for position, document in enumerate(read_xml(self.assets / path)):
                sets.setdefault(f"{name}.{_split_of(position)}", []).append(document)
        for paper in read_xml(self.assets / "bioscope/full_papers.xml"):
            sets.setdefault("fly" if paper.id.startswith("PMC") else "bmc", []).append(paper)
        sets["conll.test"] = [HedgeDocument("", read_conll(self.assets / "conll2010", self.szeged_bio))]
        return sets

    @cached_property
    def _tuple_tests(self) -> dict[str, list[GoldSentence]]:
        return {
            "lsoie.test": list(read_lsoie(self.assets / "lsoie/test.zip")),
            "uds.test": list(read_uds(self.assets / "uds/test.jsonl")),
        }

    @cached_property
    def test_keys(self) -> frozenset[str]:
        texts = (self.assets / "carb/test.txt").read_text("utf-8").splitlines()
        texts += [" ".join(s.words) for sentences in self._tuple_tests.values() for s in sentences]
        for name, documents in self.hedge_documents.items():
            if name.endswith(".test"):
                texts += [s.text for document in documents for s in document.sentences]
        return frozenset(map(sentence_key, texts))

    def is_unseen(self, text: str) -> bool:
        return sentence_key(text) not in self.test_keys

    def hedges(self) -> dict[str, list[HedgeSentence]]:
        typed = {sentence_key(s.text): s for document in self.szeged_bio for s in document.sentences}
        return {
            name: [
                sentence if name.startswith("wiki") else with_types(sentence, typed.get(sentence_key(sentence.text)))
                for document in documents
                for sentence in document.sentences
                if not name.endswith((".train", ".dev")) or self.is_unseen(sentence.text)
            ]
            for name, documents in self.hedge_documents.items()
        }

    def tuples(self) -> dict[str, list[GoldSentence]]:
        assets = self.assets
        # The Wikipedia and Wikinews part of QA-SRL dev is in the LSOIE test set.
        science = [s for s in read_qasrl(assets / "qasrl/orig_dev.jsonl.gz") if s.id.startswith("TQA")]
        sets: dict[str, Iterable[GoldSentence]] = {
            "tuples.train": [
                *(s for s in science if _lesson(s) % 10),
                *read_tabbed_relations(assets / "oie2016/wiki1.train.oie"),
            ],
            "tuples.dev": [
                *(s for s in science if not _lesson(s) % 10),
                *read_tabbed_relations(assets / "oie2016/wiki1.dev.oie"),
            ],
            # OIE2016 gives modals more freely than QA-SRL, whose way LSOIE follows. So calibration leaves it out.
            "science.dev": [s for s in science if not _lesson(s) % 10],
            "qanom.train": read_qasrl(assets / "qasrl/qanom_train.jsonl.gz"),
            "uds.train": read_uds(assets / "uds/train.jsonl"),
            "uds.dev": read_uds(assets / "uds/dev.jsonl"),
        }
        if (assets / "lsoie/train.zip").exists():
            dev = {sentence_key(" ".join(s.words)) for s in sets["tuples.dev"]}
            lsoie = read_lsoie(assets / "lsoie/train.zip")
            sets["lsoie.train"] = [s for s in lsoie if sentence_key(" ".join(s.words)) not in dev]
        unseen = {name: [s for s in group if self.is_unseen(" ".join(s.words))] for name, group in sets.items()}
        return unseen | self._tuple_tests
