"""The board of characters and the drawn board show the same things."""

import math
from random import Random

import pytest
from textual.geometry import Offset, Size

from ninefold.core.grid import from_line
from ninefold.diagram.board import diagram_of
from ninefold.diagram.layout import Layout
from ninefold.diagram.raster import picture
from ninefold.diagram.shapes import Box, Polygon, Stroke, Text
from ninefold.learn.watching import SAMPLES, Watching
from ninefold.logic.ladder import TAUGHT
from ninefold.logic.levels import Level
from ninefold.logic.step import LinkKind
from ninefold.opening.editor import Editor
from ninefold.play.game import Game
from ninefold.review.game_over import GameOver
from ninefold.review.replay import Replay
from ninefold.ui.drawing.board import draw_board
from ninefold.ui.drawing.geometry import LARGE, MEDIUM
from ninefold.ui.drawing.themes import DARK
from ninefold.ui.drawing.tiles import tiles_of
from ninefold.views.playing import Playing
from ninefold.views.scene import Chip, Tint
from ninefold.views.scenes import changed
from tests.commands import Seat
from tests.play.players import Person, guesses_and_undoes, reviewed
from tests.puzzles import MASTER, WING
from tests.ui.test_hint_drawing import example, scene_of

LAYOUT = Layout(60, 40)
AS_DIGITS = str.maketrans("¹²³⁴⁵⁶⁷⁸⁹₁₂₃₄₅₆₇₈₉", "123456789" * 2)


def in_characters(buffer, cell):
    """A cell's digits, its colour, the colours of its chips, and whether it has a sign."""
    left, top = MEDIUM.corner(cell)
    own, below = (buffer.rows[y][left : left + MEDIUM.width] for y in (top, top + 1))
    written = [g for g in own + below if g.character.translate(AS_DIGITS).isdigit()]
    fills = {g.pen.ink if g.pen.reverse else g.pen.fill for g in own + written}
    has_sign = any(g.character in "!✗✓?∅+" for g in own + below)
    return sorted(g.character.translate(AS_DIGITS) for g in written), fills, has_sign


def in_the_drawing(diagram, cell):
    back, front = diagram.backgrounds[cell], diagram.writing[cell]
    texts = [shape.text for shape in front if isinstance(shape, Text)]
    fills = {shape.colour for shape in (back[-1], *front) if isinstance(shape, Box)}
    x, _ = LAYOUT.middle(cell)
    in_corner = [s for s in front if isinstance(s, Stroke) and s.points[0][0] > x + 18]
    has_sign = bool(in_corner) or not "".join(["1", *texts]).isdigit()
    plain = {DARK.tints[Tint.PLAIN] if fill == DARK.paper else fill for fill in fills}
    return sorted(filter(str.isdigit, texts)), plain, has_sign


def assert_alike(scene):
    unnumbered = changed(scene, range(81), lambda look: look._replace(number=0))
    buffer = draw_board(unnumbered._replace(links=()), MEDIUM, DARK)
    diagram = diagram_of(scene, LAYOUT, DARK)
    for cell, look in enumerate(scene.cells):
        digits, fills, has_sign = in_characters(buffer, cell)
        drawn_digits, drawn_fills, has_drawn_sign = in_the_drawing(diagram, cell)
        if Chip.PLACED in dict(look.chips).values():  # the drawing has room to write it large
            assert set(drawn_digits) <= set(digits) and drawn_digits
        else:
            assert digits == drawn_digits and fills <= drawn_fills and has_sign <= has_drawn_sign
            assert len(drawn_fills - fills) <= 1  # five chips leave none of the cell to be seen


def wander(controller, ids, count):
    """The scenes after some keys at random."""
    seat, rng = Seat(controller), Random(1)
    for id in rng.choices(ids.split(), k=count):
        if seat.offers(id) and seat.view.offer(id).run:
            seat.press(id)
        yield seat.view.scene


DIGITS = "digit_1 digit_2 digit_3 digit_5 digit_8 right right down"


def test_the_scenes_of_a_game_and_of_its_solution():
    game = Game(from_line(MASTER))
    tools = (
        "notes marks colours fill_notes select_down next_digit pairs trial check hint cancel undo"
    )
    for scene in wander(Playing(game), f"{DIGITS} {tools}", 250):
        assert_alike(scene)
    assert_alike(Seat(GameOver(reviewed(game))).view.scene)


def test_the_scenes_of_the_editor_of_a_review_and_of_watch_the_solver():
    game = Person(habit=guesses_and_undoes).play(Level.EXPERT, from_line(WING))
    for controller, ids in [
        (Editor(), DIGITS),
        (Replay(reviewed(game)), "jump hint hint right"),
        (Watching(SAMPLES[0].grid), "step step step step heat"),
    ]:
        for scene in wander(controller, ids, 60):
            assert_alike(scene)


@pytest.mark.parametrize("technique", TAUGHT)
def test_every_frame_of_a_hint_and_each_arrow_ends_at_its_candidate(technique):
    board, step = example(technique)
    for shown in range(len(step.frames) + 1):
        assert_alike(scene := scene_of(board, step, shown))
        lines = diagram_of(scene, LAYOUT, DARK).lines
        tips = [shape.points[0] for shape in lines if isinstance(shape, Polygon)]
        for link in (*scene.earlier_links, *scene.links):
            ends = [LAYOUT.note(cell, link.end.digit) for cell in link.end.cells]
            if link.kind is not LinkKind.RAY and link.start.cells != link.end.cells:
                assert min(math.dist(t, e) for t in tips for e in ends) < 1.5 * LAYOUT.chip_radius


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
def test_the_tiles_make_up_the_whole_drawing_and_each_lies_where_a_click_finds_its_cell(size):
    board, step = example("xy-chain")
    scene, character = scene_of(board, step, 4), Size(9, 19)
    tiles = tiles_of(scene, size, character, DARK, Offset(3, 2))
    layout = Layout(9 * (size.width + 1), 19 * (size.height + 1))
    shapes = diagram_of(scene, layout, DARK).shapes
    for cell in range(0, 81, 4):
        tile = tiles[size.corner(cell) + Offset(3, 2)]
        assert tile.area[:2] == layout.corner(cell)
        assert picture(tile.shapes, tile.area, "#000000") == picture(shapes, tile.area, "#000000")
