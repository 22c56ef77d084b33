"""Which of a game's keys are on show. All of them work, but each appears only once it is useful."""

from dataclasses import replace

from textual.binding import Binding

from ninefold.logic.levels import Level
from ninefold.play.cursor import Mode
from ninefold.play.game import Game
from ninefold.ui import keys
from ninefold.ui.keys import bind, key_name
from ninefold.ui.themed_app import ThemedApp

TOOL_LABEL_WIDTH = 8  # so that the tools line up in columns
KEEP = replace(keys.TRIAL, description="Keep")  # what that key does during a trial

# What a digit key does in each mode.
_WRITING = {Mode.DIGITS: "Place", Mode.NOTES: "Note", Mode.MARKS: "Mark", Mode.COLOURS: "Colour"}


def first_keys(app: ThemedApp, game: Game) -> list[Binding]:
    """For the key bar: how to move, place, note, ask and leave."""
    arrows = "".join(key_name(app.keys_of(binding)[0]) for binding in keys.MOVE[:4])
    digit_keys = [key_name(app.keys_of(binding)[0]) for binding in keys.digits("")]
    mode = game.cursor.writes
    last_digit = digit_keys[3 if mode is Mode.COLOURS else 8]
    # A click on these two opens help, since neither stands for one key.
    move = replace(bind("move", keys.HELP.key, label="Move"), key_display=arrows)
    write = bind("write", keys.HELP.key, label=_WRITING[mode])
    write = replace(write, key_display=f"{digit_keys[0]}-{last_digit}")
    is_noting = game.cursor.mode is Mode.NOTES
    notes = replace(keys.NOTES, description="Digits") if is_noting else keys.NOTES
    # With no panel, the key bar is the mouse's only way to the other keys.
    more = [] if app.arrangement.beside else [replace(keys.TOOLS, description="More")]
    return [move, write, notes, keys.HINT, *more, keys.HELP, keys.QUIT]


def useful_keys(game: Game) -> list[Binding]:
    """For the panel: the keys that this game has given a use for so far."""
    history, shown = game.history, []
    needs_notes = game.level is not None and game.level >= Level.DIFFICULT
    if needs_notes:
        shown += [keys.FILL, keys.HIGHLIGHT]
    if game.log or history.index:
        shown += [keys.ERASE, keys.UNDO]
    if history.can_redo:
        shown.append(keys.REDO)
    if game.position.grid != game.givens:
        shown.append(keys.CHECK)
    if game.cursor.mode is Mode.NOTES and not needs_notes:
        shown.append(keys.FILL)
    return [*shown, keys.TOOLS]


def tool_keys(game: Game) -> list[Binding]:
    """For the card of tools: a button for each."""
    tools = [
        keys.NOTES,
        keys.MARKS,
        keys.PICK,
        keys.ERASE,
        keys.UNDO,
        keys.REDO,
        keys.NEXT_DIGIT,
        keys.PAIRS,
        keys.COLOURS,
        keys.UNCOLOUR,
        *([KEEP, keys.GO_BACK] if game.history.in_trial else [keys.TRIAL, keys.PAUSE]),
        keys.LINKS,
        replace(keys.CHECK, description="Check"),
        keys.COPY,
        keys.SETTINGS,
        keys.FINISH,
        keys.SOLVE_CELL,
        keys.FILL,
        keys.ALL_STEPS,
        keys.CLEAR_NOTES,
        replace(keys.TOOLS, description="Hide"),
        keys.RESTART,
    ]
    return [replace(tool, description=tool.description.ljust(TOOL_LABEL_WIDTH)) for tool in tools]
