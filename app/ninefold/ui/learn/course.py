"""Learn: the list of chapters, and the list of a chapter's lessons."""

from functools import partial

from ninefold import about
from ninefold.learn.activities import starting
from ninefold.logic.technique import Chapter
from ninefold.player.selector import Task
from ninefold.ui import keys
from ninefold.ui.column import ListScreen, MenuScreen
from ninefold.ui.page import Page
from ninefold.words import Item


class LearnScreen(ListScreen):
    """Continue, and then the whole course."""

    ABOUT = about.LEARN  # for help
    BINDINGS = [keys.HELP, keys.BACK]  # besides those of the list

    def __init__(self) -> None:
        """Show the list."""
        super().__init__("Learn")

    def items(self) -> list[Item]:
        """The course's menu."""
        return self.app.course.menu()

    def on_screen_resume(self) -> None:
        """Catch up with the stored progress, and say if there is trouble with it."""
        self.app.player.reload()
        self.message = self.app.course.take_trouble() or self.message

    def choose(self, value: Task | Chapter) -> None:
        """List a chapter's lessons, or start a task."""
        course = self.app.course
        if isinstance(value, Chapter):
            lessons = partial(course.chapter_menu, value)
            self.app.push_screen(MenuScreen(value.title, about.LEARN, lessons, self.choose))
        elif isinstance(page := self.app.screen, Page):  # this one, or a chapter's list
            page.open_when_ready(starting(course, value))
