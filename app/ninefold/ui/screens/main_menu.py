"""The main menu, and the difficulty submenu."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from ninefold.logic.levels import Level
from ninefold.play.banks import daily_game, new_game
from ninefold.play.game import Game
from ninefold.ui.keys import HELP, Command
from ninefold.ui.screens.best_times import BestTimesPage
from ninefold.ui.screens.menu_page import CHOOSE, JUMP, STEP, Item, MenuPage
from ninefold.ui.screens.opening import OpenPage
from ninefold.ui.screens.practice import TechniquesPage
from ninefold.ui.screens.settings import SettingsPage

# The name, in half blocks.
LOGO = """\
█▄  █ █ █▄  █ █▀▀▀ █▀▀▀ ▄▀▀▀▄ █    █▀▀▀▄
█ ▀▄█ █ █ ▀▄█ █▀▀  █▀▀  █   █ █    █   █
█   █ █ █   █ █▄▄▄ █    ▀▄▄▄▀ █▄▄▄ █▄▄▄▀"""

MOTTO = "Sudoku, with hints that teach."  # under the menu

# What each level asks of the player: in a line, and in techniques.
_LEVELS = {
    Level.EASY: ("Find where a digit fits in a box", "Last digits, and hidden singles in a box."),
    Level.MEDIUM: (
        "Scan rows, columns and single cells",
        "Hidden singles in a line, and naked singles.",
    ),
    Level.DIFFICULT: (
        "Keep notes, and find pairs and triples",
        "Pointing, claiming, and naked and hidden subsets.",
    ),
    Level.EXPERT: (
        "Spot patterns across the board",
        "Fish, wings, kites, skyscrapers and unique rectangles.",
    ),
    Level.MASTER: (
        "Follow long chains of reasoning",
        "X-Chains, XY-Chains, inference chains and forcing chains.",
    ),
}


class MainMenu(MenuPage):
    """Where the program starts."""

    WORDY = True  # each entry says what it is for

    def __init__(self) -> None:
        """Show the logo."""
        super().__init__(LOGO)

    def commands(self) -> Iterable[Command]:
        """There is nothing to go back to."""
        return STEP, JUMP, CHOOSE, HELP, Command("exit", ("q",), "Exit")

    def draw(self) -> None:
        """The logo needs a window with room to spare."""
        self.heading.update("N I N E F O L D" if self.has_class("cramped") else LOGO)
        super().draw()

    def items(self) -> list[Item]:
        """Everything that the program does."""
        go = self.ninefold.open
        entries: list[tuple[str, Callable[[], object], str]] = [
            (
                "New Game",
                lambda: go(LevelsPage("New Game", new_game)),
                "A fresh puzzle, from Easy to Master",
            ),
            ("Daily Puzzle", self._daily, "Today's puzzle, the same for everyone"),
            ("Practice", lambda: go(TechniquesPage()), "Learn one technique at a time"),
            ("Open Puzzle", lambda: go(OpenPage()), "From a file, a paste or a newspaper"),
            ("Best Times", lambda: go(BestTimesPage()), "Your wins and records"),
            ("Settings", lambda: go(SettingsPage()), "Theme, keys, clock and notes"),
            ("Help", self.do_help, "The rules, and every key"),
            ("Exit", self.do_exit, "Back to the terminal"),
        ]
        return [Item(label, choose, detail, MOTTO) for label, choose, detail in entries]

    def _daily(self) -> None:
        """Ask for the level of today's puzzle."""
        today = date.today()
        self.ninefold.open(LevelsPage(f"Daily Puzzle, {today}", partial(daily_game, day=today)))


class LevelsPage(MenuPage):
    """The choice of a level."""

    WORDY = True  # each entry says what it is for

    def __init__(self, heading: str, deal: Callable[[Level], Game]) -> None:
        """`deal` makes the game for the level that is chosen."""
        super().__init__(heading)
        self._deal = deal  # at random, or by the date

    def items(self) -> list[Item]:
        """The five levels."""
        return [Item(level.title, partial(self._play, level), *_LEVELS[level]) for level in Level]

    def _play(self, level: Level) -> None:
        """Start the game."""
        self.ninefold.play(self._deal(level))
