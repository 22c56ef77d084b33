import subprocess
import sys
from datetime import date, timedelta

import pytest

from ninefold.logic.levels import Level
from ninefold.play.dealing import daily_game, new_game
from ninefold.play.log import AskHint, Author, Event
from ninefold.play.misses import missed_techniques
from ninefold.play.moves import Place, Strike
from ninefold.play.table import Phase
from ninefold.player.trends import change_of_pace, streak_of
from ninefold.storage.progress import Skill, progress_store
from ninefold.storage.results import Done, Results, Summary
from ninefold.storage.store import Store
from ninefold.storage.times import times_store
from tests.play.test_game import start, win
from tests.storage.test_storage import put

DAY = date(2027, 1, 1)


def easy():
    return progress_store().load().levels[Level.EASY]


def test_a_game_is_stored_once_in_one_write(monkeypatch):
    written, update = [], Store.update
    monkeypatch.setattr(Store, "update", lambda s, c: written.append(s.path.name) or update(s, c))
    game = new_game(Level.EASY, seed=1)
    game.ask_hint()
    technique, game.clock.seconds = game.hint.step.technique, 75.5
    game.give_up()
    game.give_up()
    assert written == ["progress.json"] and game.message == ""
    assert easy() == Results(0, 1, (Summary(game.began, False, 75, 1),))
    assert progress_store().load().skills == {technique: Skill(missed=1)}


def test_a_custom_puzzle_counts_for_skills_alone():
    game = start()
    game.level = Level.EASY  # as grading would find
    game.ask_hint()
    technique = game.hint.step.technique
    win(game)
    assert easy() == Results() and progress_store().load().skills == {technique: Skill(missed=1)}


def test_which_hints_are_misses():
    position, log = start().position, []
    first, second, third = [cell for cell, digit in enumerate(position.grid) if not digit][:3]
    for step in (
        *("pointing", "pointing", Strike(((first, 1),)), "pointing", Strike(((first, 2),))),
        *("naked-single", Place(first, 3)),
        *("hidden-single-box", None, Place(second, 4)),
        *("bug-plus-one", Place(third, 5), "reveal", "last-digit"),
    ):
        if isinstance(step, Place | Strike):
            position = position.apply(step)
        else:
            log.append(Event(0, AskHint(step), Author.PLAYER, position))
    expected = ["pointing", "pointing", "hidden-single-box", "bug-plus-one", "last-digit"]
    assert missed_techniques(log) == expected


def test_a_game_begun_before_midnight_counts_for_its_own_day(monkeypatch):
    class Calendar(date):
        now = DAY

        @classmethod
        def today(cls):
            return cls.now

    for module in ("table", "recording"):
        monkeypatch.setattr(f"ninefold.play.{module}.date", Calendar)
    game = daily_game(Level.EASY, DAY)
    Calendar.now += timedelta(1)
    win(game)
    win(daily_game(Level.EASY, DAY - timedelta(1)))
    assert easy().daily == {DAY: Done.ON_THE_DAY, DAY - timedelta(1): Done.LATE}


@pytest.mark.parametrize(
    ("content", "mode", "why"),
    [
        (b"{", 0o644, "damaged"),
        (b'{"version": 2}', 0o644, "newer"),
        (b'{"version": 1}', 0o444, "read-only"),
    ],
)
def test_trouble_with_the_progress_is_told_and_the_record_still_stands(content, mode, why):
    put(progress_store(), content)
    progress_store().path.chmod(mode)
    game = new_game(Level.EASY)
    for cell, digit in enumerate(game.mistakes().solution):
        if not game.givens[cell]:
            game.make(Place(cell, digit))
    assert game.rank == 1 and game.phase is Phase.WON and times_store().load()[Level.EASY].won == 1
    assert why in game.message and progress_store().path.read_bytes() == content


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
    assert "ninefold.ui.screens.game" in modules and "ninefold.storage.progress" not in modules
