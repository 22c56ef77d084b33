"""The positions for practice, in each of which one technique makes progress.

Those of a technique are in order, from the easiest to spot to the hardest. A *grade* is a place in
that order, from 0 to 100.
"""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from ninefold.core.grid import CELL_NAMED, Candidate, Grid, cell_name, from_line, to_line
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import FIRST_WITH_NOTES, LADDER
from ninefold.logic.step import Step
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position
from ninefold.puzzles.banks import bank_lines
from ninefold.puzzles.shuffle import Shuffle

RECENT = 8  # positions that must be dealt before one comes again
JITTER = 4  # places that a position may be from the one that its grade names


class Exercise(NamedTuple):
    """A position in which a technique makes progress."""

    technique: str  # its id
    grid: Grid  # the givens, and the digits found so far
    eliminated: tuple[Candidate, ...]  # the candidates that earlier steps eliminated

    def __str__(self) -> str:
        """A line of the bank: technique, grid and eliminations such as "B7-5", split by tabs."""
        eliminated = " ".join(f"{cell_name(cell)}-{digit}" for cell, digit in self.eliminated)
        return f"{self.technique}\t{to_line(self.grid)}\t{eliminated}".rstrip()

    @classmethod
    def parse(cls, line: str) -> "Exercise":
        """The exercise on a line of the bank."""
        technique, grid, *rest = line.split("\t")
        eliminated = tuple((CELL_NAMED[word[:2]], int(word[3])) for word in "".join(rest).split())
        return cls(technique, from_line(grid), eliminated)

    def board(self) -> CandidateGrid:
        """The board as techniques read it."""
        return CandidateGrid(self.grid, self.eliminated)

    def step(self) -> Step:
        """The easiest step of its technique."""
        return next(LADDER[self.technique].steps(self.board()))

    def position(self) -> Position:
        """The board as the player sees it: with its notes filled in, unless it is for a single."""
        position = Position(self.grid, eliminated=CandidateSet.of(self.eliminated))
        return position.apply(FillNotes()) if LADDER[self.technique].needs_notes else position


@cache
def exercises_for(technique: str, bank: str = "practice.tsv") -> list[Exercise]:
    """The positions that a bank has for the technique with this id, in order."""
    lines = bank_lines(bank)
    return [Exercise.parse(line) for line in lines if line.startswith(f"{technique}\t")]


def disguised(exercise: Exercise, rng: Random) -> Exercise:
    """The exercise with its digits and its lines shuffled."""
    shuffle = Shuffle.random(rng)
    eliminated = tuple(map(shuffle.candidate, exercise.eliminated))
    return Exercise(exercise.technique, shuffle.grid(exercise.grid), eliminated)


def graded_exercise(technique: str, grade: int, rng: Random, dealt: list[Exercise]) -> Exercise:
    """A position of about this grade. It is not among the last of `dealt`, and is added to it."""
    exercises, recent = exercises_for(technique), dealt[-RECENT:]
    wanted = grade / 100 * (len(exercises) - 1) + rng.uniform(-JITTER, JITTER)
    fresh = (index for index, exercise in enumerate(exercises) if exercise not in recent)
    dealt.append(exercises[min(fresh, key=lambda index: abs(index - wanted))])
    return disguised(dealt[-1], rng)


def _easier_third(topic: str) -> list[Exercise]:
    """The positions for a lesson. Those on notes are Pointing's, with nothing eliminated."""
    exercises = exercises_for(topic)
    if not exercises:
        exercises = [each for each in exercises_for(FIRST_WITH_NOTES) if not each.eliminated]
    return exercises[: len(exercises) // 3]


def easy_exercises(topic: str, rng: Random) -> Iterator[Exercise]:
    """Easy positions in a random order, without end."""
    easy = _easier_third(topic)
    while True:
        for exercise in rng.sample(easy, len(easy)):
            yield disguised(exercise, rng)


def simplest_exercises(topic: str, rng: Random) -> Iterator[Exercise]:
    """The same from the simplest up: the shortest reasoning first, and then the fewest cells.

    The first round is not shuffled, since that could bring another instance to the front.
    """

    def size(exercise: Exercise) -> tuple[int, int]:
        """How much there is to an exercise's step."""
        step = exercise.step()
        return len(step.frames), len(step.cells)

    yield from sorted(_easier_third(topic), key=size)
    yield from easy_exercises(topic, rng)
