"""What a person sees: progress and messages on stderr, and the coloured view of records."""

import re
import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text
from tqdm import tqdm

from ..io.files import STDIN, find_files
from ..io.records import Record
from ..text import clean

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_COLOURS = {"fact": "green", "speculative": "yellow", "conditional": "cyan", "attributed": "blue", "negated": "red"}


def _harmless(text: str) -> str:
    """Control characters in a document must not drive the terminal."""
    return _CONTROL.sub(" ", text)


def say(message: object) -> None:
    tqdm.write(_harmless(str(message)), file=sys.stderr)


def progress(unit: str, *, initial: int = 0, total: int | None = None, hidden: bool = False) -> tqdm:
    """A bar that shows on a terminal only."""
    return tqdm(unit=f" {unit}", initial=initial, total=total, disable=hidden or None, leave=False)


def input_files(inputs: Sequence[str]) -> list[str]:
    if not inputs and sys.stdin.isatty():
        raise ValueError("Name a file or a folder to read, or pipe text in.")
    files, skipped = find_files(inputs or [STDIN])
    if skipped:
        say(f"Passing over {len(skipped)} file(s) of no known format, such as {skipped[0]}.")
    return files


def show(records: Iterable[Record]) -> None:
    console, document = Console(highlight=False), None
    for record in records:
        if record["doc_id"] != document:
            document = record["doc_id"]
            console.rule(Text(_harmless(document)), style="dim")
        console.print(_sentence(record) if record["kind"] == "sentence" else _tuple(record))


def _sentence(record: Record) -> Text:
    text, origin = Text(_harmless(record["text"].replace("\n", " "))), record["start"]
    for cue in record["cues"]:
        text.stylize("underline", max(cue["scope_start"] - origin, 0), cue["scope_end"] - origin)
        text.stylize("bold yellow", cue["start"] - origin, cue["end"] - origin)
    if record["cues"]:
        text.append(f"  [{'hedged, ' * record['is_hedged']}score {record['hedge_score']:g}]", "dim")
    return text


def _tuple(record: Record) -> Text:
    parts = "; ".join([record["subject"] or "", record["relation"], *record["objects"]])
    cues = ", ".join(clean(cue["text"]) for cue in record["cues"])
    why = record["condition"] or record["source"] or cues or record["reason"]
    status = f"  {record['status']:<12}", _COLOURS[record["status"]]
    return Text.assemble(status, _harmless(f"({parts})"), (_harmless(f"  ← {why}") if why else "", "dim"))
