"""Trying a crux again. It is an attempt whose answer may take several steps to prove."""

from ninefold.core.grid import Grid
from ninefold.core.slices import Job
from ninefold.learn.answers import Answer
from ninefold.learn.attempt import Attempt
from ninefold.learn.exercises import Exercise
from ninefold.logic.ladder import LADDER, hardest, singles_on
from ninefold.logic.proofs import proof_of
from ninefold.logic.step import Step
from ninefold.play.commands import DONE, Command, Outcome, Verb, told
from ninefold.play.cursor import Mode
from ninefold.play.history import History
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position
from ninefold.review.splits import Split


class SecondTry(Attempt):
    """Any move counts that the easiest steps prove, if it gets the player past the crux."""

    def __init__(self, crux: Split, position: Position, givens: Grid) -> None:
        """Set up a crux's board, with the notes that the player had."""
        technique, board = hardest(crux.way_on).technique, crux.board
        super().__init__(Exercise(technique, tuple(board.grid), tuple(board.struck)), named=False)
        self.history, self.givens = History(position), givens
        self.cursor.mode, self.is_trying = Mode.DIGITS, False  # nothing is timed or recorded
        self._way_on = crux.way_on  # the easiest steps to a digit
        self._proof: list[Step] = []  # the steps that prove the last answer, if any do

    def takes(self, verb: Verb) -> bool:
        """There is only an answer, or filling in the notes."""
        return verb in (Verb.WRITE, Verb.NOTE, Verb.STRIKE, Verb.FILL_NOTES)

    def do(self, command: Command) -> Outcome:
        """Judge an answer, or fill in the notes."""
        if command.verb is Verb.FILL_NOTES:
            self.history.make(FillNotes())
            return DONE._replace(heard="The notes are filled in.")
        outcome = super().do(command)
        return told(f"Yes: it follows by {self._step_words}.") if self.over else outcome

    @property
    def _step_words(self) -> str:
        """The hardest step of the last answer's proof."""
        return LADDER[hardest(self._proof).technique].one()

    def proof_of(self, answer: Answer) -> Step | None:
        """The hardest of the steps that make an answer right, if they lead on from the crux."""
        move, board = (answer.cell, answer.digit), self.board.copy()
        self._proof = []
        if answer.is_true(self.solution):
            self._proof = Job(proof_of(move, answer.places, board, self._way_on)).finish()
        if not self._proof:
            return None
        board.apply((), [gone for step in self._proof for gone in step.eliminate])
        leads_on = answer.places or self._proof[-1] in self._way_on or any(singles_on(board))
        return hardest(self._proof) if leads_on else None

    def _objection(self, answer: Answer) -> str:
        """Why an answer does not pass the crux."""
        if self._proof:
            return f"That follows by {self._step_words}, but it opens no single. Look again."
        if answer.is_true(self.solution):
            return "That is true, but the easiest steps do not prove it. Look again."
        return "Not that. Look again."
