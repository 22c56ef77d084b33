"""Why a board has no solution, and where several differ."""

from random import Random

import pytest

from ninefold.core.grid import CELLS, DIGITS, from_line, legal_digits, with_digit
from ninefold.core.solver import solve
from ninefold.core.tags import render
from ninefold.logic.diagnosis import diagnose, differences, how_they_differ, suspects
from tests.puzzles import DIFFICULT, EASY, INKALA, INVALID, MASTER, SOLVED, UNSOLVABLE, at


def mistyped(line, rng):
    grid = from_line(line)
    while True:
        cell = rng.choice([cell for cell in CELLS if grid[cell]])
        slip = with_digit(grid, cell, rng.choice(sorted(legal_digits(grid, cell))))
        if solve(slip).status == "none":
            return slip, cell


@pytest.mark.parametrize("line", [EASY, DIFFICULT, MASTER])
def test_the_suspects_are_exactly_the_givens_that_another_digit_mends(line):
    rng = Random(1)
    for _ in range(3):
        grid, slip = mistyped(line, rng)
        corrected = [
            cell
            for cell in CELLS
            if grid[cell]
            and any(solve(with_digit(grid, cell, digit)).status == "unique" for digit in DIGITS)
        ]
        assert slip in corrected and suspects(grid) == corrected == list(diagnose(grid).suspects)


def test_it_says_where_the_logic_breaks_and_what_to_check():
    diagnosis = diagnose(from_line(UNSOLVABLE))
    assert render(diagnosis.where_it_breaks()) == "As it stands, no digit is left for B4."
    assert (
        render(diagnosis.what_to_check())
        == "Is a given mistyped? It has one solution if B1 is 8 (not 3)."
    )


def test_a_break_that_singles_do_not_show_is_reached_by_harder_steps():
    diagnosis = diagnose(with_digit(from_line(MASTER), at("I7"), 6))
    assert (
        render(diagnosis.where_it_breaks())
        == "After steps up to Naked Pair, no digit is left for B2."
    )
    assert diagnosis.broken == at("B2") and at("I7") in diagnosis.suspects


def test_a_break_beyond_the_techniques_is_said_to_be_so():
    diagnosis = diagnose(with_digit(from_line(INKALA), at("A6"), 2))
    assert diagnosis.proof is None and "No technique shows" in diagnosis.where_it_breaks()


def test_of_two_digits_that_clash_only_the_wrong_one_is_a_suspect():
    assert diagnose(from_line(INVALID)).suspects == {at("A5"): [7]}


def test_two_slips_leave_no_suspect():
    diagnosis = diagnose(from_line("11" + SOLVED[2:79] + "22"))
    assert not diagnosis.suspects and "several wrong" in diagnosis.what_to_check()


def test_two_solutions_are_shown_where_they_differ():
    grid = with_digit(from_line(EASY), at("F2"), 0)
    assert differences(grid).keys() == set(map(at, ["C2", "C3", "F2", "F3"]))
    assert render(how_they_differ(grid)) == (
        "Two of them differ only in C2 (7 or 5), C3 (5 or 7), F2 (5 or 7) and F3 (7 or 5)."
    )


def test_the_differences_are_few_even_on_an_empty_board():
    assert 4 <= len(differences((0,) * 81)) <= 8
