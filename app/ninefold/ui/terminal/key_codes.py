"""Keys that newer terminals send by number, turned into what every other terminal sends.

In kitty's keyboard protocol, Ctrl+C is `ESC [ 99 ; 5 u`: the code of "c", then the modifiers. The
game does not ask for that protocol, but some terminals use it unasked for keys like Shift+Enter.
"""

import re
import sys

# The modifiers are bits of one number, which is sent with 1 added.
SHIFT, CONTROL, CAPS_LOCK, NUM_LOCK = 1, 4, 64, 128
ALT = 2  # with text, it only helped to type that text, as Option does on a Mac

_KITTY = re.compile(
    r"""\x1b\[
        (?P<code>\d{1,7})
        (: (?P<shifted>\d{0,7}) (: (?P<latin>\d{1,7}))? )?   # with Shift; on a US keyboard
        (; (?P<modifiers>\d{0,3}) (: (?P<action>\d))? )?
        (; (?P<text>\d{1,7} (:\d{1,7})*) )?                  # what the key types
    u""",
    re.VERBOSE | re.ASCII,
)
_XTERM = re.compile(r"\x1b\[27;(\d+);(\d+)~")  # the same idea, with the modifiers first
_RELEASE = "3"  # the action of letting a key go

_NO_CHARACTER = range(0xD800, 0xF900)  # codes for keys such as Shift itself, and unused ones
# The codes of the keypad's characters, and of its other keys with the sequences of their twins.
_KEYPAD = dict(enumerate("0123456789./*-+\r=,", start=57399))
_KEYPAD_MOVES = dict(
    enumerate(("1;{}D", "1;{}C", "1;{}A", "1;{}B", "5;{}~", "6;{}~", "1;{}H", "1;{}F"), start=57417)
) | {57426: "3;{}~"}
# The Latin letter that shares a key with each Russian one.
_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def plain_form(piece: str) -> list[str]:
    """The characters or sequences that an ordinary terminal sends in place of this piece.

    A piece that is no numbered key stays as it is. A key that the game has no use for gives none.
    """
    key = _KITTY.fullmatch(_XTERM.sub("\x1b[\\2;\\1u", piece))
    if not key:
        return [piece]
    if key["action"] == _RELEASE:
        return []
    code = int(key["code"])
    modifiers = max(int(key["modifiers"] or 1) - 1, 0)
    held = modifiers & ~(CAPS_LOCK | NUM_LOCK)
    if code in _KEYPAD_MOVES:
        sequence = "\x1b[" + _KEYPAD_MOVES[code].format(held + 1)
        return [sequence]
    if held == CONTROL:
        return _with_control(_character(int(key["latin"] or code)))
    if held == SHIFT and code == ord("\t"):
        return ["\x1b[Z"]
    if key["text"] and not held & ~(SHIFT | ALT):
        return [_character(int(number)) for number in key["text"].split(":")]
    if held & ~SHIFT:
        return []
    if held == SHIFT and key["shifted"]:
        return [_character(int(key["shifted"]))]
    character = _character(code)
    return list(character.upper() if modifiers & (SHIFT | CAPS_LOCK) else character)


def _character(code: int) -> str:
    """The character of the key with this code, or "" if it has none."""
    if code in _NO_CHARACTER or code > sys.maxunicode:
        return _KEYPAD.get(code, "")
    return chr(code)


def _with_control(character: str) -> list[str]:
    """Ctrl and a letter, which is sent as the letter's place in the alphabet: 3 for Ctrl+C."""
    letter = character.lower().translate(_RUSSIAN)
    if not re.fullmatch("[a-z]", letter):
        return []
    return [chr(ord(letter) - ord("a") + 1)]
