import pytest

from ninefold.core.grid import from_line
from ninefold.core.slices import Job
from ninefold.core.solver import solve
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb
from ninefold.logic.planning import plan, planned_path, planning
from ninefold.logic.proofs import proof_of
from ninefold.logic.step import Frame, picture_of
from ninefold.puzzles.banks import bank_lines
from tests.logic.test_techniques import sketch
from tests.puzzles import DIFFICULT, INKALA, MASTER, SOLVED, at

PUZZLES = [
    from_line(line) for level in ("expert", "master") for line in bank_lines(f"{level}.txt")[:6]
]


def eliminating(steps):
    return sum(bool(step.eliminate) for step in steps)


def test_an_easier_step_that_leads_nowhere_is_left_out():
    board = sketch("box 1:4:A1 A2; I1:12; I2:12; I9:123")
    assert next(climb(board.copy())).technique == "pointing"
    *eliminations, last = plan(board)
    assert [step.technique for step in eliminations] == ["naked-pair"]
    assert last.place == [(at("I9"), 3)] and not any(board.grid)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_step_stands_on_the_board_as_it_is_and_a_later_one_rests_on_it(puzzle):
    board = CandidateGrid(puzzle)
    while steps := plan(board):
        for index, step in enumerate(steps, 1):
            assert step in LADDER[step.technique].steps(board)
            premises = {premise for later in steps[index:] for premise in later.premises}
            assert step.place or premises.intersection(step.eliminate)
            board.apply(step.place, step.eliminate)
    assert tuple(board.grid) == solve(puzzle).solution


def test_plans_are_shorter_than_the_easiest_path():
    planned, easiest = (
        sum(eliminating(path(CandidateGrid(puzzle))) for puzzle in PUZZLES)
        for path in (planned_path, climb)
    )
    assert planned < 0.85 * easiest


def test_a_reveal_rests_on_nothing_and_a_full_board_has_no_plan():
    assert [step.technique for step in plan(CandidateGrid(from_line(INKALA)))] == ["reveal"]
    assert plan(CandidateGrid(from_line(SOLVED))) == []


def test_planning_in_slices_gives_the_same_plan(tiny_slices):
    board = CandidateGrid(from_line(MASTER))
    next(step for step in climb(board) if step.eliminate)
    sliced, slices = Job(planning(board)), 1
    while not sliced.done:
        sliced.work()
        slices += 1
    assert slices > 1 and sliced.result == plan(board)


def test_a_digit_is_proved_by_the_eliminations_that_lead_to_it():
    board = CandidateGrid(from_line(DIFFICULT))
    while len(steps := plan(board)) == 1:
        board.apply(steps[0].place, ())
    *way_on, single = steps
    proof = Job(proof_of(single.place[0], True, board, way_on)).finish()
    assert proof[:-1] == way_on and proof[-1].place == single.place


def test_the_picture_of_some_frames_has_the_cells_of_them_all():
    assert picture_of([Frame("One.", [3]), Frame("Two.", [5, 7])]).cells == [3, 5, 7]
