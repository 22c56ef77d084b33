"""Mines the positions for practice: those in which one technique is the easiest step.

A technique that is too rarely the easiest step also gets positions in which it only makes
progress. The search is seeded, so running this module rebuilds the bank exactly:

    python -m tools.mine_exercises > boards/practice.tsv
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from ninefold.core.grid import Grid
from ninefold.learn.exercises import Exercise
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL, climb
from ninefold.puzzles.generator import dig, random_solution

WANTED = 30  # the most positions that are kept for each technique
FEWEST = 12  # a technique with fewer is topped up with positions that also have an easier step
PUZZLES = 8000  # how many the search solves
MOST_FRAMES = 12  # a step with more frames than this is too long to practise on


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


def stand_ins(technique: str, easier: Iterable[Exercise]) -> Iterator[Exercise]:
    """Exercises for a rare technique, borrowed from the positions of easier techniques.

    A position will do if the rare technique also finds a step in it. No grid is used twice.
    """
    seen = set()
    for _, grid, struck in easier:
        step = next(LADDER[technique].steps(CandidateGrid(grid, struck)), None)
        if step and len(step.frames) <= MOST_FRAMES and grid not in seen:
            seen.add(grid)
            yield Exercise(technique, grid, struck)


def mine(puzzles: Iterable[Grid]) -> list[Exercise]:
    """The exercises that some puzzles give, in the ladder's order."""
    found: dict[str, list[Exercise]] = {technique: [] for technique in LADDER}
    for puzzle in puzzles:
        for exercise in exercises_in(puzzle):
            found[exercise.technique].append(exercise)
    del found[REVEAL]
    bank: list[Exercise] = []
    easier: list[Exercise] = []  # hardest first, since those have the fewest other steps to offer
    for technique, own in found.items():
        bank += own[:WANTED]
        bank += islice(stand_ins(technique, easier), max(FEWEST - len(own), 0))
        easier = own + easier
    return bank


if __name__ == "__main__":
    rng = Random(1)
    print(*mine(dig(random_solution(rng), rng) for _ in range(PUZZLES)), sep="\n")
