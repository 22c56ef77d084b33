"""Every move, as data. `Position.apply` says what each one does."""

from dataclasses import dataclass
from typing import TypeAlias

from ninefold.core.grid import CELLS, Candidate, Cell, Digit, Grid
from ninefold.play.candidate_set import NO_CANDIDATES, CandidateSet


@dataclass(frozen=True, slots=True)
class Place:
    """Enter a digit, in place of any that the cell has."""

    cell: Cell  # where
    digit: Digit  # what
    hides_notes: bool = True  # whether it hides the same digit in its peers' notes


@dataclass(frozen=True, slots=True)
class Erase:
    """Remove a cell's digit; or else its notes and its eliminations; or else its box marks."""

    cell: Cell  # where


@dataclass(frozen=True, slots=True)
class ToggleNote:
    """Write a note, or remove it. Removing one from a complete set eliminates it."""

    cell: Cell  # where
    digit: Digit  # what


@dataclass(frozen=True, slots=True)
class ToggleMark:
    """Write a box mark, or remove it. That says nothing about the cell's candidates."""

    cell: Cell  # where
    digit: Digit  # what


@dataclass(frozen=True, slots=True)
class Paint:
    """Give some cells or candidates a colour, in place of any that they have."""

    targets: CandidateSet  # the candidates; with BLANK for its digit, one stands for its whole cell
    colour: int  # 1 to 4, or 0 for none


@dataclass(frozen=True, slots=True)
class FillNotes:
    """Write the candidates of some empty cells as their notes, in place of any that they have."""

    cells: tuple[Cell, ...] = tuple(CELLS)  # where


@dataclass(frozen=True, slots=True)
class Eliminate:
    """Rule some candidates out. A cell with no notes gets them filled in, so that it shows."""

    candidates: tuple[Candidate, ...]  # those that are ruled out


@dataclass(frozen=True, slots=True)
class Load:
    """Replace the whole board."""

    grid: Grid  # the new digits
    notes: CandidateSet = NO_CANDIDATES  # the new notes
    hidden: CandidateSet = NO_CANDIDATES  # and those that a digit is hiding
    eliminated: CandidateSet = NO_CANDIDATES  # the new eliminations
    marks: CandidateSet = NO_CANDIDATES  # the new box marks


@dataclass(frozen=True, slots=True)
class Together:
    """Several moves as one, such as a note in every cell of a selection."""

    moves: tuple["Move", ...]  # in order


# One undo step.
Move: TypeAlias = (
    Place | Erase | ToggleNote | ToggleMark | Paint | FillNotes | Eliminate | Load | Together
)
