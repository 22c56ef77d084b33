import tracemalloc
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.core.grid import from_line, to_line
from ninefold.core.tags import clock_face
from ninefold.logic.levels import Level
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.clock import Clock
from ninefold.play.commands import Phase, Verb
from ninefold.play.cursor import Mode
from ninefold.play.dealing import daily_game, new_game
from ninefold.play.game import Game
from ninefold.play.history import AskHint, Author, Check, Travel
from ninefold.play.moves import Eliminate, Place
from ninefold.play.position import Position, UnplayableError
from ninefold.player.player import Player
from ninefold.puzzles.generator import generate
from ninefold.storage.times import times_store
from tests.commands import Time, do
from tests.play.players import reviewed
from tests.puzzles import (
    EASY,
    INVALID,
    MASTER,
    SEVERAL,
    SOLVED,
    UNSOLVABLE,
    at,
)


def start(line=EASY):
    return Game(from_line(line))


def write(game, name, *digits, notes=False):
    game.cursor.cell, game.cursor.mode = at(name), Mode.NOTES if notes else Mode.DIGITS
    for digit in digits:
        do(game, Verb.WRITE, digit)


def finish(game, solution=SOLVED, seconds=60):
    """Type a solution in, and take at least so long over it."""
    game.cursor.mode = Mode.DIGITS
    cells = [cell for cell in range(81) if game.position.grid[cell] != int(solution[cell])]
    for count, game.cursor.cell in enumerate(cells, 1):
        game.clock.set_back(max(game.clock.seconds, seconds * count / len(cells)))
        do(game, Verb.WRITE, int(solution[game.cursor.cell]))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (INVALID, "row A has 4 in A1 and A5"),
        (UNSOLVABLE, "no solution"),
        (SOLVED, "already solved"),
    ],
)
def test_an_unplayable_board_is_refused_with_the_reason(line, reason):
    with pytest.raises(UnplayableError, match=reason):
        start(line)


def test_the_cursor_starts_on_an_empty_cell_and_wraps():
    game = start()
    assert game.cursor.cell == at("A5")
    game.cursor.move(-1, 5)
    assert game.cursor.cell == at("I1")
    game.cursor.move_to_empty(game.position, 1)
    game.cursor.move_to_empty(game.position, 1)
    game.cursor.move_to_empty(game.position, 1)
    assert game.cursor.cell == at("A5")
    game.cursor.move_to_empty(game.position, -1)
    assert game.cursor.cell == at("I5")


def test_a_given_cannot_be_changed():
    game = start()
    write(game, "A1", 9)
    do(game, Verb.ERASE)
    assert "A1 is a given" in do(game, Verb.SOLVE_CELL) and len(game.history.positions) == 1


def test_a_conflict_comes_and_goes_with_the_digit():
    game = start()
    write(game, "A5", 4)
    assert game.position.conflicts.labels("row") == ["A"]
    do(game, Verb.ERASE)
    assert game.position.conflicts.valid


def test_a_digit_hides_its_peers_notes_in_one_undo_step_and_eliminates_nothing():
    game = start()
    write(game, "C5", 7, 1, notes=True)
    write(game, "A5", 7)
    assert game.position.notes_in(at("C5")) == {1} and not game.position.eliminated
    do(game, Verb.UNDO)
    assert game.position.notes_in(at("C5")) == {1, 7} and not game.position.grid[at("A5")]


@pytest.mark.parametrize(("digit", "clear_notes"), [(4, True), (7, False)])
def test_notes_stay_when_the_digit_clashes_or_clearing_is_off(digit, clear_notes):
    game = start()
    game.clear_notes = clear_notes
    write(game, "C5", digit, notes=True)
    write(game, "A5", digit)
    assert game.position.notes_in(at("C5")) == {digit}


def test_only_removing_a_note_from_a_complete_set_eliminates_it():
    game, cell = start(), at("C5")
    assert game.position.candidates(cell) == {1, 3, 7}
    write(game, "C5", 3, 7, 3, notes=True)
    assert not game.position.eliminated
    do(game, Verb.FILL_NOTES)
    do(game, Verb.FILL_NOTES)
    do(game, Verb.WRITE, 3)
    do(game, Verb.FILL_NOTES)
    assert set(game.position.eliminated) == {(cell, 3)} and game.position.notes_in(cell) == {1, 7}
    do(game, Verb.WRITE, 3)
    assert not game.position.eliminated
    do(game, Verb.WRITE, 3)
    do(game, Verb.ERASE)
    assert not game.position.eliminated and not game.position.notes_in(cell)


