"""A workout: the player's own slow cruxes, the techniques that are due, and what costs most."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice, repeat
from random import Random
from typing import NamedTuple

from ninefold.core.phrases import day_words, joined
from ninefold.core.slices import Work
from ninefold.core.tags import time_tag
from ninefold.learn.attempt import Attempt
from ninefold.learn.course import Course
from ninefold.learn.crux_attempt import CruxAttempt, disguised_crux
from ninefold.learn.drill import NEXT, Series
from ninefold.learn.exercises import graded_exercise
from ninefold.logic.cruxes import Crux, crux_of
from ninefold.logic.ladder import TAUGHT
from ninefold.logic.planning import Plans
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Outcome, Verb
from ninefold.player import report, selector
from ninefold.player.knowledge import is_outgrown
from ninefold.player.model import Observation, good_time
from ninefold.player.player import SlowCrux
from ninefold.player.selector import Activity, WorkoutPlan
from ninefold.views.view import View, Viewer
from ninefold.words import Saying

SHORTEST_SECONDS = 4 * 60  # up to which it always deals another board, if it has one
WORKOUT_SECONDS = 5 * 60  # after which it deals no more, and offers to stop
MOST_BOARDS = 60  # so that it also ends for a player who only skips
MOST_CRUXES = 6  # that are made ready; more would seldom fit
MOST_MIXED = 8  # techniques that come before a weakness gets its turn

_SHOW = NEXT.called("Show me")  # once the time is up


class ReadyCrux(NamedTuple):
    """A slow crux of the player's, with the board that brings it back."""

    own: SlowCrux  # as it is stored
    crux: Crux  # the board, shuffled, and its step
    is_same: bool  # or else the player took a way of their own, and only the technique is the same


class ReturningCrux(CruxAttempt):
    """A slow crux in a workout. It comes back until it is found in good time."""

    def __init__(self, course: Course, ready: ReadyCrux) -> None:
        """Set the board up."""
        board, step = ready.crux
        super().__init__(board, [step], self._record, Clock(course.now))
        self._course, self.ready = course, ready  # where it is recorded; which crux it is
        self._allowed = 0.0  # the seconds that are good time, once the first try has ended
        self._is_put_off = False  # whether the workout's time ran out first

    def _record(self, seen: Observation) -> None:
        """Record the first try, for the technique and for the crux."""
        self._allowed = good_time(seen.par * self._course.player.pace)
        self._course.record_try(seen)
        self._course.record_crux(self.ready.own, self.is_overcome)

    def put_off(self) -> None:
        """Leave it for tomorrow, if the first try is still to come."""
        if self.is_trying:
            self._course.record_crux(self.ready.own, is_in_good_time=False)
            self._is_put_off = True

    @property
    def is_overcome(self) -> bool:
        """Whether the first try found it in good time."""
        return self.seen is not None and self.seen.found and self.seen.seconds < self._allowed

    def task(self, how: str) -> Saying:
        """Where the board is from, and the task."""
        played, task = day_words(self.ready.own.played), super().task(how)
        source = f"On {played} it {self._in_the_game}. Here it is shuffled."
        if not self.ready.is_same:
            source = f"On {played} a crux {self._in_the_game}. This one needs the same technique."
        return Saying("Your crux", "Find the next step", f"{source} {task.text}")

    @property
    def _in_the_game(self) -> str:
        """How it went then."""
        time = self.ready.own.time
        return "needed help" if time.helped else f"held you up for {time_tag(time.seconds)}"

    def _remark(self) -> str:
        """Whether it is done with."""
        if self.seen is None:
            return super()._remark()
        if self.is_overcome:
            return f"Found in {time_tag(self.seen.seconds)}, so this crux is done with."
        if not self.seen.found:
            return "This board comes back tomorrow, as only the first try counts."
        return f"This board comes back tomorrow. Try to find it within {time_tag(self._allowed)}."

    @property
    def result(self) -> str:
        """How it went, for the end of the workout. Nothing, if it counted neither way."""
        if self.seen is None and not self._is_put_off:
            return ""
        name = f"Your {self.technique.tag} crux"
        if not (self.seen and self.is_overcome):
            return f"{name} comes back tomorrow."
        return f"{name}: {time_tag(self.seen.seconds)}. In the game it {self._in_the_game}."


def workout_for(course: Course, rng: Random) -> Work["Workout"]:
    """Today's workout. Working its cruxes out again can take a second, so this can pause."""
    plan, ready, made = selector.workout_plan(course.player), [], Plans()
    for own in plan.cruxes[:MOST_CRUXES]:
        technique = own.time.technique
        crux = yield from crux_of(own.givens, technique, own.time.empty, made)
        if crux and (shuffled := (yield from disguised_crux(crux, rng))):
            is_same = crux.board.empty.bit_count() == own.time.empty
            ready.append(ReadyCrux(own, shuffled, is_same))
            continue
        other = graded_exercise(technique, course.skill(technique).grade, rng, course.dealt)
        ready.append(ReadyCrux(own, Crux(other.board(), other.step()), is_same=False))
    return Workout(course, rng, plan, ready)


