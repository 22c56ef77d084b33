"""WXYZ-Wing: a cell with two candidates, and three cells of one unit with four digits.

The single cell, the *pincer*, is X or Z. If it is X, it takes every X from the three cells, which
must then use their other three digits, Z among them. So the pincer or one of the three is Z. This
is the smallest ALS-XZ (see `als`) that is not one of the simpler wings.
"""

from collections.abc import Iterator

from ninefold.core.grid import Cell, Digit, cell_name
from ninefold.core.phrases import cell_names, listed
from ninefold.logic.bitsets import CELLS_IN, SEEN_BY, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, Technique
from ninefold.logic.techniques.als.sets import (
    AlmostLocked,
    all_sets,
    link_unit,
    places_of,
    premises_of,
    targets_of,
)
from ninefold.logic.techniques.chains.inferences import (
    as_eliminated,
    as_false,
    as_true,
    links_to_targets,
    single,
)
from ninefold.logic.wording import SEES, goal, seeing_all


def wxyz_wings(board: CandidateGrid) -> Iterator[Step]:
    """The wings that eliminate anything, those with the fewest candidates first."""
    pincers = board.cells_with(2)
    found = []
    for trio in (trio for trio in all_sets(board) if trio.size == 3):
        for pincer in pincers:
            if board.options[pincer] & ~trio.digits or CELLS_IN[trio.unit] >> pincer & 1:
                continue
            low, high = members(board.options[pincer])
            for x, z in ((low, high), (high, low)):
                sees_every_x = not trio.cells & board.places[x] & ~SEEN_BY[pincer]
                if sees_every_x and targets_of(board, trio.cells | 1 << pincer, z):
                    found.append((len(board.candidates(trio.cells)), trio, pincer, x, z))
    for _, trio, pincer, x, z in sorted(found):
        yield _step(board, trio, pincer, x, z)


def _step(board: CandidateGrid, trio: AlmostLocked, pincer: Cell, x: Digit, z: Digit) -> Step:
    """The step for a wing: what its cells hold, the case of x, and the case of z."""
    cells, name = trio.cells | 1 << pincer, cell_name(pincer)
    eliminate = targets_of(board, cells, z)
    chosen, otherwise = single(pincer, x), single(pincer, z)
    lost, left = places_of(board, trio.cells, x), places_of(board, trio.cells, z)
    holders = [pincer, *left.cells]
    pattern = dict.fromkeys(board.candidates(trio.cells), Role.PATTERN)
    pattern |= dict.fromkeys(board.candidates(1 << pincer), Role.OTHER)
    links = [Link(chosen, lost, LinkKind.WEAK), Link(lost, left, LinkKind.STRONG)]
    frames = [
        Frame(
            f"{goal(eliminate)} The pincer, {name}, is {listed(sorted([x, z]), 'or')}. Three cells "
            f"of {trio.unit} have four digits: {cell_names(members(trio.cells))} can hold only "
            f"{listed(members(trio.digits))}.",
            [pincer, *members(trio.cells)],
            [trio.unit],
            marks=pattern | as_eliminated(eliminate),
        ),
        Frame(
            f"If {name} is {x}, that rules out {x} in {cell_names(lost.cells)}, in the same "
            f"{link_unit(board, cells, x).kind}. The three cells are left with "
            f"{listed(members(trio.digits & ~(1 << x)))}, and need all three. So "
            f"{cell_names(left.cells, 'or')} is {z}.",
            marks=as_true(chosen) | as_false(lost),
            links=links,
        ),
        Frame(
            f"Otherwise {name} is {z} itself. Either way, {cell_names(holders, 'or')} is {z}. "
            f"{seeing_all(eliminate, holders)}",
            marks=pattern,
            links=[*links, *links_to_targets([otherwise, left], eliminate)],
            new_case=True,
        ),
    ]
    premises = premises_of(board, [trio], [(trio.cells, 1 << pincer, x)], [(cells, eliminate)])
    return Step(
        f"Start from {name}: what would each of its candidates leave for {trio.unit}?",
        frames,
        premises | board.absent(1 << pincer),
        eliminate=eliminate,
        area=[trio.unit],
        terms={Role.OTHER: "pincer"},
    )


# The technique of this module.
WXYZ_WING = Technique(
    "wxyz-wing",
    "WXYZ-Wing",
    Level.MASTER,
    5.5,
    wxyz_wings,
    f"{SEES} Start from a cell with two candidates, X and Z: the pincer. In a row, column or box "
    "nearby, look for three cells with four digits between them, X and Z among them. The pincer "
    "must see every X of the three.\n\nIf the pincer is X, the three cells lose X and need all "
    "their other digits, so one of them is Z. Otherwise the pincer is Z. Strike Z from any cell "
    "that sees every Z of the four cells.",
)
