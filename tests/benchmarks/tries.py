"""How much work each step from the textbook search to the fast solver saves.

It counts tries on three of Watch the Solver's samples, and guesses on any files that are named,
which have one puzzle a line. Counts do not depend on the machine.
"""

import sys
from pathlib import Path
from statistics import mean

from ninefold.core.constraints import eliminate_locked, pack
from ninefold.core.grid import BLANK, CELLS, DIGITS, UNITS, from_line, legal_digits
from ninefold.core.search import fewest, plain, search
from ninefold.core.solver import _Search
from ninefold.learn.watching import SAMPLES


def textbook_tries(grid, method):
    return sum(event.kind == "try" for event in search(list(grid), method))


def narrowest_tries(board):
    """Like `fewest`, but it may also choose among the places for a digit in a unit.

    Returns whether the board was solved, and the tries that took.
    """
    legal = {cell: sorted(legal_digits(board, cell)) for cell in CELLS if board[cell] == BLANK}
    if not legal:
        return True, 0
    choices = [[(cell, digit) for digit in digits] for cell, digits in legal.items()]
    for unit in UNITS:
        for digit in sorted(set(DIGITS) - {board[cell] for cell in unit.cells}):
            choices.append([(cell, digit) for cell in unit.cells if digit in legal.get(cell, ())])
    tries = 0
    for cell, digit in min(choices, key=len):
        board[cell] = digit
        solved, deeper = narrowest_tries(board)
        tries += 1 + deeper
        if solved:
            return True, tries
        board[cell] = BLANK
    return False, tries


class Counting(_Search):
    """The fast solver's search for two solutions, with some of its steps left out."""

    def __init__(self, weights, busy):
        super().__init__(limit=2, prefer_busy=busy)
        self.use_weights, self.guesses = weights, 0

    def _blame(self, guards):
        if self.use_weights:
            super()._blame(guards)

    def _guess(self, options, unmet):
        self.guesses += 1
        return super()._guess(options, unmet)


def guesses(grid, weights=False, locked=False, busy=False):
    counting = Counting(weights, busy)
    counting.run(eliminate_locked(pack(grid)) if locked else pack(grid))
    return counting.guesses


STEPS = {
    "singles at once": {},
    "weights": {"weights": True},
    "locked candidates": {"weights": True, "locked": True},
    "busy cells": {"weights": True, "locked": True, "busy": True},
}

if __name__ == "__main__":
    for sample in SAMPLES[:3]:
        grid = sample.grid
        print(
            f"{sample.name}: {grid.count(BLANK)} empty cells;",
            f"plain {textbook_tries(grid, plain):,}, fewest {textbook_tries(grid, fewest):,},",
            f"narrowest {narrowest_tries(list(grid))[1]:,} tries",
        )
    for path in sys.argv[1:]:
        grids = [from_line(line[:81]) for line in Path(path).read_text().splitlines()]
        for name, steps in STEPS.items():
            counts = [guesses(grid, **steps) for grid in grids]
            print(f"{path}, {name}: {mean(counts):.1f} guesses a puzzle, {max(counts):,} at worst")
