"""Actions: the things that a player can ask for, each with its keys, its words and its help.

The key bar, the help page and plain mode's commands are all made from these records. This file has
those of a game. Another controller has its own beside it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.grid import DIGITS
from ninefold.core.tags import either, tag
from ninefold.play.commands import Command, Verb


class Action(NamedTuple):
    """One thing to ask for."""

    id: str  # what a key map changes it by; actions that share a key share an id too
    keys: str  # its usual keys, with commas between
    label: str = ""  # on a button
    help: str = ""  # what it does; actions with the same help share a line of the help page
    words: Sequence[str] = ()  # what to type in plain mode; with a cell or a digit, an example
    command: Command | None = None  # the command that it stands for, if any
    key_label: str = ""  # what a button shows, if not its first key
    group: str = ""  # its heading, on a help page that has headings

    def called(self, label: str) -> "Action":
        """The same action, under another label."""
        return self._replace(label=label)

    @property
    def key(self) -> str:
        """The player's key for it, for a sentence."""
        return tag("key", self.id)

    def press(self, capital: bool = False) -> str:
        """How to ask for it, for a sentence: "press u", or in plain mode, "type undo"."""
        press, type = ("Press", "Type") if capital else ("press", "type")
        return either(f"{press} {self.key}", f"{type} {''.join(self.words[:1])}")


def _for(verb: Verb, id: str, keys: str, label: str, help: str, *words: str) -> Action:
    """The action for a command that is only a verb."""
    return Action(id, keys, label, help, words, Command(verb))


def digits(help: str, *words: str) -> list[Action]:
    """The keys 1 to 9, which write a digit."""
    return [Action(f"digit_{n}", str(n), "", help, words, Command(Verb.WRITE, [n])) for n in DIGITS]


def _arrows(id_prefix: str, key_prefix: str, help: str) -> list[Action]:
    """An action for each arrow key, in the order of `DIRECTIONS`."""
    return [Action(id_prefix + name, key_prefix + name, help=help) for name in DIRECTIONS]


DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}  # down, and right

# Moving and selecting.
ARROWS = _arrows("", "", "move; so does a click")
BY_BOX = _arrows("box_", "ctrl+", "move by a box")
NEXT_EMPTY = Action(
    "next_empty",
    "tab",
    help=either("next, previous empty cell", "hear the next empty cell"),
    words=("next",),
)
PREVIOUS_EMPTY = Action("previous_empty", "shift+tab", help=NEXT_EMPTY.help)
GO_TO = Action("go_to", "g", "Go to a cell", "go to a cell: g b 7")
SELECT = _arrows("select_", "shift+", "select; so do a drag and Ctrl+click")
PICK = Action("pick", "v", "Select", "keep this cell selected, and move on to pick more")
MOVING = [*ARROWS, *BY_BOX, NEXT_EMPTY, PREVIOUS_EMPTY]  # all that every cursor has

# Writing.
WRITE = digits(either("place a digit, or in notes mode, a note", "place a digit"), "B7 5")
_AT_ONCE = "a note, in any mode; in some terminals, so is Shift and a digit"
NOTE_AT_ONCE = [
    Action(f"note_{n}", f"alt+{n},shift+{n}", help=_AT_ONCE, command=Command(Verb.NOTE, [n]))
    for n in DIGITS
]
ERASE = _for(Verb.ERASE, "erase", "0,backspace,delete", "Erase", "erase", "B7 0")
NOTES = Action(
    "notes",
    "n,space",
    "Notes",
    either("notes mode on or off", "write notes, or eliminate one"),
    ("note B7 1 3 5", "eliminate B7 3"),
)
MARKS = Action(
    "marks",
    "b",
    "Box marks",
    either("box marks mode on or off", "write a box mark"),
    ("mark B7 3",),
)
FILL = _for(
    Verb.FILL_NOTES,
    "fill_notes",
    "a",
    "Fill notes",
    "fill in the notes; again to replace your own",
    "fill",
)
CLEAR_NOTES = _for(
    Verb.CLEAR_NOTES, "clear_notes", "minus", "Clear notes", "clear all notes", "clear notes"
)
UNDO = _for(Verb.UNDO, "undo", "u,ctrl+z", "Undo", "undo", "undo")
REDO = _for(Verb.REDO, "redo", "r,ctrl+y", "Redo", "redo", "redo")

