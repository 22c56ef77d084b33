"""The file picker: a folder's list, narrowed by a path as it is typed."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from ninefold.formats.puzzle import plain
from ninefold.ui.keys import Command
from ninefold.ui.screens.menu_page import JUMP, STEP, Item, MenuPage

MOST_LISTED = 300  # names; typing narrows a longer list


class FilePicker(MenuPage):
    """Letters are typed, so only keys with names are commands here."""

    def __init__(self, open_file: Callable[[str], str]) -> None:
        """`open_file` opens the file that is picked, and returns what there is to say."""
        super().__init__("")
        self._open_file = open_file  # passed in, because it opens other screens
        self._typed = ""  # the path so far, from the current folder

    def commands(self) -> Iterable[Command]:
        """The keys of a list, and one to erase."""
        choose, back = Command("choose", ("enter",), "Open"), Command("back", ("escape",), "Back")
        return STEP, JUMP, choose, Command("erase", ("backspace", "ctrl+u"), takes_key=True), back

    def items(self) -> list[Item]:
        """The folders and then the files whose names start with what was typed."""
        folder, start = os.path.split(os.path.expanduser(self._typed))
        try:
            with os.scandir(folder or ".") as entries:
                names = [e.name for e in entries if e.name.lower().startswith(start.lower())]
        except (OSError, ValueError) as error:
            self.notice = plain(f"Cannot open {folder}: {getattr(error, 'strerror', error)}")
            return []
        if "..".startswith(start):
            names.append("..")
        paths = [Path(folder, name) for name in names if start or name == ".." or name[0] != "."]
        # An exact match comes first, so that Enter after a whole name opens it.
        paths.sort(key=lambda path: (path.name != start, not _is_folder(path), path.name.lower()))
        blurb = "Type to narrow the list, or to give a path."
        if len(paths) > MOST_LISTED:
            blurb += " Not all are listed."
        items = [
            Item(
                plain(path.name) + ("/" if _is_folder(path) else ""),
                partial(self._pick, path),
                blurb=blurb,
            )
            for path in paths[:MOST_LISTED]
        ]
        if not items:
            self.notice = "No name here starts like that."
        return items

    def draw(self) -> None:
        """The heading is the path, or as much of its end as fits."""
        path = plain(self._typed) or "./"
        room = min(self.app.size.width, 64) - 12
        self.heading.update(f"Open: {path if len(path) <= room else '…' + path[-room:]}▏")
        super().draw()

    def press(self, key: str) -> None:
        """Type a character, or run a command."""
        if len(key) == 1 or key == "space":
            self._retype(self._typed + (" " if key == "space" else key))
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        """A paste is a path here."""
        self._retype(self._typed + plain(text.strip().strip("'\"")[:1000]))

    def do_erase(self, key: str) -> None:
        """Take back the last character, or with Ctrl+U, all of them."""
        self._retype(self._typed[:-1] if key == "backspace" else "")

    def do_choose(self) -> None:
        """Open the highlighted name. With none, try what was typed, to say why it fails."""
        if self.current:
            super().do_choose()
        else:
            self._pick(Path(self._typed))

    def _retype(self, typed: str) -> None:
        """Change the path, and with it the list."""
        self._typed, self.notice = typed, ""
        self.refill()

    def _pick(self, path: Path) -> None:
        """Enter a folder, or open a file."""
        if _is_folder(path):
            self._retype(os.path.join(os.path.normpath(path), "").removeprefix("./"))
        elif os.path.isfile(path) or not os.path.exists(path):
            self.notice = self._open_file(str(path))
        else:  # a pipe or a device could keep us waiting for ever
            self.notice = f"{plain(path.name)} is not an ordinary file."


def _is_folder(path: Path) -> bool:
    """Whether the path is a folder. `Path.is_dir` would raise where we may not look."""
    return os.path.isdir(path)
