"""The bindings that several screens share, and how a key is written.

A binding's `description` is its label in the key bar, where it appears if `show` is set. Its
`tooltip` is its line on the help page. Its `id` is what a key map changes it by.
"""

from dataclasses import replace

from textual.binding import Binding
from textual.keys import format_key

INTERRUPT_KEYS = "ctrl+c,ctrl+q"  # they work on every screen

# With vim keys, hjkl move, and so the hint is on H.
VIM_KEYMAP = {"left": "left,h", "down": "down,j", "up": "up,k", "right": "right,l", "hint": "H"}

# How the screen writes a key, where Textual would write it otherwise.
_KEY_NAMES = {
    "escape": "Esc",
    "enter": "Enter",
    "backspace": "Backspace",
    "delete": "Delete",
    "full_stop": ".",
    "backslash": "\\",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def key_name(key: str) -> str:
    """A key as the screen writes it: "?" for "question_mark", and "Ctrl+Z" for "ctrl+z"."""
    name = _KEY_NAMES.get(key) or format_key(key)
    return name.title() if name == key and len(name) > 1 else name


def bind(
    id: str, keys: str, action: str = "", *, label: str = "", help: str = "", show: bool = True
) -> Binding:
    """A binding. Its action is its id unless one is given, and it needs a label to be shown."""
    return Binding(keys, action or id, label, show=show and bool(label), tooltip=help, id=id)


BACK = bind("back", "escape,q", "app.pop_screen", label="Back")  # to the screen below
HELP = bind("help", "question_mark,f1", "app.help", label="Help", help="this page")
QUIT = bind("quit", "q", "app.give_up", label="Quit", help="give up, and see the solution")
SETTINGS = bind("settings", "o", "app.settings", label="Settings", help="settings", show=False)
UNDO = bind("undo", "u,ctrl+z", label="Undo", help="undo")  # on a board that has a history
REDO = bind("redo", "r,ctrl+y", label="Redo", help="redo")  # likewise
NOTES = bind("notes", "n,space", label="Notes", help="notes mode on or off")  # on a board
HINT = bind("hint", "h", label="Hint", help="hint; again for each frame, and to apply")  # likewise
# Bindings that share a key share an id too, so that a key map moves them together.
APPLY = bind("enter", "enter", "apply_hint", label="Apply", help="apply the hint now", show=False)
LESSON = bind(
    "help", HELP.key, "lesson", label="Lesson", help="during a hint, its lesson", show=False
)
GO_TO = bind("go_to", "g", label="Go to a cell", help="go to a cell: g b 7", show=False)
HIGHLIGHT = bind(
    "highlight", "f", label="Highlight a digit", help="highlight a digit: f 4", show=False
)

# Bindings with the same help share a line of the help page.
MOVE = [  # the cursor
    bind("up", "up", "move(-1, 0)", help="move; so does a click"),
    bind("down", "down", "move(1, 0)", help="move; so does a click"),
    bind("left", "left", "move(0, -1)", help="move; so does a click"),
    bind("right", "right", "move(0, 1)", help="move; so does a click"),
    bind("next_empty", "tab", "next_empty(1)", help="next, previous empty cell"),
    bind("previous_empty", "shift+tab", "next_empty(-1)", help="next, previous empty cell"),
]
SCROLL = [  # the card
    bind("page_up", "pageup,left_square_bracket", "page(-1)", help="scroll a long text"),
    bind("page_down", "pagedown,right_square_bracket", "page(1)", help="scroll a long text"),
]
_TURN = [replace(binding, tooltip="previous, next frame of a hint") for binding in SCROLL]
HINTS = [HINT, *_TURN, APPLY, LESSON]  # they go before HELP, whose keys LESSON borrows
# With no cursor to move, the arrows get a card that lies over the board out of the way.
PEEK = [bind("up", "up", "peek(False)"), bind("down", "down", "peek(True)")]


def for_job(job: str, *bindings: Binding) -> list[Binding]:
    """The bindings, in a group that has a heading on the help page."""
    return [replace(binding, group=Binding.Group(job)) for binding in bindings]


def digits(help: str) -> list[Binding]:
    """The keys 1 to 9, which call `action_digit`."""
    return [bind(f"digit_{n}", str(n), f"digit({n})", help=help) for n in range(1, 10)]
