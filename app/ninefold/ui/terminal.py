"""Running the app in a real terminal, and leaving that terminal as it was found."""

import asyncio
import io
import os
import re
import signal
import sys
from contextlib import suppress
from encodings import utf_8
from functools import partial
from typing import Any, NamedTuple

from ninefold.formats.collection import Collection
from ninefold.play.game import Game
from ninefold.ui.app import NinefoldApp

# An Esc that does not start one of the terminal's own sequences, and the same key in the form of
# kitty's protocol, which cannot be mistaken for anything else.
_ESCAPE_KEY = re.compile(r"\x1b(?=[^\[\]OP_\\])")
_PLAIN_ESCAPE = "\x1b[27u"


class Ending(NamedTuple):
    """How the app ended."""

    game: Game | None  # the one that was open
    status: int  # for the process to exit with


class _Keyboard(utf_8.IncrementalDecoder):
    """Turns the keyboard's bytes into text, losing no key.

    Textual's own decoder ends the app on a byte that is not UTF-8, such as "é" in a Latin-1
    terminal. And it reads Esc and the key just after it as one key with Alt.
    """

    def __init__(self) -> None:
        """Start decoding."""
        super().__init__(errors="replace")

    def decode(self, input: Any, final: bool = False) -> str:
        """The text of some more bytes."""
        return _ESCAPE_KEY.sub(_PLAIN_ESCAPE, super().decode(input, final))


class _Display(io.TextIOWrapper):
    """Where Textual draws. It outlives the terminal.

    Textual writes from a thread. If a closed window killed that thread, its queue would fill up,
    and the app would wait for ever to exit.
    """

    def write(self, text: str) -> int:
        """Write, if anyone is there."""
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        """Flush, if anyone is there."""
        with suppress(OSError):
            super().flush()


def run(start: Game | Collection | None) -> Ending:
    """Run the app until the player leaves, or a signal ends it."""
    app = NinefoldApp(start)
    asyncio.run(_run(app))
    return Ending(app.game, app.return_code or 0)


async def _run(app: NinefoldApp) -> None:
    """Run the app. Left to themselves, signals would kill it with the terminal in raw mode."""
    if os.name == "posix":
        _use_our_decoder()
        terminal = io.BufferedWriter(io.FileIO(2, "w", closefd=False))
        vars(sys)["__stderr__"] = _Display(terminal, "utf-8", "replace")
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            leave = partial(app.exit, return_code=128 + number)
            asyncio.get_running_loop().add_signal_handler(number, leave)
    await app.run_async()


def _use_our_decoder() -> None:
    """Have Textual's driver read the keyboard through `_Keyboard`. It has no setting for that."""
    from textual.drivers import linux_driver

    vars(linux_driver)["getincrementaldecoder"] = lambda _: _Keyboard
