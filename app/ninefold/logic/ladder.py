"""The ladder of techniques, and the engine that climbs it to find the easiest step.

To *climb* is to try each technique in turn, from the easiest up. After every step that is found,
the climb starts again from the bottom, as a person would look for something easy again.
"""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import islice

from ninefold.core.grid import UNITS_OF, Grid
from ninefold.core.phrases import listed
from ninefold.logic.bitsets import DigitSet, bitset
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Step
from ninefold.logic.technique import Chapter, Technique
from ninefold.logic.techniques import reveal, wings
from ninefold.logic.techniques.als import sue_de_coq, xz_and_xy_wing
from ninefold.logic.techniques.basic import locked, singles, subsets
from ninefold.logic.techniques.chains import alternating, colouring, contradictions
from ninefold.logic.techniques.fish import base_and_cover, two_links
from ninefold.logic.techniques.uniqueness import bug, rectangles

REVEAL = reveal.REVEAL.id  # the id of the last resort, which is not logic
MOST_COMPARED = 20  # how many equally easy steps are searched for one that leads to a digit
BOARDS_REMEMBERED = 256  # enough for all the boards on the way through a hard puzzle
MOST_SUGGESTED = 5  # how many similar names the error for an unknown technique offers

# Every technique, in the order in which they are tried: by level, and then easiest first.
_RUNGS = (
    singles.LAST_DIGIT,
    singles.HIDDEN_IN_BOX,
    singles.HIDDEN_IN_LINE,
    singles.NAKED_SINGLE,
    locked.POINTING,
    locked.CLAIMING,
    subsets.NAKED_PAIR,
    subsets.HIDDEN_PAIR,
    subsets.NAKED_TRIPLE,
    subsets.HIDDEN_TRIPLE,
    base_and_cover.X_WING,
    base_and_cover.SWORDFISH,
    two_links.SKYSCRAPER,
    two_links.TWO_STRING_KITE,
    two_links.TURBOT_FISH,
    wings.XY_WING,
    two_links.EMPTY_RECTANGLE,
    wings.XYZ_WING,
    wings.W_WING,
    rectangles.UNIQUE_RECTANGLE_1,
    rectangles.UNIQUE_RECTANGLE_2,
    rectangles.UNIQUE_RECTANGLE_4,
    subsets.NAKED_QUAD,
    base_and_cover.JELLYFISH,
    subsets.HIDDEN_QUAD,
    bug.BUG_PLUS_ONE,
    base_and_cover.FINNED_X_WING,
    rectangles.HIDDEN_RECTANGLE,
    rectangles.UNIQUE_RECTANGLE_3,
    colouring.SIMPLE_COLOURING,
    base_and_cover.FINNED_SWORDFISH,
    wings.WXYZ_WING,
    alternating.X_CHAIN,
    alternating.XY_CHAIN,
    sue_de_coq.SUE_DE_COQ,
    xz_and_xy_wing.ALS_XZ,
    alternating.AIC,
    xz_and_xy_wing.ALS_XY_WING,
    contradictions.FORCING_CHAIN,
    reveal.REVEAL,
)
LADDER = {technique.id: technique for technique in _RUNGS}  # by id, in the same order
# The ids of each chapter's techniques, and of all that the course teaches, in its order.
IN_CHAPTER = {chapter: [t.id for t in _RUNGS if t.chapter is chapter] for chapter in Chapter}
TAUGHT = [id for ids in IN_CHAPTER.values() for id in ids]
FIRST_WITH_NOTES = next(id for id in TAUGHT if LADDER[id].needs_notes)  # that the course teaches
RANK = {technique: rank for rank, technique in enumerate(LADDER)}  # by id; the easiest has 0


@cache
def techniques_up_to(ceiling: Level) -> list[Technique]:
    """The techniques of this level and below, easiest first."""
    return [technique for technique in LADDER.values() if technique.level <= ceiling]


def easiest_step(board: CandidateGrid, ceiling: Level = Level.MASTER) -> Step | None:
    """The easiest step that is no harder than `ceiling`. The board is left as it is."""
    return next(climb(board, ceiling), None)


