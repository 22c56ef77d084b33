"""The drawing of a whole scene."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ninefold.core.grid import column_of, row_of
from ninefold.diagram.arrows import link_shapes
from ninefold.diagram.cells import background, writing
from ninefold.diagram.colours import Colours
from ninefold.diagram.layout import Layout
from ninefold.diagram.shapes import Box, Shape, Shapes, Text
from ninefold.views.scene import Ink, Scene

LABEL_DISTANCE = 0.27  # from the board's edge to the middle of a label, as a share of a cell's side


class Diagram(NamedTuple):
    """A board in layers, from the back to the front.

    Each cell's shapes are kept apart, so that a terminal need only be sent the cells that change.
    """

    backgrounds: list[Shapes]  # by cell
    lines: Shapes  # the grid, and a hint's links
    writing: list[Shapes]  # by cell
    row_labels: list[Text]  # left of the board
    column_labels: list[Text]  # above it

    @property
    def shapes(self) -> list[Shape]:
        """All of it, in the order in which it is drawn."""
        layers = [*self.backgrounds, self.lines, *self.writing, self.row_labels, self.column_labels]
        return list(chain.from_iterable(layers))


def diagram_of(scene: Scene, layout: Layout, colours: Colours) -> Diagram:
    """Draw a scene."""
    cursor = None if scene.cursor_is_quiet else scene.cursor
    cells = [(cell, look, cell == cursor, layout, colours) for cell, look in enumerate(scene.cells)]
    lines = _grid(layout, colours, scene.won)
    if scene.links or scene.earlier_links:
        lines += _links(scene._replace(cursor=None), layout, colours)

    def label(text: str, x: float, y: float, has_cursor: bool) -> Text:
        """A row's or a column's label. Those of the cursor stand out."""
        ink = colours.inks[Ink.ACCENT if has_cursor else Ink.MUTED]
        return Text((x, y), text, min(0.34 * layout.side, 0.24 * layout.width), ink, has_cursor)

    outside, rows, columns = -LABEL_DISTANCE * layout.side, [], []
    its_row, its_column = (-1, -1) if scene.cursor is None else divmod(scene.cursor, 9)
    for cell in range(0, 81, 10):  # the diagonal has a cell of every row and every column
        (x, y), row, column = layout.middle(cell), row_of(cell), column_of(cell)
        rows.append(
            label(colours.row_labels[row], max(outside, -layout.width / 7), y, row == its_row)
        )
        columns.append(label(str(column + 1), x, outside, column == its_column))
    backgrounds = [background(*cell) for cell in cells]
    return Diagram(backgrounds, lines, [writing(*cell) for cell in cells], rows, columns)


@lru_cache(maxsize=4)
def _grid(layout: Layout, colours: Colours, won: bool) -> Shapes:
    """Thin lines between the cells, and over them thick ones around the boxes."""
    right, bottom = 9 * layout.width, 9 * layout.height
    thin = max(1, round(layout.side / 60))
    thick = 2 * max(1, round(layout.side / 50))
    strong = colours.inks[Ink.GOOD] if won else colours.line
    boxes = []
    for index in (1, 2, 4, 5, 7, 8, 0, 3, 6, 9):
        width, colour = (thin, colours.rule) if index % 3 else (thick, strong)
        before = {0: 0, 9: width}.get(index, width // 2)  # the outer lines stay inside the board
        x, y = index * layout.width - before, index * layout.height - before
        boxes += [Box(x, 0, x + width, bottom, colour), Box(0, y, right, y + width, colour)]
    return tuple(boxes)


@lru_cache(maxsize=4)
def _links(scene: Scene, layout: Layout, colours: Colours) -> Shapes:
    """The links. They are kept, since finding their curves is slow, and the cursor moves none."""
    return tuple(link_shapes(scene, layout, colours))
