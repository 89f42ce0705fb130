"""Running a job on several processes of one machine, with its results in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ..io.documents import Batch
from .job import Done, Job

_BATCHES_AHEAD = 3  # For each worker. `Executor.map` would read the whole input at once.


def _die_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for work for ever."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        if parent:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def on_processes(job: Job, batches: Iterable[Batch], processes: int) -> Iterator[Done]:
    pool = ProcessPoolExecutor(processes, initializer=_die_with_parent)
    pending: deque[Future[Done]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(job, batch))
            if len(pending) > _BATCHES_AHEAD * processes:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise OSError("A worker process died, perhaps for lack of memory. Run the same command to go on.") from None
    finally:
        pool.shutdown(cancel_futures=True)
