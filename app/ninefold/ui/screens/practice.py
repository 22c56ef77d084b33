"""Practice: the list of techniques, a lesson, and the positions."""

from dataclasses import replace
from functools import partial
from random import Random

from textual import events
from textual.binding import Binding
from textual.content import Content

from ninefold.learn.drill import Drill, exercise_bank
from ninefold.learn.practice import Practice
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Technique
from ninefold.play.hints import Hint
from ninefold.ui import keys
from ninefold.ui.keys import bind
from ninefold.ui.render.palette import Ink
from ninefold.ui.render.scene import Scene
from ninefold.ui.screens.hinted_board import HintedBoardScreen
from ninefold.ui.screens.lesson import LessonScreen
from ninefold.ui.screens.menu import SubMenuScreen
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.menu import Item
from ninefold.ui.widgets.panel import Facts

_NEXT = bind(
    "enter", "enter", "next", label="Another", help="deal another position"
)  # outside a hint
_LEAVE = bind("cancel", "escape", label="Leave", help="cancel; with nothing to cancel, go back")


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
        self.app.push_screen(PracticeLessonScreen(technique))


class PracticeLessonScreen(LessonScreen, inherit_bindings=False):
    """A lesson that leads on to positions."""

    BINDINGS = [  # on to a position, or back to the list
        bind("start", "enter", label="Try it"),
        bind("example", "e", label="Example"),
        keys.BACK,
    ]

    def text(self, width: int) -> Content:
        """The lesson."""
        how = "On the board, go to the cell and type the digit: the one to place, or to strike."
        return Content.assemble(super().text(width), "\n\n", (how, "$nf-muted"))

    def action_start(self) -> None:
        """Deal the first position."""
        self.app.push_screen(PracticeScreen(Drill(self.technique.id, Random())))

    def action_example(self) -> None:
        """Deal a position, with the technique already worked out on it."""
        drill = Drill(self.technique.id, Random())
        drill.work_example()
        self.app.push_screen(PracticeScreen(drill))


class PracticeScreen(HintedBoardScreen):
    """Passes actions to a `Drill`'s position, and shows it. Leaving asks no question."""

    BINDINGS = [  # the keys that make sense for a single move
        *keys.MOVE,
        keys.GO_TO,
        *keys.digits("place a digit, or in notes mode, strike it"),
        keys.NOTES,
        keys.HIGHLIGHT,
        *keys.HINTS,
        _NEXT,
        keys.HELP,
        _LEAVE,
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
        if self.controller.over and action in ("digit", "notes", "apply_hint"):
            return False
        return super().check_action(action, parameters)

    def hint_keys(self, hint: Hint) -> list[Binding]:
        """After the move, the frames can still be turned."""
        shown = super().hint_keys(hint)
        if not self.controller.over:
            return shown
        still_useful = ["page_up", "help"] if hint.is_whole else ["hint", "page_up", "help"]
        return [*(binding for binding in shown if binding.id in still_useful), _NEXT, _LEAVE]

    def scene(self) -> Scene:
        """The position, in which every digit counts as given."""
        practice = self.controller
        scene = self.hinted_scene(practice.position.grid)
        return scene._replace(cursor=None, won=True) if practice.over else scene

    def facts(self) -> Facts:
        """A count takes the place of the clock."""
        task = "Place a digit" if self.controller.places else "Strike a note"
        return self.playing_facts("Practice", f"{self.drill.found} found")._replace(brief=task)

    def card(self) -> Card:
        """The task, what was wrong with a move, the hint, or the verdict."""
        practice = self.controller
        if practice.hint and practice.over:
            title = "Worked out" if practice.taught else "Right!"
            return self.hint_card(practice.hint, title)._replace(ink=Ink.GOOD)
        if practice.hint:
            return self.hint_card(practice.hint)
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

    def action_next(self) -> None:
        """Deal another position."""
        self.drill.deal()

    def action_cancel(self) -> None:
        """Put away what is pending, or with nothing pending, leave."""
        if not self.controller.cancel():
            self.app.pop_screen()
