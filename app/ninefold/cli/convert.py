"""`ninefold convert`: the same puzzles in another format."""

from argparse import Namespace

from ninefold.cli.report import Result, print_results, results_of
from ninefold.formats.writers import FORMATS


def run(options: Namespace) -> int:
    """Write every puzzle in the sources, valid or not."""
    write, tall = FORMATS[options.format or "line"]
    results = results_of(lambda puzzle: Result(write(puzzle.grid)), options.sources, options.blocks)
    return print_results(results, tall)
