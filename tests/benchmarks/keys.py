"""The fewest keys for whole games, with and without the shortcuts.

A simulated solver makes a pass of box marks before every tenth digit. At the first crux it fills in
the notes, and from then on eliminates what each step rules out. Moves take the shortest route.
The shortcuts are Ctrl+arrows, Alt+digit, and a fill that obeys the box marks.
"""

from collections import Counter
from functools import cache
from random import Random

from ninefold.core.grid import BOXES, CELLS, DIGITS
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.planning import planned_path
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.finishing import why_no_finish
from ninefold.play.moves import Eliminate, FillNotes, Place, ToggleMark
from ninefold.play.pencil import filling
from ninefold.play.position import Position
from ninefold.puzzles.banks import deal

GO_TO = 3  # keys: g, a row and a column


@cache
def route(start, end, grid, has_shortcuts):
    """The fewest keys from one cell to another, by a breadth-first search."""
    ways = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    ways += [(3 * down, 3 * right) for down, right in ways] if has_shortcuts else []
    reached = {start}
    for count in range(GO_TO):
        if end in reached:
            return count
        for cell in list(reached):
            cursors = [Cursor(cell) for _ in range(len(ways) + 2)]
            for cursor, way in zip(cursors, ways, strict=False):
                cursor.move(*way)
            for cursor, direction in zip(cursors[-2:], (1, -1), strict=True):
                cursor.move_to_empty(Position(grid), direction)
            reached.update(cursor.cell for cursor in cursors)
    return GO_TO


class Typist:
    def __init__(self, givens, has_shortcuts):
        self.position, self.has_shortcuts = Position(givens), has_shortcuts
        self.cell, self.mode, self.keys = givens.index(0), Mode.DIGITS, Counter()

    def write(self, candidates, mode, move):
        """Make a move for each of some candidates, the nearest first."""
        left = set(candidates)
        if left and not (self.has_shortcuts and mode is Mode.NOTES):
            self.keys["modes"] += mode is not self.mode
            self.mode = mode
        while left:
            grid = self.position.grid
            count, cell, digit = min(
                (route(self.cell, cell, grid, self.has_shortcuts), cell, digit)
                for cell, digit in left
            )
            left.remove((cell, digit))
            self.keys.update(moving=count, writing=1)
            self.cell, self.position = cell, self.position.apply(move(cell, digit))

    def mark_boxes(self):
        for digit in DIGITS:
            free = [c for c in CELLS if digit in self.position.candidates(c)]
            places = ([(c, digit) for c in free if c in box.cells] for box in BOXES)
            marks = {mark for pair in places if len(pair) == 2 for mark in pair}
            self.write(marks.difference(self.position.marks), Mode.MARKS, ToggleMark)

    def play(self, level):
        givens, placed = self.position.grid, 0
        for step in planned_path(CandidateGrid(givens)):
            if not why_no_finish(self.position, givens, level):
                self.keys["writing"] += 1
                break
            if step.eliminate and not self.position.notes:
                move = filling(self.position, False)[0] if self.has_shortcuts else FillNotes()
                self.position = self.position.apply(move)
                self.keys["writing"] += 1
            if step.place and placed % 10 == 0 and not self.position.notes:
                self.mark_boxes()
            noted = [note for note in step.eliminate if note in self.position.notes]
            self.write(noted, Mode.NOTES, lambda *note: Eliminate((note,)))
            self.write(step.place, Mode.DIGITS, Place)
            placed += len(step.place)
        return self.keys


if __name__ == "__main__":
    for level in list(Level)[1:]:
        puzzles = [deal(level, Random(seed)) for seed in range(20)]
        old, new = (
            sum((Typist(givens, has).play(level) for givens in puzzles), Counter())
            for has in (False, True)
        )
        share, fewer = new["moving"] / new.total(), 1 - new.total() / old.total()
        print(
            f"{level.title}: {old.total() / 20:.0f} keys a game without, {new.total() / 20:.0f} "
            f"with; {fewer:.0%} fewer, and {share:.0%} of those move the cursor"
        )
