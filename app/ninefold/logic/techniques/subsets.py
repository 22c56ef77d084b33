"""Pairs, triples and quads: some cells of a unit and as many digits belong to each other."""

from collections.abc import Iterator

from ninefold.core.grid import BOXES, COLUMNS, DIGITS, ROWS
from ninefold.core.phrases import cell_names, listed
from ninefold.logic.bitsets import ALL_DIGITS, CELLS_IN, bitset, locked_sets, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step, conclusion

SIZE_WORDS = {2: "two", 3: "three", 4: "four"}  # how a sentence writes a size
ALL_OF = {2: "both", 3: "all three", 4: "all four"}  # and how it takes them together


def naked_subsets(board: CandidateGrid, size: int) -> Iterator[Step]:
    """Some cells can hold only as many digits, so no other cell of the unit can have those."""
    count = SIZE_WORDS[size]
    for unit in BOXES + ROWS + COLUMNS:
        options = {cell: board.options[cell] for cell in unit.cells}
        for cells, digits in locked_sets(options, size):
            if eliminate := board.candidates(CELLS_IN[unit] ^ bitset(cells), digits):
                yield Step(
                    f"Look at {unit} for {count} cells with only {count} digits between them.",
                    f"In {unit}, {cell_names(cells)} can hold only {listed(members(digits))}. "
                    f"{count.title()} cells need {ALL_OF[size]} digits, which leaves none for the "
                    f"rest of the {unit.kind}. So {conclusion(eliminate)}.",
                    Pattern(cells, [unit], board.candidates(bitset(cells))),
                    eliminate=eliminate,
                )


def hidden_subsets(board: CandidateGrid, size: int) -> Iterator[Step]:
    """Some digits fit only in as many cells of a unit, so those cells can hold nothing else."""
    count = SIZE_WORDS[size]
    for unit in BOXES + ROWS + COLUMNS:
        inside = CELLS_IN[unit]
        places = {digit: board.places[digit] & inside for digit in DIGITS}
        for digits, cells in locked_sets(places, size):
            if eliminate := board.candidates(cells, ALL_DIGITS ^ bitset(digits)):
                yield Step(
                    f"Look at {unit} for {count} digits with only {count} cells between them.",
                    f"In {unit}, the digits {listed(digits)} fit only in "
                    f"{cell_names(members(cells))}. {count.title()} digits fill {ALL_OF[size]} "
                    f"cells, which leaves no room for any other. So {conclusion(eliminate)}.",
                    Pattern(members(cells), [unit], board.candidates(cells, bitset(digits))),
                    eliminate=eliminate,
                )
