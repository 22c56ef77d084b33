"""Practice: the list of techniques, a lesson, and the positions."""

from dataclasses import replace
from functools import partial
from random import Random

from textual import events
from textual.content import Content

from ninefold.learn.drill import Drill, exercise_bank
from ninefold.learn.practice import Practice
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Technique
from ninefold.ui import keys
from ninefold.ui.keys import bind
from ninefold.ui.render.palette import Ink
from ninefold.ui.render.scene import Scene
from ninefold.ui.render.scenes import playing_scene
from ninefold.ui.screens.cursor_board import CursorBoardScreen
from ninefold.ui.screens.hint_card import hint_card
from ninefold.ui.screens.menu import SubMenuScreen
from ninefold.ui.screens.text import TextScreen
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.menu import Item
from ninefold.ui.widgets.panel import Facts

_NEXT = bind("next", "enter", label="Next", help="deal another position")  # at any time


class TechniquesScreen(SubMenuScreen):
    """The techniques that have positions, easiest first."""

    def __init__(self) -> None:
        """Show the list."""
        super().__init__("Practice")

    def items(self) -> list[Item]:
        """Each technique, with its level."""
        blurb = "Read a short lesson, and then try it on the board."
        return [
            Item(technique.name, partial(self._teach, technique), technique.level.title, blurb)
            for technique in (LADDER[id] for id in exercise_bank())
        ]

    def _teach(self, technique: Technique) -> None:
        """Open the lesson."""
        self.app.push_screen(LessonScreen(technique))


class LessonScreen(TextScreen):
    """A few sentences on one technique."""

    BINDINGS = [  # on to a position, or back to the list
        bind("start", "enter", label="Try it"),
        bind("example", "e", label="Example"),
        keys.BACK,
    ]

    def __init__(self, technique: Technique) -> None:
        """Show the lesson."""
        super().__init__(technique.name)
        self._technique = technique  # the one that is taught

    def text(self, width: int) -> Content:
        """The lesson."""
        how = "On the board, go to the cell and type the digit: the one to place, or to strike."
        return Content.assemble(self._technique.lesson, "\n\n", (how, "$nf-muted"))

    def action_start(self) -> None:
        """Deal the first position."""
        self.app.push_screen(PracticeScreen(Drill(self._technique.id, Random())))

    def action_example(self) -> None:
        """Deal a position, with the technique already worked out on it."""
        drill = Drill(self._technique.id, Random())
        drill.work_example()
        self.app.push_screen(PracticeScreen(drill))


class PracticeScreen(CursorBoardScreen):
    """Passes actions to a `Drill`'s position, and shows it. Leaving asks no question."""

    BINDINGS = [  # the keys that make sense for a single move
        *keys.MOVE,
        keys.GO_TO,
        *keys.digits("place a digit, or in notes mode, strike it"),
        keys.NOTES,
        keys.HIGHLIGHT,
        keys.HINT,
        *keys.SCROLL,
        _NEXT,
        keys.HELP,
        bind("cancel", "escape", label="Back", help="cancel; with nothing to cancel, go back"),
        bind("leave", "q", "app.pop_screen"),
    ]

    def __init__(self, drill: Drill) -> None:
        """Show the drill's position."""
        super().__init__()
        self.drill = drill  # it deals the positions

    @property
    def controller(self) -> Practice:
        """The present position's controller."""
        return self.drill.practice

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """After the move, there is only reading and going on."""
        return not (self.controller.over and action in ("digit", "notes", "hint"))

    def scene(self) -> Scene:
        """The position, in which every digit counts as given."""
        practice = self.controller
        position = practice.position
        scene = playing_scene(position, position.grid, practice.cursor, practice.hint)
        return scene._replace(cursor=None, won=True) if practice.over else scene

    def facts(self) -> Facts:
        """A count takes the place of the clock."""
        task = "Place a digit" if self.controller.places else "Strike a note"
        return self.playing_facts("Practice", f"{self.drill.found} found")._replace(brief=task)

    def card(self) -> Card:
        """The task, what was wrong with a move, the hint, or the verdict."""
        practice = self.controller
        if practice.hint and practice.over:
            title = "That is how" if practice.taught else "Right!"
            return hint_card(practice.hint)._replace(title=title, buttons=[_NEXT], ink=Ink.GOOD)
        if practice.hint:
            return hint_card(practice.hint)
        teach = [replace(keys.HINT, description="Teach me")]
        if practice.message:
            return Card("Not that", practice.message, teach, Ink.BAD)
        task = "the digit that it proves" if practice.places else "a note that it rules out"
        text = f"Go to the cell, and type {task}."
        return Card("Find it", text, teach, lead=practice.technique.name, minor=True)

    def after_action(self) -> None:
        """Draw the position, and the keys that work in it."""
        super().after_action()
        self.refresh_bindings()

    def on_paste(self, event: events.Paste) -> None:
        """A paste has no use here."""
        event.stop()

    def action_hint(self) -> None:
        """Ask for a hint, or for more of it."""
        self.controller.ask_hint()

    def action_next(self) -> None:
        """Deal another position."""
        self.drill.deal()

    def action_cancel(self) -> None:
        """Put away what is pending, or with nothing pending, leave."""
        if not self.controller.cancel():
            self.app.pop_screen()
