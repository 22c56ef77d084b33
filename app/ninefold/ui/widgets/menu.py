"""A list to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.widgets import OptionList

from ninefold.ui.keys import bind

POINTER = "▸"  # marks the highlighted item, also where there is no colour


class Item(NamedTuple):
    """One line of a list."""

    label: str  # in bold
    choose: Callable[[], object]  # what choosing it does
    detail: str = ""  # beside the label
    blurb: str = ""  # under the list, while the item is highlighted


class Menu(OptionList):
    """An `OptionList` of items, with a pointer. It reads no markup, so any text is safe in it."""

    BINDINGS = [  # added to the list's own
        replace(bind("down", "down", "cursor_down", label="Move"), key_display="↑↓"),
        bind("up", "up", "cursor_up"),
        bind("next_item", "tab", "cursor_down"),
        bind("previous_item", "shift+tab", "cursor_up"),
        bind("choose", "enter,space", "select", label="Choose"),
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
