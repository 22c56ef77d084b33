"""Skyscraper, Two-String Kite, Turbot Fish and Empty Rectangle: two strong links on one digit.

A *strong link* is a unit in which a digit has two places: if not one, then the other. When an
end of one link sees an end of another, those two *near* ends cannot both hold the digit. So one
of the *far* ends does, and no cell that sees both far ends can. The four names differ only in
how the links lie.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from ninefold.core.grid import BOXES, DIGITS, UNITS, UNITS_OF, Digit, Unit
from ninefold.core.phrases import a_digit, cell_names
from ninefold.logic.bitsets import CELLS_IN, CellSet, members, only, seen_by_all
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step, seeing

Shape: TypeAlias = Literal["skyscraper", "kite", "turbot", "rectangle"]  # how two links lie


class Link(NamedTuple):
    """A strong link, read in one direction. In an Empty Rectangle, an end has several cells."""

    unit: Unit  # where the digit fits only in the two ends
    near: CellSet  # the end that meets the other link
    far: CellSet  # the end that does the eliminating


def strong_links(board: CandidateGrid, digit: Digit) -> list[Link]:
    """The digit's links between two cells, each in both directions."""
    links = []
    for unit in UNITS:
        places = board.places_in(unit, digit)
        if places.bit_count() == 2:
            first = 1 << only(places)
            links += [Link(unit, first, places ^ first), Link(unit, places ^ first, first)]
    return links


def two_links(board: CandidateGrid, shape: Shape) -> Iterator[Step]:
    """The patterns of one shape."""
    for digit in DIGITS:
        links = strong_links(board, digit)
        pairs = (
            ((a, b) for a in _cross_links(board, digit) for b in links if b.unit.kind != "box")
            if shape == "rectangle"
            else combinations(links, 2)
        )
        for first, second in pairs:
            if (first.near | first.far) & (second.near | second.far):
                continue
            joint = _joint(first.near | second.near)
            if joint is None or _shape(first, second, joint) != shape:
                continue
            if targets := board.places[digit] & seen_by_all(first.far | second.far):
                yield _step(board, digit, (first, second), joint, targets)


def _cross_links(board: CandidateGrid, digit: Digit) -> list[Link]:
    """Boxes in which the digit keeps to one row and one column: if not in one, then the other."""
    links = []
    for box in BOXES:
        places = board.places_in(box, digit)
        if 3 <= places.bit_count() <= 5:
            for centre in box.cells:
                row, column, _ = (CELLS_IN[unit] for unit in UNITS_OF[centre])
                if places & ~row and places & ~column and not places & ~row & ~column:
                    links += [Link(box, places & arm, places & ~arm) for arm in (row, column)]
    return list(dict.fromkeys(links))


def _joint(cells: CellSet) -> Unit | None:
    """A unit that holds all the cells."""
    for unit in UNITS_OF[only(cells)]:
        if not cells & ~CELLS_IN[unit]:
            return unit
    return None


def _shape(first: Link, second: Link, joint: Unit) -> Shape | None:
    """What two joined links are called. None for an X-Wing, which is a fish."""
    kinds = {first.unit.kind, second.unit.kind}
    if (first.near | first.far).bit_count() > 2:
        return "rectangle"
    if kinds == {"row", "column"}:
        return "kite"
    if "box" in kinds or joint.kind == "box":
        return "turbot"
    roof = _joint(first.far | second.far)
    return None if roof and roof.kind != "box" else "skyscraper"


def _either(cells: CellSet, word: str = "or") -> str:
    """The cells by name: "A1 or A4"."""
    return cell_names(members(cells), word)


def _step(
    board: CandidateGrid, digit: Digit, links: tuple[Link, Link], joint: Unit, targets: CellSet
) -> Step:
    """The step for two links whose near ends meet in `joint`."""
    first, second = links
    near, far = first.near | second.near, first.far | second.far
    eliminate = board.candidates(targets, 1 << digit)
    opening = f"The {digit} of {first.unit} is in {_either(first.near | first.far)}"
    if (first.near | first.far).bit_count() > 2:
        opening += ": a cross of one row and one column"
    return Step(
        f"Look at where {a_digit(digit)} can go in {first.unit} and in {second.unit}.",
        f"{opening}. The {digit} of {second.unit} is in {_either(second.near | second.far)}. If "
        f"it is in {_either(second.near)}, then {_either(first.near, 'and')} in the same "
        f"{joint.kind} cannot be {digit}, so {first.unit} has its {digit} in {_either(first.far)}. "
        f"Either way, {_either(far)} is {digit}. {seeing(eliminate)}",
        Pattern(
            members(near | far),
            [first.unit, second.unit],
            marked=board.candidates(far, 1 << digit),
            opposed=board.candidates(near, 1 << digit),
        ),
        eliminate=eliminate,
    )
