"""Puzzles in picture files and PDFs. `pages` opens them, and the package `pictures` reads them."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ninefold.core.grid import CELLS
from ninefold.core.phrases import cell_names
from ninefold.formats.extra import require_extra
from ninefold.formats.file_types import PDF, FileType
from ninefold.formats.puzzle import Entry, Progress, Puzzle, PuzzleError, Sighting, other_size
from ninefold.formats.stopping import checkpoint

if TYPE_CHECKING:
    from ninefold.pictures.mending import Board

FILE_LIMIT = 64 << 20  # bytes
MOST_NAMED = 12  # doubtful cells; of more, only the number is told

_NO_GRID = "found no 9x9 grid with digits that can be read: show all of it, sharp and straight on"


def read_pictures(stream: io.BufferedIOBase, file_type: FileType, name: str) -> Iterator[Entry]:
    """The puzzles in a picture or a PDF, in reading order, or why it has none."""
    try:
        yield from _puzzles(stream, file_type)
    except PuzzleError as error:
        yield PuzzleError(error.cause, None, name)
    except MemoryError:
        yield PuzzleError("found more than fits in memory", None, name)


def _puzzles(stream: io.BufferedIOBase, file_type: FileType) -> Iterator[Puzzle]:
    """The puzzles, page by page. Raises `PuzzleError`."""
    require_extra("numpy", file_type.name)
    if file_type == PDF:
        require_extra("pypdfium2", file_type.name)
    # These need the extra, and take a while to import.
    from ninefold.formats.pages import pdf_pages, picture
    from ninefold.pictures.reading import read_picture

    data = stream.read(FILE_LIMIT + 1)
    if len(data) > FILE_LIMIT:
        raise PuzzleError(f"found {file_type.name} of over 64 MB, which is the limit")
    refusal: PuzzleError | None = PuzzleError(_NO_GRID)
    for page, image in enumerate(pdf_pages(data) if file_type == PDF else [picture(data)], 1):
        boards, other_side = read_picture(image, checkpoint)
        if refusal and other_side:
            refusal = other_size(other_side, 0)
        for number, board in enumerate(boards, 1):
            place = [f"page {page}"] if file_type == PDF else []
            place += [f"grid {number}"] if len(boards) > 1 else []
            refusal = None
            yield _as_puzzle(board, ", ".join(place))
    if refusal:
        raise refusal


def _as_puzzle(board: "Board", place: str) -> Puzzle:
    """The board as a puzzle, with a note that says how far to trust it."""
    entries = tuple((c, board.position[c]) for c in CELLS if board.position[c] != board.givens[c])
    if board.sure:
        note = "read from a picture: compare it with the original"
    elif len(board.doubtful) > MOST_NAMED:
        note = f"read from a picture, and unsure of {len(board.doubtful)} cells: check them all"
    elif board.doubtful:
        note = f"read from a picture, and unsure: check {cell_names(board.doubtful)}"
    else:
        note = "read from a picture, and unsure: as it stands, it has no single solution"
    if len(entries) == 1:
        note += "; one of its digits looks like a player's entry, not a given"
    elif entries:
        note += f"; {len(entries)} of its digits look like a player's entries, not givens"
    progress = Progress(entries) if entries else None
    sighting = Sighting(place, board.doubtful, board.sure)
    return Puzzle(board.givens, note=note, progress=progress, sighting=sighting)
