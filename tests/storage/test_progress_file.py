import json
import subprocess
import sys
from datetime import date, timedelta

import pytest

from ninefold.core.grid import from_line
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.player.player import Player
from ninefold.storage.finished_games import games_store
from ninefold.storage.past_games import KEPT_GAMES, CruxTime, PastGame, game_entry
from ninefold.storage.progress import Skill, Strength, fingerprint, progress_store
from ninefold.storage.results import RECENT, Done, Results, Summary, add_game
from ninefold.storage.store import StorageError
from ninefold.storage.times import times_store
from tests.play.players import Person, reviewed
from tests.puzzles import EASY
from tests.storage.test_storage import STORED, put
from tests.storage.writing import record_game, record_skills, record_time

SAMPLE = (STORED / "progress-1.json").read_bytes()
DAY = date(2027, 1, 5)
WIN = Summary(DAY, True, 200, 1)


def easy():
    return progress_store().load().levels[Level.EASY]


def test_version_1_opens_whole():
    put(progress_store(), SAMPLE)
    skills, levels, strength, *_ = progress_store().load()
    assert not strength.games and skills == {
        "pointing": Skill((False, *[True] * 5), True, 3, date(2027, 1, 7), 1, 4),
        "x-wing": Skill((True, False)),
        "swordfish": Skill(missed=2),
    }
    recent = Summary(date(2027, 1, 1), False, 40, 0), Summary(date(2027, 1, 4), True, 251, 2)
    on_the_day = [date(2026, 12, 31), date(2027, 1, 1), date(2027, 1, 4)]
    daily = dict.fromkeys(on_the_day, Done.ON_THE_DAY) | {date(2027, 1, 3): Done.LATE}
    played = {Level.EASY: Results(12, 1, recent, daily), Level.MASTER: Results(given_up=2)}
    assert levels == dict.fromkeys(Level, Results()) | played


def test_version_2_opens_whole():
    put(progress_store(), (STORED / "progress-2.json").read_bytes())
    progress = progress_store().load()
    assert progress.strength == Strength(0.25, 0.04, 9) and progress.games == ()
    assert (progress.proven, progress.best_sprint) == (Level.MEDIUM, 14)
    assert progress.strength_by_day == {date(2027, 1, 4): 1610, DAY: 1644}
    assert progress.levels[Level.EASY].won == 12
    tries = (False, *[True] * 5)
    assert progress.skills == {
        "pointing": Skill(tries, True, 3, date(2027, 1, 7), 1, 4, 0.5, 0.1, DAY, (180, 165), 45)
    }


def test_a_game_keeps_all_that_version_2_had():
    old = json.loads((STORED / "progress-2.json").read_text())
    put(progress_store(), json.dumps(old).encode())
    reviewed(Person().play(Level.MEDIUM), Player(today=lambda: DAY + timedelta(1)))
    new = json.loads(progress_store().path.read_text())
    assert new["version"] == 4 and new["levels"]["easy"] == old["levels"]["easy"]
    assert all(new[key] == old[key] for key in ("proven", "best_sprint", "reviewed"))
    assert old["skills"]["pointing"].items() <= new["skills"]["pointing"].items()
    assert old["strength"]["days"].items() <= new["strength"]["days"].items()


def test_version_3_opens_whole():
    put(progress_store(), (STORED / "progress-3.json").read_bytes())
    progress, crux = progress_store().load(), CruxTime("xy-wing", 451.0, 130.5, False)
    assert progress.games == (
        PastGame(date(2027, 1, 4), Level.EASY, None, ()),
        PastGame(DAY, Level.EXPERT, 1.222, (crux, CruxTime("pointing", 12.0, 88.0, True))),
    )
    assert fingerprint(from_line(EASY)) in progress.seen.split() and progress.best_sprint == 14


def test_the_best_sprint_of_version_3_is_that_of_a_beginners_sprint():
    put(progress_store(), (STORED / "progress-3.json").read_bytes())
    assert progress_store().load().sprints == {"easy": (14, ())}


def test_version_4_opens_whole():
    put(progress_store(), (STORED / "progress-4.json").read_bytes())
    progress = progress_store().load()
    slow = CruxTime("xy-wing", 451.0, 130.5, False, 38, due=DAY)
    found = CruxTime("pointing", 12.0, 88.0, True, 30, found_again=DAY)
    assert progress.games[-1] == PastGame(DAY, Level.EXPERT, 1.222, (slow, found), from_line(EASY))
    assert (progress.usual_level, progress.sprints["wings"]) == (Level.EXPERT, (3, (2, 3)))
    skill = progress.skills["pointing"]
    assert (skill.drill_times, skill.mastered_on) == ((140, 95), DAY)


def test_version_1_of_the_games_opens_whole():
    put(games_store(), (STORED / "games-1.json").read_bytes())
    splits = (
        (None, 245, 260, 52, False),
        ("xy-wing", 451, 130, 38, False),
        (None, 196, 220, 37, True),
    )
    assert games_store().load() == [(DAY, Level.EXPERT, from_line(EASY), True, 1, splits)]


@pytest.mark.parametrize(("progress", "easy_wins"), [(None, 7), (SAMPLE, 12)], ids=["none", "v1"])
def test_the_wins_of_the_times_are_taken_over_once(progress, easy_wins):
    put(times_store(), (STORED / "times-1.json").read_bytes())
    if progress:
        put(progress_store(), progress)
    record_time(Level.EASY, 9, DAY)  # which migrates that file first
    for _ in range(2):
        record_game(Level.EASY, WIN)
    assert easy().won == easy_wins + 2 and progress_store().load().levels[Level.MASTER].won == 1


