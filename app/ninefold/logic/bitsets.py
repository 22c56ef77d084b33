"""Sets as integers.

A *bitset* has bit n set when n is a member. Then `a & b` is the intersection, `a | b` the
union, `a & ~b` the difference and `a.bit_count()` the size, each in one step. The techniques use
bitsets of digits (bits 1 to 9) and of cells (bits 0 to 80).
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from itertools import combinations, product
from operator import or_
from typing import TypeAlias, TypeVar

from ninefold.core.grid import BOXES, CELLS, COLUMNS, DIGITS, PEERS, ROWS, UNITS, Unit

CellSet: TypeAlias = int  # a bitset of cells
DigitSet: TypeAlias = int  # a bitset of digits
Key = TypeVar("Key")  # whatever owns a bitset: a cell, a digit or a line

# How many answers a function keeps, where the same few questions keep coming. More would gain no
# speed, and would make the garbage collector's pauses long enough to delay a key.
REMEMBERED = 1024


def bitset(numbers: Iterable[int]) -> int:
    """The bitset of some numbers."""
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


@lru_cache(maxsize=REMEMBERED)
def members(bits: int) -> tuple[int, ...]:
    """The members of a bitset, smallest first."""
    found = []
    while bits:
        largest = bits.bit_length() - 1
        found.append(largest)
        bits ^= 1 << largest
    return tuple(reversed(found))


def highest(bits: int) -> int:
    """The largest member of a bitset that is not empty."""
    return bits.bit_length() - 1


only = highest  # the clearer name, where a bitset has just one member


def lowest(bits: int) -> int:
    """The smallest member of a bitset that is not empty. `bits & -bits` is that bit alone."""
    return only(bits & -bits)


ALL_CELLS: CellSet = bitset(CELLS)  # the whole board
ALL_DIGITS: DigitSet = bitset(DIGITS)  # 1 to 9
CELLS_IN = {unit: bitset(unit.cells) for unit in UNITS}  # the cells of each unit
SEEN_BY = [bitset(peers) for peers in PEERS]  # the peers of each cell

# Each line, with each of the three boxes that it crosses.
CROSSINGS = [
    (line, box) for line, box in product(ROWS + COLUMNS, BOXES) if CELLS_IN[line] & CELLS_IN[box]
]


def union(bitsets: Iterable[int]) -> int:
    """The members of any of some bitsets."""
    return reduce(or_, bitsets, 0)


def cells_in(units: Iterable[Unit]) -> CellSet:
    """The cells of some units."""
    return union(CELLS_IN[unit] for unit in units)


@lru_cache(maxsize=REMEMBERED)
def seen_by_all(cells: CellSet) -> CellSet:
    """The cells that see every one of these."""
    seen = ALL_CELLS
    for cell in members(cells):
        seen &= SEEN_BY[cell]
    return seen


def locked_sets(sets: Mapping[Key, int], size: int) -> Iterator[tuple[tuple[Key, ...], int]]:
    """Find each group of `size` keys whose bitsets have only `size` members between them.

    It yields the keys, and the bitset of those members. This is the pigeonhole principle, the heart
    of both subsets and fish: if three cells share three digits, those digits are used up.
    """
    small = [key for key, bits in sets.items() if 2 <= bits.bit_count() <= size]
    for keys in combinations(small, size):
        together = 0
        for key in keys:
            together |= sets[key]
        if together.bit_count() == size:
            yield keys, together
