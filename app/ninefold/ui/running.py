"""Running the app in a real terminal, and leaving that terminal as it was found."""

import asyncio
import os
import signal
import sys
from collections.abc import MutableMapping
from functools import partial
from typing import NamedTuple

from textual.driver import Driver

from ninefold.play.game import Game
from ninefold.ui.app import NinefoldApp, Start

# Words in TERM that mark a terminal with true colour. COLORTERM says so too, but ssh drops that.
_TRUE_COLOUR = {"alacritty", "contour", "direct", "foot", "ghostty", "kitty", "rio", "wezterm"}


class Ending(NamedTuple):
    """How the app ended."""

    game: Game | None  # the one that was open
    status: int  # for the process to exit with
    trouble: str = ""  # why a game that ended with the app could not be stored


def run(start: Start) -> Ending:
    """Run the app until the player leaves, or a signal ends it."""
    correct_environment(os.environ)
    app = NinefoldApp(start, _driver_class())
    asyncio.run(_run(app))
    return Ending(app.game, app.return_code or 0, _record_the_rest(app))


def _record_the_rest(app: NinefoldApp) -> str:
    """End the open game, and finish the reviews. Returns any trouble that is not told yet."""
    if app.game:
        app.game.abandon()  # a signal may have ended the app, or its terminal may have been closed
        app.review_of(app.game)
    under_way = [review for review in app.reviews if not review.done]
    for review in under_way:
        review.finish()
    return under_way[-1].trouble if under_way else ""


def correct_environment(environment: MutableMapping[str, str]) -> None:
    """Change the variables that would give Textual a wrong idea of the terminal."""
    for name in ("COLUMNS", "LINES"):  # exported ones are stale once the window is resized
        environment.pop(name, None)
    if environment.get("NO_COLOR") == "":  # by the convention, it counts only with a value
        del environment["NO_COLOR"]
    words = environment.get("TERM", "").split("-")
    if _TRUE_COLOUR.intersection(words) and not environment.get("COLORTERM"):
        environment["COLORTERM"] = "truecolor"


def _driver_class() -> type[Driver] | None:
    """Our driver, or on Windows None, which leaves the choice to Textual."""
    if sys.platform != "win32":
        from ninefold.ui.terminal.driver import TerminalDriver

        return TerminalDriver
    return None


async def _run(app: NinefoldApp) -> None:
    """Run the app. Left to themselves, signals would kill it with the terminal in raw mode."""
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            leave = partial(app.exit, return_code=128 + number)
            asyncio.get_running_loop().add_signal_handler(number, leave)
    await app.run_async()
