"""The search for a step, played on the board: what is lit, what is scanned, and what is dropped.

There is a function for each kind of `Search`, which gives its *glances*, or looks at the board.
Every glance states facts about the board, and a test checks each of them.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import NamedTuple

from ninefold.core.grid import (
    BLANK,
    BOXES,
    DIGITS,
    PEERS,
    UNITS,
    UNITS_OF,
    Cell,
    Digit,
    Grid,
    Unit,
    cell_tag,
)
from ninefold.core.phrases import a_digit, cell_tags, counted, listed
from ninefold.learn.answers import NearMiss, near_misses, pattern_of
from ninefold.logic.bitsets import CELLS_IN, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.logic.technique import Search
from ninefold.logic.techniques.chains.contradictions import contradiction
from ninefold.logic.wording import SIZE_WORDS, fits_only, titled

MOST_SCANNED = 2  # places that are tried in vain, before the right one
_ELSEWHERE = "The pattern that we are after is elsewhere, so move on."  # after such a try


class Glance(NamedTuple):
    """One look at the board."""

    text: str  # what it shows
    digit: Digit = BLANK  # the one that is highlighted
    lit: Sequence[Cell] = ()  # the cells that are worth a look
    units: Sequence[Unit] = ()  # those that are being scanned
    cell: Cell | None = None  # the one that the eye is on
    only_counts: bool = False  # whether the text says how many cells are lit, but not which


def _others_like(unit: Unit) -> list[Unit]:
    """The other units of the same kind."""
    return [other for other in UNITS if other.kind == unit.kind and other != unit]


def _gaps(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Count the gaps of the fullest units."""
    gaps = {unit: members(board.empty & CELLS_IN[unit]) for unit in _others_like(step.area[0])}
    nearly = sorted((unit for unit in gaps if len(gaps[unit]) > 1), key=lambda u: len(gaps[u]))
    for unit in nearly[:MOST_SCANNED]:
        text = f"{titled(unit)} has {len(gaps[unit])} gaps. That is too many, so move on."
        yield Glance(text, lit=gaps[unit], units=[unit])


