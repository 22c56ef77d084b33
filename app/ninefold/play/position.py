"""A position, and the moves that lead from one to the next. A position never changes."""

from dataclasses import dataclass, replace
from functools import cached_property

from ninefold.core.grid import (
    BLANK,
    CELLS,
    DIGITS,
    PEERS,
    Candidate,
    Cell,
    Digit,
    Grid,
    legal_digits,
    with_digit,
)
from ninefold.core.validation import Conflicts, find_conflicts
from ninefold.logic.step import Step


@dataclass(frozen=True)
class Position:
    """The digits on the board, the player's notes, and the candidates that are struck.

    A missing note means nothing, since many players note only a few. A *strike* is the claim
    that a digit cannot go in a cell, and it is what hints build on.
    """

    grid: Grid  # givens and entries
    notes: frozenset[Candidate] = frozenset()  # hidden, but kept, under a cell's digit
    struck: frozenset[Candidate] = frozenset()  # ruled out by a hint or by the player

    @cached_property
    def conflicts(self) -> Conflicts:
        """The invalid units. They are derived from the digits, so they cannot go stale."""
        return find_conflicts(self.grid)

    def notes_in(self, cell: Cell) -> frozenset[Digit]:
        """The notes that show in a cell."""
        if self.grid[cell]:
            return frozenset()
        return frozenset(digit for digit in DIGITS if (cell, digit) in self.notes)

    def candidates(self, cell: Cell) -> frozenset[Digit]:
        """The legal digits of an empty cell, less those struck."""
        if self.grid[cell]:
            return frozenset()
        return frozenset(d for d in legal_digits(self.grid, cell) if (cell, d) not in self.struck)

    def digits_left(self) -> dict[Digit, int]:
        """How many of each digit are still to be placed."""
        return {digit: max(0, 9 - self.grid.count(digit)) for digit in DIGITS}

    def place(self, cell: Cell, digit: Digit, clear_notes: bool) -> "Position":
        """Enter a digit. With `clear_notes` it leaves its peers' notes, unless it clashes."""
        notes = self.notes
        if clear_notes and digit in legal_digits(self.grid, cell):
            notes -= {(peer, digit) for peer in PEERS[cell]}
        return replace(self, grid=with_digit(self.grid, cell, digit), notes=notes)

    def erase(self, cell: Cell) -> "Position":
        """Remove the cell's digit; or if it has none, its notes and its strikes."""
        if self.grid[cell]:
            return replace(self, grid=with_digit(self.grid, cell, BLANK))
        everything = {(cell, digit) for digit in DIGITS}
        return replace(self, notes=self.notes - everything, struck=self.struck - everything)

    def toggle_note(self, cell: Cell, digit: Digit) -> "Position":
        """Write a note, or remove it. Removing one from a complete set strikes it."""
        note = {(cell, digit)}
        if (cell, digit) not in self.notes:
            return replace(self, notes=self.notes | note, struck=self.struck - note)
        candidates = self.candidates(cell)
        strikes = digit in candidates and candidates <= self.notes_in(cell)
        struck = self.struck | note if strikes else self.struck
        return replace(self, notes=self.notes - note, struck=struck)

    def fill_notes(self, cells: frozenset[Cell] = frozenset(CELLS)) -> "Position":
        """Set the notes of the empty cells among these to their candidates."""
        kept = {(cell, d) for cell, d in self.notes if cell not in cells or self.grid[cell]}
        filled = {(cell, digit) for cell in cells for digit in self.candidates(cell)}
        return replace(self, notes=frozenset(kept | filled))

    def apply(self, step: Step, clear_notes: bool) -> "Position":
        """Make a hint's move. Cells that lose a candidate get their notes, so that it shows."""
        position = replace(self, struck=self.struck | set(step.eliminate))
        position = position.fill_notes(frozenset(cell for cell, _ in step.eliminate))
        for cell, digit in step.place:
            position = position.place(cell, digit, clear_notes)
        return position
