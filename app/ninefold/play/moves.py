"""Every move, as data. `Position.apply` says what each one does."""

from dataclasses import dataclass
from typing import TypeAlias

from ninefold.core.grid import Candidate, Cell, Digit, Grid
from ninefold.play.candidate_set import NO_CANDIDATES, CandidateSet


@dataclass(frozen=True, slots=True)
class Place:
    """Enter a digit, in place of any that the cell has."""

    cell: Cell  # where
    digit: Digit  # what
    hides_notes: bool = True  # whether it hides the same digit in its peers' notes


@dataclass(frozen=True, slots=True)
class Erase:
    """Remove a cell's digit; or if it has none, its notes and its strikes."""

    cell: Cell  # where


@dataclass(frozen=True, slots=True)
class ToggleNote:
    """Write a note, or remove it. Removing one from a complete set strikes it."""

    cell: Cell  # where
    digit: Digit  # what


@dataclass(frozen=True, slots=True)
class FillNotes:
    """Write every empty cell's candidates as its notes."""


@dataclass(frozen=True, slots=True)
class Strike:
    """Rule some candidates out. Their cells get their notes filled in, so that it shows."""

    candidates: tuple[Candidate, ...]  # those that are ruled out


@dataclass(frozen=True, slots=True)
class Load:
    """Replace the whole board."""

    grid: Grid  # the new digits
    notes: CandidateSet = NO_CANDIDATES  # the new notes
    hidden: CandidateSet = NO_CANDIDATES  # and those that a digit is hiding
    struck: CandidateSet = NO_CANDIDATES  # the new strikes


Move: TypeAlias = Place | Erase | ToggleNote | FillNotes | Strike | Load  # one undo step
