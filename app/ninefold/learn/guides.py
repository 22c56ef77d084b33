"""Guided positions, which follow a lesson. They take one part at a time, and are not scored."""

from collections.abc import Iterable
from itertools import islice, takewhile

from ninefold.core.grid import UNITS_OF, Cell, cell_tag
from ninefold.core.phrases import a_digit, cell_tags, counted, joined, listed, out_of
from ninefold.learn.answers import Answer, objection, pattern_of
from ninefold.learn.attempt import Ask, Attempt
from ninefold.learn.exercises import Exercise
from ninefold.logic.step import Step
from ninefold.logic.technique import Chapter
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.commands import DONE, NOTHING, Command, Outcome, Verb
from ninefold.play.history import History
from ninefold.play.moves import FillNotes, ToggleNote
from ninefold.play.position import Position
from ninefold.views.scene import Tint
from ninefold.views.scenes import tinted
from ninefold.views.view import Facts, Focus, Offer, View, Viewer
from ninefold.words import Saying, Tone

MOST_TRIED = 20  # positions, in the search for one with no second answer


PICK = Action("enter", "enter", "Pick", "pick a cell", ("B7",), Command(Verb.WRITE_HELD))  # by name


class Guide(Attempt):
    """Leads to one step: its digit, then its cells, and then its move."""

    def __init__(self, exercise: Exercise) -> None:
        """Begin with the digit."""
        super().__init__(exercise)
        self.drop_try()  # so nothing is timed or recorded
        self.step: Step = self.steps[0]  # the one to find
        self.digits = sorted({digit for _, digit in pattern_of(self.step)})  # of its pattern
        # The cells to pick. A step that places a digit has none, as its cell is the answer.
        self._wanted = [] if self.places else self.step.cells
        self.picked: list[Cell] = []  # those that are found
        self._has_digit = False  # whether the first part is done

    @property
    def asks(self) -> Ask:
        """The part that is asked for now."""
        if not self._has_digit:
            return Ask.DIGIT
        return Ask.CELLS if len(self.picked) < len(self._wanted) else super().asks

    @property
    def lit(self) -> list[Cell]:
        """Where to look: the step's units, or with none, its first cell."""
        return [cell for unit in self.step.area for cell in unit.cells] or self.step.cells[:1]

    def takes(self, verb: Verb) -> bool:
        """While cells are asked for, Enter picks one."""
        return self.asks is Ask.CELLS if verb is Verb.WRITE_HELD else super().takes(verb)

    def do(self, command: Command) -> Outcome:
        """Take the part that is asked for. A hint gives that part away, and no more."""
        verb, asks = command.verb, self.asks
        if verb in (Verb.MARK, Verb.PAINT):
            return super().do(command)
        if asks is Ask.DIGIT and (verb is Verb.HINT or command.digits):
            return self._take_digit(command.digits[0] if command.digits else self.digits[0])
        if asks is Ask.CELLS and verb is Verb.HINT:
            return self._pick(next(cell for cell in self._wanted if cell not in self.picked))
        if asks is Ask.CELLS and verb in (Verb.WRITE_HELD, Verb.CLICK):
            return self._pick(self.cursor.cell if command.cell is None else command.cell)
        if asks is Ask.CELLS and command.digits:
            return self._refuse("First pick the cells of the pattern.")
        return super().do(command)

    def _take_digit(self, digit: int) -> Outcome:
        """Take a digit of the pattern. If it has only one, that is then lit."""
        if digit not in self.digits:
            return self._refuse(f"The pattern that we are after has no {digit}.")
        self._has_digit = True
        if self.technique.chapter is Chapter.CHAINS:  # the question has named its first cell
            self._pick(self._wanted[0])
        self.cursor.highlight = digit if len(self.digits) == 1 else 0
        return DONE

    def _pick(self, cell: Cell) -> Outcome:
        """Take a cell of the pattern."""
        if cell not in self._wanted:
            return self._refuse(f"{cell_tag(cell)} is not in the pattern that we are after.")
        self.cursor.go_to(cell)
        self.picked += [] if cell in self.picked else [cell]
        return DONE

    def view(self, viewer: Viewer) -> View:
        """An attempt's view with no clock, and with the place to look lit."""
        view = super().view(viewer)
        if not (view.card.hint or self.over):
            scene = tinted(tinted(view.scene, self.lit, Tint.AREA), self.picked, Tint.PATTERN)
            view = view._replace(scene=scene)
        card = view.card._replace(is_minor=False, is_long=not view.card.hint)
        return view._replace(facts=Facts("", ""), card=card)

    def _offers(self) -> list[Offer]:
        """In plain mode, a digit alone or a cell alone can be an answer."""
        digits = actions.digits("name a digit", "5") if self.asks in (Ask.DIGIT, Ask.NOTES) else []
        return [*self.commands([*digits, PICK]), *super()._offers()]

    def _featured(self) -> list[Action]:
        """The technique's tool, and while cells are asked for, the key that picks one."""
        return [*super()._featured(), *([PICK] if self.asks is Ask.CELLS else [])]

    def _focus(self) -> Focus:
        """The digit is the first question, so until then only the place to look is read."""
        if self.asks is Ask.DIGIT:
            return Focus(units=self.step.area or UNITS_OF[self.lit[0]])
        return super()._focus()

    def saying(self, refusal: str = "", how: str = "") -> Saying:
        """The part to find, after what was wrong with the last try."""
        if self.hint:
            return super().saying()
        parts = 3 if self._wanted else 2
        number = {Ask.DIGIT: 1, Ask.CELLS: 2}.get(self.asks, parts)
        text = joined(refusal, self._question(), how)
        return Saying(f"Together {out_of(number, parts)}", self.technique.tag, text)

    def _question(self) -> str:
        """What is known so far, and what to find next."""
        name, has_one = self.technique.one(of_cells=True), len(self.digits) == 1
        if self.asks is Ask.DIGIT:
            area = self.step.area
            where = f"in {listed(area)}" if area else f"at {cell_tags(self.lit)}"
            verb = "place" if self.places else "use"
            which = f"Which digit does it {verb}?" if has_one else "Name one of its digits."
            return f"There is {name} {where}. {which}"
        if self.asks is Ask.CELLS and self.technique.chapter is Chapter.CHAINS:
            return f"{self._chain_so_far()} Which cell comes next?"
        if self.asks is Ask.CELLS and self.picked:
            left = counted(len(self._wanted) - len(self.picked), "cell")
            return f"So far: {cell_tags(self.picked)}. {left} to go."
        if self.asks is Ask.CELLS:
            digits = "digit is" if len(self.digits) == 1 else "digits are"
            return f"The {digits} {listed(self.digits)}. Which {len(self._wanted)} cells make it?"
        if self.places:
            return f"Where must {a_digit(self.step.place[0][1])} go?"
        return f"{cell_tags(self.picked)} make it. Which note does it rule out?"

    def _chain_so_far(self) -> str:
        """The last link that is picked, after what it follows from; and any cell since."""
        picked = set(self.picked)
        # Each link follows from the one before, so none is told until all before it are picked.
        links = (frame for frame in self.step.frames[1:] if frame.cells)
        linked = list(takewhile(lambda frame: picked.issuperset(frame.cells), links))
        words = [self.step.nudge, *(frame.text for frame in linked)][-2:]
        if len(picked) > 1 and not any(self.picked[-1] in frame.cells for frame in linked):
            words.append(f"{cell_tag(self.picked[-1])} is in the chain too.")
        return " ".join(words)

    @property
    def is_ambiguous(self) -> bool:
        """Whether another pattern would answer the first question just as well."""
        where = self.step.area or self.step.cells[:1]
        same = (step for step in self.steps if (step.area or step.cells[:1]) == where)
        return any(set(pattern_of(step)) != set(pattern_of(self.step)) for step in same)

    def _remark(self) -> str:
        """Nothing here counts, so there is nothing to excuse."""
        return ""


