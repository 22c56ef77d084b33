"""The progress bar."""

import sys
import time
from collections.abc import Iterator

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from ninefold.cli.report import Result

REDRAW_SECONDS = 0.2  # between two drawings of the bar


class _ConsoleWithCursor(Console):
    """Never hides the cursor, so no signal or Ctrl+Z can leave the shell without one."""

    def show_cursor(self, show: bool = True) -> bool:
        """Leave the cursor as it is."""
        return False


def with_bar(results: Iterator[Result], done: int, total: int | None) -> Iterator[Result]:
    """The rest of the results. They are passed on in bursts, between which the bar is drawn.

    The bar is taken down for each burst, so that it never mixes with results on one terminal.
    """
    bar = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        "puzzles",
        TimeRemainingColumn(),
        console=_ConsoleWithCursor(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=total, completed=done)
    while burst := _gather(results, bar):
        bar.advance(task, len(burst))
        yield from burst


def _gather(results: Iterator[Result], bar: Progress) -> list[Result]:
    """The next few results, with the bar on show while they are made."""
    burst = []
    sys.stdout.flush()
    with bar:
        deadline = time.monotonic() + REDRAW_SECONDS
        for result in results:
            burst.append(result)
            if time.monotonic() > deadline:
                break
    return burst
