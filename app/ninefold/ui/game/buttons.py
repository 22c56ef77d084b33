"""Which of a game's keys are on show. All of them work, but each appears only once it is useful."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from textual.binding import Binding

from ninefold.logic.levels import Level
from ninefold.play.cursor import Mode
from ninefold.play.game import Game
from ninefold.ui import keys
from ninefold.ui.keys import bind, key_name
from ninefold.ui.themed_app import ThemedApp

TOOL_LABEL_WIDTH = 10  # so that the tools line up in columns
KEEP = replace(keys.TRIAL, description="Keep")  # what that key does during a trial

# What a digit key does in each mode.
_WRITING = {Mode.DIGITS: "Place", Mode.NOTES: "Note", Mode.MARKS: "Mark", Mode.COLOURS: "Colour"}


def first_keys(app: ThemedApp, game: Game) -> list[Binding]:
    """For the key bar: how to move, place, note, ask and leave."""
    cursor, is_alone = game.cursor, not app.arrangement.beside
    return _first_keys(app, tuple(app.keymap.items()), cursor.mode, cursor.writes, is_alone)


@lru_cache(maxsize=1)
def _first_keys(
    app: ThemedApp, keymap: Hashable, mode: Mode, writes: Mode, is_alone: bool
) -> list[Binding]:
    """The same, kept from one key to the next. `keymap` only tells the cache of a change."""
    arrows = "".join(key_name(app.keys_of(binding)[0]) for binding in keys.MOVE[:4])
    digit_keys = [key_name(app.keys_of(binding)[0]) for binding in keys.digits("")]
    digits = f"{digit_keys[0]}-{digit_keys[3 if writes is Mode.COLOURS else 8]}"
    # A click on these two opens help, since neither stands for one key.
    move = bind("move", keys.HELP.key, label="Move", key_display=arrows)
    write = bind("write", keys.HELP.key, label=_WRITING[writes], key_display=digits)
    notes = replace(keys.NOTES, description="Digits") if mode is Mode.NOTES else keys.NOTES
    # With no panel, the key bar is the mouse's only way to the other keys.
    more = [replace(keys.TOOLS, description="More")] if is_alone else []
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
        keys.RESTART,
        replace(keys.TOOLS, description="Hide"),
    ]
    return [replace(tool, description=tool.description.ljust(TOOL_LABEL_WIDTH)) for tool in tools]
