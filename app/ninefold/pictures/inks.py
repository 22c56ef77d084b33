"""Telling the givens from the player's entries.

The givens are all alike, and an entry differs from them: on a screen by its ink, its cell's shade
or its type, and on paper by its shape, as `handwriting` measures it. Each such *look* only suggests
which digits are the givens. The suggestion is taken if those digits alone have one solution, which
a random part of a position seldom has.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ninefold.core.grid import BLANK, CELLS, FEWEST_GIVENS, UNITS, Cell, Grid
from ninefold.core.solver import solve
from ninefold.core.validation import find_conflicts
from ninefold.pictures.arrays import Floats, Mask
from ninefold.pictures.cells import Cells

SAME_INK = 24  # two colours that are closer than this (of 255) are one ink
CLEARLY = 3  # an ink is clearly like one of two, if it is this many times nearer to it
SAME_PAPER = 5  # two shades that are closer than this (of 255) are one kind of cell

# How much two kinds of digit must differ on average, where their inks are nearly the same.
OTHER_HUE = 8  # in hue, of 255
OTHER_LIGHTNESS = 25  # in lightness, of 255
OTHER_STROKE = np.log(1.25)  # in stroke width: one is a quarter thicker
# The two kinds must also differ by this many times the spread within each. For comparison, values
# that are evenly spread, and so of one kind, give 3.5.
APART = 4.5
FEW_APART = 10  # the same, if one kind has only a digit or two, which may just be smudged

# Differences that leave no clear gap between two kinds, but are enough to raise a doubt.
BLURRED_HUE = 12  # in the hue of the ink, of 255
BLURRED_SHADE = 12  # in the shade of the paper, of 255
NOT_BY_CHANCE = 4  # if a puzzle can do without this many digits of one colour, it is no chance


class InkSplit(NamedTuple):
    """Which digits of a position are its givens."""

    givens: Grid  # they have one solution, or else they are the whole position
    doubtful: set[Cell]  # the digits that could as well be on the other side
    proper: bool  # whether the givens have one solution


class _Suggestion(NamedTuple):
    """What one look says."""

    plain: set[Cell]  # the digits that look like givens
    unclear: set[Cell]  # the digits that it cannot judge, such as those under a highlight


def split(position: Grid, cells: Cells) -> InkSplit:
    """The givens of a position. Each look in turn may narrow them down."""
    filled = {cell for cell in CELLS if position[cell]}
    found = InkSplit(position, set(), proper=bool(_if_proper(position, filled)))
    for look in (_by_ink, _by_shade, _by_small_differences):
        kept = {cell for cell in CELLS if found.givens[cell]}
        for plain, unclear in look(position, sorted(kept), cells):
            if {position[cell] for cell in kept - plain} == {1}:
                unclear = kept - plain  # blur makes a thin 1 paler than other digits, and its cell
            if plain != kept and (narrower := settled(position, plain, unclear)):
                still_doubtful = found.doubtful & (plain | unclear)
                found = narrower._replace(doubtful=narrower.doubtful | still_doubtful)
                break
    if not found.proper:  # a wrong entry is often highlighted
        lit = {cell for cell in filled if cells.stand_out[cell]}
        found = (settled(position, filled - lit, lit) if lit else None) or found
        if lit and not found.proper and (loose := _without_highlighted(position, lit, cells)):
            return loose
    if found.givens == position:  # so no look was confirmed
        found = _by_likeness(position, found, cells)
        return found._replace(doubtful=found.doubtful | _suspects(position, cells, found.proper))
    # On a board that is nearly full, the entries alone may have one solution too. Then those that
    # we took for givens must be the fewer or the greyer.
    givens = [cell for cell in CELLS if found.givens[cell]]
    entries = sorted(filled.difference(givens))
    _, greyness = _hues(cells.inks)
    is_greyer = greyness[givens].mean() > greyness[entries].mean() + OTHER_HUE
    if len(givens) > len(entries) and not is_greyer and _if_proper(position, set(entries)):
        return found._replace(doubtful=filled)
    return _by_likeness(position, found, cells)


def _without_highlighted(position: Grid, lit: set[Cell], cells: Cells) -> InkSplit | None:
    """For an app whose puzzles have several solutions: the split that takes off a wrong entry.

    Highlighted digits are entries if they have an ink of their own, and the board has a solution
    only without them. But two that clash with each other may be an entry and a given.
    """
    usual_ink = np.median(cells.inks[np.flatnonzero(position)], axis=0)
    odd = {cell for cell in lit if np.linalg.norm(cells.inks[cell] - usual_ink) > 2 * SAME_INK}
    rest = tuple(BLANK if cell in odd else position[cell] for cell in CELLS)
    alone = tuple(position[cell] if cell in odd else BLANK for cell in CELLS)
    spoils = solve(position).status == "none" and solve(rest).status == "multiple"
    return InkSplit(rest, set(), proper=False) if spoils and find_conflicts(alone).valid else None


def _by_likeness(position: Grid, found: InkSplit, cells: Cells) -> InkSplit:
    """Settle highlighted digits by their ink, as far as the highlight has left them one."""
    lit = {cell for cell in found.doubtful if cells.stand_out[cell]}
    sure = [cell for cell in CELLS if position[cell] and cell not in found.doubtful]
    givens = [cell for cell in sure if found.givens[cell]]
    entries = [cell for cell in sure if not found.givens[cell]]
    if not (lit and givens):
        return found
    hues = cells.inks - cells.inks.mean(axis=1, keepdims=True)
    given_ink = np.median(cells.inks[givens], axis=0)
    to_given = np.linalg.norm(cells.inks - given_ink, axis=1)
    if any(not cells.stand_out[cell] for cell in entries):
        to_entry = np.linalg.norm(cells.inks[:, None] - cells.inks[entries], axis=2).min(axis=1)
        are_entries = {cell for cell in lit if CLEARLY * to_entry[cell] < to_given[cell]}
        # The givens' ink proves a given only if a highlighted entry has kept an ink of its own.
        is_telling = any(cells.stand_out[c] and to_given[c] > 2 * SAME_INK for c in entries)
        are_givens = {c for c in lit if is_telling and CLEARLY * to_given[c] < to_entry[c]}
    else:
        # With no entry elsewhere, the game has just begun. A highlight may turn its digits white
        # or black, but one digit in a colour of its own is the first entry.
        colour = np.linalg.norm(hues - (given_ink - given_ink.mean()), axis=1)
        are_entries = {cell for cell in lit if len(lit) == 1 and colour[cell] > 2 * SAME_INK}
        are_givens = lit - are_entries
    decided = _if_proper(position, (set(givens) | found.doubtful) - are_entries)
    doubtful = found.doubtful - are_entries - are_givens
    return InkSplit(decided, doubtful, proper=True) if decided else found


def _suspects(position: Grid, cells: Cells, proper: bool) -> set[Cell]:
    """The digits that may be entries, although no look has managed to split the position."""
    filled = [cell for cell in CELLS if position[cell]]
    if not proper:  # then the rules can confirm nothing, so any second ink raises a doubt
        first = next(_by_ink(position, filled, cells), None)
        return set(filled) - first.plain - first.unclear if first else set()
    # Blur may leave no gap between two inks. It shows if the puzzle can do without the digits at
    # one end of the range of hues.
    members, (hues, _) = np.array(filled), _hues(cells.inks[filled])
    low = _lower_kind(hues, BLURRED_HUE, apart=0)
    if low is not None:
        for kind, order in ((~low, np.argsort(hues)), (low, np.argsort(-hues))):
            if _if_proper(position, set(members[order[:-NOT_BY_CHANCE]])):
                return set(map(int, members[kind]))
    # Likewise for shades: most digits have one that blanks lack, and the puzzle needs no others.
    papers, is_blank = cells.papers.mean(axis=1), np.array(position) == BLANK
    plain, shade = np.median(papers[is_blank]), np.median(papers[filled])
    shaded = abs(papers - shade) < abs(papers - plain)
    if abs(shade - plain) > BLURRED_SHADE and shaded[is_blank].mean() < 0.1:
        kept = set(map(int, members[shaded[filled]]))
        if _if_proper(position, kept):
            return set(filled) - kept
    return set()


def settled(position: Grid, plain: set[Cell], unclear: set[Cell]) -> InkSplit | None:
    """Test a suggestion against the rules, and give its split. None if it has no one solution.

    An unclear digit is a given if the puzzle needs it, and an entry if it is wrong. Otherwise it
    stays in doubt, unless the puzzle's symmetry decides.
    """
    fitting = _if_proper(position, plain) or _if_proper(position, plain | unclear)
    if not fitting:  # one of them may be a wrong entry
        options = [g for cell in unclear if (g := _if_proper(position, plain | (unclear - {cell})))]
        if len(options) != 1:
            return InkSplit(options[0], unclear, proper=True) if options else None
        fitting = options[0]
    solution = solve(fitting).solution or fitting
    right = {cell for cell in unclear if position[cell] == solution[cell]}  # no given is wrong
    needed = {cell for cell in right if not _if_proper(position, plain | (right - {cell}))}
    doubtful, entries = right - needed, set()
    # Many puzzles have their givens in a pattern that is the same upside down. A cell of such a
    # puzzle is a given only if the cell opposite is one.
    if all(80 - cell in plain | right for cell in plain):
        entries = {cell for cell in doubtful if 80 - cell not in plain | right}
        doubtful = {cell for cell in doubtful - entries if 80 - cell not in plain | needed}
    givens = _if_proper(position, plain | (right - entries))
    return (
        InkSplit(givens, doubtful, proper=True) if givens else InkSplit(fitting, right, proper=True)
    )


def _if_proper(position: Grid, kept: set[Cell]) -> Grid | None:
    """The grid that has only the kept cells' digits, if it has exactly one solution."""
    givens = tuple(position[cell] if cell in kept else BLANK for cell in CELLS)
    return givens if find_conflicts(givens).valid and solve(givens).status == "unique" else None


