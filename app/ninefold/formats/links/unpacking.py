"""From a packed code to its JSON: two compressions, and SudokuPad's shorthand.

A short code can stand for gigabytes, so unpacking has a limit. The lz-string libraries for Python
have none, which is why that decoder is written here.
"""

import base64
import json
import re
import string
import zlib
from collections.abc import Iterator
from itertools import islice

from ninefold.formats.puzzle import PuzzleError

UNPACKED_LIMIT = 256 << 10  # characters; a classic puzzle takes a few thousand

_TOO_LARGE = "found a link or code that unpacks to over 256 KB, which is the limit"  # the cause
_BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"  # in order
# The six bits of each character. Links may have "-" for "+", or have had it turned into a space.
_BITS_OF = {character: f"{index:06b}" for index, character in enumerate(_BASE64)}
_BITS_OF |= dict.fromkeys("- ", _BITS_OF["+"])
_NEW_BYTE, _NEW_WIDE, _END = 0, 1, 2  # lz-string's numbers that stand for no phrase

# The full names of the shorthand's keys that matter here.
_KEYS = {
    "a": "arrows",
    "ca": "cages",
    "ce": "cells",
    "cs": "cellSize",
    "d": "duration",
    "l": "lines",
    "o": "overlays",
    "re": "regions",
    "t": "title",
    "u": "underlays",
    "v": "value",
    "vd": "videos",
}
_WORDS = {"t": "true", "f": "false", "true": "true", "false": "false", "null": "null"}  # as JSON
# The parts that differ from JSON. Brackets, commas and colons are the same in both.
_PART = re.compile(
    r"""
      '(?P<string>(?:[^'\\]|\\.)*+)'?
    | (?P<word>[^\s,:'\[\]{}]++)(?P<colon>:)?
    | (?<=,)(?=[,\]]) | (?<=\[)(?=,)          # a gap in a list
    """,
    re.VERBOSE,
)


def from_lz_string(code: str) -> str:
    """The text in lz-string's Base64 form. Whatever follows its end mark is ignored.

    This is *LZW* compression: the code is a series of numbers, each of which names a phrase in a
    dictionary. The dictionary is never sent. Both sides build it as they go, by one rule: after
    each phrase, add the one before it with this one's first character on the end.
    """
    bits = (bit for character in code for bit in _BITS_OF[character])
    phrases = ["", "", ""]  # the dictionary, with places kept for the three special numbers
    text: list[str] = []  # the phrases so far
    length = 0
    while True:
        # A number has just enough bits for the phrase that is about to be added.
        number = _take(bits, len(phrases).bit_length())
        if number == _END:
            return "".join(text)
        if number in (_NEW_BYTE, _NEW_WIDE):  # a character's first use: it is spelled out
            phrase = chr(_take(bits, 8 if number == _NEW_BYTE else 16))
            phrases.append(phrase)
        elif number == len(phrases):  # the very phrase that is about to be added
            phrase = text[-1] + text[-1][0]
        else:
            phrase = phrases[number]
        if text:
            phrases.append(text[-1] + phrase[0])
        text.append(phrase)
        length += len(phrase)
        if length > UNPACKED_LIMIT:
            raise PuzzleError(_TOO_LARGE)


def _take(bits: Iterator[str], count: int) -> int:
    """The number in the next few bits, which come lowest first."""
    taken = "".join(islice(bits, count))
    if len(taken) < count:
        raise ValueError("the code ends before its end mark")
    return int(taken[::-1], 2)


def from_zlib_base32(code: str) -> str:
    """The text in zlib data that is written in base32hex, without padding."""
    whole_groups = code + "0" * (-len(code) % 8)  # zlib ignores what follows its checksum
    packed = base64.b32hexdecode(whole_groups, casefold=True)
    inflater = zlib.decompressobj()
    unpacked = inflater.decompress(packed, UNPACKED_LIMIT + 1)
    if len(unpacked) > UNPACKED_LIMIT:
        raise PuzzleError(_TOO_LARGE)
    if not inflater.eof:
        raise ValueError("the code ends before its checksum")
    return unpacked.decode(errors="replace")


def as_json(shorthand: str) -> str:
    """SudokuPad's shorthand as JSON: `{ce:[[,{v:3}]]}` is `{"cells":[[{},{"value":"3"}]]}`.

    It has short keys without quotes, strings in single quotes, and nothing at all for `{}`.
    """
    return _PART.sub(_part_as_json, shorthand)


def _part_as_json(part: re.Match[str]) -> str:
    """One string, key, bare word or gap."""
    if part["string"] is not None:
        return '"' + part["string"].replace("\\'", "'") + '"'
    if part["colon"]:
        return json.dumps(_KEYS.get(part["word"], part["word"])) + ":"
    if part["word"]:
        return _WORDS.get(part["word"]) or json.dumps(part["word"])
    return "{}"
