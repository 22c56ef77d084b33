"""Long runs: sharing the work among processes, and showing how far it has got."""

import os
import re
import signal
import sys
import threading
import time
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from ninefold.cli.report import Handler, Result, handle, print_results, read_all
from ninefold.formats.decoding import LINE_LIMIT
from ninefold.formats.reader import STANDARD_INPUT

Task = TypeVar("Task")  # what a worker is given: a puzzle, or the number of one to make

QUIET_SECONDS = 1.0  # before a run counts as long, and gets a progress bar
CHUNK_SECONDS = 0.05  # of work sent at once: worth the sending, and short enough for Ctrl+C
LARGEST_CHUNK = 1000  # tasks, however quick they are

_ONE_LINE = re.compile(rb"[0-9.xX_*-]{81}")  # near enough to a puzzle, for a progress bar


def run_batch(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    jobs: int,
    tall: bool,
    total: Callable[[], int | None],
) -> int:
    """Print the result of each task, in order, and return the exit status.

    `total` is asked how many tasks there are only if a progress bar is needed.
    """
    results = (work(task) for task in tasks) if jobs == 1 else _in_parallel(work, tasks, jobs)
    with closing(results), closing(_with_progress(results, total)) as watched:
        return print_results(watched, tall)


def _in_parallel(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Like `map`. The pool's own `map` would read all the tasks first; this keeps a few ahead."""
    from concurrent.futures import Future, ProcessPoolExecutor  # slow to import, seldom needed
    from concurrent.futures.process import BrokenProcessPool

    remaining, size = iter(tasks), 1
    sent: deque[Future[tuple[list[Result], float]]] = deque()
    sys.stdout.flush()  # or a forked worker would inherit the buffer, and print it again
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        while True:
            while len(sent) < 4 * jobs and (chunk := list(islice(remaining, size))):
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
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGINT, handler)


def _next_size(size: int, seconds_per_task: float) -> int:
    """How many tasks to send at once: enough for `CHUNK_SECONDS`, but at most twice as many."""
    enough = int(CHUNK_SECONDS / max(seconds_per_task, 1e-9))
    return max(1, min(enough, 2 * size, LARGEST_CHUNK))


def _start_worker() -> None:
    """Leave Ctrl+C to the main process, and do not outlive it, however it ends."""
    from multiprocessing import parent_process

    def watch() -> None:
        """Wait for the main process to end."""
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _work_on(work: Callable[[Task], Result], chunk: list[Task]) -> tuple[list[Result], float]:
    """A worker's results for a chunk, and the seconds that they took."""
    started = time.perf_counter()
    return list(map(work, chunk)), time.perf_counter() - started


def _with_progress(
    results: Iterator[Result], total: Callable[[], int | None]
) -> Generator[Result, None, None]:
    """The same results, with a bar on standard error once they are slow, if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield from results
        return
    deadline = time.monotonic() + QUIET_SECONDS
    for done, result in enumerate(results, 1):
        yield result
        if time.monotonic() > deadline:
            from ninefold.cli.progress import with_bar

            yield from with_bar(results, done, total())


def run_on_sources(handler: Handler, options: Namespace, tall: bool) -> int:
    """Run a command's handler on every puzzle of its sources."""
    found = read_all(options.sources, options.blocks)
    total = partial(_count_lines, options.sources)
    return run_batch(partial(handle, handler), found, options.jobs, tall, total)


def _count_lines(sources: list[str]) -> int | None:
    """How many puzzles there are, if that is quick to tell: in files with one on each line."""
    count = 0
    for source in sources:
        if source == STANDARD_INPUT or not os.path.isfile(source):
            return None
        try:
            with Path(source).open("rb") as file:
                lines = iter(partial(file.readline, LINE_LIMIT), b"")
                count += sum(1 for line in lines if _ONE_LINE.search(line))
        except OSError:
            return None
    return count or None
