"""What a puzzle from a file or a paste opens as: a game, or a draft for the editor."""

from contextlib import suppress
from typing import NamedTuple

from ninefold.core.grid import CELLS, EMPTY_GRID, Cell, Grid
from ninefold.core.phrases import sentence
from ninefold.formats.puzzle import Puzzle
from ninefold.opening.confirming import is_unsure
from ninefold.opening.resuming import position_of, resumed_game
from ninefold.play.game import Game
from ninefold.play.position import Position, UnplayableError


class Marks(NamedTuple):
    """What is known of a board that was read from a picture."""

    entries: frozenset[Cell] = frozenset()  # the cells whose digits are the player's
    doubtful: frozenset[Cell] = frozenset()  # those that may be misread, until they are typed in
    unsure: bool = False  # whether the board is in doubt, until every doubtful cell is typed in
    pencil: Position = Position(EMPTY_GRID)  # the board as it was read, with its pencil marks

    def checked(self, cell: Cell) -> "Marks":
        """The marks once the player has seen to a cell, which is then no longer doubtful."""
        doubtful = self.doubtful - {cell}
        return self._replace(doubtful=doubtful, unsure=self.unsure and bool(doubtful))


class Draft(NamedTuple):
    """A board to look over in the editor before it is played."""

    grid: Grid  # its digits
    remark: str = ""  # its title, and how it was read
    marks: Marks = Marks()  # what is known of it, if it was read from a picture


def opened(puzzle: Puzzle) -> Game | Draft:
    """What a puzzle from a file or a paste opens as.

    A saved game skips the editor. A picture does not: it may be misread.
    """
    note = sentence(puzzle.note) if puzzle.note else ""
    if puzzle.sighting:
        position = position_of(puzzle)
        grid, damage = position.grid, puzzle.progress.damage if puzzle.progress else ""
        entries = frozenset(cell for cell in CELLS if grid[cell] != puzzle.grid[cell])
        marks = Marks(entries, frozenset(puzzle.sighting.doubtful), is_unsure(puzzle), position)
        return Draft(grid, f"{note} {sentence(damage)}" if damage else note, marks)
    if puzzle.progress:
        with suppress(UnplayableError):  # then the editor shows the givens, with its verdict
            return resumed_game(puzzle)
    return Draft(puzzle.grid, "\n".join(filter(None, (puzzle.title, note))))
