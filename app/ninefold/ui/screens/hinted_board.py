"""A board that gives hints: the base of the game and the drills.

What draws a hint is imported on first use, for a quick first frame.
"""

from abc import abstractmethod
from dataclasses import replace
from typing import Protocol

from textual.binding import Binding

from ninefold.core.grid import Grid
from ninefold.play.hints import Hint
from ninefold.ui import keys
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import playing_scene
from ninefold.ui.keys import bind
from ninefold.ui.screens.cursor_board import Controller, CursorBoardScreen

# For the key bar alone: the labels that [ and Esc have during a hint.
_BACK = bind("page_up", "left_square_bracket", label="Back")
CLOSE_HINT = bind("cancel", "escape", label="Close")


class Teacher(Controller, Protocol):
    """What such a screen needs of the controller behind it."""

    hint: Hint | None  # the one being given

    def ask_hint(self) -> None:
        """Start a hint, or take it one stage further."""

    def turn_hint(self, by: int) -> None:
        """Show the hint some frames further on, or back."""

    def apply_hint(self) -> None:
        """Make the hint's move."""


class HintedBoardScreen(CursorBoardScreen):
    """Shows a hint's frames on the board and in the card, and takes the keys that turn them."""

    @property
    @abstractmethod
    def controller(self) -> Teacher:
        """The game or the exercise."""

    def hinted_scene(self, givens: Grid) -> Scene:
        """The board, with any hint."""
        position, hint = self.controller.position, self.controller.hint
        scene = playing_scene(
            position, givens, self.controller.cursor, self.app.settings.shade_peers
        )
        if hint is None:
            return scene
        from ninefold.ui.drawing.hint_scenes import hint_scene

        return hint_scene(scene, position, givens, hint)

    def bar_keys(self) -> list[Binding]:
        """The keys for the key bar during a hint. With none, it has the screen's own."""
        hint = self.controller.hint
        return self.hint_keys(hint) if hint else []

    def hint_keys(self, hint: Hint) -> list[Binding]:
        """The keys that matter during a hint."""
        apply = "Apply" if hint.step else "Put it right"
        onward = apply if hint.is_whole else "Next" if hint.shown else "Show me"
        shown = [replace(keys.HINT, description=onward)]
        if hint.shown > 1:
            shown.append(_BACK)
        if not hint.is_whole:
            shown.append(replace(keys.APPLY, description=apply))
        if hint.step:
            shown.append(keys.LESSON)
        return [*shown, CLOSE_HINT]

    def redraw(self) -> None:
        """During a hint, the key bar has only the hint's keys."""
        super().redraw()
        self.key_bar.show_instead(self.bar_keys())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter applies and ? opens the lesson, but only during a hint."""
        if action == "lesson":
            return bool(self.controller.hint and self.controller.hint.step)
        return action != "apply_hint" or self.controller.hint is not None

    def action_hint(self) -> None:
        """Ask for a hint, or for more of it."""
        self.controller.ask_hint()

    def action_apply_hint(self) -> None:
        """Skip to the hint's move."""
        self.controller.apply_hint()

    def action_page(self, direction: int) -> None:
        """Turn the hint's frames, or with no hint, scroll the card."""
        if self.controller.hint:
            self.controller.turn_hint(direction)
        else:
            super().action_page(direction)

    def action_lesson(self) -> None:
        """Open the lesson on the hint's technique."""
        from ninefold.logic.ladder import LADDER
        from ninefold.ui.screens.lesson import LessonScreen

        if (hint := self.controller.hint) and hint.step:
            self.app.push_screen(LessonScreen(LADDER[hint.step.technique]))
