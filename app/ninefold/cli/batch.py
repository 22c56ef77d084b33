"""Long runs: doing each task in turn, and showing how far the run has got."""

import os
import re
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial

from ninefold.cli.report import Handler, Result, Task, handle, print_results, read_all
from ninefold.cli.workers import in_parallel
from ninefold.formats.decoding import LINE_LIMIT
from ninefold.formats.reader import STANDARD_INPUT

QUIET_SECONDS = 1.0  # a run that takes longer than this gets a progress bar
REDRAW_SECONDS = 0.2  # the time between two drawings of the bar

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
    results = (work(task) for task in tasks) if jobs == 1 else in_parallel(work, tasks, jobs)
    with closing(results), closing(_with_progress(results, total)) as watched:
        return print_results(watched, tall)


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
