"""One board as a figure: a puzzle, its solution, or a step with its legend; and with a caption."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ninefold.core.grid import Grid
from ninefold.core.tags import render
from ninefold.diagram.arrows import has_room, line_shapes
from ninefold.diagram.board import diagram_of
from ninefold.diagram.cells import chip_shapes, sign
from ninefold.diagram.layout import Layout
from ninefold.diagram.shapes import Box, Figure, Point, Shape, Text, moved
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, picture_of
from ninefold.paper.colours import BLACK, BLUE, GREEN, GREY, PAPER, WHITE
from ninefold.paper.lettering import composed, width_of, wrapped
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position
from ninefold.views.hint_scenes import frames_scene, rests_on_notes
from ninefold.views.legend import chip_meanings, link_meaning, tint_meanings
from ninefold.views.scene import RIGHT, WRONG, Ink, Look, Scene
from ninefold.views.scenes import position_scene

LAYOUT = Layout(80, 80)  # of a cell, which in a PNG is so many pixels
SIDE = 9 * 80  # of the board
LABELS = 36  # the room beside and above it for its coordinates
MARGIN = 36  # around a picture
TITLE_SIZE, TEXT_SIZE, LEADING = 34, 23, 32  # of a picture's type, and from line to line
TITLE_LEADING = 44  # from one line of a title to the next
TEXT_WIDTH = 0.96 * SIDE  # a browser's own font may be a little wider than ours
LEGEND_SIZE, LEGEND_LEADING = 21, 38  # likewise for a legend
SAMPLE_WIDTH = 46  # of the room for a sample, in a legend


def board_figure(scene: Scene, has_labels: bool = True) -> Figure:
    """A board, with or without its coordinates."""
    diagram = diagram_of(scene, LAYOUT, PAPER)
    tinted = [shapes for shapes in diagram.backgrounds if shapes[0].colour != WHITE]
    diagram = diagram._replace(backgrounds=tinted)
    if has_labels:
        return Figure(diagram.shapes, (-LABELS, -LABELS, SIDE, SIDE))
    return Figure(diagram._replace(row_labels=[], column_labels=[]).shapes, (0, 0, SIDE, SIDE))


def puzzle_figure(givens: Grid, digits: Grid | None = None) -> Figure:
    """A puzzle; or with `digits`, its solution, in which the givens stay bold."""
    looks = (
        Look(digit, Ink.GIVEN if given else Ink.TEXT)
        for given, digit in zip(givens, digits or givens, strict=True)
    )
    return board_figure(Scene(tuple(looks)), has_labels=False)


def position_figure(position: Position, givens: Grid) -> Figure:
    """A board with its notes and its coordinates."""
    return board_figure(position_scene(position, givens))


# A step


def step_figure(step: Step, position: Position, givens: Grid) -> Figure:
    """All of a step in one picture, over its legend. It has notes only if the step needs them."""
    frame = _in_one_frame(step.frames)
    has_notes = bool(step.eliminate) or rests_on_notes(step, position)
    position = Position(position.grid, eliminated=position.eliminated)
    if has_notes:
        position = position.apply(FillNotes())
    scene = frames_scene(position, givens, [frame], 1, keep_notes=has_notes)
    # Paper has room for every link, and the digits are not faded, since no frame is to follow.
    looks = tuple(look._replace(faded=look.faded and not look.digit) for look in scene.cells)
    links = tuple(link for link in frame.links if has_room(link, LAYOUT))
    scene = scene._replace(cells=looks, links=links, earlier_links=())
    has_cases = any(each.new_case for each in step.frames)
    board = board_figure(scene._replace(fresh=len(links), has_heads=not has_cases))
    legend, bottom = _legend(list(_legend_entries(step, frame, has_cases)))
    return Figure([*board.shapes, *legend], (-LABELS, -LABELS, SIDE, bottom))


def _in_one_frame(frames: Sequence[Frame]) -> Frame:
    """Some frames laid over each other.

    A screen shows the cases of a step one after the other, and a note that is true in one may be
    false in the next. In one picture such a note is simply part of the pattern, and the links of
    all the cases are drawn together.
    """
    whole = picture_of(frames)
    if not any(frame.new_case for frame in frames):
        return Frame("", whole.cells, whole.units, whole.cover, whole.marks, whole.links)
    marks = {note: Role.PATTERN for frame in frames for note in frame.marks}
    opening = takewhile(lambda frame: not frame.new_case, frames)
    for frame in (*opening, frames[-1]):  # what they say holds in every case
        marks |= {n: role for n, role in frame.marks.items() if role not in (Role.TRUE, Role.FALSE)}
    links: dict[frozenset[object], Link] = {}  # by their two ends, in either order
    for link in (link for frame in frames for link in frame.links):
        links.setdefault(frozenset([link.start, link.end]), link)
    return Frame("", whole.cells, whole.units, whole.cover, marks, list(links.values()))


class _Entry(NamedTuple):
    """One entry of a legend."""

    sample: list[Shape]  # around the point 0, 0
    meaning: str  # what it stands for


def _legend_entries(step: Step, frame: Frame, has_cases: bool) -> Iterator[_Entry]:
    """An entry for each kind of mark, line and tint."""
    picture, radius, ink = picture_of([frame]), LAYOUT.chip_radius, PAPER.inks[Ink.ACCENT]
    for chip, digit, meaning in chip_meanings(picture, step.terms):
        yield _Entry(list(chip_shapes(chip, digit, (0, 0), radius, PAPER)), meaning)
    if step.place:
        yield _Entry(sign(RIGHT, (0, 0), 0.8 * radius, GREEN), "proved")
    for kind in LinkKind:
        if any(link.kind is kind and has_room(link, LAYOUT) for link in frame.links):
            line: list[Point] = [(x, 0) for x in range(-18, 19, 4)]
            sample = line_shapes(line, kind, not has_cases, LAYOUT, ink)
            sample = sign(WRONG, (0, 0), radius, ink) if kind is LinkKind.RAY else sample
            yield _Entry(sample, link_meaning(kind, LADDER[step.technique]))
    for tint, meaning in tint_meanings(picture):
        yield _Entry(
            [Box(-14, -14, 14, 14, GREY), Box(-13, -13, 13, 13, PAPER.tints[tint])], meaning
        )


def _legend(entries: Sequence[_Entry]) -> tuple[list[Shape], int]:
    """The entries in lines under the board, and where the last line ends."""
    shapes, x, y = list[Shape](), 0.0, SIDE + LEGEND_LEADING - 6
    for sample, meaning in entries:
        words = render(meaning)
        width = SAMPLE_WIDTH + width_of(words, LEGEND_SIZE)
        if x + width > TEXT_WIDTH:
            x, y = 0, y + LEGEND_LEADING
        shapes += [moved(shape, x + SAMPLE_WIDTH / 2 - 4, y) for shape in sample]
        shapes.append(Text((x + SAMPLE_WIDTH - 4, y), words, LEGEND_SIZE, GREY, False, True))
        x += width + 10
    return shapes, y + LEGEND_LEADING // 2 if entries else SIDE


# A picture that stands alone


def captioned(board: Figure, title: str, paragraphs: Sequence[str]) -> Figure:
    """A board on a white card, with a title above it and some words under it."""
    left, top, right, bottom = board.area
    shapes = list(board.shapes)
    for line in reversed(wrapped(title, TITLE_SIZE, TEXT_WIDTH, bold=True)):
        shapes.append(Text((0, top - 32), line, TITLE_SIZE, BLUE, True, is_left_aligned=True))
        top -= TITLE_LEADING
    for paragraph in paragraphs:
        bottom += LEADING // 3
        for line in wrapped(render(paragraph), TEXT_SIZE, TEXT_WIDTH):
            shapes.append(Text((0, bottom + 24), line, TEXT_SIZE, BLACK, is_left_aligned=True))
            bottom += LEADING
    area = (min(left, -MARGIN) - 12, top - MARGIN, right + MARGIN + 12, bottom + MARGIN)
    return Figure([Box(*area, WHITE), *shapes], area, title or "A Sudoku")


def step_picture(step: Step, position: Position, givens: Grid, title: str = "") -> Figure:
    """A step as a picture that explains itself: its technique, its board and its reasoning."""
    name, paragraphs = LADDER[step.technique].name, [frame.text for frame in step.frames]
    title = f"{composed(title)}: {name}" if title else name
    return captioned(step_figure(step, position, givens), title, paragraphs)
