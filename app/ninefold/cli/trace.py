"""`ninefold trace`: the textbook search, a line for each thing that it does."""

import sys
from argparse import Namespace
from collections import Counter
from functools import partial

from ninefold.cli.report import BAD_BOARD, FINE, Result, print_results, results_of, why_not_unique
from ninefold.core.grid import BLANK, cell_name
from ninefold.core.search import METHODS, search
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import Puzzle


def run(options: Namespace) -> int:
    """Trace the search for every puzzle in the source."""
    return print_results(results_of(partial(_trace, options), options.sources, options.blocks))


def _trace(options: Namespace, puzzle: Puzzle) -> Result:
    """Print each try and each undo as it happens. The result is the last line."""
    if not find_conflicts(puzzle.grid).valid:
        return Result(status=BAD_BOARD, remark=why_not_unique(puzzle.grid, "none"))
    board, counts = list(puzzle.grid), Counter[str]()
    for kind, cell, digit in search(board, METHODS[options.method]):
        counts[kind] += 1
        if kind != "dead end" and not options.summary:
            # An undo has the depth of the try that it takes back.
            depth = counts["try"] - counts["undo"] + (kind == "undo")
            margin = f"{depth:2}{' ' * depth}" if options.depth else ""
            sys.stdout.write(f"{margin}{kind} {cell_name(cell)} {digit}\n")
    tally = f"{counts['try']} tries, {counts['undo']} undone"
    if BLANK in board:
        return Result(f"no solution: {tally}", BAD_BOARD)
    return Result(f"solved: {tally}", FINE)
