"""Seeded random lines, from every item of the main menu."""

import io
from random import Random

import pytest

from ninefold.cli import main
from ninefold.play.actions import IN_A_GAME
from tests.puzzles import EASY, SEVERAL

WORDS = [
    *(word for action in IN_A_GAME for word in action.words),
    *["lesson", "pairs", "left", "repeat", "board", "time", "skip", "review", "new", "menu"],
    *["show", "away", "play on", "next move", "drill", "example", "games", "try", "remove", "y"],
    *["", "", "back", "quit", "0", "99", "row j", "٥", "\0", "[/x]", "a" * 500, EASY, SEVERAL],
]
VERBS = ["", "", "", "note ", "eliminate ", "mark ", "colour "]


def random_line(rng):
    cell, digit = rng.choice("abcdefghi") + str(rng.randint(1, 9)), rng.randint(0, 9)
    kinds = [rng.choice(WORDS), f"{rng.choice(VERBS)}{cell} {digit}", str(rng.randint(1, 5)), cell]
    return rng.choices(kinds, weights=[6, 3, 2, 1])[0]


@pytest.mark.parametrize("item", range(1, 7))
def test_no_line_crashes_it(item, monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    rng = Random(item)
    for module in ("play.dealing", "learn.activities", "learn.lesson"):
        monkeypatch.setattr(f"ninefold.{module}.Random", lambda seed=None: Random(rng.random()))
    for _ in range(3):
        lines = [str(item), *(random_line(rng) for _ in range(150))]
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        assert main(["--plain"]) == 0
        said = capsys.readouterr().out
        assert said and "".join(said.splitlines()).isprintable()
