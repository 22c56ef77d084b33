"""A scene: all that a board shows, in roles and not yet in colours.

It is plain data. A game, an exercise and the editor each make one, and `board.py` draws any.
"""

from typing import NamedTuple

from ninefold.core.grid import Candidate, Cell, Digit
from ninefold.logic.step import Link
from ninefold.ui.drawing.palette import Chip, Ink, Tint

CLASHING, WRONG, RIGHT = "!", "✗", "✓"  # badges, which say it without colour
TENTATIVE, RUN_OUT = "?", "∅"  # likewise: a digit of a trial, and a cell whose notes have run out
SMALL_DIGITS = " ¹²³⁴⁵⁶⁷⁸⁹"  # by digit: for where a full-size one would look placed


class Look(NamedTuple):
    """How one cell appears."""

    digit: Digit = 0  # its digit, if it has one
    ink: Ink = Ink.GIVEN  # whose digit that is
    tint: Tint = Tint.PLAIN  # its background
    notes: frozenset[Digit] = frozenset()  # its notes
    chips: tuple[tuple[Digit, Chip], ...] = ()  # those of them that stand out
    badge: str = ""  # a sign beside the digit, or with none, in the corner
    marks: frozenset[Digit] = frozenset()  # its box marks
    colour: int = 0  # the one that the player gave it, even if another tint covers that
    selected: bool = False  # whether it is selected, besides the cursor's own cell
    wrong: Digit = 0  # what the player had there, in place of the solution's digit
    faded: bool = False  # whether a hint is about other cells
    number: int = 0  # its place in a chain, on a board that is too small for lines


class Scene(NamedTuple):
    """The whole board."""

    cells: tuple[Look, ...] = (Look(),) * 81  # by cell
    cursor: Cell | None = None  # where it is, if it shows
    cursor_is_quiet: bool = False  # whether only the labels show it, so that a hint's marks read
    won: bool = False  # whether the frame celebrates
    links: tuple[Link, ...] = ()  # a hint's lines, in the order of its reasoning
    fresh: int = 0  # how many of them, at the end, the present frame has added
    keep_clear: frozenset[Candidate] = frozenset()  # what any frame marks, for lines to go round
