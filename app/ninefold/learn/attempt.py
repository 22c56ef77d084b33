"""An attempt: one position, the game's tools, a clock, and one move to find.

A drill, a sprint and a second try at a crux are all made of attempts.
"""

from collections.abc import Callable
from enum import Enum
from functools import cached_property
from typing import Any

from ninefold import about
from ninefold.core.grid import BLANK, Grid, cell_tag
from ninefold.core.phrases import joined
from ninefold.core.slices import Job, Work
from ninefold.core.solver import solutions
from ninefold.core.tags import either, time_tag
from ninefold.learn import answers
from ninefold.learn.answers import Answer
from ninefold.learn.exercises import Exercise
from ninefold.logic.ladder import LADDER, RANK
from ninefold.logic.levels import Level
from ninefold.logic.par import TOO_QUICK, digit_price, step_price
from ninefold.logic.step import LinkKind, Step
from ninefold.logic.technique import Tool
from ninefold.play import actions, narration, pencil
from ninefold.play.actions import Action
from ninefold.play.clock import Clock
from ninefold.play.commands import DONE, NOTHING, Command, Outcome, Verb, What, told
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.hints import Hint
from ninefold.play.history import History
from ninefold.play.position import Position
from ninefold.player.model import Observation, drill_pace, time_allowed
from ninefold.views import tools
from ninefold.views.hint_scenes import hint_scene
from ninefold.views.scene import Scene
from ninefold.views.scenes import playing_scene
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

SHORTEST_CHAINS = 6  # of a board's many Forcing Chains, those that earn credit

_FRAME_VERBS = (Verb.NEXT_FRAME, Verb.PREVIOUS_FRAME)  # they turn a hint
# The verbs that answer nothing.
_TOOL_VERBS = (Verb.ERASE, Verb.MARK, Verb.PAINT, Verb.CLEAR_COLOURS, Verb.CLICK, Verb.RIGHT_CLICK)

_ANSWER = actions.digits(
    either("place a digit; in notes mode, eliminate a note", "place a digit"), "B7 5"
)
_NOTES = actions.NOTES._replace(
    help=either(actions.NOTES.help, "eliminate a note"), words=("eliminate B7 5",)
)
_OF_A_GAME = {  # the ids of a game's actions that make sense for a single move
    action.id
    for action in (
        *(*actions.MOVING, actions.GO_TO, *actions.SELECT, actions.PICK, actions.ERASE),
        *(actions.MARKS, actions.UNDO, actions.REDO, actions.HIGHLIGHT, actions.NEXT_DIGIT),
        *(actions.PREVIOUS_DIGIT, actions.PAIRS, actions.LINKS, actions.COLOURS),
        *(actions.UNCOLOUR, actions.PAUSE, *actions.NOTE_AT_ONCE),
    )
}
_FEATURED = {  # for each tool
    Tool.SCAN: [actions.NEXT_DIGIT],
    Tool.PAIRS: [actions.PAIRS],
    Tool.COLOURS: [actions.NEXT_DIGIT, actions.COLOURS],
}


class Ask(Enum):
    """What an exercise asks for. The value says it in a few words."""

    PLACE = "Place a digit"
    ELIMINATE = "Eliminate a note"
    DIGIT = "Type the digit"  # of the pattern, in a guided position
    CELLS = "Pick the cells"  # likewise
    NOTES = "Write the notes"  # of one cell, in the lesson on notes


_HOW = {  # to give each kind of answer
    Ask.PLACE: either("Type it in its cell.", "Answer like this: B7 5."),
    Ask.ELIMINATE: either("Type it in its cell.", "Answer like this: eliminate B7 5."),
    Ask.DIGIT: "Type it.",
    Ask.CELLS: either("Click each, or go there and press Enter.", "Type one cell on each line."),
    Ask.NOTES: "Type each.",
}