def _by_ink(_: Grid, filled: list[Cell], cells: Cells) -> Iterator[_Suggestion]:
    """Suggest each large group of digits in one ink. Digits in a highlight's ink are unclear."""
    lightness = cells.inks.mean(axis=1, keepdims=True)
    hues = cells.inks - lightness
    # A thin stroke comes out paler than a thick one, so lightness counts for less than hue.
    inks = _clusters(filled, hues + 0.3 * lightness, SAME_INK)
    highlight_inks = [group for group in inks if cells.stand_out[list(group)].all()]
    lit = {cell for group in highlight_inks for cell in group}
    large = [group for group in inks if len(group) >= FEWEST_GIVENS]
    # Givens are black, white or grey more often than entries are.
    for group in sorted(large, key=lambda group: float(abs(hues[list(group)]).mean())):
        yield _Suggestion(group, lit - group)


def _by_shade(position: Grid, filled: list[Cell], cells: Cells) -> Iterator[_Suggestion]:
    """Suggest each large group of filled cells in one shade. Highlighted ones are unclear.

    Some apps shade the givens' cells, so no empty cell has that shade, highlighted or not.
    """
    shades = _clusters(list(CELLS), cells.papers, SAME_PAPER)
    never_empty = [group for group in shades if all(position[cell] for cell in group)]
    lit = {cell for group in never_empty if len(group) < FEWEST_GIVENS for cell in group}
    for group in sorted(never_empty, key=len):
        # A shade that covers a whole row, column or box is a pattern, or what a highlight leaves.
        if len(group) >= FEWEST_GIVENS and not any(group.issuperset(unit.cells) for unit in UNITS):
            yield _Suggestion(group.intersection(filled), lit.intersection(filled))


