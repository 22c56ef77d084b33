"""The puzzles of an opened file or a paste, read a page at a time."""

import os
from collections.abc import Iterator
from threading import Event, Lock
from typing import NamedTuple

from ninefold.core.grid import count_filled, to_line
from ninefold.core.phrases import counted
from ninefold.core.tags import either
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, plain
from ninefold.formats.reader import CLIPBOARD, read_file, read_source, read_text
from ninefold.formats.stopping import until
from ninefold.opening.confirming import is_unsure
from ninefold.opening.paths import dropped_paths
from ninefold.words import Item

PAGE_SIZE = 100  # entries
PICTURED_PAGE_SIZE = 12  # if they come from pictures, where each can take a second to read


class EntryPage(NamedTuple):
    """Some entries of a collection."""

    entries: list[Entry]  # puzzles and errors
    start: int  # the index of the first, in the whole collection
    has_more: bool  # false once the source is known to end on or before this page

    @property
    def only_entry(self) -> Entry | None:
        """The source's puzzle or error, if that is all that it holds."""
        is_whole_source = self.start == 0 and not self.has_more
        return self.entries[0] if is_whole_source and len(self.entries) == 1 else None

    def menu(self) -> list[Item]:
        """The entries by number. An item's value is the index of its entry in this page."""
        items = []
        for index, entry in enumerate(self.entries):
            number = either(str(self.start + index + 1), "")  # plain mode numbers every list itself
            if isinstance(entry, PuzzleError):
                items.append(
                    Item(number, index, either("✗ ", "Not read: ") + plain(entry.cause), str(entry))
                )
                continue
            givens = counted(count_filled(entry.grid), "given")
            label = "Unsure: open it to check it" if is_unsure(entry) else entry.title
            # Its 81 cells would be too much to hear.
            detail = givens + either("  ", ". ") + (label or either(to_line(entry.grid), ""))
            items.append(Item(number, index, detail, f"From {entry.place}."))
        return items


class Collection:
    """Reads only as far as the player looks, so that a huge file opens at once."""

    def __init__(self, name: str, entries: Iterator[Entry]) -> None:
        """Read nothing yet."""
        self.name = name  # what to call it
        self._unread = entries  # the rest of the source
        self._read: list[Entry] = []  # what has come from it so far
        self._ended = False  # whether that is all of it
        self._closed = Event()  # set once nobody wants any more
        self._reading = Lock()  # held by the one thread that may use `_unread`

    def is_pictured(self) -> bool:
        """Whether the puzzles come from a picture or a PDF. The first is read, to find out."""
        if not self._read:
            self._read_up_to(1)
        first = self._read[0] if self._read else None
        return isinstance(first, Puzzle) and first.sighting is not None

    def page_size(self) -> int:
        """How many entries a full page has."""
        return PICTURED_PAGE_SIZE if self.is_pictured() else PAGE_SIZE

    def page(self, number: int) -> EntryPage:
        """A page, counting from 0. This can take long, as in a huge file with no puzzle in it."""
        size = self.page_size()
        start, end = number * size, (number + 1) * size
        if len(self._read) <= end:
            self._read_up_to(end + 1)  # one entry more tells whether another page follows
        return EntryPage(self._read[start:end], start, len(self._read) > end or not self._ended)

    def close(self) -> None:
        """Stop reading, from any thread. A `page` in progress returns with what it has."""
        self._closed.set()
        self._unread = iter(())  # Python closes the file when its reader is let go

    def _read_up_to(self, count: int) -> None:
        """Read until there are this many entries, the source ends, or the collection is closed."""
        with self._reading, until(self._closed):
            unread = self._unread
            while len(self._read) < count and not self._closed.is_set():
                entry = next(unread, None)
                if entry is None:
                    self._ended = True
                    return
                self._read.append(entry)


def files_collection(paths: list[str]) -> Collection:
    """The puzzles of one file or several, in order."""
    name = paths[0] if len(paths) == 1 else counted(len(paths), "file")
    return Collection(name, _read_files(paths))


def _read_files(paths: list[str]) -> Iterator[Entry]:
    """Read each file, unless it is a pipe or a device, which could keep us waiting for ever."""
    for path in paths:
        if os.path.isfile(path) or not os.path.exists(path):
            yield from read_file(path)
        else:
            kind = "a folder" if os.path.isdir(path) else "a pipe or a device"
            yield PuzzleError(f"found {kind}, expected an ordinary file", None, path)


def clipboard_collection() -> Collection:
    """The puzzles of the screenshot or the text on the clipboard."""
    return Collection("The clipboard", read_source(CLIPBOARD))


def pasted_collection(text: str) -> Collection:
    """The puzzles of pasted text, or of the files that it names."""
    paths = dropped_paths(text)
    if not paths:
        return Collection("Pasted text", read_text(text, "The paste"))
    return files_collection(paths)
