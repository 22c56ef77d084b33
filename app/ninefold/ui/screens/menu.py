"""A screen that is a list to choose from."""

from abc import abstractmethod

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from ninefold.ui import keys
from ninefold.ui.screens.column import ColumnScreen
from ninefold.ui.widgets.menu import Item, Menu

WORDY_WIDTH = 60  # columns that a list needs, to have a sentence beside each label


class MenuScreen(ColumnScreen):
    """A heading, a list, and a line or two about the highlighted item."""

    WORDY = False  # whether the details are sentences

    def __init__(self, heading: str) -> None:
        """Make the widgets. None of them reads markup, so any text is safe to show."""
        super().__init__(heading)
        self.menu = Menu()  # the list
        self.blurb = Static(classes="blurb", markup=False)  # under the list
        self.notice = ""  # shown in place of the blurb, until the next key

    @abstractmethod
    def items(self) -> list[Item]:
        """What there is to choose from."""

    def compose(self) -> ComposeResult:
        """The three parts, in a column."""
        yield Vertical(self.heading, self.menu, self.blurb, classes="column")
        yield from super().compose()

    def refill(self, highlighted: int = 0) -> None:
        """Ask for the items again."""
        items = self.items()
        if self.WORDY and self.app.size.width < WORDY_WIDTH:
            items = [item._replace(detail="", blurb=item.detail) for item in items]
        self.menu.fill(items, highlighted)
        self.redraw()

    def redraw(self) -> None:
        """Say what the highlighted item is, or what went wrong."""
        super().redraw()
        current = self.menu.current
        self.blurb.set_class(bool(self.notice), "bad")
        self.blurb.update(self.notice or (current.blurb if current else ""), layout=False)

    def tell(self, message: str) -> None:
        """Show a message in place of the blurb."""
        self.notice = message
        self.redraw()

    def on_mount(self) -> None:
        """Fill the list."""
        self.refill()

    def on_resize(self) -> None:
        """Fill it again for the new width."""
        if self.WORDY:
            self.refill(self.menu.highlighted or 0)

    def on_key(self) -> None:
        """Any key puts a notice away, unless it is all that there is to see."""
        if self.menu.items:
            self.tell("")

    def on_option_list_option_highlighted(self) -> None:
        """Follow the highlight."""
        self.redraw()

    def on_option_list_option_selected(self, message: Menu.OptionSelected) -> None:
        """Do what the chosen item does."""
        self.tell("")
        self.menu.items[message.option_index].choose()


class SubMenuScreen(MenuScreen):
    """A list that has another screen to go back to."""

    BINDINGS = [keys.HELP, keys.BACK]  # besides those of the list
