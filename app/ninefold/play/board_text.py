"""The board with its rows and columns named, for any text that names cells."""

from collections.abc import Sequence

from ninefold.core.grid import CELLS, COLUMNS, ROWS, Cell
from ninefold.play.position import Position


def digits_board(position: Position) -> list[str]:
    """The lines of a board with a dot for each empty cell."""
    return framed([str(digit or ".") for digit in position.grid])


def candidates_board(position: Position) -> list[str]:
    """The lines of a board with the candidates of each empty cell, and a key to it."""
    texts = [_cell_text(position, cell) for cell in CELLS]
    key = "An empty cell shows its candidates"
    if any(text.startswith("(") for text in texts):
        key += ", in brackets if it has fewer than two"
    return [*framed(texts), f"{key}."]


def _cell_text(position: Position, cell: Cell) -> str:
    """A cell's digit, or its candidates. Brackets keep a lone one from passing for a digit."""
    if position.grid[cell]:
        return str(position.grid[cell])
    candidates = "".join(map(str, sorted(position.candidates(cell))))
    return candidates if len(candidates) > 1 else f"({candidates})"


def framed(texts: Sequence[str], indent: int = 0) -> list[str]:
    """The 81 texts in a frame, with each column as wide as its widest.

    A column's label stands `indent` characters from its left edge.
    """
    widths = [max(len(texts[cell]) for cell in column.cells) for column in COLUMNS]

    def boxes(row: Sequence[str]) -> list[str]:
        """Nine texts, padded and joined in threes."""
        padded = [text.ljust(width) for text, width in zip(row, widths, strict=True)]
        return [" ".join(padded[start : start + 3]) for start in (0, 3, 6)]

    heading = boxes([" " * indent + column.label for column in COLUMNS])
    rule = f"  +-{'-+-'.join('-' * len(box) for box in heading)}-+"
    lines = [f"    {'   '.join(heading)}".rstrip(), rule]
    for number, row in enumerate(ROWS, 1):
        lines.append(
            f"{row.label_tag} | {' | '.join(boxes([texts[cell] for cell in row.cells]))} |"
        )
        if number % 3 == 0:
            lines.append(rule)
    return lines
