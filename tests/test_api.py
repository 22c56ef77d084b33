import doctest

import pytest

import ninefold
from ninefold import api
from tests.puzzles import EASY, MASTER, ROOT


def test_the_examples_in_the_manual(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert tried > 10 and not failed


def test_the_examples_in_the_docstrings():
    failed, tried = doctest.testmod(api)
    assert tried >= 6 and not failed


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
        "PuzzleError",
        "Rating",
        "Solution",
        "Validation",
        "draw",
        "explain",
        "generate",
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
