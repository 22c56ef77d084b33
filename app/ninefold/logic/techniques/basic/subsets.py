"""Pairs, triples and quads: n cells of a unit that must hold the same n digits between them."""

from collections.abc import Iterator
from functools import partial

from ninefold.core.grid import BOXES, COLUMNS, DIGITS, ROWS
from ninefold.core.phrases import cell_names, listed
from ninefold.logic.bitsets import ALL_DIGITS, CELLS_IN, bitset, locked_sets, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Frame, Recipe, Role, Step, as_eliminated
from ninefold.logic.wording import ALL_OF, SIZE_WORDS, holding, outcome


def naked_subsets(board: CandidateGrid, size: int) -> Iterator[Step]:
    """Find `size` cells of a unit that have only `size` digits between them.

    They use up those digits, so no other cell of the unit can have one.
    """
    count = SIZE_WORDS[size]
    for unit in BOXES + ROWS + COLUMNS:
        options = {cell: board.options[cell] for cell in unit.cells}
        for cells, digits in locked_sets(options, size):
            inside = bitset(cells)
            if eliminate := board.candidates(CELLS_IN[unit] & ~inside, digits):
                summary = f"no other cell of {unit} can be {listed(members(digits), 'or')}"
                text = (
                    f"In {unit}, {holding(inside, digits)}. "
                    f"These {count} cells use up {ALL_OF[size]} digits, which leaves none for the "
                    f"rest of the {unit.kind}. So {outcome(eliminate, summary)}."
                )
                pattern = dict.fromkeys(board.candidates(inside), Role.PATTERN)
                yield Step(
                    f"Look at {unit} for {count} cells with only {count} digits between them.",
                    [Frame(text, cells, [unit], marks=pattern | as_eliminated(eliminate))],
                    board.absent(inside, ALL_DIGITS & ~digits),
                    eliminate=eliminate,
                    area=[unit],
                )


def hidden_subsets(board: CandidateGrid, size: int) -> Iterator[Step]:
    """Find `size` digits that fit in only `size` cells of a unit.

    They fill those cells, so the cells can hold no other digit.
    """
    count = SIZE_WORDS[size]
    for unit in BOXES + ROWS + COLUMNS:
        whole = CELLS_IN[unit]
        places = {digit: board.places[digit] & whole for digit in DIGITS}
        for digits, inside in locked_sets(places, size):
            if eliminate := board.candidates(inside, ALL_DIGITS & ~bitset(digits)):
                cells = members(inside)
                summary = "the other candidates of these cells are ruled out"
                text = (
                    f"In {unit}, the digits {listed(digits)} fit only in {cell_names(cells)}. "
                    f"These {count} digits fill {ALL_OF[size]} cells, which leaves no room for "
                    f"any other. So {outcome(eliminate, summary)}."
                )
                pattern = dict.fromkeys(board.candidates(inside, bitset(digits)), Role.PATTERN)
                yield Step(
                    f"Look at {unit} for {count} digits with only {count} cells between them.",
                    [Frame(text, cells, [unit], marks=pattern | as_eliminated(eliminate))],
                    board.absent(whole & ~inside, bitset(digits)),
                    eliminate=eliminate,
                    area=[unit],
                )


def _naked(size: int) -> Recipe:
    """The recipe for naked subsets of one size."""
    count = SIZE_WORDS[size]
    lesson = (
        f"Find {count} cells of one row, column or box that have only {count} digits between "
        "them. Each cell needs a digit, so together they use up all of those digits, in some "
        "order.\n\nStrike those digits from the other cells of that row, column or box."
    )
    if size > 2:
        lesson += " No cell has to have every one of the digits."
    return Recipe(partial(naked_subsets, size=size), lesson)


def _hidden(size: int) -> Recipe:
    """The recipe for hidden subsets of one size."""
    count = SIZE_WORDS[size]
    lesson = (
        f"Find {count} digits that fit in only {count} cells of one row, column or box. Each "
        "digit needs a cell, so together they fill all of those cells, in some order.\n\n"
        "Strike every other digit from those cells."
    )
    if size > 2:
        lesson += " No digit has to fit in every one of the cells."
    return Recipe(partial(hidden_subsets, size=size), lesson)


# The recipes of this module.
NAKED_PAIR = _naked(size=2)
NAKED_TRIPLE = _naked(size=3)
NAKED_QUAD = _naked(size=4)
HIDDEN_PAIR = _hidden(size=2)
HIDDEN_TRIPLE = _hidden(size=3)
HIDDEN_QUAD = _hidden(size=4)
