"""Puzzles in picture files and PDFs. The package `pictures` opens and reads them."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ninefold.formats.file_types import PDF, FileType, require_extra
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, SavedPlay, Sighting, other_size
from ninefold.formats.saved_games import ruled_out
from ninefold.formats.stopping import checkpoint

if TYPE_CHECKING:
    from ninefold.pictures.reading import Reading, Seen

FILE_LIMIT = 32 << 20  # the most bytes in a picture or a PDF
ADVICE = "show all of it, flat, sharp and straight on"  # for a grid that cannot be read


def read_pictures(stream: io.BufferedIOBase, file_type: FileType) -> Iterator[Entry]:
    """The puzzle or the error for each grid. An error about the whole file is raised."""
    require_extra("numpy", file_type.name)
    if file_type == PDF:
        require_extra("pypdfium2", file_type.name)
    # These need the extra, and take a while to import.
    from ninefold.pictures.images import ImageError, pdf_pages, picture
    from ninefold.pictures.reading import read_picture

    data = stream.read(FILE_LIMIT + 1)
    if len(data) > FILE_LIMIT:
        raise PuzzleError(f"found {file_type.name} of over 32 MB, which is the limit")
    try:
        if file_type != PDF:
            yield from _on_page(read_picture(picture(data), checkpoint), [])
            return
        for number, page in pdf_pages(data, checkpoint):
            if isinstance(page, ImageError):
                yield PuzzleError(f"page {number}: {page}")
            else:
                yield from _on_page(read_picture(page, checkpoint), [f"page {number}"])
    except ImageError as error:
        raise PuzzleError(str(error)) from None


def _on_page(reading: "Reading", page: list[str]) -> Iterator[Entry]:
    """An entry for each grid that was seen. `page` is such as ["page 2"], or [] for a picture."""
    from ninefold.pictures.trust import judge_marks, note_on

    for number, grid in enumerate(reading.grids, 1):
        place = ", ".join([*page, f"grid {number}"] if len(reading.grids) > 1 else page)
        board, marks = grid.board, grid.marks
        # A Killer's sums only take solutions away, so if its givens have just one, that is it.
        if board and (board.proper or not marks.are_sums):
            eliminated, doubts = judge_marks(board, marks, ruled_out(board.position, marks.read))
            done = SavedPlay(board.entries, marks.read, eliminated, doubts)
            yield Puzzle(
                board.givens,
                note=note_on(board, reading.has_answer),
                progress=done if any(done) else None,
                sighting=Sighting(place, board.doubtful, board.sure),
            )
        else:
            yield PuzzleError(f"{place}: {_cause(grid)}" if place else _cause(grid))


def _cause(grid: "Seen") -> str:
    """Why a grid gives no puzzle."""
    if grid.side != 9:
        return other_size(grid.side, 0).cause
    if grid.marks.are_sums:
        return "found a variant (a Killer's sums), expected classic Sudoku, with no extra rules"
    if grid.is_crowded:
        return "found a grid too close to another to be read: crop the picture to that one grid"
    if grid.is_stretched:
        return "found a grid whose cells are too far from square to be read: make them square"
    return f"found a grid that cannot be read as a 9x9 Sudoku: {ADVICE}"
