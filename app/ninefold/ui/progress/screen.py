"""Progress: tabs over a page, and the list that leads to each technique."""

from functools import partial

from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size

from ninefold import about
from ninefold.logic.levels import Level
from ninefold.player.report import techniques_menu
from ninefold.ui.column import LARGE_WINDOW, ColumnScreen, MenuScreen, Reader
from ninefold.ui.drawing.palette import text_style
from ninefold.ui.keys import BACK, HELP, bind
from ninefold.ui.progress import pages
from ninefold.ui.progress.technique import HistoryScreen
from ninefold.ui.widgets.buttons import ButtonText, running
from ninefold.views.scene import Ink

# Their tabs.
PAGES = OVERVIEW, BEST_TIMES, LEVELS, TECHNIQUES = "Overview", "Best times", "Levels", "Techniques"
PADDED_TABS = 46  # columns that the tabs need, to have room around their names
LARGEST_PAGE = Size(96, 40)  # as the stylesheet has it
BESIDE_PAGE = 4  # columns: the frame, and padding or a scrollbar
AROUND_PAGE = 5  # lines: the heading, the tabs, the frame and the key bar

_TURN_HELP = "next, previous page"  # for two keys
# The arrows have priority, or a page that scrolls would take them.
_TURN = bind(
    "right", "right", "turn_page(1)", label="Page", help=_TURN_HELP, key_display="←→", priority=True
)
_LEVEL = bind(  # the key bar has it on the page of the levels alone
    "down", "down", "turn_level(1)", label="Level", show=False, key_display="↑↓", priority=True
)
_OPEN = bind(  # from any page
    "technique", "enter,t", "list_techniques", label="Techniques", help="open one technique"
)


class ProgressScreen(ColumnScreen):
    """Tabs over a page."""

    OPENS_PASTES = False  # a stray one must not take the player away
    ABOUT = about.PROGRESS  # for help
    BINDINGS = [  # besides those that scroll
        _TURN,
        bind("left", "left", "turn_page(-1)", help=_TURN_HELP, priority=True),
        bind("next_page", "tab", "turn_page(1)"),
        bind("previous_page", "shift+tab", "turn_page(-1)"),
        _LEVEL,
        bind("up", "up", "turn_level(-1)", priority=True),
        _OPEN,
        HELP,
        BACK,
    ]

    def __init__(self) -> None:
        """Read both files. Trouble with one leaves the other's pages to be seen."""
        super().__init__("Progress")
        player = self.app.player
        player.reload()
        self._tabs, self._body = ButtonText(), ButtonText()  # the names of the pages; one page
        self._reader = Reader(self._body)  # scrolls the page
        self._page = OVERVIEW  # the one on show
        self.body = [self._tabs.add_class("tabs"), self._reader]
        # The level that is charted: at first, the one that the player has played most of late.
        self._level = max(Level, key=lambda level: len(player.progress.levels[level].recent))

    @property
    def _trouble(self) -> str:
        """Why the open page cannot be shown, if it cannot."""
        player = self.app.player
        return player.times_trouble if self._page == BEST_TIMES else player.progress_trouble

    def draw(self) -> None:
        """Draw the tabs and the page."""
        self._tabs.update(Content(" ").join(map(self._tab, PAGES)))
        self._body.update(Content("\n").join(self._lines()))

    def bar_keys(self) -> list[Binding]:
        """The page of the levels has one more key."""
        return [_LEVEL, _TURN, HELP, BACK] if self._page == LEVELS and not self._trouble else []

    def _tab(self, page: str) -> Content:
        """A page's name, as a button. That of the open page is reversed, which needs no colour."""
        is_open = page == self._page
        ink = self.app.palette.inks[Ink.ACCENT if is_open else Ink.TEXT]
        label = f" {page} " if self.app.size.width >= PADDED_TABS else page
        name = Content.styled(label, text_style(ink, bold=is_open, reverse=is_open))
        return running(name, f"screen.show_page({page!r})")

    def _lines(self) -> list[Content]:
        """The open page."""
        palette, window = self.app.palette, self.app.size
        size = Size(
            min(
                LARGEST_PAGE.width if window.width >= LARGE_WINDOW.width else pages.WIDE,
                window.width - BESIDE_PAGE,
            ),
            min(LARGEST_PAGE.height, window.height - AROUND_PAGE),
        )
        if self._trouble:
            return [palette.text(self._trouble, Ink.BAD)]
        player, hides = self.app.player, self.app.settings.hide_strength
        if self._page == OVERVIEW:
            return pages.overview_page(palette, player, hides, size)
        if self._page == BEST_TIMES:
            return pages.best_times_page(palette, player, size)
        if self._page == LEVELS:
            return pages.levels_page(palette, player, self._level, hides, size)
        return pages.techniques_page(palette, player.progress.skills, size)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only the page of the levels has a level to choose."""
        return action != "turn_level" or self._page == LEVELS

    def action_show_page(self, page: str) -> None:
        """Open a page, at its top."""
        self._page = page
        self._reader.scroll_home(immediate=True)
        self.redraw()
        self.refresh_bindings()

    def action_turn_page(self, by: int) -> None:
        """Open the next page or the previous one, round and round."""
        self.action_show_page(PAGES[(PAGES.index(self._page) + by) % len(PAGES)])

    def action_show_level(self, level: int) -> None:
        """Chart a level."""
        self._level = Level(level)
        self.redraw()

    def action_turn_level(self, by: int) -> None:
        """Chart the next level or the previous one, round and round."""
        self.action_show_level((self._level - 1 + by) % len(Level) + 1)

    def action_list_techniques(self) -> None:
        """List the techniques, to open one."""
        items = partial(techniques_menu, self.app.player)
        self.app.push_screen(
            MenuScreen("Techniques", self.ABOUT, items, self.action_open_technique)
        )

    def action_open_technique(self, technique: str) -> None:
        """Open a technique's history."""
        self.app.push_screen(HistoryScreen(technique))
