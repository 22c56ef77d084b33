"""New puzzles: fill a grid, empty the cells that it can spare, and check the level."""

from collections.abc import Iterator
from random import Random

from ninefold.core.constraints import GUARDS, pack, place_singles
from ninefold.core.grid import BLANK, BOXES, DIGITS, EMPTY_GRID, Grid, count_filled
from ninefold.core.solver import solutions
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL, climb
from ninefold.logic.levels import Level
from ninefold.puzzles.shuffle import Shuffle

# How many givens a generated puzzle of each level has.
GIVENS = dict.fromkeys(Level, range(17, 29)) | {
    Level.EASY: range(36, 41),
    Level.MEDIUM: range(29, 34),
}


class NoPuzzleError(ValueError):
    """Raised when no puzzle can be found for a technique, or for a technique at a level."""


def generate(level: Level, seed: int, index: int = 0) -> Grid:
    """Puzzle number `index` of a seed's series: symmetric, with one solution, and of this level.

    Each puzzle has a random stream of its own, so any number of processes make the same series.
    """
    rng = Random(f"{seed}/{level.word}/{index}")
    return next(puzzle for puzzle in drafts(level, rng) if has_level(puzzle, level))


def drafts(level: Level, rng: Random) -> Iterator[Grid]:
    """An endless stream of new puzzles with the right number of givens for a level.

    How hard they are is not checked.
    """
    while True:
        fewest = rng.choice(GIVENS[level]) if level <= Level.MEDIUM else 0
        puzzle = dig(random_solution(rng), rng, fewest)
        if count_filled(puzzle) in GIVENS[level]:
            yield puzzle


def random_solution(rng: Random) -> Grid:
    """A random full grid.

    The three boxes on a diagonal share no row or column, so they can be filled in any way. The
    solver then fills the rest.
    """
    grid = list(EMPTY_GRID)
    for box in BOXES[::4]:
        for cell, digit in zip(box.cells, rng.sample(DIGITS, 9), strict=True):
            grid[cell] = digit
    # The solver always tries digits in the same order. A shuffle hides that bias.
    return Shuffle.random(rng).grid(solutions(tuple(grid), limit=1)[0])


def dig(solution: Grid, rng: Random, fewest: int = 0) -> Grid:
    """Make a puzzle from a solution, by emptying pairs of opposite cells in a random order.

    A pair stays filled if emptying it would allow a second solution, or leave fewer than `fewest`
    givens. Taking opposite cells together makes the puzzle symmetric.
    """
    puzzle = solution
    for cell in rng.sample(range(41), 41):
        pair = {cell, 80 - cell}
        if count_filled(puzzle) - len(pair) < fewest:
            continue
        emptied = list(puzzle)
        emptied[cell] = emptied[80 - cell] = BLANK
        trial = tuple(emptied)
        # Any second solution would differ in one of the two cells: eliminate its digit, and look.
        if not any(solutions(trial, 1, eliminated=[(c, solution[c])]) for c in pair):
            puzzle = trial
    return puzzle


def has_level(puzzle: Grid, level: Level) -> bool:
    """Whether a puzzle with one solution is of this level, and needs no Reveal.

    It agrees with `rating.grade`, but gives up as soon as the answer is known.
    """
    after_singles, _ = place_singles(pack(puzzle))
    singles_suffice = not after_singles & GUARDS  # a guard stands for each unmet constraint
    if singles_suffice != (level <= Level.MEDIUM):
        return False
    board = CandidateGrid(puzzle)
    used = {step.technique for step in climb(board, Level.EASY if singles_suffice else level)}
    if level == Level.MEDIUM:
        return bool(board.empty)  # singles solve it, but the Easy ones alone did not
    needed = max((LADDER[technique].level for technique in used), default=Level.EASY)
    return not board.empty and needed == level and REVEAL not in used
