"""Hints as scenes, and their lines as characters, with no game and no screen."""

from itertools import pairwise, product

import pytest
from textual.geometry import Offset

from ninefold.core.grid import from_line
from ninefold.learn.exercises import Exercise, exercises_for
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import IN_CHAPTER, LADDER, TAUGHT
from ninefold.logic.step import Frame, Link, LinkKind, Node, Role, picture_of
from ninefold.logic.technique import Chapter
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.corrections import correction_of
from ninefold.play.hints import Hint
from ninefold.play.mistakes import find_mistakes
from ninefold.play.moves import FillNotes, Place
from ninefold.play.position import Position
from ninefold.ui.drawing.board import draw_board
from ninefold.ui.drawing.chips import chip_places
from ninefold.ui.drawing.geometry import LARGE, MEDIUM, SMALL
from ninefold.ui.drawing.links import Ground, arrow_paths, writing
from ninefold.ui.drawing.routing import Toll, route
from ninefold.ui.drawing.themes import COLOURLESS, DARK
from ninefold.views.hint_scenes import frames_scene, hint_scene
from ninefold.views.scene import WRONG, Chip, Scene, Tint
from ninefold.views.scenes import position_scene
from tests.logic.test_techniques import sketch
from tests.puzzles import MASTER, at
from tests.ui.test_scenes import chips, tinted

POINTS_TO = {"►": (1, 0), "◄": (-1, 0), "▲": (0, -1), "▼": (0, 1)}
POINTS_TO |= dict(zip("▷◁△▽", POINTS_TO.values(), strict=True))
# Its target in D7 is on the cell's lower line, with the fin below it.
FINNED_SWORDFISH = (
    "finned-swordfish\t"
    "1..967.43...82...5...54.6....17.5..6697...51.2..61.3....4.5....5...78...78...6.52\t"
    "B2-5 F6-1 G8-7 H8-9 G8-9 B1-5 B3-5 G8-8 G6-1"
)


def scene_of(board, step, shown):
    position = Position(tuple(board.grid), eliminated=CandidateSet.of(board.eliminated)).apply(
        FillNotes()
    )
    playing = position_scene(position, position.grid)
    return hint_scene(playing, position, position.grid, Hint.of(step, shown))


def example(technique, index=0):
    _, grid, eliminated = exercises_for(technique)[index]
    board = CandidateGrid(grid, eliminated)
    return board, next(LADDER[technique].steps(board))


def drawn(scene, size, palette=DARK):
    rows = draw_board(scene, size, palette).rows
    return {Offset(x, y): g.character for y, row in enumerate(rows) for x, g in enumerate(row)}


def arrow(kind, start, end, grid=(0,) * 81):
    link = Link(Node(5, (at(start),)), Node(5, (at(end),)), kind)
    marks = dict.fromkeys([(at(start), 5), (at(end), 5)], Role.PATTERN)
    others = CandidateSet.of(
        (cell, digit) for cell, _ in marks for digit in (1, 2, 3, 4, 6, 7, 8, 9)
    )
    return frames_scene(
        Position(grid, eliminated=others), grid, [Frame("", marks=marks, links=[link])], 1
    )


def test_a_hint_shows_where_to_look_and_then_its_pattern_while_the_rest_fades():
    board = sketch("box 1:4:A1 A2")
    (step,) = LADDER["pointing"].steps(board)
    nudge, shown = scene_of(board, step, 0), scene_of(board, step, 1)
    assert tinted(nudge, Tint.AREA) == {0, 1, 2, 9, 10, 11, 18, 19, 20}
    assert not tinted(nudge, Tint.PATTERN) and not chips(nudge, Chip.GONE)
    assert tinted(shown, Tint.PATTERN) == {0, 1} and chips(shown, Chip.PATTERN) == {(0, 4), (1, 4)}
    assert chips(shown, Chip.GONE) == {(cell, 4) for cell in range(3, 9)}
    assert {c for c, look in enumerate(shown.cells) if not look.faded} == {0, 1, *range(3, 9)}
    assert not any(look.faded for look in nudge.cells)


def test_a_fish_shows_its_base_and_its_cover():
    board, step = example("x-wing")
    scene, first = scene_of(board, step, 1), picture_of(step.frames[:1])
    base, cover = ({c for u in units for c in u.cells} for units in (first.units, first.cover))
    assert (
        tinted(scene, Tint.AREA) == base - set(step.cells)
        and tinted(scene, Tint.COVER) == cover - base
    )


