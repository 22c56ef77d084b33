"""A teacher's worksheet: positions for one technique, each with its answer in words."""

from random import Random

from ninefold.core.grid import cell_tag
from ninefold.core.phrases import listed
from ninefold.core.tags import render
from ninefold.learn.exercises import Exercise, disguised, exercises_for
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.technique import Technique
from ninefold.logic.wording import conclusion
from ninefold.puzzles.generator import NoPuzzleError
from ninefold.sheets import Figure

MOST_LISTED = 12  # of the other strikes that a position has


def instruction(technique: Technique) -> str:
    """What the pupil is to do."""
    name = technique.one(of_cells=True)
    return render(f"In each grid, find {name}. Mark it, and write down what it proves.")


def figures(technique: Technique, count: int, rng: Random) -> list[Figure]:
    """Different positions, the easiest first, with their answers. Raises `NoPuzzleError`."""
    exercises = exercises_for(technique.id)
    if count > len(exercises):
        have = f"only {len(exercises)} different" if exercises else "no"
        raise NoPuzzleError(f"there are {have} positions for {technique.name}")
    chosen = sorted(rng.sample(range(len(exercises)), count))
    return [_figure(technique, disguised(exercises[index], rng)) for index in chosen]


def _figure(technique: Technique, exercise: Exercise) -> Figure:
    """An exercise as it is printed, with its notes and its answer."""
    notes, answer = list(exercise.position().notes), _answer(technique, exercise.board())
    return Figure(exercise.grid, exercise.grid, technique.name, "", notes, render(answer))


def _answer(technique: Technique, board: CandidateGrid) -> str:
    """The easiest step in full, and then whatever else the technique proves there."""
    first, *others = technique.steps(board)
    placed = sorted({move for step in others for move in step.place}.difference(first.place))
    struck = {move for step in others for move in step.eliminate}.difference(first.eliminate)
    also = [f"{cell_tag(cell)} is {digit}" for cell, digit in placed]
    if len(struck) > MOST_LISTED:
        also.append(f"{len(struck)} more strikes")
    elif struck:
        also.append(conclusion(struck))
    reasoning = " ".join(frame.text for frame in first.frames)
    return f"{reasoning}\nAlso right, by the same technique: {listed(also)}." if also else reasoning
