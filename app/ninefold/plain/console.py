"""The two ends of the conversation: saying a line, and hearing one."""

import os
import select
import sys
from contextlib import suppress
from typing import Any

from ninefold.core.phrases import joined, stopped
from ninefold.core.slices import Job
from ninefold.core.tags import Style, render
from ninefold.formats.puzzle import plain
from ninefold.words import Saying

LONGEST_LINE = 1 << 16  # bytes; enough for a link that carries a puzzle
PROMPT = "> "  # at a terminal, before each line that the player types
YES, NO = ("y", "yes"), ("n", "no")  # the answers to a question


class EndedError(Exception):
    """The conversation is over: the input has ended, nobody is listening, or a signal has come."""


class Console:
    """Standard input and output. Neither can fail in any way but by `EndedError`."""

    def __init__(self) -> None:
        """Find out whether a person is typing."""
        self.is_terminal = bool(sys.stdin and sys.stdin.isatty())  # or else it is a script
        self.style = Style(in_words=True)  # how the tags of a sentence are written
        self._answer: list[str] = []  # all that has been written since the last line was heard
        self._unheard = ""  # a line to give again
        self._is_heard = True  # until a write fails, or a signal comes
        self.must_finish = False  # whether what is being said must not be cut short

    def end(self) -> None:
        """End the conversation: now, or if it must finish something, at the next prompt."""
        self._is_heard = False
        if not self.must_finish:
            raise EndedError

    def write(self, text: str) -> None:
        """Write some lines, if there are any, with their tags written out."""
        if text:
            self._answer.append(render(text, self.style))
            self.print(self._answer[-1])

    def print(self, text: str, end: str = "\n") -> None:
        """Print a text as it is, but for anything in it that a terminal would obey."""
        text = "\n".join(map(plain, text.split("\n"))) + end
        encoding = sys.stdout.encoding or "ascii"
        try:
            print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)
        except OSError:
            # Python flushes once more at the exit, which would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            self._is_heard = False

    def say(self, *sentences: str) -> None:
        """Say some sentences on one line."""
        self.write(joined(*sentences).replace("\n", " ").strip())

    def say_each(self, *parts: str) -> None:
        """Say some words on one line, with a full stop after each part."""
        self.say(*(stopped(render(part, self.style).strip()) for part in parts))

    def tell(self, saying: Saying) -> None:
        """Say what the full screen would put on a card."""
        self.say_each(saying.title, saying.lead, *saying.text.split("\n"))

    def hear(self, job: Job[Any] | None = None) -> str:
        """The next line, after any that only ask for the last answer again. Raises `EndedError`.

        While a person makes up their mind, the `job` is worked on.
        """
        line, self._unheard = self._unheard or self._next_line(job), ""
        while line.lower() == "repeat":
            self.print("\n".join(self._answer))
            line = self._next_line(job)
        self._answer = []
        return line

    def hear_again(self, line: str) -> None:
        """Have the next `hear` give this line, which was meant for an outer conversation."""
        self._unheard = line

    def _next_line(self, job: Job[Any] | None) -> str:
        """Prompt, and wait for a line. One that is too long comes back as "..."."""
        if self.is_terminal and self._is_heard:
            self.must_finish = True  # a signal's exception would end the job's generator for good
            self.print(PROMPT, end="")
            while job and not job.done and self._is_heard and not _is_input_waiting():
                job.work()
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
