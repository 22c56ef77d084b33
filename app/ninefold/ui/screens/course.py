"""Learn: the list of chapters, and the list of a chapter's lessons."""

from functools import partial
from random import Random

from ninefold.learn.course import Activity, Task
from ninefold.learn.drill import MixedDrill
from ninefold.learn.syllabus import CHAPTERS, RULES, Chapter
from ninefold.logic.ladder import LADDER
from ninefold.player.mastery import standing
from ninefold.ui.screens.course_lesson import CourseLessonScreen
from ninefold.ui.screens.drill import MixedDrillScreen
from ninefold.ui.screens.menu import SubMenuScreen
from ninefold.ui.screens.tutorial import TutorialScreen
from ninefold.ui.screens.whole_puzzle import play_whole_puzzle
from ninefold.ui.widgets.menu import Item


class CourseListScreen(SubMenuScreen):
    """A list that shows how the player stands, and so is filled afresh when it comes on top."""

    WORDY = True  # each entry has its standing beside it

    def on_screen_resume(self) -> None:
        """Catch up with the player's progress."""
        self.app.course.reload()
        self.refill(self.menu.highlighted or 0)
        if trouble := self.app.course.take_trouble():
            self.tell(trouble)

    def open_lesson(self, technique: str) -> None:
        """Open the lesson on the technique with this id."""
        self.app.push_screen(CourseLessonScreen(technique))


class LearnScreen(CourseListScreen):
    """Continue, and then the whole course."""

    def __init__(self) -> None:
        """Show the list."""
        super().__init__("Learn")

    def items(self) -> list[Item]:
        """Continue, the tutorial, the chapters, and once there is something to mix, that drill."""
        course = self.app.course
        task = course.next_task()
        done = "done" if course.skill(RULES).mastered else "new"
        items = [
            Item("Continue", partial(self._start, task), _name_of(task), task.why),
            Item("The Rules", self._tutorial, done, "A two-minute tutorial, on the board."),
            *(self._chapter_item(number, chapter) for number, chapter in enumerate(CHAPTERS, 1)),
        ]
        if course.mastered:
            blurb = "The techniques that you have mastered, without their names."
            items.append(Item("Mixed Drill", self._mixed_drill, f"{len(course.due)} due", blurb))
        return items

    def _chapter_item(self, number: int, chapter: Chapter) -> Item:
        """A chapter, with how far the player has come in it."""
        words = [standing(self.app.course.skill(technique)) for technique in chapter.techniques]
        detail = f"{words.count('mastered')} of {len(words)} mastered"
        if len(set(words)) == 1:
            detail = words[0]
        elif "mastered" not in words:
            detail = "learning"
        choose = partial(self._open_chapter, chapter)
        return Item(f"{number:2} {chapter.title}", choose, detail, chapter.idea)

    def _start(self, task: Task) -> None:
        """Do what comes next."""
        match task.activity:
            case Activity.TUTORIAL:
                self._tutorial()
            case Activity.LESSON:
                self.open_lesson(task.technique)
            case Activity.PUZZLE:
                play_whole_puzzle(self, task.technique)
            case Activity.MIXED_DRILL:
                self._mixed_drill()

    def _tutorial(self) -> None:
        """Start the tutorial."""
        self.app.push_screen(TutorialScreen(self.app.course))

    def _open_chapter(self, chapter: Chapter) -> None:
        """List a chapter's lessons."""
        self.app.push_screen(ChapterScreen(chapter))

    def _mixed_drill(self) -> None:
        """Start a mixed drill."""
        self.app.push_screen(MixedDrillScreen(MixedDrill(self.app.course, Random())))


class ChapterScreen(CourseListScreen):
    """The lessons of one chapter."""

    def __init__(self, chapter: Chapter) -> None:
        """Show the list."""
        super().__init__(chapter.title)
        self._chapter = chapter  # the one that is listed

    def items(self) -> list[Item]:
        """Each technique: new, learning or mastered."""
        return [
            Item(
                LADDER[technique].name,
                partial(self.open_lesson, technique),
                standing(self.app.course.skill(technique)),
                self._chapter.idea,
            )
            for technique in self._chapter.techniques
        ]


def _name_of(task: Task) -> str:
    """What Continue says is next."""
    match task.activity:
        case Activity.TUTORIAL:
            return "The rules, in two minutes"
        case Activity.LESSON:
            return LADDER[task.technique].name
        case Activity.PUZZLE:
            return f"Puzzle: {LADDER[task.technique].name}"
        case Activity.MIXED_DRILL:
            return "A mixed drill"
