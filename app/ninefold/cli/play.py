"""`ninefold` and `ninefold play`: the full-screen game."""

import gc
import os
import sys
from argparse import Namespace
from contextlib import suppress

from ninefold.cli.report import BAD_BOARD, BAD_INPUT, tell
from ninefold.core.phrases import sentence
from ninefold.formats.collection import Collection
from ninefold.formats.puzzle import Puzzle, PuzzleError, plain
from ninefold.formats.reader import STANDARD_INPUT, read_source, source_name
from ninefold.formats.writers import to_framed
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.play.banks import new_game
from ninefold.play.game import Game, Phase, UnplayableError


def run(options: Namespace) -> int:
    """Open the main menu, a new game, or the player's own puzzle."""
    if "sources" not in options:
        return _show(None)
    if options.sources is None:
        return _show(new_game(options.level or DEFAULT_LEVEL, options.seed))
    if options.level or options.seed is not None:
        options.refuse("--level and --seed choose a new puzzle, so they do not go with a SOURCE")
    return _play_source(options.sources, options.blocks)


def _play_source(source: str, blocks: bool) -> int:
    """Play the source's puzzle, or offer the list of its several."""
    name, entries = source_name(source), read_source(source, blocks)
    # The game needs standard input for the keyboard, so a pipe is read to its end first.
    collection = Collection(name, iter(list(entries)) if source == STANDARD_INPUT else entries)
    collection.wait()
    if not collection.has_more and all(isinstance(e, PuzzleError) for e in collection.page):
        tell("\n".join(map(str, collection.page)))
        return BAD_INPUT
    if source == STANDARD_INPUT:
        with suppress(OSError), open("/dev/tty") as keyboard:
            os.dup2(keyboard.fileno(), 0)
    if not isinstance(puzzle := collection.only_entry, Puzzle):
        return _show(collection)
    try:
        game = Game(puzzle.grid)
    except UnplayableError as error:
        tell(f"{plain(name)}: cannot be played: {error}")
        return BAD_BOARD
    game.message = sentence(puzzle.note) if puzzle.note else puzzle.title
    return _show(game)


def _show(start: Game | Collection | None) -> int:
    """Run the app, and afterwards print the solution of any game that was left unsolved."""
    # Textual draws on standard error. Without a terminal it would spin for ever.
    attached = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
    if not attached or os.environ.get("TERM") in ("dumb", "unknown"):
        tell("The game needs a full-screen terminal. For the other commands: ninefold --help")
        return BAD_INPUT
    # Loading Textual makes many objects and no garbage, so looking for some is a waste of time.
    gc.disable()
    from ninefold.ui import terminal  # only now, since it is slow

    gc.freeze()
    gc.enable()

    game, status = terminal.run(start)
    if game and game.phase is not Phase.WON:
        print(f"Puzzle:\n{to_framed(game.givens)}\n")
        print(f"Solution:\n{to_framed(game.mistakes().solution)}")
    return status
