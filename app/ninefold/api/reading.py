"""How puzzles come into the API: from a source, or as an argument."""

import os
import warnings
from collections.abc import Callable, Iterator
from itertools import islice
from operator import attrgetter
from typing import TypeAlias

from ninefold.core.grid import to_line
from ninefold.formats.lists import Array, Rows, read_lists
from ninefold.formats.puzzle import Puzzle, PuzzleError
from ninefold.formats.reader import read_file, read_source, read_text
from ninefold.opening.confirming import is_unsure, refusal

PuzzleLike: TypeAlias = str | Rows | Array  # the text of a puzzle, nine lists of nine, or an array


def read(
    source: str | os.PathLike[str],
    *,
    blocks: bool = False,
    on_error: Callable[[PuzzleError], object] | None = None,
) -> Iterator[str]:
    r"""Yield the puzzles in a source as they are read.

    A string is taken as the commands take it: a file, "-", or the text itself. A `Path` is a file.
    With `blocks`, cells are taken box by box. A bad puzzle raises `PuzzleError`, unless there is
    an `on_error` to pass it to; then reading goes on. A board that may be misread from a picture
    counts as a bad one. A note on how a puzzle was read comes as a `UserWarning`.

    >>> [puzzle[:9] for puzzle in read("5 3 0 0 7 0 0 0 0\n" + "0 0 0 0 0 0 0 0 0\n" * 8)]
    ['53..7....']
    """
    reader = read_source if isinstance(source, str) else read_file
    for entry in reader(os.fspath(source), blocks):
        if isinstance(entry, Puzzle) and is_unsure(entry):
            entry = refusal(entry, os.fspath(source))
        if not isinstance(entry, PuzzleError):
            if entry.note:
                warnings.warn(entry.remark("", entry.note), stacklevel=2)
            yield to_line(entry.grid)
        elif on_error:
            on_error(entry)
        else:
            raise entry


def one_puzzle(puzzle: PuzzleLike, note_of: Callable[[Puzzle], str] = attrgetter("note")) -> Puzzle:
    """The one puzzle in an argument. Text may be in any form that `read` knows.

    A note on how it was read is a warning, which points at the caller of the public function.
    Raises `PuzzleError`, or `TypeError` for something that is neither text nor lists.
    """
    if not isinstance(puzzle, str):
        return Puzzle(read_lists(puzzle))
    first, *others = islice(read_text(puzzle), 2)
    if isinstance(first, PuzzleError):
        if os.path.isfile(puzzle):
            raise PuzzleError("found the name of a file, expected a puzzle: open it with read()")
        raise first
    if others:
        raise PuzzleError("found more than one puzzle, expected one", others[0].line)
    if note := note_of(first):
        warnings.warn(first.remark("", note), stacklevel=3)
    return first
