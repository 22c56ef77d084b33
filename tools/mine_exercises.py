"""Mines the positions for practice: those in which one technique is the easiest step.

Each of a technique's positions is from a different puzzle, and they are written from the easiest
to spot to the hardest. A technique that is too rarely the easiest step also gets positions in which
it only makes progress. The search is seeded, so running this module rebuilds the bank exactly:

    python -m tools.mine_exercises > boards/practice.tsv
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from random import Random

from ninefold.learn.exercises import Exercise
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import IN_CHAPTER, LADDER, RANK, REVEAL, climb
from ninefold.logic.technique import Chapter
from ninefold.puzzles.generator import dig, random_solution

WANTED = 100  # positions for each technique
PUZZLES = 50_000  # how many the search solves
MOST_FRAMES = 12  # a step with more frames than this is too long to practise on
FEWEST_GAPS = 25  # empty cells for a single; with fewer, it could not be overlooked
MOST_COUNTED = 6  # instances; more than this make a position no easier


def exercises_in(seed: int) -> list[Exercise]:
    """For each technique that one new puzzle needs, a position that calls for it."""
    rng = Random(seed)
    board = CandidateGrid(dig(random_solution(rng), rng))
    found: dict[str, list[Exercise]] = {}
    for step in climb(board):
        # An elimination needs no recording once a placed digit rules the candidate out anyway.
        legal = CandidateGrid(tuple(board.grid)).candidates(board.empty) if board.eliminated else []
        eliminated = tuple(sorted(board.eliminated.intersection(legal)))
        # A single is shown with no notes, so an elimination could not be seen.
        is_poor = step.technique in IN_CHAPTER[Chapter.SINGLES] and (
            eliminated or board.empty.bit_count() < FEWEST_GAPS
        )
        if step.technique != REVEAL and len(step.frames) <= MOST_FRAMES and not is_poor:
            exercise = Exercise(step.technique, tuple(board.grid), eliminated)
            found.setdefault(step.technique, []).append(exercise)
    return [rng.choice(own) for own in found.values()]


def stand_ins(technique: str, puzzles: Sequence[list[Exercise]]) -> Iterator[Exercise]:
    """Exercises for a rare technique, from puzzles that do not need it, but where it finds a step.

    Of each puzzle the hardest position is taken, since that has the fewest other steps to offer.
    """
    others = (own for own in puzzles if all(e.technique != technique for e in own))
    hardest = [max(own, key=lambda exercise: RANK[exercise.technique]) for own in others if own]
    for other, grid, eliminated in sorted(
        hardest, key=lambda e: abs(RANK[e.technique] - RANK[technique])
    ):
        step = next(LADDER[technique].steps(CandidateGrid(grid, eliminated)), None)
        if step and len(step.frames) <= MOST_FRAMES and other not in IN_CHAPTER[Chapter.SINGLES]:
            yield Exercise(technique, grid, eliminated)


def hardness(exercise: Exercise) -> float:
    """How hard a position is to spot: more notes, a larger pattern, and fewer instances of it.

    This is a rule of thumb. It is not fitted to people.
    """
    board = exercise.board()
    steps = list(islice(LADDER[exercise.technique].steps(board), 10 * MOST_COUNTED))
    instances = {(*step.place, *step.eliminate) for step in steps}
    notes = len(board.candidates(board.empty))
    return notes * len(steps[0].cells) / min(len(instances), MOST_COUNTED)


def mine(puzzles: Sequence[list[Exercise]]) -> Iterator[Exercise]:
    """The bank, from the exercises of each puzzle, in the ladder's order."""
    for technique in list(LADDER)[:-1]:
        own = [e for exercises in puzzles for e in exercises if e.technique == technique][:WANTED]
        own += islice(stand_ins(technique, puzzles), WANTED - len(own))
        yield from sorted(own, key=hardness)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        print(*mine(list(pool.map(exercises_in, range(PUZZLES), chunksize=100))), sep="\n")
