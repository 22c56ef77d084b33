"""Disguising a puzzle: the same logic, with other digits in other places."""

from random import Random
from typing import NamedTuple

from ninefold.core.grid import BLANK, CELLS, DIGITS, Candidate, Cell, Digit, Grid, column_of, row_of


class Shuffle(NamedTuple):
    """A rearrangement of the cells and the digits, one of about 400 million.

    It turns every unit into a unit, so a puzzle stays valid. It also keeps a puzzle's symmetry: the
    pattern of givens looks the same after a half turn.
    """

    cells: list[Cell]  # by cell: where it goes
    digits: list[Digit]  # by digit: what it becomes

    @classmethod
    def random(cls, rng: Random) -> "Shuffle":
        """Relabel the digits, reorder the rows and the columns, and perhaps swap the two."""
        rows, columns = _line_order(rng), _line_order(rng)
        row_step, column_step = rng.choice([(9, 1), (1, 9)])
        cells = [
            row_step * rows[row_of(cell)] + column_step * columns[column_of(cell)] for cell in CELLS
        ]
        return cls(cells, [BLANK, *rng.sample(DIGITS, 9)])

    def candidate(self, candidate: Candidate) -> Candidate:
        """The candidate after the shuffle."""
        cell, digit = candidate
        return self.cells[cell], self.digits[digit]

    def grid(self, grid: Grid) -> Grid:
        """The grid after the shuffle."""
        return tuple(digit for _, digit in sorted(map(self.candidate, enumerate(grid))))


def _line_order(rng: Random) -> list[int]:
    """A random order for the nine rows, or the nine columns.

    The three lines that run through the same boxes stay together. Lines that were opposite each
    other stay opposite, which keeps the puzzle symmetric.
    """
    first_half = [*rng.sample(rng.choice([(0, 1, 2), (6, 7, 8)]), 3), rng.choice((3, 5))]
    return [*first_half, 4, *(8 - line for line in reversed(first_half))]
