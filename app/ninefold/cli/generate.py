"""`ninefold generate`: new puzzles."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from ninefold.cli.batch import run_batch
from ninefold.cli.report import BAD_INPUT, Result, tell
from ninefold.core.grid import Grid
from ninefold.core.phrases import sentence
from ninefold.formats.writers import FORMATS
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.puzzles.generator import NoPuzzleError, generate, series

Series: TypeAlias = Callable[[int], Grid]  # gives the puzzle with each number


def run(options: Namespace) -> int:
    """Print a series of puzzles of one level."""
    style, count = options.format or "line", options.count or 1
    try:
        make = partial(_make, chosen_series(options), style)
        return run_batch(make, range(count), options.jobs, FORMATS[style].tall, lambda: count)
    except NoPuzzleError as error:
        tell(sentence(str(error)))
        return BAD_INPUT


def chosen_series(options: Namespace) -> Series:
    """The series for --level, --technique and --seed.

    Choosing it may raise `NoPuzzleError`, and so may asking it for a puzzle.
    """
    seed = series(options.seed)
    if not options.technique:
        return partial(generate, options.level or DEFAULT_LEVEL, seed)
    # This is slow to import, and only --technique needs it.
    from ninefold.puzzles.by_technique import level_for, puzzle_needing

    level = level_for(options.technique, options.level)
    return partial(puzzle_needing, options.technique, level, seed)


def _make(puzzles: Series, style: str, index: int) -> Result:
    """One puzzle of the series, in a format."""
    return Result(FORMATS[style].write(puzzles(index)))
