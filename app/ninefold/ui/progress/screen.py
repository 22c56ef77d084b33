"""Progress: tabs over a page, and the list that leads to each technique."""

from functools import partial

from textual import events, on
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size

from ninefold import about
from ninefold.logic.levels import Level
from ninefold.player.report import techniques_menu
from ninefold.review.past_game import PastGameView
from ninefold.storage.finished_games import FinishedGame
from ninefold.ui.column import LARGE_WINDOW, ColumnScreen, MenuScreen, Reader
from ninefold.ui.drawing.palette import text_style
from ninefold.ui.keys import BACK, HELP, bind
from ninefold.ui.messages import Open
from ninefold.ui.progress import pages
from ninefold.ui.progress.past_game import games_page, rows_on_page
from ninefold.ui.progress.technique import HistoryScreen
from ninefold.ui.widgets.buttons import ButtonText, running
from ninefold.views.scene import Ink

# Their tabs.
PAGES = OVERVIEW, GAMES, LEVELS, TECHNIQUES = "Overview", "Games", "Levels", "Techniques"
PADDED_TABS = 46  # columns that the tabs need, to have room around their names
LARGEST_PAGE = Size(96, 40)  # as the stylesheet has it
BESIDE_PAGE = 4  # columns: the frame, and padding or a scrollbar
AROUND_PAGE = 5  # lines: the heading, the tabs, the frame and the key bar

_TURN_HELP = "next, previous page"  # for two keys
# The arrows have priority, or a page that scrolls would take them.
_TURN = bind(
    "right", "right", "turn_page(1)", label="Page", help=_TURN_HELP, key_display="←→", priority=True
)
_DOWN = bind(  # the key bar has it only on the pages that have something to choose
    "down", "down", "move(1)", label="Choose", show=False, key_display="↑↓", priority=True
)
_OPEN_GAME = bind("enter", "enter", "open_game", label="Open", help="open a game", show=False)
_OPEN = bind(  # from any page
    "technique", "enter,t", "list_techniques", label="Techniques", help="open one technique"
)
_WHEEL = 3  # games that one notch of the mouse wheel moves by


