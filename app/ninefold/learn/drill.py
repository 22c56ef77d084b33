"""Drills: one position after another. They differ in what they deal, and in how they end.

Each deals from a *generator*, which yields a position and goes on when that is done with. So its
plan reads from top to bottom, although the player takes minutes over each line.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import Any

from ninefold import about
from ninefold.core.phrases import joined, listed
from ninefold.core.slices import Job
from ninefold.core.tags import either, time_tag
from ninefold.learn.attempt import Attempt
from ninefold.learn.box_marks import SHOWN_BY_MARKS, MarksAttempt, marks_exercises
from ninefold.learn.course import Course
from ninefold.learn.exercises import easy_exercises
from ninefold.learn.guides import Guide, NotesGuide, clear_guide
from ninefold.logic.ladder import FIRST_WITH_NOTES, LADDER
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.clock import Clock
from ninefold.play.commands import (
    DONE,
    LEFT,
    NOTHING,
    Command,
    Outcome,
    Verb,
    What,
    leading_to,
    told,
)
from ninefold.play.debouncing import Debouncer
from ninefold.player.model import NEEDED, WINDOW
from ninefold.player.selector import BOX_MARKS, NOTES, Activity, Task
from ninefold.views.scene import RIGHT, WRONG
from ninefold.views.view import (
    Card,
    Controller,
    Facts,
    Help,
    Offer,
    View,
    Viewer,
    hint_keys,
    left_to_front_end,
)
from ninefold.words import Saying, Tone

MARKS_BOARDS = 6  # in a drill with no notes

NEXT = Action("enter", "enter", "Next", "next position, once this one is solved", ("next", "n", ""))
SKIP = Action("skip", "s", "Skip", "skip a position, as a miss", ("skip",))  # before an answer
_FROM_CRUX = Action(
    "from_crux", "e", "From its crux", "play a whole puzzle, from its crux on", ("puzzle",)
)
_CANCEL = Action("cancel", "escape", "Back", "put a hint or a tool away; with none, go back")
_LEAVE = actions.BACK._replace(keys="q", help=either("", "go back"))  # at once


class Series(Controller):
    """What all drills share. Each kind has its own `_positions` and `ending`."""

    ACTIONS = (*Attempt.ACTIONS, NEXT, SKIP, _FROM_CRUX, actions.HELP, _CANCEL, _LEAVE)
    ABOUT = about.DRILL  # for help
    title = "Drill"  # what it is called

    def __init__(self, course: Course, rng: Random) -> None:
        """Deal the first position."""
        self.course, self._rng = course, rng  # where first tries are recorded; for the positions
        self.done: list[Attempt] = []  # the positions that are done with
        self.over = False  # whether the last one is
        self.onward: Task | None = None  # what the ending offers to go on to
        self._keys = Debouncer(course.now)  # or a held key would miss position after position
        self._dealer = self._positions()  # those to come
        self.attempt = next(self._dealer)  # the present position

    @property
    def tries(self) -> Sequence[bool]:
        """The latest first tries, oldest first: right or not."""
        attempts = self.done if self.over else [*self.done, self.attempt]
        return [attempt.seen.found for attempt in attempts if attempt.seen]

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense for the present position."""
        return not self.over and self.attempt.takes(verb)

    def do(self, command: Command) -> Outcome:
        """Pass a command on to the present position."""
        return self.attempt.do(command) if self.takes(command.verb) else NOTHING

    @property
    def job(self) -> Job[Any] | None:
        """The present position's searches."""
        return self.attempt.job

    @property
    def running_clock(self) -> Clock:
        """The present position's clock."""
        return self.attempt.clock

    def set_visible(self, visible: bool) -> None:
        """Run that clock, or stop it."""
        self.attempt.set_visible(visible)

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading of that clock."""
        self.attempt.set_back(seconds)

    def take_trouble(self) -> str:
        """Why the tries cannot be stored."""
        return self.course.take_trouble()

    def view(self, viewer: Viewer) -> View:
        """The present position, under the latest first tries; or at the end, the score."""
        attempt, view = self.attempt, self.attempt.view(viewer)
        tries = [] if isinstance(attempt, Guide) else self.tries[-WINDOW:]  # a guide is not scored
        score = "".join(RIGHT if right else WRONG for right in tries)
        is_timed = view.facts.corner and not self.over
        clock = time_tag(self.running_clock.seconds) if is_timed else ""
        facts = Facts(f"{self.title} {score}", clock, brief=f"{attempt.asks.value} {score} {clock}")
        ways_on = [
            Offer(NEXT, self.go_on),
            Offer(_CANCEL, self._cancel),
            Offer(_LEAVE, lambda: LEFT),
        ]
        if self.over:
            featured = [NEXT.called(self.onward.verb), _CANCEL] if self.onward else [NEXT]
            card = Card(self.ending(), featured, is_long=True)
            offers = [*ways_on, *left_to_front_end(*actions.SCROLL, *actions.PEEK, actions.HELP)]
            view = view._replace(card=card, offers=offers, featured=featured, technique=None)
            return view._replace(facts=facts)
        # A held key would miss position after position. A typed line is always meant.
        skip = Offer(SKIP, self.deal if viewer.in_words else self.skip)
        offers = [*ways_on, *view.offers, skip] if attempt.over else [*view.offers, *ways_on, skip]
        return view._replace(facts=facts, offers=offers, featured=self._featured(view.featured))

    def help(self, view: View) -> Help:
        """The help, without the keys that only other kinds of drill have."""
        page = super().help(view)
        unused = [action.id for action in (actions.NOTES, _FROM_CRUX) if not view.offer(action.id)]
        return page._replace(actions=[action for action in page.actions if action.id not in unused])

    def _featured(self, tools: Sequence[Action]) -> list[Action]:
        """The hint and the position's tools; and after the move, the way on."""
        hint = self.attempt.hint
        if self.attempt.over:
            onward = [actions.HINT.called("Next")] if hint and not hint.is_whole else []
            back = [actions.PREVIOUS_FRAME] if hint and hint.shown > 1 else []
            return [NEXT, *onward, *back, actions.HELP, _CANCEL]
        return hint_keys(hint) if hint else [actions.HINT, *tools, SKIP, actions.HELP, _CANCEL]

    def go_on(self) -> Outcome:
        """Go on from an answered position. After the last, go on to what is offered, or back."""
        if self.over:
            return leading_to(self.onward) if self.onward else LEFT
        if not self.attempt.over:
            # Why the last answer was wrong stays on show.
            return told(self.attempt.refusal)._replace(notice="Find the answer, or skip.")
        return self.deal()

    def _cancel(self) -> Outcome:
        """Put away what is pending, or else leave."""
        return LEFT if self.do(Command(Verb.CANCEL)).what is What.NOTHING else DONE

    def skip(self) -> None:
        """Give the position up. A key that is held skips only one."""
        if not self._keys.is_repeat("skip"):
            self.deal()

    def deal(self) -> Outcome:
        """Go on to the next position, or to the end. To skip a position is to miss it."""
        self.attempt.end_try()
        self.done.append(self.attempt)
        following = next(self._dealer, None)
        self.attempt, self.over = following or self.attempt, following is None
        score = f"First tries: {sum(self.tries)} right of the last {len(self.tries)}."
        left = self.done[-1]
        heard = joined("" if left.over else "Skipped.", score if left.seen else "")
        return DONE._replace(heard=heard)

    def _positions(self) -> Iterator[Attempt]:
        """Its positions, one by one. There is at least one."""
        raise NotImplementedError

    def ending(self) -> Saying:
        """The score, and the names of the unnamed positions that were missed."""
        unnamed = [attempt for attempt in self.done if not attempt.named]
        missed = dict.fromkeys(p.technique.tag for p in unnamed if p.seen and not p.seen.found)
        text = f"Missed: {listed(missed)}." if missed else ""
        score = f"{sum(self.tries)} of {len(self.tries)} at the first try"
        return Saying("Done", score if self.tries else "", text, Tone.GOOD)


