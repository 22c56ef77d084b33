"""A position, and what each move does to it. A position never changes: a move makes a new one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from ninefold.core.grid import (
    BLANK,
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
from ninefold.play.candidate_set import NO_CANDIDATES, CandidateSet
from ninefold.play.moves import (
    Eliminate,
    Erase,
    FillNotes,
    Load,
    Move,
    Paint,
    Place,
    Together,
    ToggleMark,
    ToggleNote,
)

COLOURS = range(1, 5)  # the colours that a cell or a candidate can have

# The screen asks about the same grid again after every key.
_conflicts_of = lru_cache(maxsize=4)(find_conflicts)


class UnplayableError(ValueError):
    """A board that is invalid, has no solution, or has nothing left to fill in."""


@dataclass(frozen=True, slots=True)
class Position:
    """The digits on the board, the player's pencil marks and colours, and what is eliminated.

    A missing note means nothing, since many players note only a few. An *elimination* is the claim
    that a digit cannot go in a cell, and it is what hints build on. A *box mark* is a second
    kind of pencil mark, for the few places that a digit has in a box (Snyder notation).

    A digit never deletes a pencil mark, because the digit may be wrong. It only *hides* it, and the
    mark shows again when the digit is gone:

    >>> noted = Position((0,) * 81).apply(ToggleNote(cell=8, digit=3))
    >>> placed = noted.apply(Place(cell=4, digit=3))
    >>> placed.notes_in(8), placed.apply(Erase(cell=4)).notes_in(8)
    (frozenset(), frozenset({3}))
    """

    grid: Grid  # givens and entries
    notes: CandidateSet = NO_CANDIDATES  # those that show, while their cell is empty
    hidden: CandidateSet = NO_CANDIDATES  # the notes that a digit in a peer is hiding
    eliminated: CandidateSet = NO_CANDIDATES  # ruled out by a hint or by the player
    marks: CandidateSet = NO_CANDIDATES  # the box marks that show, while their cell is empty
    hidden_marks: CandidateSet = NO_CANDIDATES  # those that a digit in a peer is hiding
    painted: tuple[CandidateSet, ...] = (NO_CANDIDATES,) * len(COLOURS)  # what has each colour

    @property
    def conflicts(self) -> Conflicts:
        """The invalid units. They are derived from the digits, so they cannot go stale."""
        return _conflicts_of(self.grid)

    @property
    def solved(self) -> bool:
        """Whether every cell is filled, and every unit is valid."""
        return BLANK not in self.grid and self.conflicts.valid

    @property
    def is_full_but_wrong(self) -> bool:
        """Whether every cell is filled, and the board is still not solved."""
        return BLANK not in self.grid and not self.conflicts.valid

    def notes_in(self, cell: Cell) -> frozenset[Digit]:
        """The notes that show in a cell."""
        return frozenset() if self.grid[cell] else self.notes.digits_in(cell)

    def marks_in(self, cell: Cell) -> frozenset[Digit]:
        """The box marks that show in a cell."""
        return frozenset() if self.grid[cell] else self.marks.digits_in(cell)

    def colours(self) -> dict[Candidate, int]:
        """The colour of each candidate that has one. `(cell, BLANK)` stands for a whole cell."""
        return {target: colour for colour in COLOURS for target in self.painted[colour - 1]}

    def has_run_out(self, cell: Cell) -> bool:
        """Whether an empty cell had notes, and has lost them all to digits or eliminations."""
        if self.grid[cell] or self.notes.digits_in(cell):
            return False
        if self.eliminated.digits_in(cell):
            return not self.candidates(cell)
        return bool(self.hidden.digits_in(cell))

    def is_noted(self, cell: Cell) -> bool:
        """Whether a cell shows notes, or shows that they have run out. Either is a deduction."""
        return bool(self.notes_in(cell)) or self.has_run_out(cell)

    def candidates(self, cell: Cell) -> frozenset[Digit]:
        """The legal digits of an empty cell, less those eliminated."""
        if self.grid[cell]:
            return frozenset()
        return legal_digits(self.grid, cell) - self.eliminated.digits_in(cell)

    def digits_left(self) -> dict[Digit, int]:
        """How many of each digit are still to be placed."""
        return {digit: max(0, 9 - self.grid.count(digit)) for digit in DIGITS}

    def apply(self, move: Move) -> "Position":
        """The position after a move."""
        match move:
            case Place(cell, digit, hides_notes):
                return self._place(cell, digit, hides_notes)
            case Erase(cell) if self.grid[cell]:  # the digit goes first
                return self._with_digit(cell, BLANK)
            case Erase(cell) if self.marks_in(cell) and not self.notes_in(cell):  # marks go last
                gone = _every_digit_of([cell])
                return replace(self, marks=self.marks - gone, hidden_marks=self.hidden_marks - gone)
            case Erase(cell):  # in between, notes and eliminations
                return self._forgetting(_every_digit_of([cell]))
            case ToggleNote(cell, digit):
                return self._toggle_note(cell, digit)
            case ToggleMark(cell, digit):
                mark = CandidateSet.of([(cell, digit)])
                marks = self.marks - mark if (cell, digit) in self.marks else self.marks | mark
                return replace(self, marks=marks, hidden_marks=self.hidden_marks - mark)
            case Paint(targets, colour):
                sets = zip(COLOURS, self.painted, strict=True)
                painted = (its | targets if c == colour else its - targets for c, its in sets)
                return replace(self, painted=tuple(painted))
            case Together(moves):
                return reduce(Position.apply, moves, self)
            case FillNotes(cells):
                return self._fill_notes(cells)
            case Eliminate(candidates):
                gone = CandidateSet.of(candidates)
                bare = [cell for cell, _ in candidates if not self.is_noted(cell)]
                after = replace(self._forgetting(gone), eliminated=self.eliminated | gone)
                return replace(after, marks=self.marks - gone)._fill_notes(bare)
            case Load(grid, notes, hidden, eliminated, marks):
                return Position(grid, notes, hidden, eliminated, marks)

    def _place(self, cell: Cell, digit: Digit, hides_notes: bool) -> "Position":
        """Enter a digit. One that clashes is plainly a slip, so it hides nothing."""
        after = self._with_digit(cell, digit)
        if not hides_notes or digit not in legal_digits(self.grid, cell):
            return after
        seen = CandidateSet.of((peer, digit) for peer in PEERS[cell])
        return replace(
            after,
            notes=after.notes - seen,
            hidden=after.hidden | (after.notes & seen),
            marks=after.marks - seen,
            hidden_marks=after.hidden_marks | (after.marks & seen),
        )

    def _with_digit(self, cell: Cell, digit: Digit) -> "Position":
        """Change one cell, and show the pencil marks that only its old digit was hiding."""
        grid, old = with_digit(self.grid, cell, digit), self.grid[cell]
        if old == BLANK:
            return replace(self, grid=grid)
        freed = CandidateSet.of((p, old) for p in PEERS[cell] if old in legal_digits(grid, p))
        return replace(
            self,
            grid=grid,
            notes=self.notes | (self.hidden & freed),
            hidden=self.hidden - freed,
            marks=self.marks | (self.hidden_marks & freed),
            hidden_marks=self.hidden_marks - freed,
        )

    def _forgetting(self, gone: CandidateSet) -> "Position":
        """Forget all that was noted or eliminated about some candidates."""
        notes, hidden, eliminated = self.notes - gone, self.hidden - gone, self.eliminated - gone
        return replace(self, notes=notes, hidden=hidden, eliminated=eliminated)

    def _toggle_note(self, cell: Cell, digit: Digit) -> "Position":
        """Write a note, or remove it."""
        note = CandidateSet.of([(cell, digit)])
        if (cell, digit) not in self.notes:
            return replace(self._forgetting(note), notes=self.notes | note)
        candidates = self.candidates(cell)
        if digit in candidates and candidates <= self.notes_in(cell):
            eliminated, marks = self.eliminated | note, self.marks - note
            return replace(self, notes=self.notes - note, eliminated=eliminated, marks=marks)
        return replace(self, notes=self.notes - note)

    def _fill_notes(self, cells: Iterable[Cell]) -> "Position":
        """In these cells, note every digit that is not eliminated, and hide those in a peer."""
        empty = [cell for cell in cells if not self.grid[cell]]
        everything = _every_digit_of(empty)
        shown = CandidateSet.of((cell, digit) for cell in empty for digit in self.candidates(cell))
        return replace(
            self,
            notes=(self.notes - everything) | shown,
            hidden=(self.hidden - everything) | (everything - self.eliminated - shown),
        )


def _every_digit_of(cells: Iterable[Cell]) -> CandidateSet:
    """All nine digits in each of the cells."""
    return CandidateSet.of((cell, digit) for cell in cells for digit in DIGITS)
