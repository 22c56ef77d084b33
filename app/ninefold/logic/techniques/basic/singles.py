"""Singles: a cell with one digit left, or a digit with one cell left."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ninefold.core.grid import BOXES, COLUMNS, DIGITS, ROWS, UNITS_OF, Cell, Digit, Unit, cell_tag
from ninefold.core.phrases import a_digit, cell_tags, listed
from ninefold.logic.bitsets import CELLS_IN, SEEN_BY, CellSet, members, only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Node, Role, Step
from ninefold.logic.technique import Chapter, Search, Technique
from ninefold.logic.wording import SEES, clauses, titled

# Every unit with its cells, boxes first: a nearly full box is the easiest to notice.
_BOXES_FIRST = [(unit, CELLS_IN[unit]) for unit in BOXES + ROWS + COLUMNS]


class Blocker(NamedTuple):
    """A placed digit that keeps the same digit out of some cells of another unit."""

    cell: Cell  # where it stands
    through: Unit  # the row, column or box that it shares with them
    shuts_out: CellSet  # those cells


def last_digits(board: CandidateGrid) -> Iterator[Step]:
    """Find each unit that has only one empty cell."""
    for unit, cells in _BOXES_FIRST:
        empty = board.empty & cells
        if empty.bit_count() == 1 and board.options[only(empty)]:
            cell = only(empty)
            name, digit = cell_tag(cell), only(board.options[cell])
            text = (
                f"{name} is the only empty cell in {unit}, and {digit} is the only digit missing. "
                f"So {name} is {digit}."
            )
            yield Step(
                f"Look at {unit}: it is nearly full.",
                [Frame(text, [cell], [unit], marks={(cell, digit): Role.PLACED})],
                premises=frozenset(),  # it reads placed digits alone
                place=[(cell, digit)],
                area=[unit],
            )


def hidden_singles(board: CandidateGrid, units: Sequence[Unit]) -> Iterator[Step]:
    """Find each digit that has only one place in one of these units."""
    for unit in units:
        cells = CELLS_IN[unit]
        if not board.empty & cells:
            continue
        for digit in DIGITS:
            places = board.places[digit] & cells
            if places.bit_count() == 1:
                yield _hidden_single(board, unit, digit, only(places))


def _hidden_single(board: CandidateGrid, unit: Unit, digit: Digit, cell: Cell) -> Step:
    """The step for the digit's only place in the unit, showing what shuts out the others."""
    others = board.empty & CELLS_IN[unit] & ~(1 << cell)
    blockers, eliminated = _blockers(board, digit, others)
    frame = Frame(
        _hidden_single_text(unit, digit, cell, blockers, eliminated),
        [cell, *(blocker.cell for blocker in blockers)],
        [unit],
        marks={(cell, digit): Role.PLACED},
        links=[
            Link(Node(digit, (blocker.cell,)), Node(digit, (blocked,)), LinkKind.RAY)
            for blocker in blockers
            for blocked in members(blocker.shuts_out)
        ],
    )
    return Step(
        f"Look at {unit}: where can {a_digit(digit)} go?",
        [frame],
        board.absent(others, 1 << digit),
        place=[(cell, digit)],
        area=[unit],
    )


def _blockers(board: CandidateGrid, digit: Digit, cells: CellSet) -> tuple[list[Blocker], CellSet]:
    """Choose a few placed copies of the digit that between them see these cells.

    It returns them, and the cells that no copy sees. The choice is *greedy*: it always takes the
    copy that sees the most cells not yet accounted for.
    """
    copies = members(board.placed[digit])
    blockers, left = [], cells
    while copies and left:
        count, best = max([((SEEN_BY[copy] & left).bit_count(), copy) for copy in copies])
        if not count:
            break
        seen = SEEN_BY[best] & cells
        through = next(unit for unit in UNITS_OF[best] if not seen & ~CELLS_IN[unit])
        blockers.append(Blocker(best, through, seen))
        left &= ~seen
    return sorted(blockers), left


def _hidden_single_text(
    unit: Unit, digit: Digit, cell: Cell, blockers: Sequence[Blocker], eliminated: CellSet
) -> str:
    """Why the digit has one place. `eliminated` are the cells that no blocker accounts for."""
    sentences = [f"{titled(unit)} needs {a_digit(digit)}."]
    if blockers:
        names = cell_tags(blocker.cell for blocker in blockers)
        units = listed(blocker.through for blocker in blockers)
        digits, block = (f"{digit}", "blocks") if len(blockers) == 1 else (f"{digit}s", "block")
        sentences.append(f"The {digits} in {names} {block} {units}.")
    if eliminated:
        sentences.append(f"Earlier steps ruled it out of {cell_tags(members(eliminated))}.")
    sentences.append(f"That leaves only {cell_tag(cell)}, so it is {digit}.")
    return " ".join(sentences)


