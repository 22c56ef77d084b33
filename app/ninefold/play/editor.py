"""The controller for typing a puzzle in, or mending one that was read."""

from ninefold.core.grid import BLANK, EMPTY_GRID, Digit, Grid, with_digit
from ninefold.core.solver import Status, solve
from ninefold.logic.rating import Grade, Grading
from ninefold.play.game import GRADING_SLICE, Game
from ninefold.play.position import Position
from ninefold.play.worksheet import Worksheet


class Editor(Worksheet):
    """A board that is typed like text: each key fills a cell and moves on."""

    def __init__(self, grid: Grid = EMPTY_GRID) -> None:
        """Start from a grid."""
        super().__init__(Position(grid))
        self.status: Status  # how many solutions the board has
        self._grading: Grading | None  # under way if it has one
        self._stuck = False  # whether the last key filled I9, where the cursor cannot move on
        self.warned = False  # whether `start_game` has said that this board has several solutions
        self._judge()

    @property
    def grade(self) -> Grade | None:
        """The board's difficulty, if it has one solution and `think` has got that far."""
        return self._grading.result if self._grading else None

    def think(self) -> None:
        """Use an idle moment to grade the board."""
        if self._grading and not self.grade:
            self._grading.work(GRADING_SLICE)

    def type(self, digit: Digit) -> None:
        """Write a digit or a blank, and move on."""
        self.load(with_digit(self.position.grid, self.cursor, digit))
        self._stuck, self.warned = self.cursor == 80, False
        self.cursor = min(self.cursor + 1, 80)

    def backspace(self) -> None:
        """Take back the cell before the cursor, or the last cell just after it was typed."""
        if not (self._stuck and self.cursor == 80):
            self.cursor = max(self.cursor - 1, 0)
        self._stuck = False
        self.erase()

    def erase(self) -> None:
        """Empty the cell under the cursor."""
        self.load(with_digit(self.position.grid, self.cursor, BLANK))

    def clear(self) -> None:
        """Empty the board, and start again from the top."""
        self.load(EMPTY_GRID)
        self.cursor = 0

    def load(self, grid: Grid) -> None:
        """Replace the board, as one undo step."""
        self._commit(Position(grid))

    def start_game(self) -> Game | None:
        """The game for this board. Raises `UnplayableError`, with the reason.

        With several solutions, the first call only warns, while a slip can still be mended.
        """
        game = Game(self.position.grid)
        if not game.unique and not self.warned:
            self.warned = True
            return None
        game.resume()  # past the game's own warning
        return game

    def _go_to(self, index: int) -> None:
        """Change the board, and with it the verdict."""
        super()._go_to(index)
        self.warned = False
        self._judge()

    def _judge(self) -> None:
        """Count the solutions, and if there is one, start grading."""
        self.status = solve(self.position.grid).status
        self._grading = Grading(self.position.grid) if self.status == "unique" else None
