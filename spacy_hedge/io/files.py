"""Finding input files, and reading their lines."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

STDIN = "-"
MAX_RECORD_CHARACTERS = 20_000_000
TOO_LONG = f"the record has more than {MAX_RECORD_CHARACTERS:,} characters. Split it into smaller documents."
FORMATS = {
    **dict.fromkeys([".txt", ".text", ".md"], "text"),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "jsonl"),
    **dict.fromkeys([".csv", ".tsv"], "csv"),
    ".parquet": "parquet",
}
READ_ERRORS = (OSError, EOFError, zlib.error)


def is_gzipped(path: str | Path) -> bool:
    return str(path).lower().endswith(".gz")


def ending(path: str | Path) -> str:
    """The ending that tells a file's format: `.csv` for `Papers.CSV.gz`."""
    return Path(str(path).lower().removesuffix(".gz")).suffix


def find_files(inputs: Iterable[str]) -> tuple[list[str], list[str]]:
    """The files to read, with folders walked in order, and the folders' files that are of no known format."""
    files, skipped = [], []
    for name in inputs:
        path = Path(name)
        if name != STDIN and path.is_dir():
            inside = [p for p in sorted(path.rglob("*")) if p.is_file() and not _is_hidden(p.relative_to(path))]
            known = [str(p) for p in inside if ending(p) in FORMATS]
            if not known:
                raise ValueError(f"{name} has no files that end in {', '.join(FORMATS)}.")
            files += known
            skipped += [str(p) for p in inside if ending(p) not in FORMATS]
        elif name == STDIN or path.exists():
            files.append(name if name == STDIN else str(path))
        else:
            raise ValueError(f"{name} does not exist.")
    return list(dict.fromkeys(files)), skipped


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def open_bytes(name: str) -> IO[bytes]:
    opener: Any = gzip.open if is_gzipped(name) else open
    return sys.stdin.buffer if name == STDIN else opener(name, "rb")


def open_text(name: str) -> IO[str]:
    """Line ends stay as they are, so that offsets hold. Bad bytes become surrogates, to be reported."""
    return io.TextIOWrapper(open_bytes(name), "utf-8-sig", errors="surrogateescape", newline="")


def bounded_lines(file: IO[str]) -> Iterator[str]:
    """The file's lines. One that is too long is cut just past the limit, and the rest of it is passed over."""
    while line := file.readline(MAX_RECORD_CHARACTERS + 1):
        yield line
        while len(line) > MAX_RECORD_CHARACTERS and line[-1] not in "\r\n":
            line = file.readline(MAX_RECORD_CHARACTERS + 1)