def _by_small_differences(_: Grid, filled: list[Cell], cells: Cells) -> Iterator[_Suggestion]:
    """Suggest two kinds of digit that differ a little in hue, in lightness, or as bold type does.

    Blur and JPEG run two inks into each other, so that `_by_ink` takes them for one.
    """
    if len(filled) <= FEWEST_GIVENS:
        return
    members, inks = np.array(filled), cells.inks[filled]
    lightness = inks.mean(axis=1)
    hues, greyness = _hues(inks)
    contrast = abs(inks - cells.papers[filled]).max(axis=1)
    strokes = np.log(cells.strokes[filled] + 1e-6)
    # Three ways to tell the kinds apart. Each has its values, the least difference that counts, and
    # the quality that givens have more of: greyness, contrast or weight.
    measures = [
        (hues, OTHER_HUE, greyness),
        (lightness, OTHER_LIGHTNESS, contrast),
        (strokes, OTHER_STROKE, strokes),
    ]
    shades = _clusters(filled, cells.papers, SAME_PAPER)
    for values, least, likeness in measures:
        low = _lower_kind(values, least, APART)
        if low is None:
            continue
        kinds = sorted((low, ~low), key=lambda kind: -likeness[kind].mean())
        first, second = (set(map(int, members[kind])) for kind in kinds)
        fewer = min(first, second, key=len)
        if any(shade & first and shade & second for shade in shades):
            # A digit that lies halfway between the two kinds could be of either.
            share = (values - values[low].mean()) / (values[~low].mean() - values[low].mean())
            halfway = set(map(int, members[abs(share - 0.5) < 1 / 6]))
            yield from (_Suggestion(kind - halfway, halfway) for kind in (first, second))
        elif cells.stand_out[list(fewer)].all():  # it may only be the highlight that changes them
            yield _Suggestion(set(filled) - fewer, fewer)


