"""Running a job on Ray Data. Input files must be at the same paths on every machine."""

import logging
import os
import pickle
import site
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..io.documents import Position, Reader
from ..io.files import STDIN
from .job import Done, Job

_MAX_READ_TASKS = 200


def check_ray(files: Sequence[str]) -> None:
    if find_spec("ray") is None:
        raise ImportError("--ray needs Ray. Install spacy_hedge's [ray] extra: pip install '.[ray]' in its folder.")
    if STDIN in files:
        raise ValueError("--ray reads files, not stdin. Save the input to a file.")


def _read(row: dict[str, Any], reader: Reader, files: Sequence[str], folder: str) -> Iterator[dict[str, Any]]:
    os.chdir(folder)
    for batch in reader.batches(files, Position(int(row["file"][0]), int(row["record"][0])), int(row["stop"][0])):
        yield _column(batch)


def _column(value: object) -> Any:
    import pyarrow

    return pyarrow.table({"pickled": pyarrow.array([pickle.dumps(value)], pyarrow.large_binary())})


class _Worker:
    """An actor. It loads the pipeline at its first batch, and Ray replaces it if it dies."""

    def __init__(self, job: Job, folder: str) -> None:
        os.chdir(folder)
        self.job = job

    def __call__(self, rows: Any) -> Any:
        return _column(self.job(pickle.loads(rows["pickled"][0].as_py())))


def on_ray(job: Job, reader: Reader, files: Sequence[str], start: Position, workers: int | None) -> Iterator[Done]:
    """Joins the cluster that `RAY_ADDRESS` names, or starts one on this machine."""
    step = len(files) // _MAX_READ_TASKS + 1
    tasks = [
        {"file": n, "record": start.records * (n == start.files), "stop": min(n + step, len(files))}
        for n in range(start.files, len(files), step)
    ]
    if tasks:
        with _connected():
            yield from _results(job, reader, files, tasks, workers)


@contextmanager
def _connected() -> Iterator[None]:
    address = os.environ.setdefault("RAY_ADDRESS", "local")
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    with tempfile.TemporaryDirectory() as home:
        if address == "local":
            # Unless it finds this file at home, Ray asks the cloud providers' metadata addresses where it runs,
            # even with usage statistics off.
            Path(home, "ray_bootstrap_config.yaml").write_text("{}")
            os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=home, USERPROFILE=home)
            os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # Ray's switch for staying on loopback.
        import ray

        with redirect_stdout(sys.stderr):
            ray.init(address, include_dashboard=False, log_to_driver=False, logging_level=logging.ERROR)
        try:
            yield
        except ray.exceptions.RayError as error:
            raise OSError(f"Ray failed: {str(error).strip().splitlines()[-1]} Run the same command to go on.") from None
        finally:
            ray.shutdown()


def _results(job: Job, reader: Reader, files: Sequence[str], tasks: list[dict], workers: int | None) -> Iterator[Done]:
    import ray.data

    logging.getLogger("ray.data").setLevel(logging.ERROR)
    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    context.enable_progress_bars = False
    context.target_max_block_size = 1  # A block for each batch, so that one large file is shared out.
    cores, folder = int(ray.cluster_resources().get("CPU", 1)), os.getcwd()
    dataset = (
        ray.data.from_items(tasks, override_num_blocks=len(tasks))
        .map_batches(_read, batch_size=1, fn_args=(reader, files, folder), num_cpus=0.1)
        .map_batches(
            _Worker,
            batch_size=1,
            batch_format="pyarrow",
            fn_constructor_args=(job, folder),
            compute=ray.data.ActorPoolStrategy(size=min(workers or cores, cores)),
            num_cpus=0.9,
        )
    )
    return (pickle.loads(row["pickled"]) for row in dataset.iter_rows())
