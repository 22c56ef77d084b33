"""A game's splits, mistakes and long waits together: its pace, and where its time was lost."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from ninefold.core.slices import Work
from ninefold.play.game import Game
from ninefold.play.history import Author, Check
from ninefold.review.overlooked import FEWEST_DIGITS, Overlooked, overlooked_in
from ninefold.review.placements import Placement
from ninefold.review.splits import Split, splits_of
from ninefold.review.wrong_branches import Mistake, mistakes_in

Moment: TypeAlias = Split | Overlooked | Mistake  # a part of a game that a review can show

LEAST_AT_CRUX = 30  # seconds over the player's pace, from which a crux is a loss
LEAST_BY_MISTAKE = 5  # seconds, from which a mistake is one


class Passed(Enum):
    """How a crux was passed."""

    WORKED_OUT = auto()  # by a digit that follows from the board; only this earns credit
    BY_TRIAL = auto()  # in a trial, or after a wrong digit
    WITH_HELP = auto()  # after a hint or a check, or by the solver
    UNPROVED = auto()  # by a right digit for which no proof was found
    NEVER = auto()  # the game was given up there


class Cause(StrEnum):
    """What some time was lost on. The value is its name in JSON."""

    CRUX = auto()  # a crux that took long
    OVERLOOKED = auto()  # a single
    MISTAKE = auto()  # a wrong branch


class Loss(NamedTuple):
    """Some time that the player would have saved at their own pace, and with no mistake."""

    cause: Cause  # its kind
    seconds: float  # how much
    moment: Moment  # where


@dataclass
class Timing:
    """All that the passes have found in one game."""

    game: Game  # which is over
    usual_pace: float  # the player's, for a game whose runs are too short to show one
    splits: list[Split] = field(default_factory=list)  # in order
    mistakes: list[Mistake] = field(default_factory=list)  # in order
    overlooked: list[Overlooked] = field(default_factory=list)  # in order
    away: set[Placement] = field(default_factory=set)  # those that the player says were not play

    def find(self) -> Work[None]:
        """Make the passes, on a puzzle with one solution."""
        game, solution = self.game, self.game.mistakes().solution
        self.splits = yield from splits_of(game, solution)
        self.mistakes = mistakes_in(game, solution, self.placements)
        self.overlooked = overlooked_in(game, solution, self._in_runs, self._timed)

    @property
    def moments(self) -> list[Moment]:
        """Every moment, in order. A split comes before those that lie in it."""
        moments: list[Moment] = [*self.splits, *self.overlooked, *self.mistakes]
        return sorted(moments, key=lambda moment: moment.began)

    @property
    def placements(self) -> list[Placement]:
        """Those of every split."""
        return [placement for split in self.splits for placement in split.placements]

    @property
    def _in_runs(self) -> list[Placement]:
        """The placements of the runs."""
        return [each for split in self.splits if not split.way_on for each in split.placements]

    @property
    def _timed(self) -> list[Placement]:
        """The singles that the player found alone, while they were playing."""
        log, digits = self.game.log, [each for each in self._in_runs if each.candidate]
        own = [each for each in digits if not any(log[index].is_help for index in each.events)]
        by_hand = [each for each in own if log[each.events[-1]].author is Author.PLAYER]
        return [each for each in by_hand if each not in self.away]

    @property
    def pace(self) -> float:
        """The seconds that the player took in the runs, for each second of their par.

        Overlooked singles are left out, or one long wait would make every crux seem quick.
        """
        waits = [wait.placement for wait in self.overlooked]
        usual = [each for each in self._timed if each not in waits]
        seconds = sum(each.seconds for each in usual)
        if len(usual) < FEWEST_DIGITS or not seconds:
            return self.usual_pace
        return seconds / sum(each.par for each in usual)

    def passed(self, crux: Split) -> Passed:
        """How a crux was passed."""
        if crux.placements[-1].candidate is None:
            return Passed.NEVER
        if self.had_help(crux):
            return Passed.WITH_HELP
        went_wrong = any(mistake.event in crux.events for mistake in self.mistakes)
        if went_wrong or any(self.game.log[index].in_trial for index in crux.events):
            return Passed.BY_TRIAL
        return Passed.WORKED_OUT if crux.proof else Passed.UNPROVED

    def had_help(self, split: Split) -> bool:
        """Whether a hint, the solver or a check helped in a split.

        A check gives something away only if a digit or an elimination was tried since the start.
        """
        log, first = self.game.log, split.events.start
        start = log[first - 1].position if first else self.game.start
        for event in log[first : split.events.stop]:
            has_tried = (event.position.grid, event.position.eliminated) != (
                start.grid,
                start.eliminated,
            )
            if isinstance(event.action, Check) and not has_tried:
                continue
            if event.is_help:
                return True
        return False

    # Time away

    def is_away(self, moment: Moment) -> bool:
        """Whether a moment is marked as time away."""
        return not isinstance(moment, Mistake) and self.away.issuperset(_placements_of(moment))

    def toggle_away(self, moment: Split | Overlooked) -> None:
        """Mark a split or a wait as time away, or take the mark off."""
        if self.is_away(moment):
            self.away.difference_update(_placements_of(moment))
        else:
            self.away.update(_placements_of(moment))

    # Losses

    @property
    def losses(self) -> list[Loss]:
        """The losses, the largest first."""
        pace, losses = self.pace, []
        for mistake in self.mistakes:
            if (seconds := self.cost_of(mistake)) >= LEAST_BY_MISTAKE:
                losses.append(Loss(Cause.MISTAKE, seconds, mistake))
        for wait in self.overlooked:
            if (seconds := wait.ended - wait.began - pace * wait.placement.par) > 0:
                losses.append(Loss(Cause.OVERLOOKED, seconds, wait))
        for crux in self.splits:
            by_mistakes = sum(_overlap(mistake, crux) for mistake in self.mistakes)
            seconds = crux.seconds - by_mistakes - pace * crux.par
            if crux.way_on and seconds >= LEAST_AT_CRUX:
                losses.append(Loss(Cause.CRUX, seconds, crux))
        losses = [loss for loss in losses if not self.is_away(loss.moment)]
        return sorted(losses, key=lambda loss: -loss.seconds)

    def cost_of(self, mistake: Mistake) -> float:
        """The seconds in which a mistake stood and no right digit came, less any time away."""
        away = sum(_overlap(mistake, placement) for placement in self.away)
        return mistake.ended - mistake.lost_from - away


def whole_seconds(moment: Moment) -> int:
    """How far the clock's face moved in a moment. So the splits add up, as they are shown."""
    return int(moment.ended) - int(moment.began)


def _placements_of(moment: Split | Overlooked) -> list[Placement]:
    """The placements that a split has, or that a wait lies in."""
    return moment.placements if isinstance(moment, Split) else [moment.placement]


def _overlap(mistake: Mistake, stretch: Split | Placement) -> float:
    """How much of the time that a mistake lost lies in a stretch of the game."""
    return max(0.0, min(mistake.ended, stretch.ended) - max(mistake.lost_from, stretch.began))
