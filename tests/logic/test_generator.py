from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ninefold
from ninefold.core.grid import count_filled, from_line, to_line
from ninefold.core.solver import solve
from ninefold.learn.exercises import Exercise
from ninefold.logic.levels import Level
from ninefold.logic.rating import grade
from ninefold.puzzles.banks import bank_lines, bank_path, deal
from ninefold.puzzles.generator import generate
from ninefold.puzzles.shuffle import Shuffle
from tests.puzzles import DIFFICULT, EASY
from tools.mine_exercises import exercises_in


def assert_well_made(puzzle, level):
    assert solve(puzzle).status == "unique"
    assert [bool(d) for d in puzzle] == [bool(d) for d in reversed(puzzle)]
    assert count_filled(puzzle) in {Level.EASY: range(36, 41), Level.MEDIUM: range(29, 34)}.get(
        level, range(29)
    )


@pytest.mark.parametrize("level", Level)
def test_generated_and_dealt_puzzles_are_what_they_claim(level):
    made = [generate(level, seed=5, index=index) for index in range(3)]
    dealt = [deal(level, Random(seed)) for seed in range(8)]
    assert len(set(made + dealt)) == 11
    for puzzle in made + dealt:
        assert_well_made(puzzle, level)
        assert grade(puzzle).level is level and grade(puzzle).hardest != "Reveal"


@pytest.mark.parametrize("level", Level)
def test_a_bank_is_well_made_and_reads_as_a_collection(level):
    lines = bank_lines(f"{level.word}.txt")
    assert len(set(lines)) == len(lines) >= 300
    assert list(ninefold.read(bank_path(f"{level.word}.txt"))) == lines
    for line in lines:
        assert_well_made(from_line(line), level)


def test_a_seed_keeps_its_puzzles():
    assert to_line(generate(Level.EASY, seed=1)) == EASY
    assert to_line(generate(Level.DIFFICULT, seed=1)) == DIFFICULT


@given(st.integers())
def test_a_shuffle_carries_the_solution_along(seed):
    shuffle, puzzle = Shuffle.random(Random(seed)), from_line(DIFFICULT)
    assert solve(shuffle.grid(puzzle)).solution == shuffle.grid(solve(puzzle).solution)


def test_level_names_are_read_in_any_case():
    assert [Level.parse(word) for word in ("EASY", "Hard")] == [Level.EASY, Level.DIFFICULT]
    with pytest.raises(ValueError, match="unknown level 'evil'"):
        Level.parse("evil")


def test_mining_gives_each_technique_once_in_lines_that_read_back():
    exercises = exercises_in(seed=1)
    assert 1 < len({exercise.technique for exercise in exercises}) == len(exercises)
    assert [Exercise.parse(str(exercise)) for exercise in exercises] == exercises
