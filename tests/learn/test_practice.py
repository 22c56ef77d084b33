from random import Random

import pytest

from ninefold.core.solver import solutions
from ninefold.learn.exercises import Exercise, deal_exercises, exercise_bank
from ninefold.learn.practice import Practice
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, easiest_step
from ninefold.play.commands import Verb
from tests.commands import do
from tests.puzzles import at

# Too rarely the easiest step, so some of their positions have an easier one as well.
RARE = {"naked-quad", "jellyfish", "hidden-quad"}


def steps_of(exercise):
    return list(LADDER[exercise.technique].steps(CandidateGrid(exercise.grid, exercise.struck)))


def test_every_named_technique_has_a_lesson_and_positions():
    assert list(exercise_bank()) == list(LADDER)[:-1]
    assert all(LADDER[technique].lesson for technique in exercise_bank())
    assert all(len(found) >= 10 for found in exercise_bank().values())


@pytest.mark.parametrize("technique", exercise_bank())
def test_each_position_needs_its_technique_also_when_shuffled(technique):
    dealt = deal_exercises(technique, Random(0))
    exercises = [next(dealt), next(dealt), *exercise_bank()[technique]]
    for index, (_, grid, struck) in enumerate(exercises):
        assert len(solutions(grid, 2)) == 1 == len(solutions(grid, 2, struck))
        board = CandidateGrid(grid, struck)
        assert next(LADDER[technique].steps(board), None)
        if technique not in RARE and index % 4 == 0:  # climbing the whole ladder is slow
            assert easiest_step(board).technique == technique


@pytest.mark.parametrize("technique", ["naked-single", "pointing", "xy-chain"])
def test_any_instance_is_the_right_move(technique):
    exercise = next(e for e in exercise_bank()[technique] if len(steps_of(e)) > 1)
    for step in steps_of(exercise):
        practice = Practice(exercise)
        practice.cursor.cell, digit = [*step.place, *step.eliminate][-1]
        do(practice, Verb.WRITE, digit)
        assert practice.over and not practice.taught


def test_a_long_chain_counts_although_a_shorter_one_crosses_it():
    grid = "000009026092604051163582479280390160901268700630401000529040600378906500416800000"
    practice = Practice(Exercise.parse(f"xy-chain\t{grid}\tA3-7 F7-8 F9-5 I5-3 I7-3"))
    practice.cursor.cell = at("D6")
    do(practice, Verb.WRITE, 5)
    assert practice.over


def test_another_move_changes_nothing_and_is_answered():
    exercise = exercise_bank()["x-wing"][0]
    practice, (solution,) = Practice(exercise), solutions(exercise.grid, 1)
    proved = {candidate for step in steps_of(exercise) for candidate in step.eliminate}
    cell, false = min(c for c in set(practice.position.notes) - proved if solution[c[0]] != c[1])
    practice.cursor.cell = cell
    assert "must stay" in do(practice, Verb.WRITE, solution[cell])
    assert "no X-Wing proves it" in do(practice, Verb.WRITE, false)
    assert not practice.over


def test_the_hint_key_teaches_the_technique():
    practice = Practice(exercise_bank()["w-wing"][0])
    for _ in range(len(practice.steps[0].frames) + 2):
        assert not practice.over
        do(practice, Verb.HINT)
    assert practice.taught and practice.over and practice.hint.step.technique == "w-wing"
