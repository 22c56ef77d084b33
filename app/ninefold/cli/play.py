"""`ninefold` and `ninefold play`: the game, on the full screen or in plain mode."""

import sys
from argparse import Namespace

from ninefold.cli.launch import converse, has_terminal, show, take_back_keyboard, wants_plain
from ninefold.cli.report import BAD_BOARD, BAD_INPUT, tell
from ninefold.formats.puzzle import Puzzle, PuzzleError, plain
from ninefold.formats.reader import STANDARD_INPUT, is_picture_file, read_source, source_name
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.opening.collection import Collection
from ninefold.opening.confirming import is_unsure, refusal
from ninefold.play.position import UnplayableError


def run(options: Namespace) -> int:
    """Open the main menu, a new game, or the player's own puzzle."""
    plain_mode = wants_plain(options)
    start = converse if plain_mode else show
    if "sources" not in options:
        return start(None)
    if options.sources is None:
        from ninefold.play.dealing import new_game  # only now, since a source does without it

        return start(new_game(options.level or DEFAULT_LEVEL, options.seed))
    if options.level or options.seed is not None:
        options.refuse("--level and --seed choose a new puzzle, so they do not go with a SOURCE")
    return _play_source(options.sources, options.blocks, plain_mode)


def _play_source(source: str, blocks: bool, plain_mode: bool) -> int:
    """Play the source's puzzle, or offer the list of its several."""
    start = converse if plain_mode else show
    name, entries = source_name(source), read_source(source, blocks)
    # The game needs standard input for the keyboard, so a pipe is read to its end first.
    collection = Collection(name, iter(list(entries)) if source == STANDARD_INPUT else entries)
    if source == STANDARD_INPUT:
        take_back_keyboard()
    # Pictures are slow to read, so that is left to the app, where Esc can stop it.
    if not plain_mode and (
        (has_terminal() and is_picture_file(source)) or collection.is_pictured()
    ):
        return show(collection)
    page = collection.page(0)
    if not page.has_more and all(isinstance(entry, PuzzleError) for entry in page.entries):
        tell("\n".join(map(str, page.entries)))
        return BAD_INPUT
    puzzle = page.only_entry
    if not isinstance(puzzle, Puzzle) or (is_unsure(puzzle) and sys.stdin.isatty()):
        return start(collection)
    if is_unsure(puzzle):  # and there is nobody to ask
        tell(str(refusal(puzzle, name)))
        return BAD_INPUT
    from ninefold.opening.resuming import resumed_game  # only a source needs it

    try:
        game = resumed_game(puzzle)
    except UnplayableError as error:
        tell(f"{plain(name)}: cannot be played: {error}")
        return BAD_BOARD
    return start(game)
