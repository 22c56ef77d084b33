"""The keys. One table drives what they do, the key bar, the help page and the vim key map."""

from collections.abc import Iterable
from typing import NamedTuple

DIGIT_KEYS = tuple("123456789")  # by name, because "²" passes `isdigit`

# How the screen writes a key, where that is not Textual's name for it in title case.
_KEY_NAMES = {"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "Esc"}
_KEY_NAMES |= {"pageup": "PgUp", "pagedown": "PgDn"}


class Command(NamedTuple):
    """Something that a key does."""

    action: str  # the screen's method is `do_` and this
    keys: tuple[str, ...]  # a character, or Textual's name for the key; the first is the one shown
    label: str = ""  # for the key bar; with none, it is not shown there
    help: str = ""  # for the help page; with none, it is not shown there
    takes_key: bool = False  # whether the method needs to know which of the keys it was

    @property
    def key(self) -> str:
        """The key as the screen writes it."""
        if self.keys[:2] == ("down", "up"):
            return "↑↓"
        return "1-9" if self.keys == DIGIT_KEYS else key_name(self.keys[0])


def key_name(key: str) -> str:
    """A key as the screen writes it."""
    return key if len(key) == 1 else _KEY_NAMES.get(key, key.title())


# How each key that moves the cursor moves it: down, and right.
DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
VIM_DIRECTIONS = {"h": "left", "j": "down", "k": "up", "l": "right"}  # the arrows that they mean

QUIT_KEYS = ("ctrl+c", "ctrl+q")  # they work on every screen

# Commands that several screens have.
MOVE = Command("move", tuple(DIRECTIONS), help="move; so does a click", takes_key=True)
NEXT_EMPTY = Command(
    "next_empty", ("tab", "shift+tab"), help="next, previous empty cell", takes_key=True
)
PEEK = Command("peek", ("up", "down"), takes_key=True)
UNDO = Command("undo", ("u", "ctrl+z"), "Undo", "undo")
REDO = Command("redo", ("r", "ctrl+y"), "Redo", "redo")
HELP = Command("help", ("?", "f1"), "Help", "this page")
BACK = Command("back", ("escape", "q"), "Back")
SCROLL = Command(
    "scroll", ("pageup", "pagedown", "[", "]"), help="scroll a long text", takes_key=True
)
DIGIT = Command("digit", DIGIT_KEYS, help="place a digit, or toggle a note", takes_key=True)
NOTES = Command("notes", ("n", "space"), "Notes", "notes mode on or off")
GO_TO = Command("go_to", ("g",), help="go to a cell: g b 7")
HIGHLIGHT = Command("highlight", ("f",), help="highlight a digit: f 4")
HINT = Command("hint", ("h",), "Hint", "hint; again for why; again to apply")
ERASE = Command("erase", ("0", "backspace", "delete"), help="erase")
PAUSE = Command("pause", ("p",), help="pause")
SETTINGS = Command("settings", ("o",), help="settings")
QUIT = Command("quit", ("q", *QUIT_KEYS), "Quit", "give up, and see the solution")

# The keys of a game in play, in the order of the key bar and the help page.
PLAYING = (
    MOVE,
    NEXT_EMPTY,
    GO_TO,
    DIGIT,
    ERASE,
    NOTES,
    Command("fill_notes", ("a",), "Fill", "fill in every cell's notes"),
    HIGHLIGHT,
    UNDO,
    REDO,
    HINT,
    SCROLL,
    Command("solve_cell", ("s",), "Solve cell", "have the solver fill this cell"),
    Command("check", ("c",), "Check", "check your entries, and rewind"),
    PAUSE,
    SETTINGS,
    HELP,
    Command("cancel", ("escape",), help="cancel; with nothing to cancel, quit"),
    QUIT,
)


def with_key_map(commands: Iterable[Command], vim: bool) -> list[Command]:
    """The commands as the player has them. With vim keys, hjkl move and the hint is on H."""
    if not vim:
        return list(commands)
    return [
        command._replace(
            keys=(
                *("H" if key == "h" else key for key in command.keys),
                *(letter for letter, arrow in VIM_DIRECTIONS.items() if arrow in command.keys),
            )
        )
        for command in commands
    ]
