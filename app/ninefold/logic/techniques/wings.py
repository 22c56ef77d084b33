"""Wings: a choice has two outcomes, and each puts the same digit Z in one of a few cells.

A cell that sees all of those cells therefore cannot be Z. The choice is between the candidates of
one cell in an XY-Wing, an XYZ-Wing and a WXYZ-Wing, and between two places for a digit in a W-Wing.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from ninefold.core.grid import PEERS, Candidate, Cell, Digit, cell_tag
from ninefold.core.phrases import cell_tags, listed
from ninefold.logic.bitsets import (
    ALL_DIGITS,
    CELLS_IN,
    SEEN_BY,
    bitset,
    members,
    only,
    seen_by_all,
    union,
)
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Node, Role, Step, as_eliminated
from ninefold.logic.technique import Chapter, Search, Technique, Tool
from ninefold.logic.techniques.als.sets import (
    AlmostLocked,
    all_sets,
    link_unit,
    places_of,
    premises_of,
    targets_of,
)
from ninefold.logic.techniques.chains.inferences import (
    ONE_IS_TRUE,
    UnitLink,
    as_ends,
    as_false,
    as_true,
    claim,
    links_to_targets,
    marked,
    onward,
    ruling_out,
    single,
    strong_links,
)
from ninefold.logic.wording import (
    ALL_OF,
    SEES,
    STRONG_LINK,
    fits_only,
    goal,
    holding,
    seeing,
    seeing_all,
)


def _case(board: CandidateGrid, chosen: Cell, cell: Cell, z: Digit) -> Frame:
    """One outcome of a wing's choice: `chosen` takes a digit from `cell`, which is left with z."""
    digit = only(board.options[cell] & ~(1 << z))
    true, lost, left = single(chosen, digit), single(cell, digit), single(cell, z)
    return Frame(
        f"If {claim(board, true)}, that {ruling_out(board, true, lost)}, so {claim(board, left)}.",
        marks=as_true(true) | as_false(lost) | as_true(left),
        links=onward(true, lost, left),
    )


def _frames(
    opening: Frame,
    cases: Sequence[Frame],
    ending: str,
    holders: Sequence[Node],
    eliminate: Sequence[Candidate],
) -> list[Frame]:
    """A wing's three frames: what its cells hold, the first case, and the second with the ending.

    The `holders` are the candidates of which one is true in every case. The last frame also shows
    the first case again, so that the whole wing stays on the board.
    """
    first, second = cases
    pattern = dict.fromkeys([*first.marks, *second.marks], Role.PATTERN)
    pattern |= marked(holders, Role.PATTERN) | as_eliminated(eliminate)
    links = [link for frame in (opening, first, second) for link in frame.links]
    return [
        opening._replace(text=f"{goal(eliminate)} {opening.text}", marks=pattern),
        first,
        Frame(
            f"{second.text} {ending} {seeing(eliminate, ALL_OF[len(holders)])}",
            marks={**pattern, **second.marks, **as_ends(holders)},
            links=links + links_to_targets(holders, eliminate),
            new_case=True,
        ),
    ]


def _options(board: CandidateGrid, cell: Cell) -> str:
    """The cell's candidates: "1 or 2"."""
    return listed(members(board.options[cell]), "or")


def pivot_wings(board: CandidateGrid, size: int) -> Iterator[Step]:
    """XY-Wing for a *pivot* cell with two candidates, XYZ-Wing for one with three.

    The pivot sees two *pincers*, XZ and YZ. If it is X or Y, it turns one of them into Z.
    """
    pairs = bitset(board.cells_with(2))
    for pivot in board.cells_with(size):
        in_sight = members(pairs & SEEN_BY[pivot])
        # A pincer shares one digit with the pivot of an XY-Wing, and two with that of an XYZ-Wing.
        own = board.options[pivot]
        fit = [cell for cell in in_sight if (board.options[cell] & own).bit_count() == size - 1]
        for pincers in combinations(fit, 2):
            first, second = (board.options[cell] for cell in pincers)
            shared = first & second
            wanted = first ^ second if size == 2 else first | second
            if shared.bit_count() == 1 and own == wanted:
                yield from _pivot_wing(board, pivot, pincers, only(shared))


