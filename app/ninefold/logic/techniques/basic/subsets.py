"""Pairs, triples and quads: n cells of a unit that must hold the same n digits between them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from ninefold.core.grid import BOXES, COLUMNS, DIGITS, ROWS, Digit, Unit
from ninefold.core.phrases import cell_tags, listed
from ninefold.logic.bitsets import (
    ALL_DIGITS,
    CELLS_IN,
    REMEMBERED,
    CellSet,
    DigitSet,
    bitset,
    locked_sets,
    members,
)
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step, as_eliminated
from ninefold.logic.technique import Chapter, Search, Technique, Tool
from ninefold.logic.wording import ALL_OF, SIZE_WORDS, holding, outcome


def naked_subsets(board: CandidateGrid, size: int) -> Iterator[Step]:
    """Find `size` cells of a unit that have only `size` digits between them.

    They use up those digits, so no other cell of the unit can have one.
    """
    count = SIZE_WORDS[size]
    for unit in BOXES + ROWS + COLUMNS:
        for inside, digits in _naked_in(unit, board.options_in(unit), size):
            cells = members(inside)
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


@lru_cache(maxsize=REMEMBERED)
def _naked_in(
    unit: Unit, options: tuple[DigitSet, ...], size: int
) -> Sequence[tuple[CellSet, DigitSet]]:
    """The cells and the digits of each naked subset in a unit."""
    by_cell = dict(zip(unit.cells, options, strict=True))
    return [(bitset(cells), digits) for cells, digits in locked_sets(by_cell, size)]


def hidden_subsets(board: CandidateGrid, size: int) -> Iterator[Step]:
    """Find `size` digits that fit in only `size` cells of a unit.

    They fill those cells, so the cells can hold no other digit.
    """
    count = SIZE_WORDS[size]
    for unit in BOXES + ROWS + COLUMNS:
        whole = CELLS_IN[unit]
        for digits, inside in _hidden_in(unit, board.options_in(unit), size):
            if eliminate := board.candidates(inside, ALL_DIGITS & ~bitset(digits)):
                cells = members(inside)
                summary = "the other candidates of these cells are ruled out"
                text = (
                    f"In {unit}, the digits {listed(digits)} fit only in {cell_tags(cells)}. "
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


@lru_cache(maxsize=REMEMBERED)
def _hidden_in(
    unit: Unit, options: tuple[DigitSet, ...], size: int
) -> Sequence[tuple[tuple[Digit, ...], CellSet]]:
    """The digits and the cells of each hidden subset in a unit."""
    places = dict.fromkeys(DIGITS, 0)
    for cell, digits in zip(unit.cells, options, strict=True):
        for digit in members(digits):
            places[digit] |= 1 << cell
    return list(locked_sets(places, size))


def _naked_lesson(size: int) -> str:
    """The lesson for naked subsets of one size."""
    count = SIZE_WORDS[size]
    lesson = (
        f"Find {count} cells of one row, column or box that have only {count} digits between "
        "them. Each cell needs a digit, so together they use up all of those digits, in some "
        "order.\n\nEliminate those digits from the other cells of that row, column or box."
    )
    if size > 2:
        lesson += " No cell has to have every one of the digits."
    return lesson


def _hidden_lesson(size: int) -> str:
    """The lesson for hidden subsets of one size."""
    count = SIZE_WORDS[size]
    lesson = (
        f"Find {count} digits that fit in only {count} cells of one row, column or box. Each "
        "digit needs a cell, so together they fill all of those cells, in some order.\n\n"
        "Eliminate every other digit from those cells."
    )
    if size > 2:
        lesson += " No digit has to fit in every one of the cells."
    return lesson


# The techniques of this module.
NAKED_PAIR = Technique(
    id="naked-pair",
    name="Naked Pair",
    level=Level.DIFFICULT,
    rating=3.0,
    chapter=Chapter.PAIRS_AND_TRIPLES,
    find=partial(naked_subsets, size=2),
    lesson=_naked_lesson(size=2),
    how_to_look=(
        "Look only at cells with two notes. For each, look along its row, its column and "
        "its box for a twin. Twins that share both a line and a box clear both."
    ),
    search=Search.TWINS,
    tool=Tool.PAIRS,
)
NAKED_TRIPLE = Technique(
    id="naked-triple",
    name="Naked Triple",
    level=Level.DIFFICULT,
    rating=3.6,
    chapter=Chapter.PAIRS_AND_TRIPLES,
    find=partial(naked_subsets, size=3),
    lesson=_naked_lesson(size=3),
    how_to_look=(
        "Pass over cells with four notes or more. Take two short cells that have three "
        "digits between them, and look for a third that adds no other. Cells with 1 or 2, "
        "2 or 3, and 1 or 3 make a triple."
    ),
    search=Search.SHORT_CELLS,
    few=3,
    tool=Tool.PAIRS,
)
NAKED_QUAD = Technique(
    id="naked-quad",
    name="Naked Quad",
    level=Level.EXPERT,
    rating=5.0,
    chapter=Chapter.QUADS_AND_FINS,
    find=partial(naked_subsets, size=4),
    lesson=_naked_lesson(size=4),
    how_to_look=(
        "Choose a row, column or box with seven gaps or more. Set aside the cells with "
        "over four notes. Among the rest, add one cell at a time, and stop if you reach "
        "a fifth digit."
    ),
    search=Search.SHORT_CELLS,
    few=4,
    tool=Tool.PAIRS,
)
HIDDEN_PAIR = Technique(
    id="hidden-pair",
    name="Hidden Pair",
    level=Level.DIFFICULT,
    rating=3.4,
    chapter=Chapter.PAIRS_AND_TRIPLES,
    find=partial(hidden_subsets, size=2),
    lesson=_hidden_lesson(size=2),
    how_to_look=(
        "In one row, column or box, count the places for each missing digit. Remember "
        "those with just two. When two digits have the same two places, you have it, "
        "whatever else is noted there."
    ),
    search=Search.SCARCE_DIGITS,
)
HIDDEN_TRIPLE = Technique(
    id="hidden-triple",
    name="Hidden Triple",
    level=Level.DIFFICULT,
    rating=4.0,
    chapter=Chapter.PAIRS_AND_TRIPLES,
    find=partial(hidden_subsets, size=3),
    lesson=_hidden_lesson(size=3),
    how_to_look=(
        "Choose a row, column or box with six gaps or more. List the digits that have "
        "only two or three places in it, and look for three that keep to the same three "
        "cells."
    ),
    search=Search.SCARCE_DIGITS,
    few=3,
)
HIDDEN_QUAD = Technique(
    id="hidden-quad",
    name="Hidden Quad",
    level=Level.EXPERT,
    rating=5.4,
    chapter=Chapter.QUADS_AND_FINS,
    find=partial(hidden_subsets, size=4),
    lesson=_hidden_lesson(size=4),
    how_to_look=(
        "Choose a nearly empty row, column or box. Set aside the digits with over four "
        "places in it. Among the rest, add one digit at a time, and stop if you reach a "
        "fifth cell."
    ),
    search=Search.SCARCE_DIGITS,
    few=4,
)
