"""Records of games that were played elsewhere: a puzzle, and then timed lines of plain mode.

    ..6..83...5..3.1..74.......5..1.2....8...3.6.....89..2.......48.7..4..1...46..7..
    25.0 E9 1
    45.9 note C3 3 8

A blank line separates two games. Ninefold reads such records, and never writes one.
"""

import re
from collections.abc import Iterable, Iterator

from ninefold.formats.block import Numbered
from ninefold.formats.puzzle import Puzzle, PuzzleError, quoted
from ninefold.formats.reader import read_text
from ninefold.plain.console import NO, YES
from ninefold.plain.lines import answer_to, command_in, tidied
from ninefold.play import actions
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Phase, Verb, What
from ninefold.play.game import Game
from ninefold.play.position import UnplayableError

MOST_LINES = 20_000  # in one game, whose every position is held in memory

# A line after its time: "25.0 e9 1", or "0:25 e9 1".
_TIMED = re.compile(
    r"((?P<minutes>\d{1,4}):)?(?P<seconds>\d{1,9}([.,]\d+)?)[ ,;] ?(?P<line>[a-z?].*|\d{1,3})"
)
_WORDS = {word: action.command for action in actions.IN_A_GAME for word in action.words}  # "undo"
# The lines that change nothing.
_NO_MOVES = ("time", "help", "?", "lesson", "review", "settings", "next", "repeat", *NO)


def games_in(lines: Iterable[Numbered]) -> Iterator[Game | PuzzleError]:
    """Each game as soon as its record ends. One that has a bad line gives an error instead."""
    record: _Record | None = None
    is_spoiled = False  # whether the lines are the rest of a game that has had its error
    for number, text in lines:
        line = tidied(text)
        if line.startswith("#") or (record and not record.lines and not line):
            continue
        timed = _TIMED.fullmatch(line)
        puzzle = _puzzle_in(text) if line and not timed else None
        if record and (puzzle or not line):
            yield record.end()
        if puzzle or not line:
            record, is_spoiled = None, False
        try:
            if puzzle:
                record = _Record(puzzle)
            elif record and timed:
                seconds = float(timed["seconds"].replace(",", "."))
                record.take(60 * int(timed["minutes"] or 0) + seconds, timed["line"])
            elif line and not is_spoiled:
                wanted = "seconds and a move, as in 25.0 E9 1" if record else "a puzzle of 81 cells"
                raise PuzzleError(f"found {quoted(text.strip())}, expected {wanted}")
        except PuzzleError as error:
            record, is_spoiled = None, True
            yield PuzzleError(error.cause, number)
    if record:
        yield record.end()


def _puzzle_in(text: str) -> Puzzle | None:
    """The puzzle that a line is, if it is one."""
    entry = next(read_text(text), None)
    return entry if isinstance(entry, Puzzle) else None


class _Record:
    """Plays one game from its lines, on a clock that shows their times."""

    def __init__(self, puzzle: Puzzle) -> None:
        """Start at time zero. Raises `PuzzleError`."""
        self._now, self.lines = 0.0, 0  # the time of the last line, and how many there have been
        self._offered: Verb | None = None  # what a yes would do, after a question
        try:
            self._game = Game(puzzle.grid, clock=Clock(lambda: self._now))  # the controller
        except UnplayableError as error:
            raise PuzzleError(f"cannot be reviewed: {error}") from None
        if not self._game.unique:
            raise PuzzleError("cannot be reviewed: the puzzle has several solutions")

    def take(self, seconds: float, line: str) -> None:
        """Act on one line. Raises `PuzzleError`."""
        if self._game.over:
            return  # the lines are about its review, or the menu
        if seconds < self._now:
            raise PuzzleError(f"found the time {seconds:g}, expected {self._now:g} or later")
        if self.lines == MOST_LINES:
            raise PuzzleError(f"found a game of over {MOST_LINES:,} lines, which is the limit")
        self._now, self.lines = seconds, self.lines + 1
        game, command, self._offered = self._game, self._command(line), None
        if line in actions.QUIT.words:
            self._offered = Verb.GIVE_UP
        elif command and game.phase is Phase.PAUSED and not game.takes(command.verb):
            raise PuzzleError(f"found {quoted(line)} in a pause, expected resume")
        elif command and game.do(command).what is What.MISTAKES:
            self._offered = Verb.REWIND
        if game.search:
            game.search.finish()

    def _command(self, line: str) -> Command | None:
        """The command that a line is; or None, if it only asks something. Raises `PuzzleError`."""
        game = self._game
        if line in YES and self._offered:
            return Command(self._offered)
        if line == "resume" or (line == "pause" and game.phase is Phase.PAUSED):
            return Command(Verb.RESUME)
        if line.isdecimal() and game.listed:
            return Command(Verb.SHOW_STEP, [int(line) - 1])
        if command := _WORDS.get(line) or command_in(line):
            return command
        if line in (*actions.QUIT.words, *_NO_MOVES) or answer_to(
            line, game.position, game.givens, False
        ):
            return None
        raise PuzzleError(f"found {quoted(line)}, expected a line of plain mode, such as E9 1")

    def end(self) -> Game:
        """The game, which is given up if it is not solved."""
        self._game.do(Command(Verb.GIVE_UP))
        return self._game
