"""Sentences that can be shown on a screen or read aloud.

Some parts of a sentence depend on who gets it: a cell is B7 or r2c7, and a time is 4:07 or
"4 minutes 7 seconds". So such a part goes into the sentence as a *tag*, which says what it is, much
as an element of HTML does. At the last moment, `render` writes each tag out:

>>> sentence = f"{tag('cell', 'B7')} took {time_tag(247)}, in sheet-A4.txt."
>>> render(sentence)
'B7 took 4:07, in sheet-A4.txt.'
>>> render(sentence, Style(r1c1=True, in_words=True))
'r2c7 took 4 minutes 7 seconds, in sheet-A4.txt.'

Nothing outside a tag is ever changed, so a user's title or file name stays as they wrote it.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

# Unicode keeps these three for marking up text inside a program. They cannot be printed, so they
# are cleaned out of a user's text when it is read.
_START, _BETWEEN, _END = "\ufff9", "\ufffa", "\ufffb"
# A tag with no other tag inside it.
_TAG = re.compile(f"{_START}(cell|row|time|key|name|either) ([^{_START}{_END}]*){_END}")
_INITIALS = ("XY", "XYZ", "WXYZ", "XZ", "ALS")  # in a name; a voice would try to say them as words


class Style(NamedTuple):
    """How tags are written out."""

    r1c1: bool = False  # whether B7 is r2c7, and row B is row 2
    in_words: bool = False  # whether it is for plain mode, which has no screen and no keys
    spoken: bool = False  # whether a voice will read it out
    key_name: Callable[[str], str] = str  # gives the player's key for an action's id
    on_cell: Callable[[str], str] = str  # is given each cell's name, to make it stand out


USUAL = Style()  # for commands, the API and paper


def tag(kind: Literal["cell", "row", "time", "key", "name", "either"], value: object) -> str:
    """A tag, to put in a sentence."""
    return f"{_START}{kind} {value}{_END}"


def time_tag(seconds: float) -> str:
    """A length of time, in whole seconds."""
    return tag("time", int(seconds))


def name_tag(name: str) -> str:
    """A technique's name."""
    return tag("name", name)


def either(on_screen: str, in_words: str) -> str:
    """Words that differ between the full screen and plain mode. Both may hold other tags."""
    return tag("either", f"{on_screen}{_BETWEEN}{in_words}")


def render(text: str, style: Style = USUAL) -> str:
    """The text with every tag written out. Tags inside other tags go first."""
    found = _START in text
    while found:
        text, count = _TAG.subn(partial(_written, style), text)
        found = count > 0 and _START in text
    return text


def _written(style: Style, match: re.Match[str]) -> str:
    """One tag, written out."""
    kind, value = match.groups()
    if kind == "cell":
        return style.on_cell(f"r{_row_number(value[0])}c{value[1]}" if style.r1c1 else value)
    if kind == "row":
        # Before another word, a voice takes row A for "row a". A comma makes it a letter again.
        needs_comma = style.spoken and value == "A" and match.string.startswith(" ", match.end())
        return _row_number(value) if style.r1c1 else value + "," * needs_comma
    if kind == "time":
        return _time_in_words(int(value)) if style.in_words else clock_face(int(value))
    if kind == "key":
        return style.key_name(value)
    if kind == "name":
        words = value.split("-")
        return "-".join("-".join(w) if style.spoken and w in _INITIALS else w for w in words)
    on_screen, _, in_words = value.partition(_BETWEEN)
    return in_words if style.in_words else on_screen


def _row_number(letter: str) -> str:
    """The number of a row: "2" for "B"."""
    return str(ord(letter) - ord("A") + 1)


def clock_face(seconds: float) -> str:
    """A time as "4:07", or from an hour on, "1:04:07"."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def _time_in_words(seconds: int) -> str:
    """A time as "4 minutes 7 seconds", since a voice would read "4:07" as a time of day."""
    amounts = {"hour": seconds // 3600, "minute": seconds // 60 % 60, "second": seconds % 60}
    parts = [f"{n} {unit}{'' if n == 1 else 's'}" for unit, n in amounts.items() if n]
    return " ".join(parts) or "0 seconds"
