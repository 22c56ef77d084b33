"""An unsure board gives no result, until someone has compared it with its picture.

A board is *unsure* if the reader of pictures may have misread it. Where there is someone to ask, a
`Confirmation` takes their corrections. Everywhere else the board becomes an `UnsureError`.
"""

import re
from collections.abc import Sequence

from ninefold.core.grid import BLANK, CELL_NAMED, CELLS, Cell, with_digit
from ninefold.core.phrases import cell_names
from ninefold.formats.puzzle import ENTRIES_NOTE, Puzzle, PuzzleError, SavedPlay

# The sentences of a confirmation.
LEGEND = "A ? marks a doubtful cell, and a + marks a player's entry."
HOW_TO_CORRECT = "To correct a cell: B1 7 for a given, B1 +7 for an entry, B1 0 for a blank."
QUESTION = "Is this the board in the picture? Type yes, no or corrections: "
NOT_UNDERSTOOD = f"That was not understood, so nothing is changed.\n{HOW_TO_CORRECT}"

_YES = ("y", "yes")  # the answers that accept the board
_NO = ("n", "no", "q", "quit")  # and those that give it up
# One correction, such as "B1 7", "b17", "B1=+7" or "B1 0", and whatever parts it from the next.
_CORRECTION = re.compile(r"([A-I][1-9])[\s=]*(\+[1-9]|[0-9.])[\s,;]*")


class UnsureError(PuzzleError):
    """An unsure board that nobody has confirmed."""


def is_unsure(puzzle: Puzzle) -> bool:
    """Whether the puzzle must be confirmed before it gives a result."""
    return puzzle.sighting is not None and not puzzle.sighting.sure


def refusal(puzzle: Puzzle, source: str) -> UnsureError:
    """The error for an unsure board. It ends with the board, as a line that the reader takes."""
    doubt, cells = puzzle.note, _doubtful_cells(puzzle)
    if cells and cell_names(cells) not in doubt:  # there were too many for the reader to name
        doubt += f"; the doubtful cells are {cell_names(cells)}"
    cause = puzzle.remark("", doubt)
    advice = "It gives no result. Correct this line, and pass it as the SOURCE"
    return UnsureError(f"{cause}. {advice}: {''.join(_cell_texts(puzzle))}", None, source)


def _doubtful_cells(puzzle: Puzzle) -> Sequence[Cell]:
    """The cells that the reader doubts most. An unsure board need not have any."""
    return puzzle.sighting.doubtful if puzzle.sighting else ()


def _cell_texts(puzzle: Puzzle) -> list[str]:
    """Each cell as it is written: "5" for a given, "+5" for an entry, and "." for a blank."""
    texts = [str(digit or ".") for digit in puzzle.grid]
    for cell, digit in (puzzle.progress or SavedPlay()).entries:
        texts[cell] = f"+{digit}"
    return texts


class Confirmation:
    """The question whether an unsure board is right. It is asked until the answer is yes or no."""

    def __init__(self, puzzle: Puzzle, source: str) -> None:
        """Start from the board as it was read."""
        self.heading = puzzle.remark(source, puzzle.note)  # why the question is asked
        self.outcome: Puzzle | UnsureError | None = None  # None until there is a yes or a no
        self._puzzle = puzzle  # with the corrections so far
        self._source = source  # the picture's name
        self._doubtful = set(_doubtful_cells(puzzle))  # less those that have been corrected

    def cells(self) -> list[str]:
        """The 81 cells to show, each doubtful one with a "?"."""
        texts = _cell_texts(self._puzzle)
        return [texts[cell] + ("?" if cell in self._doubtful else "") for cell in CELLS]

    def answer(self, line: str) -> bool:
        """Take a yes, a no, or any number of corrections. Returns whether it was one of those."""
        words = line.strip()
        corrections = _CORRECTION.findall(words.upper())
        if words.lower() in _YES:
            self._accept()
        elif words.lower() in _NO:
            self.decline()
        elif corrections and not _CORRECTION.sub("", words.upper()):
            for name, text in corrections:
                self._correct(CELL_NAMED[name], text)
        else:
            return False
        return True

    def decline(self) -> None:
        """End with no result. The error's line keeps the corrections, so that none is lost."""
        self.outcome = refusal(self._puzzle, self._source)

    def _accept(self) -> None:
        """End with the board as it is now, which is no longer in doubt."""
        puzzle = self._puzzle
        has_entries = bool(puzzle.progress and puzzle.progress.entries)
        self.outcome = puzzle._replace(
            note=ENTRIES_NOTE if has_entries else "",
            sighting=puzzle.sighting and puzzle.sighting._replace(doubtful=(), sure=True),
        )

    def _correct(self, cell: Cell, text: str) -> None:
        """Make the cell hold a given ("7"), an entry ("+7") or nothing ("0" or ".")."""
        progress = self._puzzle.progress or SavedPlay()
        entries = [(other, digit) for other, digit in progress.entries if other != cell]
        given = BLANK
        if text.startswith("+"):
            entries.append((cell, int(text)))
        elif text != ".":
            given = int(text)
        self._puzzle = self._puzzle._replace(
            grid=with_digit(self._puzzle.grid, cell, given),
            progress=progress._replace(entries=tuple(sorted(entries))),
        )
        self._doubtful.discard(cell)
