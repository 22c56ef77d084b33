"""A second try at a crux in a review: on the board as it was, and with no clock."""

from ninefold.core.grid import Grid
from ninefold.learn.crux_attempt import CruxAttempt
from ninefold.play.commands import DONE, Command, Outcome, Verb, told
from ninefold.play.cursor import Mode
from ninefold.play.history import History
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position
from ninefold.review.splits import Split


class SecondTry(CruxAttempt):
    """It has only answers, as the review has its own keys and shows the way on itself."""

    def __init__(self, crux: Split, position: Position, givens: Grid) -> None:
        """Set up a crux's board, with the notes that the player had."""
        super().__init__(crux.board, crux.way_on)
        self.history, self.givens = History(position), givens
        self.cursor.mode, self.is_trying = Mode.DIGITS, False  # nothing is timed or recorded

    def takes(self, verb: Verb) -> bool:
        """There is only an answer, or filling in the notes."""
        return verb in (Verb.WRITE, Verb.NOTE, Verb.ELIMINATE, Verb.FILL_NOTES)

    def do(self, command: Command) -> Outcome:
        """Judge an answer, or fill in the notes."""
        if command.verb is Verb.FILL_NOTES:
            self.history.make(FillNotes())
            return DONE._replace(heard="The notes are filled in.")
        outcome = super().do(command)
        if self.over and self.hint and self.hint.technique:
            return told(f"Yes: it follows by {self.hint.technique.one()}.")
        return told(f"{self.refusal} Look again.") if self.refusal else outcome
