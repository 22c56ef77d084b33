"""The API's pictures: of a puzzle, or of one step of its solution."""

import errno
import os
from numbers import Integral
from pathlib import Path

from ninefold.api.reading import PuzzleLike, one_puzzle
from ninefold.core import solver
from ninefold.core.phrases import counted
from ninefold.diagram.shapes import Figure
from ninefold.paper.explanation import steps_with_boards
from ninefold.paper.figures import captioned, position_figure, step_picture
from ninefold.paper.formats import FORMATS, encoded, extension_of
from ninefold.paper.lettering import composed, why_unprintable
from ninefold.play.position import Position
from ninefold.storage.files import replace_file


class Drawing:
    """A picture of a puzzle or of a step. A notebook shows it by itself."""

    def __init__(self, figure: Figure) -> None:
        """Wrap a figure. Use `draw` to make one."""
        self._figure = figure  # its shapes

    def __repr__(self) -> str:
        """What it shows, for a prompt that shows no pictures."""
        return f"<Drawing: {self._figure.title}>"

    @property
    def svg(self) -> str:
        """The picture as an SVG document."""
        return encoded(self._figure, "svg").decode()

    @property
    def png(self) -> bytes:
        """The picture as the content of a PNG file."""
        return encoded(self._figure, "png")

    def _repr_svg_(self) -> str:
        """The method that Jupyter looks for, to show an object."""
        return self.svg

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write a .png, an .svg or a .pdf. An existing file is replaced only with `force`."""
        format = extension_of(os.fspath(path))
        if format not in FORMATS:
            raise ValueError(f"found {os.fspath(path)!r}, expected a .png, .svg or .pdf file")
        if os.path.lexists(path) and not force:
            raise FileExistsError(errno.EEXIST, "it exists; pass force=True", os.fspath(path))
        replace_file(Path(path), encoded(self._figure, format))


def draw(puzzle: PuzzleLike, step: int | None = None, *, title: str = "") -> Drawing:
    """Draw a puzzle; or with a `step`, that one of `explain`'s steps, counting from 1.

    A step that the puzzle does not have, or a title with a letter that the font lacks, raises
    `ValueError`.

    >>> draw(generate("easy", seed=7), step=1)
    <Drawing: Hidden Single in a Box>
    """
    grid = one_puzzle(puzzle).grid
    if not isinstance(title, str):
        raise TypeError(f"found a {type(title).__name__}, expected a title as a string")
    if not isinstance(step, Integral | None):
        raise TypeError(f"found a {type(step).__name__}, expected a step as a whole number")
    if why := why_unprintable(title):
        raise ValueError(f"the title cannot be drawn: {why}")
    if step is None:
        return Drawing(captioned(position_figure(Position(grid), grid), composed(title), []))
    if solver.solve(grid).status != "unique":
        raise ValueError("only a puzzle with one solution has steps")
    count = 0
    for count, (found, position) in enumerate(steps_with_boards(grid), 1):
        if count == step:
            return Drawing(step_picture(found, position, grid, title))
    raise ValueError(f"found step {step!r}, but the puzzle has {counted(count, 'step')}, from 1")
