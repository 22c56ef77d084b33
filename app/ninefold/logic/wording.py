"""The phrases that the techniques share, in their frames and in their lessons."""

from collections.abc import Iterable, Sequence

from ninefold.core.grid import Candidate, Cell, Digit, Unit
from ninefold.core.phrases import a_digit, cell_tags, listed
from ninefold.core.tags import render
from ninefold.logic.bitsets import CellSet, DigitSet, members

LONGEST_FRAME = 210  # the most characters that the panel shows at 80x24 without scrolling
LONGEST_CONCLUSION = 52  # characters: a longer list of eliminations is summed up
MOST_NAMED = 5  # a sentence names up to this many cells that lose a digit, and sums up more

# By size: the number as a word ("three"), and the words for all of that many ("all three", "both").
SIZE_WORDS = dict(
    enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"], start=1)
)
ALL_OF = {size: f"all {word}" for size, word in SIZE_WORDS.items()} | {2: "both"}

# Definitions, for each lesson that uses the term.
SEES = "A cell sees another if they share a row, a column or a box."
STRONG_LINK = (
    "A strong link is a row, column or box with just two places for a digit: if it is not in "
    "one, it is in the other."
)
WEAK_LINK = "A weak link joins two candidates that cannot both be true."
ALMOST_LOCKED = (
    "An almost locked set is some cells of one row, column or box with one digit more than there "
    "are cells, such as two cells with 1, 2 and 3, or one cell with 1 and 2. It has one digit to "
    "spare: if it loses one, it needs all the others."
)


def holding(cells: CellSet, digits: DigitSet) -> str:
    """Say what some cells can hold: "A1 and A2 can hold only 1, 2 and 3"."""
    return f"{cell_tags(members(cells))} can hold only {listed(members(digits))}"


def fits_only(unit: Unit, digit: Digit, cells: Iterable[Cell]) -> str:
    """Say where a digit can go in a unit: "In row A, a 4 fits only in A1 or A5"."""
    return f"In {unit}, {a_digit(digit)} fits only in {cell_tags(cells, 'or')}"


def conclusion(eliminate: Iterable[Candidate]) -> str:
    """The eliminations in words: "D2 and H7 cannot be 4, and A1 cannot be 2 or 5"."""
    digits_of: dict[Cell, list[Digit]] = {}
    for cell, digit in sorted(eliminate):
        digits_of.setdefault(cell, []).append(digit)
    cells_of: dict[str, list[Cell]] = {}
    for cell, digits in digits_of.items():
        cells_of.setdefault(listed(digits, "or"), []).append(cell)
    return clauses([f"{cell_tags(cells)} cannot be {digits}" for digits, cells in cells_of.items()])


def clauses(parts: Sequence[str]) -> str:
    """Join parts that may hold lists of their own: "a, and b", or "a; b; and c"."""
    if len(parts) <= 2:
        return ", and ".join(parts)
    return f"{'; '.join(parts[:-1])}; and {parts[-1]}"


def outcome(eliminate: Iterable[Candidate], summary: str) -> str:
    """The eliminations in words if that is short, and otherwise the summary."""
    named = conclusion(eliminate)
    return named if len(render(named)) <= LONGEST_CONCLUSION else summary


def goal(eliminate: Sequence[Candidate], lead: str = "To prove") -> str:
    """How a step of several frames opens: "To prove: D2 cannot be 4."."""
    return f"{lead}: {outcome(eliminate, f'{len(eliminate)} candidates can be ruled out')}."


def seeing(eliminate: Sequence[Candidate], what: str = "both") -> str:
    """The usual ending of a step that eliminates one digit: "D2 sees both, so it cannot be 4."."""
    cells, digit = [cell for cell, _ in eliminate], eliminate[0][1]
    if len(cells) == 1:
        return f"{cell_tags(cells)} sees {what}, so it cannot be {digit}."
    if len(cells) <= MOST_NAMED:
        return f"{cell_tags(cells)} see {what}, so they cannot be {digit}."
    return f"So no cell that sees {what} can be {digit}."


def seeing_all(eliminate: Sequence[Candidate], cells: Sequence[Cell]) -> str:
    """The ending of `seeing`, to follow a sentence that says one of `cells` has the digit."""
    if len(cells) == 1:
        return seeing(eliminate, cell_tags(cells))
    return seeing(eliminate, ALL_OF.get(len(cells), "all those cells"))


def fitting(full: str, brief: str) -> str:
    """The full text if a frame can hold it, and otherwise the brief one."""
    return full if len(render(full)) <= LONGEST_FRAME else brief


def titled(unit: Unit) -> str:
    """The unit's name at the start of a sentence: "Row C"."""
    return f"{unit.kind.title()} {unit.label_tag}"
