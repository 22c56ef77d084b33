"""The positions for attempt, in each of which one technique makes progress.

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
    struck: tuple[Candidate, ...]  # the candidates that earlier steps eliminated

    def __str__(self) -> str:
        """A line of the bank: technique, grid and strikes such as "B7-5", with tabs between."""
        struck = " ".join(f"{cell_name(cell)}-{digit}" for cell, digit in self.struck)
        return f"{self.technique}\t{to_line(self.grid)}\t{struck}".rstrip()

    @classmethod
    def parse(cls, line: str) -> "Exercise":
        """The exercise on a line of the bank."""
        technique, grid, *rest = line.split("\t")
        struck = tuple((CELL_NAMED[word[:2]], int(word[3])) for word in "".join(rest).split())
        return cls(technique, from_line(grid), struck)

    def board(self) -> CandidateGrid:
        """The board as techniques read it."""
        return CandidateGrid(self.grid, self.struck)

    def position(self) -> Position:
        """The board as the player sees it: with its notes filled in, unless it is for a single."""
        position = Position(self.grid, struck=CandidateSet.of(self.struck))
        return position.apply(FillNotes()) if LADDER[self.technique].needs_notes else position


@cache
def exercises_for(technique: str) -> list[Exercise]:
    """The positions of the technique with this id, in order."""
    lines = bank_lines("practice.tsv")
    return [Exercise.parse(line) for line in lines if line.startswith(f"{technique}\t")]


def disguised(exercise: Exercise, rng: Random) -> Exercise:
    """The exercise with its digits and its lines shuffled."""
    shuffle = Shuffle.random(rng)
    struck = tuple(map(shuffle.candidate, exercise.struck))
    return Exercise(exercise.technique, shuffle.grid(exercise.grid), struck)


def graded_exercise(technique: str, grade: int, rng: Random, dealt: list[Exercise]) -> Exercise:
    """A position of about this grade. It is not among the last of `dealt`, and is added to it."""
    exercises, recent = exercises_for(technique), dealt[-RECENT:]
    wanted = grade / 100 * (len(exercises) - 1) + rng.uniform(-JITTER, JITTER)
    fresh = (index for index, exercise in enumerate(exercises) if exercise not in recent)
    dealt.append(exercises[min(fresh, key=lambda index: abs(index - wanted))])
    return disguised(dealt[-1], rng)


def easy_exercises(topic: str, rng: Random) -> Iterator[Exercise]:
    """Positions for a lesson, without end: the easier third. Those on notes are Pointing's."""
    exercises = exercises_for(topic)
    if not exercises:
        exercises = [
            exercise for exercise in exercises_for(FIRST_WITH_NOTES) if not exercise.struck
        ]
    easy = exercises[: len(exercises) // 3]
    while True:
        for exercise in rng.sample(easy, len(easy)):
            yield disguised(exercise, rng)
