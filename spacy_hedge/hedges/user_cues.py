"""Users' changes to the lexicon, and the files that hold them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ..annotations import CUE_TYPES
from ..tables import TableError, json_object, lines_of, read_table
from ..text import clean
from .lexicon import PARTS_OF_SPEECH, Entry, inflections

FIELDS = ("cue", "weight", "type", "pos", "forms")
DEFAULT_WEIGHT = 3.0
MAX_WEIGHT = 100


def _words(value: Any) -> str:
    if not isinstance(value, str) or not clean(value).strip():
        raise ValueError(f"a cue must be a word or a phrase, not {value!r}.")
    return " ".join(clean(value).lower().split())


def _choice(change: Mapping[str, Any], field: str, choices: tuple[str, ...]) -> dict[str, str]:
    value = str(change.get(field) or "").strip().lower()
    if value and value not in choices:
        raise ValueError(f"'{change[field]}' is no {field}. Use one of: {', '.join(choices)}.")
    return {field: value} if value else {}


def _weight(value: Any) -> dict[str, float]:
    if value is None or not str(value).strip():
        return {}
    try:
        weight = float(str(value).replace(",", "."))
    except ValueError:
        weight = -1
    if not 0 <= weight <= MAX_WEIGHT:
        raise ValueError(f"the weight '{value}' is not a number from 0 to {MAX_WEIGHT}. Built-in cues weigh 1 to 5.")
    return {"weight": weight, "ig": weight}


def apply_change(entries: Iterable[Entry], change: Mapping[str, Any]) -> list[Entry]:
    """The entries with a cue added, changed or, at weight 0, removed."""
    unknown = [str(name) for name in change if name not in FIELDS]
    if unknown:
        raise ValueError(f"'{unknown[0]}' is no field of a cue. The fields are: {', '.join(FIELDS)}.")
    cue = _words(change.get("cue"))
    pos = _choice(change, "pos", PARTS_OF_SPEECH)
    values: dict[str, Any] = {**_weight(change.get("weight")), **_choice(change, "type", CUE_TYPES)}
    forms = change.get("forms") or []
    if not isinstance(forms, str | list | tuple):
        raise ValueError(f"forms must be a list of words, not {forms!r}.")
    forms = [_words(form) for form in (forms.split("|") if isinstance(forms, str) else forms) if form != " "]
    if forms:
        values["forms"] = tuple(dict.fromkeys([cue, *forms]))

    entries = list(entries)
    same = [entry for entry in entries if entry.cue == cue and pos.get("pos", entry.pos) == entry.pos]
    # One form of a built-in word ("appeared") is split off from its entry.
    split = [] if same else [entry for entry in entries if cue in entry.forms and not pos]
    changed = [replace(entry, **values, source="user") for entry in same]
    changed += [replace(entry, **{"forms": (cue,), **values}, cue=cue, source="user") for entry in split]
    if not changed:
        if values.get("weight") == 0:
            raise ValueError(f"'{cue}' is not in the lexicon, so it cannot be removed. Check its spelling.")
        part = pos.get("pos", "phrase")
        new = Entry(cue, part, CUE_TYPES[0], DEFAULT_WEIGHT, DEFAULT_WEIGHT, inflections(cue, part), "user")
        changed = [replace(new, **values)]
    rest = [
        replace(entry, forms=tuple(form for form in entry.forms if form != cue)) if entry in split else entry
        for entry in entries
        if entry not in same
    ]
    return [entry for entry in changed if entry.weight > 0] + rest


def apply_file(entries: Iterable[Entry], path: Path) -> list[Entry]:
    """The entries after every change in a cue file."""
    entries = list(entries)
    with lines_of(path) as lines:
        for line, change in _read(path, lines):
            try:
                entries = apply_change(entries, change)
            except ValueError as error:
                raise TableError(line, str(error)) from None
    return entries


def _read(path: Path, lines: list[str]) -> Iterator[tuple[int, Mapping[str, Any]]]:
    text = "".join(lines)
    filled = [(number, line.strip()) for number, line in enumerate(lines, start=1) if line.strip()]
    if text.lstrip().startswith(("{", "[")) or path.suffix.lower() in (".jsonl", ".json"):
        yield from ((number, json_object(number, line)) for number, line in filled)
    elif path.suffix.lower() == ".txt" and not any(mark in text for mark in "\t,;"):
        yield from ((number, {"cue": line}) for number, line in filled if not line.startswith("#"))
    else:
        for number, row in read_table(lines, key=["cue"]):
            if isinstance(row, TableError):
                raise row
            # Other columns are the user's notes, unless they look like a misspelt field.
            yield number, {name: cell for name, cell in row.items() if get_close_matches(name, FIELDS, cutoff=0.75)}
