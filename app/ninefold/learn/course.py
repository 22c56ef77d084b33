"""One player's way through the course: how they stand, and what comes next."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ninefold.learn.syllabus import CHAPTERS, RULES, TECHNIQUES, Chapter
from ninefold.logic.ladder import LADDER
from ninefold.play.dealing import game_needing
from ninefold.play.game import Game
from ninefold.player.mastery import after_mixed_try, after_try, is_due, standing
from ninefold.player.player import Player
from ninefold.storage.progress import Skill
from ninefold.words import Item


class Activity(Enum):
    """The kinds of thing that the course has to do."""

    TUTORIAL = auto()  # the rules, on the board
    LESSON = auto()  # on one technique, with its drill
    PUZZLE = auto()  # a whole one, which needs a technique
    MIXED_DRILL = auto()  # of mastered techniques


class Task(NamedTuple):
    """The thing to do next."""

    activity: Activity  # its kind
    why: str = ""  # for the player
    technique: str = ""  # the id, for a lesson or a puzzle

    @property
    def name(self) -> str:
        """What a menu calls it."""
        match self.activity:
            case Activity.TUTORIAL:
                return "The rules, in two minutes"
            case Activity.LESSON:
                return LADDER[self.technique].name
            case Activity.PUZZLE:
                return f"Puzzle: {LADDER[self.technique].name}"
            case Activity.MIXED_DRILL:
                return "A mixed drill"


class Course:
    """What there is to learn, how the player stands with it, and what comes next."""

    def __init__(self, player: Player, today: Callable[[], date] = date.today) -> None:
        """Follow a player."""
        self.player = player  # who keeps the skills
        self.skill = player.skill  # how they stand with a technique, or with the rules
        self.today = today  # asked each time, since the program may run past midnight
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
        return [technique for technique in TECHNIQUES if self.skill(technique).mastered]

    @property
    def due(self) -> list[str]:
        """Those that should come back today, the longest overdue first."""
        due = [t for t in TECHNIQUES if is_due(self.skill(t), self.today())]
        return sorted(due, key=lambda technique: self.skill(technique).due or date.min)

    @property
    def missed(self) -> list[str]:
        """The techniques that were missed in games since their last drill, the most often first."""
        missed = [technique for technique in TECHNIQUES if self.skill(technique).missed]
        return sorted(missed, key=lambda technique: -self.skill(technique).missed)

    def next_task(self) -> Task:
        """What Continue does."""
        if missed := self.missed:
            count = self.skill(missed[0]).missed
            times = {1: "once", 2: "twice"}.get(count, f"{count} times")
            return Task(Activity.LESSON, f"It got past you {times} in your games.", missed[0])
        if self.puzzle_for:
            why = "You have mastered the drill. Now find it in a game."
            return Task(Activity.PUZZLE, why, self.puzzle_for)
        if self.due:
            return Task(Activity.MIXED_DRILL, "Time to see what has stayed with you.")
        begun = self.mastered or any(self.skill(technique).tries for technique in TECHNIQUES)
        if not begun and not self.skill(RULES).mastered:
            why = "Start here, or pick any chapter: nothing is locked."
            return Task(Activity.TUTORIAL, why)
        for technique in TECHNIQUES:
            skill = self.skill(technique)
            if not skill.mastered:
                why = "You have begun this one." if skill.tries else "The next lesson."
                return Task(Activity.LESSON, why, technique)
        return Task(Activity.MIXED_DRILL, "You have mastered every technique. This keeps them so.")

    def finish_tutorial(self) -> None:
        """Record that the player knows the rules."""
        self._change(RULES, lambda skill: skill._replace(mastered=True))

    def start_puzzle(self, technique: str) -> Game:
        """The whole puzzle for a technique, which Continue does not offer again. It can be slow."""
        self.puzzle_for = ""
        return game_needing(technique, Random())

    def record_try(self, technique: str, right: bool, mixed: bool = False) -> None:
        """Record a first try in a drill. Mastery earns a whole puzzle."""
        was_mastered = self.skill(technique).mastered
        rule = after_mixed_try if mixed else after_try
        self._change(technique, lambda skill: rule(skill, right, self.today()))
        self.puzzle_for = technique if self.skill(technique).mastered and not was_mastered else ""

    def _change(self, technique: str, change: Callable[[Skill], Skill]) -> None:
        """Change one skill."""
        self._trouble = self.player.change_skills([technique], change)

    def menu(self) -> list[Item]:
        """Continue, the tutorial, the chapters, and once there is something to mix, that drill."""
        task = self.next_task()
        done = "done" if self.skill(RULES).mastered else "new"
        items = [
            Item("Continue", task, task.name, task.why),
            Item(
                "The Rules", Task(Activity.TUTORIAL), done, "A two-minute tutorial, on the board."
            ),
            *(self._chapter_item(number, chapter) for number, chapter in enumerate(CHAPTERS, 1)),
        ]
        if self.mastered:
            due = f"{len(self.due)} due"
            blurb = "The techniques that you have mastered, without their names."
            items.append(Item("Mixed Drill", Task(Activity.MIXED_DRILL), due, blurb))
        return items

    def _chapter_item(self, number: int, chapter: Chapter) -> Item:
        """A chapter, with how far the player has come in it."""
        words = [standing(self.skill(technique)) for technique in chapter.techniques]
        detail = f"{words.count('mastered')} of {len(words)} mastered"
        if len(set(words)) == 1:
            detail = words[0]
        elif "mastered" not in words:
            detail = "learning"
        return Item(f"{number:2} {chapter.title}", chapter, detail, chapter.idea)

    def chapter_menu(self, chapter: Chapter) -> list[Item]:
        """Each lesson of a chapter: new, learning or mastered."""
        tasks = [Task(Activity.LESSON, technique=technique) for technique in chapter.techniques]
        return [Item(t.name, t, standing(self.skill(t.technique)), chapter.idea) for t in tasks]
