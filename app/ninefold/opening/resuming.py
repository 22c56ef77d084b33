"""Going on from a position that was reached elsewhere, and read from a source."""

from ninefold.core.grid import CELLS, legal_digits
from ninefold.core.phrases import sentence
from ninefold.formats.puzzle import ENTRIES_NOTE, Puzzle, SavedPlay
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.game import Game
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position

RESUMED = "The game goes on from this position. Undo goes back to the givens."  # its first message


def position_of(puzzle: Puzzle) -> Position:
    """The givens, with the player's entries, notes, box marks and eliminated candidates."""
    progress = puzzle.progress or SavedPlay()
    entered = dict(progress.entries)
    grid = tuple(entered.get(cell, puzzle.grid[cell]) for cell in CELLS)
    # A digit that a peer holds is not eliminated: if that peer is wrong, the digit must come back.
    eliminated = CandidateSet.of(
        (cell, digit)
        for cell, digit in progress.eliminated
        if not grid[cell] and digit in legal_digits(grid, cell)
    )
    notes, marks = CandidateSet.of(progress.notes), CandidateSet.of(progress.marks)
    position = Position(grid, notes, eliminated=eliminated, marks=marks)
    return position.apply(FillNotes()) if progress.eliminated else position


def position_note(puzzle: Puzzle) -> str:
    """What the player should know about how the position was read, if anything."""
    note = "" if puzzle.note == ENTRIES_NOTE else puzzle.note  # a position leaves no entry out
    damage = puzzle.progress.damage if puzzle.progress else ""
    return "; ".join(filter(None, (note, damage)))


def resumed_game(puzzle: Puzzle) -> Game:
    """The game that starts from the position, or if that is solved, from the givens.

    Raises `UnplayableError`.
    """
    start, note = position_of(puzzle), position_note(puzzle)
    if start.solved:
        start, note = Position(puzzle.grid), "the saved game is finished, so it starts afresh"
    game = Game(puzzle.grid, start=start)
    remarks = [sentence(note)] if note else []
    if start != Position(puzzle.grid):
        remarks.append(RESUMED)
    game.preface = " ".join(remarks) or puzzle.title
    return game
