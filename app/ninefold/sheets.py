"""Puzzles on paper: PDF sheets, drawn with reportlab. Lengths are in points, 72 to the inch."""

import io
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from ninefold.core.grid import Grid, column_of, row_of

PAPERS = {"a4": A4, "letter": LETTER}  # width and height, by name
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows, by grids a page
MARGIN = 46  # the space around the page, which is more than any printer needs
HEADER = 34  # the height of the heading at the top
CAPTION = 34  # the height of the caption under each grid
GUTTER = 26  # the space between grids that are side by side
REGULAR, BOLD = "Helvetica", "Helvetica-Bold"  # every PDF reader has them, so none is embedded


class Figure(NamedTuple):
    """One puzzle of a booklet."""

    givens: Grid  # the puzzle
    solution: Grid  # printed at the back, on request
    level: str  # printed under the grid
    title: str  # printed beside the level; may be empty, and must pass `can_print`


def can_print(title: str) -> bool:
    """Whether Helvetica has every letter of the title. Its alphabet is that of Windows-1252."""
    try:
        # An "e" followed by a separate accent is first joined into one "é".
        unicodedata.normalize("NFC", title).encode("cp1252")
    except UnicodeEncodeError:
        return False
    return True


def draw_sheets(figures: Sequence[Figure], per_page: int, paper: str, solutions: bool) -> bytes:
    """The PDF: the puzzles, numbered, and on request their solutions, six to a page."""
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=PAPERS[paper], invariant=True)  # same puzzles, same bytes
    canvas.setTitle("Sudoku")
    canvas.setAuthor("Ninefold")
    _draw_pages(canvas, figures, per_page, PAPERS[paper], solved=False)
    if solutions:
        _draw_pages(canvas, figures, 6, PAPERS[paper], solved=True)
    canvas.save()
    return output.getvalue()


def _draw_pages(
    canvas: Canvas,
    figures: Sequence[Figure],
    per_page: int,
    page: tuple[float, float],
    solved: bool,
) -> None:
    """Draw every figure, as large as its share of a page allows."""
    width, height = page
    columns, rows = ARRANGEMENTS[per_page]
    slot_width = (width - 2 * MARGIN + GUTTER) / columns
    slot_height = (height - 2 * MARGIN - HEADER) / rows
    side = min(slot_width - GUTTER, slot_height - CAPTION)
    for start in range(0, len(figures), per_page):
        _draw_heading(canvas, page, solved)
        for place, figure in enumerate(figures[start : start + per_page]):
            row, column = divmod(place, columns)
            left = MARGIN + column * slot_width + (slot_width - GUTTER - side) / 2
            top = height - MARGIN - HEADER - row * slot_height - (slot_height - CAPTION - side) / 2
            _draw_grid(canvas, figure, left, top, side, solved)
            _draw_caption(canvas, figure, start + place + 1, left, top - side - 16, side)
        canvas.showPage()


def _draw_heading(canvas: Canvas, page: tuple[float, float], solved: bool) -> None:
    """The page's title and number; and on a page of puzzles, the rule and a line for a name."""
    width, height = page
    canvas.setFont(BOLD, 18)
    canvas.drawString(MARGIN, height - MARGIN - 12, "Solutions" if solved else "Sudoku")
    canvas.setFont(REGULAR, 9)
    canvas.drawRightString(width - MARGIN, MARGIN - 12, str(canvas.getPageNumber()))
    if not solved:
        canvas.drawRightString(width - MARGIN, height - MARGIN - 12, "Name " + "_" * 36)
        rule = "Fill each grid so that every row, column and 3x3 box holds the digits 1 to 9."
        canvas.drawString(MARGIN, MARGIN - 12, rule)


def _draw_grid(
    canvas: Canvas, figure: Figure, left: float, top: float, side: float, solved: bool
) -> None:
    """The lines and the digits. In a solution, the givens stay bold."""
    pitch = side / 9
    canvas.setLineCap(2)  # square ends, so that the thick lines meet at the corners
    for step, thickness in ((1, 0.4), (3, 1 + side / 300)):
        canvas.setLineWidth(thickness)
        offsets = [index * pitch for index in range(0, 10, step)]
        canvas.grid([left + offset for offset in offsets], [top - offset for offset in offsets])
    size = 0.6 * pitch
    for cell, digit in enumerate(figure.solution if solved else figure.givens):
        if digit:
            canvas.setFont(BOLD if figure.givens[cell] else REGULAR, size)
            # Helvetica's digits are 0.7 of its size tall, and text is placed by its baseline.
            baseline = top - (row_of(cell) + 0.5) * pitch - 0.35 * size
            canvas.drawCentredString(left + (column_of(cell) + 0.5) * pitch, baseline, str(digit))


def _draw_caption(
    canvas: Canvas, figure: Figure, number: int, left: float, baseline: float, side: float
) -> None:
    """The number and the level, and as much of the title as fits beside them."""
    label = f"{number}.  {figure.level}"
    canvas.setFont(BOLD, 10)
    canvas.drawString(left, baseline, label)
    title = unicodedata.normalize("NFC", figure.title)
    room = side - canvas.stringWidth(label, BOLD, 10) - 12
    while canvas.stringWidth(title, REGULAR, 9) > room:
        title = title[:-2] + "…"
    canvas.setFont(REGULAR, 9)
    canvas.drawRightString(left + side, baseline, title)
