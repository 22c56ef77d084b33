"""`ninefold` and `ninefold play`: the game, on the full screen or in plain mode."""

import gc
import os
import sys
from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from ninefold.cli.report import BAD_BOARD, FINE, discard_output, fail, has_pipe, tell
from ninefold.formats.puzzle import Puzzle, PuzzleError, plain
from ninefold.formats.reader import STANDARD_INPUT, is_picture_file, read_source, source_name
from ninefold.formats.writers import to_framed
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.opening.collection import Collection
from ninefold.opening.confirming import is_unsure, refusal
from ninefold.opening.resuming import resumed_game
from ninefold.play.commands import Phase
from ninefold.play.dealing import new_game
from ninefold.play.game import Game
from ninefold.play.position import UnplayableError
from ninefold.storage.settings import load_settings

if TYPE_CHECKING:
    from ninefold.ui.app import Start

KEYBOARD = "CONIN$" if sys.platform == "win32" else "/dev/tty"  # whatever standard input is


def run_play(options: Namespace) -> int:
    """Open the main menu, a new game, or the player's own puzzle."""
    # The flag, the kind of terminal or the player's setting can each choose plain mode.
    plain_mode = "plain" in options or _is_dumb() or load_settings()[0].plain
    start = converse if plain_mode else show
    if "sources" not in options:
        return start(None)
    is_new = options.level or options.seed is not None
    # In plain mode, a pipe holds the player's lines.
    source = options.sources if is_new or plain_mode else source_or_pipe(options.sources)
    if source is None:
        return start(new_game(options.level or DEFAULT_LEVEL, options.seed))
    if is_new:
        options.refuse("--level and --seed choose a new puzzle, so they do not go with a SOURCE")
    return _play_source(source, options.blocks, plain_mode)


def source_or_pipe(source: str | None) -> str | None:
    """The source of a full-screen command. If none is named, a pipe at a terminal is read."""
    is_piped = has_pipe() and sys.stderr and sys.stderr.isatty()
    return STANDARD_INPUT if source is None and is_piped else source


def _play_source(source: str, blocks: bool, plain_mode: bool) -> int:
    """Play the source's puzzle, or offer the list of its several."""
    start = converse if plain_mode else show
    name, entries = source_name(source), read_source(source, blocks)
    if source == STANDARD_INPUT:
        # The game needs standard input for the keyboard, so a pipe is read to its end first.
        entries = iter(list(entries))
        take_back_keyboard()
    collection = Collection(name, entries)
    # Pictures are slow to read, so that is left to the app, where Esc can stop it.
    if not plain_mode and (
        (has_terminal() and is_picture_file(source)) or collection.is_pictured()
    ):
        return show(collection)
    page = collection.page(0)
    if not page.has_more and all(isinstance(entry, PuzzleError) for entry in page.entries):
        return fail("\n".join(map(str, page.entries)))
    puzzle = page.only_entry
    if not isinstance(puzzle, Puzzle) or (is_unsure(puzzle) and sys.stdin.isatty()):
        return start(collection)
    if is_unsure(puzzle):  # and there is nobody to ask
        return fail(str(refusal(puzzle, name)))
    try:
        game = resumed_game(puzzle)
    except UnplayableError as error:
        return fail(f"{plain(name)}: cannot be played: {error}", BAD_BOARD)
    return start(game)


def take_back_keyboard() -> None:
    """Make the keyboard standard input again, after a puzzle has come from a pipe."""
    with suppress(OSError), open(KEYBOARD, "r+b", buffering=0) as keyboard:
        os.dup2(keyboard.fileno(), 0)


def show(start: "Start") -> int:
    """Run the app, and afterwards print the solution of any game that was left unsolved."""
    if not has_terminal():
        return fail("The game needs a full-screen terminal. To play line by line: ninefold --plain")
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


def converse(start: Game | Collection | None) -> int:
    """Run plain mode. However its games end, that is no failure."""
    from ninefold.plain.menus import run

    run(start)
    return FINE


def _is_dumb() -> bool:
    """Whether the terminal says that it can only print one line after another."""
    return os.environ.get("TERM") in ("dumb", "unknown")
