"""Block order: the cells box by box, as 27 lines of 3. With `--blocks`, in any shape."""

from itertools import islice

from ninefold.formats.block import Block, Found
from ninefold.formats.cells import read_cells
from ninefold.formats.dialects import rows, table
from ninefold.formats.grids.reading import GridStyle, is_ruled, read_grid

LONGEST_LABEL = 30  # the most characters in a label such as "Box 4", between two boxes


def read(block: Block) -> Found | None:
    """The grid, if the block starts with three cells."""
    cells = _cut(block.first.text)
    return read_grid(block, _cut, GridStyle(height=27)) if cells and len(cells) == 3 else None


def read_any_shape(block: Block) -> Found | None:
    """Lines of cells that add up to 81, however long each is."""
    cells: list[str] = []
    for line in islice(block, 200):
        row = _cut_any(line.text)
        if cells and is_ruled(line.text) and "," not in line.text and len(row or []) not in (3, 9):
            continue
        if not row or len(row) > 80:
            break
        cells += row
        if len(cells) == 81 and len(row) not in (3, 9):
            return Found([read_cells(cells, block.first.number)], line.number)
    return None


def _cut_any(text: str) -> list[str] | None:
    """The cells of a line, in a spreadsheet's way if it has the delimiters for that."""
    delimiter = table.delimiter_of(text, fewest=2)
    return (delimiter and table.cut(text, delimiter)) or rows.cut(text)


def _cut(text: str) -> list[str] | None:
    """The cells of a line that has about three. A box's label counts as a spacer."""
    cells = _cut_any(text)
    if cells is None:
        return [] if len(text) < LONGEST_LABEL and "[" not in text else None
    if len(cells) > 4 or text.count("|") > 1:
        return None
    return cells[:3] if cells[3:] == [""] else cells
