"""What a typed line means: a command for a controller, or a question about the board."""

import re
from collections.abc import Collection

from ninefold.core.grid import CELL_NAMED, ROW_LETTERS, UNITS, Cell, Grid, cell_at
from ninefold.play.commands import Command, Verb
from ninefold.play.narration import colours
from ninefold.play.position import Position
from ninefold.views.reading import (
    read_board,
    read_cell,
    read_digit,
    read_left,
    read_links,
    read_notes,
    read_pairs,
    read_unit,
)

NOT_NOW = "You cannot do that just now."  # for a command that is not on offer
NOT_UNDERSTOOD = "That is not a command here; type help for those that are."  # for any other line
_CELL = r"(?P<cell>[a-i][1-9]|r[1-9]c[1-9])"  # "b7" or "r2c7"
_WRITE = re.compile(rf"{_CELL} ?[=,]? ?(?P<digit>[0-9])")  # "a1 5", "a15" or "a1=5"
_MARK = re.compile(
    rf"(?P<verb>notes?|eliminate|strike|mark|colou?r) {_CELL}(?P<digits>([ ,]{{0,2}}[1-9]){{1,9}})"
)
_FROM = re.compile(rf"(?P<verb>eliminate) (?P<digits>[1-9]) from {_CELL}")  # as the lessons say it
_MARKING = {
    "eliminate": Verb.ELIMINATE,
    "strike": Verb.ELIMINATE,
    "mark": Verb.MARK,
    "colour": Verb.PAINT,
    "color": Verb.PAINT,
}
_AT_CELL = re.compile(rf"(?P<verb>solve|erase) {_CELL}")  # the two that need only a cell
_UNIT = re.compile(r"(?P<notes>notes )?(?P<kind>row|col|box)(umn)? ?(?P<label>[a-i1-9])")  # "row b"
_WHERE = re.compile(r"(where|where is|highlight|scan) (?P<digit>[1-9])")  # "where 7"
_LINKS = re.compile(r"links (?P<digit>[1-9])")  # "links 7"
# The questions that are one word.
_QUESTIONS = {"left": read_left, "pairs": read_pairs, "colours": colours, "colors": colours}


def tidied(line: str) -> str:
    """The line in small letters, with single spaces, and with any script's digits as 0 to 9."""
    line = re.sub(r"\d", lambda digit: str(int(digit[0])), line)
    return " ".join(line.lower().split())


def command_in(line: str) -> Command | None:
    """The command that a tidied line with a cell in it is, if it is one."""
    if match := _WRITE.fullmatch(line):
        digit, cell = int(match["digit"]), _cell(match)
        return Command(Verb.WRITE, [digit], cell) if digit else Command(Verb.ERASE, cell=cell)
    if match := _MARK.fullmatch(line) or _FROM.fullmatch(line):
        digits = sorted({int(digit) for digit in match["digits"] if digit.isdigit()})
        return Command(_MARKING.get(match["verb"], Verb.NOTE), digits, _cell(match))
    if match := _AT_CELL.fullmatch(line):
        verb = Verb.SOLVE_CELL if match["verb"] == "solve" else Verb.ERASE
        return Command(verb, cell=_cell(match))
    return None


def short_answer_in(line: str, examples: Collection[str]) -> Command | None:
    """The command for some digits alone, or a cell alone, if such an example is on offer."""
    if "5" in examples and re.fullmatch(r"([1-9][ ,]{0,2}){1,9}", line):
        return Command(Verb.WRITE, [int(digit) for digit in line if digit.isdigit()])
    if "B7" in examples and (match := re.fullmatch(_CELL, line)):
        return Command(Verb.WRITE_HELD, cell=_cell(match))
    return None


def answer_to(line: str, position: Position, givens: Grid, spoken: bool) -> str:
    """The answer to a tidied line that asks about the board. Nothing, for any other line."""
    if line == "board":
        return read_board(position, spoken)
    if line in _QUESTIONS:
        return _QUESTIONS[line](position)
    if match := _LINKS.fullmatch(line):
        return read_links(position, int(match["digit"]))
    if match := re.fullmatch(_CELL, line):
        return read_cell(position, givens, _cell(match))
    if match := _WHERE.fullmatch(line):
        return read_digit(position, int(match["digit"]))
    if match := _UNIT.fullmatch(line):
        label = match["label"].upper()
        if match["kind"] == "row" and label.isdigit():  # as in "r2c7"
            label = ROW_LETTERS[int(label) - 1]
        for unit in UNITS:
            if unit.kind.startswith(match["kind"]) and unit.label == label:
                return read_notes(position, unit) if match["notes"] else read_unit(position, unit)
    return ""


def _cell(match: re.Match[str]) -> Cell:
    """The cell that a line names."""
    name = match["cell"]
    if len(name) == 2:
        return CELL_NAMED[name.upper()]
    return cell_at(int(name[1]) - 1, int(name[3]) - 1)
