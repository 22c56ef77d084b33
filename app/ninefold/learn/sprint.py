"""Sprint: three minutes, one board after another, and on each the next step to find."""

from enum import Enum, auto
from random import Random

from ninefold.core.phrases import counted
from ninefold.learn.answers import Answer
from ninefold.learn.course import Course
from ninefold.learn.exercises import Exercise, graded_exercise
from ninefold.learn.practice import Practice
from ninefold.logic.ladder import LADDER, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.play.clock import Clock
from ninefold.play.commands import NOTHING, Command, Outcome, Verb, told
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.debouncing import Debouncer
from ninefold.play.position import Position
from ninefold.player.model import Observation
from ninefold.player.syllabus import SINGLES
from ninefold.words import Saying, Tone

SECONDS = 180  # that a sprint lasts
PENALTY = 10  # seconds that a miss costs
# For each point after the first. With more, typing at random could have made the score.
MOST_MISSES = 3
QUICK = 0.6  # of par, within which an answer is quick
RULES = (  # before the start
    f"Three minutes. On each board, find the next step: any that is sound. The boards get harder "
    f"with each point, the sooner if you are quick. A miss costs {PENALTY} seconds."
)

# The technique and the grade of the board on each rung. A quick answer skips a rung.
_CLIMB = [
    (technique.id, grade)
    for technique in techniques_up_to(Level.EXPERT)
    for grade in ((10, 45, 80) if technique.id in SINGLES.techniques else (10, 45))
]
_COST = f"That cost {PENALTY} seconds."  # after a miss
_REFUSED = (Verb.HINT, Verb.NEXT_FRAME, Verb.PREVIOUS_FRAME, Verb.APPLY_HINT)  # there is no help


class Stage(Enum):
    """Where a sprint stands."""

    READY = auto()  # the first board is hidden, and the clock stands
    RUNNING = auto()  # waiting for an answer
    OVER = auto()  # showing the score


