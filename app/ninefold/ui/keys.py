"""The bindings that screens share, the keys of a game, and how a key is written.

A binding's `description` is its label in the key bar, where it appears if `show` is set. Its
`tooltip` is its line on the help page. Its `id` is what a key map changes it by. Its action may
name a part of the screen, as "controls.move(0, 1)" does.
"""

from dataclasses import replace
from typing import Any

from textual.binding import Binding
from textual.keys import format_key

from ninefold.play.commands import Verb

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
    "minus": "-",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def key_name(key: str) -> str:
    """A key as the screen writes it: "?" for "question_mark", and "Ctrl+Z" for "ctrl+z"."""
    name = _KEY_NAMES.get(key) or format_key(key)
    return name.title() if name == key and len(name) > 1 else name


def bind(
    id: str,
    keys: str,
    action: str = "",
    *,
    label: str = "",
    help: str = "",
    show: bool = True,
    **options: Any,
) -> Binding:
    """A binding. Its action is its id unless one is given, and it needs a label to be shown.

    The other options are Textual's, such as `priority`.
    """
    is_shown = show and bool(label)
    return Binding(keys, action or id, label, show=is_shown, tooltip=help, id=id, **options)


def do(verb: Verb, *digits: int) -> str:
    """The action that hands a command to the screen's controller."""
    return f"controls.do({verb.value!r}, {list(digits)})"


# Esc and ? have these labels on every screen.
BACK = bind("back", "escape,q", "app.pop_screen", label="Back", help="go back")
HELP = bind("help", "question_mark,f1", "app.help", label="Help")
CANCEL = bind("cancel", "escape", label="Back")  # where it first puts away what is pending
QUIT = bind("quit", "q", "app.give_up", label="Give up", help="give up, and see the solution")
SETTINGS = bind("settings", "o", "app.settings", label="Settings", help="settings", show=False)
# Keys for a board.
UNDO = bind("undo", "u,ctrl+z", do(Verb.UNDO), label="Undo", help="undo")
REDO = bind("redo", "r,ctrl+y", do(Verb.REDO), label="Redo", help="redo")
NOTES = bind("notes", "n,space", "controls.notes", label="Notes", help="notes mode on or off")
HINT = bind("hint", "h", do(Verb.HINT), label="Hint", help="get a hint; again for more of it")
# Bindings that share a key share an id too, so that a key map moves them together.
APPLY = bind(
    "enter", "enter", do(Verb.APPLY_HINT), label="Apply", help="apply the hint now", show=False
)
GO_TO = bind(
    "go_to", "g", "controls.go_to", label="Go to a cell", help="go to a cell: g b 7", show=False
)
HIGHLIGHT = bind(
    "highlight",
    "f",
    "controls.highlight",
    label="Highlight a digit",
    help="highlight a digit: f 4",
    show=False,
)

# Bindings with the same help share a line of the help page.
MOVE = [  # the cursor
    bind("up", "up", "controls.move(-1, 0)", help="move; so does a click"),
    bind("down", "down", "controls.move(1, 0)", help="move; so does a click"),
    bind("left", "left", "controls.move(0, -1)", help="move; so does a click"),
    bind("right", "right", "controls.move(0, 1)", help="move; so does a click"),
    bind("next_empty", "tab", "controls.next_empty(1)", help="next, previous empty cell"),
    bind(
        "previous_empty", "shift+tab", "controls.next_empty(-1)", help="next, previous empty cell"
    ),
]
SCROLL = [  # the card
    bind("page_up", "pageup,left_square_bracket", "desk.scroll(-1)", help="scroll a long text"),
    bind("page_down", "pagedown,right_square_bracket", "desk.scroll(1)", help="scroll a long text"),
]
_TURN = [  # the same keys, on a board that gives hints
    replace(binding, action=f"hints.turn({by})", tooltip="previous, next frame of a hint")
    for binding, by in zip(SCROLL, (-1, 1), strict=True)
]
HINTS = [HINT, *_TURN, APPLY]  # all that work a hint
# With no cursor to move, the arrows get a card that lies over the board out of the way.
PEEK = [bind("up", "up", "desk.peek(False)"), bind("down", "down", "desk.peek(True)")]


def for_job(job: str, *bindings: Binding) -> list[Binding]:
    """The bindings, in a group that has a heading on the help page."""
    return [replace(binding, group=Binding.Group(job)) for binding in bindings]


def digits(help: str) -> list[Binding]:
    """The keys 1 to 9, which write a digit."""
    return [bind(f"digit_{n}", str(n), do(Verb.WRITE, n), help=help) for n in range(1, 10)]


def _tool(id: str, key: str, label: str, help: str, action: str) -> Binding:
    """A binding that a card may show as a button, but that the key bar leaves out."""
    return bind(id, key, action, label=label, help=help, show=False)


