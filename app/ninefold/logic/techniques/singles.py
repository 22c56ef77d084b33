"""Singles: a cell with one digit left, or a digit with one cell left."""

from collections.abc import Iterator, Sequence

from ninefold.core.grid import (
    BOXES,
    CELLS,
    COLUMNS,
    DIGITS,
    PEERS,
    ROWS,
    UNITS_OF,
    Cell,
    Digit,
    Unit,
    cell_name,
)
from ninefold.core.phrases import a_digit, cell_names, listed
from ninefold.logic.bitsets import CELLS_IN, SEEN_BY, CellSet, members, only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step


def last_digits(board: CandidateGrid) -> Iterator[Step]:
    """A unit has one empty cell."""
    for unit in BOXES + ROWS + COLUMNS:
        empty = board.empty & CELLS_IN[unit]
        if empty.bit_count() == 1 and board.options[cell := only(empty)]:
            digit = only(board.options[cell])
            yield Step(
                f"Look at {unit}: it is nearly full.",
                f"{cell_name(cell)} is the only empty cell in {unit}, and {digit} is the only "
                f"digit missing. So {cell_name(cell)} is {digit}.",
                Pattern([cell], [unit]),
                place=[(cell, digit)],
            )


def hidden_singles(board: CandidateGrid, units: Sequence[Unit]) -> Iterator[Step]:
    """A digit has one place in one of these units."""
    for unit in units:
        cells = CELLS_IN[unit]
        for digit in DIGITS:
            if (board.places[digit] & cells).bit_count() == 1:
                yield _hidden_single(board, unit, digit)


def _hidden_single(board: CandidateGrid, unit: Unit, digit: Digit) -> Step:
    """The step for the digit's only place in the unit, naming what shuts out the others."""
    place = board.places_in(unit, digit)
    cell = only(place)
    blockers, unexplained = _blockers(board, digit, board.empty & CELLS_IN[unit] & ~place)
    reasons = []
    if len(blockers) == 1:
        reasons.append(f"the {digit} in {cell_name(blockers[0])}")
    elif blockers:
        reasons.append(f"the {digit}s in {cell_names(blockers)}")
    if unexplained:
        reasons.append(f"earlier eliminations in {cell_names(members(unexplained))}")
    verb = "rules" if len(blockers) == 1 and not unexplained else "rule"
    why = f"{', and '.join(reasons)} {verb} out every empty cell but" if reasons else "that leaves"
    return Step(
        f"Look at {unit}: where can {a_digit(digit)} go?",
        f"{unit.kind.title()} {unit.label} needs {a_digit(digit)}, and {why} {cell_name(cell)}. "
        f"So {cell_name(cell)} is {digit}.",
        Pattern([cell, *blockers], [unit]),
        place=[(cell, digit)],
    )


def _blockers(board: CandidateGrid, digit: Digit, cells: CellSet) -> tuple[list[Cell], CellSet]:
    """A few placed copies of the digit that see the cells, and the cells that none of them sees."""
    copies = [cell for cell in CELLS if board.grid[cell] == digit]
    chosen = []
    while copies and cells:
        best = max(((SEEN_BY[copy] & cells).bit_count(), copy) for copy in copies)[1]
        if not SEEN_BY[best] & cells:
            break
        chosen.append(best)
        cells &= ~SEEN_BY[best]
    return chosen, cells


def naked_singles(board: CandidateGrid) -> Iterator[Step]:
    """A cell has one candidate."""
    for cell in board.cells_with(1):
        digit, name = only(board.options[cell]), cell_name(cell)
        witnesses = {board.grid[peer]: peer for peer in sorted(PEERS[cell]) if board.grid[peer]}
        struck = [other for other in DIGITS if other != digit and other not in witnesses]
        reasons = []
        if witnesses:
            reasons.append(f"Its row, column and box already hold {listed(sorted(witnesses))}.")
        if struck:
            reasons.append(f"Earlier eliminations took away {listed(struck)}.")
        yield Step(
            f"Look at {name}: which digits can it still take?",
            f"Only one digit fits in {name}. {' '.join(reasons)} So {name} is {digit}.",
            Pattern([cell, *witnesses.values()], UNITS_OF[cell]),
            place=[(cell, digit)],
        )