class Drill(Series):
    """Positions for one technique, until it is mastered. One that began so never ends."""

    def __init__(self, course: Course, technique: str, rng: Random, guided: bool = False) -> None:
        """Drill the technique with this id. After a lesson, the first position is `guided`."""
        self.technique, self._guided = technique, guided  # its id; and whether to begin so
        super().__init__(course, rng)

    @property
    def tries(self) -> Sequence[bool]:
        """The latest tries, also from games and earlier drills, since those count for mastery."""
        return self.course.skill(self.technique).tries

    def _positions(self) -> Iterator[Attempt]:
        """The guided position, and then the scored ones."""
        was_mastered = self.course.skill(self.technique).mastered
        if self._guided:
            yield clear_guide(easy_exercises(self.technique, self._rng))
        while was_mastered or not self.course.skill(self.technique).mastered:
            yield self.course.attempt(self.technique, self._rng)
        self.onward = Task(Activity.PUZZLE, technique=self.technique)

    def view(self, viewer: Viewer) -> View:
        """A technique beyond the singles also offers a puzzle that begins where it is needed."""
        view = super().view(viewer)
        if not LADDER[self.technique].needs_notes:
            return view
        task = Task(Activity.FROM_CRUX, technique=self.technique)
        view = view._replace(offers=[*view.offers, Offer(_FROM_CRUX, partial(leading_to, task))])
        if not (self.over or self.attempt.over):
            return view
        first, *others = view.featured
        featured = [first, _FROM_CRUX if self.over else _FROM_CRUX.called("Puzzle"), *others]
        card = view.card._replace(buttons=featured) if self.over else view.card
        return view._replace(featured=featured, card=card)

    def ending(self) -> Saying:
        """Mastery, and the offer of a whole puzzle."""
        text = (
            f"{NEEDED} of your last {WINDOW} were right, and in good time. Now find it in a whole "
            "puzzle. Tomorrow it comes back, with no name."
        )
        return Saying("Mastered", LADDER[self.technique].tag, text, Tone.GOOD)


