"""Sheets of puzzles, several to a page; and a booklet, which has a cover and several levels."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, HRFlowable, Spacer, Table

from ninefold.core.grid import Grid
from ninefold.core.phrases import counted
from ninefold.core.tags import clock_face
from ninefold.diagram.pdf import BOLD, FigureFlowable
from ninefold.diagram.shapes import Figure, Text
from ninefold.logic.levels import Level
from ninefold.logic.rating import Grade
from ninefold.paper.colours import BLACK, BLUE, GREY, HAIRLINE
from ninefold.paper.figures import SIDE, captioned, puzzle_figure
from ninefold.paper.lettering import composed, fitted, width_of
from ninefold.paper.pages import (
    BODY,
    GUTTER,
    NAME_LINE,
    NOTE,
    Section,
    paragraph,
    pdf_of,
    room_on,
    table_style,
)

ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows, by grids a page
CAPTION = 34  # the height of the caption under each grid
WRITING_LINE = 20  # from one line to write on to the next
RULE = "Fill each grid so that every row, column and 3x3 box holds the digits 1 to 9."  # the task
PAR = "Par is the time that an ordinary player needs for a puzzle, in minutes and seconds."

_COVER = ParagraphStyle("cover", BODY, fontName=BOLD, fontSize=44, leading=50)  # for its title
# For the line under the cover's title.
_SUBTITLE = ParagraphStyle("subtitle", BODY, fontSize=16, leading=22, textColor=HexColor(GREY))
_LEVEL = ParagraphStyle(
    "level", BODY, fontName=BOLD, fontSize=14, leading=18, textColor=HexColor(BLUE)
)
_LONGEST_LARGE = 60  # characters of a title, beyond which the cover has it in smaller type


class Printed(NamedTuple):
    """One puzzle to print."""

    givens: Grid  # the puzzle
    solution: Grid  # printed at the back, on request
    grade: Grade | None  # None if it has several solutions
    title: str = ""  # printed under it

    @property
    def label(self) -> str:
        """Its level and its par."""
        if self.grade is None:
            return "Several solutions"
        return f"{self.grade.level.title}, par {clock_face(self.grade.par)}"


class Slot(NamedTuple):
    """What goes in one place of a page."""

    board: Figure  # the grid
    label: str  # under it, after its number
    title: str = ""  # beside that


class Arrangement(NamedTuple):
    """How grids are put on pages."""

    paper: str  # a key of `PAPERS`
    per_page: int  # a key of `ARRANGEMENTS`
    lines: int = 0  # to write on, under each grid


def grid_pages(slots: Sequence[Slot], arrangement: Arrangement, first: int = 1) -> list[Flowable]:
    """A table for each page of grids, which are numbered from `first`."""
    paper, per_page, lines = arrangement
    (width, height), (columns, rows) = room_on(paper), ARRANGEMENTS[per_page]
    slot_width, slot_height = (width + GUTTER) / columns, height / rows - 0.1
    side = min(slot_width - GUTTER, slot_height - CAPTION - lines * WRITING_LINE)
    cells = [_cell(slot, number, side, lines) for number, slot in enumerate(slots, first)]
    style = table_style(0, VALIGN="MIDDLE", ALIGN="CENTER")
    tables: list[Flowable] = []
    for start in range(0, len(cells), per_page):
        page = cells[start : start + per_page]
        page += [[]] * (per_page - len(page))
        in_rows = [page[index : index + columns] for index in range(0, per_page, columns)]
        tables.append(Table(in_rows, slot_width, slot_height, style=style))
    return tables


def _cell(slot: Slot, number: int, side: float, lines: int) -> list[Flowable]:
    """A grid, `side` points wide, over its caption and any lines to write on."""
    (left, top, right, bottom), label = slot.board.area, f"{number}.  {slot.label}"
    point = (right - left) / side  # in the figure's units
    room = SIDE - width_of(label, 10 * point, bold=True) - 12 * point
    title, y = fitted(slot.title, 9 * point, room), bottom + 13 * point
    shapes = [*slot.board.shapes, Text((0, y), label, 10 * point, BLACK, True, True)]
    if title:
        shapes.append(Text((SIDE - width_of(title, 9 * point) / 2, y), title, 9 * point, BLACK))
    figure = Figure(shapes, (left, top, right, bottom + round(20 * point)))
    rules = [_writing_line(side) for _ in range(lines)]
    return [FigureFlowable(figure, side, side + CAPTION), *rules]


def _writing_line(width: float) -> Flowable:
    """A line to write on, with room above it."""
    return HRFlowable(width, 0.5, color=HAIRLINE, spaceBefore=WRITING_LINE - 1, spaceAfter=0)


def _puzzle_pages(puzzles: Sequence[Printed], how: Arrangement, first: int = 1) -> list[Flowable]:
    """The pages of some puzzles."""
    return grid_pages(
        [Slot(puzzle_figure(p.givens), p.label, p.title) for p in puzzles], how, first
    )


def _solutions(puzzles: Sequence[Printed], paper: str) -> Section:
    """The solutions, six to a page."""
    slots = [Slot(puzzle_figure(p.givens, p.solution), p.label, p.title) for p in puzzles]
    return Section("Solutions", grid_pages(slots, Arrangement(paper, 6)))


def puzzle_picture(puzzle: Printed, title: str) -> Figure:
    """One puzzle as a picture."""
    return captioned(puzzle_figure(puzzle.givens), composed(title or puzzle.title), [puzzle.label])


def sheets(puzzles: Sequence[Printed], title: str, how: Arrangement, solutions: bool) -> bytes:
    """Loose sheets, each with the title and a line for a name."""
    sections = [Section(title, _puzzle_pages(puzzles, how), NAME_LINE, RULE)]
    return pdf_of(title, how.paper, sections + [_solutions(puzzles, how.paper)] * solutions)


# A booklet


class _Chapter(NamedTuple):
    """The puzzles of one level of a booklet."""

    level: Level  # which
    first: int  # the number of its first puzzle
    puzzles: list[Printed]  # the easiest first
    pars: list[int]  # of each


def booklet(puzzles: Sequence[Printed], title: str, how: Arrangement, solutions: bool) -> bytes:
    """A cover, and then each level on pages of its own, with its puzzles in the order of par."""
    chapters = list(_chapters(puzzles))
    sections = [Section("", _cover(title, chapters, how.paper))]
    for level, first, own, _ in chapters:
        sections.append(Section(level.title, _puzzle_pages(own, how, first), title, level.needs))
    if solutions:
        in_order = [puzzle for chapter in chapters for puzzle in chapter.puzzles]
        sections.append(_solutions(in_order, how.paper)._replace(aside=title))
    return pdf_of(title, how.paper, sections)


def _chapters(puzzles: Sequence[Printed]) -> Iterator[_Chapter]:
    """The puzzles by level, and within each by par."""
    graded = sorted((p.grade.level, p.grade.par, n) for n, p in enumerate(puzzles) if p.grade)
    first = 1
    for level, group in groupby(graded, key=lambda each: each[0]):
        _, pars, indexes = zip(*group, strict=True)
        yield _Chapter(level, first, [puzzles[index] for index in indexes], list(pars))
        first += len(indexes)


def _cover(title: str, chapters: Sequence[_Chapter], paper: str) -> list[Flowable]:
    """The title, the contents, the rule, what par is, and a line for a name."""
    (width, height), count = room_on(paper), sum(len(chapter.puzzles) for chapter in chapters)
    title, levels = composed(title), f"{chapters[0].level.title} to {chapters[-1].level.title}"
    style = _COVER if len(title) <= _LONGEST_LARGE else _COVER.clone("", fontSize=20, leading=25)
    rules = ("LINEBELOW", (0, 0), (-1, -1), 0.5, HAIRLINE)
    rows = [_contents_row(chapter) for chapter in chapters]
    columns = [share * width for share in (0.18, 0.56, 0.26)]
    return [
        Spacer(0, 0.13 * height),
        paragraph(title, style),
        paragraph(f"{counted(count, 'puzzle')}, from {levels}", _SUBTITLE),
        HRFlowable("100%", 3, color=BLUE, spaceBefore=22, spaceAfter=4),
        Table(rows, columns, style=[*table_style(10, VALIGN="TOP"), rules]),
        Spacer(0, 28),
        paragraph(f"{RULE} Each has one solution, and needs no guessing."),
        paragraph(PAR),
        Spacer(0, 40),
        paragraph(NAME_LINE),
    ]


def _contents_row(chapter: _Chapter) -> list[object]:
    """A level's name, what it asks, and its puzzles' numbers and pars."""
    level, first, puzzles, pars = chapter
    numbers, times = f"Puzzle {first}", f"Par {clock_face(pars[0])}"
    if len(puzzles) > 1:
        numbers = f"Puzzles {first} to {first + len(puzzles) - 1}"
        times += f" to {clock_face(pars[-1])}"
    return [
        paragraph(level.title, _LEVEL),
        [paragraph(level.asks), paragraph(level.needs, NOTE)],
        [paragraph(numbers), paragraph(times, NOTE)],
    ]
