"""Saving a component whose data is a list of rows."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import srsly
from spacy.pipeline import Pipe

_Self = TypeVar("_Self", bound="RowsPipe")


class RowsPipe(Pipe):
    """Saved as JSONL in `file_name`: a header with the `format` version, and then the rows."""

    file_name: str
    format: int

    def _saved(self) -> tuple[dict[str, Any], Iterable[Any]]:
        """The header's other fields, and the rows."""
        raise NotImplementedError

    def _restore(self, header: dict[str, Any], rows: Sequence[Any]) -> None:
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        header, rows = self._saved()
        return "".join(srsly.json_dumps(row) + "\n" for row in [{"format": self.format, **header}, *rows]).encode()

    def from_bytes(self: _Self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> _Self:
        rows: list[Any] = [srsly.json_loads(line) for line in bytes_data.splitlines()]
        if (version := rows[0]["format"]) != self.format:
            raise ValueError(f"This {self.file_name} was saved in format {version}. Upgrade spacy_hedge to read it.")
        self._restore(rows[0], rows[1:])
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / self.file_name).write_bytes(self.to_bytes())

    def from_disk(self: _Self, path: str | Path, *, exclude: Iterable[str] = ()) -> _Self:
        return self.from_bytes((Path(path) / self.file_name).read_bytes())
