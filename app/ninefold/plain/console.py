"""The two ends of the conversation: saying a line, and hearing one."""

import os
import re
import select
import sys
from collections.abc import Callable
from contextlib import suppress

from ninefold.core.phrases import counted, in_r1c1
from ninefold.formats.puzzle import plain
from ninefold.words import Saying

LONGEST_LINE = 1 << 16  # bytes; enough for a link that carries a puzzle
PROMPT = "> "  # at a terminal, before each line that the player types
YES, NO = ("y", "yes"), ("n", "no")  # the answers to a question

_TIME = re.compile(r"\b(?:(\d+):)?(\d+):(\d\d)\b")  # "4:07" or "1:04:07"
# Signs that a voice would misread or a dumb terminal may lack, and the words for them.
_SIGNS = {"3x3": "3 by 3", "…": ".", "✗": "Not read:", "\n": " "}
_GAIN = re.compile(r"(?<=\d) ([-+])(?=\d)")  # as in "Strength 1432 +6"
_FRACTION = re.compile(r"(?<=\s)(\d+)/(\d+)\b")  # as in "Hint 2/3"
_ROW_A = re.compile(r"\b([Rr]ows? (?:are )?A)(?= [a-z])")  # a voice takes this A for the word "a"
_INITIALS = re.compile(r"\b(?!BUG)[A-Z]{2,4}\b(?=-)|(?<=ALS-)XZ")  # and "XYZ" for a word


class EndedError(Exception):
    """The conversation is over: the input has ended, nobody is listening, or a signal has come."""


class Console:
    """Standard input and output. Neither can fail in any way but by `EndedError`."""

    def __init__(self) -> None:
        """Find out whether a person is typing."""
        self.is_terminal = bool(sys.stdin and sys.stdin.isatty())  # or else it is a script
        self.is_spoken = False  # whether a voice will read it out
        self.names_r1c1 = False  # whether cells are named r1c1
        self._is_heard = True  # until a write fails, or a signal comes
        self.must_finish = False  # whether what is being said must not be cut short

    def end(self) -> None:
        """End the conversation: now, or if it must finish something, at the next prompt."""
        self._is_heard = False
        if not self.must_finish:
            raise EndedError

    def write(self, text: str, end: str = "\n") -> None:
        """Write some lines as they are, but for anything in them that a terminal would obey."""
        text = "\n".join(map(plain, text.split("\n"))) + end
        if self.names_r1c1:
            text = in_r1c1(text)
        if self.is_spoken:
            text = _INITIALS.sub(lambda letters: "-".join(letters[0]), _ROW_A.sub(r"\1,", text))
        encoding = sys.stdout.encoding or "ascii"
        try:
            print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)
        except OSError:
            # Python flushes once more at the exit, which would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            self._is_heard = False

    def say(self, *sentences: str) -> None:
        """Say some sentences on one line, in words that make sense when they are heard."""
        text = " ".join(filter(None, sentences)).strip()
        for sign, words in _SIGNS.items():
            text = text.replace(sign, words)
        text = _GAIN.sub(lambda sign: ", up " if sign[1] == "+" else ", down ", text)
        if text:
            self.write(_FRACTION.sub(r"\1 of \2", _TIME.sub(_in_words, text)))

    def tell(self, saying: Saying) -> None:
        """Say what the full screen would put on a card."""
        self.say(*map(stopped, (saying.title, saying.lead, *saying.text.split("\n"))))

    def hear(self, think: Callable[[], bool] = lambda: False) -> str:
        """The next line. One that is too long comes back as "...". Raises `EndedError`.

        While a person makes up their mind, `think` is called until it has no more to do.
        """
        if self.is_terminal and self._is_heard:
            self.must_finish = True  # a signal's exception would end `think`'s generator for good
            self.write(PROMPT, end="")
            while self._is_heard and not _is_input_waiting() and think():
                pass
        self.must_finish = False
        line = self._read() if self._is_heard else b""
        if not line:
            raise EndedError
        if len(line) < LONGEST_LINE:
            return line.decode(errors="surrogateescape").lstrip("\ufeff").strip()
        while line and not line.endswith(b"\n"):
            line = self._read()
        return "..."

    def _read(self) -> bytes:
        """A line, or the start of a long one. Nothing, at the end or if the terminal has gone."""
        with suppress(OSError):
            return sys.stdin.buffer.readline(LONGEST_LINE) if sys.stdin else b""
        return b""


def _is_input_waiting() -> bool:
    """Whether a line has been typed; or on Windows, a key."""
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    ready, _, _ = select.select([sys.stdin], [], [], 0)
    return bool(ready)


def stopped(words: str) -> str:
    """The words with a full stop, unless they end already. A voice pauses only at punctuation."""
    return f"{words}." if words and words[-1] not in ".?!:…" else words


def _in_words(time: re.Match[str]) -> str:
    """A clock's face in words, since a voice would read "4:07" as a time of day."""
    amounts = zip(time.groups("0"), ("hour", "minute", "second"), strict=True)
    parts = [counted(int(amount), unit) for amount, unit in amounts if int(amount)]
    return " ".join(parts) or "0 seconds"
