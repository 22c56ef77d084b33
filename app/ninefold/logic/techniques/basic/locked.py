"""Locked candidates: a digit of one unit is confined to where it crosses another."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from ninefold.core.grid import BOXES, COLUMNS, DIGITS, ROWS, UNITS_OF, Digit, Unit
from ninefold.core.phrases import a_digit
from ninefold.logic.bitsets import CELLS_IN, REMEMBERED, CellSet, members, only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step, as_eliminated
from ninefold.logic.technique import Chapter, Search, Technique
from ninefold.logic.wording import conclusion, fits_only


def locked_candidates(board: CandidateGrid, homes: tuple[Unit, ...]) -> Iterator[Step]:
    """Find each digit whose places in one of the `homes` all lie in a second unit too.

    This is called Pointing when the homes are boxes, and Claiming when they are lines.
    """
    found = [
        (index, digit, crossing)
        for digit in DIGITS
        for index, crossing in _locked(board.places[digit], homes)
    ]
    for index, digit, crossing in sorted(found, key=lambda found: found[0]):
        yield _step(board, digit, homes[index], crossing)


@lru_cache(maxsize=REMEMBERED)
def _locked(places: CellSet, homes: tuple[Unit, ...]) -> Sequence[tuple[int, Unit]]:
    """The index of each home that locks one digit's places, and the unit that it locks them to."""
    found = []
    for index, home in enumerate(homes):
        at_home = places & CELLS_IN[home]
        if 2 <= at_home.bit_count() <= 3:
            for crossing in UNITS_OF[only(at_home)]:
                there = places & CELLS_IN[crossing]
                holds_them_all = there & at_home == at_home
                if holds_them_all and there != at_home:
                    found.append((index, crossing))
    return found


def _step(board: CandidateGrid, digit: Digit, home: Unit, crossing: Unit) -> Step:
    """The step for a digit of `home` that must lie in `crossing`."""
    places = board.places_in(home, digit)
    eliminate = board.candidates(CELLS_IN[crossing] & ~places, 1 << digit)
    text = (
        f"{fits_only(home, digit, members(places))}. "
        f"Whichever it is, that is also the {digit} of {crossing}. So {conclusion(eliminate)}."
    )
    pattern = dict.fromkeys(board.candidates(places, 1 << digit), Role.PATTERN)
    return Step(
        f"Look at {home}: where can {a_digit(digit)} go?",
        [Frame(text, members(places), [home], [crossing], pattern | as_eliminated(eliminate))],
        board.absent(CELLS_IN[home] & ~CELLS_IN[crossing], 1 << digit),
        eliminate=eliminate,
        area=[home],
    )


# The techniques of this module.
POINTING = Technique(
    id="pointing",
    name="Pointing",
    level=Level.DIFFICULT,
    rating=2.6,
    chapter=Chapter.BOXES_AND_LINES,
    find=partial(locked_candidates, homes=BOXES),
    lesson=(
        "Find a box in which all the places for a digit lie in one row, or in one column. The box "
        "must have the digit, so that line gets it inside the box.\n\nEliminate the digit from the "
        "rest of the line."
    ),
    how_to_look=(
        "Take one digit, box by box. When its two or three notes in a box line up, "
        "follow that line out of the box, and look for the same note."
    ),
    search=Search.UNIT_BY_UNIT,
)
CLAIMING = Technique(
    id="claiming",
    name="Claiming",
    level=Level.DIFFICULT,
    rating=2.8,
    chapter=Chapter.BOXES_AND_LINES,
    find=partial(locked_candidates, homes=ROWS + COLUMNS),
    lesson=(
        "Find a row or a column in which all the places for a digit lie in one box. The line must "
        "have the digit, so that box gets it on the line.\n\nEliminate the digit from the rest of "
        "the box."
    ),
    how_to_look=(
        "Take one digit, row by row and then column by column. When its notes in a line "
        "all fall in one box, look for the same note in that box's other two lines."
    ),
    search=Search.UNIT_BY_UNIT,
)
