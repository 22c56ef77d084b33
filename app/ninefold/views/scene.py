"""A scene: all that a board shows, in roles and not yet in colours.

It is plain data. Every controller makes one, and a front end can draw any.
"""

from enum import IntEnum, auto
from typing import NamedTuple

from ninefold.core.grid import Candidate, Cell, Digit
from ninefold.logic.step import Link

# A *badge* is a sign in a cell that says something about it without relying on colour.
CLASHING, WRONG, RIGHT = "!", "✗", "✓"  # its digit clashes, is wrong, or is right
TENTATIVE, RUN_OUT = "?", "∅"  # its digit is part of a trial, or its notes have run out
HELPED = "+"  # a hint or the solver filled it in
SMALL_DIGITS = " ¹²³⁴⁵⁶⁷⁸⁹"  # by digit: a small form, which cannot be taken for a placed digit


class Ink(IntEnum):
    """What a piece of text is for."""

    TEXT = auto()  # ordinary words
    MUTED = auto()  # labels
    ACCENT = auto()  # keys and titles
    GOOD = auto()  # what is valid or right
    BAD = auto()  # what is invalid or wrong
    GIVEN = auto()  # a digit of the puzzle
    ENTRY = auto()  # a digit of the player's
    NOTE = auto()  # a pencil mark
    MARK = auto()  # a box mark
    TRIAL = auto()  # a digit that the player is trying out


class Tint(IntEnum):
    """What a cell's background says. Where two apply, the later one wins."""

    PLAIN = auto()  # nothing
    PEER = auto()  # the cursor sees it
    SOUGHT = auto()  # the highlighted digit can go in it, or it has two candidates
    COVER = auto()  # its row, column or box crosses those of a hint, and loses candidates
    AREA = auto()  # a hint is about this row, column or box
    MATCH = auto()  # it holds the highlighted digit
    COLOUR_1 = auto()  # the player has given it the first colour
    COLOUR_2 = auto()  # the second
    COLOUR_3 = auto()  # the third
    COLOUR_4 = auto()  # the fourth
    FLASH = auto()  # for a moment: it is part of something that is finished
    CONFLICT = auto()  # it is in an invalid row, column or box
    PATTERN = auto()  # it is part of a hint's pattern
    OTHER = auto()  # it is a second part of that, such as a fin or another almost locked set
    THIRD = auto()  # it is a third part
    CLASH = auto()  # its digit is one of those that make a unit invalid


class Chip(IntEnum):
    """Why a pencil mark stands out, on a background of its own."""

    MATCH = auto()  # it is the highlighted digit
    COLOUR_1 = auto()  # the player has given it the first colour
    COLOUR_2 = auto()  # the second
    COLOUR_3 = auto()  # the third
    COLOUR_4 = auto()  # the fourth
    PATTERN = auto()  # a hint rests on it
    PLACED = auto()  # a hint proves it. No other is green, since any other may be wrong.
    TRUE = auto()  # it is true in the case that a hint follows
    OTHER = auto()  # it plays a second part in a hint, such as a fin
    THIRD = auto()  # it plays a third part, such as a second pincer
    FALSE = auto()  # it is false in the case that a hint follows
    GONE = auto()  # a hint eliminates it


# How each of the player's colours is drawn, on a cell and on a candidate.
COLOUR_TINTS = {1: Tint.COLOUR_1, 2: Tint.COLOUR_2, 3: Tint.COLOUR_3, 4: Tint.COLOUR_4}
COLOUR_CHIPS = {1: Chip.COLOUR_1, 2: Chip.COLOUR_2, 3: Chip.COLOUR_3, 4: Chip.COLOUR_4}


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

    def with_answer_placed(self) -> "Look":
        """For a board with room: a candidate that a hint proves, as large as any digit."""
        answers = [digit for digit, chip in self.chips if chip is Chip.PLACED]
        return Look(answers[0], Ink.GOOD, self.tint, badge=RIGHT) if answers else self


class Scene(NamedTuple):
    """The whole board."""

    cells: tuple[Look, ...] = (Look(),) * 81  # by cell
    cursor: Cell | None = None  # the cursor's cell, or None to hide the cursor
    cursor_is_quiet: bool = False  # whether only the labels show it, to keep a hint's marks clear
    won: bool = False  # whether the frame celebrates
    links: tuple[Link, ...] = ()  # a hint's lines, in the order of its reasoning
    earlier_links: tuple[Link, ...] = ()  # the rest of a long chain, for a board with room for it
    has_heads: bool = True  # whether the links have a direction
    fresh: int = 0  # how many of the last links the present frame has added
    # The links that later frames will add. Lines leave room for them.
    later_links: tuple[Link, ...] = ()
    keep_clear: frozenset[Candidate] = frozenset()  # the marks of all frames, which lines avoid