def climb(board: CandidateGrid, ceiling: Level = Level.MASTER) -> Iterator[Step]:
    """Solve the board step by step, as far as the techniques up to `ceiling` can.

    Each step is yielded first, and applied to the board when the caller asks for the next.
    """
    return filter(None, climb_with_pauses(board, ceiling))


def climb_with_pauses(board: CandidateGrid, ceiling: Level = Level.MASTER) -> Iterator[Step | None]:
    """Like `climb`, but yield None for each technique that finds nothing, so work can pause."""
    while board.empty:
        known = _known_steps(tuple(board.grid), tuple(board.options), board.unique)
        for technique in techniques_up_to(ceiling):
            if technique.id not in known:
                known[technique.id] = _best_step(board, technique)
            step = known[technique.id]
            yield step
            if step:
                board.apply(step.place, step.eliminate)
                break
        else:
            return  # no technique has found anything


@lru_cache(maxsize=BOARDS_REMEMBERED)
def _known_steps(grid: Grid, options: tuple[DigitSet, ...], unique: bool) -> dict[str, Step | None]:
    """A notebook for one board, in which the climb writes down each technique's best step.

    This is *memoisation*. The first call for a board gives an empty dict. `lru_cache` then gives
    that same dict to later calls for the same board, and forgets the boards that were used longest
    ago. So a puzzle that is both explained and rated is searched only once.
    """
    return {}


def hardest(steps: Sequence[Step]) -> Step:
    """The step whose technique is highest on the ladder."""
    return max(steps, key=lambda step: RANK[step.technique])


def singles_on(board: CandidateGrid) -> Iterator[Step]:
    """Every single, the easiest kinds first."""
    return (step for id in IN_CHAPTER[Chapter.SINGLES] for step in LADDER[id].steps(board))


def _best_step(board: CandidateGrid, technique: Technique) -> Step | None:
    """The technique's easiest step, or None if it finds nothing.

    Of several that are equally easy, it prefers one that places a digit or leaves a single.
    """
    first = None
    for step in islice(technique.steps(board), MOST_COMPARED):
        first = first or step
        if step.length_class > first.length_class:
            break
        if step.place or _opens_placement(board, step):
            return step
    return first


def _opens_placement(board: CandidateGrid, step: Step) -> bool:
    """Whether the step's eliminations leave a cell with one digit, or a digit with one place."""
    for cell, digit in step.eliminate:
        lost_digits = bitset(d for c, d in step.eliminate if c == cell)
        lost_places = bitset(c for c, d in step.eliminate if d == digit)
        digits_left = board.options[cell] & ~lost_digits
        places_left = [board.places_in(unit, digit) & ~lost_places for unit in UNITS_OF[cell]]
        if any(left.bit_count() == 1 for left in [digits_left, *places_left]):
            return True
    return False


def instances(board: CandidateGrid, technique: str) -> list[Step]:
    """Every instance of one technique, however many easier steps there are."""
    return list({step.text: step for step in LADDER[technique].steps(board)}.values())


def easiest_steps(board: CandidateGrid) -> list[Step]:
    """Every step of the easiest level that has one. A Reveal comes only if there is no other."""
    for level in Level:
        techniques = [t.id for t in LADDER.values() if t.level is level and t.id != REVEAL]
        if steps := [step for technique in techniques for step in instances(board, technique)]:
            return steps
    return instances(board, REVEAL)


def technique_named(name: str) -> Technique:
    """The technique with this name or id, in any case and punctuation. Raises `ValueError`."""
    known = {_key(word): t for t in LADDER.values() for word in (t.name, t.id)}
    key = _key(name)
    if key in known:
        return known[key]
    containing = [other for other in known if len(key) > 2 and key in other]
    near = containing or get_close_matches(key, known, MOST_SUGGESTED)
    names = list(dict.fromkeys(known[other].name for other in near))[:MOST_SUGGESTED]
    if names:
        raise ValueError(f"unknown technique {name!r}; did you mean {listed(names, 'or')}?")
    raise ValueError(f"unknown technique {name!r}, expected one of {', '.join(LADDER)}")


def _key(name: str) -> str:
    """The name's letters and digits alone, in lower case: "xwing" for "X-Wing"."""
    return "".join(filter(str.isalnum, name.casefold()))