class Sprint:
    """The controller of one sprint."""

    def __init__(self, course: Course, rng: Random) -> None:
        """Get ready, with the first board hidden."""
        self.course, self._rng = course, rng  # where it is recorded; for the boards
        self.stage = Stage.READY  # what is going on
        self._rung = 0  # how far up the climb the boards have come
        self.answers: list[bool] = []  # in order: right or not
        self.missed: list[Exercise] = []  # the boards that were missed or skipped
        self.best = course.player.progress.best_sprint  # before this one
        self.clock = Clock(course.now)  # the time run, without the penalties
        self._unrecorded: list[Observation] = []  # writing them can wait for an idle moment
        self._is_visible = True  # whether the player can see the screen
        self._keys = Debouncer(course.now)  # or a repeated key would answer the next board too
        self.practice = self._dealt(cell=40)  # the present board

    @property
    def position(self) -> Position:
        """The present board."""
        return self.practice.position

    @property
    def cursor(self) -> Cursor:
        """The cursor on it."""
        return self.practice.cursor

    @property
    def seconds_left(self) -> float:
        """The time to go."""
        return max(0, SECONDS - self.clock.seconds - PENALTY * len(self.missed))

    @property
    def points(self) -> int:
        """The right answers so far."""
        return sum(self.answers)

    @property
    def score(self) -> int:
        """The points, unless there were so many misses that they could be luck."""
        return self.points if len(self.missed) <= MOST_MISSES * (self.points - 1) else 0

    def _dealt(self, cell: int) -> Practice:
        """A board for the present rung, with the cursor where it was."""
        technique, grade = _CLIMB[min(self._rung, len(_CLIMB) - 1)]
        exercise = graded_exercise(technique, grade, self._rng, self.course.dealt)
        practice = Practice(exercise, self._unrecorded.append, False, Clock(self.course.now))
        practice.cursor.cell = cell
        practice.watch(self._is_running)
        return practice

    @property
    def _is_running(self) -> bool:
        """Whether the clocks run."""
        return self._is_visible and self.stage is Stage.RUNNING

    def start(self) -> None:
        """Show the first board, and start the clock."""
        self.stage = Stage.RUNNING
        self.watch(self._is_visible)

    def watch(self, visible: bool) -> None:
        """Say whether the player can see the board. The clocks run only while they can."""
        self._is_visible = visible
        self.practice.watch(self._is_running)
        self.clock.run_if(self._is_running)

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading of the clock, since the player was away."""
        away = self.clock.seconds - seconds
        self.practice.set_back(max(0, self.practice.clock.seconds - away))
        self.clock.set_back(seconds)

    def follow_clock(self) -> None:
        """End it, if the time is up."""
        if self.stage is Stage.RUNNING and not self.seconds_left:
            self.end()

    def end(self) -> None:
        """End it, also ahead of time. The points so far count, and the open board does not."""
        if self.stage is Stage.RUNNING:
            self.stage = Stage.OVER
            self._keys.is_repeat("leave")  # the key that ended it counts as the first
            self.watch(self._is_visible)
            self.think()

    def may_leave(self) -> bool:
        """Whether a key may take the score away. One that was typed ahead may not."""
        return self.stage is Stage.READY or not self._keys.is_repeat("leave")

    def think(self) -> bool:
        """Use an idle moment to record what is new, and to prepare the board. Returns False."""
        if self._unrecorded or (self.stage is Stage.OVER and self.score > self.best):
            score = self.score if self.stage is Stage.OVER else 0
            self.course.record_sprint(list(self._unrecorded), score)
            self._unrecorded.clear()
        return self.practice.prepare()

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now: any of a drill but a hint, while it runs."""
        return self.stage is Stage.RUNNING and verb not in _REFUSED and self.practice.takes(verb)

    def do(self, command: Command) -> Outcome:
        """Judge an answer, and deal the next board at once; or else use a tool."""
        self.follow_clock()
        practice, cursor = self.practice, self.cursor
        if not self.takes(command.verb):
            return NOTHING
        if not command.digits or cursor.mode not in (Mode.DIGITS, Mode.NOTES):
            return practice.do(command)
        answer = Answer(cursor.cell, command.digits[0], cursor.mode is Mode.DIGITS)
        if self._keys.is_repeat((answer.cell, answer.digit)):
            return NOTHING
        if slip := practice.slip_in(answer):
            return told(slip)
        step = practice.proof_of(answer)
        if step is None:
            what = "place" if answer.places else "strike"
            self._miss()
            return told(f"No step lets you {what} that {answer.digit}. {_COST}")
        practice.end_try(step)
        name = LADDER[step.technique].name
        words = f"Yes: {name}." if practice.seen else f"Sound, by {name}, but no point."
        if practice.seen:
            self.answers.append(True)
            self._rung += 2 if practice.seen.seconds < QUICK * practice.seen.par else 1
        self.practice = self._dealt(cursor.cell)
        is_new_task = practice.places and not self.practice.places
        return told(f"{words} Now a digit strikes its note." if is_new_task else words)

    def skip(self) -> str:
        """Take the next board, and say what that cost. A key that is held skips only one."""
        if not self._keys.is_repeat("skip"):
            self._miss()
        return _COST

    def _miss(self) -> None:
        """Miss the present board."""
        self.practice.end_try()
        self.answers.append(False)
        self.missed.append(self.practice.exercise)
        self.practice = self._dealt(self.cursor.cell)
        self.follow_clock()

    def saying(self) -> Saying:
        """The rules before it, the task during it, and the score after it."""
        best = f"Your best is {self.best}." if self.best else ""
        if self.stage is Stage.READY:
            return Saying("Sprint", best, RULES)
        if self.stage is Stage.RUNNING:
            return Saying(counted(self.points, "point"), self.practice.asks.value)
        if self.score < self.points:
            right = counted(self.points, "right answer")
            best = f"With so many misses, {right} could be luck. {best}"
        elif self.score > self.best:
            best = f"A new best! It was {self.best}." if self.best else "That is the score to beat."
        elif self.best:
            best += f" {self.best + 1 - self.score} more would beat it."
        reached = self.practice.technique.name
        missed = counted(len(self.missed), "board") if self.missed else "none"
        text = f"{best}\n\nYou got as far as {reached}, and missed {missed}.".strip()
        title = "Stopped" if self.seconds_left else "Time!"
        return Saying(title, counted(self.score, "point"), text, Tone.GOOD)
