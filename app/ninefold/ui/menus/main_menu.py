"""The main menu, and the submenus under it."""

from ninefold.learn.watching import SAMPLES
from ninefold.logic.levels import Level
from ninefold.menus import LEVELS_MENU, MAIN_MENU, MOTTO, WELCOME, Place
from ninefold.play.dealing import new_game
from ninefold.ui import keys
from ninefold.ui.column import WORDY_WIDTH, Listing, Menu, MenuScreen
from ninefold.ui.keys import bind
from ninefold.ui.menus.daily import DailyScreen
from ninefold.ui.menus.progress import ProgressScreen
from ninefold.ui.menus.settings import SettingsScreen
from ninefold.ui.messages import Edit, Play, Watch
from ninefold.ui.opening.file_picker import FilePicker
from ninefold.ui.page import Page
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
    Item("Type it in", "", "From a newspaper or a book"),
]


class MainMenu(Page):
    """Where the program starts."""

    BINDINGS = [keys.HELP, bind("exit", "q", "app.quit", label="Exit")]  # besides the list's

    def __init__(self) -> None:
        """Show the logo, and the list."""
        super().__init__()
        self.listing = Listing(self, LOGO, self._items, Menu(self, self._go), wordy=True)

    def _items(self) -> list[Item]:
        """Everything that the program does."""
        return [item._replace(blurb=MOTTO) for item in MAIN_MENU]

    def redraw(self) -> None:
        """The logo needs room to spare. A newcomer is pointed to the tutorial."""
        super().redraw()
        roomy = self.app.size.width >= WORDY_WIDTH and self.app.size.height >= LOGO_HEIGHT
        self.listing.heading.update(LOGO if roomy else "N I N E F O L D")
        if not self.message and self.app.player.is_newcomer:
            self.listing.blurb.update(WELCOME, layout=False)

    def _go(self, place: Place) -> None:
        """Open what was chosen."""
        push = self.app.push_screen
        match place:
            case Place.NEW_GAME:
                push(MenuScreen("New Game", lambda: LEVELS_MENU, self._play))
            case Place.DAILY:
                push(DailyScreen())
            case Place.LEARN:
                from ninefold.ui.learn.course import LearnScreen  # slow to import

                push(LearnScreen())
            case Place.OPEN:
                push(MenuScreen("Open Puzzle", lambda: _WAYS_IN, self._bring_in))
            case Place.PROGRESS:
                push(ProgressScreen())
            case Place.WATCH:
                self.app.post_message(Watch(SAMPLES[0].grid))
            case Place.SETTINGS:
                push(SettingsScreen())
            case Place.EXIT:
                self.app.exit()

    def _play(self, level: Level) -> None:
        """Start a new game."""
        self.app.post_message(Play(new_game(level)))

    def _bring_in(self, remark: str | None) -> None:
        """Show the editor with a remark, or with None, the file picker."""
        if remark is None:
            self.app.push_screen(FilePicker())
        else:
            self.app.post_message(Edit(remark))
