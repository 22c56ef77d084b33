"""Sue de Coq: as many digits as cells, spread over a line and a box, with no room for a repeat.

Two or three cells lie where a line crosses a box: the *crossing*. The line has an almost locked
set (see `sets`) and so has the box, with no digit in common. Then each digit of these
cells keeps to the line or to the box, and can be used only once. If there are only as many digits
as cells, every digit is used, and the rest of its line or box loses it.
"""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from ninefold.core.grid import Candidate, Unit
from ninefold.core.phrases import cell_tags, listed
from ninefold.logic.bitsets import (
    ALL_DIGITS,
    CELLS_IN,
    CROSSINGS,
    CellSet,
    DigitSet,
    bitset,
    members,
)
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step, as_eliminated
from ninefold.logic.technique import Chapter, Search, Technique, Tool
from ninefold.logic.techniques.als.sets import AlmostLocked, premises_of, sets_in
from ninefold.logic.wording import SIZE_WORDS, goal, holding, outcome, titled


class SueDeCoq(NamedTuple):
    """The cells of a Sue de Coq."""

    crossing: CellSet  # the pattern's cells that are in both the line and the box
    in_line: AlmostLocked  # the set in the line
    in_box: AlmostLocked  # the set in the box
    digits: DigitSet  # the candidates of all those cells

    @property
    def cells(self) -> CellSet:
        """All the cells of the pattern."""
        return self.crossing | self.in_line.cells | self.in_box.cells

    @property
    def shares(self) -> list[tuple[Unit, DigitSet]]:
        """The line and the box, each with its *share* of the digits.

        A unit's share is the digits that the pattern can only put in that unit.
        """
        return [
            (self.in_line.unit, self.digits & ~self.in_box.digits),
            (self.in_box.unit, self.digits & ~self.in_line.digits),
        ]

    def targets(self, board: CandidateGrid, unit: Unit, digits: DigitSet) -> list[Candidate]:
        """The candidates that one share rules out: its digits, in the rest of its unit."""
        return board.candidates(CELLS_IN[unit] & ~self.cells, digits)


def sue_de_coqs(board: CandidateGrid) -> Iterator[Step]:
    """The patterns that eliminate anything, smallest first."""
    found = [
        pattern
        for line, box in CROSSINGS
        for pattern in _patterns(board, line, box)
        if any(pattern.targets(board, *share) for share in pattern.shares)
    ]
    for pattern in sorted(found, key=lambda pattern: pattern.cells.bit_count()):
        yield _step(board, pattern)


def _patterns(board: CandidateGrid, line: Unit, box: Unit) -> Iterator[SueDeCoq]:
    """Find the patterns where this line crosses this box.

    The crossing's cells need at least two more digits than there are cells: one for each set.
    """
    shared = CELLS_IN[line] & CELLS_IN[box]
    open_cells = members(shared & board.empty)
    for cells in [*combinations(open_cells, 2), *combinations(open_cells, 3)]:
        crossing, own = bitset(cells), board.digits_in(cells)
        if own.bit_count() < len(cells) + 2:
            continue
        line_sets, box_sets = (
            [
                found
                for found in sets_in(board, unit)
                if not found.cells & crossing
                and found.cells & ~shared
                and (found.digits & own).bit_count() >= 2
            ]
            for unit in (line, box)
        )
        for in_line, in_box in product(line_sets, box_sets):
            digits = own | in_line.digits | in_box.digits
            size = len(cells) + in_line.size + in_box.size
            if not in_line.digits & in_box.digits and digits.bit_count() == size:
                yield SueDeCoq(crossing, in_line, in_box, digits)


def _step(board: CandidateGrid, pattern: SueDeCoq) -> Step:
    """The step: the cells, why each digit is used exactly once, and what each unit loses."""
    crossing, in_line, in_box, digits = pattern
    line, box, size = in_line.unit, in_box.unit, digits.bit_count()
    count = SIZE_WORDS[size]
    eliminate = sorted({c for share in pattern.shares for c in pattern.targets(board, *share)})
    own = board.digits_in(members(crossing))
    (_, line_share), (_, box_share) = pattern.shares
    frames = [
        Frame(
            f"{goal(eliminate)} Where {line} crosses {box}, {holding(crossing, own)}.",
            members(crossing),
            [line, box],
            marks=dict.fromkeys(board.candidates(crossing), Role.PATTERN)
            | as_eliminated(eliminate),
        ),
        Frame(
            f"{_introduction(in_line, box)} {_introduction(in_box, line)} In all, that is {count} "
            f"cells with {count} digits.",
            members(in_line.cells | in_box.cells),
            marks=dict.fromkeys(board.candidates(pattern.cells, line_share), Role.PATTERN)
            | dict.fromkeys(board.candidates(pattern.cells, in_box.digits), Role.OTHER),
        ),
        Frame(
            f"In these cells, every {listed(members(line_share))} lies in {line}, and every "
            f"{listed(members(box_share))} lies in {box}. So no digit can be used twice, and "
            f"it takes all {count} digits to fill the {count} cells."
        ),
    ]
    for unit, share in pattern.shares:
        if targets := pattern.targets(board, unit, share):
            summary = f"its other cells cannot be {listed(members(share), 'or')}"
            frames.append(
                Frame(
                    f"{titled(unit)} therefore has its {listed(members(share))} among these "
                    f"cells. So {outcome(targets, summary)}."
                )
            )
    return Step(
        f"Look at {cell_tags(members(crossing))}, where {line} crosses {box}. Which cells of the "
        f"{line.kind}, and which of the box, compete for their digits?",
        frames,
        premises_of(board, [in_line, in_box], [], [])
        | board.absent(crossing, ALL_DIGITS & ~digits),
        eliminate=eliminate,
        area=[line, box],
        terms={Role.PATTERN: f"digits of the {line.kind}", Role.OTHER: "digits of the box"},
        rating=(size - 4) / 10,
        length_class=size - 4,
    )


def _introduction(found: AlmostLocked, other: Unit) -> str:
    """Say where one of the two sets lies, and what it can hold. `other` is the other set's unit.

    A set may take in the cell of the crossing that the pattern has left, which is not "elsewhere".
    """
    where = "Also" if found.cells & CELLS_IN[other] else "Elsewhere"
    return f"{where} in the {found.unit.kind}, {holding(found.cells, found.digits)}."


# The technique of this module.
SUE_DE_COQ = Technique(
    id="sue-de-coq",
    name="Sue de Coq",
    level=Level.MASTER,
    rating=6.6,
    chapter=Chapter.ALMOST_LOCKED_SETS,
    find=sue_de_coqs,
    lesson=(
        "Where a line crosses a box, look for two cells with four digits between them, or three "
        "with five. Then find a cell elsewhere in the line with just two of those digits, and a "
        "cell elsewhere in the box with just two others. Two cells with three digits may stand in "
        "for either, and so on. One of those may be the third cell of the crossing.\n\nThat makes "
        "as many cells as digits. Each digit keeps to the line or to the box, so none can be used "
        "twice, and all are needed. Eliminate the line's digits from the rest of the line, and the "
        "box's from the rest of the box. Eliminate a digit that is only in the crossing from both."
    ),
    how_to_look=(
        "Go through the places where a line crosses a box. Where two cells hold four "
        "digits, look for a cell with two of them in the line. Then look for the other "
        "two in the box."
    ),
    search=Search.SHORT_CELLS,
    few=3,
    tool=Tool.PAIRS,
)
