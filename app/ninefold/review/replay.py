"""Going through a review: a moment or a move at a time, with a second try at each crux."""

from dataclasses import replace
from functools import cached_property

from ninefold.core.grid import BLANK, CELLS, Candidate, Cell, cell_name
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.rating import Sliced
from ninefold.logic.wording import a_technique
from ninefold.play import narration
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.clock import clock_face
from ninefold.play.commands import DONE, NOTHING, Command, Origin, Outcome, Verb, What, told
from ninefold.play.corrections import correction_of
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.game import Game
from ninefold.play.hints import Hint
from ninefold.play.mistakes import Mistakes, find_mistakes
from ninefold.play.moves import Erase, FillNotes, Place
from ninefold.play.position import Position
from ninefold.player import selector
from ninefold.review import words
from ninefold.review.overlooked import Overlooked
from ninefold.review.proofs import hardest, proof_of, singles_on
from ninefold.review.review import Review
from ninefold.review.splits import Split
from ninefold.review.timing import Moment
from ninefold.review.wrong_branches import Mistake
from ninefold.words import Saying

_ANSWERS = (Verb.WRITE, Verb.NOTE, Verb.STRIKE)  # the commands that answer a second try


class Replay:
    """The controller of a review. It shows the summary, or one moment, or one move."""

    def __init__(self, review: Review) -> None:
        """Open on the summary."""
        self.review, self._game = review, review.game  # which may still be under way; its game
        self.moment: Moment | None = None  # the one on show
        self.move: int | None = None  # or the index in the log of the move on show
        self.position = Position(self._game.position.grid)  # the board on show
        self.cursor = Cursor()  # for a second try
        self.frames: list[Hint] = []  # the reasoning that goes with the moment, a frame each
        self.shown = 0  # how many of those the player has come to

    # What there is to see

    @property
    def frame(self) -> Hint | None:
        """The frame on show, once they are begun."""
        return self.frames[self.shown - 1] if self.shown else None

    @property
    def picture(self) -> Hint | None:
        """The frame to draw. An overlooked single is drawn whole from the start."""
        is_whole = isinstance(self.moment, Overlooked) and not self.shown
        return self.frames[-1] if is_whole else self.frame

    @property
    def new_cells(self) -> list[Cell]:
        """The cells that the move on show has changed, or that the run on show has filled."""
        if isinstance(self.moment, Split):
            return [each.candidate[0] for each in self.moment.placements if each.candidate]
        before, after = self._before(self.move or 0), self.position
        changed = [cell for cell in CELLS if before.grid[cell] != after.grid[cell]]
        noted = [cell for cell in CELLS if before.notes_in(cell) != after.notes_in(cell)]
        return [] if self.move is None else changed or noted

    @property
    def is_on_summary(self) -> bool:
        """Whether neither a moment nor a move is on show."""
        return self.moment is None and self.move is None

    @property
    def is_asking(self) -> bool:
        """Whether the player is to find the way on from a crux, before they are shown it."""
        is_crux = isinstance(self.moment, Split) and self.moment.technique not in (None, REVEAL)
        return is_crux and not self.shown

    @property
    def technique(self) -> str | None:
        """The id of the technique that is in view: the moment's, or the one to work on."""
        if self.moment is None:
            return selector.to_work_on(self.review.player) if self.move is None else None
        steps = [hint.step for hint in ([self.frame] if self.frame else self.frames) if hint.step]
        technique = hardest(steps).technique if steps else None
        return None if technique == REVEAL else technique

    @property
    def seconds(self) -> float:
        """The game's clock at what is on show."""
        if self.move is not None:
            return self._game.log[self.move].seconds
        return self.moment.began if self.moment else self._game.clock.seconds

    @property
    def mistakes(self) -> Mistakes:
        """What is wrong on the board on show."""
        return find_mistakes(self._game.givens, [self.position])

    def saying(self, hide_par: bool = False) -> Saying:
        """The words for the frame, the moment or the move on show."""
        if self.frame:
            title = "The way on" if isinstance(self.moment, Split) else "Why"
            return narration.hint_saying(self.frame, title)
        if self.moment:
            saying = words.account(self.review.timing, self.moment, hide_par)
            text = f"{saying.text}\n\n{words.TRY_AGAIN}" if self.is_asking else saying.text
            return saying._replace(text=text)
        index = self.move or 0
        move = Outcome(What.DONE, before=self._before(index), after=self.position)
        title = f"Move {self._moves.index(index) + 1} of {len(self._moves)}"
        text = narration.change(move) or "A box mark or a colour has changed."
        return Saying(title, f"At {clock_face(self.seconds)}", text)

    # From place to place

    def show(self, moment: Moment | None) -> None:
        """Show a moment, or the summary."""
        self.moment, self.move, self.shown = moment, None, 0
        self.position = self._board_of(moment)
        lessons = self._lessons_of(moment)
        self.frames = [h._replace(shown=n + 1) for h in lessons for n in range(len(h.frames))]
        self.cursor = Cursor(self.position.grid.index(BLANK) if self.is_asking else 0)

    def jump(self, direction: int) -> None:
        """Go to the next moment (1) or the previous one (-1). After the last comes the summary."""
        moments = self.review.timing.moments[::direction]
        if self.moment:
            moments = moments[moments.index(self.moment) + 1 :]
        elif self.move is not None:
            moments = [m for m in moments if (m.began >= self.seconds) == (direction > 0)]
        self.show(next(iter(moments), None))

    def step(self, direction: int) -> None:
        """Go to the next move (1) or the previous one (-1). After the last comes the summary."""
        log, moves = self._game.log, self._moves[::direction]
        if self.move is not None:
            moves = moves[moves.index(self.move) + 1 :]
        elif self.moment:
            moves = [i for i in moves if (log[i].seconds > self.seconds) == (direction > 0)]
        self.show(None)
        if moves:
            self.move, self.position = moves[0], log[moves[0]].position

    def turn(self, by: int) -> None:
        """Show some frames more, or fewer."""
        self.shown = max(0, min(self.shown + by, len(self.frames)))

    @property
    def can_be_away(self) -> bool:
        """Whether a split or a wait is on show, which the player can mark as time away."""
        return isinstance(self.moment, Split | Overlooked)

    def toggle_away(self) -> str:
        """Mark what is on show as time away, or take the mark off. Returns any refusal."""
        moment = self.moment
        is_done = isinstance(moment, Split | Overlooked) and self.review.toggle_away(moment)
        self.shown = 0
        return "" if is_done else words.TOO_LATE

    @property
    def can_play_on(self) -> bool:
        """Whether the board of a moment or a move is on show, with something left to do."""
        return self.moment is not None or (self.move is not None and not self.position.solved)

    def play_on(self) -> Game:
        """A game from the start of what is on show. It counts for nothing, as it has been seen."""
        moment = self.moment
        start = self._before(moment.event) if isinstance(moment, Mistake) else self.position
        if isinstance(moment, Split) and not moment.way_on:
            start = self._before(moment.events.start)
        return Game(self._game.givens, Origin.REVIEW, self._game.level, start=start)

    # A second try

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now: only an answer, or filling in the notes."""
        return self.is_asking and verb in (*_ANSWERS, Verb.FILL_NOTES)

    def do(self, command: Command) -> Outcome:
        """Judge a second try. In notes mode, to write a digit is to strike it."""
        if not (isinstance(self.moment, Split) and self.takes(command.verb)):
            return NOTHING
        if command.verb is Verb.FILL_NOTES:
            self.position = self.position.apply(FillNotes())
            return DONE
        cell = self.cursor.cell if command.cell is None else command.cell
        places = command.verb is Verb.WRITE and self.cursor.mode is Mode.DIGITS
        return told(self._judge(self.moment, (cell, command.digits[0]), places))

    def _judge(self, crux: Split, move: Candidate, places: bool) -> str:
        """The answer to a second try. A move that follows leads on to the frames."""
        cell, digit = move
        if crux.board.grid[cell]:
            return f"{cell_name(cell)} is already filled."
        if not places and not crux.board.has(move):
            return f"{cell_name(cell)} has no {digit} to strike."
        if (self.mistakes.solution[cell] == digit) != places:
            return "Not that. Look again."
        proof = Sliced(proof_of(move, places, crux.board, crux.way_on)).work()
        if not proof:
            return "That is true, but the easiest steps do not prove it. Look again."
        step, board = a_technique(LADDER[hardest(proof).technique].name), crux.board.copy()
        board.apply((), [gone for each in proof for gone in each.eliminate])
        if not (places or proof[-1] in crux.way_on or any(singles_on(board))):
            return f"That follows by {step}, but it opens no single. Look again."
        self.shown = 1
        return f"Yes: it follows by {step}."

    # Boards and frames

    @cached_property
    def _moves(self) -> list[int]:
        """The indexes of the events that changed the board."""
        return [i for i, event in enumerate(self._game.log) if event.position != self._before(i)]

    def _before(self, index: int) -> Position:
        """The board just before an event."""
        return self._game.log[index - 1].position if index else self._game.start

    def _board_of(self, moment: Moment | None) -> Position:
        """The board that goes with a moment, or with the summary."""
        log = self._game.log
        if moment is None:
            return Position(self._game.position.grid)
        if isinstance(moment, Overlooked):
            return moment.position
        if isinstance(moment, Mistake):
            return log[moment.event].position
        if not moment.way_on:
            return self._before(moment.events.stop)
        position = self._before(moment.events.start)
        for index in moment.events:  # on to the last notes that were written before any digit
            if log[index].position.grid != position.grid:
                break
            position = log[index].position
        return _with_notes_of(position, moment.board)

    def _lessons_of(self, moment: Moment | None) -> list[Hint]:
        """The way on from a crux, the single that was overlooked, or why a mistake is one."""
        if isinstance(moment, Overlooked):
            return [Hint.of(moment.single)._replace(board=moment.position)]
        if isinstance(moment, Mistake):
            return [correction_of(self._game.givens, self.position, self.mistakes)]
        lessons, position = [], self.position
        for step in moment.way_on if moment else ():
            lessons.append(Hint.of(step)._replace(board=position))
            gone = CandidateSet.of(step.eliminate)
            position = replace(position, notes=position.notes - gone, struck=position.struck | gone)
        return lessons


def _with_notes_of(position: Position, board: CandidateGrid) -> Position:
    """A crux's board, with the player's notes. Those that they went on to strike are put back."""
    grid = board.grid
    for cell in CELLS:
        if position.grid[cell] != grid[cell]:
            position = position.apply(Place(cell, grid[cell]) if grid[cell] else Erase(cell))
    struck = CandidateSet.of(board.struck)
    put_back = CandidateSet.of(filter(board.has, position.struck))
    return replace(position, notes=(position.notes | put_back) - struck, struck=struck)
