"""Flags that are given twice, and patterns of file names."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from ninefold.cli.arguments import _FLAGS, COMMANDS, parse
from tests.puzzles import DIFFICULT, EASY, MASTER

# Two values for each flag that takes one. The first is the default, where there is one.
VALUES = {
    "--format": ("line", "csv"),
    "--level": ("medium", "expert"),
    "--technique": ("x-wing", "swordfish"),
    "--method": ("plain", "fewest"),
    "--count": ("1", "2"),
    "--seed": ("0", "1"),
    "--jobs": ("1", "2"),
    "--output": ("a.pdf", "b.pdf"),
    "--per-page": ("4", "6"),
    "--paper": ("a4", "letter"),
    "--title": ("", "Monday"),
}
TAKING_A_VALUE = [
    (command, flag)
    for command, (_, _, flags) in COMMANDS.items()
    for flag in flags.split()
    if "action" not in _FLAGS[flag]
]


@pytest.mark.parametrize(("command", "flag"), TAKING_A_VALUE)
def test_a_flag_with_two_values_is_refused(run, command, flag):
    first, second = VALUES[flag]
    for words in ([flag, first, flag, second], [f"{flag}={second}", flag, first]):
        done = run(command, *words)
        assert (done.status, done.out) == (2, "") and f"{flag}: given twice" in done.err


def test_a_flag_may_be_repeated_with_the_same_meaning(run):
    once = run("generate", "--level", "hard", "--seed", 1)
    assert run("generate", "--level", "hard", "--seed", 1, "--level=DIFFICULT", "--seed=01") == once
    assert run("rate", EASY, "--json", "--json") == run("rate", EASY, "--json")


def test_watch_does_not_take_the_full_screen_from_one_who_asks_for_lines(run):
    done = run("--plain", "watch")
    assert done.status == 2 and "use trace" in done.err


@pytest.fixture
def windows(run, monkeypatch):
    """Three files, and a shell that leaves patterns as they are."""
    monkeypatch.setattr("ninefold.cli.patterns.sys", SimpleNamespace(platform="win32"))
    Path("set [1]").mkdir()
    for name, line in {"file2.txt": MASTER, "file1.txt": EASY, "set [1]/a.txt": DIFFICULT}.items():
        Path(name).write_text(line)


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        (["file*.txt"], [EASY, MASTER]),
        (["set [1]/*", "--format", "line", "file?.txt"], [DIFFICULT, EASY, MASTER]),
        (["*/a.txt"], [DIFFICULT]),
        ([EASY.replace(".", "*")], [EASY]),
        ([f"https://example.org/?puzzle={EASY.replace('.', '0')}"], [EASY]),
    ],
)
def test_on_windows_a_pattern_stands_for_its_files(run, windows, words, lines):
    done = run("convert", *words)
    assert (done.status, done.out.split()) == (0, lines)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["solve", "file1.txt", "*.csv"], "no file fits the pattern *.csv"),
        (["watch", "file*.txt"], "2 files fit file*.txt"),
        (["print", "file*", "--output", "file2.txt", "--force"], "is a SOURCE"),
    ],
)
def test_a_pattern_that_cannot_be_obeyed_is_refused(run, windows, words, why):
    done = run(*words)
    assert (done.status, done.out) == (2, "") and why in done.err


def test_a_pattern_may_name_the_one_source_of_a_game(windows):
    assert parse(["play", "*2.txt"]).sources == "file2.txt"


def test_elsewhere_a_pattern_that_the_shell_left_is_a_name(windows, monkeypatch):
    monkeypatch.setattr("ninefold.cli.patterns.sys", SimpleNamespace(platform="linux"))
    assert parse(["solve", "file*.txt"]).sources == ["file*.txt"]
