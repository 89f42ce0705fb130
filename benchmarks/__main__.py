import json
import subprocess
import warnings
from collections.abc import Iterator
from pathlib import Path

import typer

from spacy_hedge.evaluation.tables import table

from . import commands, library
from .measure import inputs

_DEFAULT = ["features", "pipeline", "load", "commands"]


def _peer_tables(python: Path) -> Iterator[str]:
    shares = json.loads(subprocess.check_output([python, "-m", "benchmarks.peers"]).splitlines()[-1])
    yield table("Peers' time, in percent of en_core_web_sm's", ["", *inputs()], [[k, *v] for k, v in shares.items()])


def main(
    parts: list[str] = typer.Argument(None, help=f"{', '.join(_DEFAULT)} (the default), rules, bert or scale."),
    peers: Path | None = typer.Option(None, help="The Python of an environment with the peers."),
    few: int = 2_000,
    many: int = 20_000,
) -> None:
    """Run from the project's folder, after `spacy project run fetch`, on an idle machine."""
    warnings.simplefilter("ignore")
    tables = {
        "rules": library.rule_tables(everything=False),
        "features": library.rule_tables(everything=True),
        "pipeline": library.pipeline_tables(),
        "bert": library.bert_tables(),
        "load": commands.load_tables(),
        "commands": commands.command_tables(),
        "scale": commands.scale_tables(few, many),
    }
    if not set(parts or ()) <= set(tables):
        raise typer.BadParameter(f"choose among {', '.join(tables)}.")
    for part in [*(tables[name] for name in parts or _DEFAULT), *([_peer_tables(peers)] if peers else [])]:
        for text in part:
            print(text, flush=True)


typer.run(main)
