"""From a picture to its boards.

`images` has made upright images of the file. Then:

1. `places` says where a grid may be, from the `outlines` of shapes and the `lines` in them.
2. For the likeliest, `lines` places each cell, and `cells` has the `network` read it.
3. `mending` checks the digits against the rules, and `inks` tells givens from entries. A grid that
   has been written on is read by `handwriting` instead.
4. `covers` finds the cells that something hides.
5. `marks` reads the pencil marks.
6. `trust` says what the user should check, and whether the marks may be misread.

A grid that is seen, but gives no board, is reported too, so that none is lost in silence. `panes`
finds those that no mesh fits, and a blurred one is known by its lines.

Two rare layouts get a second search: grids that touch, and cells that are far from square. Since
much else looks like those, a board from that search counts only if it is a proper puzzle.

Lines alone cannot say which place is right, so the digits have the last word. Three measures are
used, in this order:

score  How like a grid the lines of a place are. It says which places to read first.
merit  How like a Sudoku's its cells are. It says which reading of one grid is the best.
cost   How unlikely a board is, given those cells. It says which board the reading gives.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

from ninefold.core.grid import BLANK, CELLS
from ninefold.core.validation import find_conflicts
from ninefold.pictures.arrays import Floats, Mask
from ninefold.pictures.cells import MARK_HEIGHT, closer_look, drift, first_look
from ninefold.pictures.covers import (
    cells_outside,
    hidden_cells,
    is_covered,
    runs_on,
)
from ninefold.pictures.handwriting import board_on, is_only_blur, read_page
from ninefold.pictures.lines import Fit, line_maps, mesh_of
from ninefold.pictures.marks import PencilMarks, read_marks
from ninefold.pictures.mending import Board, corrected, could_be_mended
from ninefold.pictures.network import HANDWRITING, OTHER, PRINT, Guesses
from ninefold.pictures.panes import FEWEST_DIGITS, lattices
from ninefold.pictures.places import (
    area,
    crowded,
    distinct_outlines,
    likely_places,
    moved_by_a_cell,
    other_grid,
    overlap,
    parts_of_blocks,
    stretched_places,
)

SEARCH_SIZE = 1000  # pixels along the longer side, when looking for grids
FIRST_OUTLINES = 6  # how many of the largest outlines are combed for a quick find
MOST_OUTLINES = 50  # how many outlines are combed in one round
MOST_MISSES = 8  # after this many places are read in vain, the rest are given up
MOST_TURNED = 2  # after this many places are read in vain, the rest are tried only one way up
SMALLER = 0.65  # a grid with less than this share of the largest one's area may be an answer
BLURRED_SCORE = 0.15  # the score that lines need to be called a grid, when no digit is readable
FULL = 0.85  # a grid is full if this share of its cells has ink; some may be too small to see

# These are merits, which are counted in clear digits: see `_merit`.
PROMISING = 3  # a first look needs this much, to be worth a closer one
CONVINCING = 12  # a board needs this much, if the rules do not confirm it
GAIN = 8  # the most that a closer look is likely to add
CLASH = 0.7  # what is taken off for each digit that clashes
EQUAL = 3  # the most by which two good readings of one grid differ


class Seen(NamedTuple):
    """A grid in a picture."""

    corners: Floats  # where it is
    board: Board | None = None  # what it says, if it can be read
    side: int = 9  # its cells to a side
    filled: float = 0  # the share of its cells that are not blank
    marks: PencilMarks = PencilMarks()  # the small digits in its board's empty cells
    is_stretched: bool = False  # whether it gives no board because its cells are far from square
    is_crowded: bool = False  # whether it gives none, and stands right beside another grid


class Reading(NamedTuple):
    """What a picture holds."""

    grids: list[Seen]  # in reading order
    has_answer: bool  # whether it also has a small, full grid, as yesterday's answer is


class _Grid(NamedTuple):
    """A place in the picture, and what has been read there."""

    fit: Fit  # the place
    merit: float  # how like a Sudoku its cells look
    board: Board  # what they say
    whole: bool  # whether it is neither covered, nor cut off, nor a part of a larger grid
    inked: int  # how many of its cells are not blank, readable or not
    mesh: Floats  # its cells, the right way up
    drift: Floats  # how far each cell is from its place in the mesh
    network: str  # the one that has read it
    to_beat: float  # the merit that a first look at the same grid needs, to be worth a closer one

    @property
    def rank(self) -> tuple[bool, bool, float]:
        """Of two readings of one grid, the better has the higher rank."""
        return self.board.proper, self.whole, self.merit


def read_picture(image: Image.Image, checkpoint: Callable[[], None]) -> Reading:
    """Read an RGB picture. `checkpoint` is called often, and may raise to call the reading off."""
    reader = _Reader(image, checkpoint)
    shapes = distinct_outlines(reader.grey)
    places = reader.search(shapes)
    stretched = stretched_places(reader.grey, reader.clear_of_grids(shapes), checkpoint)
    reader.try_for_proper(stretched)
    seen = _all_seen(reader, shapes, places)
    if not all(grid.board and grid.board.proper for grid in seen):
        parts = parts_of_blocks(reader.grey, shapes, checkpoint)
        if reader.try_for_proper(parts):
            seen = _all_seen(reader, shapes, places)
        seen = _with_crowded(seen, crowded(parts))
    for fit in stretched:
        if _is_new(fit, seen) and reader.is_stretched_grid(fit):
            seen.append(Seen(fit.corners, is_stretched=True))
    least = SMALLER * max((area(grid.corners) for grid in seen), default=0)
    for fit in places:
        if _is_new(fit, seen) and area(fit.corners) > least and reader.is_blurred_grid(fit):
            seen.append(Seen(fit.corners))
    kept = [grid for grid in seen if area(grid.corners) > least or not _is_full(grid)]
    ordered = _in_reading_order([_upright(grid, reader.turns) for grid in kept])
    return Reading(ordered, has_answer=len(kept) < len(seen))


def _all_seen(reader: "_Reader", shapes: list[Floats], places: list[Fit]) -> list[Seen]:
    """The grids that have been read so far, any of another size, and those that no mesh fits."""
    seen = _worth_telling(reader.image, reader.grids)
    if not any(map(_is_plainly_nine, reader.grids)):
        other = other_grid(reader.grey, shapes, places, reader.checkpoint)
        if other and not any(_has_digits_above(other[0], grid) for grid in reader.grids):
            side, fit = other
            seen = [grid for grid in seen if not overlap(grid.corners, fit.corners)]
            seen.append(Seen(fit.corners, side=side))
    unfitted = lattices(reader.image, reader.grey, [grid.corners for grid in seen])
    return seen + [Seen(corners, filled=share) for corners, share in unfitted]


def _with_crowded(seen: list[Seen], parts: list[Fit]) -> list[Seen]:
    """The grids, with each crowded one that has no board at its own place, and not in a lump."""
    unread = [grid for grid in seen if not grid.board]
    kept = [grid for grid in seen if grid.board or all(_is_new(fit, [grid]) for fit in parts)]
    for fit in parts:
        if _is_new(fit, kept) and not _is_new(fit, unread):
            kept.append(Seen(fit.corners, is_crowded=True))
    return kept


def _is_new(fit: Fit, seen: list[Seen]) -> bool:
    """Whether a place overlaps none of these grids."""
    return not any(overlap(fit.corners, grid.corners) for grid in seen)


class _Reader:
    """Reads places in one picture, and keeps the best reading of each grid."""

    def __init__(self, image: Image.Image, checkpoint: Callable[[], None]) -> None:
        """Start with no grid."""
        self.image = image  # the full picture, from which cells are cut
        self.checkpoint = checkpoint  # called before each look
        self.scale = max(image.size) / SEARCH_SIZE  # how many times larger the image is than `grey`
        width, height = (max(round(length / self.scale), 1) for length in image.size)
        # A grey copy of a fixed size, in which lines are looked for.
        self.grey = image.convert("L").resize((width, height), Image.Resampling.BILINEAR)
        self.turns = 0  # quarter turns that make the picture upright, as far as we know
        self.grids: list[_Grid] = []  # the best reading of each grid; no two overlap

    def search(self, shapes: list[Floats]) -> list[Fit]:
        """Read the grids in some outlines, and return the places that were considered.

        It goes in rounds, largest first, for as long as a round finds another grid.
        """
        places = self._quick_find(shapes[:FIRST_OUTLINES])
        shapes = self.clear_of_grids(shapes)
        while shapes:
            count = len(self.grids)
            batch = likely_places(self.grey, shapes[:MOST_OUTLINES], self.checkpoint)
            self._try_places(batch)
            places += batch
            if len(self.grids) <= count:
                break
            shapes = self.clear_of_grids(shapes[MOST_OUTLINES:])
        return places

    def try_for_proper(self, places: list[Fit]) -> bool:
        """Read some unlikely places, and keep only proper boards. Returns whether any is new."""
        before = self.grids
        self.grids = known = [grid for grid in before if grid.board.proper]
        for fit in filter(self.is_worth_trying, places):
            self.try_place(fit, may_turn=False)
            self.grids = [grid for grid in self.grids if grid.board.proper]
        proper = self.grids
        self.grids = proper + [
            grid
            for grid in before
            if not any(overlap(grid.fit.corners, other.fit.corners) for other in proper)
        ]
        return len(proper) > len(known)

    def _quick_find(self, largest: list[Floats]) -> list[Fit]:
        """Read the likeliest place in a few outlines, and keep it only if it leaves no doubt.

        That spares most screenshots the combing of all their boxes and cells.
        """
        places = likely_places(self.grey, largest, self.checkpoint)
        grid = self.try_place(places[0], may_turn=False) if places else None
        if grid and grid.board.proper and grid.board.sure and grid.whole:
            return places
        self.grids = []
        return []

    def clear_of_grids(self, shapes: list[Floats]) -> list[Floats]:
        """The outlines that overlap no grid that has been read."""
        return [s for s in shapes if not any(overlap(s, grid.fit.corners) for grid in self.grids)]

    def _try_places(self, places: list[Fit]) -> None:
        """Read the likeliest places; then try each grid that is not settled a cell to each side."""
        missed: list[Fit] = []  # places that were read in vain
        for fit in filter(self.is_worth_trying, places):
            # Misses at one grid do not count against another, or a hard one would hide the rest.
            others = [g.fit for g in self.grids if not overlap(g.fit.corners, fit.corners)]
            misses = sum(not any(overlap(m.corners, o.corners) for o in others) for m in missed)
            if misses < MOST_MISSES:
                grid = self.try_place(fit, may_turn=misses < MOST_TURNED)
                missed += [] if grid and grid.board.proper else [fit]
        for grid in [grid for grid in self.grids if not grid.board.proper]:
            for fit in filter(self.is_worth_trying, moved_by_a_cell(grid.fit)):
                self.try_place(fit, may_turn=False)

    def is_worth_trying(self, fit: Fit) -> bool:
        """Whether a place could be another grid, or a better view of one without a proper board."""
        for grid in self.grids:
            if overlap(grid.fit.corners, fit.corners):
                is_part = area(fit.corners) < area(grid.fit.corners) / 2 and grid.merit > CONVINCING
                # Each further try is one more chance for a misreading to have one solution.
                if grid.board.proper or is_part:
                    return False
            elif grid.board.proper and fit.score < grid.fit.score / 3:
                return False  # the grids of one page have lines that are about as clear
        return True

    def is_blurred_grid(self, fit: Fit) -> bool:
        """Whether a place has the lines of a 9x9 grid and no more, with ink in many cells."""
        if fit.score < BLURRED_SCORE or runs_on(line_maps(self.grey, fit.corners)):
            return False
        look = self._look(mesh_of(self.grey, fit) * self.scale, self.turns)
        return _inked(look.chances) >= FEWEST_DIGITS

    def is_stretched_grid(self, fit: Fit) -> bool:
        """Whether many cells of a stretched place have ink: in the middle, or at one side."""
        mesh = mesh_of(self.grey, fit) * self.scale
        to_side = 0.35 * (mesh[0, 1] - mesh[0, 0])  # a spreadsheet puts numbers at the right
        looks = (self._look(mesh + step * to_side, 0) for step in (0, 1, -1))
        return any(_inked(look.chances) >= FEWEST_DIGITS for look in looks)

    def try_place(self, fit: Fit, may_turn: bool) -> _Grid | None:
        """Read a place, unless a first look shows that it is no use. Keep it if it is the best."""
        mesh = mesh_of(self.grey, fit) * self.scale
        turns, guesses = self._upright_look(mesh, may_turn)
        rivals = [grid for grid in self.grids if overlap(grid.fit.corners, fit.corners)]
        if _first_merit(guesses) < max([PROMISING, *(rival.to_beat for rival in rivals)]):
            return None
        grid = self._grid(fit, np.rot90(mesh, turns), guesses, turns)
        if all(grid.rank > rival.rank and grid.merit > rival.merit - EQUAL for rival in rivals):
            self.grids = [g for g in self.grids if not overlap(g.fit.corners, fit.corners)] + [grid]
            self.turns = turns if grid.merit > CONVINCING else self.turns
        return grid

    def _grid(self, fit: Fit, mesh: Floats, first: Guesses, turns: int) -> _Grid:
        """Make a board from the cells of a place. A blank that may hide a digit is put in doubt."""
        cells = closer_look(self.image, mesh, first)
        board = corrected(cells)
        page = read_page(self.image, mesh, drift(first), board)
        written = board_on(page) if page else board
        network = PRINT
        if page and not is_only_blur(page, written, board):
            cells, board, network = page.cells, written, HANDWRITING
        maps = line_maps(self.grey, np.roll(fit.corners, -turns, axis=0))  # upright, as the cells
        covered, outside = is_covered(maps), cells_outside(maps)
        if outside and network == HANDWRITING:  # a place beside the grid can be proper by chance
            board = board._replace(proper=False)
        hidden = CELLS if covered else hidden_cells(maps, cells) | outside
        board = board.doubting({cell for cell in hidden if board.position[cell] == BLANK})
        whole = not (covered or outside or runs_on(maps))
        inked = _inked(cells.chances)
        merit = _merit(cells.chances)
        # A first look reads little handwriting, so then it is measured against another first look.
        to_beat = (merit if network == PRINT else _first_merit(first)) - GAIN
        return _Grid(fit, merit, board, whole, inked, mesh, drift(first), network, to_beat)

    def _upright_look(self, mesh: Floats, may_turn: bool) -> tuple[int, Guesses]:
        """The best first look at a mesh, and the quarter turns that it took."""
        looks = {self.turns: self._look(mesh, self.turns)}
        cluttered_cells = looks[self.turns].chances[:, OTHER].sum()
        if may_turn and cluttered_cells > 8:  # digits on their side are taken for clutter
            looks |= {turns: self._look(mesh, turns) for turns in range(4) if turns not in looks}
        return max(looks.items(), key=lambda look: _first_merit(look[1]))

    def _look(self, mesh: Floats, turns: int) -> Guesses:
        """A first look at a mesh, after some quarter turns."""
        self.checkpoint()
        return first_look(self.image, np.rot90(mesh, turns))


def _inked(chances: Floats) -> int:
    """How many cells are not blank, whether or not they have a clear digit."""
    return int(np.count_nonzero(chances.argmax(axis=1)))


def _first_merit(guesses: Guesses) -> float:
    """The merit of a first look, in which pencil marks may still pass for digits."""
    kinds = guesses.chances.argmax(axis=1)
    heights = guesses.heights[(kinds != BLANK) & (kinds != OTHER)]
    least_height = MARK_HEIGHT * np.quantile(heights, 0.75) if len(heights) else 0
    return _merit(guesses.chances, counted=guesses.heights > least_height)


def _merit(chances: Floats, counted: Mask | bool = True) -> float:
    """About how many of the counted cells have a clear digit, less some for clashes and clutter."""
    kinds, certainty = chances.argmax(axis=1), chances.max(axis=1)
    is_digit = (kinds != BLANK) & (kinds != OTHER) & counted
    clashing = len(find_conflicts(tuple(map(int, kinds * is_digit))).cells)
    clutter = chances[:, OTHER].sum() + (1 - certainty).sum() / 2
    return float(certainty[is_digit].sum() - CLASH * clashing - clutter)


def _is_credible(grid: _Grid) -> bool:
    """Whether the reading is good enough to offer as a Sudoku, even if it may have errors."""
    if grid.board.proper:
        return grid.board.sure or grid.merit >= CONVINCING
    return grid.merit >= CONVINCING and grid.whole and could_be_mended(grid.board.position)


def _is_plainly_nine(grid: _Grid) -> bool:
    """Whether the grid's digits show that it is 9x9, whatever other comb its lines may fit."""
    mostly_clear = grid.merit >= max(CONVINCING, 0.8 * grid.inked)
    return grid.board.proper or (grid.whole and mostly_clear)


