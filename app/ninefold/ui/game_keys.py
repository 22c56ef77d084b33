"""The keys of a game, by job. A key map can change any of them, by its id."""

from textual.binding import Binding

from ninefold.ui import keys
from ninefold.ui.keys import bind, for_job


def _tool(id: str, key: str, label: str, help: str, action: str = "") -> Binding:
    """A binding that a card may show as a button, but that the key bar leaves out."""
    return bind(id, key, action, label=label, help=help, show=False)


# Those that a card shows.
ERASE = _tool("erase", "0,backspace,delete", "Erase", "erase")
FILL = bind("fill_notes", "a", label="Fill", help="fill cells that have no notes; again for all")
PAUSE = _tool("pause", "p", "Pause", "pause")
TOOLS = _tool("tools", "m", "More tools", "show or hide a button for each tool")
PICK = _tool("pick", "v", "Select", "keep this cell selected, and move on to pick more")
MARKS = _tool("marks", "b", "Marks", "box marks mode on or off")
COLOURS = _tool("colours", "d", "Colours", "colours mode: 1-4 dye the highlighted digit, or cells")
UNCOLOUR = _tool("clear_colours", "x", "Uncolour", "clear every colour")
NEXT_DIGIT = _tool("next_digit", "full_stop", "Scan", "highlight the next digit", "scan(1)")
PAIRS = _tool("pairs", "w", "Pairs", "show the cells with two candidates")
TRIAL = _tool("trial", "t", "Trial", "set a bookmark; again to keep what came after")
GO_BACK = _tool("go_back", "z", "Go back", "go back to the bookmark")
FINISH = _tool("finish", "e", "Finish", "fill the rest, when only naked singles are left")
COPY = _tool("copy", "y", "Copy", "copy the puzzle's givens")
RESTART = _tool("restart", "ctrl+r", "Restart", "go back to the givens")

_SELECT = "select; so do a drag and Ctrl+click"  # the help for four keys

GAME_KEYS = [  # in the order of the key bar and the help page
    *for_job(
        "Move and select",
        *keys.MOVE,
        keys.GO_TO,
        bind("select_up", "shift+up", "select(-1, 0)", help=_SELECT),
        bind("select_down", "shift+down", "select(1, 0)", help=_SELECT),
        bind("select_left", "shift+left", "select(0, -1)", help=_SELECT),
        bind("select_right", "shift+right", "select(0, 1)", help=_SELECT),
        PICK,
    ),
    *for_job(
        "Write",
        *keys.digits("place a digit; in a selection, toggle a note"),
        ERASE,
        keys.NOTES,
        MARKS,
        FILL,
        keys.UNDO,
        keys.REDO,
    ),
    *for_job(
        "Get help",
        *keys.HINTS,
        bind("solve_cell", "s", label="Solve cell", help="have the solver fill this cell"),
        bind("check", "c", label="Check", help="check for mistakes, and rewind"),
        FINISH,
    ),
    *for_job(
        "Scan",
        keys.HIGHLIGHT,
        NEXT_DIGIT,
        bind("previous_digit", "comma", "scan(-1)", help="highlight the previous digit"),
        bind(
            "enter", "enter", "enter_held", help="place it, as a click does; a right click notes it"
        ),
        PAIRS,
    ),
    *for_job("Colour and try out", COLOURS, UNCOLOUR, TRIAL, GO_BACK),
    *for_job(
        "The game",
        TOOLS,
        COPY,
        RESTART,
        PAUSE,
        keys.SETTINGS,
        keys.HELP,
        bind("cancel", "escape", help="cancel; with nothing to cancel, quit"),
        keys.QUIT,
    ),
]
