"""Open Puzzle: from a file, a paste or the keyboard to the editor, by way of a list if need be."""

import os
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from ninefold.core.grid import count_filled, to_line
from ninefold.core.phrases import counted, sentence
from ninefold.formats.collection import PAGE_SIZE, Collection
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, plain
from ninefold.formats.reader import read_file, read_text
from ninefold.ui.keys import BACK, Command
from ninefold.ui.screens.editor import EditorPage
from ninefold.ui.screens.file_picker import FilePicker
from ninefold.ui.screens.menu_page import CHOOSE, JUMP, STEP, Item, MenuPage

if TYPE_CHECKING:
    from ninefold.ui.app import NinefoldApp


def open_pasted(app: "NinefoldApp", text: str) -> str:
    """Open pasted text, or the file that it names. Returns what there is to say."""
    path = text.strip().strip("'\"")  # as a terminal pastes a file that is dropped on it
    if os.path.isfile(path):  # Path's raises on a name that is too long
        return open_file(app, path)
    return _open(app, Collection("Pasted text", read_text(text, "The paste")))


def open_file(app: "NinefoldApp", path: str) -> str:
    """Open a file. Returns what there is to say."""
    return _open(app, Collection(path, read_file(path)))


def _open(app: "NinefoldApp", collection: Collection) -> str:
    """Open the only puzzle, or the list of several. Returns what there is to say."""
    entry = collection.page(0).only_entry
    if isinstance(entry, PuzzleError):
        return str(entry)
    if entry is None:
        app.open(CollectionPage(collection))
    elif isinstance(app.screen, EditorPage):
        app.editor.load(entry.grid)
        return _remark(entry)
    else:
        _edit_puzzle(app, entry)
    return ""


def _edit_puzzle(app: "NinefoldApp", puzzle: Puzzle) -> None:
    """Open the editor on a puzzle. Undo brings back what was there."""
    app.editor.load(puzzle.grid)
    _edit(app, _remark(puzzle))


def _edit(app: "NinefoldApp", remark: str = "") -> None:
    """Open the editor, as it was left."""
    app.open(EditorPage(app.editor, remark, partial(open_pasted, app)))


def _remark(puzzle: Puzzle) -> str:
    """The puzzle's title, and how it was read."""
    return "\n".join(filter(None, (puzzle.title, puzzle.note and sentence(puzzle.note))))


class OpenPage(MenuPage):
    """The three ways in."""

    WORDY = True  # each entry says what it is for

    def __init__(self) -> None:
        """Show the choice."""
        super().__init__("Open Puzzle")

    def items(self) -> list[Item]:
        """A file, a paste, or the keyboard."""
        app = self.ninefold
        how = "Paste now, with your terminal's own paste key."
        return [
            Item(
                "Pick a file",
                lambda: app.open(FilePicker(partial(open_file, app))),
                "Text, spreadsheet, JSON or XML",
            ),
            Item(
                "Paste text",
                lambda: _edit(app, how),
                "A grid, a line or a link",
                "You can also paste right here, or on the main menu.",
            ),
            Item("Type it in", lambda: _edit(app), "From a newspaper or a book"),
        ]


class CollectionPage(MenuPage):
    """The puzzles of a collection, and the errors among them, a page at a time."""

    def __init__(self, collection: Collection) -> None:
        """Show the first page."""
        super().__init__(plain(os.path.basename(collection.name)))
        self._collection = collection  # the controller
        self._shown = collection.page(0)  # the page on show

    def commands(self) -> Iterable[Command]:
        """The keys of a list, and those that turn its pages."""
        earlier = Command("turn", ("left",), "Earlier" if self._shown.start else "", takes_key=True)
        later = Command("turn", ("right",), "Later" if self._shown.has_more else "", takes_key=True)
        return STEP, JUMP, earlier, later, CHOOSE, BACK

    def items(self) -> list[Item]:
        """The entries of this page, by number."""
        page = enumerate(self._shown.entries, self._shown.start + 1)
        return [self._item(number, entry) for number, entry in page]

    def _item(self, number: int, entry: Entry) -> Item:
        """A puzzle opens in the editor. An error says what it is."""
        if isinstance(entry, PuzzleError):
            return Item(str(number), lambda: None, f"✗ {plain(entry.cause)}", str(entry))
        detail = (
            f"{counted(count_filled(entry.grid), 'given')}  {entry.title or to_line(entry.grid)}"
        )
        choose = partial(_edit_puzzle, self.ninefold, entry)
        return Item(str(number), choose, detail, f"From line {entry.line}.")

    def do_turn(self, key: str) -> None:
        """Turn the page."""
        number = self._shown.start // PAGE_SIZE
        if key == "left" or self._shown.has_more:
            self._shown = self._collection.page(max(0, number + (1 if key == "right" else -1)))
        self.refill()
