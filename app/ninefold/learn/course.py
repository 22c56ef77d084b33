"""One player's way through the course: how they stand, and what comes next."""

import time
from collections.abc import Callable, Sequence
from random import Random

from ninefold.core.tags import either
from ninefold.learn.attempt import Attempt
from ninefold.learn.box_marks import WITHOUT_NOTES
from ninefold.learn.exercises import Exercise, graded_exercise
from ninefold.logic.ladder import FIRST_WITH_NOTES, IN_CHAPTER
from ninefold.logic.technique import Chapter
from ninefold.play.clock import Clock
from ninefold.player import selector
from ninefold.player.model import Observation, standing
from ninefold.player.player import Player, SlowCrux
from ninefold.player.selector import AFTER_BOX_MARKS, BOX_MARKS, NOTES, RULES, Activity, Task
from ninefold.words import Item

_SPRINT = "Three minutes, one board after another. How many steps can you find?"  # its blurb
_TUTORIAL = "A two-minute tutorial, on the board."  # and that of the tutorial
_NO_NOTES = "Find the next digit from box marks alone, as in a newspaper."  # and of such a drill


class Course:
    """What there is to learn, how the player stands with it, and what comes next."""

    def __init__(self, player: Player, now: Callable[[], float] = time.monotonic) -> None:
        """Follow a player."""
        self.now = now  # the source of time for every clock
        self.dealt: list[Exercise] = []  # the positions so far, so that none comes again soon
        self.player = player  # who keeps the skills
        self.skill = player.skill  # how they stand with a technique, or with the rules
        self.puzzle_for = ""  # a technique that was just mastered, until its puzzle is dealt
        self._trouble = player.progress_trouble  # why learning is not stored
        self._has_told = False  # whether the player has heard that

    def take_trouble(self) -> str:
        """What is wrong with the stored progress, if anything. It is given only once."""
        if self._has_told or not self._trouble:
            return ""
        self._has_told = True
        return f"What you learn counts only until you exit. {self._trouble}"

    def next_task(self) -> Task:
        """What Continue does: the puzzle that has just been earned, or the selector's choice."""
        if self.puzzle_for:
            why = "You have mastered the drill. Now find it in a game."
            return Task(Activity.PUZZLE, why, self.puzzle_for)
        return selector.next_task(self.player)

    def finish(self, topic: str) -> None:
        """Record that the player has had the tutorial, or a lesson on pencil marks."""
        self._trouble = self.player.record_lesson(topic)

    def attempt(self, technique: str, rng: Random, named: bool = True) -> Attempt:
        """A position that suits the player, whose first try is recorded."""
        exercise = graded_exercise(technique, self.skill(technique).grade, rng, self.dealt)
        return Attempt(exercise, self.record_try, named, Clock(self.now), self.player.pace)

    def record_try(self, seen: Observation) -> None:
        """Record a first try in a drill. Mastery earns a whole puzzle."""
        was_mastered = self.skill(seen.technique).mastered
        self._trouble = self.player.record_tries([seen])
        is_earned = seen.named and self.skill(seen.technique).mastered and not was_mastered
        self.puzzle_for = seen.technique if is_earned else ""

    def record_tries(self, tries: Sequence[Observation]) -> None:
        """Record some answers of a sprint."""
        self._trouble = self.player.record_tries(tries)

    def record_sprint(self, kind: str, score: int) -> None:
        """Record the score of a sprint."""
        self._trouble = self.player.record_sprint(kind, score)

    def record_crux(self, crux: SlowCrux, is_in_good_time: bool) -> None:
        """Record how a slow crux went in a workout."""
        self._trouble = self.player.record_crux(crux, is_in_good_time)

    def menu(self, in_words: bool = False) -> list[Item]:
        """Continue, Sprint, the tutorial and the chapters, and a workout if Continue is none."""
        task, plan = self.next_task(), selector.workout_plan(self.player)
        if in_words and task.activity is Activity.SPRINT:  # a sprint needs the screen
            task = selector.workout_task(plan)
        done = "done" if self.skill(RULES).mastered else "new"
        sprint = Item("Sprint", Task(Activity.SPRINT), "against the clock", _SPRINT)
        items = [
            Item("Continue", task, task.name, task.why),
            *([] if in_words else [sprint]),
            Item("The Rules", Task(Activity.TUTORIAL), done, _TUTORIAL),
            *(self._chapter_item(number, chapter) for number, chapter in enumerate(Chapter, 1)),
        ]
        if plan.seconds and task.activity is not Activity.WORKOUT:
            workout = selector.workout_task(plan)
            items.append(Item("Workout", workout, "due" if plan.is_due else "", workout.why))
        return items

    def _chapter_item(self, number: int, chapter: Chapter) -> Item:
        """A chapter, with how far the player has come in it."""
        words = [standing(self.skill(technique)) for technique in IN_CHAPTER[chapter]]
        detail = f"{words.count('mastered')} of {len(words)} mastered"
        if len(set(words)) == 1:
            detail = words[0]
        elif "mastered" not in words:
            detail = "learning"
        # Plain mode numbers every list itself.
        return Item(either(f"{number:2} ", "") + chapter.title, chapter, detail, chapter.idea)

    def chapter_menu(self, chapter: Chapter) -> list[Item]:
        """Each lesson of a chapter, and then any of its drills that can be had with no notes."""
        techniques, items = IN_CHAPTER[chapter], []
        for technique in techniques:
            if technique == FIRST_WITH_NOTES:
                items.append(self._pencil_lesson(NOTES, chapter))
            if technique == AFTER_BOX_MARKS:
                items.append(self._pencil_lesson(BOX_MARKS, chapter))
            task = Task(Activity.LESSON, technique=technique)
            items.append(Item(task.name, task, standing(self.skill(technique)), chapter.idea))
        drills = [Task(Activity.MARKS_DRILL, technique=t) for t in techniques if t in WITHOUT_NOTES]
        return [*items, *(Item(task.name, task, "a drill", _NO_NOTES) for task in drills)]

    def _pencil_lesson(self, topic: str, chapter: Chapter) -> Item:
        """The lesson on notes, or on box marks."""
        task, done = Task(Activity.LESSON, technique=topic), self.skill(topic).mastered
        return Item(task.name, task, "done" if done else "new", chapter.idea)
