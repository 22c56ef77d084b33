import errno
from datetime import date, timedelta
from random import Random

import pytest

from ninefold.core.grid import from_line
from ninefold.logic.levels import Level
from ninefold.play.clock import Clock
from ninefold.play.commands import Phase, Verb
from ninefold.play.dealing import daily_game, new_game
from ninefold.player.daily import DayChoice, streak_of
from ninefold.player.player import Player
from ninefold.player.trends import change_in
from ninefold.storage.progress import progress_store
from ninefold.storage.results import Done, Results, Summary
from ninefold.storage.times import times_store
from tests.commands import Time, do
from tests.play.players import reviewed, stalled
from tests.play.test_game import finish, start, win
from tests.puzzles import WING
from tests.storage.test_storage import put

DAY = date(2027, 1, 1)


def easy():
    return progress_store().load().levels[Level.EASY]


def test_a_game_that_is_given_up_is_stored_with_its_hint_as_a_miss():
    table = stalled(from_line(WING))
    table.game.level = Level.EXPERT
    table.follow_hints()
    table.time.now = 145.5
    assert not reviewed(table.game, Player()).trouble
    progress = progress_store().load()
    assert progress.levels[Level.EXPERT] == Results(
        0, 1, (Summary(table.game.began, False, 145, 2),)
    )
    assert progress.skills["xy-wing"].tries == (False,) and progress.games[0].cruxes[0].helped


def test_a_custom_puzzle_counts_for_the_strength_and_for_no_level():
    win(start())
    assert easy() == Results() and progress_store().load().strength.games == 1
    assert progress_store().load().proven is None


def test_a_game_begun_before_midnight_counts_for_its_own_day(monkeypatch):
    class Calendar(date):
        now = DAY

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr("ninefold.play.game.date", Calendar)
    game = daily_game(Level.EASY, DAY)
    Calendar.now += timedelta(1)
    win(game)
    win(daily_game(Level.EASY, DAY - timedelta(1)))
    assert easy().daily == {DAY: Done.ON_THE_DAY, DAY - timedelta(1): Done.LATE}


@pytest.mark.parametrize(
    ("content", "mode", "why"),
    [
        (b"{", 0o644, "damaged"),
        (b'{"version": 5}', 0o644, "newer"),
        (b'{"version": 1}', 0o444, "read-only"),
    ],
)
def test_trouble_with_the_progress_is_told_and_the_record_still_stands(content, mode, why):
    put(progress_store(), content)
    progress_store().path.chmod(mode)
    game = new_game(Level.EASY)
    finish(game, game.mistakes().solution)
    rank, trouble = Player().record_result(game)
    assert rank == 1 and game.phase is Phase.WON and times_store().load()[Level.EASY].best
    assert why in trouble and progress_store().path.read_bytes() == content


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("", (0, 0, False)),
        ("ddd-dd", (2, 3, True)),
        ("dd-", (2, 2, False)),
        ("dd--", (0, 2, False)),
        ("ddld", (1, 2, True)),
    ],
)
def test_streaks(days, expected):
    """The last letter is today's. Days take turns between two levels."""
    levels = [Results(daily={}), Results(daily={})]
    for back, letter in enumerate(reversed(days)):
        if letter != "-":
            levels[back % 2].daily[DAY - timedelta(back)] = Done(letter)
    assert streak_of(levels, DAY) == expected


def test_a_change_is_told_only_beyond_chance():
    assert change_in([2] * 3 + [1] * 4) is None
    assert change_in([9] + [2] * 4 + [1] * 4) == (pytest.approx(2), 1, 8, True)
    assert not change_in([1.01] * 10 + [1] * 10).is_real
    rng = Random(0)

    def times_told(factor):
        series = (
            [rng.lognormvariate(0, 0.3) * f for f in [1] * 10 + [factor] * 10] for _ in range(200)
        )
        return sum(change_in(times).is_real for times in series)

    assert times_told(1) <= 12 and times_told(0.6) >= 170


def win_in(seconds, player, waited=0):
    time, game = Time(), new_game(Level.EASY)
    game.clock = Clock(time)
    game.clock.start()
    time.now = waited
    finish(game, game.mistakes().solution, seconds)
    return reviewed(game, player)


@pytest.mark.parametrize("waited", [0, 100])
def test_a_copied_answer_counts_for_nothing(waited):
    player = Player()
    assert win_in(14, player, waited).rank is None
    assert easy() == Results() and player.strength is None and not player.progress.skills


def test_a_full_disk_names_all_that_was_not_stored(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("ninefold.storage.store.replace_file", full)
    trouble = win_in(100, Player()).trouble
    assert all(words in trouble for words in ("best time", "strength", "streak", "No space"))


def test_the_day_is_read_when_a_daily_puzzle_is_dealt():
    tomorrow, choice = DAY + timedelta(1), DayChoice(DAY)
    game = choice.deal(Level.EASY, tomorrow)
    assert game.daily == game.began == tomorrow
    choice.choose(DAY)
    assert choice.deal(Level.EASY, tomorrow).daily == DAY


@pytest.mark.parametrize("can_hide", [True, False])
def test_a_pause_with_the_board_in_view_sets_no_record(can_hide):
    game = new_game(Level.EASY)
    game.can_hide_board = can_hide
    do(game, Verb.PAUSE)
    do(game, Verb.RESUME)
    assert win(game) == (1 if can_hide else None)


def test_a_tie_is_no_new_best_time():
    ranks = [win_in(seconds, Player()).rank for seconds in (90, 90, 89, 95, 99, 99, 98)]
    assert ranks == [1, 2, 1, 4, 5, None, 5]


def test_what_could_not_be_stored_goes_in_with_the_next_game():
    player = Player()
    put(progress_store(), b"{")
    assert "damaged" in win_in(60, player).trouble
    progress_store().path.unlink()
    assert not win_in(70, player).trouble and easy().won == 2


def test_a_player_who_does_not_store_still_has_the_game_until_the_exit(home):
    player = Player(stores=False)
    assert win_in(60, player).rank == 1 and player.progress.levels[Level.EASY].won == 1
    assert not home.exists()
