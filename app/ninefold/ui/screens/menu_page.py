"""A screen that is a list to choose from."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Offset
from textual.widgets import OptionList, Static

from ninefold.ui.keys import BACK, HELP, Command
from ninefold.ui.screens.page import Page

POINTER = "▸"  # marks the highlighted item, also where there is no colour

# The keys of every list.
STEP = Command("step", ("down", "up", "tab", "shift+tab"), "Move", takes_key=True)
JUMP = Command("jump", ("pageup", "pagedown", "home", "end"), takes_key=True)
CHOOSE = Command("choose", ("enter", "space"), "Choose")


class Item(NamedTuple):
    """One line of a list."""

    label: str  # in bold
    choose: Callable[[], object]  # what choosing it does
    detail: str = ""  # beside the label
    blurb: str = ""  # under the list, while the item is highlighted


class MenuPage(Page):
    """A heading, a list, and a line or two about the highlighted item."""

    WORDY = False  # whether the details are sentences

    def __init__(self, heading: str) -> None:
        """Make the widgets. None of them reads markup, so any text is safe to show."""
        super().__init__()
        self.heading = Static(heading, classes="heading", markup=False)  # above the list
        self.menu = OptionList(markup=False, compact=True)  # the list
        self.menu.can_focus = False
        self.blurb = Static(classes="blurb", markup=False)  # under the list
        self.notice = ""  # shown in place of the blurb, until the next key
        self._items: list[Item] = []  # those on show
        self._column = 0  # the width of the widest label that has a detail beside it
        self._pointed: int | None = None  # the item that has the pointer

    @abstractmethod
    def items(self) -> list[Item]:
        """What there is to choose from."""

    def content(self) -> ComposeResult:
        """The three parts, in a column."""
        yield Vertical(self.heading, self.menu, self.blurb, classes="column")

    def commands(self) -> Iterable[Command]:
        """The keys of a list."""
        return STEP, JUMP, CHOOSE, HELP, BACK

    def on_mount(self) -> None:
        """Fill the list."""
        self.refill()

    def on_resize(self) -> None:
        """Fill it again for the new width."""
        if self.WORDY:
            self.refill(self.menu.highlighted or 0)

    def refill(self, highlighted: int = 0) -> None:
        """Ask for the items again."""
        self._items = self.items()
        if self.WORDY and self.app.size.width < 60:  # a sentence has room only under the list
            self._items = [item._replace(detail="", blurb=item.detail) for item in self._items]
        self._column = max((cell_len(i.label) for i in self._items if i.detail), default=0)
        self.menu.set_options(self._prompt(item, " ") for item in self._items)
        self.menu.highlighted = highlighted if self._items else None
        self._pointed = None
        self.draw()

    def _prompt(self, item: Item, pointer: str) -> Content:
        """An item's line."""
        space = " " * (self._column + 2 - cell_len(item.label))
        return Content.assemble((f"{pointer} {item.label}", "bold"), space, item.detail)

    @property
    def current(self) -> Item | None:
        """The highlighted item."""
        return None if self.menu.highlighted is None else self._items[self.menu.highlighted]

    def draw(self) -> None:
        """Point at the highlighted item, and say what it is, or what went wrong."""
        if self._pointed != self.menu.highlighted:
            for index, pointer in ((self._pointed, " "), (self.menu.highlighted, POINTER)):
                if index is not None:
                    prompt = self._prompt(self._items[index], pointer)
                    self.menu.replace_option_prompt_at_index(index, prompt)
            self._pointed = self.menu.highlighted
        self.blurb.set_class(bool(self.notice), "bad")
        self.blurb.update(self.notice or (self.current.blurb if self.current else ""))

    def tell(self, message: str) -> None:
        """Show a message in place of the blurb."""
        self.notice = message

    def press(self, key: str) -> None:
        """Any key puts a notice away, unless it is all that there is to see."""
        if self._items:
            self.notice = ""
        super().press(key)

    def paste(self, text: str) -> None:
        """Open a pasted puzzle, unless this list lies over a game."""
        from ninefold.ui.screens.opening import open_pasted  # which imports this module

        if self.ninefold.game is None:
            self.notice = open_pasted(self.ninefold, text)

    def click_at(self, point: Offset) -> None:
        """Choose the item that was clicked."""
        index = self.get_style_at(*point).meta.get("option")
        if index is not None and index < len(self._items):
            self.notice, self.menu.highlighted = "", index
            self.do_choose()

    def do_step(self, key: str) -> None:
        """Highlight the next item or the one before, wrapping at the ends."""
        if key in ("down", "tab"):
            self.menu.action_cursor_down()
        else:
            self.menu.action_cursor_up()

    def do_jump(self, key: str) -> None:
        """Move the highlight by a screenful, or to an end."""
        if self.menu.highlighted is not None:
            distance = self.menu.size.height if key.startswith("page") else len(self._items)
            self.menu.highlighted += distance if key in ("pagedown", "end") else -distance

    def do_choose(self) -> None:
        """Choose the highlighted item."""
        if self.current:
            self.current.choose()
