import json
from pathlib import Path

import pytest

import ninefold
from ninefold.core.grid import from_line
from ninefold.formats.puzzle import Puzzle, SavedPlay, Sighting
from ninefold.formats.reader import read_source
from tests.puzzles import EASY, SOLVED, UNSOLVABLE, at

NOTE = "read from a picture, and unsure"
# B1 is misread as a 3, and the player has entered the 7 in A5.
MISREAD = Puzzle(
    from_line(UNSOLVABLE),
    note=NOTE,
    progress=SavedPlay(((at("A5"), 7),)),
    sighting=Sighting("page 2", (at("B1"), at("C3")), sure=False),
)
LINE = f"{UNSOLVABLE[:4]}+7{UNSOLVABLE[5:]}"


@pytest.fixture(autouse=True)
def photo(monkeypatch):
    for module in ("ninefold.cli.report", "ninefold.api.reading"):
        monkeypatch.setattr(f"{module}.read_source", lambda *_: iter([MISREAD]))


@pytest.fixture
def answer(run, monkeypatch):
    """Runs a command as if at a terminal, where these lines are typed."""

    monkeypatch.setattr("ninefold.cli.confirm._can_ask", lambda: True)
    return lambda typed, *words: run(*words, stdin=typed)


@pytest.mark.parametrize(
    "command",
    [
        *("check", "solve", "rate", "explain", "hint", "trace", "convert", "watch"),
        *("solve --jobs 2", "print --output a.pdf"),
    ],
)
def test_with_nobody_to_ask_there_is_no_result(run, command):
    done = run(*command.split(), "a.jpg", stdin="y\n")
    assert (done.status, done.out) == (2, "") and not Path("a.pdf").exists()
    error = done.err.splitlines()[0]
    assert error.startswith(f"a.jpg: page 2: {NOTE}") and "B1 and C3" in error
    assert error.endswith(f" {LINE}")


def test_nor_at_the_prompt_of_check(run):
    done = run("check", "--json", stdin="a.jpg\nquit\n")
    assert (done.status, done.out) == (2, "") and LINE in done.err


def test_the_line_reads_back_with_its_entries(run, monkeypatch):
    monkeypatch.setattr("ninefold.cli.report.read_source", read_source)
    record = json.loads(run("hint", "--json", LINE).out)
    assert (record["puzzle"], record["position"][4]) == (UNSOLVABLE, "7")


def test_the_api_takes_it_for_an_error():
    with pytest.raises(ninefold.PuzzleError, match="unsure"):
        next(ninefold.read("a.jpg"))
    errors = []
    assert list(ninefold.read("a.jpg", on_error=errors.append)) == [] and LINE in errors[0].cause


def test_the_api_passes_on_a_note_about_a_puzzle_that_it_is_given():
    with pytest.warns(UserWarning, match="left out"):
        assert ninefold.solve(LINE).puzzle == UNSOLVABLE


def test_corrections_and_a_yes_give_the_result(answer):
    done = answer("\nB1 0 and more\nb1 0\nyes\n", "solve", "--format", "line", "a.jpg")
    assert (done.status, done.out) == (0, f"{SOLVED}\n")
    assert done.err.count("not understood") == 2 and done.err.count("3?") == 1


def test_a_correction_can_turn_an_entry_into_a_given_and_back(answer):
    record = json.loads(answer("A5 7, B1=+8\ny\n", "hint", "--json", "a.jpg").out)
    assert record["puzzle"] == f"{EASY[:4]}7{EASY[5:]}" and record["position"][at("B1")] == "8"


@pytest.mark.parametrize("ending", ["n\n", ""])
def test_no_or_the_end_of_input_gives_no_result_but_keeps_the_corrections(answer, ending):
    done = answer(f"B1 0\n{ending}", "solve", "a.jpg")
    assert (done.status, done.out) == (2, "") and done.err.endswith(f"{EASY[:4]}+7{EASY[5:]}\n")
