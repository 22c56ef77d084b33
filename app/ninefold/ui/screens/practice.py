"""Practice: the list of techniques, a lesson, and the positions."""

from collections.abc import Iterable
from functools import partial
from random import Random

from textual.content import Content

from ninefold.learn.practice import Drill, exercise_bank
from ninefold.logic.ladder import LADDER
from ninefold.ui import keys
from ninefold.ui.keys import Command
from ninefold.ui.palette import Ink
from ninefold.ui.screens.game import GamePage
from ninefold.ui.screens.game_cards import chip_legend, hint_card
from ninefold.ui.screens.menu_page import Item, MenuPage
from ninefold.ui.screens.page import Page
from ninefold.ui.screens.text_page import SCROLL_TEXT, TextPage
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

NEXT = Command("next", ("enter",), "Next", "deal another position")  # at any time


class TechniquesPage(MenuPage):
    """The techniques that have positions, easiest first."""

    def __init__(self) -> None:
        """Show the list."""
        super().__init__("Practice")

    def items(self) -> list[Item]:
        """Each technique, with its level."""
        return [
            Item(
                LADDER[name].name,
                partial(self._teach, name),
                LADDER[name].level.title,
                "Read a short lesson, and then try it on the board.",
            )
            for name in exercise_bank()
        ]

    def _teach(self, technique: str) -> None:
        """Open the lesson."""
        self.ninefold.open(LessonPage(technique))


class LessonPage(TextPage):
    """A few sentences on one technique."""

    def __init__(self, technique: str) -> None:
        """Show the lesson."""
        super().__init__(LADDER[technique].name)
        self._technique = technique  # its name

    def commands(self) -> Iterable[Command]:
        """Go on to a position, or back to the list."""
        example = Command("example", ("e",), "Example")
        return SCROLL_TEXT, Command("start", ("enter",), "Try it"), example, keys.BACK

    def text(self, width: int) -> Content:
        """The lesson."""
        how = "On the board, go to the cell and type the digit: the one to place, or to strike."
        return Content.assemble(LADDER[self._technique].lesson, "\n\n", (how, "$nf-muted"))

    def do_start(self) -> None:
        """Deal the first position."""
        self.ninefold.open(PracticePage(Drill(self._technique, Random())))

    def do_example(self) -> None:
        """Deal a position, with the technique already worked out on it."""
        drill = Drill(self._technique, Random())
        drill.work_example()
        self.ninefold.open(PracticePage(drill))


class PracticePage(GamePage):
    """Passes keys to a `Drill`'s position, and shows it. Leaving asks no question."""

    # The keys that make sense for a single move.
    KEYS = (
        keys.MOVE,
        keys.NEXT_EMPTY,
        keys.GO_TO,
        keys.DIGIT._replace(help="place a digit, or in notes mode, strike it"),
        keys.NOTES,
        keys.HIGHLIGHT,
        keys.HINT,
        keys.SCROLL,
        NEXT,
        keys.HELP,
        Command("cancel", ("escape",), "Back", "cancel; with nothing to cancel, go back"),
        Command("back", ("q",)),
    )

    def __init__(self, drill: Drill) -> None:
        """Show the drill's position."""
        super().__init__(drill.practice)
        self.drill = drill  # the controller

    def commands(self) -> Iterable[Command]:
        """After the move, there is only reading and going on."""
        return (keys.SCROLL, keys.PEEK, NEXT, keys.BACK) if self.game.over else self.KEYS

    def while_small(self) -> tuple[str, tuple[str, ...]]:
        """There is nothing to give up."""
        return Page.while_small(self)

    def facts(self) -> Facts:
        """A count takes the place of the clock."""
        task = "Place a digit" if self.drill.practice.places else "Strike a note"
        score = f"{self.drill.found} found"
        return super().facts()._replace(title="Practice", corner=score, brief=task, message="")

    def card(self) -> Card:
        """The task, what was wrong with a move, the hint, or the verdict."""
        practice = self.drill.practice
        name = practice.technique.name
        if practice.hint and practice.over:
            title = "That is how" if practice.taught else "Right!"
            step = practice.hint.step
            return Card(title, step.text, [NEXT], Ink.GOOD, name, chips=chip_legend(step))
        if practice.hint:
            return hint_card(practice.hint)
        teach = [keys.HINT._replace(label="Teach me")]
        if practice.message:
            return Card("Not that", practice.message, teach, Ink.BAD)
        task = "the digit that it proves" if practice.places else "a note that it rules out"
        return Card("Find it", f"Go to the cell, and type {task}.", teach, lead=name, minor=True)

    def do_next(self) -> None:
        """Deal another position."""
        self.drill.deal()
        self.sheet = self.game = self.drill.practice

    def do_quit(self) -> None:
        """Leave."""
        self.do_back()
