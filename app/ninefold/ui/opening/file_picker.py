"""The file picker: a folder's list, narrowed by a path as it is typed."""

import os

from textual import events
from textual.widgets import Input

from ninefold import about
from ninefold.formats.puzzle import plain
from ninefold.opening.browser import Browser, Name
from ninefold.opening.paths import dropped_path, dropped_paths
from ninefold.ui.column import Listing, Menu
from ninefold.ui.keys import bind
from ninefold.ui.messages import OpenFile
from ninefold.ui.page import Page
from ninefold.words import Item

MOST_LISTED = 300  # names; typing narrows a longer list
WIDEST = 64  # columns of the heading, as the stylesheet has it
LONGEST_PATH = 4096  # characters


class PathInput(Input):
    """The field for the path."""

    BINDINGS = [bind("open", "enter", "submit", label="Choose", help="open it")]  # with a label

    async def on_paste(self, event: events.Paste) -> None:
        """Take a file that is dropped on the window as its path. A whole path replaces the rest.

        Several files do not fit in the field, so they are left to the app, which opens them.
        """
        event.prevent_default()
        if len(dropped_paths(event.text)) > 1:
            return
        event.stop()
        path = plain(dropped_path(event.text[:LONGEST_PATH]))
        # A "/no" that names nothing is no whole path. It is a part of one, typed very fast.
        if os.path.isabs(path) and (os.path.lexists(path) or os.path.dirname(path) != "/"):
            self.clear()
        self.insert_text_at_cursor(path)
        if event.text.endswith(("\r", "\n")):
            await self.action_submit()


class FileList(Menu, can_focus=False):
    """The names. The focus stays in the field, so the screen passes keys on to this."""

    def on_click(self, event: events.Click) -> None:
        """Ignore the second half of a double click, which would land in the folder just opened."""
        if event.chain > 1:
            event.prevent_default()


class FilePicker(Page):
    """A field over a list."""

    ABOUT = about.FILES  # for help
    BINDINGS = [  # letters are typed, so only keys with names are bound
        bind(
            "next_file",
            "down,tab",
            "list('cursor_down')",
            label="Move",
            help="move",
            key_display="↑↓",
        ),
        bind("previous_file", "up,shift+tab", "list('cursor_up')", help="move"),
        bind("later_files", "pagedown", "list('page_down')"),
        bind("earlier_files", "pageup", "list('page_up')"),
        bind("help_with_files", "f1", "app.help", label="Help"),
        bind("close", "escape", "app.pop_screen", label="Back", help="go back"),
    ]

    def __init__(self) -> None:
        """Start in the current folder."""
        super().__init__()
        self.menu = FileList(self, self._pick)  # the names
        self.path = PathInput(  # what has been typed, from the current folder
            placeholder="Type a name or a path",
            max_length=LONGEST_PATH,
            select_on_focus=False,
            compact=True,
        )
        self.path.cursor_blink = False
        self._browser = Browser()  # the controller
        self.listing = Listing(self, "Pick a file", self._items, self.menu, wordy=False)
        self.listing.body.insert(0, self.path)

    def _items(self) -> list[Item]:
        """The names that start with what was typed."""
        typed = self.path.value
        if "\\ " in typed or typed.startswith(("'", '"')):  # as a shell would have it
            typed = dropped_path(typed)
        try:
            names = self._browser.matches(typed, MOST_LISTED + 1)
        except (OSError, ValueError) as error:  # ValueError: a name that the system cannot take
            folder = os.path.dirname(self.path.value)
            self.message = plain(f"Cannot open {folder}: {getattr(error, 'strerror', error)}")
            return []
        self.listing.heading.update(plain(self._browser.where(min(WIDEST, self.app.size.width))))
        self.message = "" if names else "No name here starts like that."
        blurb = "Not all are listed: type to narrow the list." if len(names) > MOST_LISTED else ""
        return [Item(plain(str(name)), name, blurb=blurb) for name in names[:MOST_LISTED]]

    def on_input_changed(self) -> None:
        """Narrow the list."""
        self.listing.refill()

    def on_input_submitted(self) -> None:
        """Open the highlighted name. With none, try what was typed, to say why it fails."""
        if self.menu.current:
            self._pick(self.menu.current.value)
        else:
            self._open(self.path.value)

    async def action_list(self, action: str) -> None:
        """Run one of the list's own actions."""
        await self.menu.run_action(action)

    def _pick(self, name: Name) -> None:
        """Enter a folder, or open a file."""
        path = self._browser.path_of(name)
        if name.is_folder:
            self.path.value = path
            self.path.cursor_position = len(path)
            self.listing.refill()  # now, and not when the field reports it: a key may be waiting
        else:
            self._open(path)

    def _open(self, path: str) -> None:
        """Have a file opened."""
        self.post_message(OpenFile(dropped_path(path)))
