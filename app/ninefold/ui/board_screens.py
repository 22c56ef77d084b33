"""The screen for each controller. Most add nothing to `BoardScreen` but their keys."""

from collections.abc import Callable
from typing import Any

from ninefold.learn.drill import Series
from ninefold.learn.lesson import Lesson
from ninefold.learn.sprint import Sprint
from ninefold.learn.tutorial import Tutorial
from ninefold.learn.watching import Watching
from ninefold.opening.editor import Editor
from ninefold.review.past_game import PastGameView
from ninefold.review.replay import Replay
from ninefold.ui.board.screen import BoardScreen
from ninefold.ui.keys import bindings_for
from ninefold.ui.learn.watch import WatchScreen
from ninefold.ui.page import Page
from ninefold.ui.progress.past_game import PastGameScreen
from ninefold.ui.review.screen import ReviewScreen
from ninefold.views.view import Controller


class TutorialScreen(BoardScreen[Tutorial]):
    """The rules, on the board."""

    BINDINGS = bindings_for(Tutorial.ACTIONS)  # its keys


class LessonScreen(BoardScreen[Lesson]):
    """A lesson of the course."""

    BINDINGS = bindings_for(Lesson.ACTIONS)  # its keys


class DrillScreen(BoardScreen[Series]):
    """A drill: of one technique, or a workout."""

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


_SCREENS: dict[type[Controller], Callable[[Any], Page]] = {  # for each kind of controller
    Tutorial: TutorialScreen,
    Lesson: LessonScreen,
    Series: DrillScreen,
    Sprint: SprintScreen,
    Replay: ReviewScreen,
    PastGameView: PastGameScreen,
    Watching: WatchScreen,
}


def screen_for(controller: Controller) -> Page:
    """A new screen for a controller."""
    return next(new for kind, new in _SCREENS.items() if isinstance(controller, kind))(controller)
