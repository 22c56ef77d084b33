import errno
import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from ninefold.logic.levels import Level
from ninefold.storage.files import replace_file
from ninefold.storage.settings import Settings, settings_store
from ninefold.storage.store import StorageError
from ninefold.storage.times import Record, Standing, times_store
from tests.storage.writing import record_time

STORED = Path(__file__).parent / "stored"  # a sample of every format that was ever released
TODAY = date(2027, 1, 2)


def put(store, content):
    store.path.parent.mkdir(parents=True, exist_ok=True)
    store.path.write_bytes(content)


def win(seconds):
    return record_time(Level.EASY, seconds, TODAY)


def count():
    return len(times_store().load()[Level.EASY].best)


def test_nothing_is_written_until_there_is_something_to_keep(home):
    assert settings_store().load() == Settings()
    assert times_store().load()[Level.EASY] == Standing([], 0)
    assert home in settings_store().path.parents and not home.exists()


@pytest.mark.parametrize("times", ["times-1.json", "times-2.json"])
def test_files_of_every_version_open_whole(times):
    put(settings_store(), (STORED / "settings-1.json").read_bytes())
    put(times_store(), (STORED / times).read_bytes())
    assert settings_store().load() == Settings("high-contrast", True, True, auto_clear_notes=False)
    standings = times_store().load()
    best = [Record(184, date(2026, 12, 20)), Record(251, date(2026, 12, 18))]
    assert (standings[Level.EASY], standings[Level.MASTER]) == ((best, 7), ([], 1))


def test_a_change_keeps_whatever_else_is_in_the_file():
    put(settings_store(), b'{"version": 1, "theme": "light", "mine": 1}')
    settings_store().update(lambda document: document.update(vim_keys=True))
    assert json.loads(settings_store().path.read_text())["mine"] == 1
    assert settings_store().load() == Settings("light", vim_keys=True)


def test_the_five_best_times_are_kept_in_order():
    assert [win(seconds) for seconds in (50, 30, 40, 60, 70, 80, 10)] == [1, 1, 2, 4, 5, None, 1]
    best = times_store().load()[Level.EASY].best
    assert [record.seconds for record in best] == [10, 30, 40, 50, 60]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b'{"version": 3}', "newer"),
        (b"", "damaged"),
        (b"\xff\x00junk", "damaged"),
        (b"[]", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"levels": {}}', "damaged"),
        (b'{"version": "1"}', "damaged"),
        (b'{"version": 1, "theme": [], "levels": []}', "damaged"),
        (b'{"version": 1, "vim_keys": 1, "levels": {"easy": {"won": -1, "best": []}}}', "damaged"),
    ],
    ids=range(9),
)
@pytest.mark.parametrize("make_store", [settings_store, times_store])
def test_a_damaged_or_newer_file_is_never_overwritten(make_store, content, why):
    store = make_store()
    put(store, content)
    with pytest.raises(StorageError, match=why):
        store.update(lambda document: document.clear())
    assert store.path.read_bytes() == content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"theme": "light"}', 'it needs "version": 1'),
        (b'{"version": 1, "vim_keys": "yes"}', '"vim_keys" must be true or false'),
        (b'{"version": 1, "theme": "Light"}', '"theme" must be one of dark, auto, light'),
        (b'{\n"version": 1\n"theme": "light"\n}', "slip on line 3, or just before"),
    ],
    ids=range(4),
)
def test_a_slip_in_typed_settings_is_named(content, cause):
    store = settings_store()
    put(store, content)
    with pytest.raises(StorageError, match=cause):
        store.load()


def test_a_folder_that_cannot_be_made_is_reported(home):
    home.write_text("a file, where the home folder should be")
    with pytest.raises(StorageError, match="Cannot save"):
        win(10)


def test_a_failed_write_leaves_the_old_file(monkeypatch):
    win(10)

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(StorageError, match="No space"):
        win(5)
    assert count() == 1


posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX links and modes")


@posix_only
@pytest.mark.parametrize("looping", ["times.json", "times.lock", "."])
def test_a_link_to_itself_is_reported(looping):
    link = times_store().path.parent / looping
    link.parent.mkdir(parents=True)
    link.symlink_to(link.name)
    with pytest.raises(StorageError, match="Cannot"):
        win(10)
    assert link.is_symlink()


@posix_only
def test_a_file_keeps_its_mode_and_a_link_stays_a_link(tmp_path):
    win(10)
    path = times_store().path
    real = path.rename(tmp_path / "elsewhere.json")
    real.chmod(0o600)
    path.symlink_to(real)
    win(20)
    assert path.is_symlink() and real.stat().st_mode & 0o777 == 0o600
    assert count() == 2


def test_a_read_only_file_is_left_alone():
    win(10)
    times_store().path.chmod(0o444)
    with pytest.raises(StorageError, match="read-only"):
        win(20)
    assert count() == 1


@pytest.mark.parametrize("depth", [900, 1200, 100_000])
def test_nesting_too_deep_to_write_back_is_left_alone(depth, monkeypatch):
    monkeypatch.setattr("ninefold.storage.store.LARGEST_FILE", 1 << 20)
    content = b'{"version": 1, "mine": ' + b"[" * depth + b"]" * depth + b"}"
    put(settings_store(), content)
    with pytest.raises(StorageError, match="left alone"):
        settings_store().update(lambda document: document.update(vim_keys=True))
    assert settings_store().path.read_bytes() == content


def test_the_drafts_of_killed_programs_do_not_pile_up(tmp_path):
    script = """
import os, pathlib, sys
from ninefold.storage.files import replace_file
os.fsync = lambda _: os._exit(9)
replace_file(pathlib.Path(sys.argv[1]), b"new")
"""
    for name in ("a", "a", "b"):
        subprocess.run([sys.executable, "-c", script, tmp_path / name])
    (tmp_path / ".ninefold-mine.tmp").touch()
    assert len(list(tmp_path.iterdir())) == 3
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    replace_file(tmp_path / "c", b"new")
    assert {path.name for path in tmp_path.iterdir()} == {"c", ".ninefold-mine.tmp"}


@posix_only
def test_a_file_system_with_no_flock_is_no_traceback(monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOSYS, "Function not implemented")

    monkeypatch.setattr("fcntl.flock", unsupported)
    win(10)
    assert count() == 1
