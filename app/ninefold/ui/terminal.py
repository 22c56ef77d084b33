"""Running the app in a real terminal, and leaving that terminal as it was found."""

import asyncio
import codecs
import io
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ninefold.game.collection import Collection
from ninefold.game.game import Game
from ninefold.ui.app import NinefoldApp


class Ending(NamedTuple):
    """How the app ended."""

    game: Game | None  # the one that was open
    status: int  # for the process to exit with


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
        _tolerate_any_byte()
        terminal = io.BufferedWriter(io.FileIO(2, "w", closefd=False))
        vars(sys)["__stderr__"] = _Display(terminal, "utf-8", "replace")
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            leave = partial(app.exit, return_code=128 + number)
            asyncio.get_running_loop().add_signal_handler(number, leave)
    await app.run_async()


def _tolerate_any_byte() -> None:
    """Keep a key that is not UTF-8, such as "é" in a Latin-1 terminal, from ending the game.

    Textual's driver decodes strictly and has no setting for it, so this swaps its decoder.
    """
    from textual.drivers import linux_driver

    tolerant = partial(codecs.getincrementaldecoder("utf-8"), "replace")
    vars(linux_driver)["getincrementaldecoder"] = lambda _: tolerant
