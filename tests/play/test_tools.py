"""The strong solver's tools, in the controller."""

from functools import partial
from random import Random

import pytest

from ninefold.core.grid import box_of, from_line, to_line
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin, Phase, Verb
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.finishing import completed_by
from ninefold.play.game import Game
from ninefold.play.history import Trial
from ninefold.play.moves import Load, Paint, Place, Together, ToggleMark
from ninefold.play.position import Position
from ninefold.player.player import Player
from tests.commands import do
from tests.play.players import Table
from tests.play.test_game import start, write
from tests.puzzles import EASY, MASTER, SOLVED, at


def select(game, names, mode=Mode.DIGITS):
    first, *rest = map(at, names.split())
    game.cursor.go_to(first)
    for cell in rest:
        game.cursor.go_to(cell, extend=True)
    game.cursor.mode = mode


def cells(names):
    return sorted(map(at, names.split()))


def test_a_move_ends_an_extended_selection_but_not_one_that_is_being_picked():
    cursor = Cursor()
    cursor.move(0, 1, extend=True)
    assert cursor.cells == cells("A1 A2")
    cursor.move(1, 0)
    assert cursor.cells == cells("B2")
    cursor.pick()
    cursor.move(1, 0)
    cursor.move(1, 0)
    assert cursor.cells == cells("B2 D2")
    cursor.toggle(at("D2"))
    cursor.toggle(at("B2"))
    assert cursor.cells == cells("B2")


def test_writing_ends_the_picking_so_that_the_next_move_starts_afresh():
    game = start(MASTER)
    game.cursor.pick()
    game.cursor.move(1, 0)
    do(game, Verb.WRITE, 7)
    do(game, Verb.WRITE, 8)
    assert [game.position.notes_in(cell) for cell in cells("A1 B1")] == [{7, 8}, {7, 8}]
    game.cursor.move(0, 1)
    assert game.cursor.cells == cells("B2")


@pytest.mark.parametrize(("mode", "kind"), [(Mode.DIGITS, "notes"), (Mode.MARKS, "marks")])
def test_a_digit_in_a_selection_goes_to_all_or_leaves_all_as_one_undo_step(mode, kind):
    game = start(MASTER)
    select(game, "A1 A4", mode)
    do(game, Verb.WRITE, 3)
    some = game.position
    select(game, "A1 A2 A4 A5", mode)  # A2 is a given
    do(game, Verb.WRITE, 3)
    assert list(getattr(game.position, kind)) == [(cell, 3) for cell in cells("A1 A4 A5")]
    do(game, Verb.WRITE, 3)
    assert game.position == Position(game.givens)
    do(game, Verb.UNDO)
    do(game, Verb.UNDO)
    assert game.position == some


def test_erase_takes_one_layer_at_a_time_from_a_selection():
    game = start(MASTER)
    select(game, "A1 A4", Mode.MARKS)
    do(game, Verb.WRITE, 3)
    game.cursor.cancel()
    write(game, "A4", 5, notes=True)
    write(game, "A5", 6)
    select(game, "A1 A2 A4 A5")
    seen = []
    for _ in range(3):
        do(game, Verb.ERASE)
        position = game.position
        seen.append((position.grid == game.givens, len(position.notes), len(position.marks)))
    assert seen == [(True, 1, 2), (True, 0, 2), (True, 0, 0)]


def test_box_marks_outlive_filling_and_come_back_when_a_digit_is_erased():
    game = start(MASTER)
    select(game, "A1 B1", Mode.MARKS)
    do(game, Verb.WRITE, 7)
    do(game, Verb.FILL_NOTES)
    assert list(game.position.marks) == [(at("A1"), 7), (at("B1"), 7)]
    sevens = [cell for cell, digit in game.position.notes if digit == 7 and box_of(cell) == 0]
    assert sevens == [at("A1"), at("B1")] and "Kept" not in do(game, Verb.FILL_NOTES)
    select(game, "A9")
    do(game, Verb.WRITE, 7)
    assert list(game.position.marks) == [(at("B1"), 7)]
    do(game, Verb.ERASE)
    assert game.position.marks_in(at("A1")) == {7}


