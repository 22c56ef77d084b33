"""What each frame of a lesson's search claims is checked against its board."""

import re

import pytest

from ninefold.core.grid import CELL_NAMED, CELLS, DIGITS, PEERS, UNITS, UNITS_OF
from ninefold.core.solver import solve
from ninefold.core.tags import render
from ninefold.learn.exercises import exercises_for
from ninefold.learn.lesson import Lesson
from ninefold.learn.pages import MOST_PAGES, PAGE_LENGTH, Part
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import TAUGHT, instances
from ninefold.logic.techniques.chains.contradictions import contradiction

UNIT_NAMED = {render(str(unit)).lower(): unit for unit in UNITS}
MOST = {"two": 2, "two or three": 3, "two to four": 4, "two to five": 5}
UNIT, CELL = r"((?:[Rr]ow|[Cc]olumn|[Bb]ox) \w)", r"([A-I]\d)"


def cells(text):
    return [CELL_NAMED[name] for name in re.findall(CELL, text)]


def numbers(text):
    return [int(number) for number in re.findall(r"\d", text)]


class Reader:
    """Checks sentence after sentence, and remembers the unit and the cells that were last named."""

    def __init__(self, position):
        self.position, self.lit = position, []

    def places(self, unit, digit):
        return [c for c in unit.cells if not self.position.grid[c] and self.has(c, int(digit))]

    def has(self, cell, digit):
        return digit in self.position.candidates(cell)

    def notes(self, cell):
        return set() if self.position.grid[cell] else set(self.position.candidates(cell))

    def gaps(self, unit):
        return sum(not self.position.grid[cell] for cell in UNIT_NAMED[unit.lower()].cells)

    def fits(self, unit, digit, names):
        self.unit, self.digit, self.found = UNIT_NAMED[unit], int(digit), cells(names)
        return self.places(self.unit, digit) == self.found

    def shared(self):
        return set.intersection(*(set(UNITS_OF[cell]) for cell in self.found)) - {self.unit}

    def keeps(self, kind, few, digit, labels):
        lines = [
            u for u in UNITS if u.kind == kind and 2 <= len(self.places(u, digit)) <= MOST[few]
        ]
        return [line.label for line in lines] == re.findall(r"\b[A-I1-9]\b", labels)

    def lights(self, few):
        self.lit = [cell for cell in CELLS if 2 <= len(self.notes(cell)) <= MOST[few]]
        return True

    def holds(self, name, digits):
        self.cell = CELL_NAMED[name]
        return sorted(self.notes(self.cell)) == numbers(digits)

    def sees(self, names):
        near = [
            c for c in self.lit if c in PEERS[self.cell] and self.notes(c) & self.notes(self.cell)
        ]
        return near == cells(names)

    def twins(self, names, digits):
        self.found = cells(names)
        return all(sorted(self.notes(cell)) == numbers(digits) for cell in self.found)

    def is_cross(self):
        return any(
            all(cell // 9 == middle // 9 or cell % 9 == middle % 9 for cell in self.found)
            for middle in self.unit.cells
        )

    def counts(self, unit):
        self.unit = UNIT_NAMED[unit]
        return True

    def scarce(self, few, digits):
        self.most, self.found = MOST[few], numbers(digits)
        return self.found == [d for d in DIGITS if 2 <= len(self.places(self.unit, d)) <= self.most]

    def supposes(self, name, digit):
        board = CandidateGrid(self.position.grid, self.position.eliminated)
        return board.has(note := (CELL_NAMED[name], int(digit))) and not contradiction(board, note)


CLAIMS = {
    rf"{UNIT} has (\d) gaps": lambda r, unit, count: r.gaps(unit) == int(count) > 1,
    rf"{UNIT} has (\d) digits?, and {UNIT} has (\d)": lambda r, row, one, column, other: (
        (r.gaps(row), r.gaps(column)) == (9 - int(one), 9 - int(other))
    ),
    r"An? (\d) can go in (\d+) cells?": lambda r, digit, count: (
        sum(int(digit) in r.notes(cell) for cell in CELLS) == int(count)
    ),
    rf"In {UNIT}, an? (\d) fits only in (.+)": Reader.fits,
    r"That is more than one place, so move on": lambda r: len(r.found) > 1,
    r"That is just two places, so move on": lambda r: len(r.found) == 2,
    r"They are not all in one (?:line|box), so move on": lambda r: not r.shared(),
    rf"They are all in {UNIT}, but that has no other (\d) to eliminate, so move on": (
        lambda r, unit, digit: r.places(UNIT_NAMED[unit], digit) == r.found
    ),
    r"Keep the (row|column)s that have (.+) places for an? (\d): (.+)": Reader.keeps,
    r"There are just two places for an? (\d) in (.+)": lambda r, digit, units: all(
        len(r.places(UNIT_NAMED[unit.lower()], digit)) == 2 for unit in re.findall(UNIT, units)
    ),
    r"Look at the cells with (.+) notes, and forget the others": Reader.lights,
    r"That leaves (\d+) cells?": lambda r, count: len(r.lit) == int(count),
    rf"{CELL} has three notes": lambda r, name: len(r.notes(CELL_NAMED[name])) == 3,
    rf"{CELL} has (\d.*)": Reader.holds,
    r"It sees one of those digits in (.+)": Reader.sees,
    r"(.+) are twins, with just (.+)": Reader.twins,
    r"They (see each other|are out of each other's sight)": lambda r, how: (
        (r.found[1] in PEERS[r.found[0]]) == (how == "see each other")
    ),
    r"They lie on (a|no) cross(?:, so move on)?": lambda r, how: r.is_cross() == (how == "a"),
    rf"In {UNIT}, count the places of each digit": Reader.counts,
    r"These have (.+): (.+)": Reader.scarce,
    r"That is too few digits, so move on": lambda r: len(r.found) < r.most,
    rf"Suppose {CELL} is (\d), and follow the singles": Reader.supposes,
}
# These claim nothing that the sentence before them has not.
ASIDES = (
    r"That is too many, so move on|They cross in \w\d|Look at one digit, and forget the others"
    r"|Look for strong links, \w+ by \w+|Compare their places|Nothing breaks, so move on"
    r"|Follow it up|The pattern that we are after is elsewhere, so move on"
)
UNIT_NAMED |= {render(str(unit)): unit for unit in UNITS}


@pytest.mark.parametrize("technique", TAUGHT)
def test_every_frame_of_the_search_is_true(technique):
    lesson = Lesson(technique)
    for _ in range(3):
        search = [page for page in lesson.pages if page.glance.text]
        reader = Reader(lesson.pages[-1].position)
        for sentence in (
            s for page in search for s in render(page.text).removesuffix(".").split(". ")
        ):
            claims = ((re.fullmatch(claim, sentence), check) for claim, check in CLAIMS.items())
            match, check = next(((m, check) for m, check in claims if m), (None, None))
            assert check(reader, *match.groups()) if match else re.fullmatch(ASIDES, sentence), (
                sentence
            )
        for page in (page for page in lesson.pages if page.part is Part.FALSE_START):
            check_false_start(technique, page)
        assert any(
            page.part is Part.FALSE_START or "move on" in render(page.text) for page in lesson.pages
        )
        assert all(len(render(page.text)) <= PAGE_LENGTH for page in lesson.pages)
        assert len(lesson.pages) - 1 <= MOST_PAGES
        lesson.another_example()


def check_false_start(technique, page):
    """Without its spoiler the cells make a step, and with it they do not."""
    names, spoiler, digit = re.match(
        rf"(.+) would .+\. But {CELL} can also be (\d)", render(page.text)
    ).groups()
    note, position = (CELL_NAMED[spoiler], int(digit)), page.position

    def results(eliminated):
        steps = instances(CandidateGrid(position.grid, eliminated), technique)
        own = (s for s in steps if set([c for c, _ in s.place] or s.cells) == set(cells(names)))
        return {(*step.place, *step.eliminate) for step in own}

    assert note[1] in position.candidates(note[0])
    assert results([*position.eliminated, note]) - results(position.eliminated)
    # What is said to be missing is just that the spoiler be gone.
    reader, text = Reader(position), render(page.text)
    if only := re.search(rf"if {CELL} had only ([^.]+)", text):
        assert only[1] == spoiler and set(numbers(only[2])) == reader.notes(note[0]) - {note[1]}
    else:
        unit, places = re.search(rf"if {UNIT} had an? {digit} only in ([^.]+)", text).groups()
        assert sorted([*cells(places), note[0]]) == reader.places(UNIT_NAMED[unit], digit)


@pytest.mark.parametrize("technique", ["unique-rectangle-4", "sue-de-coq", "xy-chain"])
def test_a_lesson_begins_with_its_simplest_example(technique):
    shortest = min(len(exercise.step().frames) for exercise in exercises_for(technique))
    assert len(Lesson(technique).page.hint.frames) == shortest


def test_the_lesson_on_box_marks_says_what_its_boards_show():
    lesson = Lesson("box-marks")
    for _ in range(10):
        idea, points, pair, *_, scanning, _ = lesson.pages
        digit, marked = idea.glance.digit, list(idea.glance.lit)
        assert Reader(idea.position).places(idea.glance.units[0], digit) == marked
        assert all(digit in idea.position.marks_in(cell) for cell in marked) and len(marked) == 2
        one, other = (pair.position.marks_in(cell) for cell in pair.glance.lit)
        assert set(numbers(render(pair.text))[:2]) <= one & other
        for page in (points, pair):
            name, placed = re.search(rf"{CELL} must be (\d)", render(page.text)).groups()
            assert solve(page.position.grid).solution[CELL_NAMED[name]] == int(placed)
        assert {len(scanning.position.notes_in(cell)) for cell in scanning.glance.lit} == {2}
        lesson.another_example()


def test_the_lesson_on_notes_writes_what_the_cell_does_not_see():
    _, seeing, writing, _, eliminating, _ = Lesson("notes").pages
    cell = writing.glance.cell
    seen, noted = numbers(seeing.text.partition("have")[2]), numbers(writing.text.partition(".")[0])
    assert sorted(seen + noted) == list(DIGITS) and writing.position.notes_in(cell) == set(noted)
    assert len(eliminating.position.notes_in(cell)) == len(noted) - 1
