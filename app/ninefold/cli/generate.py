"""`ninefold generate`: new puzzles."""

from argparse import Namespace
from functools import partial

from ninefold.cli.batch import run_batch
from ninefold.cli.report import Result, fail
from ninefold.core.phrases import sentence
from ninefold.formats.writers import FORMATS
from ninefold.puzzles.by_technique import PuzzleSeries, series
from ninefold.puzzles.generator import NoPuzzleError


def run_generate(options: Namespace) -> int:
    """Print a series of puzzles of one level."""
    style, count = options.format or "line", options.count or 1
    try:
        make = partial(_make, series(options.level, options.technique, options.seed), style)
        return run_batch(make, range(count), options.jobs, FORMATS[style].tall, lambda: count)
    except NoPuzzleError as error:
        return fail(sentence(str(error)))


def _make(puzzles: PuzzleSeries, style: str, index: int) -> Result:
    """One puzzle of the series, in a format."""
    return Result(FORMATS[style].write(puzzles(index)))
