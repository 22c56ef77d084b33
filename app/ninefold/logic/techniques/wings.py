"""XY-Wing, XYZ-Wing and W-Wing: however one choice falls, one of a few cells gets a digit."""

from collections.abc import Iterator
from itertools import combinations

from ninefold.core.grid import PEERS, Cell, cell_name
from ninefold.core.phrases import a_digit, listed
from ninefold.logic.bitsets import SEEN_BY, bitset, members, only, seen_by_all
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step, seeing
from ninefold.logic.techniques.single_digit import strong_links


def pivot_wings(board: CandidateGrid, size: int) -> Iterator[Step]:
    """XY-Wing for a *pivot* cell with two candidates, XYZ-Wing for one with three.

    The pivot sees two *pincers*, XZ and YZ. If it is X or Y, it turns one of them into Z.
    """
    pairs = board.cells_with(2)
    for pivot in board.cells_with(size):
        for pincers in combinations([cell for cell in pairs if cell in PEERS[pivot]], 2):
            first, second = (board.options[cell] for cell in pincers)
            shared = first & second
            wanted = first ^ second if size == 2 else first | second
            if shared.bit_count() == 1 and board.options[pivot] == wanted:
                yield from _pivot_wing(board, pivot, pincers, only(shared))


def _pivot_wing(
    board: CandidateGrid, pivot: Cell, pincers: tuple[Cell, Cell], z: int
) -> Iterator[Step]:
    """The step for a wing on the digit z, if it eliminates anything."""
    cells = bitset([pivot, *pincers])
    holders = cells & board.places[z]
    if not (eliminate := board.candidates(seen_by_all(holders), 1 << z)):
        return
    cases = [
        f"If it is {only(board.options[cell] ^ 1 << z)}, {cell_name(cell)} is left with {z}."
        for cell in pincers
    ]
    three = holders.bit_count() == 3
    names = listed(map(cell_name, members(holders)), "or")
    yield Step(
        f"Start from {cell_name(pivot)}: what would each of its candidates force nearby?",
        f"{cell_name(pivot)} is {listed(members(board.options[pivot]), 'or')}. {' '.join(cases)} "
        f"{f'Otherwise it is {z} itself. In every case' if three else 'Either way'}, "
        f"{names} is {z}. {seeing(eliminate)}",
        Pattern(
            members(cells),
            marked=board.candidates(cells, 1 << z),
            opposed=board.candidates(cells, ~(1 << z)),
        ),
        eliminate=eliminate,
    )


def w_wings(board: CandidateGrid) -> Iterator[Step]:
    """Two cells hold the same two candidates, and a strong link takes one of them from either."""
    for first, second in combinations(board.cells_with(2), 2):
        pair = board.options[first]
        if pair != board.options[second] or second in PEERS[first]:
            continue
        wings = bitset([first, second])
        for linked in members(pair):
            other = only(pair ^ 1 << linked)
            if not (eliminate := board.candidates(seen_by_all(wings), 1 << other)):
                continue
            for unit, near, far in strong_links(board, linked):
                if near & SEEN_BY[first] and far & SEEN_BY[second]:
                    a, b, x, y = map(cell_name, (first, second, only(near), only(far)))
                    yield Step(
                        f"{a} and {b} have the same two candidates. Look at {unit} too.",
                        f"{a} and {b} are each {listed(members(pair), 'or')}. In {unit}, "
                        f"{a_digit(linked)} fits only in {x} or {y}. If it is in {x}, {a} is left "
                        f"with {other}. If it is in {y}, {b} is left with {other}. Either way, "
                        f"{a} or {b} is {other}. {seeing(eliminate)}",
                        Pattern(
                            members(wings | near | far),
                            [unit],
                            marked=board.candidates(wings, 1 << other),
                            opposed=board.candidates(wings | near | far, 1 << linked),
                        ),
                        eliminate=eliminate,
                    )
