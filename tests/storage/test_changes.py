"""Changing what is stored: settings, progress, and changes that cannot be written yet."""

import json
import os
from datetime import date

import pytest
from filelock import FileLock

from ninefold.core.grid import from_line
from ninefold.logic.levels import Level
from ninefold.storage import progress
from ninefold.storage.files import replace_file
from ninefold.storage.past_games import PastGame
from ninefold.storage.progress import Skill, Strength, progress_store
from ninefold.storage.results import Done, Summary, add_game
from ninefold.storage.settings import Settings, change_setting, has_chosen, settings_store
from ninefold.storage.store import MemoryStore, StorageError, count_in, number_in
from tests.puzzles import EASY, MASTER
from tests.storage.test_storage import TODAY, put


def add_point(document):
    document["best_sprint"] = document.get("best_sprint", 0) + 1


def test_a_setting_moves_through_its_values_and_is_stored():
    assert not has_chosen("theme")
    settings, _ = change_setting(Settings(), "theme", 1)
    settings, trouble = change_setting(settings, "r1c1", 1)
    assert settings == settings_store().load() == Settings("light", r1c1=True) and not trouble
    assert has_chosen("theme") and not has_chosen("plain")


def test_a_change_that_could_not_be_written_is_seen_and_is_written_once_with_the_next(monkeypatch):
    monkeypatch.setattr("ninefold.storage.store.LOCK_SECONDS", 0)
    store = progress_store()
    store.update(add_point)
    with FileLock(store.path.with_suffix(".lock")), pytest.raises(StorageError, match="holding it"):
        store.update(add_point)
    assert (store.view()[0].best_sprint, store.load().best_sprint) == (2, 1)
    store.update(add_point)
    assert store.view()[0].best_sprint == store.load().best_sprint == 3


def test_a_damaged_file_is_seen_as_empty_and_a_store_in_memory_has_no_file():
    put(store := progress_store(), b"{")
    assert store.view()[0].best_sprint == 0 and "damaged" in store.view()[1]
    (memory := MemoryStore(store)).update(add_point)
    assert memory.view()[0].best_sprint == 1 and store.path.read_bytes() == b"{"


def test_a_game_writes_all_that_it_changes_and_its_correction_takes_that_back():
    store = progress_store()
    before = store.load()._replace(games=(PastGame(TODAY, Level.EASY, None, ()),))
    after = before._replace(
        games=(PastGame(TODAY, Level.EASY, 1.23456, ()),),
        strength=Strength(0.5, 0.25, 3),
        proven=Level.EASY,
        skills={"x-wing": Skill(found=2, grade=40)},
    )
    store.update(lambda document: progress.put_after_game(document, after, False))
    assert store.load() == after._replace(games=(after.games[0]._replace(against_par=1.235),))
    store.update(lambda document: progress.put_after_game(document, before, True))
    assert store.load() == before._replace(skills={"x-wing": Skill()})


def test_each_puzzle_is_seen_once():
    document = {}
    for line in (EASY, MASTER, EASY):
        progress.put_seen(document, from_line(line))
    assert len(document["seen"].split()) == 2


def test_a_daily_puzzle_that_was_seen_is_done_late():
    def add(document):
        entry = document.setdefault("levels", {}).setdefault("easy", {})
        add_game(entry, Summary(TODAY, True, 100, 0), TODAY, was_seen=True)

    progress_store().update(add)
    assert progress_store().load().levels[Level.EASY].daily == {TODAY: Done.LATE}


def game_with(**crux):
    crux = {"technique": "x-wing", "seconds": 1, "expected": 1, "helped": False} | crux
    return {"games": [{"date": str(date.min), "level": "easy", "against_par": 1, "cruxes": [crux]}]}


@pytest.mark.parametrize(
    "fields",
    [
        game_with(technique=1),
        game_with(helped="no"),
        {"skills": {"x-wing": {"mastered": "no"}}},
        {"version": 0},
    ],
)
def test_a_value_of_the_wrong_kind_is_damage(fields):
    put(store := progress_store(), json.dumps({"version": 3} | game_with()).encode())
    assert store.load().games
    put(store, json.dumps({"version": 3} | fields).encode())
    with pytest.raises(StorageError, match="damaged"):
        store.load()


def test_a_count_is_whole_and_a_number_is_no_text():
    with pytest.raises(ValueError):
        count_in(1.5)
    with pytest.raises(ValueError):
        number_in("1", 0, 9)


def test_a_file_that_is_too_large_is_not_read(monkeypatch):
    put(settings_store(), b'{"version": 1}')
    monkeypatch.setattr("ninefold.storage.store.LARGEST_FILE", 10)
    with pytest.raises(StorageError):
        settings_store().load()


def test_a_failed_write_leaves_no_draft_and_another_files_fresh_draft_stays(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError

    (other := tmp_path / ".ninefold-000000000000.tmp").touch()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError):
        replace_file(tmp_path / "a", b"new")
    assert list(tmp_path.iterdir()) == [other]
