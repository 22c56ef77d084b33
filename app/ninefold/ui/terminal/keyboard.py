"""From the bytes that a terminal sends to Textual's messages, losing no key and inventing none.

Most keys arrive as one character. Arrows, clicks and the like arrive as an *escape sequence*:
Esc and a few more characters, such as `ESC [ A` for Up. Textual's parser takes Esc and a quick
key for one key, and gives out the characters of a sequence that it does not know as if they were
typed. So the input is cut up here, and the parser gets only whole pieces of a known shape.

Many terminals type the path of a file that is dropped on them, with nothing to mark it as a paste.
Played as keys, its letters would be commands. So text that starts as a path does is held until it
ends, and then passed on as a paste.

Newer terminals send some keys by number. In kitty's keyboard protocol, Ctrl+C is `ESC [ 99 ; 5 u`:
the code of "c", then the modifiers. That shows which digit was pressed with Shift. `plain_form`
turns every other such key into what older terminals send.
"""

import codecs
import re
import sys
from functools import lru_cache

from textual import events
from textual._xterm_parser import XTermParser  # Textual has no public way to name a key's bytes
from textual.color import Color
from textual.message import Message

from ninefold.opening.paths import PATH_START, looks_like_path
from ninefold.ui.messages import Answered, Background
from ninefold.ui.terminal.image_link import ANSWER

ESCAPE = "\x1b"  # the Esc key, and the start of every sequence
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"  # a terminal puts these around a paste
SHORT_WAIT = 0.05  # seconds of silence that show an Esc to be the key itself
LONG_WAIT = 0.5  # seconds of silence that end an unfinished sequence, paste or path
SHORTEST_DROP = 4  # held text with fewer characters may be quick typing, so it waits only briefly

# A whole sequence, whether we know it or not.
_WHOLE = re.compile(
    r"""\x1b(
        \[ \[ [A-E]                           # F1 to F5 on the Linux console
      | \[ M [^\x1b]{3}                       # a click, in an old form
      | \[ \d+ \$                             # a key with Shift in rxvt
      | \[ (?![\[M]) [0-?]* [ -/]* [@-~]      # the usual form: numbers, then a final letter
      | [1-9]                                 # Alt and a digit
      | O [\d;]* [@-~]                        # some arrows, function keys and keypad keys
      | (\]\d | P[01]?[>$+!] | _G) [^\x00-\x1f]* (\x07 | \x1b\\)  # an answer with text in it
    )""",
    re.VERBOSE | re.ASCII,
)
# The start of one of those.
_BEGUN = re.compile(
    r"""\x1b(
        \[ \[
      | \[ M [^\x1b]{0,2}
      | \[ [0-?]* [ -/]*
      | O [\d;]+
      | (\]\d | P[01]?[>$+!] | _G) [^\x00-\x1f]* (\x1b\Z)?
    )""",
    re.VERBOSE | re.ASCII,
)
# At the end of the input, this may be keys or the start of a sequence. Only time will tell.
_DOUBTFUL = re.compile(r"\x1b([O\]_]|P[01]?)?\Z")

# The sequences that are keys.
_NAMED_KEY = re.compile(
    r"""\x1b(
        \[ (1;\d{1,3})? [A-DFHPQS]                             # arrows, Home, End, F1, F2, F4
      | \[ ([1-8] | 1[1-57-9] | 2[0134]) (;\d{1,3})? [~$^]     # Delete, Page Up, F5 and so on
      | \[ [Za-d] | \[ \[ [A-E] | O [A-Za-z]                   # Shift+Tab, and older forms
    )""",
    re.VERBOSE | re.ASCII,
)
# The sequences that are not keys, but reports from the terminal.
_REPORT = re.compile(
    r"""\x1b\[(
        < \d{1,3} (;-?\d{1,5}){2} [Mm]    # the mouse
      | [IO]                              # the window gained or lost the focus
      | 48 (;\d{1,5}){4} t                # the window's new size
      | \? \d{1,5} ; \d \$y               # whether the terminal has a feature
    )""",
    re.VERBOSE | re.ASCII,
)
# The terminal's answer when it is asked for its background. Two digits of each part are enough.
_BACKGROUND = re.compile(
    r"\x1b\]11;rgba?:" + "/".join([r"([0-9a-f]{2})[0-9a-f]*"] * 3), re.IGNORECASE
)

