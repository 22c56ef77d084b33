"""What a game remembers: its time, its help, its trials, and whether it may set a record."""

from datetime import date

import pytest

from ninefold.core.grid import from_line
from ninefold.core.slices import Job
from ninefold.learn.exercises import exercises_for
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin, Phase, Verb
from ninefold.play.dealing import Order, daily_game
from ninefold.play.debouncing import FIRST_REPEAT, LATER_REPEATS, Debouncer
from ninefold.play.finishing import completed_by
from ninefold.play.hints import Hint
from ninefold.play.history import Author, helped_cells
from ninefold.play.moves import Eliminate, Place
from ninefold.play.position import Position
from tests.commands import Time, do
from tests.play.players import Table
from tests.play.test_game import start, write
from tests.play.test_hints import at_a_chain, found_hint
from tests.puzzles import EASY, SOLVED, at


def easy_table():
    return Table(from_line(EASY), Level.EASY)


def test_a_record_is_lost_to_wrong_digits_shown_a_named_technique_or_a_pause_in_view():
    clean, shown, told, hidden, in_view = games = [easy_table().game for _ in range(5)]
    shown.use_settings(True, shows_wrong=True)
    shown.use_settings(True, shows_wrong=False)
    told.announced = "x-wing"
    clean.can_hide_board = in_view.can_hide_board = False
    clean.set_visible(True)
    for game in (hidden, in_view):
        do(game, Verb.PAUSE)
    assert [game.can_set_record for game in games] == [True, False, False, True, False]


@pytest.mark.parametrize(
    ("stretches", "was_copied"),
    [
        ([(81, 0.6)], False),
        ([(10, 0.4)], True),
        ([(1, 600), (81, 0.1)], True),
        ([(20, 5), (81, 0.1)], False),
    ],
)
def test_digits_that_come_faster_than_thought_were_copied(stretches, was_copied):
    table = easy_table()
    for count, seconds in stretches:
        table.place_singles(count, seconds)
    assert table.game.was_copied == was_copied != table.game.can_set_record


def test_quick_notes_and_quick_hints_are_no_copying():
    table = easy_table()
    table.time.now = 600
    table.spread([Eliminate(((at("A8"), 7),))], 0)
    for _ in range(40):
        table.ask(Verb.TRIAL)
    while not table.game.over:
        table.follow_hints()
    assert not table.game.was_copied


def test_the_clock_is_never_set_back_to_before_a_move_and_runs_on_from_there():
    table, readings = easy_table(), []
    table.place_singles(2)
    for seconds in (20, 3):
        table.time.now += 100
        table.game.set_back(seconds)
        table.time.now += 1
        readings.append(table.game.clock.seconds)
    table.game.abandon()
    assert readings == [21, 9] and table.game.clock.seconds == 8
    assert table.game.phase is Phase.GIVEN_UP


def test_a_paused_game_takes_no_move():
    game = start()
    do(game, Verb.PAUSE)
    write(game, "A5", 7)
    assert not game.log


def test_the_solver_is_help_even_where_it_only_agrees_but_the_cell_stays_the_players():
    game = start()
    write(game, "A5", 7, 7)
    assert len(game.log) == 1
    do(game, Verb.SOLVE_CELL)
    game.make(Place(at("A8"), 9), Author.HINT)
    assert game.hints_used == 1 and helped_cells(game.log) == {at("A8")}


def test_redo_opens_a_trial_again_only_if_that_was_taken_back():
    game = start()
    write(game, "A5", 7)
    do(game, Verb.UNDO)
    assert game.history.can_redo
    do(game, Verb.REDO)
    assert not game.history.in_trial and not game.history.can_redo
    do(game, Verb.TRIAL)
    write(game, "A8", 9)
    write(game, "A5", 1)
    do(game, Verb.ERASE)
    assert game.history.tentative == {at("A8")}
    do(game, Verb.GO_BACK)
    do(game, Verb.REDO)
    assert game.history.in_trial
    for verb in (Verb.TRIAL, Verb.UNDO, Verb.REDO):
        do(game, verb)
    assert not game.history.in_trial


def test_what_a_check_has_flagged_goes_as_it_is_corrected():
    game = start()
    write(game, "I2", 8)
    game.make(Eliminate(((at("A8"), 9),)))
    do(game, Verb.CHECK)
    assert game.known_mistakes.cells == [at("I2"), at("A8")]
    write(game, "I2", 3)
    write(game, "A8", 9)
    assert not game.known_mistakes.cells


def test_a_hint_takes_the_cursor_at_its_first_frame_and_at_its_move_and_no_other_time():
    game, cells = at_a_chain(), []
    target = game.hint.cell
    for verb in (Verb.PREVIOUS_FRAME, Verb.HINT, Verb.HINT, Verb.APPLY_HINT):
        game.cursor.cell = 0
        do(game, verb)
        cells.append(game.cursor.cell)
    assert cells == [0, target, 0, target]


def test_a_chains_notation_comes_with_its_last_frame_and_only_where_cells_are_named_r1c1():
    hint = Hint.of(next(LADDER["xy-chain"].steps(exercises_for("xy-chain")[0].board())), 1)
    whole = hint._replace(shown=len(hint.frames))
    assert "=>" in whole.notation(True) and not whole.notation(False) + hint.notation(True)
    write(game := start(), "A5", 4)
    assert not found_hint(game).notation(True)


def test_a_dealt_game_knows_its_day_and_why_it_was_dealt():
    assert daily_game(Level.EASY, date(2027, 1, 1)).daily == date(2027, 1, 1)
    game = Job(Order(Level.DIFFICULT, "pointing", "To work on it.").dealing()).finish()
    assert (game.origin, game.preface) == (Origin.NEW_GAME, "To work on it. It sets no record.")


def test_digits_are_counted_and_only_nine_without_a_clash_finish_one():
    assert Position(from_line(EASY)).digits_left()[7] == 8
    position = Position(from_line("." + SOLVED[1:])).apply(Place(0, 6))
    assert [position.digits_left()[digit] for digit in (4, 6)] == [1, 0]
    sixes = position.apply(Place(at("I6"), 4))
    assert not completed_by(sixes, 0) and not completed_by(Position(from_line(EASY)), at("I4"))


def test_a_key_is_held_for_as_long_as_its_repeats_keep_coming():
    keys, repeats = Debouncer(time := Time()), []
    waits = [0, 0.01, 0.9 * FIRST_REPEAT, *[0.9 * LATER_REPEATS] * 30, 1.1 * LATER_REPEATS]
    for seconds in waits:
        time.now += seconds
        repeats.append(keys.is_repeat("a"))
    assert repeats == [False, *[True] * 32, False]