def test_a_new_move_forgets_what_could_be_redone():
    game = start()
    write(game, "A5", 1, 2)
    do(game, Verb.UNDO)
    do(game, Verb.REDO)
    assert game.position.grid[at("A5")] == 2
    do(game, Verb.UNDO)
    do(game, Verb.WRITE, 3)
    do(game, Verb.REDO)
    assert [position.grid[at("A5")] for position in game.history.positions] == [0, 1, 3]


def test_the_last_right_digit_wins_and_nothing_follows():
    game = start()
    finish(game)
    do(game, Verb.UNDO)
    do(game, Verb.GIVE_UP)
    assert game.phase is Phase.WON and to_line(game.position.grid) == SOLVED


def test_a_full_but_wrong_board_is_no_win():
    game = start()
    finish(game, "1" * 81)
    assert game.position.is_full_but_wrong and game.phase is Phase.PLAYING


def test_check_flags_wrong_entries_and_rewinds_to_before_the_earliest():
    game = start()
    write(game, "A8", 9)
    write(game, "C5", 3, 7)  # one wrong digit replaces another
    write(game, "B1", 8)
    write(game, "A5", 1)
    do(game, Verb.CHECK)
    assert game.flagged.entries == [(at("C5"), 7), (at("A5"), 1)]
    do(game, Verb.REWIND)
    assert (
        game.history.index == 1
        and game.cursor.cell == at("C5")
        and len(game.history.positions) == 6
    )


def test_with_several_solutions_any_completion_wins_and_is_never_called_wrong():
    assert Game(from_line(SEVERAL)).warning_due
    for solution in (SOLVED, SOLVED[9:18] + SOLVED[:9] + SOLVED[18:]):
        game = start(SEVERAL)
        write(game, "A1", int(solution[0]))
        write(game, "C9", 1)  # the only one that cannot be completed
        assert game.mistakes().entries == [(at("C9"), 1)]
        finish(game, solution)
        assert game.phase is Phase.WON


@given(
    st.lists(st.tuples(st.integers(0, 80), st.integers(0, 9), st.sampled_from(Mode)), max_size=30)
)
def test_after_any_moves_hints_win_and_undo_restores_the_start(moves):
    game = start()
    do(game, Verb.FILL_NOTES)
    for game.cursor.cell, digit, game.cursor.mode in moves:
        do(game, Verb.WRITE, digit) if digit else do(game, Verb.ERASE)
    for _ in range(len(game.history.positions)):
        do(game, Verb.UNDO)
    assert game.position == game.history.positions[0] and to_line(game.position.grid) == EASY
    for _ in range(len(game.history.positions)):
        do(game, Verb.REDO)
    for _ in range(250):
        do(game, Verb.HINT)
    assert to_line(game.position.grid) == SOLVED


def test_the_clock_needs_no_heartbeat_and_counts_only_visible_play():
    time = Time()
    game = Game(from_line(EASY), clock=Clock(time))
    time.now += 430
    game.set_visible(False)
    time.now += 1
    game.set_visible(True)
    do(game, Verb.PAUSE)
    time.now += 2
    game.set_visible(True)
    time.now += 4
    do(game, Verb.RESUME)
    time.now += 8
    do(game, Verb.GIVE_UP)
    time.now += 16
    assert game.clock.seconds == 438
    assert [clock_face(s) for s in (7.9, 754, 3723)] == ["0:07", "12:34", "1:02:03"]


def test_the_players_own_puzzle_gets_its_level_in_idle_moments():
    game = start(MASTER)
    assert game.level is None
    game.grading.finish()
    assert game.level is Level.MASTER


def test_a_seed_gives_the_puzzle_that_generate_makes_and_no_seed_a_new_one():
    assert new_game(Level.EASY, 3).givens == generate(Level.EASY, 3)
    assert new_game(Level.EASY).givens != new_game(Level.EASY).givens


