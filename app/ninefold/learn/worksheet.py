"""A teacher's worksheet: positions for one technique, each with its answer in words."""

from random import Random

from ninefold.core.grid import cell_name
from ninefold.core.phrases import listed
from ninefold.learn.exercises import disguised, exercises_for
from ninefold.learn.practice import position_of
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Technique
from ninefold.logic.wording import a_technique, conclusion
from ninefold.play.position import Position
from ninefold.puzzles.generator import NoPuzzleError

MOST_LISTED = 12  # of the other strikes that a position has


def instruction(technique: Technique) -> str:
    """What the pupil is to do."""
    name = a_technique(technique.name, of_cells=True)
    return f"In each grid, find {name}. Mark it, and write down what it proves."


def tasks(technique: Technique, count: int, rng: Random) -> list[tuple[Position, str]]:
    """Different positions, the easiest first, and their answers. Raises `NoPuzzleError`."""
    exercises = exercises_for(technique.id)
    if count > len(exercises):
        have = f"only {len(exercises)} different" if exercises else "no"
        raise NoPuzzleError(f"there are {have} positions for {technique.name}")
    chosen = [
        disguised(exercises[n], rng) for n in sorted(rng.sample(range(len(exercises)), count))
    ]
    boards = (CandidateGrid(exercise.grid, exercise.struck) for exercise in chosen)
    return [
        (position_of(e), _answer(technique, board)) for e, board in zip(chosen, boards, strict=True)
    ]


def _answer(technique: Technique, board: CandidateGrid) -> str:
    """The easiest step in full, and then whatever else the technique proves there."""
    first, *others = technique.steps(board)
    placed = sorted({move for step in others for move in step.place}.difference(first.place))
    struck = {move for step in others for move in step.eliminate}.difference(first.eliminate)
    also = [f"{cell_name(cell)} is {digit}" for cell, digit in placed]
    if struck:
        also.append(
            conclusion(struck) if len(struck) <= MOST_LISTED else f"{len(struck)} more strikes"
        )
    reasoning = " ".join(frame.text for frame in first.frames)
    return f"{reasoning}\nAlso right, by the same technique: {listed(also)}." if also else reasoning
