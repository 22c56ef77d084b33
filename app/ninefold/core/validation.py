"""The validation engine: which rows, columns and boxes hold a digit twice.

It shares no code with the solver, so each can be used to test the other.
"""

from itertools import compress
from typing import NamedTuple

from ninefold.core.grid import BLANK, CELLS, UNITS, UNITS_OF, Cell, Digit, Grid, Unit, UnitKind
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
    """Check all 27 units of the grid."""
    filled = list(compress(CELLS, grid))  # this keeps the cells whose digit is not 0
    # Each digit is in three units. A set holds no pair twice, so a clash leaves it smaller.
    pairs = {(unit, grid[cell]) for cell in filled for unit in UNITS_OF[cell]}
    if len(pairs) == 3 * len(filled):
        return Conflicts(())
    return Conflicts(tuple(clash for unit in UNITS for clash in _clashes_in(grid, unit)))


def _clashes_in(grid: Grid, unit: Unit) -> list[Clash]:
    """A clash for each digit that the unit repeats."""
    holders: dict[Digit, list[Cell]] = {}
    for cell in unit.cells:
        if grid[cell] != BLANK:
            holders.setdefault(grid[cell], []).append(cell)
    return [Clash(unit, d, tuple(cells)) for d, cells in sorted(holders.items()) if len(cells) > 1]
