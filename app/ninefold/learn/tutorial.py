"""The controller of the tutorial: the rules and the keys, learnt by finishing one small puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold import about
from ninefold.core.grid import (
    BLANK,
    BOXES,
    CELL_NAMED,
    CELLS,
    COLUMNS,
    ROWS,
    UNITS_OF,
    Cell,
    Digit,
    Unit,
    cell_tag,
    from_line,
    with_digit,
)
from ninefold.core.phrases import joined, listed, out_of
from ninefold.core.solver import solutions
from ninefold.core.tags import either, tag
from ninefold.learn.course import Course
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import climb, singles_on
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame
from ninefold.logic.wording import titled
from ninefold.play import actions, narration
from ninefold.play.actions import Action
from ninefold.play.commands import DONE, LEFT, NOTHING, Command, Outcome, Verb, leading_to, told
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.dealing import new_game
from ninefold.play.moves import Erase, Move, Place, ToggleNote
from ninefold.play.position import Position
from ninefold.player.selector import RULES
from ninefold.views import tools
from ninefold.views.hint_scenes import frames_scene
from ninefold.views.scene import Scene, Tint
from ninefold.views.scenes import position_scene, tinted
from ninefold.views.view import (
    Card,
    Controller,
    Facts,
    Focus,
    Offer,
    View,
    Viewer,
    left_to_front_end,
)
from ninefold.words import Saying, Tone

GIVENS = from_line(  # the puzzle, which the stages are written for
    "12.8346755731.92486485729.13.17984.2.84251.672..346.8989.423716412687593736915824"
)
SOLUTION = solutions(GIVENS, 1)[0]  # its only one


class Stage(NamedTuple):
    """One thing to learn, and the state of one cell that shows it is learnt."""

    title: str  # in a word or two
    text: str  # what to learn, and what to do
    cell: Cell | None = None  # the only one that may change; with None, any may
    digit: Digit = BLANK  # what it must come to hold
    notes: frozenset[Digit] = frozenset()  # and the notes that it must show
    lit: Sequence[Unit] = ()  # what the board points at
    rays: bool = False  # whether the board shows what keeps the digit out of the other cells


_PLAY = Action("enter", "enter", "Play", words=("play", ""))  # at the end
_HINT = actions.HINT._replace(help="say what to do next")
_WRITE_NOTES = actions.NOTES._replace(  # eliminating comes in a later lesson
    help=either("notes mode on or off", "write notes"), words=actions.NOTES.words[:1]
)
_A3, _B5, _C8, _D2, _F3 = (tag("cell", name) for name in ("A3", "B5", "C8", "D2", "F3"))  # its gaps
_ERASE = either(f"press {actions.ERASE.key} or Backspace", f"type {_D2} 0")  # in its one stage

_NOTES = f"press {actions.NOTES.key}"  # which plain mode has no need of

STAGES = (  # in order; the last is the end
    Stage(
        "Rows",
        "Every row must hold the digits 1 to 9, once each. "
        f"{titled(ROWS[0])} has one gap"
        + either(
            ", and the cursor is on it. Type the digit that is missing.",
            f", in its third cell. That is {_A3}. Type {_A3}, and the digit that is missing.",
        ),
        CELL_NAMED["A3"],
        9,
        lit=[ROWS[0]],
    ),
    Stage(
        "Columns",
        "Yes. The same goes for every column. "
        + either(
            "Move to the gap in column 5, with the arrows or a click, and fill it.",
            f"The gap in column 5 is in the second row, so it is {_B5}. Fill it.",
        ),
        CELL_NAMED["B5"],
        6,
        lit=[COLUMNS[4]],
    ),
    Stage(
        "Boxes",
        f"Good. It goes for each {about.BOX} too, and there are no other rules. Fill the gap in "
        f"box 3, at the top right.{either('', f' It is {_C8}.')}",
        CELL_NAMED["C8"],
        3,
        lit=[BOXES[2]],
    ),
    Stage(
        "Breaking a rule",
        "Now break a rule on purpose. "
        + either(f"Go to {_D2}, where {ROWS[3]} crosses column 2, and type 9.", f"Type {_D2} 9."),
        CELL_NAMED["D2"],
        9,
        lit=[ROWS[3], COLUMNS[1]],
    ),
    Stage(
        "Erasing",
        f"{titled(ROWS[3])} and column 2 {either('are marked', 'are invalid')}, because each has "
        f"two 9s. No harm is done: {_ERASE} to erase yours.",
        CELL_NAMED["D2"],
    ),
    Stage(
        "No guessing",
        f"{either('The highlighted box', 'Box 4')} needs a 6. Rows {ROWS[4].label_tag} and "
        f"{ROWS[5].label_tag} have their 6s already, so it cannot go there. Put it in the one gap "
        "that is left.",
        CELL_NAMED["D2"],
        6,
        rays=True,
    ),
    Stage(
        "Notes",
        f"Not sure yet? Take notes. The rules allow 5 or 7 in {_F3}. "
        + either(f"Go there, {_NOTES} for notes, and type both.", f"Type note {_F3} 5 7."),
        CELL_NAMED["F3"],
        notes=frozenset({5, 7}),
    ),
    Stage(
        "Over to you",
        f"{either('You are typing digits again. ', '')}Fill the last seven gaps: start with a "
        f"row, column or box that has only one. Stuck? {_HINT.press(capital=True)}.",
    ),
    Stage(
        "Solved!",
        "That is all there is to the rules. Now play an Easy game. If you are stuck, "
        f"{_HINT.press()}.",
    ),
)


class Tutorial(Controller):
    """Leads the player through the stages. Each ends as soon as the board shows what it asks."""

    ACTIONS = (  # only those that it teaches
        *(*actions.MOVING, *actions.WRITE, _PLAY, _HINT, actions.ERASE, actions.NOTES),
        *(*actions.SCROLL, actions.HELP, actions.BACK),
    )
    ABOUT = about.TUTORIAL  # for help

    def __init__(self, course: Course) -> None:
        """Start at the first stage."""
        self._course = course  # where the end is recorded
        self.position = Position(GIVENS)  # the board as it stands
        self.cursor = Cursor(GIVENS.index(BLANK))  # the player's
        self.index = 0  # of the present stage

    @property
    def stage(self) -> Stage:
        """The present stage."""
        return STAGES[self.index]

    @property
    def over(self) -> bool:
        """Whether the puzzle is solved."""
        return self.index == len(STAGES) - 1

    def frames(self) -> Sequence[Frame]:
        """The drawing of the present stage, if it has one. It leaves out the answer."""
        stage = self.stage
        if not stage.rays or stage.cell is None:
            return ()
        grid = with_digit(self.position.grid, stage.cell, BLANK)  # it may hold a wrong digit
        steps = singles_on(CandidateGrid(grid))
        (frame,) = next(step.frames for step in steps if (stage.cell, stage.digit) in step.place)
        blockers = [cell for cell in frame.cells if cell != stage.cell]
        return [frame._replace(cells=blockers, marks={})]

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now. At the end, none does."""
        return not self.over and verb in (Verb.WRITE, Verb.NOTE, Verb.ERASE, Verb.HINT)

    def do(self, command: Command) -> Outcome:
        """Write, erase or hint."""
        if not self.takes(command.verb):
            return NOTHING
        if command.cell is not None:  # a typed line, which brings its own cell and mode
            self.cursor.go_to(command.cell)
            self.cursor.mode = Mode.NOTES if command.verb is Verb.NOTE else Mode.DIGITS
        cell, wanted = self.cursor.cell, self.stage.cell
        if command.verb is Verb.HINT:
            return told(self._free_hint() if wanted is None else self._hint(wanted))
        if wanted is not None and cell != wanted:
            return told(
                either(
                    f"The cursor is on {cell_tag(cell)}. Move it to {cell_tag(wanted)}.",
                    f"This step is about {cell_tag(wanted)}.",
                )
            )
        if GIVENS[cell]:
            return told(
                f"{either('The bold digits are', 'That digit is')} given, and cannot change."
            )
        index, before = self.index, self.position
        if command.verb is Verb.ERASE:
            self._make(Erase(cell))
        objections = [self._write(cell, d) for d in command.digits if self.index == index]
        if any(objections):
            return told(joined(*objections))
        return DONE._replace(
            heard=narration.change(DONE._replace(before=before, after=self.position))
        )

    def view(self, viewer: Viewer) -> View:
        """The stage, or until the next key, the answer to the last."""
        stage, cursor = self.stage, self.cursor
        says = Saying(stage.title, text=viewer.message or stage.text)
        offers = [
            *self.commands(self.ACTIONS),
            *tools.moving(cursor, self.position),
            Offer(actions.BACK, lambda: LEFT),
            *left_to_front_end(*actions.SCROLL, actions.HELP),
        ]
        if self.over:
            card, featured = Card(says._replace(tone=Tone.GOOD), [_PLAY]), [_PLAY]
            offers.append(Offer(_PLAY, lambda: leading_to(new_game(Level.EASY))))
        else:
            # A listener is told in each stage what to type, and an example would only mislead.
            keys = [] if viewer.in_words else [actions.ERASE, actions.NOTES]
            card, featured = Card(says), [_HINT, *keys]
            offers.append(tools.notes_mode(cursor)._replace(action=_WRITE_NOTES))
        facts = Facts("The Rules", out_of(self.index + 1, len(STAGES)), counts=False)
        focus = Focus(units=stage.lit or (UNITS_OF[stage.cell][2:] if stage.cell else ()))
        if stage.cell is None and not self.over:
            focus = Focus(whole=GIVENS)
        featured += [actions.HELP, actions.BACK]
        return View(
            self._scene(), facts, card, offers, featured, self.position, GIVENS, cursor, focus
        )

    def _scene(self) -> Scene:
        """The board, with nothing lit but what the stage is about."""
        position, stage = self.position, self.stage
        scene = position_scene(position, GIVENS)
        if self.over:
            return scene._replace(won=True)
        if position.conflicts.valid and (frames := self.frames()):
            scene = frames_scene(position, GIVENS, frames, len(frames))
            bare = (look._replace(notes=frozenset()) for look in scene.cells)  # notes come later
            scene = scene._replace(cells=tuple(bare))
        lit = [cell for unit in stage.lit for cell in unit.cells]
        if stage.notes and stage.cell is not None:
            lit.append(stage.cell)
        return tinted(scene, lit, Tint.AREA)._replace(cursor=self.cursor.cell)

    def _write(self, cell: Cell, digit: Digit) -> str:
        """Place a digit, or in notes mode, note it. Returns any objection."""
        stage = self.stage
        if self.cursor.mode is Mode.NOTES:
            if not stage.notes and stage.cell is not None:
                return "Notes come later." + either(
                    f" Press {actions.NOTES.key} to go back to digits.", ""
                )
            self._make(ToggleNote(cell, digit))
            if stage.notes and digit in self.position.notes_in(cell) - stage.notes:
                return f"{digit} cannot go there. Type it again to remove the note."
            return ""
        if stage.notes:
            return "That would be a guess. " + either(
                f"Press {actions.NOTES.key} first, to write notes.", "Begin the line with note."
            )
        self._make(Place(cell, digit))
        is_wrong = self.stage is stage and digit != SOLUTION[cell]
        return self._objection(cell, digit) if is_wrong else ""

    def _hint(self, cell: Cell) -> str:
        """Go to the stage's cell, and say what to do there."""
        stage = self.stage
        self.cursor.go_to(cell)
        self.cursor.mode = Mode.NOTES if stage.notes else Mode.DIGITS
        todo = f"Type {stage.digit}" if stage.digit else f"Press {actions.ERASE.key}"
        line = f"{cell_tag(cell)} {stage.digit}"
        if stage.notes:  # typing a note adds it if it is missing, and removes it if it is wrong
            to_type = sorted(stage.notes ^ self.position.notes_in(cell))
            todo = f"Notes are on: type {listed(to_type)}"
            line = f"note {cell_tag(cell)} {' '.join(map(str, to_type))}"
        return either(f"The cursor is on {cell_tag(cell)}. {todo}.", f"Type {line}.")

    def _free_hint(self) -> str:
        """Go to a wrong digit, or with none, to the easiest gap, and say why."""
        grid = self.position.grid
        self.cursor.mode = Mode.DIGITS
        if wrong := [cell for cell in CELLS if grid[cell] not in (BLANK, SOLUTION[cell])]:
            self.cursor.go_to(wrong[0])
            return self._objection(wrong[0], grid[wrong[0]])
        step = next(climb(CandidateGrid(grid)))
        self.cursor.go_to(step.place[0][0])
        return step.text

    def _objection(self, cell: Cell, digit: Digit) -> str:
        """What is wrong with a digit that was just placed."""
        clashes = [clash for clash in self.position.conflicts.clashes if cell in clash.cells]
        why = (
            f"{clashes[0].unit} now has two {digit}s"
            if clashes
            else "another digit needs that cell"
        )
        return f"Not {digit}: {why}. Type another digit over it."

    def _make(self, move: Move) -> None:
        """Make a move, and go on if that ends the stage."""
        self.position = position = self.position.apply(move)
        stage = self.stage
        if stage.cell is None:
            done = position.solved
        else:
            holds = position.grid[stage.cell], position.notes_in(stage.cell)
            done = holds == (stage.digit, stage.notes)
        if done:
            self.index += 1
            self.cursor.mode = Mode.DIGITS
            if self.stage.rays:  # start in the middle of the box, and not on the answer
                self.cursor.go_to(CELL_NAMED["E2"])
            if self.over:
                self._course.finish(RULES)
