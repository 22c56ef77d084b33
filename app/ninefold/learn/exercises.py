"""The positions for practice, in each of which one technique makes progress."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from ninefold.core.grid import CELL_NAMED, Candidate, Grid, cell_name, from_line, to_line
from ninefold.learn.syllabus import SINGLES
from ninefold.puzzles.banks import bank_lines
from ninefold.puzzles.shuffle import Shuffle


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


@cache
def exercise_bank() -> dict[str, list[Exercise]]:
    """The positions of each technique that has any, by its id, in the ladder's order."""
    bank: dict[str, list[Exercise]] = {}
    for exercise in map(Exercise.parse, bank_lines("practice.tsv")):
        bank.setdefault(exercise.technique, []).append(exercise)
    return bank


def deal_exercises(technique: str, rng: Random) -> Iterator[Exercise]:
    """The technique's positions without end, shuffled. All are dealt before any comes again."""
    exercises = exercise_bank()[technique]
    if technique in SINGLES.techniques:  # with no notes, an earlier strike could not be seen
        exercises = [exercise for exercise in exercises if not exercise.struck]
    while True:
        for _, grid, struck in rng.sample(exercises, len(exercises)):
            shuffle = Shuffle.random(rng)
            yield Exercise(technique, shuffle.grid(grid), tuple(map(shuffle.candidate, struck)))
