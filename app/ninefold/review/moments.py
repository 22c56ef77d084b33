"""The moments of a game: each move with its verdict, and with the time that went before it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

from ninefold.core.grid import Candidate
from ninefold.logic.step import Step
from ninefold.play.hints import Hint
from ninefold.play.history import Author
from ninefold.play.position import Position
from ninefold.review import reach
from ninefold.review.reach import Proof


class Verdict(Enum):
    """What a moment was. The value is its heading."""

    WORKED_OUT = "Worked out"  # it was within reach
    LEAP = "A leap"  # it was right, but out of reach
    BY_TRIAL = "By trial"  # the other choice had been tried, and taken back
    MISTAKE = "A mistake"  # a wrong digit, or a true one struck
    HELPED = "Helped"  # a hint, the solver or Finish made it
    TRIED = "A trial"  # all the moves of a trial that was not kept
    GAVE_UP = "Gave up"  # the game ended here


@dataclass(eq=False)
class Moment:
    """One move; or the strikes that one step explains; or a trial; or the end."""

    verdict: Verdict  # what it was
    seconds: float  # on the game's clock
    before: Position  # the player's board before it
    after: Position  # and after it
    board: Position  # what they had before it: the right digits, and all that was ruled out
    way: Proof  # the easiest way on from there
    candidates: list[Candidate]  # the digit that was placed or tried, or those that were struck
    places: bool = True  # whether it placed a digit
    proof: Proof = ()  # the steps that it follows by; for a leap, if any were found
    par: float = 0.0  # the price of the progress that it made
    looking: float = 0.0  # seconds before it, spent looking
    note_waits: Sequence[float] = ()  # spent writing each note
    astray: float = 0.0  # seconds after it, spent on the wrong branch that it began
    mended_at: float | None = None  # for a mistake: when it left the board
    repeated: bool = False  # for a mistake: whether it was made more than once
    author: Author = Author.PLAYER  # who made it
    hint: Hint | None = None  # the one that helped
    refuted: Candidate | None = None  # the wrong digit that a trial had ruled out
    follows: "Moment | None" = None  # for a mistake: an earlier one, which forced it
    earns_credit: bool = False  # whether it shows that the player can find its technique
    open_steps: list[tuple[Step, float]] = field(default_factory=list)  # at a stall; and how long

    @property
    def easiest(self) -> Step:
        """The hardest step on the easiest way on."""
        return reach.hardest(self.way)

    @property
    def step(self) -> Step:
        """The hardest step that it followed by, or if it was not worked out, that was there."""
        return reach.hardest(self.proof) if self.verdict is Verdict.WORKED_OUT else self.easiest

    @property
    def obstacle(self) -> Step:
        """The step that a long look before it was spent on: the hardest on the easiest way on.

        But it is the move's own step, if that was on the way, or was just as easy.
        """
        own = self.proof[-1].step if self.proof and self.verdict is not Verdict.LEAP else None
        on_the_way = [finding.step for finding in self.way[:-1]]
        if own and (own in on_the_way or own.technique == self.easiest.technique):
            return own
        return self.easiest

    @property
    def noting(self) -> float:
        """The seconds before it that were spent writing notes."""
        return sum(self.note_waits)

    @property
    def waited(self) -> float:
        """All the seconds that it accounts for."""
        return self.looking + self.noting + self.astray
