"""`ninefold check`: the validation engine on board files."""

import os
import re
import sys
from argparse import Namespace

from ninefold.api.solving import validation_of
from ninefold.cli.prompt import line_reader
from ninefold.cli.report import (
    BAD_BOARD,
    BAD_INPUT,
    FINE,
    Found,
    Handler,
    Result,
    as_json,
    fail,
    print_each,
    read_all,
    tell,
)
from ninefold.core.grid import BLANK, Grid, UnitKind
from ninefold.core.phrases import sentence
from ninefold.core.tags import render
from ninefold.core.validation import find_conflicts
from ninefold.formats.decoding import LINE_LIMIT
from ninefold.formats.puzzle import Puzzle
from ninefold.formats.reader import STANDARD_INPUT
from ninefold.formats.writers import to_spaced
from ninefold.opening.confirming import UnsureError
from ninefold.opening.paths import dropped_path, dropped_paths

# What is asked before each file, when the command line names none.
PROMPT = "Please enter a file name of a Sudoku grid to read in. Type quit to exit"
# The answer to "help" at that prompt.
HELP = "Type the name of a file that holds a board, or drop one here. Type quit to exit."
# What is said if a board comes down the pipe, in place of the names of files.
PIPED_BOARD = "found a row of a board, expected a file name. To check a pipe: ninefold check -"

_ROW = re.compile(r"[ |]*(([0-9.xX_][ ,|]*){3}){1,3}")  # a row of a board, or of one box

# What the verdicts call each kind of unit.
_PLURALS: dict[UnitKind, str] = {"row": "rows", "column": "columns", "box": "3x3 grids"}


def run_check(options: Namespace) -> int:
    """Check the sources, or with none, ask for them one by one."""
    handler = _as_json if options.json else _as_text
    if not options.sources:
        return _ask_for_files(handler, options)
    found = read_all(options.sources, options.blocks, answers=True)
    return print_each(handler, found, not options.json)


def _ask_for_files(handler: Handler, options: Namespace) -> int:
    """The prompt loop, until "quit" or the end of the input. Returns the exit status.

    A bad board or a mistyped name is no failure here, but an unsure board left unchecked is.
    """
    status = FINE

    def noting_unsure(found: Found) -> Found:
        """Pass on one thing that was read. An unsure board also sets the exit status."""
        nonlocal status
        _, entry = found
        if isinstance(entry, UnsureError):
            status = BAD_INPUT
        return found

    read_line = line_reader()
    while True:
        # With --json, standard output holds nothing but JSON.
        print(PROMPT, file=sys.stderr if options.json else sys.stdout, flush=True)
        line = read_line()
        if line is None or line.strip().lower() in ("quit", "exit"):
            return status
        if len(line) >= LINE_LIMIT:
            return fail("standard input: found a line of over 1 MB, expected a file name", status)
        if line.strip().lower() in ("help", "?"):
            tell(HELP)
            continue
        if _ROW.fullmatch(line) and not (sys.stdin.isatty() or os.path.exists(line)):
            return fail(PIPED_BOARD)
        names = dropped_paths(line) or [dropped_path(line)]
        if names in ([""], [STANDARD_INPUT]):
            continue
        found = read_all(names, options.blocks, answers=True)
        print_each(handler, map(noting_unsure, found), not options.json)


def _to_check(puzzle: Puzzle) -> Grid:
    """The givens. But whoever sends a picture of a finished grid wants their own digits checked."""
    if not (puzzle.sighting and puzzle.progress):
        return puzzle.grid
    entered = dict(puzzle.progress.entries)
    position = tuple(entered.get(cell, given) for cell, given in enumerate(puzzle.grid))
    return puzzle.grid if BLANK in position else position


def _remark(puzzle: Puzzle) -> str:
    """That a picture's entries were not checked, if they were not."""
    has_entries = puzzle.sighting and puzzle.progress and puzzle.progress.entries
    is_unchecked = has_entries and _to_check(puzzle) == puzzle.grid
    return "only the givens were checked; `hint` checks the entries" if is_unchecked else ""


def _as_text(puzzle: Puzzle) -> Result:
    """The board, the four verdicts, and each clash."""
    conflicts = find_conflicts(grid := _to_check(puzzle))
    lines = [to_spaced(grid)]
    for kind, plural in _PLURALS.items():
        bad = conflicts.labels(kind)
        lines.append(f"One or more {plural} are not valid." if bad else f"All {plural} are valid.")
    lines.append(f"Sudoku board is {'valid' if conflicts.valid else 'invalid'}.")
    lines += [f"  {render(sentence(str(clash)))}" for clash in conflicts.clashes]
    return Result("\n".join(lines), FINE if conflicts.valid else BAD_BOARD, _remark(puzzle))


def _as_json(puzzle: Puzzle) -> Result:
    """The verdicts and the clashes as one JSON object."""
    validation = validation_of(_to_check(puzzle))
    return Result(as_json(validation), FINE if validation.valid else BAD_BOARD, _remark(puzzle))
