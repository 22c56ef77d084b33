"""Reviewing one game, and recording it.

The result is stored at once. The rest takes searching, and can be done a little at a time.
"""

from ninefold.core.slices import Job, Work
from ninefold.play.game import Game
from ninefold.player.model import strength_of
from ninefold.player.player import UNSTORED_PROGRESS, Player, is_hardly_begun
from ninefold.review.overlooked import Overlooked
from ninefold.review.scoring import finished, played
from ninefold.review.splits import Split
from ninefold.review.timing import Timing
from ninefold.storage.progress import Progress

PATIENCE = 2.0  # seconds that a player may be kept waiting for the rest of a review


class Review:
    """The work of reviewing one game, and of recording it. Make only one for each game."""

    def __init__(self, game: Game, player: Player) -> None:
        """Record how the game ended, and search for nothing yet."""
        self.game, self.player = game, player  # the game, which is over, and who played it
        self.was_seen = player.has_seen(game)  # whether they had seen its solution before
        self._counts = not (self.was_seen or game.was_copied or is_hardly_begun(game))
        # The win's place among the best times, from 1; and why anything could not be stored.
        self.rank, self.trouble = player.record_result(game)
        self.timing = Timing(game, player.pace)  # it stays empty if there are several solutions
        self.strength: int | None = None  # after this game, if the game counts for it
        self.gain: int | None = None  # the points that it added; None for the first game
        # The player's progress just before the model was told of this game, and just after.
        self._recorded: tuple[Progress, Progress] | None = None
        self.job = Job(self._reviewing())  # all that takes searching

    @property
    def done(self) -> bool:
        """Whether all of the above is known, and recorded."""
        return self.job.done

    def finish(self) -> None:
        """Do the rest now, unless that would keep the player waiting."""
        self.job.work(PATIENCE)

    def toggle_away(self, moment: Split | Overlooked) -> bool:
        """Mark some time as time away, or take the mark off, and record the game again.

        Returns False if it is too late for that, because more has been recorded since.
        """
        self.player.reload()
        if self._recorded and self._recorded[1] != self.player.progress:
            return False
        self.timing.toggle_away(moment)
        self._record()
        return True

    def _reviewing(self) -> Work[None]:
        """Grade the puzzle, time the game, and tell the model of the player."""
        if self.game.unique:
            while not self.game.grading.done:  # the game may have begun it
                self.game.grading.work(0)
                yield
            timing = Timing(self.game, self.player.pace)
            yield from timing.find()
            self.timing = timing
            self.player.reload()
            self._record()

    def _record(self) -> None:
        """Tell the model of the player, in place of anything that it was told of this game."""
        player, level = self.player, self.game.level
        if not (self._counts and level):
            return
        earlier = self._recorded[0] if self._recorded else None
        before, outcome = earlier or player.progress, played(self.timing, level)
        if why := player.record_play(outcome, earlier):
            self.trouble = self.trouble or f"Not stored: {UNSTORED_PROGRESS}. {why}"
        if outcome.givens and (
            why := player.record_game(finished(self.timing, level, player.today()))
        ):
            self.trouble = self.trouble or f"Not stored: this game's splits. {why}"
        self._recorded = before, player.progress
        self.strength = None if outcome.against_par is None else player.strength
        was = strength_of(before)
        self.gain = None if self.strength is None or was is None else self.strength - was