class NotesDrill(Series):
    """The one guided position that ends the lesson on notes."""

    title = "Notes"  # what it is called

    def _positions(self) -> Iterator[Attempt]:
        """That position."""
        yield NotesGuide(next(easy_exercises(NOTES, self._rng)))
        self.course.finish(NOTES)
        self.onward = Task(Activity.LESSON, technique=FIRST_WITH_NOTES)

    def ending(self) -> Saying:
        """The way on."""
        text = f"{LADDER[FIRST_WITH_NOTES].tag} is the first technique that eliminates one."
        return Saying("Done", "Notes", text, Tone.GOOD)


class MarksDrill(Series):
    """Some boards with box marks and no notes. It is harder, so it does not count for mastery."""

    title = "No notes"  # what it is called

    def __init__(self, course: Course, techniques: Sequence[str], rng: Random) -> None:
        """Take the techniques with these ids in turn."""
        self._techniques = techniques  # one or more
        super().__init__(course, rng)

    def _positions(self) -> Iterator[Attempt]:
        """One board after another."""
        sources = [marks_exercises(technique, self._rng) for technique in self._techniques]
        for source in islice(cycle(sources), MARKS_BOARDS):
            yield MarksAttempt(next(source), Clock(self.course.now))


def after_lesson(course: Course, topic: str, rng: Random) -> Series:
    """What follows the lesson on a technique's id, on notes, or on box marks."""
    if topic == BOX_MARKS:
        course.finish(BOX_MARKS)
        return MarksDrill(course, SHOWN_BY_MARKS, rng)
    return NotesDrill(course, rng) if topic == NOTES else Drill(course, topic, rng, guided=True)


class Retry(Series):
    """Some boards again. Nothing is recorded, since the player has seen them."""

    title = "Again"  # what it is called

    def __init__(self, course: Course, attempts: Iterator[Attempt]) -> None:
        """Set one or more boards. Each should be made only when it is asked for, for its clock."""
        self._attempts = attempts  # in order
        super().__init__(course, Random())

    def _positions(self) -> Iterator[Attempt]:
        """Each board as it was."""
        return self._attempts
