"""A scene: all that a board shows, in roles and not yet in colours.

It is plain data. A game, an exercise and the editor each make one, and `board.py` draws any.
"""

from typing import NamedTuple

from ninefold.core.grid import Candidate, Cell, Digit
from ninefold.logic.step import Link
from ninefold.ui.drawing.palette import Chip, Ink, Tint

# A *badge* is a sign in a cell that says something about it without relying on colour.
CLASHING, WRONG, RIGHT = "!", "✗", "✓"  # its digit clashes, is wrong, or is right
TENTATIVE, RUN_OUT = "?", "∅"  # its digit is part of a trial, or its notes have run out
HELPED = "+"  # a hint or the solver filled it in
SMALL_DIGITS = " ¹²³⁴⁵⁶⁷⁸⁹"  # by digit: a small form, which cannot be taken for a placed digit


class Look(NamedTuple):
    """How one cell appears."""

    digit: Digit = 0  # its digit, if it has one
    ink: Ink = Ink.GIVEN  # whose digit that is
    tint: Tint = Tint.PLAIN  # its background
    notes: frozenset[Digit] = frozenset()  # its notes
    chips: tuple[tuple[Digit, Chip], ...] = ()  # the pencil marks that stand out
    badge: str = ""  # a sign beside the digit, or in the corner if there is no digit
    marks: frozenset[Digit] = frozenset()  # its box marks
    colour: int = 0  # the colour that the player gave it, even if another tint covers that
    selected: bool = False  # whether it is selected, besides the cursor's own cell
    wrong: Digit = 0  # what the player had there, in place of the solution's digit
    faded: bool = False  # whether a hint is about other cells
    number: int = 0  # its place in a chain
    linked: frozenset[Digit] = frozenset()  # the notes at the ends of a hint's arrows


class Scene(NamedTuple):
    """The whole board."""

    cells: tuple[Look, ...] = (Look(),) * 81  # by cell
    cursor: Cell | None = None  # the cursor's cell, or None to hide the cursor
    cursor_is_quiet: bool = False  # whether only the labels show it, to keep a hint's marks clear
    won: bool = False  # whether the frame celebrates
    links: tuple[Link, ...] = ()  # a hint's lines, in the order of its reasoning
    has_heads: bool = True  # whether the links have a direction
    fresh: int = 0  # how many of the last links the present frame has added
    keep_clear: frozenset[Candidate] = frozenset()  # the marks of all frames, which lines avoid
