"""Mines the positions for drills with no notes: one step of a technique opens a digit in each.

Each is the first crux of a new puzzle, so it rests on no earlier elimination, which could not
be seen without notes. The search is seeded, so running this module rebuilds the bank exactly:

    python -m tools.mine_box_marks > boards/box-marks.tsv
"""

from itertools import count
from random import Random

from ninefold.learn.answers import pattern_of
from ninefold.learn.box_marks import SHOWN_BY_MARKS, WITHOUT_NOTES, steps_to_a_digit, with_box_marks
from ninefold.learn.exercises import Exercise
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import climb
from ninefold.logic.levels import Level
from ninefold.puzzles.generator import dig, random_solution

WANTED = 50  # positions for each technique


def exercise_in(seed: int) -> Exercise | None:
    """The first crux of one new puzzle, for the easiest of the techniques that opens a digit."""
    rng = Random(seed)
    board = CandidateGrid(dig(random_solution(rng), rng))
    list(climb(board, Level.MEDIUM))  # this places every single
    exercises = (Exercise(technique, tuple(board.grid), ()) for technique in WITHOUT_NOTES)
    return next((exercise for exercise in exercises if any(steps_to_a_digit(exercise))), None)


def is_fair(exercise: Exercise) -> bool:
    """Whether the box marks show the pattern, if it is of a kind that they can show."""
    marks = with_box_marks(exercise.grid).marks
    return exercise.technique not in SHOWN_BY_MARKS or all(
        note in marks or note in step.place
        for step in steps_to_a_digit(exercise)
        for note in pattern_of(step)
    )


def main() -> None:
    """Print the bank."""
    found: dict[str, list[Exercise]] = {technique: [] for technique in WITHOUT_NOTES}
    for exercise in filter(None, map(exercise_in, count())):
        if len(found[exercise.technique]) < WANTED and is_fair(exercise):
            found[exercise.technique].append(exercise)
        if all(len(own) == WANTED for own in found.values()):
            break
    print(*(exercise for own in found.values() for exercise in own), sep="\n")


if __name__ == "__main__":
    main()
