"""Stepping through a review: which moment is on show, the player's second try at it, its frames."""

from ninefold.core.grid import BLANK, CELLS, Candidate, cell_name, with_digit
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import REVEAL
from ninefold.logic.par import step_price
from ninefold.logic.rating import Sliced
from ninefold.play.commands import NOTHING, Command, Outcome, Verb, told
from ninefold.play.corrections import correction_of
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.hints import Hint
from ninefold.play.mistakes import Mistakes
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position
from ninefold.review.moments import Moment, Verdict
from ninefold.review.reach import Reach, hardest, single_for
from ninefold.review.review import Review
from ninefold.review.words import a_step


class Replay:
    """The controller of a review. It opens on the summary."""

    def __init__(self, review: Review) -> None:
        """Start before the first moment."""
        self.review = review  # which may still be under way
        self.index: int | None = None  # of the moment on show; None for the summary
        self.asking = False  # whether the player is to find its move, before they are shown it
        self.shown = 0  # how many frames of its lessons
        self.cursor = Cursor()  # for their answer
        self._lessons: list[Hint] = []  # of the moment on show
        self._solution = review.game.mistakes().solution  # to tell right from wrong

    @property
    def moment(self) -> Moment | None:
        """The moment on show."""
        return None if self.index is None else self.review.moments[self.index]

    @property
    def position(self) -> Position:
        """The board to try again on. It has its notes if the way on needs any."""
        moment = self.moment
        if moment is None:
            return Position(self.review.game.position.grid)
        needs_notes = moment.board.struck or step_price(moment.easiest)
        return moment.board.apply(FillNotes()) if needs_notes else moment.board

    @property
    def frames(self) -> int:
        """How many frames the moment has in all."""
        return sum(len(lesson.frames) for lesson in self._lessons)

    @property
    def lesson(self) -> Hint | None:
        """The lesson that the frame on show belongs to, once the frames are begun."""
        shown = self.shown
        for lesson in self._lessons if shown else ():
            if shown <= len(lesson.frames):
                return lesson._replace(shown=shown)
            shown -= len(lesson.frames)
        return None

    @property
    def lesson_title(self) -> str:
        """What the frames on show are of: the move itself, or the step that was there instead."""
        moment, lesson = self.moment, self.lesson
        if moment and lesson and lesson.step and not moment.hint:
            return "Why" if moment.verdict is Verdict.WORKED_OUT else "The way on"
        return "Why"

    def mistakes_on(self, position: Position) -> Mistakes:
        """The wrong digits of a board, and the true digits that are struck on it."""
        solution, grid = self._solution, position.grid
        entries = [
            (cell, grid[cell]) for cell in CELLS if grid[cell] not in (BLANK, solution[cell])
        ]
        strikes = [(c, d) for c, d in position.struck if solution[c] == d and not grid[c]]
        return Mistakes(solution, entries, strikes)

    @property
    def technique(self) -> str | None:
        """The id of the technique that is in view: the moment's, or the one to work on."""
        moment, lesson = self.moment, self.lesson
        if moment is None or self.asking:
            return None if self.asking else self.review.to_work_on
        technique = (lesson.step if lesson and lesson.step else moment.step).technique
        return None if technique == REVEAL else technique

    def go_to(self, index: int | None, ask: bool = False) -> None:
        """Show a moment, or the summary. With `ask`, a key moment is a question first."""
        self.index = index if index in range(len(self.review.moments)) else None
        moment, self.shown = self.moment, 0
        self._lessons = self._lessons_of(moment) if moment else []
        self.asking = bool(moment and ask and self.review.matters(moment))
        if moment and moment.easiest.technique == REVEAL:
            self.asking = False  # there is nothing to find
        self.cursor = Cursor(self.position.grid.index(BLANK) if moment else 0)

    def step(self, direction: int) -> None:
        """Go to the next moment (1) or the previous one (-1)."""
        self.go_to(next(iter(self._ahead(direction)), None))

    def jump(self, direction: int) -> None:
        """Go to the next key moment (1) or the previous one (-1), and ask for its move."""
        review = self.review
        stops = (index for index in self._ahead(direction) if review.matters(review.moments[index]))
        self.go_to(next(stops, None), ask=True)

    def turn(self, by: int) -> None:
        """Show the move that was asked for; or else some frames more, or fewer."""
        if self.asking:
            self.asking = by < 0
        else:
            self.shown = max(0, min(self.shown + by, self.frames))

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now: only a move, and only as an answer."""
        return self.asking and verb in (Verb.WRITE, Verb.NOTE, Verb.STRIKE)

    def do(self, command: Command) -> Outcome:
        """Judge a second try. In notes mode, to write a digit is to strike it."""
        moment = self.moment
        if moment is None or not self.takes(command.verb):
            return NOTHING
        cell = self.cursor.cell if command.cell is None else command.cell
        places = command.verb is Verb.WRITE and self.cursor.mode is Mode.DIGITS
        return told(self._judge(moment, (cell, command.digits[0]), places))

    def _judge(self, moment: Moment, move: Candidate, places: bool) -> str:
        """The answer to a second try. One that is within reach ends the question."""
        cell, digit = move
        board = CandidateGrid(moment.board.grid, moment.board.struck)
        if board.grid[cell]:
            return f"{cell_name(cell)} is already filled."
        if not places and not board.has(move):
            return f"{cell_name(cell)} has no {digit} to strike."
        if (self._solution[cell] == digit) != places:
            return "Not that. Look again."
        reach = Reach(self.review.game.adviser.plans)
        search = reach.placement if places else reach.strike
        proof = single_for(board, move) if places else []
        proof = proof or Sliced(search(board, moment.way, move)).work() or []
        if not proof:
            return "That is true, but beyond the steps at hand. There is a nearer move."
        self.asking = False
        return f"Yes: it follows by {a_step(hardest(proof))}."

    def _lessons_of(self, moment: Moment) -> list[Hint]:
        """What there is to see: why it fails, its own proof or its hint, or else the way on."""
        if moment.hint:
            return [moment.hint._replace(board=moment.hint.board or moment.board)]
        findings = moment.proof if moment.verdict is Verdict.WORKED_OUT else moment.way
        lessons = [Hint.of(step)._replace(board=board) for step, board in findings]
        if moment.verdict is not Verdict.MISTAKE:
            return lessons
        cell, digit = move = moment.candidates[0]
        board, mistake = moment.board, Mistakes(self._solution, strikes=[move])
        if moment.places:
            board = Position(with_digit(board.grid, cell, digit))
            mistake = Mistakes(self._solution, entries=[move])
        correction = correction_of(self.review.game.givens, board, mistake)
        return [correction._replace(board=correction.board or board), *lessons]

    def _ahead(self, direction: int) -> range:
        """The indexes that follow the present one in a direction. From the summary, all do."""
        count = len(self.review.moments)
        if direction > 0:
            return range(0 if self.index is None else self.index + 1, count)
        return range((count if self.index is None else self.index) - 1, -1, -1)
