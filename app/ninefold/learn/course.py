"""One player's way through the course: how they stand, and what comes next."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from ninefold.learn.syllabus import RULES, TECHNIQUES
from ninefold.player.mastery import after_mixed_try, after_try, is_due
from ninefold.storage.progress import Skill, change_skills, progress_store
from ninefold.storage.store import StorageError


class Activity(Enum):
    """The kinds of thing that the course has to do."""

    TUTORIAL = auto()  # the rules, on the board
    LESSON = auto()  # on one technique, with its drill
    PUZZLE = auto()  # a whole one, which needs a technique
    MIXED_DRILL = auto()  # of mastered techniques


class Task(NamedTuple):
    """The thing to do next."""

    activity: Activity  # its kind
    why: str  # for the player
    technique: str = ""  # the id, for a lesson or a puzzle


class Course:
    """The player's skills. They are kept on disk, or after any trouble with that, in memory."""

    def __init__(self, today: Callable[[], date] = date.today) -> None:
        """Read the stored progress."""
        self.today = today  # asked each time, since the program may run past midnight
        self.skills: dict[str, Skill] = {}  # by id; one that is missing is new
        self.puzzle_for = ""  # a technique that was just mastered, until its puzzle is dealt
        self._on_disk = True  # whether the file is still in use
        self._trouble = ""  # why it is not, until the player has been told
        self.reload()

    def reload(self) -> None:
        """Catch up with the file, which games write to as well."""
        if self._on_disk:
            try:
                self.skills = progress_store().load().skills
            except StorageError as error:
                self._go_on_in_memory(error)

    def take_trouble(self) -> str:
        """What is wrong with the file, if anything. It is given only once."""
        trouble, self._trouble = self._trouble, ""
        return trouble

    def skill(self, technique: str) -> Skill:
        """How the player stands with a technique, or with the rules."""
        return self.skills.get(technique, Skill())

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

    def start_puzzle(self) -> None:
        """Record that a whole puzzle is dealt, so that Continue does not offer it again."""
        self.puzzle_for = ""

    def record_try(self, technique: str, right: bool, mixed: bool = False) -> None:
        """Record a first try in a drill. Mastery earns a whole puzzle."""
        was_mastered = self.skill(technique).mastered
        rule = after_mixed_try if mixed else after_try
        self._change(technique, lambda skill: rule(skill, right, self.today()))
        self.puzzle_for = technique if self.skill(technique).mastered and not was_mastered else ""

    def _change(self, technique: str, change: Callable[[Skill], Skill]) -> None:
        """Change one skill."""
        if self._on_disk:
            try:
                self.skills = change_skills([technique], change).skills
                return
            except StorageError as error:
                self._go_on_in_memory(error)
        self.skills[technique] = change(self.skill(technique))

    def _go_on_in_memory(self, error: StorageError) -> None:
        """Stop using the file."""
        self._on_disk = False
        self._trouble = f"What you learn counts only until you exit. {error}"