class Attempt(Controller):
    """One move of the technique ends it; or if that is not named, one move of any.

    Only the *first try* counts. It ends with the first answer or the first hint. Nothing is
    searched for until it is needed, so that a new board is on show at once.
    """

    # All that it offers but hints, which a sprint does without.
    TOOLS = (*_ANSWER, _NOTES, *(a for a in actions.IN_A_GAME if a.id in _OF_A_GAME))
    ACTIONS = (*TOOLS, *(action._replace(group="Get help") for action in actions.HINTING))
    ABOUT = about.DRILL  # for help

    def __init__(
        self,
        exercise: Exercise,
        on_try: Callable[[Observation], object] = lambda seen: None,
        named: bool = True,
        clock: Clock | None = None,
        pace: float = 1.0,
    ) -> None:
        """Set the position up, for a player with this usual pace. `on_try` is told at most once."""
        self.exercise = exercise  # as it was dealt
        self.technique = LADDER[exercise.technique]  # the one to practise
        self.named = named  # whether the player is told which that is, before their first try
        self.places = self.technique.places  # whether the move is a digit, or else an elimination
        self.givens = exercise.grid  # the digits that look given: as a rule, all
        self.history = History(exercise.position())  # of the player's colours and box marks
        self.board = exercise.board()  # as techniques read it
        self._answer_mode = Mode.DIGITS if self.places else Mode.NOTES  # what a digit key starts as
        self.cursor = Cursor(exercise.grid.index(BLANK), self._answer_mode)  # the player's
        self.hint: Hint | None = None  # the one being given; at the end, the step that was made
        self.refusal = ""  # what was wrong with the last answer
        self.near_miss: Hint | None = None  # the picture for that, if it nearly made a pattern
        self.over = False  # whether the move has been made
        self.taught = False  # whether the hint key made it
        self.is_trying = True  # whether the first try is still to come
        self.seen: Observation | None = None  # that try, unless it counts neither way
        self.clock = clock or Clock()  # the time of the first try
        self._on_try, self._pace = on_try, pace  # who is told of it; and the player's usual pace
        self._preparation = Job(self._preparing())  # for an idle moment
        self._is_visible = True  # whether the player can see the screen
        self.clock.start()

    @property
    def position(self) -> Position:
        """The board, with the player's colours and box marks."""
        return self.history.position

    @property
    def asks(self) -> Ask:
        """What is asked for now."""
        return Ask.PLACE if self.places else Ask.ELIMINATE

    @cached_property
    def steps(self) -> list[Step]:
        """Every instance of the technique, the easiest first. Any of them counts."""
        return list(self.technique.steps(self.board))

    @cached_property
    def solution(self) -> Grid:
        """To tell a wrong move from an unproved one."""
        return solutions(self.exercise.grid, 1)[0]

    def _preparing(self) -> Work[tuple[list[Step], Grid]]:
        """Make the searches ahead of time, so that an answer need not wait for them."""
        yield
        return self.steps, self.solution

    @property
    def job(self) -> Job[Any] | None:
        """Those searches, until they are made."""
        return None if self._preparation.done else self._preparation

    @property
    def running_clock(self) -> Clock:
        """The clock of the first try."""
        return self.clock

    def set_visible(self, visible: bool) -> None:
        """Say whether the player can see the board. The clock runs only while they can."""
        self._is_visible = visible
        self.clock.run_if(visible and self.is_trying)

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading of the clock, since the player was away."""
        self.clock.set_back(seconds)

    def end_try(self, found: Step | None = None) -> None:
        """End the first try, with the step that was found or with none, unless it has ended."""
        if not self.is_trying:
            return
        self.drop_try()
        step = found or self.steps[0]
        par = step_price(step) + (digit_price(self.board) if step.place else 0)
        if found is None or self._earns_credit(found, par):
            seconds = self.clock.seconds
            self.seen = Observation(step.technique, seconds, par, bool(found), self.named)
            self._on_try(self.seen)

    def drop_try(self) -> None:
        """End the first try so that it counts neither way."""
        self.is_trying = False
        self.clock.stop()

    def _earns_credit(self, step: Step, par: float) -> bool:
        """Whether a step shows skill. At Master, a guess often hits one of many eliminations."""
        if LADDER[step.technique].level < Level.MASTER:
            return True
        if not LADDER[step.technique].has_pattern and step not in self.steps[:SHORTEST_CHAINS]:
            return False
        is_harder = RANK[step.technique] > RANK[self.technique.id]
        return not is_harder and self.clock.seconds >= TOO_QUICK * par

    # Commands

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now. After the move, there is only reading."""
        if verb is Verb.HINT or verb in _FRAME_VERBS:
            return verb is Verb.HINT or self.hint is not None
        if self.over:
            return False
        if verb in (Verb.NOTE, Verb.ELIMINATE):
            return self.technique.needs_notes or not self.named
        if verb is Verb.APPLY_HINT:
            return self.hint is not None
        return verb in (Verb.WRITE, Verb.CANCEL, Verb.UNDO, Verb.REDO, *_TOOL_VERBS)

    def do(self, command: Command) -> Outcome:
        """Judge a move, use a tool, or give the hint. In notes mode, a digit key eliminates."""
        verb, cursor = command.verb, self.cursor
        if not self.takes(verb):
            return NOTHING
        had_picture, self.near_miss, self.refusal = self.near_miss, None, ""
        if command.cell is not None:
            cursor.go_to(command.cell)
        if answer := self.answer_in(command):
            return self._judge(answer)
        if verb is Verb.CANCEL:
            had_picture, self.hint = had_picture or self.hint, None
            return DONE if had_picture or self._put_tool_down() else NOTHING
        if verb in (Verb.UNDO, Verb.REDO):
            return DONE if self.history.travel(1 if verb is Verb.REDO else -1) else NOTHING
        if command.digits or verb in _TOOL_VERBS:
            return self._use_tool(command)
        # A screen shows every frame above the last, but a listener would miss those passed over.
        passed = self.hint.frames[self.hint.shown : -1] if self.hint else ()
        heard = joined(*(frame.text for frame in passed)) if verb is Verb.APPLY_HINT else ""
        self._give_hint(verb)
        return Outcome(What.HINTING, heard=heard)

    def answer_in(self, command: Command) -> Answer | None:
        """The answer that a command gives, if it gives one."""
        verb, mode = command.verb, self.cursor.mode
        cell = self.cursor.cell if command.cell is None else command.cell
        if verb in (Verb.NOTE, Verb.ELIMINATE):
            return Answer(cell, command.digits[0], places=False)
        if verb is Verb.WRITE and command.cell is not None:  # a typed line, which has no mode
            return Answer(cell, command.digits[0], places=True)
        if verb is Verb.WRITE and mode in (Mode.DIGITS, Mode.NOTES):
            return Answer(cell, command.digits[0], places=mode is Mode.DIGITS)
        return None

    def _put_tool_down(self) -> bool:
        """Drop a tool's mode, or else a selection or a scan. Returns whether there was one."""
        if self.cursor.mode in (Mode.COLOURS, Mode.MARKS):
            self.cursor.mode, self.cursor.selection = self._answer_mode, frozenset()
            return True
        return self.cursor.cancel()

    def _use_tool(self, command: Command) -> Outcome:
        """Colour, mark, or take up a digit. A click never answers, and a note is never erased."""
        move = pencil.move_for(command, self.position, self.givens, self.cursor)
        if isinstance(move, Outcome):
            return move
        after, before = self.position.apply(move), self.position
        if (after.grid, after.notes, after.eliminated) != (
            before.grid,
            before.notes,
            before.eliminated,
        ):
            return NOTHING
        if not self.history.make(move):
            return NOTHING
        return DONE._replace(heard=narration.change(DONE._replace(before=before, after=after)))

    def proof_of(self, answer: Answer) -> Step | None:
        """The step that makes an answer right: the technique's, or if it is not named, any."""
        if not answer.is_true(self.solution):
            return None
        own = next((step for step in self.steps if answer.follows(step, self.board)), None)
        if self.named or (own and self.technique.has_pattern):
            return own
        return answers.easiest_proof(answer, self.board)

    def _slip_in(self, answer: Answer) -> str:
        """Why a move is only a slip of the hand, and no answer. Nothing, if it is an answer."""
        cell, digit, places = answer
        if self.board.grid[cell]:
            return f"{cell_tag(cell)} is already filled."
        if not places and not self.board.has((cell, digit)):
            return f"{cell_tag(cell)} has no {digit} to eliminate."
        return ""

    def _judge(self, answer: Answer) -> Outcome:
        """Accept an answer, or say what is wrong with it."""
        self.hint = None
        if slip := self._slip_in(answer):
            return self._refuse(slip)
        step = self.proof_of(answer)
        self.end_try(step)
        if step:
            self.hint, self.over = Hint.of(step, len(step.frames)), True
            return DONE
        return self._refuse(self._objection(answer))

    def _refuse(self, words: str) -> Outcome:
        """Say why an answer is not taken."""
        self.refusal = words
        return told(words)

    def _objection(self, answer: Answer) -> str:
        """What is wrong with an answer. If it nearly makes a pattern, that is drawn too."""
        asked = self.technique.tag if self.named else "one step"
        words = answers.objection(answer, self.board, self.solution, asked)
        if near := answers.near_miss_for(answer, self.technique, self.board, self.solution):
            words += f" {near.words}"
            self.near_miss = near.drawn(words)
        return words

    def _give_hint(self, verb: Verb) -> None:
        """Begin the hint, or take it to another stage. Its move leaves all its frames on show."""
        self.end_try()
        if self.hint is None:
            self.hint = Hint.of(self.steps[0])
        elif turned := self.hint.after(verb, self.cursor):
            self.hint = turned
        elif not self.over:
            self.hint = self.hint.turned(len(self.hint.frames), self.cursor)
            self.over = self.taught = True

    # Showing

    def view(self, viewer: Viewer) -> View:
        """The position, and the task. A drill or a sprint adds its own heading and ways on."""
        refusal = self.refusal if self.refusal == viewer.message else ""
        hint = self.hint or (self.near_miss if refusal else None)
        how = _HOW[self.asks]
        if self.cursor.mode in (Mode.COLOURS, Mode.MARKS):
            how = f"To answer, first put the tool down with {actions.CANCEL.key}."
        focus = self._focus() if viewer.in_words else Focus()  # it needs a search
        card = Card(self.saying(refusal, how), hint=hint, is_long=bool(refusal))
        return View(
            self._scene(viewer, hint),
            Facts("", "" if viewer.settings.hide_clock else time_tag(self.clock.seconds)),
            card._replace(is_minor=not (refusal or hint)),
            self._offers(),
            self._featured(),
            self.position,
            self.givens,
            self.cursor,
            focus._replace(of=self.exercise.grid),
            self.hint.technique if self.hint else None,
        )

    def _scene(self, viewer: Viewer, hint: Hint | None) -> Scene:
        """The board, with any hint. It is hidden while the clock is held."""
        if self.is_trying and not self._is_visible:
            return Scene()
        scene = playing_scene(self.position, self.givens, self.cursor, viewer.settings.shade_peers)
        if hint:
            scene = hint_scene(scene, self.position, self.givens, hint)
        return scene._replace(cursor=None, won=True) if self.over else scene

    def _offers(self) -> list[Offer]:
        """The answers, the hint and the tools."""
        notes = [tools.notes_mode(self.cursor)] if self.takes(Verb.NOTE) else []
        return [
            *self.commands(self.ACTIONS),
            *tools.moving(self.cursor, self.position),
            *tools.solving(self.cursor, self.position),
            *notes,
            *left_to_front_end(*actions.SCROLL, actions.REST, actions.HELP),
        ]

    def _featured(self) -> list[Action]:
        """The tool that helps most; but if that would give the technique away, a few."""
        if self.named:
            return _FEATURED[self.technique.tool]
        return [actions.NEXT_DIGIT, actions.PAIRS, actions.NOTES]

    def _focus(self) -> Focus:
        """What a listener needs to hear. With no name to go by, that is the whole board."""
        step = self.steps[0]
        digits = {digit for _, digit in answers.pattern_of(step)}
        if self.named and self.technique.needs_notes and len(digits) == 1:
            return Focus(digit=min(digits))
        if self.named and step.area:
            is_crosshatched = any(
                link.kind is LinkKind.RAY for f in step.frames for link in f.links
            )
            return Focus(units=step.area, digit=min(digits) if is_crosshatched else BLANK)
        if self.named and self.technique.tool is Tool.PAIRS:
            _, digit = (step.eliminate or step.place)[0]  # its cell may have more than two notes
            return Focus(pairs=True, digit=digit)
        return Focus(whole=self.exercise.grid)

    def saying(self, refusal: str = "", how: str = "") -> Saying:
        """The hint or the verdict; or why a move was refused; or the task, and `how` to answer."""
        if self.hint and self.over:
            saying = narration.hint_saying(self.hint, "Shown" if self.taught else "Right!")
            text = saying.text
            if self.hint.is_whole:
                text = joined(text, self._remark(), between="\n\n")
            return saying._replace(text=text, tone=Tone.GOOD)
        if self.hint:
            return narration.hint_saying(self.hint)
        if refusal and self.is_trying:
            return Saying("Try again", text=refusal)
        if refusal:
            return Saying("Not that", text=f"{refusal} Look again.", tone=Tone.BAD)
        return self.task(how)

    def task(self, how: str) -> Saying:
        """What to find, and `how` to answer."""
        task = "a digit" if self.places else "a note to eliminate"
        if self.named or not self.is_trying:
            return Saying("Find it", self.technique.tag, f"Use it to find {task}. {how}")
        return Saying("Find it", "Any valid step counts.", f"Find {task}. {how}")

    def _remark(self) -> str:
        """Why a right answer does not count toward mastery, if it does not."""
        if self.taught:
            return ""
        if self.seen is None:
            return "A guess could hit such a step, so it counts neither way."
        allowed = time_allowed(self.seen.par, drill_pace(self._pace))
        if self.seen.found and self.seen.seconds > allowed:
            return f"To count for mastery, find it within {time_tag(allowed)}."
        return ""
