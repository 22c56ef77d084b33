"""A hint: a step that is being taught, or a mistake that is being pointed out."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.grid import BLANK, Cell, cell_tag
from ninefold.core.phrases import sentence
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Frame, Step
from ninefold.logic.technique import Technique
from ninefold.logic.wording import conclusion
from ninefold.play.commands import Outcome, Verb, What
from ninefold.play.cursor import Cursor
from ninefold.play.moves import Eliminate, Move, Place
from ninefold.play.position import Position


class Hint(NamedTuple):
    """It is given in stages: a nudge if it has one, its frames one by one, and then its move."""

    frames: Sequence[Frame]  # the reasoning
    cell: Cell  # the first that the move changes
    move: Move  # what the reasoning proves, or what puts the mistake right
    outcome: str  # that move, in words
    step: Step | None = None  # the deduction; None for a mistake, which has no nudge
    board: Position | None = None  # the position that the frames are about, if not the present one
    shown: int = 0  # how many of the frames; with none, the nudge is on show
    passed: Sequence[Step] = ()  # the steps before it that the player's pencil marks already show
    supposed: str = ""  # in a mistake's proof by contradiction, what its inner frames suppose

    @classmethod
    def of(cls, step: Step, shown: int = 0) -> "Hint":
        """The hint that teaches a step."""
        if step.place:
            cell, digit = step.place[0]
            outcome = f"{cell_tag(cell)} is {digit}."
            return cls(step.frames, cell, Place(cell, digit), outcome, step, shown=shown)
        cell, move = step.eliminate[0][0], Eliminate(tuple(step.eliminate))
        return cls(step.frames, cell, move, sentence(conclusion(step.eliminate)), step, shown=shown)

    @property
    def is_whole(self) -> bool:
        """Whether the last frame is on show, so that only the move is left."""
        return self.shown == len(self.frames)

    @property
    def technique(self) -> Technique | None:
        """The one that it teaches. A mistake has none."""
        return LADDER[self.step.technique] if self.step else None

    def notation(self, names_r1c1: bool) -> str:
        """A chain's line in Eureka notation, once its last frame is on show.

        The line names cells r1c1, so it is only for a player whose board names them so too.
        """
        return self.step.notation if self.step and self.is_whole and names_r1c1 else ""

    def made(self) -> Outcome:
        """The outcome of making its move. It has a digit if its words name one as placed."""
        digit = self.step.place[0][1] if self.step and self.step.place else BLANK
        return Outcome(What.TOLD, digit=digit, words=self.outcome)

    def after(self, verb: Verb, cursor: Cursor) -> "Hint | None":
        """The stage that a command leads to; or None, if it is time to make the move."""
        if verb is Verb.APPLY_HINT or (verb is Verb.HINT and self.is_whole):
            return None
        return self.turned(-1 if verb is Verb.PREVIOUS_FRAME else 1, cursor)

    def turned(self, by: int, cursor: Cursor) -> "Hint":
        """The hint some frames further on, or back. It stops at either end.

        The first frame names a cell, so it takes the cursor there, ready for the player's own move.
        """
        least = 0 if self.step else 1
        shown = max(least, min(self.shown + by, len(self.frames)))
        if shown and not self.shown:
            cursor.go_to(self.cell)
        return self._replace(shown=shown)
