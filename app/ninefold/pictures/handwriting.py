"""A puzzle that has been written on: print is the givens, and handwriting the entries.

The network for handwriting reads each cell, and says whether its digit looks written. But a neat 7
looks like print, so the board has a say too: *print repeats itself, and handwriting does not*. Two
printed 7s are the same picture, and all print is about as tall and as dark.

Evidence is measured as the logarithm of the odds that a digit is handwritten, so that it adds up.
"""

from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from ninefold.core.grid import BLANK, CELLS, DIGITS, Cell, with_digit
from ninefold.core.solver import solve
from ninefold.pictures.arrays import Floats, Integers
from ninefold.pictures.cells import Cells, cut_out, look_at, measured
from ninefold.pictures.inks import settled
from ninefold.pictures.mending import Board, corrected
from ninefold.pictures.network import HANDWRITING, MIDDLE, OTHER, SIDE, Guesses

CLEAR = 3  # the evidence, either way, that counts: odds of 20 to 1
WRITTEN = 9  # the evidence that an entry needs. It is more, as a crease can spoil print too.
FEWEST_PRINTED = 8  # digits that look printed, without which the whole grid is handwritten
SAME_SHAPE = 0.85  # the correlation above which two digits are more likely the same print
TWINS = 0.93  # and that above which two handwritten digits hardly ever come
MANY_DOUBTS = 20  # cells, which a sharp picture of handwriting never has
FEW_BLANKS = 4  # cells, with which hardly anyone is stuck
FLAT = 0.5  # grey levels of noise, below which the paper is a screen's

# These are chances, as the network gives them.
READ = 0.7  # that the solution's digit needs, to be taken as written
MISTAKE = 0.97  # that any other digit needs, to be taken for the player's mistake
PLAIN = 0.9  # that print needs, where the rules have not confirmed it
EMPTY = 0.8  # that a blank needs; the edge of a shadow lowers it

_BLANK = np.eye(OTHER + 1)[BLANK] + 1e-9  # the chances of a cell that is surely blank


class Page(NamedTuple):
    """The cells of a grid with handwriting in it."""

    cells: Cells  # what they show
    evidence: Floats  # for each digit, that it is handwritten


def read_page(image: Image.Image, mesh: Floats, drift: Floats, as_print: Board) -> Page | None:
    """The cells of a mesh, if it has been written on. `as_print` is how it reads as print alone.

    It takes up to three looks: at each whole cell, close up at its digit, and from further off.
    """
    first, ink = look_at(cut_out(image, mesh, drift, 1), HANDWRITING)
    is_digit = first.chances[:, 1:OTHER].sum(axis=1) > 0.5
    # On a screen, digits also differ by being bold or outlined. There only their own look counts.
    is_screen = np.median(abs(ink[:, MIDDLE, MIDDLE])) < FLAT
    is_split = as_print.proper and as_print.sure and as_print.entries  # as by an app's colours
    if is_screen and (is_split or not (first.written[is_digit] > CLEAR).any()):
        return None
    offsets = drift + np.clip(first.offsets, -0.2, 0.2) * is_digit[:, None]
    colours = cut_out(image, mesh, offsets, 0.9)
    close, ink = look_at(colours, HANDWRITING)
    cells = measured(_mean_chances(first, close), colours, ink)
    written = (first.written + close.written) / 2
    page = Page(cells, _with_board(written, cells, ink, close.heights))
    if not _has_writing(page, written, as_print):
        return None
    wide, _ = look_at(cut_out(image, mesh, offsets, 1.1), HANDWRITING)
    return page._replace(cells=cells._replace(chances=_mean_chances(first, close, wide)))


