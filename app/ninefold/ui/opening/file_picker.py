"""The file picker: a folder's list, narrowed by a path as it is typed."""

import os

from textual import events
from textual.widgets import Input

from ninefold import about
from ninefold.formats.puzzle import plain
from ninefold.opening.browser import Browser, Name
from ninefold.opening.paths import dropped_path, dropped_paths
from ninefold.ui.column import ListScreen, Menu
from ninefold.ui.keys import bind
from ninefold.ui.messages import OpenFile
from ninefold.words import Item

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


class FilePicker(ListScreen):
    """A field over a list."""

    ABOUT = about.FILES  # for help
    IS_WORDY = False  # names have no details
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
        super().__init__("Pick a file", FileList())
        self.path = PathInput(  # what has been typed, from the current folder
            placeholder="Type a name or a path",
            max_length=LONGEST_PATH,
            select_on_focus=False,
            compact=True,
        )
        self.path.cursor_blink = False
        self._browser = Browser()  # the controller
        self.body.insert(0, self.path)

    def items(self) -> list[Item]:
        """The names that start with what was typed."""
        items, self.message = self._browser.menu(self.path.value)
        self.heading.update(plain(self._browser.where(min(WIDEST, self.app.size.width))))
        return items

    def on_input_changed(self) -> None:
        """Narrow the list."""
        self.refill()

    def on_input_submitted(self) -> None:
        """Open the highlighted name. With none, try what was typed, to say why it fails."""
        if self.menu.current:
            self.choose(self.menu.current.value)
        else:
            self._open(self.path.value)

    async def action_list(self, action: str) -> None:
        """Run one of the list's own actions."""
        await self.menu.run_action(action)

    def choose(self, value: Name) -> None:
        """Enter a folder, or open a file."""
        path = self._browser.path_of(value)
        if value.is_folder:
            self.path.value = path
            self.path.cursor_position = len(path)
            self.refill()  # now, and not when the field reports it: a key may be waiting
        else:
            self._open(path)

    def _open(self, path: str) -> None:
        """Have a file opened."""
        self.post_message(OpenFile(dropped_path(path)))
