"""`ninefold generate`: new puzzles."""

from argparse import Namespace
from functools import partial

from ninefold.cli.batch import run_batch
from ninefold.cli.report import Result
from ninefold.formats.writers import FORMATS
from ninefold.logic.generator import generate, series
from ninefold.logic.levels import DEFAULT_LEVEL, Level


def run(options: Namespace) -> int:
    """Print a series of puzzles of one level."""
    seed = series(options.seed)
    style, count = options.format or "line", options.count or 1
    make = partial(_make, options.level or DEFAULT_LEVEL, seed, style)
    return run_batch(make, range(count), options.jobs, FORMATS[style].tall, lambda: count)


def _make(level: Level, seed: int, style: str, index: int) -> Result:
    """One puzzle of the series, in a format."""
    return Result(FORMATS[style].write(generate(level, seed, index)))
