"""The main menu, and the submenus under it."""

from collections.abc import Callable
from functools import partial

from textual.content import Content
from textual.geometry import Size

from ninefold import about
from ninefold.learn.watching import SAMPLES, Watching
from ninefold.menus import (
    MAIN_MENU,
    OPEN_MENU,
    PASTE_NOW,
    WELCOME,
    Destination,
    WayIn,
    new_game_menu,
    next_words,
    today,
)
from ninefold.opening.collection import clipboard_collection
from ninefold.play.dealing import Order
from ninefold.player.selector import Task
from ninefold.ui import keys
from ninefold.ui.column import LARGE_WINDOW, WORDY_WIDTH, ListScreen, MenuScreen
from ninefold.ui.keys import bind
from ninefold.ui.learn.course import LearnScreen
from ninefold.ui.menus.daily import DailyScreen
from ninefold.ui.menus.settings import SettingsScreen
from ninefold.ui.messages import Edit, Open
from ninefold.ui.opening.collection import open_collection
from ninefold.ui.opening.file_picker import FilePicker
from ninefold.ui.page import Page
from ninefold.ui.progress.screen import ProgressScreen
from ninefold.views.scene import Ink
from ninefold.words import Choices, Item

# The name, in half blocks.
LOGO = """\
█▄  █ █ █▄  █ █▀▀▀ █▀▀▀ ▄▀▀▀▄ █    █▀▀▀▄
█ ▀▄█ █ █ ▀▄█ █▀▀  █▀▀  █   █ █    █   █
█   █ █ █   █ █▄▄▄ █    ▀▄▄▄▀ █▄▄▄ █▄▄▄▀"""

LOGO_HEIGHT = 23  # lines that a window needs, to have the logo above the menu


def _logo_for(window: Size) -> str:
    """The name, as large as a window has room for. At twice the size, a half block is a line."""
    if window.width < WORDY_WIDTH or window.height < LOGO_HEIGHT:
        return "N I N E F O L D"
    if window.width < LARGE_WINDOW.width or window.height < LARGE_WINDOW.height:
        return LOGO
    halves = [(line, filled) for line in LOGO.splitlines() for filled in ("█▀", "█▄")]
    return "\n".join(
        "".join("██" if c in filled else "  " for c in line) for line, filled in halves
    )


class MainMenu(ListScreen):
    """Where the program starts."""

    ABOUT = about.MAIN_MENU  # for help
    BINDINGS = [  # besides the list's
        keys.HELP,
        bind("exit", "q", "app.quit", label="Exit", help="exit"),
    ]

    def __init__(self) -> None:
        """Show the logo, and the list."""
        super().__init__(LOGO)

    def items(self) -> list[Item]:
        """Everything that the program does."""
        return MAIN_MENU

    def draw(self) -> None:
        """The logo needs room to spare. Under the list is what to do next, and a line for today."""
        super().draw()
        self.heading.update(_logo_for(self.app.size))
        if not self.message:
            line = today(self.app.player, self.app.settings.hide_strength)
            current = self.menu.current
            # A narrow window has first to say what the item is, unless that would cut a welcome.
            blurb = current.blurb if current and line != WELCOME else ""
            advice = self.app.written(next_words(self.app.player))
            lines = [Content(blurb), self.app.palette.text(advice, Ink.ACCENT), Content(line)]
            self.blurb.update(Content("\n").join(filter(None, lines)), layout=False)

    def choose(self, value: Destination) -> None:
        """Open what was chosen."""
        push = self.app.push_screen
        match value:
            case Destination.NEW_GAME:
                levels = partial(new_game_menu, self.app.player)
                push(MenuScreen("New Game", about.LEVELS, levels, self._play))
            case Destination.DAILY:
                push(DailyScreen())
            case Destination.LEARN:
                push(LearnScreen())
            case Destination.OPEN:
                push(MenuScreen("Open Puzzle", about.OPEN, lambda: OPEN_MENU, self._bring_in))
            case Destination.PROGRESS:
                push(ProgressScreen())
            case Destination.WATCH:
                self.app.post_message(Open(Watching(SAMPLES[0].grid)))
            case Destination.SETTINGS:
                push(SettingsScreen())
            case Destination.EXIT:
                self.app.exit()

    def _play(self, choose: Callable[[], Order | Task | Choices]) -> None:
        """Take a choice under New Game: deal a game, open a lesson, or ask more."""
        chosen = choose()
        if isinstance(chosen, Choices):
            title, help, items = chosen
            self.app.push_screen(MenuScreen(title, help, lambda: items, self._play))
        elif isinstance(chosen, Task):
            self.app.post_message(Open(chosen))
        elif isinstance(page := self.app.screen, Page):
            page.open_when_ready(chosen.dealing())

    def _bring_in(self, way: WayIn) -> None:
        """Show the file picker, the clipboard's puzzles, or the editor."""
        if way is WayIn.FILE:
            self.app.push_screen(FilePicker())
        elif way is WayIn.CLIPBOARD:
            self.app.call_later(open_collection, self.app, clipboard_collection())
        else:
            self.app.post_message(Edit(PASTE_NOW if way is WayIn.PASTE else ""))
