"""Builds the bank of a level, with a shelf of equal size for each of its techniques.

    python -m tools.build_bank LEVEL [--seconds N]

It sorts the puzzles that the bank already has by the ladder, and then searches for more until
every shelf is full or the time is up. So each run adds to the shelves of the rarest techniques.

A random puzzle next to never needs a Hidden Quad, so those were dug around a planted one. To bring
in a symmetric puzzle with one solution that was found in some other way, add it to the file first.
"""

import math
import time
from argparse import ArgumentParser
from random import Random

from ninefold.core.grid import Grid, from_line, to_line
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, RANK, REVEAL, climb
from ninefold.logic.levels import Level
from ninefold.puzzles.banks import HEADING, Bank, bank_lines, bank_path
from ninefold.puzzles.by_technique import is_hardest
from ninefold.puzzles.generator import drafts

BANK_SIZE = 500  # how many puzzles a bank has when every shelf is full
SEARCH_SECONDS = 180  # how long the search runs, unless --seconds says otherwise

# Last digits alone never finish a puzzle, and a Reveal is not logic.
_NO_SHELF = ("last-digit", REVEAL)


class BankBuilder:
    """The shelves of one level, and the search that fills them."""

    def __init__(self, level: Level) -> None:
        """Start with empty shelves."""
        techniques = [t.id for t in LADDER.values() if t.level is level and t.id not in _NO_SHELF]
        self.level = level  # the level of every puzzle that is kept
        self.bank: Bank = {technique: [] for technique in techniques}  # what is kept so far
        self.shelf_size = math.ceil(BANK_SIZE / len(techniques))  # the puzzles on a full shelf

    def offer(self, puzzle: Grid) -> None:
        """Keep a puzzle with one solution if it is of this level, and its shelf has room."""
        board = CandidateGrid(puzzle)
        used = {step.technique for step in climb(board, self.level)}
        hardest = max(used, key=RANK.__getitem__, default=REVEAL)
        if board.empty or not self._has_room(hardest) or not is_hardest(puzzle, hardest):
            return
        if self.level < Level.MASTER or not risks_reveal(puzzle):
            self.bank[hardest].append(to_line(puzzle))

    def search(self, rng: Random, seconds: float) -> None:
        """Offer new puzzles until every shelf is full, or the time is up."""
        deadline = time.monotonic() + seconds
        for puzzle in drafts(self.level, rng):
            if time.monotonic() > deadline or not any(map(self._has_room, self.bank)):
                return
            self.offer(puzzle)

    def _has_room(self, technique: str) -> bool:
        """Whether the technique has a shelf in this bank that is not yet full."""
        return technique in self.bank and len(self.bank[technique]) < self.shelf_size


def risks_reveal(puzzle: Grid) -> bool:
    """Whether the puzzle would need a Reveal if the uniqueness techniques were left out.

    A shuffle changes the order of the steps, which can spoil a Unique Rectangle. So a stored puzzle
    must not depend on one.
    """
    return any(step.technique == REVEAL for step in climb(CandidateGrid(puzzle, unique=False)))


def bank_text(bank: Bank) -> str:
    """The bank as its file has it."""
    shelves = ([HEADING + technique, *shelf] for technique, shelf in bank.items() if shelf)
    return "".join(f"{line}\n" for shelf in shelves for line in shelf)


def main() -> None:
    """Rebuild the file of one level, and print how full each shelf is."""
    parser = ArgumentParser(description="Build the bank of one level, in boards/.")
    parser.add_argument("level", choices=[level.word for level in Level])
    parser.add_argument("--seconds", type=float, default=SEARCH_SECONDS, help="to search for")
    options = parser.parse_args()
    name = f"{options.level}.txt"
    builder = BankBuilder(Level.parse(options.level))
    for line in dict.fromkeys(bank_lines(name)):  # each one once
        builder.offer(from_line(line))
    builder.search(Random(), options.seconds)  # not seeded, so that each run tries other puzzles
    bank_path(name).write_text(bank_text(builder.bank), encoding="utf-8", newline="\n")
    for technique, shelf in builder.bank.items():
        print(f"{len(shelf):4} {technique}")


if __name__ == "__main__":
    main()
