"""The puzzles of an opened file or a paste, read a page at a time."""

from collections.abc import Iterator
from itertools import islice
from threading import Thread

from ninefold.formats.puzzle import Entry

PAGE_SIZE = 100  # entries
PATIENCE = 0.3  # seconds to wait for a page, before leaving it to arrive in the background


class Collection:
    """Reads only as far as the player looks, so that a huge file opens at once."""

    def __init__(self, name: str, entries: Iterator[Entry]) -> None:
        """Read the first page."""
        self.name = name  # what to call it
        self.start = 0  # the index of the first entry on the current page
        self._unread = entries  # the rest of the source
        self._read: list[Entry] = []  # what has come from it so far
        self._reader = self._read_page()  # the thread that is reading, or last did

    @property
    def page(self) -> list[Entry]:
        """The puzzles and errors on the current page."""
        return self._read[self.start : self.start + PAGE_SIZE]

    @property
    def has_more(self) -> bool:
        """Whether a page follows this one."""
        return len(self._read) > self.start + PAGE_SIZE

    @property
    def busy(self) -> bool:
        """Whether the page is still being read."""
        return self._reader.is_alive()

    @property
    def only_entry(self) -> Entry | None:
        """The source's puzzle or error, if that is all that it holds."""
        return self._read[0] if not self.busy and len(self._read) == 1 else None

    def wait(self) -> None:
        """Wait for the page, however long it takes."""
        self._reader.join()

    def turn(self, direction: int) -> None:
        """Go to the next page (1) or the one before (-1), if there is one."""
        if not self.busy and (direction < 0 or self.has_more):
            self.start = max(0, self.start + direction * PAGE_SIZE)
            self._reader = self._read_page()

    def _read_page(self) -> Thread:
        """Read in a thread, because a huge file with no puzzle in it takes long to say so."""
        # One entry more than the page tells whether another page follows.
        wanted = islice(self._unread, max(0, self.start + PAGE_SIZE + 1 - len(self._read)))
        reader = Thread(target=self._read.extend, args=(wanted,), daemon=True)
        reader.start()
        reader.join(PATIENCE)
        return reader
