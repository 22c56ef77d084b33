"""Locked candidates: a digit of one unit is confined to where it crosses another."""

from collections.abc import Iterator, Sequence

from ninefold.core.grid import DIGITS, UNITS_OF, Unit
from ninefold.core.phrases import a_digit, cell_names
from ninefold.logic.bitsets import CELLS_IN, members, only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step, conclusion


def locked_candidates(board: CandidateGrid, homes: Sequence[Unit]) -> Iterator[Step]:
    """Pointing when the homes are boxes, and Claiming when they are lines."""
    for home in homes:
        cells = CELLS_IN[home]
        for digit in DIGITS:
            places = board.places[digit] & cells
            if not 2 <= places.bit_count() <= 3:
                continue
            for crossing in UNITS_OF[only(places)]:
                there = board.places_in(crossing, digit)
                if there != places and there & places == places:
                    eliminate = board.candidates(there ^ places, 1 << digit)
                    yield Step(
                        f"Look at {home}: where can {a_digit(digit)} go?",
                        f"In {home}, {a_digit(digit)} fits only in "
                        f"{cell_names(members(places), 'or')}. Whichever it is, that is also the "
                        f"{digit} of {crossing}. So {conclusion(eliminate)}.",
                        Pattern(members(places), [home], board.candidates(places, 1 << digit)),
                        eliminate=eliminate,
                    )
