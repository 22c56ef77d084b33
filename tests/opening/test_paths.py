import ntpath
import os
import sys
from types import SimpleNamespace

import pytest

from ninefold.opening.paths import dropped_path, dropped_paths

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses a POSIX shell's quoting")


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (" /a b.txt \n", "/a b.txt"),
        ("'/a b.txt' ", "/a b.txt"),
        ('"/a b.txt"', "/a b.txt"),
        (r"/a\ b\ \(1\).txt", "/a b (1).txt"),
        (r"/a\&b", "/a&b"),
        (r"'/it'\''s'", "/it's"),
        ("/it's", "/it's"),
        ("& '/it''s a.txt' ", "/it's a.txt"),
        ("file:///a%20%C3%A9.txt\r\n", "/a é.txt"),
        ("file://localhost/a#1", "/a#1"),
        ("https://example.org/?p=1%202", "https://example.org/?p=1%202"),
        ("~\x00", "~\x00"),
        ("", ""),
    ],
)
def test_the_ways_of_writing_a_path(text, path):
    assert dropped_path(text) == path


def test_the_home_folder(home):
    assert dropped_path(r"~/a\ b") == str(home / "a b")


@pytest.mark.parametrize("name", ["'a'", r"a\ b", "a ", "~"])
def test_a_name_that_exists_is_taken_as_it_is(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert dropped_path(name) != name
    (tmp_path / name).touch()
    assert dropped_path(name) == name


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX paths")
@pytest.mark.parametrize(
    ("text", "paths"),
    [
        ("/no/such file.txt", ["/no/such file.txt"]),
        ("'/no/a b' /no/c\\ d file:///no/e%20f ", ["/no/a b", "/no/c d", "/no/e f"]),
        ("file:///no/a\r\nfile:///no/b\r\n", ["/no/a", "/no/b"]),
        ("https://example.org/?s=1", []),
        ("// a title", []),
        ("/53..7..../6..195...", []),
        ("", []),
    ],
)
def test_the_files_that_a_drop_names(text, paths):
    assert dropped_paths(text) == paths


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        (r"& 'C:\My Files\a.txt'", [r"C:\My Files\a.txt"]),
        (r" & 'c:\Ann''s\a & b.txt' ", [r"c:\Ann's\a & b.txt"]),
        (r'& "C:\a b\`$1.txt"', [r"C:\a b\$1.txt"]),
        (r"& '\\server\share\a.txt'", [r"\\server\share\a.txt"]),
        (r"& 'C:\a b.txt' & 'D:\c.txt'", [r"C:\a b.txt", r"D:\c.txt"]),
        (r"& 'C:\a b.txt'& 'D:\c.txt' 'D:\d'", [r"C:\a b.txt", r"D:\c.txt", r"D:\d"]),
        (r'"C:\a b`.txt" C:\c.txt', [r"C:\a b`.txt", r"C:\c.txt"]),
        (r"C:\Ann's files\a b.txt", [r"C:\Ann's files\a b.txt"]),
        (r"'C:\Ann's files\a.txt'", [r"C:\Ann's files\a.txt"]),
        (r'"C:\a b.txt', [r"C:\a b.txt"]),
        ("file:///C:/a%20b.txt", ["C:/a b.txt"]),
        ("& 'no path'", []),
    ],
)
def test_the_files_that_a_drop_names_on_windows(text, paths, monkeypatch):
    monkeypatch.setattr("ninefold.opening.paths.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ninefold.opening.paths.os", SimpleNamespace(path=ntpath))
    assert dropped_paths(text) == paths
    assert len(paths) != 1 or dropped_path(text) == paths[0]