@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE])
@pytest.mark.parametrize("technique", ["hidden-single-box", "hidden-single-line"])
def test_a_hidden_single_crosses_each_blocked_cell_and_shows_no_notes(technique, size):
    board, step = example(technique, 1)
    scene, ((cell, digit),) = scene_of(board, step, 1), step.place
    crossed = {size.cell_at(p) for p, sign in drawn(scene, size).items() if sign == "\u00d7"}
    assert crossed == {c for c in step.area[0].cells if not board.grid[c]} - {cell}
    assert [look.notes for look in scene.cells if look.notes] == [{digit}]


def test_a_wrong_digit_stays_crossed_in_its_cell_until_the_proof_begins():
    givens = from_line(MASTER)
    position = Position(givens).apply(Place(at("A1"), 3))
    correction = correction_of(
        givens, position, find_mistakes(givens, [Position(givens), position])
    )
    first, second = (
        hint_scene(Scene(), position, givens, correction._replace(shown=shown)).cells[at("A1")]
        for shown in (1, 2)
    )
    assert (first.digit, first.badge, second.digit) == (3, WRONG, 0)
    assert (3, Chip.TRUE) in second.chips


@pytest.mark.parametrize("palette", [DARK, COLOURLESS])
def test_strong_and_weak_differ_by_their_characters_and_have_a_direction(palette):
    strong, weak, back = (
        "".join(drawn(arrow(*link), MEDIUM, palette).values())
        for link in (
            (LinkKind.STRONG, "A1", "A9"),
            (LinkKind.WEAK, "A1", "A9"),
            (LinkKind.WEAK, "I1", "A1"),
        )
    )
    assert "═" * 30 in strong and "╌" * 30 in weak and "═" not in weak
    assert back.count("╎") > 12 and len(POINTS_TO.keys() & set(back)) == 1


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
@pytest.mark.parametrize("technique", ["skyscraper", "xy-wing", "aic", "forcing-chain"])
def test_lines_hide_nothing_and_point_at_marks(technique, size):
    for index in range(3):
        board, step = example(technique, index)
        before = {}
        for shown in range(1, len(step.frames) + 1):
            scene = scene_of(board, step, shown)
            lined, bare = drawn(scene, size), drawn(scene._replace(links=()), size)
            changed = {p: sign for p, sign in lined.items() if sign != bare[p]}
            marks = {
                size.corner(cell) + place
                for cell, look in enumerate(scene.cells)
                for place in chip_places(look, size)
            }
            assert {bare[p] for p in changed} <= set(" ▄│─┼┃━╋┏┳┓┣┫┗┻┛")
            assert all(p + POINTS_TO[s] in marks for p, s in changed.items() if s in POINTS_TO)
            before |= changed
        assert set(before.values()) & POINTS_TO.keys()


def test_the_smallest_board_numbers_a_long_chain_and_hides_no_mark_of_a_wing():
    board, step = example("xy-chain", 90)
    signs = drawn(scene_of(board, step, 4), SMALL)
    corners = [SMALL.corner(cell) for cell in step.cells[:3]]
    assert [signs[p] + signs[p + Offset(1, 0)] for p in corners] == ["#1", "#2", "#3"]
    board, step = example("xy-wing")
    assert "#" not in drawn(scene_of(board, step, len(step.frames)), SMALL).values()


def test_a_route_goes_round_what_is_dear_and_through_what_is_cheap():
    def way(toll):
        tolls = {(x, y): Toll() for x in range(9) for y in range(3)} | {(4, 1): Toll(toll, toll)}
        return route([(0, 1)], [(8, 1)], tolls, heads=tolls)

    assert way(2) == [(x, 1) for x in range(9)]
    assert (4, 1) not in way(50) and way(50)[-1] == (8, 1)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(way(50)))
    assert route([(0, 0)], [(5, 5)], {(0, 1): Toll()}, heads=[]) == []


def test_a_route_arrives_only_by_a_place_for_its_head():
    tolls = {(x, y): Toll() for x in range(9) for y in range(3)}
    assert route([(0, 1)], [(7, 1)], tolls, heads=[(8, 1)])[-2:] == [(8, 1), (7, 1)]
    assert route([(0, 1)], [(7, 1)], tolls, heads=[]) == []


