"""The screens that add nothing to `BoardScreen` but their controller's keys."""

from ninefold.learn.drill import Series
from ninefold.learn.lesson import Lesson
from ninefold.learn.sprint import Sprint
from ninefold.learn.tutorial import Tutorial
from ninefold.opening.editor import Editor
from ninefold.ui.board.screen import BoardScreen
from ninefold.ui.keys import bindings_for


class TutorialScreen(BoardScreen[Tutorial]):
    """The rules, on the board."""

    BINDINGS = bindings_for(Tutorial.ACTIONS)  # its keys


class LessonScreen(BoardScreen[Lesson]):
    """A lesson of the course."""

    BINDINGS = bindings_for(Lesson.ACTIONS)  # its keys


class DrillScreen(BoardScreen[Series]):
    """A drill: of one technique, mixed, or a workout."""

    BINDINGS = bindings_for(Series.ACTIONS)  # its keys


class SprintScreen(BoardScreen[Sprint]):
    """One sprint after another."""

    BINDINGS = bindings_for(Sprint.ACTIONS)  # its keys

    def on_unmount(self) -> None:
        """However the screen is left, the points so far count."""
        self.controller.end()


class EditorScreen(BoardScreen[Editor]):
    """Typing a puzzle in, or looking one over before it is played."""

    BINDINGS = bindings_for(Editor.ACTIONS)  # its keys
    OPENS_PASTES = True  # into the editor
