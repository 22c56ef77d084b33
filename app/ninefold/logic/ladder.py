"""The ladder of techniques, and the engine that climbs it to find the easiest step.

To *climb* is to try each technique in turn, from the easiest up. After every step that is found,
the climb starts again from the bottom, as a person would look for something easy again.
"""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice

from ninefold.core.grid import UNITS_OF
from ninefold.core.phrases import listed
from ninefold.logic.bitsets import bitset
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Step, Technique
from ninefold.logic.techniques import reveal, wings
from ninefold.logic.techniques.als import sue_de_coq, xz_and_xy_wing
from ninefold.logic.techniques.basic import locked, singles, subsets
from ninefold.logic.techniques.chains import alternating, colouring, contradictions
from ninefold.logic.techniques.fish import base_and_cover, two_links
from ninefold.logic.techniques.uniqueness import bug, rectangles

REVEAL = "reveal"  # the id of the last resort, which is not logic
MOST_COMPARED = 20  # how many equally easy steps are searched for one that leads to a digit
MOST_SUGGESTED = 5  # how many similar names the error for an unknown technique offers

# Each technique's id, name, level, rating and recipe, in the order in which they are tried: by
# level, and then easiest first.
_RUNGS = (
    ("last-digit", "Last Digit", Level.EASY, 1.0, singles.LAST_DIGIT),
    ("hidden-single-box", "Hidden Single in a Box", Level.EASY, 1.2, singles.HIDDEN_IN_BOX),
    ("hidden-single-line", "Hidden Single in a Line", Level.MEDIUM, 1.5, singles.HIDDEN_IN_LINE),
    ("naked-single", "Naked Single", Level.MEDIUM, 2.3, singles.NAKED_SINGLE),
    ("pointing", "Pointing", Level.DIFFICULT, 2.6, locked.POINTING),
    ("claiming", "Claiming", Level.DIFFICULT, 2.8, locked.CLAIMING),
    ("naked-pair", "Naked Pair", Level.DIFFICULT, 3.0, subsets.NAKED_PAIR),
    ("hidden-pair", "Hidden Pair", Level.DIFFICULT, 3.4, subsets.HIDDEN_PAIR),
    ("naked-triple", "Naked Triple", Level.DIFFICULT, 3.6, subsets.NAKED_TRIPLE),
    ("hidden-triple", "Hidden Triple", Level.DIFFICULT, 4.0, subsets.HIDDEN_TRIPLE),
    ("x-wing", "X-Wing", Level.EXPERT, 3.2, base_and_cover.X_WING),
    ("swordfish", "Swordfish", Level.EXPERT, 3.8, base_and_cover.SWORDFISH),
    ("skyscraper", "Skyscraper", Level.EXPERT, 4.0, two_links.SKYSCRAPER),
    ("two-string-kite", "Two-String Kite", Level.EXPERT, 4.1, two_links.TWO_STRING_KITE),
    ("turbot-fish", "Turbot Fish", Level.EXPERT, 4.2, two_links.TURBOT_FISH),
    ("xy-wing", "XY-Wing", Level.EXPERT, 4.2, wings.XY_WING),
    ("empty-rectangle", "Empty Rectangle", Level.EXPERT, 4.3, two_links.EMPTY_RECTANGLE),
    ("xyz-wing", "XYZ-Wing", Level.EXPERT, 4.4, wings.XYZ_WING),
    ("w-wing", "W-Wing", Level.EXPERT, 4.4, wings.W_WING),
    ("unique-rectangle-1", "Unique Rectangle 1", Level.EXPERT, 4.5, rectangles.UNIQUE_RECTANGLE_1),
    ("unique-rectangle-2", "Unique Rectangle 2", Level.EXPERT, 4.5, rectangles.UNIQUE_RECTANGLE_2),
    ("unique-rectangle-4", "Unique Rectangle 4", Level.EXPERT, 4.5, rectangles.UNIQUE_RECTANGLE_4),
    ("naked-quad", "Naked Quad", Level.EXPERT, 5.0, subsets.NAKED_QUAD),
    ("jellyfish", "Jellyfish", Level.EXPERT, 5.2, base_and_cover.JELLYFISH),
    ("hidden-quad", "Hidden Quad", Level.EXPERT, 5.4, subsets.HIDDEN_QUAD),
    ("bug-plus-one", "BUG+1", Level.EXPERT, 5.6, bug.BUG_PLUS_ONE),
    ("finned-x-wing", "Finned X-Wing", Level.MASTER, 4.3, base_and_cover.FINNED_X_WING),
    ("hidden-rectangle", "Hidden Rectangle", Level.MASTER, 5.8, rectangles.HIDDEN_RECTANGLE),
    ("unique-rectangle-3", "Unique Rectangle 3", Level.MASTER, 4.6, rectangles.UNIQUE_RECTANGLE_3),
    ("simple-colouring", "Simple Colouring", Level.MASTER, 5.4, colouring.SIMPLE_COLOURING),
    ("finned-swordfish", "Finned Swordfish", Level.MASTER, 5.5, base_and_cover.FINNED_SWORDFISH),
    ("wxyz-wing", "WXYZ-Wing", Level.MASTER, 5.5, wings.WXYZ_WING),
    ("x-chain", "X-Chain", Level.MASTER, 6.6, alternating.X_CHAIN),
    ("xy-chain", "XY-Chain", Level.MASTER, 6.6, alternating.XY_CHAIN),
    ("sue-de-coq", "Sue de Coq", Level.MASTER, 6.6, sue_de_coq.SUE_DE_COQ),
    ("als-xz", "ALS-XZ", Level.MASTER, 6.8, xz_and_xy_wing.ALS_XZ),
    ("aic", "Alternating Inference Chain", Level.MASTER, 7.0, alternating.AIC),
    ("als-xy-wing", "ALS-XY-Wing", Level.MASTER, 7.4, xz_and_xy_wing.ALS_XY_WING),
    ("forcing-chain", "Forcing Chain", Level.MASTER, 7.5, contradictions.FORCING_CHAIN),
    (REVEAL, "Reveal", Level.MASTER, 10.0, reveal.REVEAL),
)
LADDER = {  # every technique by id, in the same order
    id: Technique(id, name, level, rating, recipe.find, recipe.lesson)
    for id, name, level, rating, recipe in _RUNGS
}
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
    techniques, rung = techniques_up_to(ceiling), 0
    while board.empty and rung < len(techniques):
        step = _best_step(board, techniques[rung])
        yield step
        if step:
            board.apply(step.place, step.eliminate)
        rung = 0 if step else rung + 1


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