def _has_digits_above(side: int, grid: _Grid) -> bool:
    """Whether the grid has digits too high for a board of this side, as a cut-off 9x9 has."""
    return grid.merit >= CONVINCING and sum(digit > side for digit in grid.board.position) > 1


def _seen(image: Image.Image, grid: _Grid) -> Seen:
    """What there is to tell of a grid: its board and its pencil marks, if it is credible."""
    seen = Seen(grid.fit.corners, filled=grid.inked / 81)
    if not _is_credible(grid):
        return seen
    marks = read_marks(image, grid.mesh, grid.drift, grid.board.position, grid.network)
    return seen._replace(board=grid.board, marks=marks)


def _worth_telling(image: Image.Image, grids: list[_Grid]) -> list[Seen]:
    """The grids to report. A keypad, which is small and has few digits, is left out."""
    grids = [grid for grid in grids if grid.merit >= PROMISING or _is_credible(grid)]
    least = SMALLER * max((area(grid.fit.corners) for grid in grids), default=0)
    return [
        _seen(image, grid)
        for grid in grids
        if grid.inked >= FEWEST_DIGITS or area(grid.fit.corners) > least
    ]


def _is_full(grid: Seen) -> bool:
    """Whether the grid has no blank, as far as can be made out."""
    if grid.board and grid.board.sure:
        return BLANK not in grid.board.position
    return grid.filled >= FULL


def _upright(grid: Seen, turns: int) -> Seen:
    """The grid, at the place that it has after some quarter turns of the picture."""
    corners = grid.corners
    for _ in range(turns):
        corners = corners[:, ::-1] * (1, -1)  # (x, y) goes to (y, -x)
    return grid._replace(corners=corners)


def _in_reading_order(grids: list[Seen]) -> list[Seen]:
    """Sort grids row by row. A row has those that start above the middle of its highest grid."""
    if not grids:
        return []
    grids = sorted(grids, key=lambda grid: grid.corners[:, 1].min())
    middle = grids[0].corners[:, 1].mean()
    count = sum(grid.corners[:, 1].min() < middle for grid in grids)
    row = sorted(grids[:count], key=lambda grid: grid.corners[:, 0].mean())
    return row + _in_reading_order(grids[count:])