def test_the_wins_of_a_damaged_file_are_taken_over_once_it_is_mended():
    put(times_store(), b"{")
    record_game(Level.EASY, WIN)
    put(times_store(), (STORED / "times-1.json").read_bytes())
    record_game(Level.EASY, WIN)
    assert easy().won == 7 + 2


def test_a_migration_that_cannot_be_written_leaves_the_old_file(monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    put(progress_store(), SAMPLE)
    monkeypatch.setattr("os.fsync", disk_full)
    assert "No space" in Player().record_lesson("rules")
    assert progress_store().path.read_bytes() == SAMPLE


def test_a_game_adds_to_the_file_and_unknown_keys_survive():
    document = json.loads(SAMPLE)
    entry, skill = document["levels"]["easy"], document["skills"]["pointing"]
    for part in (document, document["levels"], entry, entry["recent"][0], skill):
        part["mine"] = [1]
    put(progress_store(), json.dumps(document).encode())
    record_game(Level.EASY, WIN, daily=DAY)
    entry["won"], entry["daily"]["2027-01"], document["version"] = 13, "d-ldd", 4
    document |= {"games": [], "seen": ""}
    entry["recent"].append({"date": "2027-01-05", "won": True, "seconds": 200, "hints": 1})
    assert json.loads(progress_store().path.read_text()) == document


def test_only_a_win_does_a_daily_puzzle_and_a_replay_takes_nothing_away():
    yesterday, tomorrow = DAY - timedelta(1), DAY + timedelta(1)
    record_game(Level.EASY, WIN._replace(won=False), daily=DAY)
    assert easy().daily == {}
    record_game(Level.EASY, WIN, daily=DAY)
    for day in (DAY, yesterday):
        record_game(Level.EASY, WIN._replace(day=tomorrow), daily=day)
    assert easy().daily == {DAY: Done.ON_THE_DAY, yesterday: Done.LATE}


def test_ten_years_of_every_daily_puzzle_stay_small():
    days = [DAY + timedelta(n) for n in range(3653)]

    def play(document):
        for level in Level:
            entry = document.setdefault("levels", {}).setdefault(level.word, {})
            for day in days:
                add_game(entry, Summary(day, True, 3599, 25), day)
        document["strength"] = {"days": {day.isoformat(): 1500 for day in days}}
        document["seen"] = " ".join([fingerprint((1,) * 81)] * len(days) * len(Level))
        game = PastGame(DAY, Level.MASTER, 1.234, (CruxTime("xy-wing", 123.4, 98.7, False),) * 8)
        document["games"] = [game_entry(game)] * KEPT_GAMES

    progress_store().update(play)
    record_skills(LADDER, tries=(True,) * 6, due=DAY, drilled=DAY, history=(100,) * 20)
    assert progress_store().path.stat().st_size < 1_000_000
    results = easy()
    assert results.won == len(days) and list(results.daily) == days
    assert [game.day for game in results.recent] == days[-RECENT:]


def test_two_games_at_once_lose_nothing_and_nobody_sees_half_a_file():
    script = """
import datetime, sys
from ninefold.storage import progress, results, store
from tests.storage import writing
store.LOCK_SECONDS = 60
for number in range(int(sys.argv[1]), 31, 2):
    day = datetime.date(2027, 1, number)
    writing.record_game(progress.Level.EASY, results.Summary(day, True, 9, 1), day)
"""
    players = [subprocess.Popen([sys.executable, "-c", script, first]) for first in "12"]
    while any(player.poll() is None for player in players):
        results = easy()
        assert len(results.daily) == results.won
    assert [player.returncode for player in players] == [0, 0]
    assert easy().won == len(easy().recent) == len(easy().daily) == 30


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b'"version": 1', b'"version": 5', "newer"),
        (b"\n}", b"", "damaged"),
        (b'"won": 12', b'"won": -1', "damaged"),
        (b'"won": true', b'"won": "yes"', "damaged"),
        (b'"seconds": 40,', b"", "damaged"),
        (b'"2027-01-01"', b"20270101", "damaged"),
        (b'"2026-12"', b'"2026-11"', "damaged"),  # which has no 31st
        (b'"2026-12"', b'"2026-W50"', "damaged"),
        (b'"d-ld"', b'"d-x"', "damaged"),
        (b'"d-ld"', b'["d"]', "damaged"),
        (b'{"given_up": 2}', b'{"recent": {}}', "damaged"),
        (b'{"given_up": 2}', b"[]", "damaged"),
        (b'"yn"', b'"y?"', "damaged"),
        (b'"version": 1', b'"version": 3, "games": {}', "damaged"),
        (b'"version": 1', b'"version": 3, "seen": []', "damaged"),
        (b'"version": 1', b'"version": 3, "games": [{"date": "2027-01-01"}]', "damaged"),
        (b'"missed": 2', b'"slowness": NaN', "damaged"),
        (b'"version": 1', b'"version": 2, "strength": {"speed": 1e9}', "damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_left_alone(old, new, why):
    content = SAMPLE.replace(old, new)
    put(progress_store(), content)
    with pytest.raises(StorageError, match=f"progress.json is .*{why}"):
        record_game(Level.EASY, WIN)
    assert progress_store().path.read_bytes() == content


def test_a_win_of_version_1_proves_no_level_as_its_checks_were_not_counted():
    win = {"date": "2027-01-01", "won": True, "seconds": 900, "hints": 0}
    document = {"version": 1, "levels": {"master": {"won": 1, "recent": [win]}}}
    put(progress_store(), json.dumps(document).encode())
    assert progress_store().load().proven is None
