"""Drills: one exercise after another from the bank, with each first try recorded."""

from random import Random

from ninefold.core.phrases import listed
from ninefold.learn.course import Course
from ninefold.learn.exercises import deal_exercises
from ninefold.learn.practice import Practice
from ninefold.logic.ladder import LADDER
from ninefold.player import selector
from ninefold.player.model import NEEDED, WINDOW, Observation
from ninefold.words import Saying, Tone

SHORTEST_MIX = 4  # positions; with fewer, the player could tell which technique is coming
LONGEST_MIX = 8  # positions; what is left over makes another drill


class Drill:
    """One position after another for one technique, until it is mastered."""

    title = "Drill"  # what it is called
    slots = WINDOW  # how many first tries its score has room for

    def __init__(self, course: Course, technique: str, rng: Random) -> None:
        """Deal the first position for the technique with this id."""
        self.course = course  # where first tries are recorded
        self.technique = technique  # its id
        self.over = False  # whether it has ended in mastery; one that began so never ends
        self._exercises = deal_exercises(technique, rng)  # those to come
        self._was_mastered = course.skill(technique).mastered  # before this drill
        self.practice = self._next_practice()  # the present position

    @property
    def tries(self) -> tuple[bool, ...]:
        """The latest first tries, oldest first: right or not."""
        return self.course.skill(self.technique).tries

    def deal(self) -> None:
        """Go on to the next position, or to the end. To skip a position is to miss it."""
        self.practice.end_try(right=False)
        self.over = self.course.skill(self.technique).mastered and not self._was_mastered
        if not self.over:
            self.practice = self._next_practice()

    def _next_practice(self) -> Practice:
        """The next position, set up."""
        return Practice(next(self._exercises), self.course.record_try)

    def ending(self) -> Saying:
        """Mastery, and the offer of a whole puzzle."""
        text = (
            f"{NEEDED} right at the first try: well done. Now find it in a whole puzzle. "
            "Tomorrow it comes back in a mixed drill."
        )
        return Saying("Mastered", LADDER[self.technique].name, text, Tone.GOOD)


class MixedDrill:
    """One position each for some mastered techniques, which are not named."""

    title = "Mixed drill"  # what it is called

    def __init__(self, course: Course, rng: Random) -> None:
        """Deal the first position. The player must have mastered something."""
        self.course = course  # where first tries are recorded
        self.techniques = _mix(course, rng)  # the id for each position, in order
        self.slots = len(self.techniques)  # how many first tries its score has room for
        self.tries: tuple[bool, ...] = ()  # the first tries so far: right or not
        self.over = False  # whether the last position is done with
        self._rng = rng  # for the positions
        self.practice = self._next_practice()  # the present position

    def deal(self) -> None:
        """Go on to the next position, or to the end. To skip a position is to miss it."""
        self.practice.end_try(right=False)
        self.over = len(self.tries) == len(self.techniques)
        if not self.over:
            self.practice = self._next_practice()

    def _next_practice(self) -> Practice:
        """The next position, set up."""
        exercise = next(deal_exercises(self.techniques[len(self.tries)], self._rng))
        return Practice(exercise, self._record, named=False)

    def _record(self, seen: Observation) -> None:
        """Take the first try at the present position."""
        self.course.record_try(seen)
        self.tries += (seen.found,)

    def ending(self) -> Saying:
        """The score, and what comes back soon."""
        pairs = zip(self.techniques, self.tries, strict=True)
        missed = [LADDER[technique].name for technique, right in pairs if not right]
        text = f"Back tomorrow: {listed(missed)}." if missed else "They have all stayed with you."
        return Saying(
            "Done", f"{sum(self.tries)} of {self.slots} at the first try", text, Tone.GOOD
        )


def _mix(course: Course, rng: Random) -> list[str]:
    """The techniques for a mixed drill: those that cost most, and then those due, shuffled.

    Other mastered ones make up a mix that would be too short.
    """
    mastered = course.mastered
    costly = [id for id, _ in selector.costliest(course.player) if id in mastered]
    wanted = list(dict.fromkeys(costly + selector.due(course.player)))[:LONGEST_MIX]
    spare = [t for t in rng.sample(mastered, len(mastered)) if t not in wanted]
    mix = wanted + spare[: max(0, SHORTEST_MIX - len(wanted))]
    first, rest = mix[: len(costly)], mix[len(costly) :]
    return first + rng.sample(rest, len(rest))
