"""Progress: the best times, the games by level, and the techniques, on a page each."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size

from ninefold.logic.levels import Level
from ninefold.storage.progress import Progress, progress_store
from ninefold.storage.results import Results
from ninefold.storage.store import StorageError
from ninefold.storage.times import Standing, times_store
from ninefold.ui.drawing.palette import Ink, text_style
from ninefold.ui.keys import bind
from ninefold.ui.screens.column import ColumnScreen
from ninefold.ui.screens.progress_pages import best_times_page, levels_page, techniques_page
from ninefold.ui.screens.text import Reader
from ninefold.ui.widgets.buttons import ButtonText, running

PAGES = BEST_TIMES, LEVELS, TECHNIQUES = ("Best times", "Levels", "Techniques")  # their tabs
LARGEST_PAGE = Size(74, 27)  # as the stylesheet has it
BESIDE_PAGE = 4  # columns: the frame, and padding or a scrollbar
AROUND_PAGE = 5  # lines: the heading, the tabs, the frame and the key bar

# The arrows have priority, or a page that scrolls would take them.
_TURN = replace(
    bind("right", "right", "turn_page(1)", label="Page"), key_display="←→", priority=True
)
_LEVEL = replace(  # the key bar has it on the page of the levels alone
    bind("down", "down", "turn_level(1)", label="Level", show=False),
    key_display="↑↓",
    priority=True,
)
_BACK = bind("close", "escape,q,enter", "app.pop_screen", label="Back")  # to the main menu


class ProgressScreen(ColumnScreen):
    """Tabs over a page."""

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [  # besides those that scroll
        _TURN,
        replace(bind("left", "left", "turn_page(-1)"), priority=True),
        bind("next_page", "tab", "turn_page(1)"),
        bind("previous_page", "shift+tab", "turn_page(-1)"),
        _LEVEL,
        replace(bind("up", "up", "turn_level(-1)"), priority=True),
        _BACK,
    ]

    def __init__(self) -> None:
        """Read both files. Trouble with one leaves the other's pages to be seen."""
        super().__init__("Progress")
        self._tabs, self._body = ButtonText(), ButtonText()  # the names of the pages; one page
        self._reader = Reader(self._body)  # scrolls the page
        self._page = BEST_TIMES  # the one on show
        self._trouble: dict[str, str] = {}  # by page: why it cannot be shown
        self._standings = {level: Standing(0, []) for level in Level}  # from times.json
        self._progress = Progress({})  # from progress.json
        try:
            self._standings = times_store().load()
        except StorageError as error:
            self._trouble[BEST_TIMES] = str(error)
        try:
            self._progress = progress_store().load()
        except StorageError as error:
            self._trouble[LEVELS] = self._trouble[TECHNIQUES] = str(error)
        self._levels = {level: self._results_at(level) for level in Level}  # from both
        # The level that is charted: at first, the one that the player has played most of late.
        self._level = max(Level, key=lambda level: len(self._levels[level].recent))

    def _results_at(self, level: Level) -> Results:
        """A level's results, with any wins that only times.json has counted."""
        results = self._progress.levels.get(level, Results())
        return results._replace(won=max(results.won, self._standings[level].won))

    def compose(self) -> ComposeResult:
        """The three parts, in a column."""
        self._tabs.add_class("tabs")
        yield Vertical(self.heading, self._tabs, self._reader, classes="column")
        yield from super().compose()

    def redraw(self) -> None:
        """Draw the tabs and the page."""
        super().redraw()
        self._tabs.update(Content(" ").join(map(self._tab, PAGES)))
        if not self.app.too_small:
            self._body.update(Content("\n").join(self._lines()))
        charted = self._page == LEVELS and LEVELS not in self._trouble
        self.key_bar.show_instead([_LEVEL, _TURN, _BACK] if charted else ())

    def _tab(self, page: str) -> Content:
        """A page's name, as a button. That of the open page is reversed, which needs no colour."""
        is_open = page == self._page
        ink = self.app.palette.inks[Ink.ACCENT if is_open else Ink.TEXT]
        name = Content.styled(f" {page} ", text_style(ink, bold=is_open, reverse=is_open))
        return running(name, f"screen.show_page({page!r})")

    def _lines(self) -> list[Content]:
        """The open page."""
        palette, window = self.app.palette, self.app.size
        size = Size(
            min(LARGEST_PAGE.width, window.width - BESIDE_PAGE),
            min(LARGEST_PAGE.height, window.height - AROUND_PAGE),
        )
        if self._page in self._trouble:
            return [palette.text(self._trouble[self._page], Ink.BAD)]
        if self._page == BEST_TIMES:
            return best_times_page(palette, self._standings, size)
        if self._page == LEVELS:
            return levels_page(palette, self._levels, self._level, size)
        return techniques_page(palette, self._progress.skills, size)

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
