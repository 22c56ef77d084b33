"""What lasts from the first line to the last: the console, the settings and the player."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ninefold.core.phrases import counted
from ninefold.core.tags import Style, render
from ninefold.learn.course import Course
from ninefold.menus import BOARD_MENU, settings_menu
from ninefold.plain.console import PROMPT, Console
from ninefold.plain.lines import tidied
from ninefold.player.player import Player
from ninefold.storage.settings import (
    WORDED_SETTINGS,
    change_setting,
    has_chosen,
    load_settings,
    set_setting,
)
from ninefold.words import Item

LEAVING = ("back", "quit", "q", "exit", "0")  # the lines that leave a list or a lesson
MANY_CHOICES = 12  # with more, a list first says how long it is, and last how to leave it


class Session:
    """One conversation. Nothing is stored unless a person is typing."""

    def __init__(self) -> None:
        """Read the settings, and say if there is trouble with them."""
        self.console = Console()  # where lines come from, and go
        self.settings, trouble = load_settings()  # the player's
        self.player = Player(stores=self.console.is_terminal)  # their progress
        self.course = Course(self.player)  # and their way through the course
        self._follow_settings()
        self.console.say(trouble)

    def _follow_settings(self) -> None:
        """Tell the console how to word things."""
        self.console.style = Style(self.settings.r1c1, True, self.settings.spoken_board)

    def ask_how_to_give_boards(self) -> None:
        """Ask whether boards should be spoken or drawn, unless that is known or nobody is there."""
        if self.console.is_terminal and not has_chosen("spoken_board"):
            is_spoken = self.choose("How should the board be given?", BOARD_MENU)
            if is_spoken is not None:
                self.settings, trouble = set_setting(self.settings, "spoken_board", is_spoken)
                self._follow_settings()
                self.console.say("You can change that under Settings.", trouble)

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
                as_said = render(item.label, self.console.style)  # a voice spells out X-Y-Wing
                as_written = render(item.label, Style(in_words=True))
                if line in (str(number), tidied(as_said), tidied(as_written)):
                    return item.value

    def _list(self, title: str, items: Sequence[Item]) -> None:
        """Say a menu."""
        count = counted(len(items), "choice") if len(items) > MANY_CHOICES else ""
        self.console.say_each(title, count)
        for number, item in enumerate(items, 1):
            self.console.say_each(str(number), item.label, item.detail)
        self.console.say("Type a number, or back." if count else "Type a number.")

    @contextmanager
    def clock_stops_if_suspended(self, set_visible: Callable[[bool], None]) -> Iterator[None]:
        """During a `with`, tell `set_visible` of Ctrl+Z, and of when the program goes on."""
        if sys.platform == "win32":
            yield
            return

        def suspend(*_: object) -> None:
            """Stop the process as Ctrl+Z would. The call returns when it is resumed."""
            set_visible(False)
            signal.raise_signal(signal.SIGSTOP)
            set_visible(True)
            self.console.print(f"The game goes on.\n{PROMPT}", end="")

        usual = signal.signal(signal.SIGTSTP, suspend)
        try:
            yield
        finally:
            signal.signal(signal.SIGTSTP, usual)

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
