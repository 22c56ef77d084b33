"""The board as the techniques see it: placed digits, and the candidates that are left."""

import copy
from collections.abc import Iterable

from ninefold.core.grid import BLANK, DIGITS, Candidate, Cell, Digit, Grid, Unit
from ninefold.logic.bitsets import (
    ALL_CELLS,
    ALL_DIGITS,
    CELLS_IN,
    SEEN_BY,
    CellSet,
    DigitSet,
    members,
)


class CandidateGrid:
    """A position in the solving of a puzzle.

    The candidates are kept twice, by cell and by digit, because half of the techniques ask "what
    fits here?" and the other half "where does this fit?".
    """

    def __init__(
        self, grid: Grid, eliminated: Iterable[Candidate] = (), unique: bool = True
    ) -> None:
        """Start with every candidate that the grid's digits allow, less the eliminated ones."""
        self.unique = unique  # whether techniques may assume that there is one solution
        self.grid = list(grid)  # the placed digits
        self.eliminated: set[Candidate] = set()  # ruled out by reasoning, not by a placed digit
        self.options: list[DigitSet] = [0] * 81  # by cell: its candidates
        self.places: list[CellSet] = [0] * 10  # by digit: the cells where it is a candidate
        self.placed: list[CellSet] = [0] * 10  # by digit: the cells that hold it
        self.empty: CellSet = ALL_CELLS  # the cells with no digit
        blocked = [0] * 10  # by digit: the cells that see a placed copy of it
        for cell, digit in enumerate(grid):
            if digit != BLANK:
                self.empty ^= 1 << cell
                self.placed[digit] |= 1 << cell
                blocked[digit] |= SEEN_BY[cell]
        for digit in DIGITS:
            self.places[digit] = self.empty & ~blocked[digit]
            for cell in members(self.places[digit]):
                self.options[cell] |= 1 << digit
        self._eliminate(eliminated)

    def copy(self) -> "CandidateGrid":
        """Another board like this one, to try steps on."""
        twin = copy.copy(self)
        twin.grid, twin.eliminated = list(self.grid), set(self.eliminated)
        twin.options, twin.places, twin.placed = self.options[:], self.places[:], self.placed[:]
        return twin

    def has(self, candidate: Candidate) -> bool:
        """Whether the digit is still a candidate in the cell."""
        cell, digit = candidate
        return bool(self.options[cell] >> digit & 1)

    def places_in(self, unit: Unit, digit: Digit) -> CellSet:
        """Where the digit fits in the unit."""
        return self.places[digit] & CELLS_IN[unit]

    def options_in(self, unit: Unit) -> tuple[DigitSet, ...]:
        """The candidates of each of the unit's cells."""
        return unit.pick(self.options)

    def candidates(self, cells: CellSet, digits: DigitSet = ALL_DIGITS) -> list[Candidate]:
        """List the candidates of some cells. `digits` limits the list to those digits."""
        return [(c, digit) for c in members(cells) for digit in members(self.options[c] & digits)]

    def absent(self, cells: CellSet, digits: DigitSet = ALL_DIGITS) -> frozenset[Candidate]:
        """The candidates that these cells lack, among `digits`. Filled cells are left out.

        Techniques use it to state their premises: the candidates that must be missing for a step.
        """
        return frozenset(
            (cell, digit)
            for digit in members(digits)
            for cell in members(cells & self.empty & ~self.places[digit])
        )

    def digits_in(self, cells: Iterable[Cell]) -> DigitSet:
        """The digits that are a candidate in any of the cells."""
        digits = 0
        for cell in cells:
            digits |= self.options[cell]
        return digits

    def cells_with(self, count: int) -> list[Cell]:
        """The cells that have exactly this many candidates."""
        return [cell for cell in members(self.empty) if self.options[cell].bit_count() == count]

    def apply(self, place: Iterable[Candidate], eliminate: Iterable[Candidate]) -> None:
        """Make some placements and eliminations."""
        self._eliminate(eliminate)
        for cell, digit in place:
            self.grid[cell] = digit
            self.placed[digit] |= 1 << cell
            self.empty ^= 1 << cell
            for other in members(self.options[cell]):
                self.places[other] ^= 1 << cell
            self.options[cell] = 0
            for peer in members(self.places[digit] & SEEN_BY[cell]):
                self.options[peer] ^= 1 << digit
            self.places[digit] &= ~SEEN_BY[cell]

    def _eliminate(self, candidates: Iterable[Candidate]) -> None:
        """Remove some candidates."""
        for cell, digit in candidates:
            if self.has((cell, digit)):
                self.eliminated.add((cell, digit))
                self.options[cell] ^= 1 << digit
                self.places[digit] ^= 1 << cell
