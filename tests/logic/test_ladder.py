from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold.core.grid import from_line, to_line
from ninefold.core.slices import Job
from ninefold.core.solver import solutions, solve
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb, easiest_step
from ninefold.logic.levels import Level
from ninefold.logic.rating import grade, grading
from ninefold.puzzles.banks import bank_lines
from ninefold.puzzles.generator import dig, random_solution
from tests.logic.test_techniques import sketch
from tests.puzzles import DIFFICULT, EASY, EMPTY, INKALA, MASTER, SOLVED, at


def assert_sound(step, board, solution):
    assert step.place or step.eliminate
    assert step.nudge and step.text and step.cells
    assert all(board.options[cell] >> digit & 1 for cell, digit in [*step.place, *step.eliminate])
    assert all(solution[cell] == digit for cell, digit in step.place)
    assert all(solution[cell] != digit for cell, digit in step.eliminate)


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_no_instance_of_any_technique_contradicts_the_solution(seed):
    rng = Random(seed)
    solution = random_solution(rng)
    board = CandidateGrid(dig(solution, rng))
    for index, easiest in enumerate(climb(board)):
        for technique in LADDER.values() if easiest.eliminate or index % 15 == 0 else ():
            for step in islice(technique.steps(board), 20):
                assert_sound(step, board, solution)
    assert tuple(board.grid) == solution


@pytest.mark.parametrize("line", [*bank_lines("master.txt")[:10], INKALA])
def test_hard_puzzles_are_finished_by_sound_steps(line):
    board, solution = CandidateGrid(from_line(line)), solve(from_line(line)).solution
    for step in climb(board):
        assert_sound(step, board, solution)
    assert tuple(board.grid) == solution


@pytest.mark.parametrize("line", [EMPTY, "." * 9 + MASTER[9:]])
def test_with_several_solutions_every_step_leaves_one(line):
    board = CandidateGrid(from_line(line), unique=False)
    for _ in climb(board):
        assert solutions(tuple(board.grid), 1, board.eliminated)
    assert solve(tuple(board.grid)).status == "unique" and not board.empty


def test_a_row_is_exhausted_before_the_next():
    # The X-Wing has the lower number, but the Hidden Triple is in the lower row.
    board = sketch("row B:4:B2 B7; row G:4:G2 G7; row E:123:E1 E5 E9")
    assert easiest_step(board).technique == "hidden-triple"
    assert easiest_step(board, ceiling=Level.MEDIUM) is None


def test_of_equally_easy_steps_one_that_opens_a_placement_is_taken():
    step = easiest_step(sketch("box 1:4:A1 A2; box 9:7:I7 I8; I1:78"))
    assert step.technique == "pointing" and (at("I1"), 7) in step.eliminate


@pytest.mark.parametrize(
    ("line", "level", "rating"),
    [
        (EASY, Level.EASY, 1.2),
        (DIFFICULT, Level.DIFFICULT, 2.6),
        (MASTER, Level.MASTER, 7.2),
        (SOLVED, Level.EASY, 0),
    ],
)
def test_the_grade_is_the_hardest_row_and_the_highest_number(line, level, rating):
    result = grade(from_line(line))
    assert (result.level, result.rating) == (level, rating)


@pytest.mark.parametrize(
    ("cells", "rating"),
    [
        ("A1:12; A5:23; E5:34; E9:14", 6.8),
        ("A1:12; A5:23; E5:34; E8:45; H8:56; H9:16", 6.9),
    ],
)
def test_a_longer_chain_rates_higher(cells, rating):
    assert next(LADDER["xy-chain"].steps(sketch(cells))).rating == rating


def test_a_loop_rates_a_tenth_below_an_open_chain_of_its_length():
    assert next(LADDER["xy-chain"].steps(sketch("A1:12; A5:23; E5:34; E1:14"))).rating == 6.7


def test_the_last_resort_rates_ten():
    result = grade(from_line(INKALA))
    assert (result.hardest, result.rating) == ("Reveal", 10)


def test_grading_in_slices_gives_the_same_grade(tiny_slices):
    sliced, slices = Job(grading(from_line(MASTER))), 1
    while not sliced.done:
        sliced.work()
        slices += 1
    assert slices > 50 and sliced.result == grade(from_line(MASTER))


def test_few_givens_do_not_make_a_puzzle_hard():
    solution = from_line(SOLVED)
    sparse = (dig(solution, Random(seed)) for seed in range(100))
    easy = next(p for p in sparse if grade(p).level is Level.EASY)
    assert to_line(easy).count(".") > 48
