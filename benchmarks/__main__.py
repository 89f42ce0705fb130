import warnings
from pathlib import Path

import typer

from . import commands, library

_DEFAULT = ["features", "pipeline", "load", "commands"]


def main(
    parts: list[str] = typer.Argument(None, help=f"{', '.join(_DEFAULT)} (the default), rules, peers, bert or scale."),
    peers: Path = typer.Option(Path(".venv/peers/bin/python"), help="The Python of an environment with the peers."),
    few: int = 2_000,
    many: int = 20_000,
) -> None:
    """Run from the project's folder, after `spacy project run fetch`, on an idle machine."""
    warnings.simplefilter("ignore")
    tables = {
        "rules": library.rule_tables(everything=False),
        "features": library.rule_tables(everything=True),
        "pipeline": library.pipeline_tables(),
        "peers": library.peer_tables(peers),
        "bert": library.bert_tables(),
        "load": commands.load_tables(),
        "commands": commands.command_tables(),
        "scale": commands.scale_tables(few, many),
    }
    if not set(parts or ()) <= set(tables):
        raise typer.BadParameter(f"choose among {', '.join(tables)}.")
    for name in parts or _DEFAULT:
        for text in tables[name]:
            print(text, flush=True)


typer.run(main)