# The keys of a game that a card shows. A key map can change any key of a game, by its id.
ERASE = _tool("erase", "0,backspace,delete", "Erase", "erase", do(Verb.ERASE))
FILL = bind(
    "fill_notes",
    "a",
    do(Verb.FILL_NOTES),
    label="Fill notes",
    help="fill in the notes; again to replace your own",
)
CLEAR_NOTES = _tool("clear_notes", "minus", "Clear notes", "clear all notes", do(Verb.CLEAR_NOTES))
SOLVE_CELL = _tool(
    "solve_cell", "s", "Solve cell", "have the solver fill this cell", do(Verb.SOLVE_CELL)
)
CHECK = _tool("check", "c", "Check for mistakes", "check for mistakes", do(Verb.CHECK))
PAUSE = _tool("pause", "p", "Pause", "pause", "pause")
TOOLS = _tool("tools", "m", "More tools", "show or hide a button for each tool", "tools.toggle")
PICK = _tool(
    "pick", "v", "Select", "keep this cell selected, and move on to pick more", "tools.pick"
)
MARKS = _tool("marks", "b", "Box marks", "box marks mode on or off", "tools.switch('Box marks')")
COLOURS = _tool(
    "colours",
    "d",
    "Colours",
    "colours mode: 1-4 colour cells, or the highlighted digit",
    "tools.switch('Colours')",
)
UNCOLOUR = _tool("clear_colours", "x", "Uncolour", "clear every colour", do(Verb.CLEAR_COLOURS))
NEXT_DIGIT = _tool("next_digit", "full_stop", "Scan", "scan the next digit", "tools.scan(1)")
PAIRS = _tool("pairs", "w", "Two notes", "show the cells with two candidates", "tools.pairs")
LINKS = _tool(
    "links", "equals_sign", "Links", "draw the highlighted digit's strong links", "tools.links"
)
ALL_STEPS = _tool("all_steps", "i", "All steps", "list every step, as a hint", do(Verb.LIST_STEPS))
TRIAL = _tool(
    "trial", "t", "Trial", "set a bookmark; again to keep what came after", do(Verb.TRIAL)
)
GO_BACK = _tool("go_back", "z", "Go back", "go back to the bookmark", do(Verb.GO_BACK))
FINISH = _tool(
    "finish", "e", "Finish", "fill the rest, when only naked singles are left", do(Verb.FINISH)
)
COPY = _tool("copy", "y", "Copy", "copy the puzzle's givens", "copy")
RESTART = _tool("restart", "ctrl+r", "Restart", "go back to the givens", do(Verb.RESTART))

_SELECT = "select; so do a drag and Ctrl+click"  # the help for four keys

GAME_KEYS = [  # in the order of the help page
    *for_job(
        "Move and select",
        *MOVE,
        GO_TO,
        bind("select_up", "shift+up", "tools.select(-1, 0)", help=_SELECT),
        bind("select_down", "shift+down", "tools.select(1, 0)", help=_SELECT),
        bind("select_left", "shift+left", "tools.select(0, -1)", help=_SELECT),
        bind("select_right", "shift+right", "tools.select(0, 1)", help=_SELECT),
        PICK,
    ),
    *for_job(
        "Write",
        *digits("place a digit, or in notes mode, a note"),
        ERASE,
        NOTES,
        MARKS,
        FILL,
        CLEAR_NOTES,
        UNDO,
        REDO,
    ),
    *for_job(
        "Get help",
        *HINTS,
        ALL_STEPS,
        SOLVE_CELL,
        CHECK,
        FINISH,
    ),
    *for_job(
        "Scan",
        HIGHLIGHT,
        NEXT_DIGIT,
        bind("previous_digit", "comma", "tools.scan(-1)", help="scan the previous digit"),
        bind(
            "enter",
            "enter",
            do(Verb.WRITE_HELD),
            help="place it, as a click does; a right click notes it",
        ),
        PAIRS,
        LINKS,
    ),
    *for_job("Colour and try out", COLOURS, UNCOLOUR, TRIAL, GO_BACK),
    *for_job(
        "The game",
        TOOLS,
        COPY,
        RESTART,
        PAUSE,
        SETTINGS,
        HELP,
        replace(CANCEL, tooltip="put a hint or a tool away; with none, quit"),
        QUIT,
    ),
]

# Those that the first page of help has, by their ids.
FIRST_TO_LEARN = {
    *(binding.id for binding in (*MOVE[:4], *digits(""))),
    *("erase", "notes", "undo", "hint", "solve_cell", "check", "tools", "pause", "quit"),
}

# The keys of a game that a drill and a sprint have too, by their ids.
_IN_DRILLS = {
    *(binding.id for binding in MOVE),
    *("go_to", "select_up", "select_down", "select_left", "select_right", "pick"),
    *("erase", "notes", "marks", "undo", "redo", "colours", "clear_colours", "pause"),
    *("highlight", "next_digit", "previous_digit", "pairs", "links"),
}
DRILL_KEYS = [  # those, and its own use of the digits
    *digits("place a digit, or in notes mode, strike it"),
    *(binding for binding in GAME_KEYS if binding.id in _IN_DRILLS),
]
