"""Finding a file by typing its path."""

import os
from itertools import islice
from typing import NamedTuple

from ninefold.formats.puzzle import plain
from ninefold.opening.paths import dropped_path
from ninefold.words import Item

MOST_LISTED = 300  # names; typing narrows a longer list


class Name(NamedTuple):
    """Something in a folder."""

    text: str  # its name
    is_folder: bool  # or else it is a file

    def __str__(self) -> str:
        """The name, with a slash after a folder's."""
        return f"{self.text}/" if self.is_folder else self.text


PARENT = Name("..", is_folder=True)  # the way up


class Browser:
    """Lists the folder that a path is in. A folder is read once, and not for each key."""

    def __init__(self) -> None:
        """Start with no folder read."""
        self._folder: str | None = None  # the one that was last read; "" for the current one
        self._names: list[Name] = []  # in it: the folders and then the files, by name

    def matches(self, typed: str, most: int) -> list[Name]:
        """The names that the end of a typed path is the start of. Raises `OSError`."""
        folder, start = os.path.split(os.path.expanduser(typed))
        if folder != self._folder:
            self._names = _read(folder)
            self._folder = folder
        if not start:
            visible = (n for n in self._names if n == PARENT or not n.text.startswith("."))
            return list(islice(visible, most))
        lower = start.lower()
        found = [name for name in self._names if name.text.lower().startswith(lower)]
        # An exact match comes first, so that Enter after a whole name opens it.
        return sorted(found, key=lambda name: name.text != start)[:most]

    def menu(self, typed: str) -> tuple[list[Item], str]:
        """The names that fit a typed path, and if there are none, why."""
        is_quoted = "\\ " in typed or typed.startswith(("'", '"'))  # as a shell would have it
        try:
            names = self.matches(dropped_path(typed) if is_quoted else typed, MOST_LISTED + 1)
        except (OSError, ValueError) as error:  # ValueError: a name that the system cannot take
            why = getattr(error, "strerror", error)
            return [], plain(f"Cannot open {os.path.dirname(typed)}: {why}")
        blurb = "Not all are listed: type to narrow the list." if len(names) > MOST_LISTED else ""
        items = [Item(plain(str(name)), name, blurb=blurb) for name in names[:MOST_LISTED]]
        return items, "" if names else "No name here starts like that."

    def where(self, width: int) -> str:
        """The whole path of the folder that was last listed, or of a long one, its end."""
        path = os.path.abspath(self._folder or os.curdir)
        return path if len(path) <= width else f"…{path[1 - width :]}"

    def path_of(self, name: Name) -> str:
        """The path of a name that was listed. A folder's is ready to be typed on from."""
        path = os.path.join(self._folder or "", name.text)
        if not name.is_folder:
            return path
        path = os.path.normpath(path)
        return "" if path == os.curdir else os.path.join(path, "")


def _read(folder: str) -> list[Name]:
    """All that is in a folder, in order."""
    with os.scandir(folder or os.curdir) as entries:
        names = [Name(entry.name, _is_folder(entry)) for entry in entries]
    return [PARENT, *sorted(names, key=lambda name: (not name.is_folder, name.text.lower()))]


def _is_folder(entry: os.DirEntry[str]) -> bool:
    """Whether an entry is a folder. A link that cannot be followed is not."""
    try:
        return entry.is_dir()
    except OSError:
        return False
