"""Long runs: doing each task in turn, and showing how far the run has got."""

import os
import re
import stat
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain

from ninefold.cli.report import Done, Found, Handler, Result, Task, handle, print_results
from ninefold.formats.decoding import LINE_LIMIT
from ninefold.formats.reader import STANDARD_INPUT

ALONE_SECONDS = 0.3  # a run that takes longer than this is worth starting other processes for
MOST_JOBS = 60  # the most processes that Windows can wait for
QUIET_SECONDS = 1.0  # a run that takes longer than this gets a progress bar
REDRAW_SECONDS = 0.2  # the time between two drawings of the bar

_ONE_LINE = re.compile(rb"[0-9.xX_*-]{81}")  # near enough to a puzzle, for a progress bar


def run_batch(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    jobs: int | None,
    tall: bool,
    total: Callable[[], int | None],
) -> int:
    """Print the result of each task, in order, and return the exit status.

    `total` is asked how many tasks there are only if a progress bar is needed.
    """
    return print_with_progress(work_through(work, tasks, jobs), tall, total)


def print_with_progress(
    results: Generator[Result, None, None], tall: bool, total: Callable[[], int | None]
) -> int:
    """Print the results as they come, and return the exit status. A long run gets a bar."""
    with closing(results), closing(_with_progress(results, total)) as watched:
        return print_results(watched, tall)


def work_through(
    work: Callable[[Task], Done], tasks: Iterable[Task], jobs: int | None
) -> Generator[Done, None, None]:
    """The result of each task, in order. With `jobs` None, a long run uses every core.

    This process begins alone, so a short run starts no other.
    """
    jobs = jobs or min(_cores(), MOST_JOBS)
    remaining, busy = iter(tasks), 0.0
    for task in remaining:
        if jobs > 1 and busy >= ALONE_SECONDS:
            from ninefold.cli.workers import in_parallel  # slow to import

            yield from in_parallel(work, chain([task], remaining), jobs)
            return
        started = time.perf_counter()
        result = work(task)
        busy += time.perf_counter() - started
        yield result


def _cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def jobs_for(options: Namespace) -> int | None:
    """How many processes may work on the sources. None stands for one on each core.

    Several processes need the input in batches. But a program at the other end of a pipe may wait
    for each answer before it sends more. So by default a pipe gets one process.
    """
    jobs: int | None = options.jobs
    return jobs or (1 if any(map(_is_stream, options.sources)) else None)


def _is_stream(source: str) -> bool:
    """Whether the source is a pipe, a terminal or the like, whose end may not be written yet."""
    try:
        mode = os.stat(sys.stdin.fileno() if source == STANDARD_INPUT else source).st_mode
        return not stat.S_ISREG(mode)
    except (AttributeError, OSError, ValueError):
        return False  # it is the puzzle itself, or the reader will say what is wrong


def _with_progress(
    results: Iterator[Result], total: Callable[[], int | None]
) -> Generator[Result, None, None]:
    """Pass the results on. Once the run is long, show a bar if standard error is a terminal."""
    is_terminal = sys.stderr and sys.stderr.isatty()
    deadline = time.monotonic() + QUIET_SECONDS
    for done, result in enumerate(results, 1):
        yield result
        if is_terminal and time.monotonic() > deadline:
            yield from _with_bar(results, done, total())


def run_on_sources(handler: Handler, found: Iterable[Found], options: Namespace, tall: bool) -> int:
    """Run a command's handler on everything that is found in its sources."""
    total = partial(_count_lines, options.sources)
    return run_batch(partial(handle, handler), found, jobs_for(options), tall, total)


def _count_lines(sources: list[str]) -> int | None:
    """How many puzzles there are, if that is quick to tell: in files with one on each line."""
    count = 0
    for source in sources:
        if source == STANDARD_INPUT or not os.path.isfile(source):
            return None
        try:
            with open(source, "rb") as file:
                lines = iter(partial(file.readline, LINE_LIMIT), b"")
                count += sum(1 for line in lines if _ONE_LINE.search(line))
        except OSError:
            return None
    return count or None


def _with_bar(results: Iterator[Result], done: int, total: int | None) -> Iterator[Result]:
    """Pass the rest of the results on in bursts, and show a progress bar between the bursts.

    The bar is taken down for each burst, so that it never mixes with results on one terminal.
    """
    # These are slow to import, and a short run never needs them.
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    class ConsoleWithCursor(Console):
        """Never hides the cursor, so no signal or Ctrl+Z can leave the shell without one."""

        def show_cursor(self, show: bool = True) -> bool:
            """Leave the cursor as it is."""
            return False

    bar = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        "puzzles",
        TimeRemainingColumn(),
        console=ConsoleWithCursor(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=total, completed=done)
    while True:
        sys.stdout.flush()
        with bar:
            burst = _next_burst(results)
        if not burst:
            return
        bar.advance(task, len(burst))
        yield from burst


def _next_burst(results: Iterator[Result]) -> list[Result]:
    """The results that can be made before the bar is due to be drawn again."""
    burst = []
    deadline = time.monotonic() + REDRAW_SECONDS
    for result in results:
        burst.append(result)
        if time.monotonic() > deadline:
            break
    return burst
