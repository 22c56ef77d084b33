"""The main menu, and the submenus under it."""

from functools import partial

from ninefold import about
from ninefold.formats.reader import CLIPBOARD
from ninefold.learn.watching import SAMPLES
from ninefold.menus import MAIN_MENU, MOTTO, WELCOME, Place, new_game_menu
from ninefold.opening.collection import clipboard_collection
from ninefold.play.dealing import Order
from ninefold.player import report, selector
from ninefold.ui import keys
from ninefold.ui.column import WORDY_WIDTH, Listing, Menu, MenuScreen
from ninefold.ui.keys import bind
from ninefold.ui.menus.daily import DailyScreen
from ninefold.ui.menus.settings import SettingsScreen
from ninefold.ui.messages import Edit, Play, Watch
from ninefold.ui.opening.collection import open_collection
from ninefold.ui.opening.file_picker import FilePicker
from ninefold.ui.page import Page
from ninefold.ui.progress.screen import ProgressScreen
from ninefold.words import Item

# The name, in half blocks.
LOGO = """\
█▄  █ █ █▄  █ █▀▀▀ █▀▀▀ ▄▀▀▀▄ █    █▀▀▀▄
█ ▀▄█ █ █ ▀▄█ █▀▀  █▀▀  █   █ █    █   █
█   █ █ █   █ █▄▄▄ █    ▀▄▄▄▀ █▄▄▄ █▄▄▄▀"""

LOGO_HEIGHT = 23  # lines that a window needs, to have the logo above the menu

_WAYS_IN = [  # the choices of Open Puzzle; the value is what the editor says first, if it opens
    Item("Pick a file", None, "Text, a picture, a PDF or a spreadsheet"),
    Item(
        "Paste text",
        "Paste now, with your terminal's own paste key.",
        "A grid, a line or a link",
        "You can also paste right here, or on the main menu.",
    ),
    Item("The clipboard", CLIPBOARD, "A screenshot that you have copied"),
    Item("Type it in", "", "From a newspaper or a book"),
]


class MainMenu(Page):
    """Where the program starts."""

    ABOUT = about.MAIN_MENU  # for help
    BINDINGS = [  # besides the list's
        keys.HELP,
        bind("exit", "q", "app.quit", label="Exit", help="exit"),
    ]

    def __init__(self) -> None:
        """Show the logo, and the list."""
        super().__init__()
        self.listing = Listing(self, LOGO, self._items, Menu(self, self._go), wordy=True)

    def _items(self) -> list[Item]:
        """Everything that the program does."""
        return MAIN_MENU

    def redraw(self) -> None:
        """The logo needs room to spare. Under the list is a line for today."""
        super().redraw()
        roomy = self.app.size.width >= WORDY_WIDTH and self.app.size.height >= LOGO_HEIGHT
        self.listing.heading.update(LOGO if roomy else "N I N E F O L D")
        if not self.message:
            self.listing.blurb.update(self._today(), layout=False)

    def _today(self) -> str:
        """Strength, streak and drills. A narrow window has first to say what the item is."""
        player, current = self.app.player, self.listing.menu.current
        if selector.is_newcomer(player) and not player.progress_trouble:
            return WELCOME
        today = "  ·  ".join(report.today_parts(player, self.app.settings.hide_strength)) or MOTTO
        return f"{current.blurb}\n{today}" if current and current.blurb else today

    def _go(self, place: Place) -> None:
        """Open what was chosen."""
        push = self.app.push_screen
        match place:
            case Place.NEW_GAME:
                levels = partial(new_game_menu, self.app.player)
                push(MenuScreen("New Game", about.LEVELS, levels, self._play))
            case Place.DAILY:
                push(DailyScreen())
            case Place.LEARN:
                from ninefold.ui.learn.course import LearnScreen  # slow to import

                push(LearnScreen())
            case Place.OPEN:
                push(MenuScreen("Open Puzzle", about.OPEN, lambda: _WAYS_IN, self._bring_in))
            case Place.PROGRESS:
                push(ProgressScreen())
            case Place.WATCH:
                self.app.post_message(Watch(SAMPLES[0].grid))
            case Place.SETTINGS:
                push(SettingsScreen())
            case Place.EXIT:
                self.app.exit()

    def _play(self, order: Order) -> None:
        """Start a new game. One for a technique can take a while to find."""
        if order.technique and isinstance(self.app.screen, Page):
            self.app.screen.play_when_dealt(order.deal)
        else:
            self.app.post_message(Play(order.deal()))

    def _bring_in(self, remark: str | None) -> None:
        """Show the editor with a remark; or the clipboard; or with None, the file picker."""
        if remark is None:
            self.app.push_screen(FilePicker())
        elif remark == CLIPBOARD:
            self.app.call_later(open_collection, self.app, clipboard_collection())
        else:
            self.app.post_message(Edit(remark))
