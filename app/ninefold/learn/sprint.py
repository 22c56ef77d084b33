"""Sprint: three minutes, one board after another, and on each the next step to find."""

import math
from enum import Enum, auto
from functools import partial
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from ninefold.core.phrases import counted, joined
from ninefold.core.slices import Job, Work
from ninefold.core.tags import time_tag
from ninefold.learn.answers import Answer
from ninefold.learn.attempt import Attempt
from ninefold.learn.course import Course
from ninefold.learn.drill import SKIP, Retry
from ninefold.learn.exercises import Exercise, graded_exercise
from ninefold.learn.sprint_boards import climb_for, climb_in
from ninefold.logic.ladder import LADDER
from ninefold.logic.technique import Chapter, Technique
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
from ninefold.play.cursor import Cursor
from ninefold.play.debouncing import Debouncer
from ninefold.play.position import Position
from ninefold.player.knowledge import own_level
from ninefold.player.model import Observation
from ninefold.storage.progress import Scores
from ninefold.storage.settings import Settings
from ninefold.views.scene import RIGHT, WRONG, Scene
from ninefold.views.scenes import position_scene
from ninefold.views.view import Card, Controller, Facts, Offer, View, Viewer, left_to_front_end
from ninefold.words import Choices, Item, Saying, Tone

SECONDS = 180  # that a sprint lasts
PENALTY = 10  # seconds that a miss costs
MOST_MISSES = 3  # for each point; with more, typing at random could have made the score
QUICK = 0.6  # of par, within which an answer is quick, and skips a rung of the climb
RULES = (  # before the start
    f"Three minutes. On each board, find any valid next step. The boards get harder with each "
    f"point, and sooner if you are quick. A miss costs {PENALTY} seconds."
)

_COST = f"That cost {PENALTY} seconds."  # after a miss
_REFUSED = (Verb.HINT, Verb.NEXT_FRAME, Verb.PREVIOUS_FRAME, Verb.APPLY_HINT)  # there is no help


_MOST_SHOWN = 10  # of the latest answers, in the title

_START = Action("enter", "enter", "Start", "start a sprint")  # or another
_SKIP = SKIP._replace(help="skip a board, which counts as a miss")  # during one
_RETRY = Action("retry", "m", "Missed boards", "afterwards: try the missed boards again")
_CHAPTER = Action("chapter", "c", "Chapter", "keep the sprint to one chapter")
_LEAVE = Action("cancel", "escape,q", "Back", "stop the sprint; or else go back")


class _Board(Attempt):
    """One board of a sprint. There is no time to study a wrong answer."""

    def _objection(self, answer: Answer) -> str:
        """That it is wrong, and what it costs."""
        what = "place" if answer.places else "eliminate"
        return f"No step lets you {what} that {answer.digit}. {_COST}"


class BoardTime(NamedTuple):
    """How one board of a sprint went."""

    exercise: Exercise  # the board
    seconds: float  # that it took
    is_right: bool  # or else it was missed or skipped


class SprintPhase(Enum):
    """Where a sprint stands."""

    READY = auto()  # the first board is hidden, and the clock stands
    RUNNING = auto()  # waiting for an answer
    OVER = auto()  # showing the score