def test_the_daily_puzzle_is_the_same_on_every_machine():
    assert to_line(daily_game(Level.EXPERT, date(2027, 1, 1)).givens) == (
        ".473.....6159.4..........57.62..8...7.......6...2..38.28..........4.2168.....152."
    )
    days = (date(2027, 1, day) for day in range(1, 8))
    assert len({daily_game(Level.EASY, day).givens for day in days}) == 7


def test_a_check_names_an_eliminated_true_digit_and_rewinds_to_before_it():
    game = start()
    do(game, Verb.FILL_NOTES)
    write(game, "C5", 1, notes=True)
    write(game, "A8", 9)
    assert "right" not in do(game, Verb.CHECK) and game.flagged.cells == [at("C5")]
    do(game, Verb.REWIND)
    assert (game.history.index, game.cursor.cell) == (1, at("C5"))
    assert not game.flagged.still_in(game.position).cells


def test_the_log_keeps_what_undo_forgets_with_times_and_authors():
    time = Time()
    game = Game(from_line(EASY), clock=Clock(time))
    for command in ([Verb.WRITE, 1], [Verb.UNDO], [Verb.UNDO], [Verb.SOLVE_CELL], [Verb.CHECK]):
        time.now += 0.5
        do(game, *command)
    for _ in range(3):
        do(game, Verb.HINT)
    assert [event[:3] for event in game.log[:4]] == [
        (0.5, Place(at("A5"), 1), Author.PLAYER),
        (1.0, Travel(-1), Author.PLAYER),
        (2.0, Place(at("A5"), 7), Author.SOLVER),
        (2.5, Check(), Author.PLAYER),
    ]
    asked, taken = game.log[4:]
    assert asked.action == AskHint("last-digit") and taken.author is Author.HINT
    assert game.log[0].position.grid[at("A5")] == 1 and taken.position is game.position


def test_ten_thousand_moves_take_a_few_megabytes():
    game = start(MASTER)
    do(game, Verb.FILL_NOTES)
    game.cursor.mode = Mode.NOTES
    tracemalloc.start()
    for _ in range(1000):
        do(game, Verb.WRITE, 3)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(game.log) > 1000 and 10 * size < 10e6


def win(game):
    finish(game, game.mistakes().solution)
    return reviewed(game, Player()).rank


def test_a_win_is_stored_once_and_only_a_new_game_won_unaided_sets_a_record():
    games = [new_game(Level.EASY, seed=1), daily_game(Level.EASY, date.today()), start()]
    for help_ in (Verb.HINT, Verb.SOLVE_CELL, Verb.CHECK):
        games.append(new_game(Level.EASY))
        do(games[-1], help_)
    assert [win(game) for game in games] == [None] * 6
    assert not times_store().load()[Level.EASY].best
    assert win(new_game(Level.EASY)) == 1 and Player().progress.levels[Level.EASY].won == 6


def test_fill_keeps_written_notes_until_it_is_asked_twice_in_a_row():
    game, cell = start(), at("C5")
    write(game, "C5", 1, 3, notes=True)
    assert "1 cell. Press a again" in do(game, Verb.FILL_NOTES)
    assert game.position.notes_in(cell) == {1, 3} and game.position.notes_in(at("A5")) == {7}
    write(game, "A5", 7, notes=True)
    do(game, Verb.FILL_NOTES)
    assert game.position.notes_in(cell) == {1, 3}
    assert "Refilled 1 cell" in do(game, Verb.FILL_NOTES)
    assert game.position.notes_in(cell) == {1, 3, 7}
    do(game, Verb.UNDO)
    assert game.position.notes_in(cell) == {1, 3}


def test_a_hint_takes_only_its_own_candidate_from_written_notes():
    game, noted, bare = start(), at("C5"), at("C4")
    write(game, "C5", 1, 3, notes=True)
    game.make(Eliminate(((noted, 3), (bare, 3))))
    assert game.position.notes_in(noted) == {1}
    assert game.position.notes_in(bare) == game.position.candidates(bare) == {2}


def test_a_game_from_elsewhere_keeps_its_box_marks():
    marked = Position(from_line(EASY), marks=CandidateSet.of([(at("C5"), 3)]))
    assert Game(marked.grid, start=marked).position == marked