class Workout(Series):
    """About five minutes, or less if less is due."""

    title = "Workout"  # what it is called

    def __init__(
        self, course: Course, rng: Random, plan: WorkoutPlan, cruxes: Sequence[ReadyCrux]
    ) -> None:
        """Follow a plan, whose first cruxes are ready."""
        self._plan, self._cruxes = plan, cruxes  # what is due; what comes first
        self.clock = Clock(course.now)  # all of its time, also that spent on reading hints
        self.clock.start()
        super().__init__(course, rng)

    # What it deals

    def _positions(self) -> Iterator[Attempt]:
        """All that is due, as far as time allows; and for a full workout, more of the same.

        A crux that has come back before waits behind the techniques, so as not to crowd them out.
        """
        plan, player = self._plan, self.course.player
        mixed = plan.mixed[:MOST_MIXED] if plan.weakness else plan.mixed
        if not (mixed or plan.is_due):  # the stored progress has changed since it was offered
            mixed = [id for id in TAUGHT if not is_outgrown(player, id)][:1]
        yield from self._cruxes_that(have_come_back=False)
        yield from self._boards(self._rng.sample(mixed, len(mixed)))
        yield from self._cruxes_that(have_come_back=True)
        if plan.weakness:
            yield from self._boards(repeat(plan.weakness.technique), by_name=True)
        elif not plan.is_short:
            had = dict.fromkeys([*(crux.time.technique for crux in plan.cruxes), *plan.mixed])
            yield from self._boards(cycle([t for t in had if not is_outgrown(player, t)] or had))
        self.clock.stop()
        if (task := selector.next_task(player)).activity is Activity.LESSON:
            self.onward = task

    def _cruxes_that(self, have_come_back: bool) -> Iterator[Attempt]:
        """The player's cruxes of one kind, as far as time allows."""
        for ready in self._cruxes:
            is_wanted = ready.own.has_come_back == have_come_back
            if is_wanted and self._has_time_for(ready.own.time.technique):
                yield ReturningCrux(self.course, ready)

    def _boards(self, techniques: Iterable[str], by_name: bool = False) -> Iterator[Attempt]:
        """A board for each technique, as far as time allows. A mastered one comes with no name."""
        for technique in islice(techniques, MOST_BOARDS):
            if not self._has_time_for(technique):
                return
            is_named = by_name or not self.course.skill(technique).mastered
            yield self.course.attempt(technique, self._rng, is_named)

    def _has_time_for(self, technique: str) -> bool:
        """Whether to deal one more board: always up to four minutes, and then if it should fit."""
        expected = selector.expected_seconds(self.course.player, technique)
        return (
            self.clock.seconds < SHORTEST_SECONDS
            or self.clock.seconds + expected <= WORKOUT_SECONDS
        )

    # Time

    @property
    def running_clock(self) -> Clock:
        """The workout's own clock."""
        return self.clock

    def set_visible(self, visible: bool) -> None:
        """Run both clocks, or stop them."""
        super().set_visible(visible)
        self.clock.run_if(visible and not self.over)

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading of the workout's clock, since the player was away."""
        if self.attempt.is_trying:
            super().set_back(max(0, self.attempt.clock.seconds - (self.clock.seconds - seconds)))
        self.clock.set_back(seconds)

    @property
    def is_time_up(self) -> bool:
        """Whether five minutes are over, with a board still open. The player may then stop."""
        is_open = not (self.over or self.attempt.over or self.attempt.hint)
        return is_open and self.clock.seconds >= WORKOUT_SECONDS

    def go_on(self) -> Outcome:
        """Once the time is up, Enter shows the open board's step, and that counts as no miss."""
        if not self.is_time_up:
            return super().go_on()
        if isinstance(self.attempt, ReturningCrux):
            self.attempt.put_off()
        self.attempt.drop_try()
        self.attempt.do(Command(Verb.HINT))
        return self.attempt.do(Command(Verb.APPLY_HINT))

    # Showing

    def view(self, viewer: Viewer) -> View:
        """A drill's view. Once the time is up, it offers to stop."""
        view = super().view(viewer)
        if not self.is_time_up:
            return view
        words = f"Five minutes are up. Go on, or {_SHOW.press()} to see the step, with no miss."
        says = view.card.says._replace(text=joined(view.card.says.text, words, between="\n\n"))
        card = view.card._replace(says=says, is_long=True)
        return view._replace(card=card, featured=[_SHOW, *view.featured])

    def ending(self) -> Saying:
        """The score, the cruxes, what has got faster, and what comes next."""
        saying, player = super().ending(), self.course.player
        lines = [each.result for each in self.done if isinstance(each, ReturningCrux)]
        lines.append(saying.text)
        # Only one technique is tested, since each test is another chance to be fooled by luck.
        for technique, _ in Counter(a.technique.id for a in self.done if a.named).most_common(1):
            lines.append(report.faster_in_drills(player, technique))
        if self.onward:
            lines.append(f"Next, a lesson: {self.onward.name}.")
        elif selector.workout_plan(player).is_due:
            lines.append("More is due, if you have time for another.")
        if self.clock.seconds < SHORTEST_SECONDS and not selector.workout_plan(player).is_due:
            lines.insert(0, "That is all that is due today.")
        return saying._replace(text=joined(*lines, between="\n\n"))
