"""Puzzles in picture files and PDFs. The package `pictures` opens and reads them."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ninefold.core.grid import BLANK, CELLS, DIGITS, Candidate
from ninefold.core.phrases import cell_names
from ninefold.core.solver import solve
from ninefold.formats.file_types import PDF, FileType, require_extra
from ninefold.formats.puzzle import Entry, Progress, Puzzle, PuzzleError, Sighting, other_size
from ninefold.formats.stopping import checkpoint

if TYPE_CHECKING:
    from ninefold.pictures.marks import PencilMarks
    from ninefold.pictures.mending import Board
    from ninefold.pictures.reading import Reading

FILE_LIMIT = 32 << 20  # the most bytes in a picture or a PDF
MOST_NAMED = 12  # a note names up to this many doubtful cells, and only counts more
COMPLETE = 0.8  # pencil marks are a complete set if this share of the empty cells has some
MOST_LACKING = 2  # cells of such a set that may lack their true digit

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
    for number, grid in enumerate(reading.grids, 1):
        place = ", ".join([*page, f"grid {number}"] if len(reading.grids) > 1 else page)
        if grid.board:
            yield _as_puzzle(grid.board, grid.marks, place, reading.has_answer)
            continue
        unread = f"found a grid that cannot be read as a 9x9 Sudoku: {ADVICE}"
        cause = unread if grid.side == 9 else other_size(grid.side, 0).cause
        yield PuzzleError(f"{place}: {cause}" if place else cause)


def _as_puzzle(board: "Board", marks: "PencilMarks", place: str, has_answer: bool) -> Puzzle:
    """The board as a puzzle, with a note that says how far to trust it."""
    entries = tuple((c, board.position[c]) for c in CELLS if board.position[c] != board.givens[c])
    if board.sure:
        note = "read from a picture: compare it with the original"
    elif len(board.doubtful) > MOST_NAMED:
        note = f"read from a picture, and unsure of {len(board.doubtful)} cells: check them all"
    else:
        note = f"read from a picture, and unsure: check {cell_names(board.doubtful)}"
    if board.split_in_doubt:
        note += "; it is not clear which digits are givens, and which a player's entries"
    elif len(entries) == 1:
        note += "; one of its digits looks like a player's entry, not a given"
    elif entries:
        note += f"; {len(entries)} of its digits look like a player's entries, not givens"
    if has_answer:
        note += "; a smaller, full grid near it was taken for an answer, and left out"
    progress = _progress(entries, board, marks)
    sighting = Sighting(place, board.doubtful, board.sure)
    return Puzzle(
        board.givens, note=note, progress=progress if any(progress) else None, sighting=sighting
    )


def _progress(entries: tuple[Candidate, ...], board: "Board", marks: "PencilMarks") -> Progress:
    """The entries and the pencil marks. Only a complete set of marks rules candidates out.

    If several cells lack their true digit, the marks are misread or are no candidates.
    """
    marked = sorted({cell for cell, _ in marks.read}.difference(marks.unclear))
    remarks = [_doubts(marks)] if marks.unclear else []
    struck: list[Candidate] = []
    if board.proper and len(marked) >= COMPLETE * board.position.count(BLANK):
        solution = solve(board.givens).solution or board.givens
        lacking = sum((cell, solution[cell]) not in marks.read for cell in marked)
        if lacking <= MOST_LACKING:
            struck = [(c, d) for c in marked for d in DIGITS if (c, d) not in marks.read]
        else:
            remarks.append(
                f"in {lacking} cells the pencil marks, as read, lack the true digit, so the marks "
                "are taken as notes and not as candidates"
            )
    return Progress(entries, marks.read, tuple(struck), "; ".join(remarks))


def _doubts(marks: "PencilMarks") -> str:
    """What to say of the cells with something that could not be read as a pencil mark."""
    few = len(marks.unclear) <= MOST_NAMED
    where = cell_names(marks.unclear) if few else f"{len(marks.unclear)} cells"
    return f"check the pencil marks in {where}: anything unclear there is left out"
