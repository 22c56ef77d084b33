"""X-Wing, Swordfish and Jellyfish, plain and with fins.

In a *fish*, a digit fits in some rows (the *base*) only within as many columns (the *cover*). The
base rows then supply the digit to every cover column, so the rest of the cover loses it. The same
holds with rows and columns swapped.

A *finned* fish has a few places of the base outside the cover, all in one box: the *fins*. Either a
fin holds the digit, or the fish holds. So the digit goes from the cells that lose it in both cases:
those of the cover that are in the fins' box. A *sashimi* fish has a base line with only one place
in the cover. The reasoning is the same, so it needs no code of its own.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from ninefold.core.grid import COLUMNS, DIGITS, ROWS, UNITS_OF, Digit, Unit
from ninefold.core.phrases import a_digit, cell_tags, listed, unit_names
from ninefold.logic.bitsets import (
    CELLS_IN,
    REMEMBERED,
    CellSet,
    cells_in,
    locked_sets,
    members,
    only,
)
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step, as_eliminated
from ninefold.logic.technique import Chapter, Search, Technique
from ninefold.logic.techniques.chains.inferences import (
    as_false,
    as_true,
    denial,
    links_to_targets,
    marked,
    node_of,
)
from ninefold.logic.wording import ALL_OF, SIZE_WORDS, conclusion, goal, outcome

MOST_FIN_LINES = 2  # fins lie on at most two of their box's three lines; one is in the cover

_BOX_AROUND = [CELLS_IN[box] for _, _, box in UNITS_OF]  # by cell: the cells of its box


class Orientation(NamedTuple):
    """One digit's places, read along the rows or along the columns."""

    lines: Sequence[Unit]  # the rows or the columns that a base is chosen from
    crossings: Sequence[Unit]  # the lines across them, which a cover is chosen from
    crossed: dict[int, int]  # by index of a line: a bitset of the crossings where the digit fits


@lru_cache(maxsize=REMEMBERED)
def _orientations(places: CellSet) -> Sequence[Orientation]:
    """Read one digit's places twice: along the rows, and along the columns."""
    by_row, by_column = dict.fromkeys(range(9), 0), dict.fromkeys(range(9), 0)
    for cell in members(places):
        row, column = divmod(cell, 9)
        by_row[row] |= 1 << column
        by_column[column] |= 1 << row
    return [Orientation(ROWS, COLUMNS, by_row), Orientation(COLUMNS, ROWS, by_column)]


def plain_fish(board: CandidateGrid, size: int) -> Iterator[Step]:
    """Find the fish without fins that have `size` base lines."""
    for digit in DIGITS:
        for base, cover in _plain_in(board.places[digit], size):
            yield _plain_step(board, digit, base, cover)


@lru_cache(maxsize=REMEMBERED)
def _plain_in(places: CellSet, size: int) -> Sequence[tuple[Sequence[Unit], Sequence[Unit]]]:
    """The base and the cover of each of one digit's fish that eliminates anything."""
    found = []
    for lines, crossings, crossed in _orientations(places):
        for indexes, crossed_by_base in locked_sets(crossed, size):
            base = [lines[index] for index in indexes]
            cover = [crossings[index] for index in members(crossed_by_base)]
            if places & cells_in(cover) & ~cells_in(base):
                found.append((base, cover))
    return found


def _plain_step(
    board: CandidateGrid, digit: Digit, base: Sequence[Unit], cover: Sequence[Unit]
) -> Step:
    """The step for a fish without fins."""
    in_base, in_cover = cells_in(base), cells_in(cover)
    eliminate = board.candidates(in_cover & ~in_base, 1 << digit)
    body = board.candidates(in_base, 1 << digit)
    base_kind, cover_kind = base[0].kind, cover[0].kind
    summary = f"the other {digit}s of {unit_names(cover)} are ruled out"
    frames = [
        Frame(
            f"{goal(eliminate)} In {unit_names(base)} (the base), {a_digit(digit)} fits only in "
            f"{unit_names(cover)} (the cover).",
            [cell for cell, _ in body],
            base,
            marks=dict.fromkeys(body, Role.PATTERN) | as_eliminated(eliminate),
        ),
        Frame(
            f"Each base {base_kind} needs {a_digit(digit)}, and no two can have it in the same "
            f"{cover_kind}. Between them, they use up the {digit}s of {ALL_OF[len(base)]} cover "
            f"{cover_kind}s. So {outcome(eliminate, summary)}.",
            cover=cover,
        ),
    ]
    return Step(
        f"Look at where {a_digit(digit)} can go in {unit_names(base)}.",
        frames,
        board.absent(in_base & ~in_cover, 1 << digit),
        eliminate=eliminate,
        area=base,
    )


