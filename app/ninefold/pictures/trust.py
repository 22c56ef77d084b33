"""How far to trust what was read: what the user should check, and what the marks can prove."""

from ninefold.core.grid import BLANK, DIGITS, Candidate
from ninefold.core.phrases import cell_names
from ninefold.core.solver import solve
from ninefold.pictures.marks import PencilMarks
from ninefold.pictures.mending import Board

MOST_NAMED = 12  # a note names up to this many doubtful cells, and only counts more
COMPLETE = 0.8  # pencil marks are a complete set if this share of the empty cells has some
MOST_LACKING = 2  # cells of such a set that may lack their true digit


def note_on(board: Board, has_answer: bool) -> str:
    """What to tell the user of a board's large digits."""
    if board.sure:
        note = "read from a picture: compare it with the original"
    elif len(board.doubtful) > MOST_NAMED:
        note = f"read from a picture, and unsure of {len(board.doubtful)} cells: check them all"
    else:
        note = f"read from a picture, and unsure: check {cell_names(board.doubtful)}"
    entries = len(board.entries)
    if board.split_in_doubt:
        note += "; it is not clear which digits are givens, and which a player's entries"
    elif entries == 1:
        note += "; one of its digits looks like a player's entry, not a given"
    elif entries:
        note += f"; {entries} of its digits look like a player's entries, not givens"
    if has_answer:
        note += "; a smaller, full grid near it was taken for an answer, and left out"
    return note


def judge_marks(board: Board, marks: PencilMarks) -> tuple[tuple[Candidate, ...], str]:
    """The candidates that the pencil marks rule out, and what to tell the user of the marks.

    Only a complete set rules any out. If several cells lack their true digit, the marks are misread
    or are no candidates.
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
    return tuple(struck), "; ".join(remarks)


def _doubts(marks: PencilMarks) -> str:
    """What to say of the cells with something that could not be read as a pencil mark."""
    few = len(marks.unclear) <= MOST_NAMED
    where = cell_names(marks.unclear) if few else f"{len(marks.unclear)} cells"
    return f"check the pencil marks in {where}: anything unclear there is left out"