def _has_writing(page: Page, written: Floats, as_print: Board) -> bool:
    """Whether some digit may be handwritten. A crease or a curled edge is not enough."""
    givens = {cell for cell in CELLS if as_print.givens[cell]}
    odd = _off_pattern(givens, set(), page.evidence)
    for cell in map(int, np.flatnonzero(_digits(page.cells))):
        evidence, is_clear = page.evidence[cell], page.cells.chances[cell].max() > PLAIN
        if as_print.position[cell]:
            is_suspect = evidence >= WRITTEN or (evidence > 0 and cell in odd)
            is_suspect |= evidence > CLEAR and written[cell] > -CLEAR
        else:  # the other network has missed it, or else this one has made it up
            is_suspect = is_clear and written[cell] > CLEAR
        # A digit that the puzzle needs is no entry.
        without = with_digit(as_print.givens, cell, BLANK)
        if is_suspect and not (as_print.proper and solve(without).status != "unique"):
            return True
    return False


def _mean_chances(*looks: Guesses) -> Floats:
    """The chances from some looks together: their *geometric mean*, made to add up to 1."""
    chances = np.exp(np.mean([np.log(look.chances + 1e-7) for look in looks], axis=0))
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _digits(cells: Cells) -> Integers:
    """The likeliest digit of each cell. Clutter is taken for a blank."""
    return np.asarray(cells.chances.argmax(axis=1) % OTHER)


def _with_board(written: Floats, cells: Cells, ink: Floats, heights: Floats) -> Floats:
    """The network's evidence, and that from how each digit compares with the board's print."""
    digits = _digits(cells)
    printed = (written < -CLEAR) & (digits != BLANK)
    if printed.sum() < FEWEST_PRINTED:
        return np.full(81, 2.0 * CLEAR)
    # A shadow darkens ink and paper by the same factor, so their ratio is what counts.
    darkness = abs(np.log((cells.papers.mean(axis=1) + 1) / (cells.inks.mean(axis=1) + 1)))
    by_paleness = 12 * (0.7 - darkness / np.median(darkness[printed]))
    by_height = 25 * (heights / np.median(heights[printed]) - 1.12)
    # A pen is as dark as print, and may write as small. So neither is evidence for print.
    evidence = written + np.clip([by_paleness, by_height], 0, CLEAR).sum(axis=0)
    likeness = _correlations(ink)
    for digit in DIGITS:
        own = np.flatnonzero(digits == digit)
        if len(own) > 1:
            evidence[own] = _with_shapes(evidence[own], likeness[np.ix_(own, own)])
    # The edge of a shadow can do all that to print, so it never overrules the network outright.
    return np.asarray(np.where(printed, np.minimum(evidence, WRITTEN), evidence))


def _with_shapes(evidence: Floats, likeness: Floats) -> Floats:
    """The evidence for the copies of one digit, after comparing each with the likeliest print."""
    has_twin = np.sort(likeness, axis=1)[:, -2] > TWINS  # the last is its likeness to itself
    model = int((evidence - 2 * CLEAR * has_twin).argmin())
    if evidence[model] > -CLEAR:  # this digit seems to be printed nowhere
        return evidence
    result = evidence + np.clip(80 * (SAME_SHAPE - likeness[model]), -2 * CLEAR, 4 * CLEAR)
    if not has_twin[model]:
        # No other copy has its shape. If another looks printed too, either may be handwritten.
        has_rival = ((evidence < -CLEAR) & (likeness[model] < SAME_SHAPE)).any()
        result[model] = 0 if has_rival else evidence[model]
    return np.asarray(result)


def _correlations(ink: Floats) -> Floats:
    """How alike each two tiles are, up to 1, if one may shift by a pixel.

    The *correlation* of two pictures is the sum of their pixels' products, after each has been
    given a mean of 0 and a length of 1. So only shape matters, and not darkness.
    """

    def middles(down: int, right: int) -> Floats:
        """The middle of each tile, shifted so far, and made ready for that sum."""
        pixels = ink[:, 4 + down : SIDE - 4 + down, 4 + right : SIDE - 4 + right].reshape(81, -1)
        pixels = pixels - pixels.mean(axis=1, keepdims=True)
        return np.asarray(pixels / (np.linalg.norm(pixels, axis=1, keepdims=True) + 1e-6))

    unshifted = middles(0, 0)
    shifts = product((-1, 0, 1), repeat=2)
    return np.asarray(np.max([unshifted @ middles(*shift).T for shift in shifts], axis=0))


