"""The ladder of techniques, and the engine that climbs it to find the easiest step."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from ninefold.core.grid import BOXES, COLUMNS, ROWS, UNITS_OF
from ninefold.logic.bitsets import bitset
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Step
from ninefold.logic.techniques import uniqueness
from ninefold.logic.techniques.chains import ANY_CHAIN, X_CHAIN, XY_CHAIN, chains
from ninefold.logic.techniques.fish import fish
from ninefold.logic.techniques.forcing import forcing_chains
from ninefold.logic.techniques.locked import locked_candidates
from ninefold.logic.techniques.reveal import reveals
from ninefold.logic.techniques.single_digit import two_links
from ninefold.logic.techniques.singles import hidden_singles, last_digits, naked_singles
from ninefold.logic.techniques.subsets import hidden_subsets, naked_subsets
from ninefold.logic.techniques.wings import pivot_wings, w_wings

REVEAL = "Reveal"  # the name of the last resort, which is not logic
MOST_COMPARED = 20  # equally easy steps that are looked at for one that opens a placement


class Technique(NamedTuple):
    """A rung of the ladder."""

    name: str  # as the player sees it
    level: Level  # its row
    rating: float  # on Sudoku Explainer's scale; a chain adds to it by its length
    find: Callable[[CandidateGrid], Iterator[Step]]  # yields its instances, easiest first

    def steps(self, board: CandidateGrid) -> Iterator[Step]:
        """Its instances on the board, with their name and rating filled in."""
        for step in self.find(board):
            yield step._replace(technique=self.name, rating=round(self.rating + step.rating, 1))


# The techniques of each level, easiest first.
_ROWS: dict[Level, list[tuple[str, float, Callable[[CandidateGrid], Iterator[Step]]]]] = {
    Level.EASY: [
        ("Last Digit", 1.0, last_digits),
        ("Hidden Single in a Box", 1.2, partial(hidden_singles, units=BOXES)),
    ],
    Level.MEDIUM: [
        ("Hidden Single in a Line", 1.5, partial(hidden_singles, units=ROWS + COLUMNS)),
        ("Naked Single", 2.3, naked_singles),
    ],
    Level.DIFFICULT: [
        ("Pointing", 2.6, partial(locked_candidates, homes=BOXES)),
        ("Claiming", 2.8, partial(locked_candidates, homes=ROWS + COLUMNS)),
        ("Naked Pair", 3.0, partial(naked_subsets, size=2)),
        ("Hidden Pair", 3.4, partial(hidden_subsets, size=2)),
        ("Naked Triple", 3.6, partial(naked_subsets, size=3)),
        ("Hidden Triple", 4.0, partial(hidden_subsets, size=3)),
    ],
    Level.EXPERT: [
        ("X-Wing", 3.2, partial(fish, size=2)),
        ("Swordfish", 3.8, partial(fish, size=3)),
        ("Skyscraper", 4.0, partial(two_links, shape="skyscraper")),
        ("Two-String Kite", 4.1, partial(two_links, shape="kite")),
        ("Turbot Fish", 4.2, partial(two_links, shape="turbot")),
        ("XY-Wing", 4.2, partial(pivot_wings, size=2)),
        ("Empty Rectangle", 4.3, partial(two_links, shape="rectangle")),
        ("XYZ-Wing", 4.4, partial(pivot_wings, size=3)),
        ("W-Wing", 4.4, w_wings),
        ("Unique Rectangle 1", 4.5, uniqueness.rectangles_type_1),
        ("Unique Rectangle 2", 4.6, uniqueness.rectangles_type_2),
        ("Unique Rectangle 4", 4.6, uniqueness.rectangles_type_4),
        ("Naked Quad", 5.0, partial(naked_subsets, size=4)),
        ("Jellyfish", 5.2, partial(fish, size=4)),
        ("Hidden Quad", 5.4, partial(hidden_subsets, size=4)),
        ("BUG+1", 5.6, uniqueness.bug_plus_one),
    ],
    Level.MASTER: [
        ("X-Chain", 6.5, partial(chains, rules=X_CHAIN)),
        ("XY-Chain", 6.6, partial(chains, rules=XY_CHAIN)),
        ("Alternating Inference Chain", 7.0, partial(chains, rules=ANY_CHAIN)),
        ("Forcing Chain", 7.5, forcing_chains),
        (REVEAL, 10.0, reveals),
    ],
}

# Every technique by name, in the order in which they are tried.
LADDER = {
    name: Technique(name, level, rating, find)
    for level, row in _ROWS.items()
    for name, rating, find in row
}


def easiest_step(board: CandidateGrid, ceiling: Level = Level.MASTER) -> Step | None:
    """The easiest step up to a level. Of equally easy ones, one that opens a placement."""
    for technique in LADDER.values():
        if technique.level > ceiling or not board.empty:
            break
        first = None
        for step in islice(technique.steps(board), MOST_COMPARED):
            first = first or step
            if step.rating > first.rating:
                break
            if step.place or _opens_placement(board, step):
                return step
        if first:
            return first
    return None


def climb(board: CandidateGrid, ceiling: Level = Level.MASTER) -> Iterator[Step]:
    """Solve the board, or get as far as a level allows. Each step is applied after it is seen."""
    while step := easiest_step(board, ceiling):
        yield step
        board.apply(step)


def _opens_placement(board: CandidateGrid, step: Step) -> bool:
    """Whether the step's eliminations leave a cell with one digit, or a digit with one place."""
    for cell, digit in step.eliminate:
        lost_digits = bitset(d for c, d in step.eliminate if c == cell)
        lost_places = bitset(c for c, d in step.eliminate if d == digit)
        left = [board.places_in(unit, digit) & ~lost_places for unit in UNITS_OF[cell]]
        if any(bits.bit_count() == 1 for bits in [board.options[cell] & ~lost_digits, *left]):
            return True
    return False
