"""The shapes that every drawing is made of. `x` grows to the right, and `y` downward."""

from pathlib import Path
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]  # x and y

FONT_FILES = {  # by whether it is the bold one
    bold: Path(__file__).parent / "fonts" / f"Roboto-{'Bold' if bold else 'Regular'}.ttf"
    for bold in (False, True)
}
DIGIT_HEIGHT = 0.71  # of a digit or a capital in that font, as a share of the font's size


class Box(NamedTuple):
    """A filled rectangle. A square with round enough corners is a disc."""

    left: float  # its edges
    top: float  # likewise
    right: float  # likewise
    bottom: float  # likewise
    colour: str  # that fills it
    radius: float = 0  # of its corners


class Stroke(NamedTuple):
    """A line through some points."""

    points: tuple[Point, ...]  # in order
    width: float  # how thick it is
    colour: str  # of the line


class Polygon(NamedTuple):
    """A filled shape with straight sides, such as the head of an arrow."""

    points: tuple[Point, ...]  # its corners
    colour: str  # that fills it


class Text(NamedTuple):
    """A digit or a short label."""

    middle: Point  # of its digits and capitals
    text: str  # what is written
    size: float  # of the font
    colour: str  # of the letters
    bold: bool = False  # whether it is in the bold font


Shape: TypeAlias = Box | Stroke | Polygon | Text  # any of those
Shapes: TypeAlias = tuple[Shape, ...]  # in the order in which they are drawn


def disc(middle: Point, radius: float, colour: str) -> Box:
    """A filled circle."""
    x, y = middle
    return Box(x - radius, y - radius, x + radius, y + radius, colour, radius)


def bounds(shape: Box | Stroke | Polygon) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of all that a shape covers."""
    if isinstance(shape, Box):
        return shape.left, shape.top, shape.right, shape.bottom
    xs, ys = zip(*shape.points, strict=True)
    margin = shape.width / 2 if isinstance(shape, Stroke) else 0
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
