"""Learn: the list of chapters, and the list of a chapter's lessons."""

from functools import partial
from random import Random

from ninefold import about
from ninefold.learn.drill import MixedDrill, Workout
from ninefold.player.selector import Activity, Task
from ninefold.player.syllabus import Chapter
from ninefold.ui import keys
from ninefold.ui.column import Listing, Menu, MenuScreen
from ninefold.ui.learn.drill import DrillScreen
from ninefold.ui.learn.lesson import LessonScreen
from ninefold.ui.learn.sprint import SprintScreen
from ninefold.ui.learn.tutorial import TutorialScreen
from ninefold.ui.page import Page


class LearnScreen(Page):
    """Continue, and then the whole course."""

    ABOUT = about.LEARN  # for help
    BINDINGS = [keys.HELP, keys.BACK]  # besides those of the list

    def __init__(self) -> None:
        """Show the list."""
        super().__init__()
        self.listing = Listing(self, "Learn", self.app.course.menu, Menu(self, self.open), True)

    def on_screen_resume(self) -> None:
        """Catch up with the stored progress, and say if there is trouble with it."""
        self.app.player.reload()
        self.message = self.app.course.take_trouble() or self.message

    def open(self, choice: Task | Chapter) -> None:
        """List a chapter's lessons, or start a task."""
        course, push = self.app.course, self.app.push_screen
        if isinstance(choice, Chapter):
            lessons = partial(course.chapter_menu, choice)
            push(MenuScreen(choice.title, about.LEARN, lessons, self.open))
        elif choice.activity is Activity.TUTORIAL:
            push(TutorialScreen(course))
        elif choice.activity is Activity.LESSON:
            push(LessonScreen(choice.technique))
        elif choice.activity is Activity.MIXED_DRILL:
            push(DrillScreen(MixedDrill(course, Random())))
        elif choice.activity is Activity.WORKOUT:
            push(DrillScreen(Workout(course, Random())))
        elif choice.activity is Activity.SPRINT:
            push(SprintScreen())
        else:
            self.play_when_dealt(partial(course.start_puzzle, choice.technique))
