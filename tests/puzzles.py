"""Puzzles for the tests. All but the named ones come from the project's generator."""

from pathlib import Path

from hypothesis import strategies

from ninefold.core.grid import CELLS, cell_name

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "boards" / "examples"

EASY = "4618.52.3.92.641.......9.....8453.1.1...9...2.5.1286.....9.......954.32.2.47.6951"
SOLVED = "461875293892364175375219468628453719143697582957128634516932847789541326234786951"
DIFFICULT = ".....1.9......84.2.4.52.8..1..38..2....1.6....8..74..1..9.63.5.3.67......2.9....."
MASTER = ".29..1.....4....5.6..7..4.1...2...45..1.5.7..26...9...9.2..4..8.8....3.....8..21."
# One XY-Wing is all that it needs beyond singles.
WING = "6.7....2.9.....43...1..4..8..2.3..84...1.9...79..4.6..1..4..8...54.....9.2....3.7"
# Several steps come before its XY-Wing.
LATE_WING = "...2.1.........825.5.8...9.8.31..4......6......9..42.6.9...7.1.346.........3.8..."
# Arto Inkala's puzzle of 2012, which no technique of the ladder finishes.
INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

EMPTY = "." * 81
INVALID = EASY[:4] + "4" + EASY[5:]  # 4 twice in row A, in column 5 and in box 2
UNSOLVABLE = EASY[:9] + "3" + EASY[10:]  # valid, but B1 must be 8
# The top band is empty, so its rows can be swapped.
SEVERAL = "." * 27 + SOLVED[27:]

grids = strategies.lists(
    strategies.sampled_from([0] * 12 + list(range(1, 10))), min_size=81, max_size=81
).map(tuple)


def at(name):
    """The cell with this name."""
    return [cell_name(cell) for cell in CELLS].index(name)