def _pivot_wing(
    board: CandidateGrid, pivot: Cell, pincers: tuple[Cell, Cell], z: Digit
) -> Iterator[Step]:
    """The step for a wing on the digit z, if it eliminates anything."""
    cells = bitset([pivot, *pincers])
    holders = cells & board.places[z]
    if not (eliminate := board.candidates(seen_by_all(holders), 1 << z)):
        return
    name = cell_tag(pivot)
    cases = [_case(board, pivot, cell, z) for cell in pincers]
    held = [f"{cell_tag(cell)} is {_options(board, cell)}" for cell in pincers]
    opening = Frame(
        f"The pivot, {name}, is {_options(board, pivot)}. It sees two pincers: {held[0]}, and "
        f"{held[1]}.",
        [pivot, *pincers],
    )
    if holders == cells:
        ending = f"Otherwise {name} is {z} itself. So {cell_tags(members(cells), 'or')} is {z}."
    else:
        ending = f"Either way, {cell_tags(pincers, 'or')} is {z}."
    ends = [single(cell, z) for cell in members(holders)]
    yield Step(
        f"Start from {name}: what would each of its candidates force nearby?",
        _frames(opening, cases, ending, ends, eliminate),
        board.absent(cells),
        eliminate=eliminate,
        terms=ONE_IS_TRUE,
    )


def w_wings(board: CandidateGrid) -> Iterator[Step]:
    """Find the W-Wings: two cells that both have just X and Y, and a strong link on X.

    Each end of the link sees one of the cells. Wherever the X goes, one of the cells is then Y.
    """
    for first, second in combinations(board.cells_with(2), 2):
        pair = board.options[first]
        if pair != board.options[second] or second in PEERS[first]:
            continue
        for linked in members(pair):
            other = pair & ~(1 << linked)
            if not (eliminate := board.candidates(SEEN_BY[first] & SEEN_BY[second], other)):
                continue
            for link in strong_links(board.places[linked]):
                if link.near & SEEN_BY[first] and link.far & SEEN_BY[second]:
                    yield _w_wing(board, (first, second), link, linked, eliminate)


def _w_wing(
    board: CandidateGrid,
    wings: tuple[Cell, Cell],
    link: UnitLink,
    linked: Digit,
    eliminate: Sequence[Candidate],
) -> Step:
    """The step for two equal cells, each of which sees one end of a link on the digit `linked`."""
    other = eliminate[0][1]
    ends = [only(link.near), only(link.far)]
    cases = [_case(board, end, wing, other) for end, wing in zip(ends, wings, strict=True)]
    opening = Frame(
        f"{cell_tags(wings)} are each {_options(board, wings[0])}. "
        f"{fits_only(link.unit, linked, ends)}: a strong link.",
        [*wings, *ends],
        [link.unit],
        links=[Link(single(ends[0], linked), single(ends[1], linked), LinkKind.STRONG)],
    )
    ending = f"Either way, {cell_tags(wings, 'or')} is {other}."
    return Step(
        f"{cell_tags(wings)} have the same two candidates. Look at {link.unit} too.",
        _frames(opening, cases, ending, [single(wing, other) for wing in wings], eliminate),
        board.absent(bitset(wings)) | board.absent(CELLS_IN[link.unit], 1 << linked),
        eliminate=eliminate,
        area=[link.unit],
        terms=ONE_IS_TRUE,
    )


def wxyz_wings(board: CandidateGrid) -> Iterator[Step]:
    """Find the WXYZ-Wings, those with the fewest candidates first.

    One cell, the *pincer*, is X or Z. Three cells of one unit have four digits between them. If the
    pincer is X, it takes every X from the three, which must then use their other three digits, Z
    among them. So the pincer or one of the three is Z. This is the smallest ALS-XZ (see `als`) that
    is not one of the simpler wings.
    """
    pairs = bitset(board.cells_with(2))
    found = []
    for trio in (trio for trio in all_sets(board) if trio.size == 3):
        with_other_digit = union([board.places[d] for d in members(ALL_DIGITS & ~trio.digits)])
        for pincer in members(pairs & ~CELLS_IN[trio.unit] & ~with_other_digit):
            low, high = members(board.options[pincer])
            for x, z in ((low, high), (high, low)):
                sees_every_x = not trio.cells & board.places[x] & ~SEEN_BY[pincer]
                if sees_every_x and targets_of(board, trio.cells | 1 << pincer, z):
                    found.append((len(board.candidates(trio.cells)), trio, pincer, x, z))
    for _, trio, pincer, x, z in sorted(found):
        yield _wxyz_wing(board, trio, pincer, x, z)


