"""Sharing a long run among processes, which all end when it does."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from multiprocessing.connection import wait
from typing import Any

from ninefold.cli.report import Done, Task

CHUNK_SECONDS = 0.05  # tasks are sent in chunks of about this much work, to be worth the sending
LARGEST_CHUNK = 1000  # the most tasks in a chunk, however quick they are

_run_is_over = threading.Event()  # set in a worker, when no more of its results are wanted


def in_parallel(
    work: Callable[[Task], Done], tasks: Iterable[Task], jobs: int
) -> Generator[Done, None, None]:
    """Do the work on each task in `jobs` processes, and give the results in order.

    The pool's own `map` would read all the tasks first. This keeps only a few chunks ahead.
    """
    remaining, size = iter(tasks), 1
    sent: deque[Future[tuple[list[Done], float]]] = deque()
    sys.stdout.flush()  # or a forked worker would inherit the buffer, and print it again
    hear_stop, say_stop = multiprocessing.Pipe(duplex=False)
    try:
        pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(hear_stop,))
    except (NotImplementedError, OSError):  # some sandboxes have no locks to share among processes
        yield from map(work, remaining)
        return
    try:
        while True:
            while len(sent) < 4 * jobs and (chunk := list(islice(remaining, size))):
                with _ctrl_c_held_back():  # since `submit` may start a worker
                    sent.append(pool.submit(_work_on, work, chunk))
            if not sent:
                return
            results, seconds = sent.popleft().result()
            size = _next_size(size, seconds / len(results))
            yield from results
    except BrokenProcessPool:
        raise OSError("a worker process was stopped") from None
    finally:
        # A pool whose shutdown is interrupted never ends, so Ctrl+C is ignored meanwhile.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        say_stop.send("stop")
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGINT, handler)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Make Ctrl+C wait until the block ends, where the system can.

    A process started meanwhile inherits this. So a Ctrl+C cannot reach a worker, and make it
    print a traceback, in the moment before `_start_worker` runs.
    """
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _next_size(size: int, seconds_per_task: float) -> int:
    """How many tasks to send next: enough for `CHUNK_SECONDS`, but at most twice the last."""
    enough = int(CHUNK_SECONDS / max(seconds_per_task, 1e-9))
    return max(1, min(enough, 2 * size, LARGEST_CHUNK))


def _start_worker(hear_stop: Any) -> None:
    """Set a worker up to ignore Ctrl+C, and to end when the main process does, however it ends."""

    def watch() -> None:
        """Wait for the word to stop, which stays unread so that every worker sees it."""
        if parent := multiprocessing.parent_process():
            wait([hear_stop, parent.sentinel])
            _run_is_over.set()
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _work_on(work: Callable[[Task], Done], chunk: list[Task]) -> tuple[list[Done], float]:
    """A worker's results for a chunk, and the seconds that they took."""
    started = time.perf_counter()
    results = [work(task) for task in chunk if not _run_is_over.is_set()]
    return results, time.perf_counter() - started
