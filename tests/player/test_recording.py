import errno
import subprocess
import sys
from datetime import date, timedelta

import pytest

from ninefold.logic.levels import Level
from ninefold.play.clock import Clock
from ninefold.play.commands import Phase, Verb
from ninefold.play.dealing import daily_game, new_game
from ninefold.player.daily import DayChoice, streak_of
from ninefold.player.player import Player
from ninefold.player.trends import change_of_pace
from ninefold.storage.progress import progress_store
from ninefold.storage.results import Done, Results, Summary
from ninefold.storage.times import times_store
from tests.commands import Time, do
from tests.play.players import reviewed
from tests.play.test_game import finish, start, win
from tests.storage.test_storage import put

DAY = date(2027, 1, 1)


def easy():
    return progress_store().load().levels[Level.EASY]


def test_a_game_that_is_given_up_is_stored_with_its_hint_as_a_miss():
    game, time = new_game(Level.EASY, seed=1), Time()
    game.clock = Clock(time)
    game.clock.start()
    time.now = 10
    do(game, Verb.HINT)
    technique = game.hint.step.technique
    do(game, Verb.APPLY_HINT)
    time.now = 45.5
    assert not reviewed(game, Player()).trouble
    assert easy() == Results(0, 1, (Summary(game.began, False, 45, 1),))
    assert progress_store().load().skills[technique].tries[0] is False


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
        (b'{"version": 3}', 0o644, "newer"),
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


def test_a_change_of_pace_needs_six_wins_and_shrugs_off_one_slow_game():
    games = [(90, 3), (80, 2), (70, 1), (50, 0), (999, 0), (40, 3)]
    wins = [Summary(DAY, True, *game) for game in games]
    assert change_of_pace(wins[1:]) is None
    assert change_of_pace(wins) == ((3, 80, 2), (3, 50, 1))
    better, worse = change_of_pace(wins), change_of_pace(wins[::-1])
    assert better.is_faster and better.needs_fewer_hints
    assert not worse.is_faster and not worse.needs_fewer_hints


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


def test_a_game_comes_on_screen_without_the_progress():
    script = """
import sys
from ninefold.cli import play
from ninefold.play.dealing import new_game
from ninefold.puzzles.banks import Level
from ninefold.ui import app
async def first_frame(pilot):
    print(*sys.modules, file=sys.__stdout__)
    pilot.app.exit()
app.NinefoldApp(new_game(Level.EASY)).run(headless=True, auto_pilot=first_frame)
"""
    modules = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).split()
    assert "ninefold.ui.game.screen" in modules and "ninefold.storage.progress" not in modules