_LINE = re.compile(r"[^\x00-\x1f\x7f]*(\r\n?|\n)?")  # text, up to a key such as Tab or Esc
# At the end of the input, this may be keys or the start of a path, so it is held for a moment. The
# only game key that it starts with is the "f" of "file:", so the most used keys never wait.
_MAYBE_PATH = re.compile(r"""(\$?['"][^'"/\x00-\x1f\x7f]{0,40}|\$|~|f|fi|fil|file|file:)\Z""")
_QUOTED_END = re.compile(r"\w['\"]\s\Z")  # a closing quote and a space: the path is whole

# For a key that is sent by number, the modifiers are bits of one number, sent with 1 added.
SHIFT, CONTROL, CAPS_LOCK, NUM_LOCK = 1, 4, 64, 128
ALT = 2  # ignored if the key types text, because Option on a Mac is used for typing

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
# By code: the character of each keypad key, and for its arrows and the like, the sequence that the
# same key on the main keyboard sends.
_KEYPAD = dict(enumerate("0123456789./*-+\r=,", start=57399))
_KEYPAD_MOVES = dict(
    enumerate(("1;{}D", "1;{}C", "1;{}A", "1;{}B", "5;{}~", "6;{}~", "1;{}H", "1;{}F"), start=57417)
) | {57426: "3;{}~"}
# The Latin letter that shares a key with each Russian one.
_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


class Keyboard:
    """Turns the terminal's bytes into messages, as they come.

    It has no clock. Its owner reads `patience`, and calls `silence` after that long without input.
    """

    def __init__(self) -> None:
        """Start between two keys."""
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")  # bytes to text
        self._held = ""  # text that cannot be understood until more has come
        self._paste: list[str] | None = None  # the parts of a paste that has not ended yet
        self._reports = XTermParser()  # it remembers the window's size, to place the mouse

    @property
    def patience(self) -> float | None:
        """After how many seconds without input to call `silence`. None if nothing is waiting."""
        if self._paste is None and not self._held:
            return None
        if self._paste is not None:
            return LONG_WAIT
        if self._held.startswith(ESCAPE):
            return SHORT_WAIT if _DOUBTFUL.match(self._held) else LONG_WAIT
        if len(self._held) < SHORTEST_DROP or _QUOTED_END.search(self._held):
            return SHORT_WAIT
        return LONG_WAIT

    def feed(self, data: bytes) -> list[Message]:
        """The messages that some more bytes complete."""
        self._held += self._decoder.decode(data)
        return self._take(more_may_come=True)

    def silence(self) -> list[Message]:
        """Stop waiting for more input, and return the messages for what is held.

        A lone Esc is then the Esc key, a paste or a path is over, and half a sequence is thrown
        away.
        """
        return self._take(more_may_come=False)

    def _take(self, more_may_come: bool) -> list[Message]:
        """Turn as much of the held text into messages as can be understood by now."""
        messages: list[Message] = []
        while True:
            if self._paste is not None:
                if not self._gather(self._paste) and more_may_come:
                    return messages
                messages.append(events.Paste("".join(self._paste).replace("\x00", "")))
                self._paste = None
                if not more_may_come:
                    self._held = ""
            piece = _first_piece(self._held, more_may_come)
            if not piece:
                return messages
            self._held = self._held[len(piece) :]
            if piece == PASTE_START:
                self._paste = []
            elif _REPORT.fullmatch(piece):
                messages += self._reports.feed(piece)
            elif colour := _BACKGROUND.match(piece):
                brightness = Color.parse("#" + "".join(colour.groups())).brightness
                messages.append(Background(is_light=brightness > 0.5))
            elif ANSWER.fullmatch(piece):
                messages.append(Answered(piece))
            elif digit := _digit_with_modifier(piece):
                messages.append(digit)
            elif looks_like_path(piece):
                messages.append(events.Paste(piece))
            elif not piece.startswith(ESCAPE):
                for character in piece:
                    messages += _key_events(character)
            else:
                for key in plain_form(piece):
                    messages += _key_events(key)

    def _gather(self, paste: list[str]) -> bool:
        """Move the held text into the paste, up to the end marker. Says whether that was found."""
        text, marker, self._held = self._held.partition(PASTE_END)
        start = text.rfind(ESCAPE)
        if not marker and start >= 0 and PASTE_END.startswith(text[start:]):
            text, self._held = text[:start], text[start:]  # the marker may come in two halves
        paste.append(text)
        return bool(marker)


