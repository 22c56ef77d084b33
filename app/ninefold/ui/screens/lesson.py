"""A technique's lesson."""

from textual.content import Content

from ninefold.logic.step import Technique
from ninefold.ui import keys
from ninefold.ui.keys import bind
from ninefold.ui.screens.text import TextScreen


class LessonScreen(TextScreen):
    """A few sentences on one technique, over the hint that uses it."""

    BINDINGS = [  # the key that opened it closes it
        bind("close", f"escape,enter,q,{keys.LESSON.key}", "app.pop_screen", label="Back"),
    ]

    def __init__(self, technique: Technique) -> None:
        """Show the lesson."""
        super().__init__(technique.name)
        self.technique = technique  # the one that is taught

    def text(self, width: int) -> Content:
        """The lesson."""
        return Content(self.technique.lesson)
