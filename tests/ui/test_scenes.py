"""Scenes, and their drawing, with no game and no screen."""

import pytest
from textual.geometry import Offset

from ninefold.core.grid import from_line
from ninefold.play.cursor import Cursor
from ninefold.play.mistakes import Mistakes
from ninefold.play.moves import FillNotes, Place
from ninefold.play.position import Position
from ninefold.ui.drawing.board import draw_board
from ninefold.ui.drawing.geometry import MEDIUM, SMALL
from ninefold.ui.drawing.themes import DARK, HIGH_CONTRAST
from ninefold.views.scene import WRONG, Chip, Look, Scene, Tint
from ninefold.views.scenes import playing_scene, position_scene, with_mistakes
from tests.puzzles import EASY, SOLVED, at

GIVENS = from_line(EASY)
START = Position(GIVENS)


def tinted(scene, tint):
    return {cell for cell, look in enumerate(scene.cells) if look.tint is tint}


def chips(scene, chip):
    return {(c, d) for c, look in enumerate(scene.cells) for d, its in look.chips if its is chip}


def test_the_highlight_or_else_the_digit_under_the_cursor_is_lit_also_in_notes():
    position = START.apply(FillNotes())
    for cursor in (Cursor(at("A1")), Cursor(at("A2"), highlight=4)):
        scene = playing_scene(position, GIVENS, cursor)
        assert tinted(scene, Tint.MATCH) == {cell for cell in range(81) if GIVENS[cell] == 4}
        assert (
            chips(scene, Chip.MATCH) == {note for note in position.notes if note[1] == 4} != set()
        )


def test_mistakes_are_crossed():
    position = START.apply(Place(at("C5"), 3))
    found = Mistakes(from_line(SOLVED), [(at("C5"), 3)], [(at("A5"), 7)])
    checked = with_mistakes(position_scene(position, GIVENS), found)
    assert [c for c, look in enumerate(checked.cells) if look.badge == WRONG] == [
        at("A5"),
        at("C5"),
    ]


@pytest.mark.parametrize("size", [MEDIUM, MEDIUM._replace(heading=0), SMALL])
@pytest.mark.parametrize("palette", [DARK, HIGH_CONTRAST])
def test_each_digit_is_drawn_where_a_click_finds_its_cell(size, palette):
    solution = from_line(SOLVED)
    rows = draw_board(Scene(tuple(map(Look, solution))), size, palette).rows
    found = {
        size.cell_at(Offset(x, y)): int(glyph.character)
        for y, row in enumerate(rows[1:], 1)
        for x, glyph in enumerate(row)
        if glyph.character.isdigit()
    }
    assert found == dict(enumerate(solution))
    assert {len(row) for row in rows} == {size.board.width} and len(rows) == size.board.height
