"""The record of a technique: all that the program knows about it, in one place."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from ninefold.core.tags import name_tag
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import LinkKind, Step


class Chapter(Enum):
    """The chapters of the course, in order. Each has some techniques that rest on one idea."""

    SINGLES = (
        "Singles",
        "Find a digit by eye, with no notes. That is all that Easy and Medium puzzles need.",
    )
    BOXES_AND_LINES = (
        "Boxes and Lines",
        "Your first notes, and what follows where a box crosses a line.",
    )
    PAIRS_AND_TRIPLES = (
        "Pairs and Triples",
        "A few cells use up a few digits. With these you can finish any Difficult puzzle.",
    )
    FISH = ("Fish", "Follow one digit across several rows or columns.")
    STRONG_LINKS = (
        "Strong Links",
        "A digit with two places is in one or the other. Join two such links.",
    )
    WINGS = ("Wings", "A few cells with few notes give the same result either way.")
    UNIQUENESS = (
        "Uniqueness",
        "A puzzle has one solution, so rule out whatever would give it two.",
    )
    QUADS_AND_FINS = (
        "Quads and Fins",
        "Patterns that you know, one size larger or not quite perfect.",
    )
    ALMOST_LOCKED_SETS = (
        "Almost Locked Sets",
        "Cells with one digit to spare act together, like a cell with two notes.",
    )
    CHAINS = ("Chains", "Follow links from cell to cell, as far as it takes.")

    def __init__(self, title: str, idea: str) -> None:
        """Name the two parts of its value."""
        self.title, self.idea = title, idea  # as the player sees it; and in a sentence


class Tool(Enum):
    """The tools of a game that a lesson can recommend."""

    SCAN = auto()  # highlight one digit after another
    PAIRS = auto()  # light the cells with two notes
    COLOURS = auto()  # highlight a digit, and colour it


class Search(Enum):
    """The ways in which a player looks for a technique. A lesson plays one on the board."""

    GAPS = auto()  # count the gaps of the fullest units
    CROSSING = auto()  # go to where a crowded row crosses a crowded column
    UNIT_BY_UNIT = auto()  # follow one digit through the units of one kind
    THIN_LINES = auto()  # keep the lines in which one digit has few places
    STRONG_LINKS = auto()  # find the units in which one digit has two places
    CROSSES = auto()  # find a box in which one digit lies on a cross
    SHORT_CELLS = auto()  # go through the cells with few notes
    TWINS = auto()  # find two cells with the same two notes
    SCARCE_DIGITS = auto()  # find the digits with few places in a unit
    ODD_CELL = auto()  # go to the one cell with three notes
    TRIES = auto()  # suppose a note, and follow the singles


class Technique(NamedTuple):
    """A way of finding steps. Each is written beside its finder, and listed in `ladder`."""

    id: str  # such as "x-wing"; it never changes, so files may store it
    name: str  # as the player sees it
    level: Level  # a puzzle that needs it has at least this level
    rating: float  # on the scale of the program Sudoku Explainer; a long chain adds to it
    chapter: Chapter | None  # where the course teaches it; None if it does not
    find: Callable[[CandidateGrid], Iterator[Step]]  # yields its instances, easiest first
    lesson: str  # how it works, in a paragraph or two
    how_to_look: str = ""  # how a player finds it, in a few sentences
    search: Search = Search.SHORT_CELLS  # the same, as a lesson shows it
    few: int = 2  # the most notes or places that this search takes to be few
    tool: Tool = Tool.SCAN  # the one that helps most to find it
    links: tuple[LinkKind, ...] = ()  # those that its lesson teaches by name
    places: bool = False  # whether its steps place a digit, or else eliminate notes
    has_pattern: bool = True  # without one, it can prove nearly any move that is true
    is_guessable: bool = False  # whether a guess is so often right that a good run proves little

    @property
    def tag(self) -> str:
        """Its name, for a sentence."""
        return name_tag(self.name)

    @property
    def needs_notes(self) -> bool:
        """Whether it is taught on a board with notes."""
        return self.chapter is not Chapter.SINGLES

    def one(self, of_cells: bool = False) -> str:
        """One step of it: "an XY-Wing", "Pointing", or as some cells, "a Pointing pattern"."""
        if self.name.endswith("ing") and not self.name.endswith("Wing"):
            return f"a {self.tag} pattern" if of_cells else self.tag
        return f"{'an' if self.name[0] in 'AEX' else 'a'} {self.tag}"

    def steps(self, board: CandidateGrid) -> Iterator[Step]:
        """Its instances on the board, with their technique and rating filled in."""
        for step in self.find(board):
            yield step._replace(technique=self.id, rating=round(self.rating + step.rating, 1))