def test_colours_go_on_cells_or_on_the_highlighted_candidate_and_are_undone():
    game = start(MASTER)
    select(game, "A1 A2", Mode.COLOURS)
    do(game, Verb.WRITE, 1)
    game.cursor.highlight = 3
    select(game, "A1 A2 A4", Mode.COLOURS)
    do(game, Verb.WRITE, 2)
    both = {(at("A1"), 0): 1, (at("A2"), 0): 1, (at("A1"), 3): 2, (at("A4"), 3): 2}
    assert game.position.colours() == both
    do(game, Verb.WRITE, 4)
    assert game.position.colours()[at("A4"), 3] == 4
    do(game, Verb.WRITE, 4)
    assert (at("A4"), 3) not in game.position.colours()
    assert do(game, Verb.WRITE, 5) == "The colours are 1 to 4."
    do(game, Verb.CLEAR_COLOURS)
    assert not game.position.colours()
    for _ in range(3):
        do(game, Verb.UNDO)
    assert game.position.colours() == both and game.position.grid == game.givens


def test_a_trial_is_kept_or_taken_back_and_never_asks_the_solver(monkeypatch):
    game = start(MASTER)
    write(game, "F9", 3)
    before = game.position
    monkeypatch.setattr(Game, "mistakes", None)
    do(game, Verb.TRIAL)
    write(game, "A1", 3)
    write(game, "B1", 1)
    assert game.history.tentative == set(cells("A1 B1"))
    do(game, Verb.GO_BACK)
    assert game.position == before and game.history.bookmark is None
    do(game, Verb.REDO)
    assert game.history.tentative == {at("A1")}
    do(game, Verb.TRIAL)
    assert game.position.grid[0] == 3 and not game.history.tentative
    stages = [event.action for event in game.log if isinstance(event.action, Trial)]
    assert stages == [Trial.BEGUN, Trial.TAKEN_BACK, Trial.BEGUN, Trial.KEPT]


def test_undoing_past_the_bookmark_ends_the_trial():
    game = start(MASTER)
    write(game, "F9", 3)
    do(game, Verb.TRIAL)
    assert "taken back" in do(game, Verb.UNDO) and game.history.bookmark is None


def test_scanning_skips_a_finished_digit_and_wraps():
    grid, cursor, seen = from_line(SOLVED.replace("2", ".").replace("7", ".")), Cursor(), []
    for direction in (1, 1, 1, -1):
        cursor.step_highlight(grid, direction)
        seen.append(cursor.highlight)
    assert seen == [2, 7, 2, 7]


def test_tab_goes_from_one_lit_cell_to_the_next_and_a_noted_pair_counts():
    game = start(MASTER)
    write(game, "A4", 4, 5, notes=True)
    game.cursor.go_to(0)
    game.cursor.pairs = True
    game.cursor.move_to_empty(game.position, 1)
    assert game.cursor.cell == at("A4")
    game.cursor.pairs, game.cursor.highlight = False, 7
    game.cursor.move_to_empty(game.position, 1)
    assert game.cursor.cell == at("A8")


def test_a_cell_has_run_out_only_once_it_had_notes():
    game = start(MASTER)
    write(game, "A1", 3, notes=True)
    assert not game.position.has_run_out(at("A1"))
    write(game, "B1", 3)
    assert [cell for cell in range(81) if game.position.has_run_out(cell)] == [at("A1")]
    do(game, Verb.UNDO)
    do(game, Verb.FILL_NOTES)
    write(game, "F9", 3, notes=True)  # its only candidate
    assert [cell for cell in range(81) if game.position.has_run_out(cell)] == [at("F9")]


