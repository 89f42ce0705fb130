"""The command as a real process: killed, piped, on a terminal, on workers and on Ray."""

import json
import os
import pty
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from helpers import SAMPLE

COMMAND = [sys.executable, "-m", "spacy_hedge_cli", "annotate"]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """An input long enough to pass into memory zones, and a plain run's output."""
    path = tmp_path_factory.mktemp("corpus") / "in.jsonl"
    padding = " " * 2000  # Batches are counted in characters, and spaces cost no time.
    path.write_text(
        "".join(json.dumps({"id": n, "text": f"{SAMPLE} Zq{n} binds it.{padding}"}) + "\n" for n in range(200))
    )
    return path, subprocess.check_output([*COMMAND, path])


def wait_for(condition, run):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert run.poll() is None and time.monotonic() < deadline
        time.sleep(0.02)
    return found


def has_progress(folder):
    return any(folder.glob(".*.unfinished/progress.json"))


def test_two_processes_give_the_same(corpus):
    path, wanted = corpus
    assert subprocess.check_output([*COMMAND, path, "--processes", "2"]) == wanted


@pytest.mark.parametrize("processes", ["1", "2"])
def test_a_killed_run_leaves_no_partial_file_and_resumes(corpus, tmp_path, processes):
    path, wanted = corpus
    command = [*COMMAND, path, "-o", tmp_path / "out.jsonl", "--processes", processes]
    with subprocess.Popen(command) as run:
        wait_for(lambda: has_progress(tmp_path), run)
        run.kill()
    assert not (tmp_path / "out.jsonl").exists()
    with next(tmp_path.glob(".*.unfinished/0.spool")).open("ab") as spool:
        spool.write(b'{"half a rec')
    assert "Going on after" in subprocess.run(command, check=True, capture_output=True, text=True).stderr
    assert (tmp_path / "out.jsonl").read_bytes() == wanted
    assert [file.name for file in tmp_path.iterdir()] == ["out.jsonl"]


def test_a_closed_pipe_ends_quietly(corpus):
    with subprocess.Popen([*COMMAND, corpus[0]], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)


def test_a_terminal_gets_a_coloured_view_that_text_cannot_drive():
    screen, terminal = pty.openpty()
    text = b"The pump may leak oil. \x1b]0;title\x07"
    subprocess.run(COMMAND, input=text, stdout=terminal, check=True, env=os.environ | {"TERM": "xterm", "NO_COLOR": ""})
    shown = os.read(screen, 10_000).decode()
    assert "\x1b[33m  speculative" in shown and "(The pump; may leak; oil)" in shown and "\x1b]" not in shown


def _busy_ray_worker(run):
    with suppress(psutil.Error):
        return next(
            (p for p in psutil.Process(run.pid).children(recursive=True) if "_Worker" in "".join(p.cmdline())), None
        )


def test_ray_gives_the_same_when_a_worker_is_killed(corpus, tmp_path):
    path, wanted = corpus
    environment = {name: value for name, value in os.environ.items() if name != "RAY_ADDRESS"}
    with subprocess.Popen([*COMMAND, path, "--ray", "-o", tmp_path / "out.jsonl"], env=environment) as run:
        wait_for(lambda: has_progress(tmp_path), run)
        wait_for(lambda: _busy_ray_worker(run), run).kill()
        assert run.wait(timeout=240) == 0
    assert (tmp_path / "out.jsonl").read_bytes() == wanted
