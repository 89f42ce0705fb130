"""Readers of the corpora that label hedges: BioScope, Szeged and CoNLL-2010."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from .sentences import sentence_key

_SZEGED_TYPES = {"probable": "epistemic", **{t: t for t in ("doxastic", "investigation", "condition")}}


class GoldCue(NamedTuple):
    """Character offsets. A split cue ("either ... or") is given by its first part."""

    start: int
    end: int
    type: str | None = None
    scope: tuple[int, int] | None = None


class HedgeSentence(NamedTuple):
    text: str
    hedged: bool
    cues: Sequence[GoldCue] = ()


class HedgeDocument(NamedTuple):
    id: str
    sentences: list[HedgeSentence]


def read_xml(path: Path) -> list[HedgeDocument]:
    """BioScope (cues with scopes) or Szeged (cues with types)."""
    return [
        HedgeDocument(
            document.findtext("DocID", ""),
            [s for e in document.iter() if e.tag.lower() == "sentence" and (s := _sentence(e)).text.strip()],
        )
        for document in ElementTree.parse(path).iter("Document")
    ]


def _sentence(sentence: ElementTree.Element) -> HedgeSentence:
    places = dict(_places(sentence, 0))
    scopes = {scope.get("id"): places[scope] for scope in sentence.iter("xcope")}
    cues: dict[object, GoldCue] = {}
    for cue in sentence.iter("cue"):
        if cue.get("type") == "speculation":
            cues.setdefault(cue.get("ref"), GoldCue(*places[cue], scope=scopes.get(cue.get("ref"))))
    for cue in sentence.iter("ccue"):
        cues[cue] = GoldCue(*places[cue], type=_SZEGED_TYPES[cue.get("type", "").strip("_ ").split("_")[-1]])
    return HedgeSentence("".join(sentence.itertext()), bool(cues), sorted(cues.values(), key=lambda c: c.start))


def _places(element: ElementTree.Element, start: int) -> Iterator[tuple[ElementTree.Element, tuple[int, int]]]:
    position = start + len(element.text or "")
    for child in element:
        yield from _places(child, position)
        position += len("".join(child.itertext())) + len(child.tail or "")
    yield element, (start, position)


def with_types(sentence: HedgeSentence, typed: HedgeSentence | None) -> HedgeSentence:
    """A BioScope sentence whose cues have the type of any Szeged cue that shares a word with them."""
    if typed is None:
        return sentence
    types = {word: cue.type for cue in typed.cues for word in typed.text[cue.start : cue.end].split()}
    cues = []
    for cue in sentence.cues:
        found = (types[word] for word in sentence.text[cue.start : cue.end].split() if word in types)
        cues.append(cue._replace(type=next(found, None)))
    return sentence._replace(cues=cues)


def read_conll(folder: Path, originals: list[HedgeDocument]) -> list[HedgeSentence]:
    """The CoNLL-2010 evaluation sentences, untokenised wherever `originals` has them."""
    texts = {sentence_key(s.text): s.text for document in originals for s in document.sentences}
    return [
        HedgeSentence(texts.get(sentence_key(line), line), hedged)
        for name, hedged in (("eval_certain.txt", False), ("eval_uncertain.txt", True))
        for line in (folder / name).read_text("utf-8").split("\n")
        if line.strip()
    ]
