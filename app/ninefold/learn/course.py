"""One player's way through the course: how they stand, and what comes next."""

import time
from collections.abc import Callable, Sequence
from random import Random

from ninefold.core.tags import either
from ninefold.learn.attempt import Attempt
from ninefold.learn.exercises import Exercise, graded_exercise
from ninefold.logic.ladder import FIRST_WITH_NOTES, IN_CHAPTER, TAUGHT
from ninefold.logic.technique import Chapter
from ninefold.play.clock import Clock
from ninefold.play.dealing import game_needing
from ninefold.play.game import Game
from ninefold.player import selector
from ninefold.player.model import Observation, standing
from ninefold.player.player import Player
from ninefold.player.selector import NOTES, RULES, Activity, Task
from ninefold.words import Item

_SPRINT = "Three minutes, one board after another. How many steps can you find?"  # its blurb
_TUTORIAL = "A two-minute tutorial, on the board."  # and that of the tutorial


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

    @property
    def mastered(self) -> list[str]:
        """The mastered techniques, in the course's order."""
        return [technique for technique in TAUGHT if self.skill(technique).mastered]

    def next_task(self) -> Task:
        """What Continue does: the puzzle that has just been earned, or the selector's choice."""
        if self.puzzle_for:
            why = "You have mastered the drill. Now find it in a game."
            return Task(Activity.PUZZLE, why, self.puzzle_for)
        return selector.next_task(self.player)

    def finish(self, topic: str) -> None:
        """Record that the player has had the tutorial, or the lesson on notes."""
        self._trouble = self.player.record_lesson(topic)

    def attempt(self, technique: str, rng: Random, named: bool = True) -> Attempt:
        """A position that suits the player, whose first try is recorded."""
        exercise = graded_exercise(technique, self.skill(technique).grade, rng, self.dealt)
        return Attempt(exercise, self._record_try, named, Clock(self.now), self.player.pace)

    def record_sprint(self, tries: Sequence[Observation], score: int) -> None:
        """Record some answers of a sprint, and at its end, its score."""
        self._trouble = self.player.record_tries(tries, score)

    def start_puzzle(self, technique: str) -> Game:
        """The whole puzzle for a technique, which Continue does not offer again. It can be slow."""
        self.puzzle_for = ""
        return game_needing(technique, Random())

    def _record_try(self, seen: Observation) -> None:
        """Record a first try in a drill. Mastery earns a whole puzzle."""
        was_mastered = self.skill(seen.technique).mastered
        self._trouble = self.player.record_tries([seen])
        is_earned = seen.named and self.skill(seen.technique).mastered and not was_mastered
        self.puzzle_for = seen.technique if is_earned else ""

    def menu(self, in_words: bool = False) -> list[Item]:
        """Continue, Sprint, the tutorial, the chapters, and once it can be, a mixed drill."""
        task, best = self.next_task(), self.player.progress.best_sprint
        record = f"best {best}" if best else "against the clock"
        done = "done" if self.skill(RULES).mastered else "new"
        items = [
            Item("Continue", task, task.name, task.why),
            Item("Sprint", Task(Activity.SPRINT), record, _SPRINT),
            Item("The Rules", Task(Activity.TUTORIAL), done, _TUTORIAL),
            *(self._chapter_item(number, chapter) for number, chapter in enumerate(Chapter, 1)),
        ]
        if in_words:  # a sprint needs the screen
            items = [item for item in items if item.value != Task(Activity.SPRINT)]
        if self.mastered:
            due = f"{len(selector.due(self.player))} due"
            blurb = "The techniques that you have mastered, without their names."
            items.append(Item("Mixed Drill", Task(Activity.MIXED_DRILL), due, blurb))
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
        """Each lesson of a chapter: new, learning or mastered."""
        tasks = [Task(Activity.LESSON, technique=technique) for technique in IN_CHAPTER[chapter]]
        items = [Item(t.name, t, standing(self.skill(t.technique)), chapter.idea) for t in tasks]
        if FIRST_WITH_NOTES in IN_CHAPTER[chapter]:
            notes = Task(Activity.LESSON, technique=NOTES)
            done = "done" if self.skill(NOTES).mastered else "new"
            items.insert(0, Item(notes.name, notes, done, chapter.idea))
        return items