def _hues(inks: Floats) -> tuple[Floats, Floats]:
    """For each ink, its hue as one number, and how grey it is.

    The number is measured along the direction in which the inks' colours differ most. A *singular
    value decomposition* (`svd`) finds that direction.
    """
    hues = inks - inks.mean(axis=1, keepdims=True)
    direction = np.linalg.svd(hues - hues.mean(axis=0))[2][0]
    return hues @ direction, -abs(hues).max(axis=1)


def _lower_kind(values: Floats, least: float, apart: float) -> Mask | None:
    """Split the values into two kinds, and say which are of the lower. None if they are all one.

    The kinds must differ by `least`, and by `apart` times the spread within them.
    This is *Otsu's method*: of all thresholds, take the one that leaves the least spread in the
    two kinds.
    """

    def spread(low: Mask) -> float:
        """The standard deviation of the values, each from the mean of its own kind."""
        return float(np.std(values - np.where(low, values[low].mean(), values[~low].mean())))

    low = min((values < step for step in np.unique(values)[1:]), key=spread, default=None)
    if low is None:
        return None
    apart = apart if min(low.sum(), (~low).sum()) > 2 else FEW_APART
    difference = values[~low].mean() - values[low].mean()
    return low if difference > max(least, apart * spread(low)) else None


def _clusters(members: list[Cell], colours: Floats, reach: float) -> list[set[Cell]]:
    """The cells in groups of like colour.

    This is *single linkage*: a cell joins a group if it is near any one member. So a gradual change
    of light across a page does not split a group.
    """
    near = np.linalg.norm(colours[:, None] - colours[None], axis=2) < reach
    groups: list[set[Cell]] = []
    for cell in members:
        joined = [group for group in groups if near[cell, list(group)].any()]
        groups = [group for group in groups if group not in joined] + [{cell}.union(*joined)]
    return groups