def board_on(page: Page) -> Board:
    """The givens, and then the entries, which the solution helps to judge."""
    cells, digits = page.cells, _digits(page.cells)
    filled = {cell for cell in CELLS if digits[cell]}
    printed = {cell for cell in filled if page.evidence[cell] < -CLEAR}
    if len(printed) < FEWEST_PRINTED:
        return _doubting_changes(corrected(cells), digits)
    unclear = {cell for cell in filled - printed if page.evidence[cell] <= WRITTEN}
    print_alone = _print_alone(cells, printed)
    position = tuple(print_alone.position[c] if c in printed else int(digits[c]) for c in CELLS)
    unclear |= _off_pattern(printed, unclear, page.evidence)
    split = settled(position, printed - unclear, unclear)
    if split is None:
        givens = tuple(position[cell] if cell in printed else BLANK for cell in CELLS)
        doubtful = unclear | {c for c in CELLS if cells.chances[c, position[c]] < MISTAKE}
        board = Board(position, givens, print_alone.doubtful, False, split_in_doubt=bool(unclear))
        return board.doubting(doubtful or filled - printed)
    solution = solve(split.givens).solution or split.givens
    not_print = set(CELLS) - printed
    doubtful = {c for c in not_print if not _is_sure(cells.chances[c], position[c], solution[c])}
    if len(blanks := set(CELLS) - filled) <= FEW_BLANKS:  # more likely finished, with a faint digit
        doubtful.update(cell for cell in blanks if cells.chances[cell, BLANK] < MISTAKE)
    if print_alone.proper:
        doubtful.update(print_alone.doubtful)
    else:  # the rules have confirmed the print only now, with the unclear digits
        doubtful.update(cell for cell in printed if cells.chances[cell, position[cell]] < PLAIN)
    board = Board(position, split.givens, (), True, split_in_doubt=bool(split.doubtful))
    return board.doubting(doubtful | split.doubtful)


def _print_alone(cells: Cells, printed: set[Cell]) -> Board:
    """The print, as the rules correct it. They must not correct an entry, so they see none.

    All print is givens, so its colours are left out too.
    """
    chances = np.where(np.isin(CELLS, list(printed))[:, None], cells.chances, _BLANK)
    colourless = Cells(chances, np.zeros((81, 3)), np.zeros((81, 3)), np.ones(81))
    return _doubting_changes(corrected(colourless), _digits(colourless))


def _doubting_changes(board: Board, digits: Integers) -> Board:
    """The board, with each cell in doubt that the rules have changed. It may be a mistake."""
    return board.doubting({cell for cell in CELLS if board.position[cell] != digits[cell]})


def is_only_blur(page: Page, written: Board, as_print: Board) -> bool:
    """Whether a page's "handwriting" is only blur, on a puzzle that is sure as print.

    It is, if many cells are in doubt and not one is a clear handwritten digit.
    """
    is_clear = page.cells.chances[:, 1:OTHER].max(axis=1) > MISTAKE
    has_entry = (is_clear & (page.evidence > WRITTEN)).any()
    is_sure = as_print.proper and as_print.sure
    return is_sure and len(written.doubtful) > MANY_DOUBTS and not has_entry


def _is_sure(chances: Floats, digit: int, true_digit: int) -> bool:
    """Whether the likeliest reading of a cell with no print in it can be trusted.

    The solution never changes what is read, or it could hide the mistake that the player is looking
    for. It only says how sure the network must be: most entries are right, so little is asked of
    those, and much of a mistake.
    """
    if digit == BLANK:
        return bool(chances[BLANK] > EMPTY)
    return bool(chances[digit] > (READ if digit == true_digit else MISTAKE))


def _off_pattern(printed: set[Cell], unclear: set[Cell], evidence: Floats) -> set[Cell]:
    """The few digits that seem printed, but spoil a pattern that is the same upside down."""
    odd = {cell for cell in printed if 80 - cell not in printed | unclear}
    is_pattern = len(odd) <= len(printed) / 6
    return {cell for cell in odd if is_pattern and evidence[cell] > -4 * CLEAR}