class ProgressScreen(ColumnScreen):
    """Tabs over a page."""

    OPENS_PASTES = False  # a stray one must not take the player away
    ABOUT = about.PROGRESS  # for help
    BINDINGS = [  # besides those that scroll
        _TURN,
        bind("left", "left", "turn_page(-1)", help=_TURN_HELP, priority=True),
        bind("next_page", "tab", "turn_page(1)"),
        bind("previous_page", "shift+tab", "turn_page(-1)"),
        _DOWN,
        bind("up", "up", "move(-1)", priority=True),
        bind("page_down", "pagedown", "move_by_pages(1)", priority=True),
        bind("page_up", "pageup", "move_by_pages(-1)", priority=True),
        bind("last", "end", "move_to_end(1)", priority=True),
        bind("first", "home", "move_to_end(-1)", priority=True),
        _OPEN_GAME,
        _OPEN,
        HELP,
        BACK,
    ]

    def __init__(self) -> None:
        """Read the files. Trouble with one leaves what the others hold to be seen."""
        super().__init__("Progress")
        player = self.app.player
        player.reload()
        self._tabs, self._body = ButtonText(), ButtonText()  # the names of the pages; one page
        self._reader = Reader(self._body)  # scrolls the page
        self._page = OVERVIEW  # the one on show
        self.body = [self._tabs.add_class("tabs"), self._reader]
        # The level that is charted: at first, the one that the player has played most of late.
        self._level = max(Level, key=lambda level: len(player.progress.levels[level].recent))
        self._games: list[FinishedGame] = []  # the past games, once their page has been opened
        self._games_trouble = ""  # why they cannot be read
        self._game = 0  # the index of the one that is chosen

    def catch_up(self) -> None:
        """Read the past games again, if they are on show: one may have been removed."""
        if self._page == GAMES:
            self._games, self._games_trouble = self.app.player.finished_games()
            self._game = max(0, min(self._game, len(self._games) - 1))
        super().catch_up()

    @property
    def _trouble(self) -> str:
        """Why the open page cannot be shown, if it cannot."""
        if self._page == LEVELS:  # it has both files' figures, and says itself what it lacks
            return ""
        return self._games_trouble if self._page == GAMES else self.app.player.progress_trouble

    def draw(self) -> None:
        """Draw the tabs and the page."""
        self._tabs.update(Content(" ").join(map(self._tab, PAGES)))
        self._body.update(Content("\n").join(self._lines()))

    def bar_keys(self) -> list[Binding]:
        """The pages of the games and of the levels have keys of their own."""
        if self._page == GAMES and self._games:
            return [_DOWN, _OPEN_GAME, _TURN, HELP, BACK]
        return [_DOWN, _TURN, HELP, BACK] if self._page == LEVELS else []

    def _tab(self, page: str) -> Content:
        """A page's name, as a button. That of the open page is reversed, which needs no colour."""
        is_open = page == self._page
        ink = self.app.palette.inks[Ink.ACCENT if is_open else Ink.TEXT]
        label = f" {page} " if self.app.size.width >= PADDED_TABS else page
        name = Content.styled(label, text_style(ink, bold=is_open, reverse=is_open))
        return running(name, f"screen.show_page({page!r})")

    @property
    def _room(self) -> Size:
        """The size of a page."""
        width, height = self.app.size
        widest = LARGEST_PAGE.width if width >= LARGE_WINDOW.width else pages.WIDE
        return Size(
            min(widest, width - BESIDE_PAGE), min(LARGEST_PAGE.height, height - AROUND_PAGE)
        )

    def _lines(self) -> list[Content]:
        """The open page."""
        palette, size = self.app.palette, self._room
        if self._trouble:
            return [palette.text(self._trouble, Ink.BAD)]
        player, hides = self.app.player, self.app.settings.hide_strength
        if self._page == OVERVIEW:
            return pages.overview_page(palette, player, hides, size)
        if self._page == GAMES:
            return games_page(palette, self._games, self._game, hides, size)
        if self._page == LEVELS:
            return pages.levels_page(palette, player, self._level, hides, size)
        return pages.techniques_page(palette, player.progress.skills, size)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only two pages have something to choose. On the others, the same keys scroll."""
        has_games = self._page == GAMES and bool(self._games)
        if action in ("open_game", "move_by_pages", "move_to_end"):
            return has_games
        return action != "move" or has_games or self._page == LEVELS

    def action_show_page(self, page: str) -> None:
        """Open a page, at its top."""
        self._page = page
        self._reader.scroll_home(immediate=True)
        self.catch_up()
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

    def action_move(self, by: int) -> None:
        """Choose another level, or another game."""
        if self._page == LEVELS:
            self.action_turn_level(by)
        else:
            self._game = max(0, min(self._game + by, len(self._games) - 1))

    def action_move_by_pages(self, pages: int) -> None:
        """Choose a game some pages further down the list, or up."""
        self.action_move(pages * rows_on_page(self._room))

    def action_move_to_end(self, direction: int) -> None:
        """Choose the earliest game (1) or the latest (-1)."""
        self.action_move(direction * len(self._games))

    @on(events.MouseScrollDown)
    @on(events.MouseScrollUp)
    def _follow_wheel(self, event: events.MouseEvent) -> None:
        """Move through the games."""
        if self._page == GAMES:
            self.action_move(_WHEEL if isinstance(event, events.MouseScrollDown) else -_WHEEL)
            self.redraw()

    def action_open_game(self, index: int | None = None) -> None:
        """Open the chosen game, or the one that was clicked."""
        self._game = self._game if index is None else index
        self.post_message(Open(PastGameView(self.app.course, self._games[self._game])))

    def action_list_techniques(self) -> None:
        """List the techniques, to open one."""
        items = partial(techniques_menu, self.app.player)
        self.app.push_screen(
            MenuScreen("Techniques", self.ABOUT, items, self.action_open_technique)
        )

    def action_open_technique(self, technique: str) -> None:
        """Open a technique's history."""
        self.app.push_screen(HistoryScreen(technique))
