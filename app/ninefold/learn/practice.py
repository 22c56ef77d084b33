"""Practice: one position, one technique, one move."""

from collections.abc import Iterator
from functools import cache
from random import Random

from ninefold.core.grid import Candidate, Digit, cell_name
from ninefold.learn.exercises import Exercise
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.logic.shuffle import Shuffle
from ninefold.logic.step import Step
from ninefold.play.banks import bank_lines
from ninefold.play.game import Game, Phase
from ninefold.play.hints import Hint
from ninefold.play.position import Position


@cache
def exercise_bank() -> dict[str, list[Exercise]]:
    """The positions of each technique that has any, in the ladder's order."""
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
        """Deal the first position."""
        self._exercises = deal_exercises(technique, rng)  # those to come
        self._found_before = 0  # the count, without the present position
        self.practice = Practice(next(self._exercises))  # the present position

    @property
    def found(self) -> int:
        """How many positions the player has got right without the hint key making the move."""
        return self._found_before + (self.practice.over and not self.practice.taught)

    def deal(self) -> None:
        """Go on to the next position."""
        self._found_before = self.found
        self.practice = Practice(next(self._exercises))

    def work_example(self) -> None:
        """Let the hint key solve the present position."""
        while not self.practice.over:
            self.practice.ask_hint()


class Practice(Game):
    """A game that is won by one move of the technique. Any other move is refused, with a reason."""

    def __init__(self, exercise: Exercise) -> None:
        """Set the position up, with its notes filled in."""
        self.technique = LADDER[exercise.technique]  # the one to practise
        super().__init__(exercise.grid, level=self.technique.level)
        self.history = [Position(exercise.grid, struck=frozenset(exercise.struck)).fill_notes()]
        # Every instance counts, not only the one that a hint would teach.
        self._steps = list(self.technique.steps(CandidateGrid(exercise.grid, exercise.struck)))
        self.places = bool(self._steps[0].place)  # whether the move is a digit, not a strike
        self.notes_mode = not self.places
        self.taught = False  # whether the hint key made the move

    def think(self) -> None:
        """There is no need to grade an exercise."""

    def enter(self, digit: Digit) -> None:
        """Judge the move: placing the digit under the cursor, or in notes mode, striking it."""
        if self.phase is not Phase.PLAYING or not self._may_write():
            return
        candidate = (self.cursor, digit)
        if step := next((step for step in self._steps if self._follows(step, candidate)), None):
            self._win(step)
        else:
            self.hint = None
            self.message = self._objection(candidate)

    def _follows(self, step: Step, candidate: Candidate) -> bool:
        """Whether the step proves the move. A digit does if the step strikes all its rivals."""
        cell, digit = candidate
        if self.notes_mode:
            return candidate in step.eliminate
        struck = {d for c, d in step.eliminate if c == cell}
        left = self.position.candidates(cell) - struck
        return candidate in step.place or (bool(struck) and left == {digit})

    def _objection(self, candidate: Candidate) -> str:
        """Why the move is not the one that was asked for."""
        cell, digit = candidate
        name, true = cell_name(cell), self.mistakes().solution[cell] == digit
        if digit not in self.position.candidates(cell):
            return f"{digit} is not a candidate in {name}."
        if true == self.notes_mode:
            return f"Wrong: {digit} {'must stay' if true else 'does not go'} in {name}. Try again."
        claim = f"{name} is {'' if true else 'not '}{digit}"
        return f"True, {claim}, but no {self.technique.name} proves it. Try again."

    def _take(self, hint: Hint) -> None:
        """Let the hint make the move."""
        self.taught = True
        self._win(hint.step)

    def _win(self, step: Step) -> None:
        """End the exercise, leaving the step's pattern and its reasoning on show."""
        self.hint = Hint(step, self.position.apply(step, clear_notes=True), shown=True)
        self.phase = Phase.WON
