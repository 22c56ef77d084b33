"""Seeing without notes: boards that have only box marks, as a newspaper solver writes them.

A *box mark* is written only where a digit has just two places in a box. This is *Snyder notation*.
With no notes there is nothing to eliminate, so the answer is the digit that a technique opens.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from random import Random

from ninefold.core.grid import BOXES, DIGITS, Grid
from ninefold.learn.answers import Answer, objection
from ninefold.learn.attempt import Attempt
from ninefold.learn.exercises import Exercise, disguised, exercises_for
from ninefold.logic.bitsets import members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, singles_on
from ninefold.logic.step import Step
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.clock import Clock
from ninefold.play.commands import Verb
from ninefold.play.cursor import Mode
from ninefold.play.history import History
from ninefold.play.position import Position
from ninefold.views.view import Focus
from ninefold.words import Saying

WITHOUT_NOTES = ("pointing", "claiming", "naked-pair", "hidden-pair")  # that can be drilled so
SHOWN_BY_MARKS = ("pointing", "hidden-pair")  # those whose pattern is made of box marks


def with_box_marks(grid: Grid) -> Position:
    """A board with every box mark written in, and no notes."""
    board, marks = CandidateGrid(grid), []
    for box, digit in product(BOXES, DIGITS):
        if len(places := members(board.places_in(box, digit))) == 2:
            marks += [(cell, digit) for cell in places]
    return Position(grid, marks=CandidateSet.of(marks))


def steps_to_a_digit(exercise: Exercise) -> Iterator[Step]:
    """Each step of an exercise's technique that opens a single, joined with that single."""
    board = exercise.board()
    for step in LADDER[exercise.technique].steps(board):
        after = board.copy()
        after.apply((), step.eliminate)
        for single in singles_on(after):
            yield step._replace(frames=[*step.frames, *single.frames], place=single.place)


def marks_exercises(technique: str, rng: Random) -> Iterator[Exercise]:
    """A technique's positions that can be solved with no notes, in a random order, without end."""
    exercises = exercises_for(technique, "box-marks.tsv")
    while True:
        for exercise in rng.sample(exercises, len(exercises)):
            yield disguised(exercise, rng)


class MarksAttempt(Attempt):
    """Find the digit that a technique opens, on a board with box marks alone."""

    def __init__(self, exercise: Exercise, clock: Clock) -> None:
        """Set the position up. Nothing is recorded."""
        super().__init__(exercise, clock=clock)
        self.history, self.places = History(with_box_marks(exercise.grid)), True
        self.cursor.mode = self._answer_mode = Mode.DIGITS

    @cached_property
    def steps(self) -> list[Step]:
        """Every way to a digit, the technique's own first. Those of the other three count too."""
        techniques = dict.fromkeys([self.technique.id, *WITHOUT_NOTES])
        exercises = (self.exercise._replace(technique=technique) for technique in techniques)
        return [step for exercise in exercises for step in steps_to_a_digit(exercise)]

    def takes(self, verb: Verb) -> bool:
        """There are no notes to eliminate."""
        return verb not in (Verb.NOTE, Verb.ELIMINATE) and super().takes(verb)

    def _objection(self, answer: Answer) -> str:
        """What is wrong with an answer. A near miss would speak of notes, so none is drawn."""
        return objection(answer, self.board, self.solution, self.technique.tag)

    def _featured(self) -> list[Action]:
        """The tools that need no notes."""
        return [actions.NEXT_DIGIT]

    def _focus(self) -> Focus:
        """The whole board, with its marks."""
        return Focus(whole=self.exercise.grid)

    def task(self, how: str) -> Saying:
        """The task."""
        text = f"Use it to find a digit. {how} A box mark shows a digit's last two places in a box."
        return Saying("Find it", self.technique.tag, text)

    def _remark(self) -> str:
        """Nothing here counts for mastery, so there is nothing to excuse."""
        return ""
