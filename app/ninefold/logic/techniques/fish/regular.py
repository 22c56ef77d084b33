"""X-Wing, Swordfish and Jellyfish: in some rows, a digit fits only in as many columns.

The same holds with rows and columns swapped. The first lines are the fish's *base*, and those
that cross them its *cover*.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ninefold.core.grid import COLUMNS, DIGITS, ROWS, Digit, Unit, column_of, row_of
from ninefold.core.phrases import a_digit, unit_names
from ninefold.logic.bitsets import cells_in, locked_sets, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step, Technique
from ninefold.logic.techniques.chains.inferences import as_eliminated
from ninefold.logic.wording import ALL_OF, SIZE_WORDS, goal, outcome


class View(NamedTuple):
    """One digit's places, read along the rows or along the columns."""

    digit: Digit  # which digit
    lines: Sequence[Unit]  # those that a base is chosen from
    crossings: Sequence[Unit]  # those that a cover is chosen from
    crossed: dict[int, int]  # by index of a line: a bitset of the crossings where the digit fits


def views(board: CandidateGrid) -> Iterator[View]:
    """Both views of every digit."""
    for digit in DIGITS:
        cells = members(board.places[digit])
        for lines, crossings, along, across in (
            (ROWS, COLUMNS, row_of, column_of),
            (COLUMNS, ROWS, column_of, row_of),
        ):
            crossed = dict.fromkeys(range(9), 0)
            for cell in cells:
                crossed[along(cell)] |= 1 << across(cell)
            yield View(digit, lines, crossings, crossed)


def fish(board: CandidateGrid, size: int) -> Iterator[Step]:
    """The fish with this many base lines."""
    for digit, lines, crossings, crossed in views(board):
        for indexes, union in locked_sets(crossed, size):
            base = [lines[index] for index in indexes]
            cover = [crossings[index] for index in members(union)]
            yield from _fish(board, digit, base, cover)


def _fish(
    board: CandidateGrid, digit: Digit, base: Sequence[Unit], cover: Sequence[Unit]
) -> Iterator[Step]:
    """The step for a fish, if it eliminates anything."""
    in_base, in_cover = cells_in(base), cells_in(cover)
    eliminate = board.candidates(in_cover & ~in_base, 1 << digit)
    if not eliminate:
        return
    body = board.candidates(in_base, 1 << digit)
    base_kind, cover_kind = base[0].kind, cover[0].kind
    summary = f"the other {digit}s of {unit_names(cover)} are ruled out"
    frames = [
        Frame(
            f"{goal(eliminate)} In {unit_names(base)} (the base), {a_digit(digit)} fits only in "
            f"{unit_names(cover)} (the cover).",
            [cell for cell, _ in body],
            base,
            marks=dict.fromkeys(body, Role.PATTERN) | as_eliminated(eliminate),
        ),
        Frame(
            f"Each base {base_kind} needs {a_digit(digit)}, and no two can have it in the same "
            f"{cover_kind}. Between them, they use up the {digit}s of {ALL_OF[len(base)]} cover "
            f"{cover_kind}s. So {outcome(eliminate, summary)}.",
            cover=cover,
        ),
    ]
    yield Step(
        f"Look at where {a_digit(digit)} can go in {unit_names(base)}.",
        frames,
        board.absent(in_base & ~in_cover, 1 << digit),
        eliminate=eliminate,
        area=base,
    )


def _technique(id: str, name: str, rating: float, size: int) -> Technique:
    """The technique for fish of one size."""
    count = SIZE_WORDS[size]
    lesson = (
        f"Pick one digit. Find {count} rows in which it fits only within the same {count} "
        "columns. The rows are the base, and the columns are the cover. Each base row needs the "
        "digit, so between them they supply it to every cover column.\n\nStrike the digit from "
        "the rest of the cover. It also works with rows and columns swapped."
    )
    if size > 2:
        lesson += " A row may have the digit in only two of the columns."
    return Technique(id, name, Level.EXPERT, rating, partial(fish, size=size), lesson)


# The techniques of this module.
X_WING = _technique("x-wing", "X-Wing", 3.2, size=2)
SWORDFISH = _technique("swordfish", "Swordfish", 3.8, size=3)
JELLYFISH = _technique("jellyfish", "Jellyfish", 5.2, size=4)
