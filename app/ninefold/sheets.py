"""Puzzles on paper: PDF sheets, drawn with reportlab. Lengths are in points, 72 to the inch."""

import io
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from ninefold.core.grid import ROW_LETTERS, Candidate, Grid, column_of, row_of

PAPERS = {"a4": A4, "letter": LETTER}  # width and height, by name
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows, by grids a page
MARGIN = 46  # the space around the page, which is more than any printer needs
HEADER = 34  # the height of the heading at the top
CAPTION = 34  # the height of the caption under each grid
GUTTER = 26  # the space between grids that are side by side
LONGEST_TITLE = 300  # characters; far more than fit
LABELS = 12  # the room beside and above a grid for its coordinates
ANSWER_SIZE, ANSWER_LEADING = 10, 13  # of the type of the answers, and from line to line
REGULAR, BOLD = "Helvetica", "Helvetica-Bold"  # every PDF reader has them, so none is embedded
RULE = "Fill each grid so that every row, column and 3x3 box holds the digits 1 to 9."  # the task


class Figure(NamedTuple):
    """One puzzle of a booklet."""

    givens: Grid  # the puzzle
    solution: Grid  # printed at the back, on request
    level: str  # printed under the grid
    title: str  # printed beside the level; may be empty, and must pass `can_print`
    notes: Sequence[Candidate] = ()  # on a worksheet: the small digits
    answer: str = ""  # on a worksheet: in words, with a line for each paragraph


class Layout(NamedTuple):
    """How a booklet looks."""

    per_page: int  # grids
    paper: str  # a key of `PAPERS`
    title: str  # at the top of each page; it must pass `can_print`
    task: str = RULE  # at the foot of each page


def can_print(title: str) -> bool:
    """Whether Helvetica has every letter of the title. Its alphabet is that of Windows-1252."""
    try:
        # An "e" followed by a separate accent is first joined into one "é".
        unicodedata.normalize("NFC", title).encode("cp1252")
    except UnicodeEncodeError:
        return False
    return True


def draw_sheets(figures: Sequence[Figure], layout: Layout, solutions: bool) -> bytes:
    """The PDF: the grids, numbered; then any answers in words, or on request the solutions."""
    output = io.BytesIO()
    canvas = Canvas(output, PAPERS[layout.paper], invariant=True)  # same puzzles, same bytes
    canvas.setTitle(layout.title)
    canvas.setAuthor("Ninefold")
    _draw_pages(canvas, figures, layout, solved=False)
    if figures[0].answer:
        _draw_answers(canvas, figures, layout._replace(title="Answers", task=""))
    elif solutions:
        _draw_pages(canvas, figures, Layout(6, layout.paper, "Solutions", ""), solved=True)
    canvas.save()
    return output.getvalue()


def _draw_pages(canvas: Canvas, figures: Sequence[Figure], layout: Layout, solved: bool) -> None:
    """Draw every figure, as large as its share of a page allows."""
    (width, height), per_page = PAPERS[layout.paper], layout.per_page
    columns, rows = ARRANGEMENTS[per_page]
    slot_width = (width - 2 * MARGIN + GUTTER) / columns
    slot_height = (height - 2 * MARGIN - HEADER) / rows
    side = min(slot_width - GUTTER, slot_height - CAPTION - (LABELS if figures[0].answer else 0))
    for start in range(0, len(figures), per_page):
        _draw_heading(canvas, layout)
        for place, figure in enumerate(figures[start : start + per_page]):
            row, column = divmod(place, columns)
            left = MARGIN + column * slot_width + (slot_width - GUTTER - side) / 2
            top = height - MARGIN - HEADER - row * slot_height - (slot_height - CAPTION - side) / 2
            _draw_grid(canvas, figure, left, top, side, solved)
            if figure.answer:
                _draw_notes_and_labels(canvas, figure, left, top, side / 9)
            _draw_caption(canvas, figure, start + place + 1, left, top - side - 16, side)
        canvas.showPage()


def _draw_heading(canvas: Canvas, layout: Layout) -> None:
    """The page's title and number; and on a page with a task, that and a line for a name."""
    (width, height), name = PAPERS[layout.paper], "Name " + "_" * 36
    room = width - 2 * MARGIN - canvas.stringWidth(name, REGULAR, 9) - GUTTER
    canvas.setFont(BOLD, size := 18 if canvas.stringWidth(layout.title, BOLD, 18) <= room else 11)
    canvas.drawString(MARGIN, height - MARGIN - 12, _fitted(canvas, layout.title, BOLD, size, room))
    canvas.setFont(REGULAR, 9)
    canvas.drawRightString(width - MARGIN, MARGIN - 12, str(canvas.getPageNumber()))
    if layout.task:
        canvas.drawRightString(width - MARGIN, height - MARGIN - 12, name)
        canvas.drawString(MARGIN, MARGIN - 12, layout.task)


def _draw_answers(canvas: Canvas, figures: Sequence[Figure], layout: Layout) -> None:
    """The answers in words, numbered. None is split between pages."""
    (width, height), indent = PAPERS[layout.paper], 26
    baseline = top = height - MARGIN - HEADER - ANSWER_LEADING
    _draw_heading(canvas, layout)
    for number, figure in enumerate(figures, 1):
        lines = simpleSplit(figure.answer, REGULAR, ANSWER_SIZE, width - 2 * MARGIN - indent)
        if baseline - ANSWER_LEADING * len(lines) < MARGIN:
            canvas.showPage()
            _draw_heading(canvas, layout)
            baseline = top
        canvas.setFont(BOLD, ANSWER_SIZE)
        canvas.drawString(MARGIN, baseline, f"{number}.")
        canvas.setFont(REGULAR, ANSWER_SIZE)
        for line in [*lines, ""]:
            canvas.drawString(MARGIN + indent, baseline, line)
            baseline -= ANSWER_LEADING
    canvas.showPage()


def _draw_notes_and_labels(
    canvas: Canvas, figure: Figure, left: float, top: float, pitch: float
) -> None:
    """The notes, each in its place on a keypad, and the names of the rows and the columns."""
    size = 0.27 * pitch
    canvas.setFont(REGULAR, size)
    for cell, digit in figure.notes:
        down, across = divmod(digit - 1, 3)
        x = left + (column_of(cell) + 0.22 + 0.28 * across) * pitch
        y = top - (row_of(cell) + 0.22 + 0.28 * down) * pitch - 0.35 * size
        canvas.drawCentredString(x, y, str(digit))
    canvas.setFont(REGULAR, 8)
    for index, letter in enumerate(ROW_LETTERS):
        canvas.drawCentredString(left + (index + 0.5) * pitch, top + 4, str(index + 1))
        canvas.drawCentredString(left - 7, top - (index + 0.5) * pitch - 3, letter)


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
    room = side - canvas.stringWidth(label, BOLD, 10) - 12
    canvas.setFont(REGULAR, 9)
    canvas.drawRightString(left + side, baseline, _fitted(canvas, figure.title, REGULAR, 9, room))


def _fitted(canvas: Canvas, title: str, font: str, size: int, room: float) -> str:
    """As much of a title as fits."""
    title = unicodedata.normalize("NFC", title)[:LONGEST_TITLE]
    while len(title) > 1 and canvas.stringWidth(title, font, size) > room:
        title = title[:-2] + "…"
    return title
