"""Starting a front end from a command, and what is printed when the full screen is put away."""

import gc
import os
import sys
from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from ninefold.cli.report import BAD_INPUT, FINE, discard_output, tell
from ninefold.formats.writers import to_framed
from ninefold.play.commands import Phase
from ninefold.play.game import Game
from ninefold.storage.settings import load_settings

if TYPE_CHECKING:
    from ninefold.opening.collection import Collection
    from ninefold.ui.app import Start

KEYBOARD = "CONIN$" if sys.platform == "win32" else "/dev/tty"  # whatever standard input is


def take_back_keyboard() -> None:
    """Make the keyboard standard input again, after a puzzle has come from a pipe."""
    with suppress(OSError), open(KEYBOARD, "r+b", buffering=0) as keyboard:
        os.dup2(keyboard.fileno(), 0)


def show(start: "Start") -> int:
    """Run the app, and afterwards print the solution of any game that was left unsolved."""
    if not has_terminal():
        tell("The game needs a full-screen terminal. To play line by line: ninefold --plain")
        return BAD_INPUT
    # Textual paints on a timer, and reads its rate on import. At its 60, a frame can wait 17 ms.
    os.environ.setdefault("TEXTUAL_FPS", "120")
    # Starting up makes many objects and no garbage, so looking for some is a waste of time.
    gc.disable()  # until the app has drawn its first frame
    from ninefold.ui import running  # only now, since it is slow

    game, status, trouble = running.run(start)
    try:
        if trouble:
            tell(trouble)
        if game and game.phase is not Phase.WON:
            print(f"Puzzle:\n{to_framed(game.givens)}\n")
            print(f"Solution:\n{to_framed(game.mistakes().solution)}", flush=True)
    except OSError:
        if not status:
            raise
        discard_output()  # the terminal has gone, as the status already says
    return status


def has_terminal() -> bool:
    """Whether keys come from a terminal, and Textual would draw on one that has a full screen."""
    display = sys.stdout if sys.platform == "win32" else sys.stderr
    return all(stream and stream.isatty() for stream in (sys.stdin, display)) and not _is_dumb()


def wants_plain(options: Namespace) -> bool:
    """Whether the flag, the kind of terminal or the player's setting chooses plain mode."""
    return "plain" in options or _is_dumb() or load_settings()[0].plain


def converse(start: "Game | Collection | None") -> int:
    """Run plain mode. However its games end, that is no failure."""
    from ninefold.plain.menus import run

    run(start)
    return FINE


def _is_dumb() -> bool:
    """Whether the terminal says that it can only print one line after another."""
    return os.environ.get("TERM") in ("dumb", "unknown")