def _first_piece(text: str, more_may_come: bool) -> str:
    """The first character, sequence or dropped path in the text, or "" if it is too soon to say."""
    drop = _leading_paths(text)
    rest = text[len(drop) :]
    if more_may_come and (not rest or _MAYBE_PATH.match(rest)):
        return ""
    if drop:
        return drop
    if whole := _WHOLE.match(text):
        return whole[0]
    if begun := _BEGUN.match(text):
        may_go_on = more_may_come and begun.end() == len(text)
        return "" if may_go_on else begun[0]
    if more_may_come and _DOUBTFUL.match(text):
        return ""
    return text[:1]


def _leading_paths(text: str) -> str:
    """The lines at the start of the text that each begin as a path does, if there are any."""
    end = 0
    while PATH_START.match(text, end) and (line := _LINE.match(text, end)):
        end = line.end()
    return text[:end]


def _key_events(piece: str) -> list[Message]:
    """The key that a character or a sequence stands for, if it is one."""
    return [events.Key(name, character) for name, character in _keys_named_by(piece)]


@lru_cache(maxsize=256)
def _keys_named_by(piece: str) -> list[tuple[str, str | None]]:
    """Each key in a piece, as its name and its character. Parsing is slow, so this is cached."""
    if piece == ESCAPE:
        return [("escape", ESCAPE)]
    is_character = len(piece) == 1 and piece != "\N{REPLACEMENT CHARACTER}"  # for bytes not UTF-8
    if not (is_character or _NAMED_KEY.fullmatch(piece)):
        return []
    # A new parser each time, because one that does not know the piece would hold on to it.
    parsed = XTermParser().feed(piece)
    return [(key.key, key.character) for key in parsed if isinstance(key, events.Key)]


def _digit_with_modifier(piece: str) -> events.Key | None:
    """The key that a piece is, if that is Alt or Shift with a digit from 1 to 9.

    It keeps any character that it types, such as the "%" of Shift+5, for a field of text.
    """
    if re.fullmatch(r"\x1b[1-9]", piece):
        return events.Key(f"alt+{piece[1]}", None)
    key = _KITTY.fullmatch(_XTERM.sub("\x1b[\\2;\\1u", piece))
    if not key or key["action"] == _RELEASE:
        return None
    digit, held = _character(int(key["code"])), _modifiers(key) & ~(CAPS_LOCK | NUM_LOCK)
    if not re.fullmatch("[1-9]", digit) or held not in (SHIFT, ALT):
        return None
    typed = _character(int(key["text"].split(":")[0])) if key["text"] else ""
    if typed == digit:  # as on a keypad with Num Lock off
        return None
    return events.Key(f"{'shift' if held == SHIFT else 'alt'}+{digit}", typed or None)


def _modifiers(key: re.Match[str]) -> int:
    """The modifiers of a key that is sent by number."""
    return max(int(key["modifiers"] or 1) - 1, 0)


def plain_form(piece: str) -> list[str]:
    """What an ordinary terminal would send in place of a key that is sent by number.

    Any other piece of input stays as it is. For a key that the game has no use for, the list is
    empty.
    """
    key = _KITTY.fullmatch(_XTERM.sub("\x1b[\\2;\\1u", piece))
    if not key:
        return [piece]
    if key["action"] == _RELEASE:
        return []
    code = int(key["code"])
    modifiers = _modifiers(key)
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