FISH = ["x-wing", "swordfish", "jellyfish", "finned-x-wing", "finned-swordfish", "skyscraper"]
FISH += ["two-string-kite", "turbot-fish", "empty-rectangle"]


@pytest.mark.parametrize("technique", [*IN_CHAPTER[Chapter.CHAINS], *FISH, "als-xy-wing"])
def test_at_80x24_no_two_links_share_a_stretch_and_each_ends_at_its_own_candidate(technique):
    drawn_or_not = []
    for index in range(0, 100, 8):
        board, step = example(technique, index)
        for shown in range(1, len(step.frames) + 1):
            scene, stretches = scene_of(board, step, shown), []
            chips_at = {
                MEDIUM.corner(cell) + place: (cell, digit)
                for cell, look in enumerate(scene.cells)
                for place, (digit, _) in chip_places(look, MEDIUM).items()
            }
            paths = arrow_paths(scene.links, Ground.of(scene, MEDIUM))
            for link, path in zip(scene.links, paths, strict=True):
                drawn_or_not += [bool(path)] * (link.start.cells != link.end.cells)
                if path:
                    for node, point in ((link.start, path[0]), (link.end, path[-1])):
                        assert chips_at[point] in [(cell, node.digit) for cell in node.cells]
                    assert not chips_at.keys() & path[1:-1], (index, shown)
                    stretches += map(frozenset, pairwise(path[:-1]))  # two may meet in one head
            assert len(set(stretches)) == len(stretches), (index, shown)
    assert sum(drawn_or_not) >= 0.97 * len(drawn_or_not)


@pytest.mark.parametrize("size", [MEDIUM, MEDIUM._replace(simple=True), LARGE])
def test_every_arrow_shows_its_head(size):
    techniques = [*IN_CHAPTER[Chapter.CHAINS], *FISH, "xy-wing", "w-wing", "wxyz-wing", "als-xz"]
    for technique, index in product(techniques, range(3, 100, 20)):
        board, step = example(technique, index)
        for shown in range(1, len(step.frames) + 1):
            scene = scene_of(board, step, shown)
            ground = Ground.of(scene, size)
            for path in filter(None, arrow_paths(scene.links, ground)):
                assert path[-2] not in writing(ground), (technique, index)


def test_the_arrows_of_a_fin_end_in_the_cells_that_lose_the_digit():
    board = Exercise.parse(FINNED_SWORDFISH).board()
    step = next(s for s in LADDER["finned-swordfish"].steps(board) if (at("D7"), 8) in s.eliminate)
    signs = drawn(scene_of(board, step, 2), MEDIUM)
    heads = {MEDIUM.cell_at(p + POINTS_TO[sign]) for p, sign in signs.items() if sign in POINTS_TO}
    assert heads == {at("D7"), at("E9")}


def test_a_long_chain_has_numbers_and_only_the_links_of_its_frame():
    board, step = example("xy-chain", 90)
    scene = scene_of(board, step, 4)
    assert list(scene.links) == list(step.frames[3].links)
    assert [scene.cells[cell].number for cell in step.cells[:3]] == [1, 2, 3]


def test_the_three_sets_of_a_wing_have_three_colours_to_the_end_of_the_hint():
    board, step = example("als-xy-wing")
    early, last = scene_of(board, step, 4), scene_of(board, step, len(step.frames))
    parts = {Chip.PATTERN: Tint.PATTERN, Chip.OTHER: Tint.OTHER, Chip.THIRD: Tint.THIRD}
    for chip, tint in parts.items():
        assert set() < {cell for cell, _ in chips(early, chip)} <= tinted(last, tint)


@pytest.mark.parametrize(
    "technique", [id for id in TAUGHT if LADDER[id].has_pattern and not LADDER[id].places]
)
def test_with_no_notes_a_hint_shows_the_candidates_of_each_cell_that_it_relies_on(technique):
    board, step = example(technique)
    position = Position(tuple(board.grid), eliminated=CandidateSet.of(board.eliminated))
    scene = frames_scene(position, position.grid, step.frames, 1)
    for cell in {*step.cells, *(cell for cell, _ in step.premises)}:
        assert scene.cells[cell].notes == position.candidates(cell)
