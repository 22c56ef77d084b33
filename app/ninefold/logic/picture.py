"""The picture that some frames of a step add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ninefold.core.grid import Candidate, Cell, Unit
from ninefold.logic.step import Frame, Link, Role


@dataclass
class Picture:
    """All that is on the board after some frames."""

    cells: list[Cell] = field(default_factory=list)  # of the pattern
    units: list[Unit] = field(default_factory=list)  # that it lives in
    cover: list[Unit] = field(default_factory=list)  # that cross those
    marks: dict[Candidate, Role] = field(default_factory=dict)  # each candidate's latest role
    links: list[Link] = field(default_factory=list)  # in the order of the reasoning


def picture_of(frames: Iterable[Frame]) -> Picture:
    """Lay the frames over each other."""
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
