"""What reading gives: a puzzle, or the reason why there is none."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import BLANK, Candidate, Cell, Grid

LONGEST_TITLE = 120  # the most characters in a title; the rest is cut off
ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]")  # such as a terminal's colour codes
# A key or a column that holds a solution.
SOLUTION_NAME = re.compile(r"solution|(?<!un)solved|answer", re.IGNORECASE)
# The start of a link. That of a puzzle site is often shared without its "https://".
LINK = re.compile(r"https?://|\bwww\.|\b(?=(?:sudoku\w{0,12}|f-puzzles)\.(?:com|org|app|coach)/)")
ENTRIES_NOTE = "digits marked with + are a player's, and were left out"  # a note for the user


class SavedPlay(NamedTuple):
    """What a player has done to a puzzle. Only `hint` and the game look at it.

    A missing note means nothing, since many players note only a few. So `eliminated` is empty
    unless the source gives the candidates in full.
    """

    entries: tuple[Candidate, ...] = ()  # the digits that the player has placed
    notes: tuple[Candidate, ...] = ()  # the pencil marks
    eliminated: tuple[Candidate, ...] = ()  # the digits that are ruled out
    damage: str = ""  # which part of the progress could not be read, if any
    marks: tuple[Candidate, ...] = ()  # the box marks, which other programs call corner marks


class Sighting(NamedTuple):
    """How a puzzle was seen in a picture. It may be misread, so a player should look it over."""

    place: str  # such as "page 2, grid 1"; empty if it is the only grid of a picture
    doubtful: tuple[Cell, ...]  # the cells to look at first
    sure: bool = True  # if not, the board gives no result until someone has confirmed it


class Puzzle(NamedTuple):
    """A grid as it was found."""

    grid: Grid  # the givens
    line: int = 0  # where it starts, counting from 1
    title: str = ""  # what the file calls it, safe to show
    note: str = ""  # what the user should know about how it was read
    in_blocks: bool = False  # whether it was written box by box
    progress: SavedPlay | None = None  # if the source is a game that is under way
    sighting: Sighting | None = None  # if the source is a picture, which has no lines

    @property
    def place(self) -> str:
        """Where it is in its source, in words."""
        return self.sighting.place if self.sighting else f"line {self.line}"

    def remark(self, source: str, text: str) -> str:
        """Something that is said about it, led by its source's name and its place there."""
        return ": ".join(filter(None, (plain(source), self.place, text)))


class PuzzleError(ValueError):
    """Input that could not be read as a puzzle."""

    def __init__(self, cause: str, line: int | None = None, source: str = "") -> None:
        """Keep the parts of the message, so that a program can use them one by one."""
        super().__init__(cause, line, source)
        self.cause = cause  # what was found, against what was expected
        self.line = line  # where, counting from 1; None when it is about the whole source
        self.source = source  # the file's name

    def __str__(self) -> str:
        """The whole message: "a.txt: line 4: found 10 cells, expected 9"."""
        parts = (self.source, f"line {self.line}" if self.line else "", self.cause)
        return ": ".join(plain(part) for part in parts if part)


class CannotOpenError(PuzzleError):
    """A file that the system would not give us."""

    def __str__(self) -> str:
        """The name and the system's reason, after a fixed warning."""
        return f"Cannot Open File! {super().__str__()}"


# Errors are yielded, not raised, so that reading goes on after a bad puzzle.
Entry: TypeAlias = Puzzle | PuzzleError


def plain(text: str) -> str:
    """The text with nothing in it that a terminal would obey, or that could not be printed."""
    if text.isprintable():
        return text
    text = ESCAPE_SEQUENCE.sub("", text)
    spaced = (" " if unicodedata.category(c)[0] == "Z" or c in "\t\n\r" else c for c in text)
    return "".join(filter(str.isprintable, spaced))


def as_title(text: str) -> str:
    """The text, cleaned and cut to serve as a title."""
    return " ".join(plain(text[: 4 * LONGEST_TITLE]).split())[:LONGEST_TITLE]


def quoted(text: str) -> str:
    """A short, safe quotation of something found in a file."""
    return repr(text if len(text) <= 20 else text[:20] + "…")


def other_size(side: int, line: int) -> PuzzleError:
    """The refusal of a board that is square, but not 9x9."""
    size = f"{'an' if side in (8, 11, 18) else 'a'} {side}x{side}"
    return PuzzleError(f"found {size} board, expected 9x9, the only size supported", line)


def without_solutions(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Drop the solutions, and any mask of 0s and 1s, from grids that were given together.

    If that would leave nothing, they are kept.
    """
    found = list(puzzles)
    no_masks = [puzzle for puzzle in found if max(puzzle.grid) != 1]
    unsolved = [puzzle for puzzle in no_masks if BLANK in puzzle.grid]
    return [puzzle for puzzle in unsolved if any(puzzle.grid)] or unsolved or no_masks or found
