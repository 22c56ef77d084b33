"""The player's key map: the "keys" object of the settings, checked and made ready for Textual."""

import json
import string

from textual.binding import Binding
from textual.keys import Keys

from ninefold.play import actions
from ninefold.ui.keys import GAME_KEYS, INTERRUPT_KEYS

KeyMap = dict[str, str]  # by a binding's id: its keys, with commas between

MOST_CLASHES = 4  # that one message names
LONGEST_QUOTE = 30  # characters of an entry that a message repeats

# Seldom used actions. If the player gives one's key to another action, it takes a free letter.
_GIVE_WAY = ("all_steps", "links", "clear_notes")
# Those that do nothing which other keys cannot. They just lose such a key.
_SHORTCUTS = (*actions.BY_BOX, actions.REDRAW)
NO_KEY = "none"  # which no terminal sends

# The keys that go by a name: "up", "f2", "ctrl+a", "comma"... Three arrive as other keys.
_NAMED_KEYS = {key.value for key in Keys if "<" not in key.value} - {"ctrl+h", "ctrl+i", "ctrl+m"}
_NAMED_KEYS |= {f"{held}+{digit}" for held in ("alt", "shift") for digit in "123456789"}


class KeyMapError(ValueError):
    """A key map that cannot be used. The message names the entry."""

    def __init__(self, fault: str) -> None:
        """Say what the fault is, and what follows from it."""
        super().__init__(
            f'The default keys apply, as "keys" in settings.json has a fault: {fault}.'
        )


def checked_keymap(entries: object, base: KeyMap) -> KeyMap:
    """The base with the player's entries over it. Raises `KeyMapError`."""
    if not isinstance(entries, dict):
        raise KeyMapError('it must be an object, such as {"hint": "i"}')
    own = {action: _checked_keys(action, keys) for action, keys in entries.items()}
    base = base | _given_up(own) | _moved_aside(own, GAME_KEYS | base | own)
    in_force = GAME_KEYS | base | own
    clashes = [
        f'"{action}" has {_quoted(key)}, and so has "{other}"'
        for action, keys in own.items()
        for key in keys.split(",")
        for other, its_keys in in_force.items()
        if other != action and key in its_keys.split(",")
    ]
    if clashes:
        raise KeyMapError("; ".join(clashes[:MOST_CLASHES]))
    return base | own


def _given_up(own: KeyMap) -> KeyMap:
    """No key for each shortcut whose usual key the player has given to another action."""
    taken = ",".join(own.values()).split(",")
    return {a.id: NO_KEY for a in _SHORTCUTS if a.id not in own and a.keys in taken}


def _moved_aside(own: KeyMap, in_force: KeyMap) -> KeyMap:
    """A free letter for each action that gives way to one of the player's keys."""
    taken, used = (",".join(keymap.values()).split(",") for keymap in (own, in_force))
    free = (letter for letter in string.ascii_letters if letter not in used)
    displaced = [action for action in _GIVE_WAY if action not in own and GAME_KEYS[action] in taken]
    return dict(zip(displaced, free, strict=False))


def _checked_keys(action: str, keys: object) -> str:
    """The keys of one entry, as Textual takes them. Raises `KeyMapError`."""
    if action not in GAME_KEYS:
        raise KeyMapError(f"{_quoted(action)} is not an action")
    if not isinstance(keys, str):
        raise KeyMapError(f'"{action}" must have a key in quotes, or several with commas between')
    written = [keys] if len(keys) == 1 else [key.strip() for key in keys.split(",")]
    return ",".join(_key_named(action, key) for key in written)


def _key_named(action: str, written: str) -> str:
    """Textual's name for a key: "question_mark" for "?". Raises `KeyMapError`."""
    if len(written) == 1 and written.isprintable():
        return name_of_key(written)
    name = written.lower()
    if name in INTERRUPT_KEYS.split(","):
        raise KeyMapError(f'"{action}" has "{name}", which always quits')
    if name not in _NAMED_KEYS and name not in map(name_of_key, string.punctuation):
        raise KeyMapError(f'"{action}" has {_quoted(written)}, which is not a key')
    return name


def name_of_key(character: str) -> str:
    """Textual's name for the key that types a character. A binding knows it, but for two."""
    separators = {",": "comma", " ": "space"}  # which it would take to stand between two keys
    return separators.get(character) or next(iter(Binding.make_bindings([(character, "")]))).key


def _quoted(text: str) -> str:
    """The player's text in quotes: short, and with nothing that a terminal would obey."""
    return json.dumps(text[:LONGEST_QUOTE], ensure_ascii=not text.isprintable())
