"""A column in the middle of the window, with a heading over a list or a text."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import OptionList, Static

from ninefold.ui import keys
from ninefold.ui.keys import bind
from ninefold.ui.page import Page
from ninefold.words import Item

POINTER = "▸"  # marks the highlighted item, also where there is no colour
WORDY_WIDTH = 60  # columns that a list needs, to have a sentence beside each label
LARGE_WINDOW = Size(100, 30)  # from which a screen spreads out
AROUND_LIST = 13  # lines of such a window that the heading, the blurb and the key bar may take


class Menu(OptionList):
    """An `OptionList` of items, with a pointer. It reads no markup, so any text is safe in it."""

    BINDINGS = [  # added to the list's own
        bind("down", "down", "cursor_down", label="Move", help="move", key_display="↑↓"),
        bind("up", "up", "cursor_up", help="move"),
        bind("next_item", "tab", "cursor_down"),
        bind("previous_item", "shift+tab", "cursor_up"),
        bind("choose", "enter,space", "select", label="Choose", help="choose; so does a click"),
    ]

    def __init__(self) -> None:
        """Start empty."""
        super().__init__(markup=False, compact=True)
        self.items: Sequence[Item] = ()  # those on show
        self._column = 0  # the width of the widest label that has a detail beside it
        self._pointed: int | None = None  # the item that has the pointer

    @property
    def current(self) -> Item | None:
        """The highlighted item."""
        return None if self.highlighted is None else self.items[self.highlighted]

    def fill(self, items: Sequence[Item], highlighted: int = 0, ruled: bool = False) -> None:
        """Replace the items. If they are `ruled`, each has a line between it and the next."""
        self.items, self._pointed = items, None
        self._column = max((cell_len(item.label) for item in items if item.detail), default=0)
        lines = [self._line(item, " ") for item in items]
        self.set_options([x for line in lines for x in (line, None)][:-1] if ruled else lines)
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


class ColumnScreen(Page):
    """A heading over some widgets."""

    # Classes for the stylesheet, by the width of the window.
    HORIZONTAL_BREAKPOINTS = [
        (0, "-narrow"),
        (60, "-wide"),
        (LARGE_WINDOW.width, "-broad"),
    ]
    # The same, by the height of the window.
    VERTICAL_BREAKPOINTS = [
        (0, "-short"),
        (22, "-normal"),
        (LARGE_WINDOW.height, "-tall"),
    ]
    SHOWS_MESSAGE = False  # only a list has a place for one

    def __init__(self, heading: str, *body: Widget) -> None:
        """Make the heading. It reads no markup, so any text is safe to show."""
        super().__init__()
        self.heading = Static(self.app.written(heading), classes="heading", markup=False)  # on top
        self.body = list(body)  # under it

    def compose(self) -> ComposeResult:
        """The column, under the widgets of every page."""
        yield Vertical(self.heading, *self.body, classes="column")
        yield from super().compose()


class TextScreen(ColumnScreen):
    """A heading over a text that scrolls."""

    def __init__(self, heading: str) -> None:
        """Make the place for the text."""
        self._view = Static(markup=False)  # where it goes
        super().__init__(heading, Reader(self._view))

    def text(self) -> Content:
        """What to show, at the window's present width."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Set the text afresh."""
        self._view.update(self.text())
        super().catch_up()


class ListScreen(ColumnScreen):
    """A heading, a list, and under it the page's message or the highlighted item's blurb."""

    SHOWS_MESSAGE = True  # in place of the blurb
    IS_WORDY = True  # whether the items' details are sentences, which need room

    def __init__(self, heading: str, menu: Menu | None = None) -> None:
        """Make the list, unless one is given."""
        self.menu = menu or Menu()  # the list
        self.blurb = Static(classes="blurb", markup=False)  # under it
        super().__init__(heading, self.menu, self.blurb)

    def items(self) -> Sequence[Item]:
        """What to list. This is asked again whenever the page comes on top."""
        raise NotImplementedError

    def choose(self, value: Any) -> None:
        """Do what an item stands for."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Ask for the items again, and stay on the same one."""
        self.refill(self.menu.highlighted or 0)

    def refill(self, highlighted: int = 0) -> None:
        """Ask for the items again. In a narrow window, a wordy detail becomes the blurb."""
        written = self.app.written
        items = [
            Item(written(label), value, written(detail), written(blurb))
            for label, value, detail, blurb in self.items()
        ]
        if self.IS_WORDY and self.app.size.width < WORDY_WIDTH:
            items = [item._replace(detail="", blurb=item.detail) for item in items]
        width, height = self.app.size
        has_room = width >= LARGE_WINDOW.width and 2 * len(items) + AROUND_LIST <= height
        self.menu.fill(items, min(highlighted, len(items) - 1), ruled=has_room)
        self.redraw()

    def draw(self) -> None:
        """Say what went wrong, or else what the highlighted item is."""
        message, current = self.app.written(self.message), self.menu.current
        self.blurb.set_class(bool(message), "bad")
        self.blurb.update(message or (current.blurb if current else ""), layout=False)

    def on_key(self) -> None:
        """Any key puts a message away, unless it is all that there is to see."""
        if self.menu.items:
            self.tell("")

    def on_option_list_option_highlighted(self) -> None:
        """Say what the highlighted item is."""
        self.redraw()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        """Pass the choice on."""
        self.tell("")
        self.choose(self.menu.items[message.option_index].value)


class MenuScreen(ListScreen):
    """A list that another screen opens, and takes the choice from."""

    BINDINGS = [keys.HELP, keys.BACK]  # besides those of the list

    def __init__(
        self,
        heading: str,
        about: str,
        items: Callable[[], Sequence[Item]],
        choose: Callable[[Any], object],
    ) -> None:
        """`about` is for help."""
        super().__init__(heading)
        self.ABOUT = about
        self._items, self._choose = items, choose  # what to list, and what a choice does

    def items(self) -> Sequence[Item]:
        """Those of the screen that opened it."""
        return self._items()

    def choose(self, value: Any) -> None:
        """Leave that to the screen that opened it."""
        self._choose(value)
