"""Drills: one position after another. They differ in what they deal, and in how they end.

Each deals from a *generator*, which yields a position and goes on when that is done with. So its
plan reads from top to bottom, although the player takes minutes over each line.
"""

from collections.abc import Iterator, Sequence
from random import Random

from ninefold.core.phrases import listed
from ninefold.learn.course import Course
from ninefold.learn.exercises import Exercise, easy_exercises
from ninefold.learn.guides import NotesGuide, clear_guide
from ninefold.learn.practice import Practice
from ninefold.logic.ladder import LADDER
from ninefold.play.debouncing import Debouncer
from ninefold.player import selector
from ninefold.player.model import NEEDED, WINDOW
from ninefold.player.selector import NOTES, Activity, Task
from ninefold.player.syllabus import SINGLES
from ninefold.player.trends import change_in
from ninefold.words import Saying, Tone

SHORTEST_MIX = 4  # positions; with fewer, the player could tell which technique is coming
LONGEST_MIX = 8  # positions; what is left over makes another drill
WORKOUT_SECONDS = 300  # of looking, after which a workout deals no more
LONGEST_WORKOUT = 24  # positions


class Series:
    """What all drills share. Each kind has its own `_positions` and `ending`."""

    title = "Drill"  # what it is called

    def __init__(self, course: Course, rng: Random) -> None:
        """Deal the first position."""
        self.course, self._rng = course, rng  # where first tries are recorded; for the positions
        self.done: list[Practice] = []  # the positions that are done with
        self.over = False  # whether the last one is
        self.onward: Task | None = None  # what the ending offers to go on to
        self._keys = Debouncer(course.now)  # or a held key would miss position after position
        self._dealer = self._positions()  # those to come
        self.practice = next(self._dealer)  # the present position

    @property
    def tries(self) -> Sequence[bool]:
        """The latest first tries, oldest first: right or not."""
        practices = self.done if self.over else [*self.done, self.practice]
        return [practice.seen.found for practice in practices if practice.seen]

    def skip(self) -> None:
        """Give the position up. A key that is held skips only one."""
        if not self._keys.is_repeat("skip"):
            self.deal()

    def deal(self) -> None:
        """Go on to the next position, or to the end. To skip a position is to miss it."""
        self.practice.end_try()
        self.done.append(self.practice)
        following = next(self._dealer, None)
        self.practice, self.over = following or self.practice, following is None

    def _positions(self) -> Iterator[Practice]:
        """Its positions, one by one. There is at least one."""
        raise NotImplementedError

    def ending(self) -> Saying:
        """The score, and the names of the unnamed positions that were missed."""
        unnamed = [practice for practice in self.done if not practice.named]
        missed = dict.fromkeys(p.technique.name for p in unnamed if p.seen and not p.seen.found)
        text = f"Missed: {listed(missed)}." if missed else ""
        score = f"{sum(self.tries)} of {len(self.tries)} at the first try"
        return Saying("Done", score, text, Tone.GOOD)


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

    def _positions(self) -> Iterator[Practice]:
        """The guided position, and then the scored ones."""
        was_mastered = self.course.skill(self.technique).mastered
        if self._guided:
            yield clear_guide(easy_exercises(self.technique, self._rng))
        while was_mastered or not self.course.skill(self.technique).mastered:
            yield self.course.practice(self.technique, self._rng)
        self.onward = Task(Activity.PUZZLE, technique=self.technique)

    def ending(self) -> Saying:
        """Mastery, and the offer of a whole puzzle."""
        text = (
            f"{NEEDED} of your last {WINDOW} were right, and in good time. Now find it in a whole "
            "puzzle. Tomorrow it comes back, with no name."
        )
        return Saying("Mastered", LADDER[self.technique].name, text, Tone.GOOD)


