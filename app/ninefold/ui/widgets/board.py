"""The grid widget."""

from collections.abc import Sequence

from rich.segment import Segment
from textual.geometry import Offset

from ninefold.core.grid import ROW_LETTERS, Cell, column_of, row_of
from ninefold.ui.layout import CellSize
from ninefold.ui.looks import Look
from ninefold.ui.palette import Ink, Palette, style
from ninefold.ui.widgets.canvas import Canvas, Line
from ninefold.ui.widgets.cells import colours, draw_cell


class BoardView(Canvas):
    """All 81 cells, their boxes and their labels."""

    def __init__(self) -> None:
        """Start with nothing drawn."""
        super().__init__()
        self._cell = CellSize(5, 2, 0)  # the size last drawn, for finding the cell under a click

    def draw(self, looks: Sequence[Look], cell: CellSize, palette: Palette, won: bool) -> None:
        """Show the cells. A board that is `won` gets a brighter frame."""
        self._cell = cell
        self.show(_Drawing(looks, cell, palette, won).lines(), palette.style())

    def cell_at(self, point: Offset) -> Cell | None:
        """The cell at a point of the screen, if there is one."""
        x, y = point - self.region.offset
        size = self._cell
        box_x, x = divmod(x - size.margin - 1, 3 * size.width + 2 * size.gap + 1)
        box_y, y = divmod(y - size.heading - 1, 3 * size.height + 1)
        column, row = x // (size.width + size.gap), y // size.height
        inside = all(0 <= index < 3 for index in (box_x, box_y, column, row))
        return (3 * box_y + row) * 9 + 3 * box_x + column if inside else None


class _Drawing:
    """One drawing of the board."""

    def __init__(self, looks: Sequence[Look], size: CellSize, palette: Palette, won: bool) -> None:
        """Take what to draw, and how."""
        self.looks = looks  # by cell
        self.size = size  # of a cell
        self.palette = palette  # the colours
        # The cell that the cursor is on, if it shows.
        self.cursor = next((cell for cell, look in enumerate(looks) if look.cursor), None)
        colour = palette.inks[Ink.GOOD] if won else palette.line
        self.frame = style(colour, palette.background)  # for the lines around the boxes
        # Across, down, and the nine corners. Beside ruled cells, the boxes need heavier lines.
        self.strokes = "━┃┏┳┓┣╋┫┗┻┛" if palette.ruled else "─│╭┬╮├┼┤╰┴╯"

    def lines(self) -> list[Line]:
        """The whole board."""
        top = self._border(self.strokes[2:5])
        lines = [self._heading(" " * len(top[0].text)), top]
        lines = lines if self.size.heading else [self._heading(top[0].text)]
        for row in range(9):
            if row in (3, 6):
                lines.append(self._border(self.strokes[5:8]))
            lines += self._row(row)
        return [*lines, self._border(self.strokes[8:])]

    def _label(self, text: str, current: bool) -> Segment:
        """A row's letter or a column's number. Those of the cursor stand out."""
        return Segment(text, self.palette.style(Ink.ACCENT if current else Ink.MUTED, bold=current))

    def _heading(self, backdrop: str) -> Line:
        """The column numbers, written over a line of spaces or over the top border."""
        size, line = self.size, [Segment(character, self.frame) for character in backdrop]
        for column in range(9):
            between = column // 3 + (column - column // 3) * size.gap  # the lines to its left
            x = size.margin + 1 + between + column * size.width + size.width // 2
            current = self.cursor is not None and column == column_of(self.cursor)
            line[x] = self._label(str(column + 1), current)
        return list(Segment.simplify(line))

    def _border(self, corners: str) -> Line:
        """A line across the board."""
        left, middle, right = tuple(corners)
        stretch = self.strokes[0] * (3 * self.size.width + 2 * self.size.gap)
        text = " " * self.size.margin + left + middle.join([stretch] * 3) + right
        return [Segment(text, self.frame)]

    def _row(self, row: int) -> list[Line]:
        """The lines of one row of cells."""
        size, bar = self.size, Segment(self.strokes[1], self.frame)
        current = self.cursor is not None and row == row_of(self.cursor)
        letters = [ROW_LETTERS[row] * (y == (size.height - 1) // 2) for y in range(size.height)]
        lines = [[self._label(letter.rjust(size.margin), current)] for letter in letters]
        rule = self.palette.ruled and row % 3 != 2
        for cell in range(9 * row, 9 * row + 9):
            drawn = draw_cell(self.looks[cell], size, self.palette, cell % 2, rule)
            for y, line in enumerate(lines):
                if cell % 3 == 0:
                    line.append(bar)
                elif size.gap:
                    line.append(self._gap(cell, underline=rule and y == size.height - 1))
                line += drawn[y]
        return [[*line, bar] for line in lines]

    def _gap(self, cell: Cell, underline: bool) -> Segment:
        """What parts a cell from the one to its left: a rule, or half of each one's colour."""
        palette = self.palette
        if palette.ruled:
            return Segment("│", style(palette.line, palette.background, underline=underline))
        left, right = (colours(self.looks[c], palette, c % 2)[1] for c in (cell - 1, cell))
        return Segment("▌", style(left, right))
