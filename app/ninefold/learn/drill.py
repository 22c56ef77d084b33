"""A drill: one exercise after another, from the bank."""

from collections.abc import Iterator
from functools import cache
from random import Random

from ninefold.learn.exercises import Exercise
from ninefold.learn.practice import Practice
from ninefold.logic.shuffle import Shuffle
from ninefold.play.banks import bank_lines
from ninefold.play.hints import Hint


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
    while True:
        for _, grid, struck in rng.sample(exercises, len(exercises)):
            shuffle = Shuffle.random(rng)
            yield Exercise(technique, shuffle.grid(grid), tuple(map(shuffle.candidate, struck)))


class Drill:
    """One position after another for a technique, and a count of those found unaided."""

    def __init__(self, technique: str, rng: Random) -> None:
        """Deal the first position for the technique with this id."""
        self._exercises = deal_exercises(technique, rng)  # those to come
        self._found_before = 0  # the count, without the present position
        self.practice = Practice(next(self._exercises))  # the present position

    @property
    def found(self) -> int:
        """How many positions the player has got right without the hint key making the move."""
        found_now = self.practice.over and not self.practice.taught
        return self._found_before + int(found_now)

    def deal(self) -> None:
        """Go on to the next position."""
        self._found_before = self.found
        self.practice = Practice(next(self._exercises))

    def work_example(self) -> None:
        """Let a hint solve the present position, and open it at its first frame."""
        self.practice.ask_hint()
        self.practice.apply_hint()
        self.practice.hint = Hint.of(self.practice.steps[0], shown=1)
