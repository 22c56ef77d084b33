"""Digits that are several lines high: solid, or in heavy lines."""

from functools import cache

from ninefold.core.grid import Digit

# Each digit as three by five dots, from 1 to 9.
_DOTS = """
##. ### ### #.# ### ### ### ### ###
.#. ..# ..# #.# #.. #.. ..# #.# #.#
.#. ### ### ### ### ### ..# ### ###
.#. #.. ..# ..# ..# #.# ..# #.# ..#
### ### ### ..# ### ### ..# ### ###
""".split()  # noqa: SIM905

# By the height of a cell: which columns of dots are drawn. A column that repeats widens the digit.
_COLUMNS = {3: (0, 1, 2), 4: (0, 1, 1, 1, 2)}
_HALF_BLOCKS = " ▄▀█"  # the index is 2 for a dot in the upper half, plus 1 for one in the lower
# The index adds up the sides that a character joins: up 1, down 2, left 4, right 8.
HEAVY_LINES = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"


@cache
def tall_digit(digit: Digit, height: int, solid: bool) -> list[str]:
    """The lines of a digit, for a cell that is three or four lines high."""
    rows = _DOTS[digit - 1 :: 9]
    if digit == 1 and height == 4:  # widening would thicken its stem
        dots = [f".{row}." for row in rows]
    else:
        dots = ["".join(row[x] for x in _COLUMNS[height]) for row in rows]
    return _solid(dots, height) if solid else _lined(dots, height)


def _solid(dots: list[str], height: int) -> list[str]:
    """Draw the dots in half blocks, so that each line of text holds two rows of dots."""
    blank = "." * len(dots[0])
    rows = [*dots, blank] if height == 3 else [blank, *dots[:4], *dots[3:], blank]
    return [
        "".join(
            _HALF_BLOCKS[2 * (a == "#") + (b == "#")] for a, b in zip(upper, lower, strict=True)
        )
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def _lined(dots: list[str], height: int) -> list[str]:
    """Draw the dots in line characters, each joined to the dots next to it.

    A cell has fewer lines than the digit has rows of dots, so some rows are left out.
    """
    lit = {(x, y) for y, row in enumerate(dots) for x, dot in enumerate(row) if dot == "#"}

    def character(x: int, y: int) -> str:
        """The character for one place."""
        neighbours = {1: (x, y - 1), 2: (x, y + 1), 4: (x - 1, y), 8: (x + 1, y)}
        sides = sum(side for side, place in neighbours.items() if place in lit)
        return HEAVY_LINES[sides] if (x, y) in lit else " "

    drawn = (0, 2, 4) if height == 3 else (0, 2, 3, 4)
    return ["".join(character(x, y) for x in range(len(dots[0]))) for y in drawn]
