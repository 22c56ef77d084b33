"""Backtracking, as a textbook has it. Read this before `solver.py`, which is the fast version.

Pick an empty cell, try a legal digit in it, and solve the rest in the same way. If the rest has no
solution, undo that digit and try the next. If none is left, an earlier digit was wrong: go back.

The search is a generator. It yields each thing that it does, and waits there until it is asked for
more. So its caller can print it, draw it or pause it, and nothing has to be stored.
"""

from collections.abc import Callable, Generator
from typing import Literal, NamedTuple, TypeAlias

from ninefold.core.grid import BLANK, CELLS, Cell, Digit, legal_digits

Board: TypeAlias = list[Digit]  # a grid that the search writes in
Method: TypeAlias = Callable[[Board], Cell]  # picks the empty cell to fill next


class SearchEvent(NamedTuple):
    """One thing that the search has just done."""

    kind: Literal["try", "undo", "dead end"]  # at a dead end, a cell has no digit left to try
    cell: Cell  # the cell in which it happened
    digit: Digit = BLANK  # what went in or came out


def search(board: Board, method: Method) -> Generator[SearchEvent, None, bool]:
    """Fill in a valid board, and return whether that worked. If not, the board is as it was.

    `yield from` passes on the events of the deeper call, and then gives its return value.
    """
    if BLANK not in board:
        return True
    cell = method(board)
    for digit in sorted(legal_digits(board, cell)):
        board[cell] = digit
        yield SearchEvent("try", cell, digit)
        if (yield from search(board, method)):
            return True
        board[cell] = BLANK
        yield SearchEvent("undo", cell, digit)
    yield SearchEvent("dead end", cell)
    return False


def plain(board: Board) -> Cell:
    """The first empty cell in reading order."""
    return board.index(BLANK)


def fewest(board: Board) -> Cell:
    """The empty cell with the fewest legal digits; of several, the first in reading order."""
    empty = [cell for cell in CELLS if board[cell] == BLANK]
    return min(empty, key=lambda cell: len(legal_digits(board, cell)))


METHODS: dict[str, Method] = {"plain": plain, "fewest": fewest}  # by the name that users see
