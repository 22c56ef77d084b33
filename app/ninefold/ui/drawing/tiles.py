"""Cutting the drawn board into tiles, each over the characters that its cell would have."""

from functools import lru_cache

from textual.geometry import Offset, Size

from ninefold.core.grid import CELLS
from ninefold.diagram.board import diagram_of
from ninefold.diagram.colours import Colours
from ninefold.diagram.layout import Layout
from ninefold.diagram.shapes import Shapes, Text, bounds
from ninefold.ui.drawing.geometry import MARGIN, CellSize
from ninefold.ui.terminal.images import Tile
from ninefold.views.scene import Scene


def tiles_of(
    scene: Scene, size: CellSize, character: Size, colours: Colours, origin: Offset
) -> dict[Offset, Tile]:
    """The tiles of a board whose top left is at `origin`, row by row, by their place on the screen.

    `character` is the size of one in pixels.
    """
    layout = Layout((size.width + 1) * character.width, (size.height + 1) * character.height)
    diagram, first = diagram_of(scene, layout, colours), size.corner(0)
    tiles = {}

    def add(left: int, top: int, columns: int, lines: int, shapes: Shapes) -> None:
        """Add the tile for some characters of the board."""
        x, y = (left - first.x) * character.width, (top - first.y) * character.height
        area = x, y, x + columns * character.width, y + lines * character.height
        tiles[Offset(origin.x + left, origin.y + top)] = Tile(area, shapes, colours.background)

    for column, label in enumerate(diagram.column_labels):
        add(size.corner(column).x, 0, size.width + 1, first.y, (label,))
    for cell, lines in enumerate(_lines_by_cell(diagram.lines, layout)):
        x, y, width, height = size.region(cell)
        if cell % 9 == 0:
            add(0, y, MARGIN, height, (diagram.row_labels[cell // 9],))
        add(x, y, width, height, diagram.backgrounds[cell] + lines + diagram.writing[cell])
    return tiles


@lru_cache(maxsize=2)
def _lines_by_cell(lines: Shapes, layout: Layout) -> list[Shapes]:
    """For each cell, those of the lines that may reach into it."""
    edges = [(shape, *bounds(shape)) for shape in lines if not isinstance(shape, Text)]
    return [
        tuple(
            shape
            for shape, left, top, right, bottom in edges
            if left < x + layout.width and right > x and top < y + layout.height and bottom > y
        )
        for x, y in map(layout.corner, CELLS)
    ]