class Sprint(Controller):
    """The controller of one sprint."""

    ACTIONS = (
        *Attempt.TOOLS,
        _START,
        _SKIP,
        _RETRY,
        _CHAPTER,
        *actions.SCROLL,
        actions.HELP,
        _LEAVE,
    )
    ABOUT = RULES  # for help

    def __init__(self, course: Course, rng: Random, chapter: Chapter | None = None) -> None:
        """Get ready, with the first board hidden. With no chapter, it suits the player's level."""
        self._chapter = chapter  # the one that it is kept to, if any
        self.climb = climb_in(chapter) if chapter else climb_for(own_level(course.player))
        self.course, self._rng = course, rng  # where it is recorded; for the boards
        self.phase = SprintPhase.READY  # what is going on
        self._rung = 0  # how far up the climb the boards have come
        self.boards: list[BoardTime] = []  # those that are answered, in order
        self.earlier = course.player.progress.sprints.get(self.climb.kind, Scores())  # of its kind
        self.clock = Clock(course.now)  # the time run, without the penalties
        self._unrecorded: list[Observation] = []  # writing them can wait for an idle moment
        self._is_visible = True  # whether the player can see the screen
        self._keys = Debouncer(course.now)  # or a repeated key would answer the next board too
        self._chores: Job[None] | None = None  # what the last answer has left for an idle moment
        self.attempt = self._dealt(cell=40)  # the present board

    @property
    def position(self) -> Position:
        """The present board."""
        return self.attempt.position

    @property
    def cursor(self) -> Cursor:
        """The cursor on it."""
        return self.attempt.cursor

    @property
    def missed(self) -> list[Exercise]:
        """The boards that were missed or skipped."""
        return [board.exercise for board in self.boards if not board.is_right]

    @property
    def seconds_left(self) -> float:
        """The time to go."""
        return max(0, SECONDS - self.clock.seconds - PENALTY * len(self.missed))

    @property
    def points(self) -> int:
        """The right answers so far."""
        return sum(board.is_right for board in self.boards)

    @property
    def score(self) -> int:
        """The points, unless there were so many misses that they could be luck."""
        return self.points if len(self.missed) <= MOST_MISSES * self.points else 0

    def _dealt(self, cell: int) -> Attempt:
        """A board for the present rung, with the cursor where it was."""
        technique, grade = self.climb.rung(self._rung)
        exercise = graded_exercise(technique, grade, self._rng, self.course.dealt)
        attempt = _Board(exercise, self._unrecorded.append, False, Clock(self.course.now))
        attempt.cursor.cell = cell
        attempt.set_visible(self._is_running)
        return attempt

    @property
    def _is_running(self) -> bool:
        """Whether the clocks run."""
        return self._is_visible and self.phase is SprintPhase.RUNNING

    def start(self) -> None:
        """Show the first board, and start the clock."""
        self.phase = SprintPhase.RUNNING
        self.set_visible(self._is_visible)

    def set_visible(self, visible: bool) -> None:
        """Say whether the player can see the board. The clocks run only while they can."""
        self._is_visible = visible
        self.attempt.set_visible(self._is_running)
        self.clock.run_if(self._is_running)

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading of the clock, since the player was away."""
        away = self.clock.seconds - seconds
        self.attempt.set_back(max(0, self.attempt.clock.seconds - away))
        self.clock.set_back(seconds)

    def use_settings(self, settings: Settings) -> None:
        """Only the time matters here."""
        self.follow_clock()

    def follow_clock(self) -> None:
        """End it, if the time is up."""
        if self.phase is SprintPhase.RUNNING and not self.seconds_left:
            self.end()

    def end(self) -> None:
        """End it, also ahead of time. The points so far count, and the open board does not."""
        if self.phase is SprintPhase.RUNNING:
            self.phase = SprintPhase.OVER
            self._keys.is_repeat("leave")  # the key that ended it counts as the first
            self.set_visible(self._is_visible)
            self._record()
            if self.boards or not self.seconds_left:  # to look in and leave is no score
                self.course.record_sprint(self.climb.kind, self.score)

    def may_leave(self) -> bool:
        """Whether a key may take the score away. One that was typed ahead may not."""
        return self.phase is SprintPhase.READY or not self._keys.is_repeat("leave")

    def _record(self) -> None:
        """Record the answers that are new."""
        if self._unrecorded:
            self.course.record_tries(list(self._unrecorded))
            self._unrecorded.clear()

    def _recording(self) -> Work[None]:
        """The same, as work for an idle moment, so that the next board is on show first."""
        yield
        self._record()

    @property
    def job(self) -> Job[Any] | None:
        """The recording of the last answer, and then the present board's searches."""
        return self._chores if self._chores and not self._chores.done else self.attempt.job

    @property
    def running_clock(self) -> Clock:
        """The sprint's own clock."""
        return self.clock

    def take_trouble(self) -> str:
        """Why the score cannot be stored."""
        return self.course.take_trouble()

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now: any of a drill but a hint, while it runs."""
        return (
            self.phase is SprintPhase.RUNNING and verb not in _REFUSED and self.attempt.takes(verb)
        )

    def do(self, command: Command) -> Outcome:
        """Judge an answer, and deal the next board at once; or else use a tool."""
        self.follow_clock()
        attempt = self.attempt
        answer = attempt.answer_in(command)
        if not self.takes(command.verb) or (answer and self._keys.is_repeat(answer[:2])):
            return NOTHING
        outcome = attempt.do(command)
        if attempt.is_trying:
            return outcome
        if attempt.hint and attempt.hint.technique:
            return told(self._hit(attempt.hint.technique))
        self._miss()
        return outcome

    def _hit(self, technique: Technique) -> str:
        """Take a sound answer, and say what it was."""
        seen, placed = self.attempt.seen, self.attempt.places
        if seen:
            self.boards.append(BoardTime(self.attempt.exercise, seen.seconds, True))
            self._rung += 2 if seen.seconds < QUICK * seen.par else 1
        self._next_board()
        words = f"Yes: {technique.tag}." if seen else f"Valid, by {technique.tag}, but no point."
        is_new_task = placed and not self.attempt.places
        return f"{words} Now a digit eliminates its note." if is_new_task else words

    def skip(self) -> Outcome:
        """Take the next board, and say what that cost. A key that is held skips only one."""
        if not self._keys.is_repeat("skip"):
            self._miss()
        return told(_COST)

    def _miss(self) -> None:
        """Miss the present board."""
        self.attempt.end_try()
        self.boards.append(BoardTime(self.attempt.exercise, self.attempt.clock.seconds, False))
        self._next_board()
        self.follow_clock()

    def _next_board(self) -> None:
        """Deal a board, and leave the recording of the last for later."""
        self.attempt, self._chores = self._dealt(self.cursor.cell), Job(self._recording())

    def _cancel(self) -> Outcome:
        """Put away what is pending; or else stop the sprint; or else leave."""
        if self.phase is not SprintPhase.RUNNING:
            return LEFT if self.may_leave() else NOTHING
        if self.do(Command(Verb.CANCEL)).what is What.NOTHING:
            self.end()
        return DONE

    def _again(self) -> Outcome:
        """Start another sprint."""
        sprint = Sprint(self.course, self._rng, self._chapter)
        sprint.start()
        return leading_to(sprint)

    def _chapters(self) -> Outcome:
        """Offer a sprint in each chapter, and one through them all."""
        items = []
        for chapter in (None, *Chapter):
            climb = climb_in(chapter) if chapter else climb_for(own_level(self.course.player))
            best = self.course.player.progress.sprints.get(climb.kind, Scores()).best
            label = chapter.title if chapter else "Every chapter"
            choose = partial(self._keep_to, chapter)
            blurb = chapter.idea if chapter else f"{climb.title}."
            items.append(Item(label, choose, f"best {best}" if best else "", blurb))
        return leading_to(Choices("Sprint", RULES, items))

    def _keep_to(self, chapter: Chapter | None) -> Outcome:
        """Get ready for another kind of sprint."""
        return leading_to(Sprint(self.course, self._rng, chapter))

    def _retry(self) -> Outcome:
        """Try the missed boards again."""
        attempts = (Attempt(exercise, named=False) for exercise in self.missed)
        return leading_to(Retry(self.course, attempts))

    def view(self, viewer: Viewer) -> View:
        """The rules; then one board after another; and then the score."""
        clock = time_tag(math.ceil(self.seconds_left))
        answers = "".join(RIGHT if b.is_right else WRONG for b in self.boards[-_MOST_SHOWN:])
        facts = Facts(f"Sprint {answers}", clock, message=viewer.message)
        leave = Offer(_LEAVE, self._cancel)
        if self.phase is SprintPhase.RUNNING:
            view, brief = self.attempt.view(viewer), f"{self.points}{RIGHT} {clock}"
            # Its commands must come through `do` here, so only its other offers are kept.
            others = [offer for offer in view.offers if not offer.action.command]
            return view._replace(
                facts=facts._replace(brief=f"{self.attempt.asks.value}  {brief}"),
                card=Card(self.saying()._replace(text=viewer.message), is_minor=True),
                offers=[*self.commands(self.ACTIONS), *others, Offer(_SKIP, self.skip), leave],
                featured=[*view.featured, _SKIP, actions.HELP, _LEAVE],
            )
        scene, ways_on = Scene(), [Offer(_START, self.start)]
        if self.phase is SprintPhase.OVER:
            scene = position_scene(self.position, self.position.grid)
            ways_on = [Offer(_START.called("Again"), self._again)]
        if self.missed:
            ways_on.append(Offer(_RETRY, self._retry))
        ways_on.append(Offer(_CHAPTER, self._chapters))
        buttons = [offer.action for offer in ways_on]
        card, offers = Card(self.saying(), buttons, is_long=True), [*ways_on, leave]
        offers += left_to_front_end(actions.HELP, *actions.PEEK, *actions.SCROLL)
        return View(scene, facts, card, offers, [*buttons, actions.HELP, _LEAVE])

    def saying(self) -> Saying:
        """The rules before it, the task during it, and the score after it."""
        latest = " ".join(map(str, self.earlier.latest))
        scores = f"Earlier scores: {latest}" if latest else ""
        if self.phase is SprintPhase.READY:
            best = f"Your best is {self.earlier.best}." if self.earlier.best else ""
            return Saying("Sprint", self.climb.title, joined(RULES, best, between="\n\n"))
        if self.phase is SprintPhase.RUNNING:
            return Saying(counted(self.points, "point"), self.attempt.asks.value)
        text = joined(joined(self._verdict(), scores, between="\n"), self._times(), between="\n\n")
        title = "Stopped" if self.seconds_left else "Time!"
        return Saying(title, counted(self.score, "point"), text, Tone.GOOD)

    def _verdict(self) -> str:
        """How the score compares with the best of its kind."""
        best = self.earlier.best
        if self.score < self.points:
            return f"With so many misses, {counted(self.points, 'right answer')} could be luck."
        if self.score > best:
            return f"A new best! It was {best}." if best else "That is the score to beat."
        return f"Your best is {best}. {best + 1 - self.score} more would beat it." if best else ""

    def _times(self) -> str:
        """The time of each board, after the name of its technique."""
        lines = []
        for technique, boards in groupby(self.boards, lambda board: board.exercise.technique):
            times = (f"{RIGHT if b.is_right else WRONG}{time_tag(b.seconds)}" for b in boards)
            lines.append(f"{LADDER[technique].tag} {' '.join(times)}")
        return "\n".join(lines)