def naked_singles(board: CandidateGrid) -> Iterator[Step]:
    """Find each cell that has only one candidate."""
    for cell in board.cells_with(1):
        yield _naked_single(board, cell, only(board.options[cell]))


def _naked_single(board: CandidateGrid, cell: Cell, digit: Digit) -> Step:
    """The step for a cell's only candidate, saying where each other digit has gone."""
    name = cell_tag(cell)
    witnesses: dict[Digit, Cell] = {}  # by digit: a peer that holds it, if there is one
    sights = []
    for unit in UNITS_OF[cell]:
        held = {board.grid[peer]: peer for peer in unit.cells if board.grid[peer]}
        if new := sorted(held.keys() - witnesses.keys()):
            witnesses |= {other: held[other] for other in new}
            sights.append(f"{listed(new)} in its {unit.kind}")
    sentences = [f"{name} sees {clauses(sights)}."] if sights else []
    if eliminated := [other for other in DIGITS if other != digit and other not in witnesses]:
        sentences.append(f"Earlier steps ruled out {listed(eliminated)} in {name}.")
    sentences.append(f"Only {digit} is left, so {name} is {digit}.")
    cells, marks = [cell, *witnesses.values()], {(cell, digit): Role.PLACED}
    return Step(
        f"Look at {name}: which digits can it still take?",
        [Frame(" ".join(sentences), cells, UNITS_OF[cell], marks=marks)],
        board.absent(1 << cell),
        place=[(cell, digit)],
        area=UNITS_OF[cell],
    )


# The techniques of this module.
LAST_DIGIT = Technique(
    id="last-digit",
    name="Last Digit",
    level=Level.EASY,
    rating=1.0,
    chapter=Chapter.SINGLES,
    find=last_digits,
    lesson=(
        "Every row, column and box holds each digit once. When one of them has a single empty "
        "cell, the digit that it lacks goes there.\n\nFind the cell, and place the digit."
    ),
    how_to_look=(
        "Look for gaps, not digits: a row, column or box with just one. Then count from "
        "1 to 9 along it. The digit that you cannot find is the answer."
    ),
    search=Search.GAPS,
    places=True,
)
HIDDEN_IN_BOX = Technique(
    id="hidden-single-box",
    name="Hidden Single in a Box",
    level=Level.EASY,
    rating=1.2,
    chapter=Chapter.SINGLES,
    find=partial(hidden_singles, units=BOXES),
    lesson=(
        "Pick a box and a digit that it lacks. Each copy of that digit elsewhere blocks its own "
        "row and column: the digit cannot go there again.\n\nIf only one cell of the box is left, "
        "place the digit there, whatever else that cell could hold."
    ),
    how_to_look=(
        "Start with a digit that is on the board many times. Take three boxes in a line: "
        "if two have the digit, the third has only three cells for it. Then check the "
        "lines that cross those."
    ),
    search=Search.UNIT_BY_UNIT,
    places=True,
)
HIDDEN_IN_LINE = Technique(
    id="hidden-single-line",
    name="Hidden Single in a Line",
    level=Level.MEDIUM,
    rating=1.5,
    chapter=Chapter.SINGLES,
    find=partial(hidden_singles, units=ROWS + COLUMNS),
    lesson=(
        "Pick a row or a column, and a digit that it lacks. Go along its empty cells. A cell is "
        "blocked if its box, or the line that crosses there, already has the digit.\n\nIf only one "
        "cell is left, place the digit there."
    ),
    how_to_look=(
        "Choose a row or column with three or four gaps, and say its missing digits to "
        "yourself. Try each in every gap. A box that has the digit often blocks two or "
        "three gaps at once."
    ),
    search=Search.UNIT_BY_UNIT,
    places=True,
)
NAKED_SINGLE = Technique(
    id="naked-single",
    name="Naked Single",
    level=Level.MEDIUM,
    rating=2.3,
    chapter=Chapter.SINGLES,
    find=naked_singles,
    lesson=(
        f"{SEES} Pick one empty cell, and cross off every digit that it sees.\n\nIf only one digit "
        "is left, place it. With notes filled in, it is the cell with one note."
    ),
    how_to_look=(
        "Try this when scanning finds nothing. Choose a cell where a crowded row crosses "
        "a crowded column, with different digits in each. Count from 1 to 9, and stop if "
        "a second digit fits."
    ),
    search=Search.CROSSING,
    places=True,
)
