import doctest
import json
import re
from dataclasses import asdict

import numpy as np
import pytest

import ninefold
from ninefold.api import drawing, hints, reading, reasoning, solving
from ninefold.cli import main
from ninefold.core.grid import cell_name
from tests.puzzles import EASY, MASTER, ROOT


def test_the_examples_in_the_manual(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert tried > 10 and not failed


@pytest.mark.parametrize("module", [drawing, hints, reading, reasoning, solving])
def test_the_examples_in_the_docstrings(module):
    public = {name: getattr(ninefold, name) for name in ninefold.__all__}
    failed, tried = doctest.testmod(module, extraglobs=public)
    assert tried and not failed


def test_results_have_the_public_types():
    assert type(ninefold.validate(EASY)) is ninefold.Validation
    assert type(ninefold.solve(EASY)) is ninefold.Solution
    assert type(ninefold.rate(EASY)) is ninefold.Rating
    assert type(ninefold.explain(EASY)) is ninefold.Explanation
    assert type(ninefold.explain(EASY).steps[0]) is ninefold.ExplainedStep


def test_the_public_names():
    assert ninefold.__all__ == [
        "Drawing",
        "ExplainedStep",
        "Explanation",
        "Hint",
        "PuzzleError",
        "Rating",
        "Solution",
        "Validation",
        "draw",
        "explain",
        "generate",
        "hint",
        "rate",
        "read",
        "solve",
        "validate",
    ]
    assert all(callable(getattr(ninefold, name)) for name in ninefold.__all__)


def test_reading_stops_at_an_error_unless_told_what_to_do_with_it():
    text, errors = f"{EASY}\n{EASY[1:]}\n{MASTER}", []
    with pytest.raises(ninefold.PuzzleError):
        list(ninefold.read(text))
    assert list(ninefold.read(text, on_error=errors.append)) == [EASY, MASTER]
    assert [error.line for error in errors] == [2]


@pytest.mark.parametrize("text", ["", "123", f"{EASY}\n{MASTER}", "pyproject.toml"])
def test_a_function_on_one_puzzle_takes_nothing_else(text):
    with pytest.raises(ninefold.PuzzleError):
        ninefold.solve(text)


ROWS = [[int(digit) for digit in EASY.replace(".", "0")[at : at + 9]] for at in range(0, 81, 9)]


@pytest.mark.parametrize(
    "puzzle",
    [
        ROWS,
        tuple(map(tuple, ROWS)),
        [digit for row in ROWS for digit in row],
        [[digit or None for digit in row] for row in ROWS],
        [[str(digit or ".") for digit in row] for row in ROWS],
        [EASY[at : at + 9] for at in range(0, 81, 9)],
        np.array(ROWS, dtype=np.uint8),
        np.array(ROWS).ravel(),
        np.where(ROWS, ROWS, np.nan),
        list(np.array(ROWS)),
        [[str(digit or "x") for digit in row] for row in ROWS],
        [[np.float32(digit or "nan") for digit in row] for row in ROWS],
        [list(row) for row in np.array(ROWS)],
    ],
)
def test_every_function_takes_lists_and_arrays(puzzle):
    for name in ("validate", "solve", "rate", "explain", "hint"):
        assert getattr(ninefold, name)(puzzle) == getattr(ninefold, name)(EASY)
    assert ninefold.draw(puzzle).svg == ninefold.draw(EASY).svg


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (ROWS[:8], "a list of 8, expected 9 rows"),
        ([*ROWS[:8], ROWS[8][:8]], "8 cells in row I"),
        (np.array([ROWS]), "shape (1, 9, 9)"),
        ("pyproject.toml", "the name of a file"),
        (ROWS[0], "no list in row A"),
        *(
            ([*ROWS[:8], [*ROWS[8][:8], value]], f"found {value!r} in I9")
            for value in (10, -1, 2.5, True, "x5", [1, 2], float("inf"))
        ),
    ],
)
def test_lists_that_are_no_puzzle_are_refused_with_the_cause(puzzle, cause):
    with pytest.raises(ninefold.PuzzleError, match=re.escape(cause)):
        ninefold.solve(puzzle)


@pytest.mark.parametrize("puzzle", [None, 5, {}, EASY.encode(), np.int64(5)])
def test_what_is_neither_text_nor_lists_is_a_type_error(puzzle):
    with pytest.raises(TypeError, match="expected a string, lists or an array"):
        ninefold.solve(puzzle)


@pytest.mark.parametrize(
    ("settings", "flags"),
    [({}, []), ({"all": True}, ["--all"]), ({"technique": "Pointing"}, ["--technique=pointing"])],
)
def test_a_hint_is_what_the_command_prints(capsys, settings, flags):
    main(["hint", "--json", MASTER, *flags])
    hint = ninefold.hint(MASTER, **settings)
    assert hint.steps and json.loads(capsys.readouterr().out) == json.loads(
        json.dumps(asdict(hint))
    )


def test_a_hint_goes_on_from_a_position_and_finds_its_mistakes():
    cell = EASY.index(".")
    right = ninefold.solve(EASY).solution[cell]
    wrong = str(int(right) % 9 + 1)
    before, after = EASY[:cell], EASY[cell + 1 :]
    hint = ninefold.hint(EASY, before + right + after)
    assert (hint.puzzle, hint.position, hint.mistakes) == (EASY, before + right + after, ())
    assert hint == ninefold.hint(f"{before}+{right}{after}")
    hint = ninefold.hint(ROWS, before + wrong + after)
    assert (hint.mistakes, hint.steps) == ((cell_name(cell),), ())
    with pytest.raises(ninefold.PuzzleError, match="lacks the given"):
        ninefold.hint(EASY, MASTER)
