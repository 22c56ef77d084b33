"""`ninefold trace` and `watch`: the textbook search, line by line or on the full screen."""

import sys
from argparse import Namespace
from collections import Counter
from functools import partial

from ninefold.cli.report import BAD_BOARD, Result, fail, print_each, read_all, tell, why_not_unique
from ninefold.core.grid import BLANK, cell_name
from ninefold.core.search import METHODS, search
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import Puzzle, PuzzleError
from ninefold.formats.reader import STANDARD_INPUT


def run_trace(options: Namespace) -> int:
    """Trace the search for every puzzle in the source."""
    return print_each(partial(_trace, options), read_all(options.sources, options.blocks))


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
    return Result(f"solved: {tally}")


def run_watch(options: Namespace) -> int:
    """Watch the search on the source's first puzzle, or with no source, on a sample."""
    # These are imported only now, since they load the game.
    from ninefold.cli.play import show, source_or_pipe, take_back_keyboard
    from ninefold.learn.watching import SAMPLES, Watching

    if "plain" in options:  # it can stand before any command
        options.refuse("watch needs the full screen. To see the search line by line, use trace")
    source = source_or_pipe(options.sources)
    if source is None:
        return show(Watching(SAMPLES[0].grid, options.method))
    name, entry = next(read_all([source], options.blocks))
    if isinstance(entry, PuzzleError):
        return fail(str(entry))
    if not find_conflicts(entry.grid).valid:
        return fail(entry.remark(name, why_not_unique(entry.grid, "none")), BAD_BOARD)
    if entry.note:
        tell(entry.remark(name, entry.note))
    if source == STANDARD_INPUT:
        take_back_keyboard()
    return show(Watching(entry.grid, options.method))
