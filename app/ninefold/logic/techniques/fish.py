"""X-Wing, Swordfish and Jellyfish: in some rows, a digit fits only in as many columns.

The same holds with rows and columns swapped. The first lines are the fish's *base*, and those
that cross them its *cover*.
"""

from collections.abc import Iterator

from ninefold.core.grid import COLUMNS, DIGITS, ROWS, column_of, row_of
from ninefold.core.phrases import a_digit, unit_names
from ninefold.logic.bitsets import CELLS_IN, locked_sets, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step, conclusion
from ninefold.logic.techniques.subsets import ALL_OF, SIZE_WORDS


def fish(board: CandidateGrid, size: int) -> Iterator[Step]:
    """The fish with this many base lines."""
    count = SIZE_WORDS[size]
    for digit in DIGITS:
        cells = members(board.places[digit])
        for lines, crossings, along, across in (
            (ROWS, COLUMNS, row_of, column_of),
            (COLUMNS, ROWS, column_of, row_of),
        ):
            crossed = dict.fromkeys(range(9), 0)  # by line: where along it the digit fits
            for cell in cells:
                crossed[along(cell)] |= 1 << across(cell)
            for indexes, union in locked_sets(crossed, size):
                base = [lines[index] for index in indexes]
                cover = [crossings[index] for index in members(union)]
                body = sum(board.places_in(line, digit) for line in base)
                covered = sum(CELLS_IN[line] for line in cover)
                if eliminate := board.candidates(covered & ~body, 1 << digit):
                    yield Step(
                        f"Look at where {a_digit(digit)} can go in {unit_names(base)}.",
                        f"In {unit_names(base)}, {a_digit(digit)} fits only in "
                        f"{unit_names(cover)}. Whichever way round they go, those {count} "
                        f"{base[0].kind}s use up the {digit}s of "
                        f"{ALL_OF[size]} {cover[0].kind}s. "
                        f"So {conclusion(eliminate)}.",
                        Pattern(members(body), base, board.candidates(body, 1 << digit)),
                        eliminate=eliminate,
                    )