def _crossing(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Find where a crowded row crosses a crowded column."""
    cell = step.place[0][0]
    row, column, _ = UNITS_OF[cell]
    in_row, in_column = (sum(bool(board.grid[c]) for c in unit.cells) for unit in (row, column))
    text = f"{titled(row)} has {counted(in_row, 'digit')}, and {column} has {in_column}."
    yield Glance(f"{text} They cross in {cell_tag(cell)}.", units=[row, column], cell=cell)


def _one_digit(board: CandidateGrid, step: Step) -> Glance:
    """Light the digit that a step is about."""
    digit = pattern_of(step)[0][1]
    places = members(board.places[digit])
    text = f"Look at one digit, and forget the others. {a_digit(digit).capitalize()} can go in"
    return Glance(f"{text} {counted(len(places), 'cell')}.", digit, places, only_counts=True)


def _unit_by_unit(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Follow one digit through the units of one kind."""
    yield (light := _one_digit(board, step))
    steps = LADDER[step.technique].steps(board)
    found = {other.area[0] for other in steps if pattern_of(other)[0][1] == light.digit}
    places = {u: members(board.places_in(u, light.digit)) for u in _others_like(step.area[0])}
    in_vain = (unit for unit in places if len(places[unit]) > 1 and unit not in found)
    for unit in islice(in_vain, MOST_SCANNED):
        around = [other for other in UNITS_OF[places[unit][0]] if other is not unit]
        shared = [other for other in around if set(places[unit]).issubset(other.cells)]
        if step.place:
            why = "That is more than one place"
        elif shared:
            why = f"They are all in {shared[-1]}, but that has no other {light.digit} to eliminate"
        else:
            why = f"They are not all in one {'line' if unit.kind == 'box' else 'box'}"
        text = f"{fits_only(unit, light.digit, places[unit])}. {why}, so move on."
        yield light._replace(text=text, units=[unit])


def _two_to(most: int) -> str:
    """How many places or notes are few enough: "two", "two or three", "two to four"."""
    return "two" if most == 2 else f"two {'or' if most == 3 else 'to'} {SIZE_WORDS[most]}"


def _thin_lines(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Keep the lines in which one digit has few places, as for a fish."""
    yield (light := _one_digit(board, step))
    count = {u: board.places_in(u, light.digit).bit_count() for u in UNITS}
    kind, most = step.area[0].kind, max(len(step.area), *(count[line] for line in step.area))
    lines = [line for line in UNITS if line.kind == kind and 2 <= count[line] <= most]
    text = f"Keep the {kind}s that have {_two_to(most)} places for {a_digit(light.digit)}:"
    yield light._replace(text=f"{text} {listed(line.label_tag for line in lines)}.", units=lines)


def _strong_links(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Find the units in which one digit has just two places."""
    yield (light := _one_digit(board, step))
    linked = [unit for unit in UNITS if board.places_in(unit, light.digit).bit_count() == 2]
    for kind in ("row", "column", "box"):
        if units := [unit for unit in linked if unit.kind == kind]:
            text = f"Look for strong links, {kind} by {kind}. There are just two places for"
            text += f" {a_digit(light.digit)} in {listed(units)}."
            yield light._replace(text=text, units=units)


def _short_cells(board: CandidateGrid, step: Step, most: int = 2) -> Iterator[Glance]:
    """Light the cells with few notes, and go from one to the next."""
    lit = sorted(cell for count in range(2, most + 1) for cell in board.cells_with(count))
    text = f"Look at the cells with {_two_to(most)} notes, and forget the others."
    yield Glance(f"{text} That leaves {counted(len(lit), 'cell')}.", lit=lit, only_counts=True)
    passed = [cell for cell in lit if cell not in step.cells][:1]
    for cell in passed + [cell for cell in step.cells if cell in lit][:1]:
        notes, near = members(board.options[cell]), sorted(PEERS[cell].intersection(lit))
        sharing = [other for other in near if board.options[other] & board.options[cell]]
        text = f"{cell_tag(cell)} has {listed(notes)}."
        if sharing:
            text += f" It sees one of those digits in {cell_tags(sharing)}."
        then = _ELSEWHERE if cell in passed else "Follow it up."
        yield Glance(f"{text} {then}", lit=sharing, cell=cell)


def _twins(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Light the cells with two notes, and look among them for *twins*, which have the same two."""
    yield (light := next(_short_cells(board, step)))
    twins = [(a, b) for a, b in combinations(light.lit, 2) if board.options[a] == board.options[b]]
    passed = [pair for pair in twins if not set(pair).issubset(step.cells)]
    for pair in passed[:1] + [pair for pair in twins if pair not in passed][:1]:
        sight = "see each other" if pair[1] in PEERS[pair[0]] else "are out of each other's sight"
        text = f"{cell_tags(pair)} are twins, with just {listed(members(board.options[pair[0]]))}."
        then = _ELSEWHERE if pair in passed else "Follow it up."
        yield Glance(f"{text} They {sight}. {then}", lit=pair)


def _crosses(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Look for a box in which one digit keeps to a row and a column, and then for strong links."""
    light, *links = _strong_links(board, step)
    yield light
    for box in BOXES:
        places = members(board.places_in(box, light.digit))
        arms = (set(UNITS_OF[cell][0].cells + UNITS_OF[cell][1].cells) for cell in box.cells)
        if box in step.area or (places and not any(cross.issuperset(places) for cross in arms)):
            shape = "a cross" if box in step.area else "no cross, so move on"
            text = f"{fits_only(box, light.digit, places)}. They lie on {shape}."
            yield light._replace(text=text, units=[box])
        if box in step.area:
            break
    yield from (glance for glance in links if step.area[-1] in glance.units)


def _scarce_digits(board: CandidateGrid, step: Step, most: int) -> Iterator[Glance]:
    """Count the places of each digit in a unit, as for a hidden subset."""
    scarce = {
        unit: [d for d in DIGITS if 2 <= board.places_in(unit, d).bit_count() <= most]
        for unit in UNITS
    }
    in_vain = [u for u in _others_like(step.area[0]) if 0 < len(scarce[u]) < most]
    for unit in [*in_vain[:MOST_SCANNED], step.area[0]]:
        text = f"In {unit}, count the places of each digit. These have {_two_to(most)}:"
        then = "That is too few digits, so move on." if unit in in_vain else "Compare their places."
        yield Glance(f"{text} {listed(scarce[unit])}. {then}", units=[unit])


def _odd_cell(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Try each note of the one cell that has three, as for BUG+1."""
    yield next(_short_cells(board, step))
    cell, true = step.place[0]
    row = UNITS_OF[cell][0]
    for digit in members(board.options[cell] & ~(1 << true)):
        places = members(board.places_in(row, digit))
        text = f"{cell_tag(cell)} has three notes. {fits_only(row, digit, places)}."
        yield Glance(f"{text} That is just two places, so move on.", digit, places, [row], cell)


def _tries(board: CandidateGrid, step: Step) -> Iterator[Glance]:
    """Suppose some notes that lead nowhere, as for a Forcing Chain."""
    yield (light := next(_short_cells(board, step)))
    notes = (note for cell in light.lit for note in board.candidates(1 << cell)[:1])
    for cell, digit in islice((n for n in notes if not contradiction(board, n)), MOST_SCANNED):
        text = f"Suppose {cell_tag(cell)} is {digit}, and follow the singles."
        yield light._replace(text=f"{text} Nothing breaks, so move on.", cell=cell)


def glances(board: CandidateGrid, step: Step) -> list[Glance]:
    """The search for a step, up to the point where its own nudge takes over."""
    technique = LADDER[step.technique]
    searches: dict[Search, Callable[[CandidateGrid, Step], Iterator[Glance]]] = {
        Search.GAPS: _gaps,
        Search.CROSSING: _crossing,
        Search.UNIT_BY_UNIT: _unit_by_unit,
        Search.THIN_LINES: _thin_lines,
        Search.STRONG_LINKS: _strong_links,
        Search.CROSSES: _crosses,
        Search.SHORT_CELLS: partial(_short_cells, most=technique.few),
        Search.TWINS: _twins,
        Search.SCARCE_DIGITS: partial(_scarce_digits, most=technique.few),
        Search.ODD_CELL: _odd_cell,
        Search.TRIES: _tries,
    }
    return list(searches[technique.search](board, step))


def false_start(board: CandidateGrid, step: Step, solution: Grid) -> NearMiss | None:
    """A near miss of the step's technique that would make a wrong move, if the board has one."""

    def is_trap(near: Step) -> bool:
        """Whether it would place a wrong digit, or eliminate a true one."""
        is_wrong = any(solution[cell] != digit for cell, digit in near.place)
        return is_wrong or any(solution[cell] == digit for cell, digit in near.eliminate)

    own = {digit for _, digit in pattern_of(step)}
    true_notes = [(cell, solution[cell]) for cell in members(board.empty)]
    if LADDER[step.technique].search is not Search.CROSSING and len(own) == 1:
        # Stay with the digit that is lit.
        true_notes = [(cell, digit) for cell, digit in true_notes if digit in own]
    return next(near_misses(LADDER[step.technique], board, true_notes, is_trap), None)
