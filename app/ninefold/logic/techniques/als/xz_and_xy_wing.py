"""ALS-XZ and ALS-XY-Wing: wings whose parts are almost locked sets (see `sets`).

ALS-XZ        Two sets are linked by X, so one of them goes without X and must hold Z.
Doubly linked Two sets are linked by two digits. Each goes without one, and holds all its others.
ALS-XY-Wing   A pivot set holds X or Y, and so takes a digit from one of two pincer sets, which
              must then hold Z.

The search starts from each candidate that might be ruled out, the *target*. Only the sets that it
robs (see `sets`) can rule it out, so the search keeps the smallest pattern with two of those.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ninefold.core.grid import Candidate, Digit
from ninefold.logic.bitsets import highest, lowest, members, seen_by_all
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Step
from ninefold.logic.technique import Chapter, Search, Technique, Tool
from ninefold.logic.techniques.als.set_frames import doubly_linked_step, wing_step, xz_step
from ninefold.logic.techniques.als.sets import SetIndex, Sets, held_digits, index_of, targets_of
from ninefold.logic.wording import ALMOST_LOCKED, SEES

OVERLAP_COST = 2  # a wing whose sets overlap is rated as if it had this many more cells


class Pattern(NamedTuple):
    """Some linked sets. Patterns sort by size."""

    size: int  # how many cells the sets have together
    links: tuple[Digit, ...]  # the digits that link them
    sets: tuple[int, ...]  # their numbers; a pivot is in the middle
    z: Digit  # the digit that is eliminated; 0 for doubly linked sets, which can eliminate several


def als_xz(board: CandidateGrid) -> Iterator[Step]:
    """Find the pairs of linked sets, smallest first.

    A pair is left out if earlier ones rule out all that it does.
    """
    index = index_of(board)
    patterns = set(_doubly_linked(board, index))
    for (_, z), robbed in index.robbed_by.items():
        if smallest := min(_singly_linked(index, robbed, z), default=None):
            patterns.add(smallest)
    proved: set[Candidate] = set()
    for size, links, numbers, z in sorted(patterns):
        first, second = (index.sets[number] for number in numbers)
        if not z:
            step = doubly_linked_step(board, first, second, links)
        elif not proved.issuperset(targets_of(board, first.cells | second.cells, z)):
            step = xz_step(board, first, second, links[0], z)
        else:
            continue
        if not proved.issuperset(step.eliminate):
            proved.update(step.eliminate)
            yield _sized(step, size)


def _singly_linked(index: SetIndex, robbed: Sets, z: Digit) -> Iterator[Pattern]:
    """Pair each robbed set with the smallest other robbed set that is linked to it.

    The two must share no cell, and the digit that links them must not be z.
    """
    earlier = robbed  # the sets are taken from the highest down, so each pair is found once
    while earlier:
        second = highest(earlier)
        earlier ^= 1 << second
        for x, linked in index.linked[second].items():
            if x == z or not linked & earlier:
                continue
            if apart := linked & earlier & ~index.overlapping[second]:
                first = lowest(apart)
                size = index.sets[first].size + index.sets[second].size
                yield Pattern(size, (x,), (first, second), z)


def _doubly_linked(board: CandidateGrid, index: SetIndex) -> Iterator[Pattern]:
    """The pairs of sets that two digits link, if they eliminate anything."""
    for number, first in enumerate(index.sets):
        if len(index.linked[number]) < 2:
            continue
        # With a set of its own unit, it would be a plain naked subset.
        others = ~index.overlapping[number] & index.beyond[first.unit]
        others &= -1 << number  # only the higher numbers, so that each pair is found once
        choices = [(x, sets & others) for x, sets in index.linked[number].items() if sets & others]
        for (x, by_x), (y, by_y) in combinations(sorted(choices), 2):
            for other in members(by_x & by_y):
                second = index.sets[other]
                held = held_digits(first, second, (x, y))
                if any(board.places[d] & seen_by_all(board.places[d] & c) for c, d in held):
                    yield Pattern(first.size + second.size, (x, y), (number, other), 0)


def als_xy_wings(board: CandidateGrid) -> Iterator[Step]:
    """Find the wings of three sets, smallest first.

    A wing is left out if earlier ones rule out all that it does. Sets that share a cell are just as
    sound, but hard to tell apart, so the search allows them only in a second round.
    """
    index = index_of(board)
    pivots = {
        target: _pivots(index, robbed, target[1]) for target, robbed in index.robbed_by.items()
    }
    only_itself = [1 << number for number in range(len(index.sets))]
    proved: set[Candidate] = set()
    for excluded, surcharge in ((index.overlapping, 0), (only_itself, OVERLAP_COST)):
        patterns = set()
        for target in pivots.keys() - proved:
            if smallest := min(_wings(index, target, pivots[target], excluded), default=None):
                patterns.add(smallest)
        for size, (x, y), numbers, z in sorted(patterns):
            first, pivot, second = (index.sets[number] for number in numbers)
            eliminate = targets_of(board, first.cells | second.cells, z)
            if not proved.issuperset(eliminate):
                proved.update(eliminate)
                step = wing_step(board, pivot, [(first, x), (second, y)], z)
                yield _sized(step, size + surcharge)


def _wings(
    index: SetIndex, target: Candidate, pivots: Sets, excluded: Sequence[Sets]
) -> Iterator[Pattern]:
    """Find the wings that rule out the target, trying each of the pivots with its pincers.

    `excluded[n]` holds the sets that may not be in the same wing as set number n.
    """
    _, z = target
    for pivot in members(pivots):
        allowed = index.robbed_by[target] & ~excluded[pivot]
        choices = [(x, sets & allowed) for x, sets in index.linked[pivot].items() if x != z]
        for (x, by_x), (y, by_y) in combinations(sorted(choices), 2):
            for first in members(by_x) if by_y else ():
                if seconds := by_y & ~excluded[first]:
                    numbers = (first, pivot, lowest(seconds))
                    yield Pattern(sum(index.sets[n].size for n in numbers), (x, y), numbers, z)


def _pivots(index: SetIndex, robbed: Sets, z: Digit) -> Sets:
    """The sets that could be a pivot: two digits other than z link them to robbed sets.

    Going through the digits, `once` collects the sets that are reached by at least one, and `twice`
    those that are reached again.
    """
    reached = [0] * 10  # by digit: the sets that it links to a robbed set
    for number in members(robbed):
        for digit, linked in index.linked[number].items():
            reached[digit] |= linked
    reached[z] = once = twice = 0
    for sets in reached:
        twice |= once & sets
        once |= sets
    return twice


def _sized(step: Step, size: int) -> Step:
    """The step, rated a tenth higher for each cell beyond four."""
    beyond = max(size - 4, 0)
    return step._replace(rating=beyond / 10, length_class=beyond)


# The techniques of this module.
ALS_XZ = Technique(
    id="als-xz",
    name="ALS-XZ",
    level=Level.MASTER,
    rating=6.8,
    chapter=Chapter.ALMOST_LOCKED_SETS,
    find=als_xz,
    lesson=(
        f"{SEES} {ALMOST_LOCKED}\n\nStart from a small set, and look for a second that shares two "
        "digits with it, X and Z, with all their Xs in one row, column or box. One set must go "
        "without X, so it holds Z. Eliminate Z from any cell that sees every Z of both sets. If "
        "two digits link the sets as X does, each set goes without one of them and holds all its "
        "others."
    ),
    how_to_look=(
        "Begin with the smallest sets: a cell with two notes, or two cells with three. "
        "Look in the same band of boxes for a set that shares two of its digits. Test "
        "each of them as X."
    ),
    search=Search.SHORT_CELLS,
    few=3,
    tool=Tool.PAIRS,
)
ALS_XY_WING = Technique(
    id="als-xy-wing",
    name="ALS-XY-Wing",
    level=Level.MASTER,
    rating=7.4,
    chapter=Chapter.ALMOST_LOCKED_SETS,
    find=als_xy_wings,
    lesson=(
        f"{SEES} {ALMOST_LOCKED}\n\nThis is an XY-Wing made of such sets. Start from a small one, "
        "the pivot, and pick two of its digits, X and Y: it holds at least one. Look for a set "
        "that would lose all its Xs to the pivot, and one that would lose all its Ys: the pincers. "
        "If both have a digit Z, one of them holds it. Eliminate Z from any cell that sees every Z "
        "of both pincers."
    ),
    how_to_look=(
        "Take a cell with two notes as the pivot. For each of its digits, find a small "
        "set in which the pivot sees every note of that digit. Then compare the two sets "
        "for a shared digit."
    ),
    search=Search.SHORT_CELLS,
    few=3,
    tool=Tool.PAIRS,
)