def _wxyz_wing(board: CandidateGrid, trio: AlmostLocked, pincer: Cell, x: Digit, z: Digit) -> Step:
    """The step for a wing: what its cells hold, the case of x, and the case of z."""
    cells, name = trio.cells | 1 << pincer, cell_tag(pincer)
    eliminate = targets_of(board, cells, z)
    chosen, otherwise = single(pincer, x), single(pincer, z)
    lost, left = places_of(board, trio.cells, x), places_of(board, trio.cells, z)
    holders = [pincer, *left.cells]
    pattern = dict.fromkeys(board.candidates(trio.cells), Role.PATTERN)
    pattern |= dict.fromkeys(board.candidates(1 << pincer), Role.OTHER)
    frames = [
        Frame(
            f"{goal(eliminate)} The pincer, {name}, is {listed(sorted([x, z]), 'or')}. Three cells "
            f"of {trio.unit} have four digits: {holding(trio.cells, trio.digits)}.",
            [pincer, *members(trio.cells)],
            [trio.unit],
            marks=pattern | as_eliminated(eliminate),
        ),
        Frame(
            f"If {name} is {x}, that rules out {x} in {cell_tags(lost.cells)}, in the same "
            f"{link_unit(board, cells, x).kind}. The three cells are left with "
            f"{listed(members(trio.digits & ~(1 << x)))}, and need all three. So "
            f"{cell_tags(left.cells, 'or')} is {z}.",
            marks=as_true(chosen) | as_false(lost),
            links=onward(chosen, lost, left),
        ),
        Frame(
            f"Otherwise {name} is {z} itself. Either way, {cell_tags(holders, 'or')} is {z}. "
            f"{seeing_all(eliminate, holders)}",
            marks=pattern,
            links=links_to_targets([otherwise, left], eliminate),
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


# The techniques of this module.
XY_WING = Technique(
    id="xy-wing",
    name="XY-Wing",
    level=Level.EXPERT,
    rating=4.2,
    chapter=Chapter.WINGS,
    find=partial(pivot_wings, size=2),
    lesson=(
        f"{SEES} Find a cell with two candidates, X and Y: the pivot. Among the cells that it "
        "sees, find one with just X and Z, and one with just Y and Z: the pincers.\n\nWhichever "
        "digit the pivot takes, it turns one pincer into Z. Eliminate Z from any cell that sees "
        "both pincers."
    ),
    how_to_look=(
        "Look only at cells with two notes. Find two that see each other and share one "
        "digit: say one is 1 or 2, and the other 1 or 3. Then look for a third, with 2 or 3, "
        "that sees either of them."
    ),
    search=Search.SHORT_CELLS,
    tool=Tool.PAIRS,
)
XYZ_WING = Technique(
    id="xyz-wing",
    name="XYZ-Wing",
    level=Level.EXPERT,
    rating=4.4,
    chapter=Chapter.WINGS,
    find=partial(pivot_wings, size=3),
    lesson=(
        f"{SEES} Find a cell with three candidates, X, Y and Z: the pivot. Among the cells that it "
        "sees, find one with just X and Z, and one with just Y and Z: the pincers.\n\nThe pivot is "
        "Z itself, or it turns one pincer into Z. Eliminate Z from any cell that sees all three."
    ),
    how_to_look=(
        "Start from a cell with three notes. Look in its box for a cell with just two of "
        "them, and along its row and column for a different two. What you can eliminate is "
        "in the pivot's box."
    ),
    search=Search.SHORT_CELLS,
    few=3,
    tool=Tool.PAIRS,
)
W_WING = Technique(
    id="w-wing",
    name="W-Wing",
    level=Level.EXPERT,
    rating=4.4,
    chapter=Chapter.WINGS,
    find=w_wings,
    lesson=(
        f"{SEES} {STRONG_LINK}\n\nFind two cells that have just X and Y, and do not see each "
        "other. Then find a strong link on X, with one end that sees each cell. Wherever that X "
        "goes, it turns one of the two cells into Y. Eliminate Y from any cell that sees both."
    ),
    how_to_look=(
        "Find twins: two cells with the same two notes, out of each other's sight. If a "
        "cell that sees both has one of the digits, highlight the other, and look for a "
        "strong link that joins the twins."
    ),
    links=(LinkKind.STRONG,),
    search=Search.TWINS,
    tool=Tool.PAIRS,
)
WXYZ_WING = Technique(
    id="wxyz-wing",
    name="WXYZ-Wing",
    level=Level.MASTER,
    rating=5.5,
    chapter=Chapter.ALMOST_LOCKED_SETS,
    find=wxyz_wings,
    lesson=(
        f"{SEES} Start from a cell with two candidates, X and Z: the pincer. In a row, column or "
        "box nearby, look for three cells with four digits between them, X and Z among them. The "
        "pincer must see every X of the three.\n\nIf the pincer is X, the three cells lose X and "
        "need all their other digits, so one of them is Z. Otherwise the pincer is Z. Eliminate Z "
        "from any cell that sees every Z of the four cells."
    ),
    how_to_look=(
        "Find a box or a line where three cells have four digits between them: a triple "
        "with one digit too many. Then look just outside it for a cell with two of those "
        "digits."
    ),
    search=Search.SHORT_CELLS,
    few=3,
    tool=Tool.PAIRS,
)
