"""What lasts from the first line to the last: the console, the settings and the player."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ninefold.menus import settings_menu
from ninefold.plain.console import PROMPT, Console, stopped
from ninefold.plain.lines import tidied
from ninefold.plain.reading import read_board
from ninefold.play.position import Position
from ninefold.storage.settings import WORDED_SETTINGS, change_setting, load_settings
from ninefold.words import Item

if TYPE_CHECKING:
    from ninefold.player.player import Player

QUITTING = ("quit", "q", "exit", "give up")  # the lines that ask to leave a game
LEAVING = ("back", "quit", "q", "exit", "0")  # the lines that leave a list or a lesson


class Session:
    """One conversation. Nothing is stored unless a person is typing."""

    def __init__(self) -> None:
        """Read the settings, and say if there is trouble with them."""
        self.console = Console()  # where lines come from, and go
        self.settings, trouble = load_settings()  # the player's
        self._follow_settings()
        self.console.say(trouble)

    def _follow_settings(self) -> None:
        """Tell the console how to word things."""
        self.console.is_spoken = self.settings.spoken_board
        self.console.names_r1c1 = self.settings.r1c1

    @cached_property
    def player(self) -> "Player":
        """The player's progress. It is read on first use, for a quick first prompt."""
        from ninefold.player.player import Player

        return Player(stores=self.console.is_terminal)

    def choose(
        self,
        title: str,
        items: Sequence[Item],
        other: Callable[[str], Any] = lambda line: None,
        line: str = "help",
    ) -> Any:
        """The value of the item that is chosen by number or by name; or None, to go back.

        `other` may make a value of any other line. It starts as if `line` had just been typed, and
        so, by default, with the list.
        """
        while True:
            if line in ("help", "list", "menu"):
                self._list(title, items)
            elif line in LEAVING and not any(tidied(item.label) == line for item in items):
                return None
            elif (value := other(line)) is not None:
                return value
            else:
                self.console.say(f"Type a number from 1 to {len(items)}, or help, or back.")
            line = tidied(self.console.hear())
            for number, item in enumerate(items, 1):
                if line in (str(number), tidied(_name_of(item))):
                    return item.value

    def _list(self, title: str, items: Sequence[Item]) -> None:
        """Say a menu."""
        self.console.say(stopped(title))
        for number, item in enumerate(items, 1):
            name = _name_of(item)
            self.console.say(
                f"{number}.",
                name and stopped(name),
                stopped(item.detail[:1].upper() + item.detail[1:]),
            )
        self.console.say("Type a number.")

    @contextmanager
    def clock_stops_if_suspended(self, watch: Callable[[bool], None]) -> Iterator[None]:
        """For the length of a `with`, tell `watch` of Ctrl+Z, and of when the program goes on."""
        if sys.platform == "win32":
            yield
            return

        def suspend(*_: object) -> None:
            """Stop the process as Ctrl+Z would. The call returns when it is resumed."""
            watch(False)
            signal.raise_signal(signal.SIGSTOP)
            watch(True)
            self.console.write(f"The game goes on.\n{PROMPT}", end="")

        usual = signal.signal(signal.SIGTSTP, suspend)
        try:
            yield
        finally:
            signal.signal(signal.SIGTSTP, usual)

    def show(self, position: Position) -> None:
        """Give a whole board to find a move on, and say so if it has notes."""
        self.console.write(read_board(position, self.settings.spoken_board))
        if position.notes:
            self.console.say("It has notes. To hear some, type B7, or notes row B.")

    def change_settings(self) -> None:
        """Offer the settings that matter in words, until the player goes back."""
        title, line = "Settings. Choose one to change it, or type back", "help"
        while name := self.choose(title, self._settings_menu(), line=line):
            stores, line = self.console.is_terminal, ""
            self.settings, trouble = change_setting(self.settings, name, 1, stores)
            self._follow_settings()
            item = next(item for item in self._settings_menu() if item.value == name)
            self.console.say(f"{item.label} is {item.detail.lower()}.", item.blurb, trouble)

    def _settings_menu(self) -> list[Item]:
        """The settings that matter in words."""
        return [item for item in settings_menu(self.settings) if item.value in WORDED_SETTINGS]


def _name_of(item: Item) -> str:
    """An item's label without any number of its own, which would clash with the list's."""
    return item.label.lstrip(" 0123456789")