def _plain_lesson(size: int) -> str:
    """The lesson for fish of one size, without fins."""
    count = SIZE_WORDS[size]
    lesson = (
        f"Pick one digit. Find {count} rows in which it fits only within the same {count} "
        "columns. The rows are the base, and the columns are the cover. Each base row needs the "
        "digit, so between them they supply it to every cover column.\n\nEliminate the digit from "
        "the rest of the cover. It also works with rows and columns swapped."
    )
    if size > 2:
        lesson += " A row may have the digit in only two of the columns."
    return lesson


# The fish without fins.
X_WING = Technique(
    id="x-wing",
    name="X-Wing",
    level=Level.EXPERT,
    rating=3.2,
    chapter=Chapter.FISH,
    find=partial(plain_fish, size=2),
    lesson=_plain_lesson(size=2),
    how_to_look=(
        "Highlight one digit. Go down the rows, and remember each that has it just "
        "twice. Two such rows with the same columns make a rectangle. Then try the "
        "columns in the same way."
    ),
    search=Search.THIN_LINES,
)
SWORDFISH = Technique(
    id="swordfish",
    name="Swordfish",
    level=Level.EXPERT,
    rating=3.8,
    chapter=Chapter.FISH,
    find=partial(plain_fish, size=3),
    lesson=_plain_lesson(size=3),
    how_to_look=(
        "Highlight one digit, and keep the rows that have it two or three times. Take "
        "two that cover three columns between them, and look for a third that adds no "
        "other. Then try the columns."
    ),
    search=Search.THIN_LINES,
)
JELLYFISH = Technique(
    id="jellyfish",
    name="Jellyfish",
    level=Level.EXPERT,
    rating=5.2,
    chapter=Chapter.QUADS_AND_FINS,
    find=partial(plain_fish, size=4),
    lesson=_plain_lesson(size=4),
    how_to_look=(
        "Highlight a digit that is placed only once or twice, if at all. Keep the rows "
        "that have it four times or fewer. Add one row at a time, and stop if you reach "
        "a fifth column. Then try the columns."
    ),
    search=Search.THIN_LINES,
)


class FinnedFish(NamedTuple):
    """A fish with fins that eliminates something."""

    base: Sequence[Unit]  # the lines that each need the digit
    cover: Sequence[Unit]  # the lines that hold all their places, but for the fins
    body: CellSet  # the places of the base that are in the cover
    fins: CellSet  # the places of the base that are outside the cover
    targets: CellSet  # the cells that lose the digit

    @property
    def size(self) -> tuple[int, int]:
        """How many fins it has, and how many other cells."""
        return self.fins.bit_count(), self.body.bit_count()


def finned_fish(board: CandidateGrid, size: int) -> Iterator[Step]:
    """The finned fish with this many base lines, those with the fewest cells first."""
    found = [(digit, fish) for digit in DIGITS for fish in _finned_in(board.places[digit], size)]
    for digit, fish in sorted(found, key=lambda found: found[1].size):
        yield _finned_step(board, digit, fish)


@lru_cache(maxsize=REMEMBERED)
def _finned_in(places: CellSet, size: int) -> Sequence[FinnedFish]:
    """One digit's finned fish."""
    return [fish for way in _orientations(places) for fish in _finned_along(way, places, size)]


def _finned_along(orientation: Orientation, places: CellSet, size: int) -> Iterator[FinnedFish]:
    """Find one digit's finned fish whose base is rows, or else those whose base is columns.

    It tries every base that crosses a few more lines than a plain fish would. Then it tries every
    cover among those lines, and checks that the places left over all lie in one box.
    """
    lines, crossings, crossed = orientation
    widest = size + MOST_FIN_LINES
    narrow = [index for index, bits in crossed.items() if 2 <= bits.bit_count() <= widest]
    if len(narrow) < size:
        return
    along = [places & CELLS_IN[line] for line in lines]
    across = [places & CELLS_IN[line] for line in crossings]
    for base in combinations(narrow, size):
        crossed_by_base = in_base = 0
        for index in base:
            crossed_by_base |= crossed[index]
            in_base |= along[index]
        if not size < crossed_by_base.bit_count() <= widest:
            continue
        for cover in combinations(members(crossed_by_base), size):
            in_cover = 0
            for index in cover:
                in_cover |= across[index]
            body, fins = in_base & in_cover, in_base & ~in_cover
            box = _BOX_AROUND[only(fins)]
            targets = in_cover & ~in_base & box
            if targets and not fins & ~box and all(body & along[index] for index in base):
                units = [lines[index] for index in base], [crossings[index] for index in cover]
                yield FinnedFish(*units, body, fins, targets)


