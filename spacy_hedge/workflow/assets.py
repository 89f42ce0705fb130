"""Fetching and verifying the assets that `project.yml` lists.

`spacy project assets` checks only MD5, exits 0 on a mismatch or a missing file, and keeps a bad copy.
"""

import hashlib
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import srsly

_TIMEOUT_SECONDS = 60


def _is_intact(path: Path, sha256: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256


def fetch_assets(project: Path, mirror: Path | None, *, extra: bool = False) -> Iterator[Path]:
    """Put each asset in place, from its URL or from a folder laid out like `assets/`, and yield its path."""
    settings: Any = srsly.read_yaml(project / "project.yml")
    for asset in settings["assets"]:
        if asset.get("extra") and not extra:
            continue
        target, sha256 = project / asset["dest"], asset.get("sha256")
        if not (_is_intact(target, sha256) if sha256 else target.is_file()):
            source = (mirror / Path(asset["dest"]).relative_to("assets")).resolve().as_uri() if mirror else asset["url"]
            _download(source, target, sha256)
        yield target


def _download(source: str, target: Path, sha256: str | None) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".part")
    try:
        with urlopen(source, timeout=_TIMEOUT_SECONDS) as response, partial.open("wb") as file:
            shutil.copyfileobj(response, file)
        if sha256 and not _is_intact(partial, sha256):
            raise ValueError(f"{source} does not have the SHA-256 that project.yml gives for it. Get another copy.")
        partial.replace(target)
    except OSError as error:
        raise OSError(
            f"Cannot fetch {source}: {error}. If you have the files in a folder, pass --vars.mirror FOLDER."
        ) from None
    finally:
        partial.unlink(missing_ok=True)
