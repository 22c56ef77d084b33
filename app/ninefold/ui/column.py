"""A column in the middle of the window, with a heading over a list or a text."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static

from ninefold.ui import keys
from ninefold.ui.keys import bind
from ninefold.ui.page import Page, Part
from ninefold.words import Item

POINTER = "▸"  # marks the highlighted item, also where there is no colour
WORDY_WIDTH = 60  # columns that a list needs, to have a sentence beside each label


class Menu(OptionList):
    """An `OptionList` of items, with a pointer. It reads no markup, so any text is safe in it."""

    BINDINGS = [  # added to the list's own
        bind("down", "down", "cursor_down", label="Move", help="move", key_display="↑↓"),
        bind("up", "up", "cursor_up", help="move"),
        bind("next_item", "tab", "cursor_down"),
        bind("previous_item", "shift+tab", "cursor_up"),
        bind("choose", "enter,space", "select", label="Choose", help="choose; so does a click"),
    ]

    def __init__(self, page: Page, choose: Callable[[Any], object]) -> None:
        """Start empty. `choose` is given the value of the item that is chosen."""
        super().__init__(markup=False, compact=True)
        self.items: Sequence[Item] = ()  # those on show
        self._page, self._choose = page, choose  # which it is on; and what a choice does
        self._column = 0  # the width of the widest label that has a detail beside it
        self._pointed: int | None = None  # the item that has the pointer

    @property
    def current(self) -> Item | None:
        """The highlighted item."""
        return None if self.highlighted is None else self.items[self.highlighted]

    def fill(self, items: Sequence[Item], highlighted: int = 0) -> None:
        """Replace the items."""
        self.items, self._pointed = items, None
        self._column = max((cell_len(item.label) for item in items if item.detail), default=0)
        self.set_options(self._line(item, " ") for item in items)
        self.highlighted = highlighted if items else None

    def watch_highlighted(self, highlighted: int | None) -> None:
        """Move the pointer with the highlight."""
        for index, pointer in ((self._pointed, " "), (highlighted, POINTER)):
            if index is not None:
                self.replace_option_prompt_at_index(index, self._line(self.items[index], pointer))
        self._pointed = highlighted
        super().watch_highlighted(highlighted)

    def _line(self, item: Item, pointer: str) -> Content:
        """An item's line."""
        space = " " * (self._column + 2 - cell_len(item.label))
        return Content.assemble((f"{pointer} {item.label}", "bold"), space, item.detail)

    def on_option_list_option_highlighted(self) -> None:
        """Have the page say what the highlighted item is."""
        self._page.redraw()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        """Pass the choice on."""
        self._page.tell("")
        self._choose(self.items[message.option_index].value)


class Reader(VerticalScroll):
    """A text that scrolls by keys."""

    BINDINGS = [  # added to those for pages and ends, so that a key map can change them
        bind("down", "down", "scroll_down", label="More", key_display="↑↓"),
        bind("up", "up", "scroll_up"),
        bind("read_on", "space", "page_down"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A text that fits has nothing more to offer."""
        return self.show_vertical_scrollbar

    def watch_show_vertical_scrollbar(self) -> None:
        """Let the key bar know."""
        self.refresh_bindings()


class Column(Part):
    """A heading over some widgets."""

    NAME = "column"  # for bindings

    def __init__(self, page: Page, heading: str, *body: Widget) -> None:
        """Make the heading. It reads no markup, so any text is safe to show."""
        super().__init__(page)
        self.heading = Static(heading, classes="heading", markup=False)  # at the top
        self.body = list(body)  # under it
        # The stylesheet is loaded with the first such page, so that a game starts without it.
        page.css_path = [Path(__file__).with_suffix(".tcss")]
        page.add_class("-column")
        page.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (60, "-wide")]
        page.VERTICAL_BREAKPOINTS = [(0, "-short"), (22, "-normal"), (33, "-tall")]

    def widgets(self) -> Iterable[Widget]:
        """The column."""
        return [Vertical(self.heading, *self.body, classes="column")]


class Reading(Column):
    """A heading over a text that scrolls."""

    def __init__(self, page: Page, heading: str, text: Callable[[], Content]) -> None:
        """`text` is asked again whenever the window changes."""
        self._text, self._view = text, Static(markup=False)  # what to show, and where
        super().__init__(page, heading, Reader(self._view))
        page.add_class("-reading")

    def catch_up(self) -> None:
        """Set the text for the window's width."""
        self._view.update(self._text())


class Listing(Column):
    """A heading, a list, and under it the page's message or the highlighted item's blurb."""

    SHOWS_MESSAGE = True  # in place of the blurb

    def __init__(
        self, page: Page, heading: str, items: Callable[[], Sequence[Item]], menu: Menu, wordy: bool
    ) -> None:
        """`items` is asked again whenever the page comes on top. `wordy` details are sentences."""
        self.menu = menu  # the list
        self.blurb = Static(classes="blurb", markup=False)  # under the list
        self._items, self._wordy = items, wordy  # what to list, and whether that needs room
        super().__init__(page, heading, self.menu, self.blurb)

    def catch_up(self) -> None:
        """Ask for the items again, and stay on the same one."""
        self.refill(self.menu.highlighted or 0)

    def refill(self, highlighted: int = 0) -> None:
        """Ask for the items again. In a narrow window, a wordy detail becomes the blurb."""
        items = self._items()
        if self._wordy and self.app.size.width < WORDY_WIDTH:
            items = [item._replace(detail="", blurb=item.detail) for item in items]
        self.menu.fill(items, min(highlighted, len(items) - 1))
        self.page.redraw()

    def redraw(self) -> None:
        """Say what went wrong, or else what the highlighted item is."""
        message, current = self.page.message, self.menu.current
        self.blurb.set_class(bool(message), "bad")
        self.blurb.update(message or (current.blurb if current else ""), layout=False)

    def take_key(self, event: events.Key) -> None:
        """Any key puts a message away, unless it is all that there is to see."""
        if self.menu.items:
            self.page.tell("")


class MenuScreen(Page):
    """A screen that is only a list, over the screen that opened it."""

    BINDINGS = [keys.HELP, keys.BACK]  # besides those of the list

    def __init__(
        self,
        heading: str,
        about: str,
        items: Callable[[], Sequence[Item]],
        choose: Callable[[Any], object],
    ) -> None:
        """Show a list whose details are sentences. `about` is for help."""
        super().__init__()
        self.ABOUT = about
        self.listing = Listing(self, heading, items, Menu(self, choose), wordy=True)  # the list
