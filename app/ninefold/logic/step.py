"""A step is one deduction, as data: what it rests on, what it proves, and how to show it.

frame      A sentence or two of the reasoning, and what they add to the picture on the board.
mark       A candidate that a frame picks out, and the part that it plays.
link       A line that a frame draws from one claim to the next.
premise    A candidate whose absence the reasoning relies on.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from ninefold.core.grid import Candidate, Cell, Digit, Unit


class Role(Enum):
    """The part that a marked candidate plays."""

    PATTERN = auto()  # it is part of the pattern
    OTHER = auto()  # it is a second kind of part, such as a fin; `Step.terms` names it
    THIRD = auto()  # it is a third kind of part, such as a second pincer
    TRUE = auto()  # it is true in the case that is being followed
    FALSE = auto()  # it is false in the case that is being followed
    PLACED = auto()  # the step proves it
    ELIMINATED = auto()  # the step rules it out


def as_eliminated(eliminate: Iterable[Candidate]) -> dict[Candidate, Role]:
    """The marks of the candidates that a step rules out."""
    return dict.fromkeys(eliminate, Role.ELIMINATED)


class Node(NamedTuple):
    """The claim that a digit is in one of some cells."""

    digit: Digit  # which digit
    cells: tuple[Cell, ...]  # one cell, or several of one unit, in reading order


class LinkKind(Enum):
    """Why one claim bears on another."""

    STRONG = auto()  # they cannot both be false: if the start is false, the end is true
    WEAK = auto()  # they cannot both be true: if the start is true, the end is false
    RAY = auto()  # the start is a placed digit, which shuts that digit out of the end


class Link(NamedTuple):
    """An arrow on the board."""

    start: Node  # the cause
    end: Node  # the effect
    kind: LinkKind  # how the one leads to the other


class Frame(NamedTuple):
    """A piece of the reasoning. What it draws stays for the frames that follow."""

    text: str  # a sentence or two
    cells: Sequence[Cell] = ()  # the cells that it brings into the pattern
    units: Sequence[Unit] = ()  # the rows, columns or boxes that the pattern lives in
    cover: Sequence[Unit] = ()  # the units that cross those, and lose candidates
    marks: Mapping[Candidate, Role] = MappingProxyType({})  # they replace any earlier marks
    links: Sequence[Link] = ()  # in the order of the reasoning
    new_case: bool = False  # whether it first wipes the links, and the marks TRUE and FALSE


class Step(NamedTuple):
    """One deduction."""

    nudge: str  # where to look, without giving it away
    frames: Sequence[Frame]  # the reasoning, in this board's cells and digits
    premises: frozenset[Candidate]  # the candidates that must be missing for the step to hold
    place: Sequence[Candidate] = ()  # the digits that it proves
    eliminate: Sequence[Candidate] = ()  # the candidates that it rules out
    area: Sequence[Unit] = ()  # the units that the nudge points at
    terms: Mapping[Role, str] = MappingProxyType({})  # what its legend calls some roles
    technique: str = ""  # the technique's id, which `Technique.steps` fills in
    rating: float = 0.0  # a finder sets the extra for length; `Technique.steps` adds the base
    length_class: int = 0  # how long it is; a technique's steps of one class are equally easy
    notation: str = ""  # for a chain: all of it on one line, in Eureka notation

    @property
    def cells(self) -> list[Cell]:
        """The cells of its pattern, in the order in which the frames bring them in."""
        return list(dict.fromkeys(cell for frame in self.frames for cell in frame.cells))

    @property
    def moves(self) -> set[Candidate]:
        """The candidates that it places or rules out."""
        return {*self.place, *self.eliminate}

    @property
    def text(self) -> str:
        """The whole reasoning, with a line for each frame."""
        return "\n".join(frame.text for frame in self.frames)


@dataclass
class Picture:
    """All that is on the board after some frames."""

    cells: list[Cell] = field(default_factory=list)  # the cells of the pattern
    units: list[Unit] = field(default_factory=list)  # the units that the pattern lives in
    cover: list[Unit] = field(default_factory=list)  # the units that cross those
    marks: dict[Candidate, Role] = field(default_factory=dict)  # each candidate's latest role
    links: list[Link] = field(default_factory=list)  # in the order of the reasoning


def picture_of(frames: Iterable[Frame]) -> Picture:
    """Lay some frames over each other, and return all that is then on the board."""
    picture = Picture()
    for frame in frames:
        if frame.new_case:
            supposed = (Role.TRUE, Role.FALSE)
            picture.marks = {c: role for c, role in picture.marks.items() if role not in supposed}
            picture.links = []
        picture.cells += frame.cells
        picture.units += frame.units
        picture.cover += frame.cover
        picture.marks |= frame.marks
        picture.links += frame.links
    return picture
