"""The player's key map: the "keys" object of the settings, checked and made ready for Textual."""

import json
import re

from textual.keys import Keys, key_to_character

from ninefold.ui.game_keys import GAME_KEYS
from ninefold.ui.keys import INTERRUPT_KEYS

KeyMap = dict[str, str]  # by a binding's id: its keys, with commas between

LONGEST_QUOTE = 30  # characters of an entry that a message repeats

_DEFAULTS = {binding.id or "": binding.key for binding in GAME_KEYS}  # by id
_NAMED_KEYS = {key.value for key in Keys if "<" not in key.value}  # "up", "f2", "ctrl+a"...
_NAME_OF = {" ": "space", ",": "comma"}  # characters that cannot stand for themselves


class KeyMapError(ValueError):
    """A key map that cannot be used. The message names the entry."""


def checked_keymap(entries: object, base: KeyMap) -> KeyMap:
    """The base with the player's entries over it. Raises `KeyMapError`."""
    if not isinstance(entries, dict):
        raise KeyMapError('it must be an object, such as {"hint": "i"}')
    own = {action: _checked_keys(action, keys) for action, keys in entries.items()}
    in_force = _DEFAULTS | base | own
    for action, keys in own.items():
        for key in keys.split(","):
            for other, its_keys in in_force.items():
                if other != action and _identity(key) in map(_identity, its_keys.split(",")):
                    raise KeyMapError(f'"{action}" has {_quoted(key)}, and so has "{other}"')
    return base | own


def _checked_keys(action: str, keys: object) -> str:
    """The keys of one entry, as Textual takes them. Raises `KeyMapError`."""
    if action not in _DEFAULTS:
        raise KeyMapError(f"{_quoted(action)} is not an action")
    if not isinstance(keys, str):
        raise KeyMapError(f'"{action}" must have a key in quotes, or several with commas between')
    names = [_NAME_OF[keys]] if keys in _NAME_OF else [key.strip() for key in keys.split(",")]
    names = [name if len(name) == 1 else name.lower() for name in names]
    for name in names:
        if name in INTERRUPT_KEYS.split(","):
            raise KeyMapError(f'"{action}" has "{name}", which always quits')
        if not _is_key(name):
            raise KeyMapError(f'"{action}" has {_quoted(name)}, which is not a key')
    return ",".join(names)


def _is_key(name: str) -> bool:
    """Whether a terminal can send this: a character, a character's name, or a special key."""
    if re.fullmatch(r"ctrl\+[him]", name):  # these arrive as Backspace, Tab and Enter
        return False
    character = key_to_character(name)
    return name in _NAMED_KEYS or bool(character and character.isprintable())


def _identity(key: str) -> str:
    """The same string for "?" as for "question_mark"."""
    return key_to_character(key) or key


def _quoted(text: str) -> str:
    """The player's text in quotes: short, and with nothing that a terminal would obey."""
    return json.dumps(text[:LONGEST_QUOTE], ensure_ascii=not text.isprintable())
