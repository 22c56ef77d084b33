"""Judging an answer on a practice board: the step that proves it, or the near miss that does not.

A *near miss* is a pattern that one note spoils. To find one, rub out each note in turn, and ask the
technique's own finder whether it then sees a step. So no technique needs code of its own for it.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ninefold.core.grid import UNITS_OF, Candidate, Cell, Digit, Grid, cell_tag
from ninefold.core.phrases import a_digit, cell_tags, listed, sentence
from ninefold.logic.bitsets import members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step
from ninefold.logic.technique import Technique
from ninefold.play.hints import Hint

MOST_RUBBED = 150  # notes that are tried for a near miss; Master's finders get a third as many
MOST_SEEN = 40  # steps that are looked at, with one note rubbed out


class Answer(NamedTuple):
    """A move on a practice board."""

    cell: Cell  # where
    digit: Digit  # what
    places: bool  # whether it places the digit, or else eliminates it

    def is_true(self, solution: Grid) -> bool:
        """Whether it agrees with the solution."""
        return (solution[self.cell] == self.digit) == self.places

    def follows(self, step: Step, board: CandidateGrid) -> bool:
        """Whether a step proves it. A digit also follows if the step eliminates its rivals."""
        move = (self.cell, self.digit)
        if not self.places:
            return move in step.eliminate
        left = set(board.candidates(1 << self.cell)).difference(step.eliminate)
        return move in step.place or (left == {move} and board.options[self.cell].bit_count() > 1)


def easiest_proof(answer: Answer, board: CandidateGrid) -> Step | None:
    """The easiest step of any technique that proves an answer, if one does."""
    steps = (step for t in LADDER.values() if t.id != REVEAL for step in t.steps(board))
    return next((step for step in steps if answer.follows(step, board)), None)


def pattern_of(step: Step) -> list[Candidate]:
    """The notes that a step's pattern is made of. For a single, that is its digit."""
    marks = ((note, role) for frame in step.frames for note, role in frame.marks.items())
    return list(dict.fromkeys(note for note, role in marks if role is not Role.ELIMINATED))


class NearMiss(NamedTuple):
    """A step that would hold, but for one note."""

    step: Step  # as it would be
    spoiler: Candidate  # that note
    board: CandidateGrid  # without it

    @property
    def words(self) -> str:
        """What it would be, what is missing for that, and the note that is in the way."""
        cell, digit = self.spoiler
        cells = sorted({at for at, _ in self.step.place} or self.step.cells)
        is_chain = bool(self.step.notation)  # whose cells have an order
        where = listed(map(cell_tag, self.step.cells)) if is_chain else cell_tags(cells)
        would = "would be" if len(cells) == 1 else "would make"
        name = LADDER[self.step.technique].one(of_cells=True)
        spoils = f"{cell_tag(cell)} can also be {digit}"
        return f"{where} {would} {name}{self._condition}. But {spoils}."

    @property
    def _condition(self) -> str:
        """What is missing: a cell with fewer notes, or a digit with fewer places."""
        (cell, digit), board = self.spoiler, self.board
        fewer_notes = f" if {cell_tag(cell)} had only {listed(members(board.options[cell]))}"
        if cell in self.step.cells and board.absent(1 << cell) <= self.step.premises:
            return fewer_notes  # the step relies on all that the cell lacks
        pattern = pattern_of(self.step)
        for unit in sorted(UNITS_OF[cell], key=lambda unit: unit not in self.step.area):
            places = members(board.places_in(unit, digit))
            is_enough = len(places) > 1 or (places and unit in self.step.area)
            if is_enough and all((place, digit) in pattern for place in places):
                return f" if {unit} had {a_digit(digit)} only in {cell_tags(places, 'or')}"
        return fewer_notes if cell in self.step.cells else f" with no {digit} in {cell_tag(cell)}"

    def drawn(self, text: str) -> Hint:
        """A hint of one frame, with the pattern and its spoiler."""
        marks = dict.fromkeys(pattern_of(self.step), Role.PATTERN) | {self.spoiler: Role.OTHER}
        frame = Frame(text, sorted({cell for cell, _ in marks}), self.step.area, marks=marks)
        # A chain's notation would state the conclusion, which does not follow.
        spoiled = self.step._replace(frames=[frame], terms={Role.OTHER: "spoils it"}, notation="")
        return Hint.of(spoiled, 1)


def near_misses(
    technique: Technique,
    board: CandidateGrid,
    suspects: Iterable[Candidate],
    is_wanted: Callable[[Step], bool],
) -> Iterator[NearMiss]:
    """The wanted steps that the technique would have, without one of some notes."""
    if not technique.has_pattern:
        return
    most = MOST_RUBBED // 3 if technique.level > Level.EXPERT else MOST_RUBBED
    for suspect in islice(suspects, most):
        if board.options[suspect[0]].bit_count() > 1:
            rubbed = board.copy()
            rubbed.apply((), [suspect])
            for step in islice(technique.steps(rubbed), MOST_SEEN):
                if suspect in step.premises and is_wanted(step):
                    yield NearMiss(step, suspect, rubbed)


def near_miss_for(
    answer: Answer, technique: Technique, board: CandidateGrid, solution: Grid
) -> NearMiss | None:
    """A pattern that would prove an answer, but for one note."""
    notes = board.candidates(board.empty)
    if not answer.is_true(solution):  # only the loss of a true digit could prove a false move
        notes = [(cell, digit) for cell, digit in notes if solution[cell] == digit]
    notes = [note for note in notes if note != (answer.cell, answer.digit)]
    notes.sort(key=lambda note: note[1] != answer.digit)
    found = near_misses(technique, board, notes, lambda step: answer.follows(step, board))
    return next(found, None)


def objection(answer: Answer, board: CandidateGrid, solution: Grid, asked: str) -> str:
    """What is wrong with an answer. `asked` is the name of what should have proved it."""
    cell, digit, places = answer
    name = cell_tag(cell)
    if answer.is_true(solution):
        return f"True, {name} is {digit if places else f'not {digit}'}, but no {asked} proves it."
    if not places:
        return f"No {asked} rules out the {digit} of {name}."
    for unit in UNITS_OF[cell]:
        if any(board.grid[peer] == digit for peer in unit.cells):
            return sentence(f"{unit} already has {a_digit(digit)}")
    return f"No {asked} puts {a_digit(digit)} in {name}."
