"""The validation engine: which rows, columns and boxes hold a digit twice.

It shares no code with the solver, so each can be used to test the other.
"""

from typing import NamedTuple

from ninefold.core.grid import BLANK, DIGITS, UNITS, UNITS_OF, Cell, Digit, Grid, Unit, UnitKind
from ninefold.core.phrases import cell_tags


class Clash(NamedTuple):
    """One digit that appears more than once in one unit."""

    unit: Unit  # the row, column or box
    digit: Digit  # what is repeated
    cells: tuple[Cell, ...]  # the cells of the unit that hold it

    def __str__(self) -> str:
        """The clash in words: "row C has 9 in C2 and C3"."""
        return f"{self.unit} has {self.digit} in {cell_tags(self.cells)}"


class Conflicts(NamedTuple):
    """Everything that makes a grid invalid."""

    clashes: tuple[Clash, ...]  # rows first, then columns, then boxes

    @property
    def valid(self) -> bool:
        """Whether no unit holds a digit twice. A valid grid may still have no solution."""
        return not self.clashes

    @property
    def cells(self) -> frozenset[Cell]:
        """The cells whose digits clash."""
        return frozenset(cell for clash in self.clashes for cell in clash.cells)

    @property
    def unit_cells(self) -> frozenset[Cell]:
        """Every cell of every invalid unit."""
        return frozenset(cell for clash in self.clashes for cell in clash.unit.cells)

    def labels(self, kind: UnitKind) -> list[str]:
        """The labels of the invalid units of one kind, in order."""
        return sorted({clash.unit.label for clash in self.clashes if clash.unit.kind == kind})


def find_conflicts(grid: Grid) -> Conflicts:
    """Check every row, column and box.

    It goes through the cells once, and remembers the units in which it has seen each digit. A digit
    that turns up twice in one unit is a clash.
    """
    seen_in: dict[Digit, set[Unit]] = {digit: set() for digit in DIGITS}
    repeats: set[tuple[Unit, Digit]] = set()
    for digit, units in zip(grid, UNITS_OF, strict=True):
        if digit != BLANK:
            seen = seen_in[digit]
            for unit in units:
                if unit in seen:
                    repeats.add((unit, digit))
                seen.add(unit)
    clashes = [_clash(grid, unit, digit) for unit, digit in repeats]
    clashes.sort(key=lambda clash: (UNITS.index(clash.unit), clash.digit))
    return Conflicts(tuple(clashes))


def _clash(grid: Grid, unit: Unit, digit: Digit) -> Clash:
    """The clash of a digit that the unit repeats."""
    return Clash(unit, digit, tuple(cell for cell in unit.cells if grid[cell] == digit))
