"""Practice: the list of techniques, a lesson, and the positions."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from textual.content import Content

from ninefold.game.lessons import LESSONS
from ninefold.game.practice import Practice, deal_exercises, exercise_bank
from ninefold.logic.exercises import Exercise
from ninefold.logic.ladder import LADDER
from ninefold.ui import keys
from ninefold.ui.keys import Command
from ninefold.ui.palette import Ink
from ninefold.ui.screens.game import GamePage
from ninefold.ui.screens.game_cards import chip_legend, hint_card
from ninefold.ui.screens.menu_page import Item, MenuPage
from ninefold.ui.screens.text_page import SCROLL_TEXT, TextPage
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

NEXT = Command("next", ("enter",), "Next")  # deals another position


class TechniquesPage(MenuPage):
    """The techniques that have positions, easiest first."""

    def __init__(self) -> None:
        """Show the list."""
        super().__init__("Practice")

    def items(self) -> list[Item]:
        """Each technique, with its level."""
        return [
            Item(
                name,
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
        super().__init__(technique)
        self._technique = technique  # its name

    def commands(self) -> Iterable[Command]:
        """Go on to a position, or back to the list."""
        example = Command("example", ("e",), "Example")
        return SCROLL_TEXT, Command("start", ("enter",), "Try it"), example, keys.BACK

    def text(self, width: int) -> Content:
        """The lesson."""
        how = "On the board, go to the cell and type the digit: the one to place, or to strike."
        return Content.assemble(LESSONS[self._technique], "\n\n", (how, "$nf-muted"))

    def do_start(self) -> None:
        """Deal the first position."""
        self.ninefold.open(PracticePage(deal_exercises(self._technique, Random())))

    def do_example(self) -> None:
        """Deal a position, with the technique already worked out on it."""
        page = PracticePage(deal_exercises(self._technique, Random()))
        while not page.practice.over:
            page.practice.ask_hint()
        self.ninefold.open(page)


class PracticePage(GamePage):
    """One position after another. Leaving asks no question."""

    def __init__(self, exercises: Iterator[Exercise]) -> None:
        """Show the first position."""
        self._exercises = exercises  # those to come
        self.practice = Practice(next(exercises))  # the one on the board
        self._found = 0  # how many the player got right unaided, before this one
        super().__init__(self.practice)

    def commands(self) -> Iterable[Command]:
        """The keys that make sense for a single move."""
        if self.practice.over:
            return keys.SCROLL, keys.PEEK, NEXT, keys.BACK
        finding = (
            keys.MOVE,
            keys.NEXT_EMPTY,
            keys.GO_TO,
            keys.HIGHLIGHT,
            keys.DIGIT,
            keys.SCROLL,
            keys.NOTES,
        )
        leaving = Command("cancel", ("escape",), "Back"), Command("back", ("q",))
        return *finding, keys.HINT, NEXT, keys.HELP, *leaving

    def facts(self) -> Facts:
        """A count takes the place of the clock."""
        score, name = f"{self._score()} found", self.practice.technique.name
        return super().facts()._replace(title="Practice", corner=score, brief=name, message="")

    def card(self) -> Card:
        """The task, what was wrong with a move, the hint, or the verdict."""
        practice, name = self.practice, self.practice.technique.name
        if practice.hint and practice.over:
            title = "That is how" if practice.taught else "Right!"
            step = practice.hint.step
            return Card(title, step.text, [NEXT], Ink.GOOD, name, chips=chip_legend(step))
        if practice.hint:
            return hint_card(practice.hint)
        teach = [keys.HINT._replace(label="Teach me")]
        if practice.message:
            return Card("Not that", practice.message, teach, Ink.BAD)
        task = (
            "type the digit that it proves" if practice.places else "type a note that it rules out"
        )
        return Card("Find it", f"Go to the cell, and {task}.", teach, lead=name, minor=True)

    def _score(self) -> int:
        """How many positions the player has got right unaided."""
        return self._found + (self.practice.over and not self.practice.taught)

    def do_next(self) -> None:
        """Deal another position."""
        self._found = self._score()
        self.sheet = self.game = self.practice = Practice(next(self._exercises))

    def do_quit(self) -> None:
        """Leave."""
        self.do_back()