def test_finish_needs_the_last_stretch_and_naked_singles_and_may_set_a_record():
    hard = Game(from_line(MASTER), level=Level.MASTER)
    assert "naked singles" in do(hard, Verb.FINISH) and hard.position.grid == hard.givens
    game = Game(from_line(EASY), Origin.NEW_GAME, Level.EASY)
    for cell in [cell for cell in range(81) if not game.givens[cell]][15:]:
        assert "last stretch" in do(game, Verb.FINISH)
        game.clock.set_back(game.clock.seconds + 3)
        game.make(Place(cell, int(SOLVED[cell])))
    write(game, "A5", 9)
    assert "no clash" in do(game, Verb.FINISH)
    do(game, Verb.UNDO)
    do(game, Verb.FINISH)
    assert game.phase is Phase.WON and to_line(game.position.grid) == SOLVED
    player = Player()
    assert player.record_result(game) == (1, "") and player.progress.levels[Level.EASY].won == 1


def test_finish_does_not_win_a_short_puzzle_before_any_move():
    game = start("." * 4 + SOLVED[4:])
    assert "last stretch" in do(game, Verb.FINISH) and not game.log


def test_restart_clears_everything_and_can_be_undone():
    game = start(MASTER)
    do(game, Verb.TRIAL)
    do(game, Verb.FILL_NOTES)
    select(game, "A1", Mode.COLOURS)
    do(game, Verb.WRITE, 1)
    before = game.position
    do(game, Verb.RESTART)
    assert game.position == Position(game.givens) and game.history.bookmark is None
    do(game, Verb.UNDO)
    assert game.position == before


def test_a_digit_completes_only_what_is_whole_and_valid():
    nearly = Position(from_line("." + SOLVED[1:10] + "." + SOLVED[11:]))
    fours = {cell for cell in range(81) if SOLVED[cell] == "4"}
    assert completed_by(nearly.apply(Place(0, 4)), 0) == {*range(9), *range(0, 81, 9), *fours}
    assert not completed_by(nearly.apply(Place(0, 5)), 0)


@pytest.mark.parametrize("seed", range(4))
def test_after_any_use_of_the_tools_undo_gives_the_starting_board(seed):
    rng, game = Random(seed), start(MASTER)
    cursor = game.cursor
    verbs = "cancel erase fill_notes clear_colours undo redo trial go_back finish"
    tools = [
        *[lambda: do(game, Verb.WRITE, rng.randint(1, 9))] * 4,
        *[lambda: cursor.go_to(rng.randrange(81), extend=rng.random() < 0.5)] * 3,
        lambda: cursor.switch(rng.choice(list(Mode))),
        lambda: cursor.step_highlight(game.position.grid, 1),
        lambda: do(game, rng.choice([Verb.CLICK, Verb.RIGHT_CLICK])),
        cursor.pick,
        *(partial(do, game, Verb(verb)) for verb in verbs.split()),
    ]
    for turn in range(500):
        do(game, Verb.RESTART) if turn % 200 == 199 else rng.choice(tools)()
        assert game.history.bookmark is None or game.history.bookmark <= game.history.index
        assert all(g in (0, now) for g, now in zip(game.givens, game.position.grid, strict=True))
    assert {ToggleMark, Paint, Together, Load} <= {type(event.action) for event in game.log}
    for _ in game.history.positions:
        do(game, Verb.UNDO)
    assert game.position == Position(game.givens)


def test_one_box_mark_alone_rules_nothing_out():
    game = start(MASTER)
    select(game, "A1", Mode.MARKS)
    do(game, Verb.WRITE, 7)
    do(game, Verb.FILL_NOTES)
    assert not game.position.eliminated


@pytest.mark.parametrize("seconds", [3, 12])
def test_finish_takes_about_as_long_as_the_player_would_have(seconds):
    table = Table(from_line(EASY), Level.EASY)
    table.place_singles(30, seconds)
    table.ask(Verb.FINISH)
    assert table.game.clock.seconds == pytest.approx(seconds * EASY.count("."), rel=0.1)