def _finned_step(board: CandidateGrid, digit: Digit, fish: FinnedFish) -> Step:
    """The step: the pattern, the case of a true fin, and the case of the plain fish."""
    base, cover, body, fins, targets = fish
    _, _, box = UNITS_OF[only(fins)]
    fin = node_of(fins, digit)
    eliminate = board.candidates(targets, 1 << digit)
    pattern = marked([node_of(body, digit)], Role.PATTERN) | marked([fin], Role.OTHER)
    by_line = [node_of(fins & CELLS_IN[line], digit) for line in base if fins & CELLS_IN[line]]
    links = links_to_targets(by_line, eliminate)
    names, lost = cell_tags(fin.cells), cell_tags(members(targets))
    if len(fin.cells) == 1:
        the_fins, true_fin, no_fin = "the fin", f"{names} is {digit}", denial(board, fin)
    else:
        the_fins, true_fin, no_fin = "the fins", f"one of the fins is {digit}", f"no fin is {digit}"
    hit = listed(line for line in cover if CELLS_IN[line] & targets)
    frames = [
        Frame(
            f"{goal(eliminate)} In {unit_names(base)} (the base), {a_digit(digit)} fits only in "
            f"{unit_names(cover)} (the cover), apart from {names} ({the_fins}).",
            members(body | fins),
            base,
            cover,
            marks=pattern | as_eliminated(eliminate),
        ),
        Frame(
            f"There are two cases. If {true_fin}, that is the {digit} of {box}, which leaves none "
            f"for {lost}.",
            marks=as_true(fin),
            links=links,
        ),
        Frame(
            f"If {no_fin}, each base {base[0].kind} must have its {digit} in the cover, and no two "
            f"in the same {cover[0].kind}. That uses up the {digit}s of {ALL_OF[len(cover)]} cover "
            f"{cover[0].kind}s, and leaves none for {lost} in {hit}.",
            marks=as_false(fin),
            new_case=True,
        ),
        Frame(f"Either way, {conclusion(eliminate)}.", marks=pattern, links=links, new_case=True),
    ]
    return Step(
        f"Look at where {a_digit(digit)} can go in {unit_names(base)}: it is almost a fish.",
        frames,
        board.absent(cells_in(base) & ~cells_in([*cover, box]), 1 << digit),
        eliminate=eliminate,
        area=base,
        terms={Role.OTHER: "fin"},
    )


def _finned_lesson(size: int, plain: str) -> str:
    """The lesson for finned fish of one size. `plain` names the fish without fins."""
    count = SIZE_WORDS[size]
    return (
        f"Pick one digit, and look for {plain} that is spoiled in just one box: {count} rows (the "
        f"base) have the digit only in {count} columns (the cover), apart from some places in that "
        "box. Those places are the fins.\n\nIf a fin is true, the rest of its box loses the digit. "
        "If none is, the fish holds, and the rest of the cover loses it. So eliminate the digit "
        "from the cover inside the fins' box, but not from the base. Rows and columns may swap. A "
        "row with a fin needs only one place in the cover: that is called sashimi."
    )


# The fish with fins.
FINNED_X_WING = Technique(
    id="finned-x-wing",
    name="Finned X-Wing",
    level=Level.MASTER,
    rating=4.3,
    chapter=Chapter.QUADS_AND_FINS,
    find=partial(finned_fish, size=2),
    lesson=_finned_lesson(size=2, plain="an X-Wing"),
    how_to_look=(
        "Highlight a digit, and find a line that has it twice. Look for a parallel line "
        "that would match it, but for one or two extra places. Those must share a box "
        "with a corner."
    ),
    search=Search.THIN_LINES,
)
FINNED_SWORDFISH = Technique(
    id="finned-swordfish",
    name="Finned Swordfish",
    level=Level.MASTER,
    rating=5.5,
    chapter=Chapter.QUADS_AND_FINS,
    find=partial(finned_fish, size=3),
    lesson=_finned_lesson(size=3, plain="a Swordfish"),
    how_to_look=(
        "Highlight a digit, and find two lines that keep it to three crossing lines. "
        "Look for a third whose stray places are all in one box. Only that box can lose "
        "a note."
    ),
    search=Search.THIN_LINES,
)