# Getting help.
HINT = _for(Verb.HINT, "hint", "h", "Hint", "get a hint; again for more of it", "hint", "h")
_FRAMES = either("previous, next part of a hint", "go back a part in the hint")
PREVIOUS_FRAME = _for(
    Verb.PREVIOUS_FRAME, "page_up", "left_square_bracket,pageup", "Previous", _FRAMES, "previous"
)
NEXT_FRAME = _for(Verb.NEXT_FRAME, "page_down", "right_square_bracket,pagedown", "", _FRAMES)
APPLY = _for(Verb.APPLY_HINT, "enter", "enter", "Apply", "apply the hint now", "apply")
HINTING = [HINT, PREVIOUS_FRAME, NEXT_FRAME, APPLY]  # all that work a hint
ALL_STEPS = _for(
    Verb.LIST_STEPS, "all_steps", "i", "All steps", "list every step; counts as a hint", "steps"
)
SOLVE_CELL = _for(
    Verb.SOLVE_CELL, "solve_cell", "s", "Solve cell", "have the solver fill this cell", "solve B7"
)
CHECK = _for(Verb.CHECK, "check", "c", "Check for mistakes", "check for mistakes", "check")
FINISH = _for(
    Verb.FINISH,
    "finish",
    "e",
    "Finish",
    "fill the rest, when only naked singles are left",
    "finish",
)

# Scanning.
HIGHLIGHT = Action("highlight", "f", "Highlight a digit", "highlight a digit: f 4")
NEXT_DIGIT = Action(
    "next_digit", "full_stop", "Scan", either("scan the next digit", ""), ("where 7",)
)
PREVIOUS_DIGIT = Action("previous_digit", "comma", help="scan the previous digit")
WRITE_HELD = _for(
    Verb.WRITE_HELD, "enter", "enter", "", "place it, as a click does; a right click notes it"
)
PAIRS = Action(
    "pairs", "w", "Two notes", either("show the cells with two candidates", ""), ("pairs",)
)
LINKS = Action("links", "equals_sign", "Links", "draw the highlighted digit's strong links")

# Colouring, and trying digits out.
COLOURS = Action(
    "colours",
    "d",
    "Colours",
    either("colours mode: 1-4 colour cells, or the highlighted digit", "colour a cell, 1 to 4"),
    ("colour B7 1",),
)
UNCOLOUR = _for(
    Verb.CLEAR_COLOURS, "clear_colours", "x", "Uncolour", "clear every colour", "clear colours"
)
TRIAL = _for(Verb.TRIAL, "trial", "t", "Trial", "start a trial; again to keep its digits", "trial")
GO_BACK = _for(
    Verb.GO_BACK, "go_back", "z", "Go back", "go back to where the trial began", "go back"
)

# The game as a whole.
TOOLS = Action("tools", "m", "More tools", "show or hide a button for each tool")
COPY = Action("copy", "y", "Copy", "copy the puzzle's givens")
RESTART = _for(Verb.RESTART, "restart", "ctrl+r", "Restart", "go back to the givens", "restart")
PAUSE = _for(Verb.PAUSE, "pause", "p", "Pause", either("pause", "stop the clock"), "pause")
REST = PAUSE._replace(command=None)  # the same where there is no game, which a front end sees to
RESUME = _for(Verb.RESUME, "pause", "p", "Resume", either("", "play on"), "resume", "pause", "")
_SETTINGS = either("settings", "change a setting, such as whether the board is spoken")
SETTINGS = Action("settings", "o", "Settings", _SETTINGS, ("settings",))
REDRAW = Action("redraw", "ctrl+l", help="draw the screen again")
HELP = Action("help", "question_mark,f1", "Help", words=("help", "?"))
CANCEL = _for(Verb.CANCEL, "cancel", "escape", "Back", "put a hint or a tool away; with none, quit")
QUIT = Action(
    "quit",
    "q",
    "Give up",
    "give up, and see the solution",
    ("quit", "q", "exit", "give up", "menu", "new"),
)

# For other boards.
BACK = Action("back", "escape,q", "Back", "go back", ("back", "quit", "q", "exit", "menu", "0"))
SCROLL = [  # the card
    action._replace(help="scroll a long text", words=(), command=None)
    for action in (PREVIOUS_FRAME, NEXT_FRAME)
]
# With no cursor to move, the arrows get a card that lies over the board out of the way.
PEEK = [Action("up", "up"), Action("down", "down")]

_GROUPS = {  # in the order of the help page
    "Move and select": [*MOVING, GO_TO, *SELECT, PICK],
    "Write": [*WRITE, ERASE, NOTES, *NOTE_AT_ONCE, MARKS, FILL, CLEAR_NOTES, UNDO, REDO],
    "Get help": [*HINTING, ALL_STEPS, SOLVE_CELL, CHECK, FINISH],
    "Scan": [HIGHLIGHT, NEXT_DIGIT, PREVIOUS_DIGIT, WRITE_HELD, PAIRS, LINKS],
    "Colour and try out": [COLOURS, UNCOLOUR, TRIAL, GO_BACK],
    "The game": [TOOLS, COPY, RESTART, PAUSE, SETTINGS, REDRAW, HELP, CANCEL, QUIT],
}
IN_A_GAME = [action._replace(group=group) for group, its in _GROUPS.items() for action in its]
# Those that the first page of help has, by their ids.
FIRST_TO_LEARN = {
    action.id
    for action in (*ARROWS, *WRITE, ERASE, NOTES, UNDO, HINT, SOLVE_CELL, CHECK, TOOLS, PAUSE, QUIT)
}
