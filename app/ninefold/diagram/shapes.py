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
    """A digit or one line of words."""

    middle: Point  # of its digits and capitals; or if it is left-aligned, of its left end
    text: str  # what is written
    size: float  # of the font
    colour: str  # of the letters
    bold: bool = False  # whether it is in the bold font
    is_left_aligned: bool = False  # or else it is centred

    @property
    def baseline(self) -> float:
        """The height that its letters stand on."""
        return self.middle[1] + DIGIT_HEIGHT * self.size / 2


Shape: TypeAlias = Box | Stroke | Polygon | Text  # any of those
Shapes: TypeAlias = tuple[Shape, ...]  # in the order in which they are drawn


class Figure(NamedTuple):
    """A whole drawing, as it goes into a file or onto a page."""

    shapes: list[Shape]  # in the order in which they are drawn
    area: tuple[int, int, int, int]  # its left, top, right and bottom
    title: str = ""  # what it shows, for a reader who cannot see it

    @property
    def size(self) -> tuple[int, int]:
        """Its width and its height."""
        left, top, right, bottom = self.area
        return right - left, bottom - top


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


def moved(shape: Shape, across: float, down: float) -> Shape:
    """The same shape in another place."""
    if isinstance(shape, Text):
        return shape._replace(middle=(shape.middle[0] + across, shape.middle[1] + down))
    if isinstance(shape, Box):
        left, top, right, bottom, colour, radius = shape
        return Box(left + across, top + down, right + across, bottom + down, colour, radius)
    return shape._replace(points=tuple((x + across, y + down) for x, y in shape.points))
