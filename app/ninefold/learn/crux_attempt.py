"""Trying a crux again. It is an attempt whose answer may take several steps to prove."""

from collections.abc import Callable, Sequence
from random import Random

from ninefold.core.slices import Job, Work
from ninefold.learn.answers import Answer
from ninefold.learn.attempt import Attempt
from ninefold.learn.exercises import Exercise
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.cruxes import Crux
from ninefold.logic.ladder import LADDER, hardest, singles_on
from ninefold.logic.proofs import proof_of
from ninefold.logic.step import Step
from ninefold.play.clock import Clock
from ninefold.player.model import Observation
from ninefold.puzzles.shuffle import Shuffle
from ninefold.words import Saying

MOST_SHUFFLES = 5  # that are tried; of several chains, a finder may give another after a shuffle


def disguised_crux(crux: Crux, rng: Random) -> Work[Crux | None]:
    """The same step on another board to the eye: other digits, in other rows and columns."""
    for _ in range(MOST_SHUFFLES):
        shuffle = Shuffle.random(rng)
        grid, eliminated = shuffle.grid(tuple(crux.board.grid)), crux.board.eliminated
        board = CandidateGrid(grid, map(shuffle.candidate, eliminated))
        moves = set(map(shuffle.candidate, crux.step.moves))
        for step in LADDER[crux.step.technique].steps(board):
            if step.moves == moves:
                return Crux(board, step)
            yield
    return None


class CruxAttempt(Attempt):
    """Any move counts that the easiest steps prove, if it gets the player past the crux."""

    def __init__(
        self,
        board: CandidateGrid,
        way_on: Sequence[Step],
        on_try: Callable[[Observation], object] = lambda seen: None,
        clock: Clock | None = None,
    ) -> None:
        """Set up a crux's board. `way_on` has the steps that lead on from it."""
        exercise = Exercise(hardest(way_on).technique, tuple(board.grid), tuple(board.eliminated))
        super().__init__(exercise, on_try, named=False, clock=clock)
        self.steps = [way_on[0]]  # the one that a hint teaches
        self._way_on = way_on  # all of them
        self._proofs: dict[Answer, list[Step]] = {}  # for each answer so far, as a search is slow

    def steps_to(self, answer: Answer) -> list[Step]:
        """The steps that prove an answer. Empty, if it is false or none are found."""
        if answer not in self._proofs and answer.is_true(self.solution):
            search = proof_of((answer.cell, answer.digit), answer.places, self.board, self._way_on)
            self._proofs[answer] = Job(search).finish()
        return self._proofs.get(answer, [])

    def proof_of(self, answer: Answer) -> Step | None:
        """The hardest of the steps that make an answer right."""
        return hardest(steps) if (steps := self.steps_to(answer)) else None

    def _slip_in(self, answer: Answer) -> str:
        """A sound elimination that leads nowhere is no answer either, so the first try goes on."""
        if slip := super()._slip_in(answer):
            return slip
        steps, board = self.steps_to(answer), self.board.copy()
        board.apply((), [gone for step in steps for gone in step.eliminate])
        if not steps or answer.places or steps[-1] in self._way_on or any(singles_on(board)):
            return ""
        name = LADDER[hardest(steps).technique].one()
        return f"That follows by {name}, but it opens no single."

    def _objection(self, answer: Answer) -> str:
        """Why an answer does not pass the crux."""
        if answer.is_true(self.solution):
            return "That is true, but the easiest steps do not prove it."
        return "That move is wrong."

    def task(self, how: str) -> Saying:
        """The task, which gives no technique away."""
        move = "Place a digit" if self.places else "Eliminate a note"
        return Saying("Find it", "No single is left.", f"{move} that opens the board up. {how}")