class NotesDrill(Series):
    """The one guided position that ends the lesson on notes."""

    title = "Notes"  # what it is called

    def _positions(self) -> Iterator[Practice]:
        """That position."""
        yield NotesGuide(next(easy_exercises(NOTES, self._rng)))
        self.course.finish(NOTES)
        self.onward = Task(Activity.LESSON, technique="pointing")

    def ending(self) -> Saying:
        """The way on."""
        text = "Pointing is the first technique that strikes one."
        return Saying("Done", "Notes", text, Tone.GOOD)


def after_lesson(course: Course, topic: str, rng: Random) -> Series:
    """What follows the lesson on a technique's id, or on notes."""
    return NotesDrill(course, rng) if topic == NOTES else Drill(course, topic, rng, guided=True)


def _shuffled(techniques: Sequence[str], rng: Random) -> list[str]:
    """Some techniques, in a random order."""
    return rng.sample(techniques, len(techniques))


class MixedDrill(Series):
    """One position each for some mastered techniques, which are not named."""

    title = "Mixed drill"  # what it is called

    def _positions(self) -> Iterator[Practice]:
        """Those that are due, made up with other mastered ones, and shuffled."""
        mix = selector.due(self.course.player)[:LONGEST_MIX]
        spare = [technique for technique in self.course.mastered if technique not in mix]
        mix += _shuffled(spare, self._rng)[: max(0, SHORTEST_MIX - len(mix))]
        for technique in _shuffled(mix or SINGLES.techniques, self._rng):
            yield self.course.practice(technique, self._rng, named=False)


class Retry(Series):
    """Some boards again, with no score."""

    title = "Again"  # what it is called

    def __init__(self, course: Course, exercises: Sequence[Exercise]) -> None:
        """Set one or more exercises."""
        self._exercises = exercises  # in order
        super().__init__(course, Random())

    def _positions(self) -> Iterator[Practice]:
        """Each board as it was."""
        return (Practice(exercise, named=False) for exercise in self._exercises)


class Workout(Series):
    """About five minutes: what is due, what costs most, and then the offer of something new."""

    title = "Workout"  # what it is called

    def _positions(self) -> Iterator[Practice]:
        """With a weakness to work on, what is due gets only the first quarter of the time."""
        course, player = self.course, self.course.player
        weak, due = selector.to_drill(player), selector.due(player)
        if not (weak or due):  # the date or the stored progress has changed since it was offered
            due = _shuffled(course.mastered or SINGLES.techniques, self._rng)[:SHORTEST_MIX]
        for technique in due[: SHORTEST_MIX if weak else LONGEST_MIX]:
            if self._seconds < (WORKOUT_SECONDS / 4 if weak else WORKOUT_SECONDS):
                yield course.practice(technique, self._rng, named=False)
        while weak and self._seconds < WORKOUT_SECONDS and len(self.done) < LONGEST_WORKOUT:
            yield course.practice(weak.technique, self._rng)
        self.onward = selector.something_new(player)

    @property
    def _seconds(self) -> float:
        """The time that has gone on first tries."""
        return sum(practice.clock.seconds for practice in self.done)

    def ending(self) -> Saying:
        """The score, what got faster, and what is new."""
        saying = super().ending()
        lines = [saying.text, self._what_got_faster()]
        lines += [f"Something new: {self.onward.name}."] if self.onward else []
        return saying._replace(text="\n\n".join(filter(None, lines)))

    def _what_got_faster(self) -> str:
        """The later right answers for the weakness against the earlier ones, beyond chance."""
        drilled = [p.seen for p in self.done if p.named and p.seen and p.seen.found]
        change = change_in([seen.seconds / seen.par for seen in drilled])
        if change is None:
            return "That is too few of one kind to tell what got faster."
        name = LADDER[drilled[0].technique].name
        if not change.is_real or change.now > change.before:
            return f"{name} got no faster, as far as {change.times} right answers can tell."
        ratios = f"from {change.before:.2f} of par to {change.now:.2f}"
        return f"{name} got faster: {ratios}, over {change.times} right answers."
