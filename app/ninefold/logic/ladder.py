"""The ladder of techniques, and the engine that climbs it to find the easiest step."""

from collections import UserDict
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from itertools import islice

from ninefold.core.grid import UNITS_OF
from ninefold.logic.bitsets import bitset
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Step, Technique
from ninefold.logic.techniques import reveal

REVEAL = reveal.REVEAL.id  # the last resort, which is not logic
MOST_COMPARED = 20  # equally easy steps that are looked at for one that opens a placement


class _Ladder(UserDict[str, Technique]):
    """A dictionary that fills itself on first use, so that a game starts without waiting for it."""

    def __init__(self) -> None:
        """Leave `data`, where a `UserDict` keeps its items, to be made when it is needed."""

    @cached_property
    def data(self) -> dict[str, Technique]:  # type: ignore[override]
        """The techniques of `rungs`, by id."""
        from ninefold.logic.rungs import RUNGS

        return {technique.id: technique for technique in RUNGS}


LADDER: Mapping[str, Technique] = _Ladder()  # every technique by id, easiest first


@cache
def techniques_up_to(ceiling: Level) -> list[Technique]:
    """Those of this level and below, easiest first."""
    return [technique for technique in LADDER.values() if technique.level <= ceiling]


def easiest_step(board: CandidateGrid, ceiling: Level = Level.MASTER) -> Step | None:
    """The easiest step up to a level. The board is left as it is."""
    return next(climb(board, ceiling), None)


def climb(board: CandidateGrid, ceiling: Level = Level.MASTER) -> Iterator[Step]:
    """Solve the board, or get as far as a level allows. Each step is applied after it is seen."""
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
    """The technique's easiest step. Of equally easy ones, one that opens a placement."""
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
