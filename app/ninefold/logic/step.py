"""A step: one deduction, with all that is needed to apply it, draw it and explain it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ninefold.core.grid import Candidate, Cell, Digit, Unit
from ninefold.core.phrases import cell_names, listed


class Pattern(NamedTuple):
    """What a deduction rests on, by role."""

    cells: Sequence[Cell]  # the cells that make it up
    units: Sequence[Unit] = ()  # the rows, columns or boxes that it lives in
    marked: Sequence[Candidate] = ()  # the candidates that matter; in a chain, those found true
    opposed: Sequence[Candidate] = ()  # their counterparts; in a chain, those found false


class Step(NamedTuple):
    """One deduction."""

    nudge: str  # where to look, without giving it away
    text: str  # the reasoning, in this board's cells and digits; a chain has a line for each link
    pattern: Pattern  # what to light up
    place: Sequence[Candidate] = ()  # the digits that it proves
    eliminate: Sequence[Candidate] = ()  # the candidates that it rules out
    technique: str = ""  # its name, which the ladder fills in
    rating: float = 0.0  # a technique gives only what length adds; the ladder adds the base


def conclusion(eliminate: Iterable[Candidate]) -> str:
    """The eliminations in words: "D2 and H7 cannot be 4, and A1 cannot be 2 or 5"."""
    digits_of: dict[Cell, list[Digit]] = {}
    for cell, digit in sorted(eliminate):
        digits_of.setdefault(cell, []).append(digit)
    cells_of: dict[str, list[Cell]] = {}
    for cell, digits in digits_of.items():
        cells_of.setdefault(listed(digits, "or"), []).append(cell)
    *rest, last = (f"{cell_names(cells)} cannot be {digits}" for digits, cells in cells_of.items())
    return f"{'; '.join(rest)}{';' if len(rest) > 1 else ','} and {last}" if rest else last


def seeing(eliminate: Sequence[Candidate]) -> str:
    """The usual ending: "D2 shares a line or a box with each, so it cannot be 4."."""
    cells = [cell for cell, _ in eliminate]
    verb, who = ("shares", "it") if len(cells) == 1 else ("share", "they")
    digit = eliminate[0][1]
    return f"{cell_names(cells)} {verb} a line or a box with each, so {who} cannot be {digit}."