def clear_guide(exercises: Iterable[Exercise]) -> Guide:
    """The guide for the first position that is not ambiguous, or else for the last tried."""
    for guide in map(Guide, islice(exercises, MOST_TRIED)):
        if not guide.is_ambiguous:
            break
    return guide


class NotesGuide(Guide):
    """Has the player write the notes of one cell."""

    def __init__(self, exercise: Exercise) -> None:
        """Choose a cell with three candidates, on a board with no notes."""
        super().__init__(exercise._replace(eliminated=()))
        self.history = History(Position(exercise.grid))
        empty = [cell for cell, digit in enumerate(exercise.grid) if not digit]
        self.cell = min(empty, key=lambda c: abs(len(self.position.candidates(c)) - 3))  # to note
        self.cursor.go_to(self.cell)

    @property
    def asks(self) -> Ask:
        """Only notes are asked for."""
        return Ask.NOTES

    @property
    def lit(self) -> list[Cell]:
        """The cell, and all that it sees."""
        return [cell for unit in UNITS_OF[self.cell] for cell in unit.cells]

    def takes(self, verb: Verb) -> bool:
        """There are only digits and hints."""
        return not self.over and verb in (Verb.WRITE, Verb.NOTE, Verb.HINT)

    def do(self, command: Command) -> Outcome:
        """Write some notes, or for a hint, one. With the last, all the others are filled in."""
        if not self.takes(command.verb):
            return NOTHING
        self.cursor.go_to(self.cell)
        candidates = self.position.candidates(self.cell)
        for digit in command.digits or [min(candidates - self.position.notes_in(self.cell))]:
            if digit not in candidates:
                answer = Answer(self.cell, digit, places=True)
                return self._refuse(objection(answer, self.board, self.solution, ""))
            if digit not in self.position.notes_in(self.cell):
                self.history.make(ToggleNote(self.cell, digit))
        if self.position.notes_in(self.cell) == candidates:
            self.over = self.history.make(FillNotes())
        return DONE

    def _featured(self) -> list[Action]:
        """No tool helps here."""
        return []

    def _focus(self) -> Focus:
        """The cell's row, column and box."""
        return Focus(units=UNITS_OF[self.cell])

    def saying(self, refusal: str = "", how: str = "") -> Saying:
        """How many notes are left to write."""
        name, notes = cell_tag(self.cell), self.position.notes_in(self.cell)
        if self.over:
            text = f"{name} can be {listed(sorted(notes), 'or')}. Fill has written the others."
            return Saying("Right!", "Notes", text, Tone.GOOD)
        left = counted(len(self.position.candidates(self.cell) - notes), "note")
        question = f"Which digits can {name} still take? {left} to go."
        return Saying("Together", "Notes", joined(refusal, question, how))
