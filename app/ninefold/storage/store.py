"""The JSON files that outlive a game. They hold settings, best times, progress and past games.

Trouble with a file never stops play. A file that cannot be understood is never written to, since
it may be one that its owner can correct, or one from a newer Ninefold.
"""

import json
import re
import stat
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

from ninefold.core.grid import Grid, from_line
from ninefold.storage.files import replace_file

LARGEST_FILE = 16 << 20  # bytes; ours stay far below it
LOCK_SECONDS = 1.0  # to wait for another game that is writing

Document: TypeAlias = dict[str, Any]  # a file's JSON object
Migration: TypeAlias = Callable[[Document], None]  # changes one in place, to the next version
Value = TypeVar("Value")  # what the program makes of it


class StorageError(Exception):
    """A file could not be read or written. The message is for the player."""


class FaultError(ValueError):
    """A document has a fault that its owner could correct. The message names it for them."""


def count_in(value: object) -> int:
    """A value from a document, which must be a whole number that is not negative."""
    if type(value) is not int or not 0 <= value < 10**12:
        raise ValueError("not a count")
    return value


def number_in(value: object, least: float, most: float) -> float:
    """A value from a document, which must be a number in a range."""
    if not isinstance(value, int | float) or not least <= value <= most:
        raise ValueError("not a number in its range")
    return float(value)


def flag_in(value: object) -> bool:
    """A value from a document, which must be true or false."""
    if not isinstance(value, bool):
        raise TypeError("not true or false")
    return value


def date_in(text: str | None) -> date | None:
    """A date from a document, if there is one."""
    return None if text is None else date.fromisoformat(text)


def puzzle_in(line: str) -> Grid:
    """A puzzle from a document, which must be 81 digits and dots."""
    if not re.fullmatch(r"[.1-9]{81}", line):
        raise ValueError("not a puzzle")
    return from_line(line)


class Store(Generic[Value]):
    """One file, and how to understand it."""

    def __init__(
        self,
        path: Path,
        parse: Callable[[Document], Value],
        migrations: Sequence[Migration] = (),
        indent: int | None = 2,
    ) -> None:
        """`parse` raises `ValueError`, `TypeError` or `KeyError` for a damaged document."""
        self.path = path  # which need not exist yet
        self._parse = parse  # gives the defaults for a document with only a version
        self._migrations = migrations  # the first leads from version 1 to 2, and so on
        self._indent = indent  # spaces for each level of the JSON; with None, it is one line
        self.version = len(migrations) + 1  # of the format that is written
        self.writes = True  # whether changes go to the file; if not, they last until the exit
        self._unsaved: list[Callable[[Document], None]] = []  # the changes that are not in the file

    def load(self) -> Value:
        """What the file holds. Raises `StorageError`."""
        _, value = self._read()
        return value

    def view(self) -> tuple[Value, str]:
        """What the file would hold with the unsaved changes, and why it cannot be read, if so."""
        try:
            (document, value), trouble = self._read(), ""
        except StorageError as error:
            document, trouble = {"version": self.version}, str(error)
        for change in self._unsaved:
            change(document)
        return self._parse(document) if trouble or self._unsaved else value, trouble

    def update(self, change: Callable[[Document], None]) -> None:
        """Change the document as it is on disk right now.

        A lock makes two games take turns, so neither overwrites what the other has just added.
        Raises `StorageError`. The change is then kept in memory, and tried again with the next.
        """
        self._unsaved.append(change)
        if not self.writes:
            return
        from filelock import FileLock  # slow to import, and not needed for the first frame

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                document, _ = self._read()
                for unsaved in self._unsaved:
                    unsaved(document)
                replace_file(self.path, self._encoded(document))
        except OSError as error:
            reason = error.strerror or "another program is holding it"
            raise StorageError(f"Cannot save to {self.path}: {reason}.") from error
        self._unsaved.clear()

    def _encoded(self, document: Document) -> bytes:
        """The content of the file. Raises `StorageError` if that could not be read back."""
        try:
            content = f"{json.dumps(document, indent=self._indent)}\n".encode()
        except RecursionError as error:  # Python can read deeper nesting than it can write
            raise StorageError(self._left_alone("damaged")) from error
        if len(content) > LARGEST_FILE:
            raise StorageError(self._left_alone("too large"))
        return content

    def _read(self) -> tuple[Document, Value]:
        """The document, known to be good, and what it holds."""
        try:
            document = self._as_stored()
            if type(document.get("version")) is not int or document["version"] < 1:
                raise FaultError(f'it needs "version": {self.version}')
            if document["version"] > self.version:
                raise StorageError(self._left_alone("from a newer Ninefold"))
            for migrate in self._migrations[document["version"] - 1 :]:
                migrate(document)
            document["version"] = self.version
            value = self._parse(document)
        except OSError as error:
            raise StorageError(f"Cannot read {self.path}: {error.strerror}.") from error
        except json.JSONDecodeError as error:
            slip = f"its JSON has a slip on line {error.lineno}, or just before"
            raise StorageError(self._left_alone(f"damaged ({slip})")) from error
        except FaultError as error:
            raise StorageError(self._left_alone(f"damaged ({error})")) from error
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise StorageError(self._left_alone("damaged")) from error
        return document, value

    def _as_stored(self) -> Any:
        """The JSON in the file. A missing file is an empty one of version 1, which is migrated."""
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return {"version": 1}
        if not stat.S_ISREG(status.st_mode) or status.st_size > LARGEST_FILE:
            raise ValueError("not a small file")
        return json.loads(self.path.read_bytes())

    def _left_alone(self, why: str) -> str:
        """The message for a file that we will not touch. The folder is last, as it may be cut."""
        return f"{self.path.name} is {why}, so it is left alone. It is in {self.path.parent}"


class MemoryStore(Store[Value]):
    """A store with no file. It starts empty, and lasts until the exit."""

    def __init__(self, like: Store[Value]) -> None:
        """Understand a document as another store does."""
        super().__init__(like.path, like._parse)
        self._document: Document = {}  # as it stands

    def view(self) -> tuple[Value, str]:
        """What the document holds. There is never any trouble."""
        return self._parse(self._document), ""

    def update(self, change: Callable[[Document], None]) -> None:
        """Change the document."""
        change(self._document)
