"""Positions for practice, in which one technique is the easiest step, and the search for them.

Run this module to mine a new bank:

    python -m ninefold.learn.exercises > boards/practice.tsv
"""

import time
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ninefold.core.grid import CELLS, Candidate, Grid, cell_name, from_line, to_line
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.generator import dig, random_solution
from ninefold.logic.ladder import LADDER, REVEAL, climb

WANTED = 30  # positions for each technique
SEARCH_SECONDS = 600  # after which the rarest techniques make do with what was found
MOST_FRAMES = 12  # in a step: a longer chain is a chore, not a lesson

_CELL_NAMED = {cell_name(cell): cell for cell in CELLS}  # "A1" to 0, and so on


class Exercise(NamedTuple):
    """A position that needs a technique."""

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
        struck = tuple((_CELL_NAMED[word[:2]], int(word[3])) for word in "".join(rest).split())
        return cls(technique, from_line(grid), struck)


def exercises_in(puzzle: Grid) -> Iterator[Exercise]:
    """For each technique that the puzzle needs, the first position that calls for it."""
    board = CandidateGrid(puzzle)
    seen = {REVEAL}
    for step in climb(board):
        if step.technique not in seen and len(step.frames) <= MOST_FRAMES:
            seen.add(step.technique)
            # A strike needs no recording once a placed digit rules the candidate out anyway.
            legal = CandidateGrid(tuple(board.grid)).candidates(board.empty)
            struck = tuple(sorted(board.struck.intersection(legal)))
            yield Exercise(step.technique, tuple(board.grid), struck)


def mine(rng: Random, seconds: float) -> list[Exercise]:
    """Solve new puzzles until every technique has enough positions, or the time is up."""
    found: list[Exercise] = []
    counts: Counter[str] = Counter()
    deadline = time.monotonic() + seconds
    while len(found) < WANTED * (len(LADDER) - 1) and time.monotonic() < deadline:
        for exercise in exercises_in(dig(random_solution(rng), rng)):
            if counts[exercise.technique] < WANTED:
                counts[exercise.technique] += 1
                found.append(exercise)
    return sorted(found, key=lambda exercise: list(LADDER).index(exercise.technique))


if __name__ == "__main__":
    print(*mine(Random(1), SEARCH_SECONDS), sep="\n")
