"""Writing so that a killed run leaves no partial file under a final name, and can go on where it stopped."""

import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import srsly
from filelock import FileLock, Timeout

from .documents import Position
from .files import STDIN
from .formats import Format


def check_outputs(wanted: Iterable[Path | None], inputs: Iterable[str | Path | None]) -> None:
    """Refuse outputs that cannot be written, or that would overwrite an input or each other. None is passed over."""
    outputs = list(filter(None, wanted))
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise ValueError(f"Two outputs are the same file: {', '.join(map(str, outputs))}.")
    for path in outputs:
        if path.exists() and not path.is_file():
            raise ValueError(f"{path} is not a regular file. Give the output another name.")
        if not path.parent.is_dir():
            raise ValueError(f"The folder {path.parent} does not exist.")
    existing = {_identity(path.stat()): path for path in outputs if path.exists()}
    for name in filter(None, inputs) if existing else ():
        if path := existing.get(_identity(os.fstat(0) if name == STDIN else os.stat(name))):  # type: ignore[assignment]
            raise ValueError(f"{path} is also an input. Write the output somewhere else.")


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    partial.write_bytes(data)
    partial.replace(path)


def fingerprint(files: Iterable[str | Path], settings: object) -> str:
    """What must be unchanged for a run to go on from an earlier one. A pipe is never the same twice."""
    digest = hashlib.sha256(repr(settings).encode())
    for name in files:
        status = os.stat(name) if name != STDIN and os.path.isfile(name) else None
        digest.update(repr((name, status.st_size, status.st_mtime_ns) if status else os.urandom(8)).encode())
    return digest.hexdigest()


class Journal:
    """Chunks go to spool files in a hidden folder. After each batch, a note says how much of them is good."""

    def __init__(self, folder: Path, outputs: Mapping[Path, Format], fingerprint: str) -> None:
        self.outputs = outputs
        self._note = folder / "progress.json"
        self._spools = [folder / f"{n}.spool" for n in range(len(outputs))]
        earlier: Any = srsly.read_json(self._note) if self._note.exists() else {}
        self.state: dict[str, Any] = {"fingerprint": fingerprint, "position": [0, 0], "documents": 0, "problems": 0}
        if earlier.get("fingerprint") == fingerprint and all(spool.exists() for spool in self._spools):
            self.state = earlier
            for spool, size in zip(self._spools, earlier["sizes"]):
                os.truncate(spool, size)
        else:
            self._note.unlink(missing_ok=True)
            for spool, format in zip(self._spools, outputs.values()):
                spool.write_bytes(format.header())

    @property
    def position(self) -> Position:
        return Position(*self.state["position"])

    def append(self, chunks: Sequence[bytes], end: Position, documents: int, problems: int) -> None:
        """One chunk for each output."""
        for spool, chunk in zip(self._spools, chunks, strict=True):
            if chunk:
                with spool.open("ab") as file:
                    file.write(chunk)
                    file.flush()
                    os.fsync(file.fileno())
        self.state["documents"] += documents
        self.state["problems"] += problems
        self.state.update(position=list(end), sizes=[spool.stat().st_size for spool in self._spools])
        write_whole(self._note, srsly.json_dumps(self.state).encode())

    def finish(self, unwanted: Iterable[Path]) -> None:
        """Give the outputs their names, and remove any old file under an `unwanted` one."""
        finished = [format.finish(spool) for format, spool in zip(self.outputs.values(), self._spools)]
        for path, file in zip(self.outputs, finished):
            if path in unwanted:
                path.unlink(missing_ok=True)
            else:
                # An output may be on another disk, where a move is a copy and could be cut short.
                Path(shutil.move(file, path.with_name(f".{path.name}.part"))).replace(path)


@contextmanager
def journal(outputs: Mapping[Path, Format], fingerprint: str) -> Iterator[Journal]:
    """The journal beside the first output. It is removed unless an exception ends the run."""
    first = next(iter(outputs))
    folder = first.with_name(f".{first.name}.unfinished")
    folder.mkdir(exist_ok=True)
    try:
        with FileLock(folder / "lock", timeout=3):
            yield Journal(folder, outputs, fingerprint)
    except Timeout:
        raise ValueError(f"Another run is writing {first}. Wait for it, or stop it.") from None
    shutil.rmtree(folder)
