"""How far to trust what was read: what the user should check, and what the marks can prove."""

from collections.abc import Sequence

from ninefold.core.grid import BLANK, Candidate
from ninefold.core.phrases import cell_names
from ninefold.core.solver import solve
from ninefold.pictures.marks import PencilMarks
from ninefold.pictures.mending import Board

MOST_NAMED = 12  # a note names up to this many doubtful cells, and only counts more
MOST_LACKING = 2  # if more cells of a full set of marks lack their true digit, they may be misread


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
    if BLANK not in board.givens:
        note += "; it is full, so any entries of a player's are taken as givens too"
    elif board.sure and not board.proper:
        note += "; it was read as a classic Sudoku, so if it is a variant, its rules are missing"
    if has_answer:
        note += "; a smaller, full grid near it was taken for an answer, and left out"
    return note


def judge_marks(
    board: Board, marks: PencilMarks, ruled_out: Sequence[Candidate]
) -> tuple[tuple[Candidate, ...], str]:
    """Which of the digits that the marks rule out can be trusted, and what to say of the marks.

    A mark may be misread, so nothing is ruled out in an unclear cell. Nor is it anywhere, if the
    board has no one solution to check the marks against, or if several cells lack their true digit.
    """
    if marks.are_sums:
        return (), "the small numbers look like a Killer's sums, and were left out"
    remarks = [_doubts(marks)] if marks.unclear else []
    eliminated = tuple((cell, digit) for cell, digit in ruled_out if cell not in marks.unclear)
    solution = solve(board.givens).solution if eliminated and board.proper else None
    if solution is None:
        return (), "; ".join(remarks)
    lacking = sum(digit == solution[cell] for cell, digit in eliminated)
    if lacking > MOST_LACKING:
        eliminated = ()
        remarks.append(
            f"in {lacking} cells the pencil marks, as read, lack the true digit, so the marks "
            "are taken as notes and not as candidates"
        )
    return eliminated, "; ".join(remarks)


def _doubts(marks: PencilMarks) -> str:
    """What to say of the cells with something that could not be read as a pencil mark."""
    few = len(marks.unclear) <= MOST_NAMED
    where = cell_names(marks.unclear) if few else f"{len(marks.unclear)} cells"
    return f"check the pencil marks in {where}: anything unclear there is left out"
