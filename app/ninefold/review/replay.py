"""Going through a review: a moment or a move at a time, with a second try at each crux."""

from dataclasses import replace
from functools import cached_property, partial

from ninefold import about
from ninefold.core.grid import CELLS, Cell
from ninefold.core.phrases import joined
from ninefold.core.tags import either, time_tag
from ninefold.learn.lesson import Lesson
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import REVEAL, hardest
from ninefold.play import actions, narration
from ninefold.play.actions import Action
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.commands import (
    DONE,
    LEFT,
    NOTHING,
    Command,
    Origin,
    Outcome,
    Verb,
    What,
    leading_to,
    told,
)
from ninefold.play.corrections import correction_of
from ninefold.play.cursor import Cursor
from ninefold.play.game import Game
from ninefold.play.hints import Hint
from ninefold.play.mistakes import Mistakes, find_mistakes
from ninefold.play.moves import Erase, Place
from ninefold.play.position import Position
from ninefold.player import selector
from ninefold.review import words
from ninefold.review.overlooked import Overlooked
from ninefold.review.review import Review
from ninefold.review.second_try import SecondTry
from ninefold.review.splits import Split
from ninefold.review.timing import Moment
from ninefold.review.wrong_branches import Mistake
from ninefold.views import tools
from ninefold.views.hint_scenes import hint_scene
from ninefold.views.scene import Scene, Tint
from ninefold.views.scenes import playing_scene, position_scene, tinted, with_mistakes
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
from ninefold.words import Saying

_SPLITS, _MOVES = "next, previous split or loss", "next, previous move"  # a line of help each
_JUMP = Action(
    "jump",
    "tab",
    "Next split",
    either(_SPLITS, "the next split or loss; or type its number"),
    ("next", "n", ""),
)
_JUMP_BACK = Action(
    "jump_back", "shift+tab", "", either(_SPLITS, "the split or loss before"), ("previous",)
)
_STEP = Action(
    "right", "right", "Moves", either(_MOVES, "a move on"), ("next move",), key_label="←→"
)
_STEP_BACK = Action("left", "left", "", either(_MOVES, "a move back"), ("previous move",))
_SUMMARY = Action("summary", "home", "", "the summary", ("summary", "review"))
_SHOW = Action("hint", "h", "Show me", "show the step, a part at a time", ("show", "hint"))
_READ_ON = _SHOW._replace(label="Next", words=_JUMP.words)  # once the frames are begun
_PAGE_ON = actions.NEXT_FRAME._replace(help=_SHOW.help, command=None)
_PAGE_BACK = actions.PREVIOUS_FRAME._replace(help="previous part", words=(), command=None)
_READ_BACK = Action("read_back", "", help="the previous part of the step", words=("previous",))
_AWAY = Action("away", "w", "Was away", "mark this as time away, or unmark it", ("away",))
_PLAY_ON = Action("play_on", "enter", "Play on", "play on from here", ("play on",))
_LESSON = Action("lesson", "t", "Lesson", "the lesson on the technique in view", ("lesson",))
_CLOSE = Action("cancel", "escape,q", "Back", "go back", ("back",))  # a level
_ANSWER = actions.digits(
    "try a crux again: place a digit, or eliminate a note", "B7 5", "eliminate B7 5"
)
_FILL = actions.FILL._replace(help="fill in the notes")
_FULL_BAR = 80  # columns that the key bar needs for every key, with its full label


class Replay(Controller):
    """The controller of a review. It shows the summary, or one moment, or one move."""

    ACTIONS = (  # in the order of the help page
        *(_JUMP, _JUMP_BACK, _STEP, _STEP_BACK, *_ANSWER, actions.NOTES._replace(words=()), _FILL),
        *(Action(action.id, action.keys) for action in (actions.GO_TO, actions.HIGHLIGHT)),
        *(_SUMMARY, _SHOW, _PAGE_BACK, _PAGE_ON, *actions.PEEK, _AWAY, _PLAY_ON, _LESSON),
        *(actions.HELP, _CLOSE),
    )
    ABOUT = about.REVIEW  # for help

    def __init__(self, review: Review) -> None:
        """Open on the summary."""
        self.review, self._game = review, review.game  # which may still be under way; its game
        self.moment: Moment | None = None  # the one on show
        self.move: int | None = None  # or the index in the log of the move on show
        self.position = Position(self._game.position.grid)  # the board on show
        self.attempt: SecondTry | None = None  # at a crux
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
        return self.attempt is not None and not self.shown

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
            title = "The step" if isinstance(self.moment, Split) else "Why"
            return narration.hint_saying(self.frame, title)
        if self.moment:
            saying = words.account(self.review.timing, self.moment, hide_par)
            text = f"{saying.text}\n\n{words.TRY_AGAIN}" if self.is_asking else saying.text
            return saying._replace(text=text)
        index = self.move or 0
        move = Outcome(What.DONE, before=self._before(index), after=self.position)
        title = f"Move {self._moves.index(index) + 1} of {len(self._moves)}"
        text = narration.change(move) or "A hidden note has changed."
        return Saying(title, f"At {time_tag(self.seconds)}", text)

    # From place to place

    def show(self, moment: Moment | None) -> None:
        """Show a moment, or the summary."""
        self.moment, self.move, self.shown = moment, None, 0
        self.position = self._board_of(moment)
        lessons = self._lessons_of(moment)
        self.frames = [h._replace(shown=n + 1) for h in lessons for n in range(len(h.frames))]
        self.attempt = None
        if isinstance(moment, Split) and moment.technique not in (None, REVEAL):
            self.attempt = SecondTry(moment, self.position, self._game.givens)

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

    def toggle_away(self) -> Outcome:
        """Mark what is on show as time away, or take the mark off."""
        moment = self.moment
        is_done = isinstance(moment, Split | Overlooked) and self.review.toggle_away(moment)
        self.shown = 0
        return DONE if is_done else told(words.TOO_LATE)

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

    def _close(self) -> Outcome:
        """Put the frames away, or else go to the summary, or else leave."""
        if self.is_on_summary:
            return LEFT
        self.show(self.moment if self.shown else None)
        return DONE

    # A second try

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now: only at a crux."""
        return self.attempt is not None and not self.shown and self.attempt.takes(verb)

    def do(self, command: Command) -> Outcome:
        """Pass a command on to the second try. A move that follows leads on to the frames."""
        if self.attempt is None or not self.takes(command.verb):
            return NOTHING
        outcome, self.position = self.attempt.do(command), self.attempt.position
        if self.attempt.over:
            self.shown, self.attempt.over = 1, False
        return outcome

    # The view

    def view(self, viewer: Viewer) -> View:
        """The summary, a moment, a move or a frame."""
        if viewer.in_words:  # a line that is said cannot be brought up to date later
            self.review.job.finish()
        cursor = self.attempt.cursor if self.attempt and self.is_asking else None
        facts = Facts("Review", time_tag(self.seconds), brief="Find the move" if cursor else "")
        offers, scene, givens = self._offers(cursor), self._scene(cursor), self._game.givens
        featured = self._featured({offer.action.id for offer in offers}, viewer)
        focus = Focus(whole=self.position.grid if cursor else None)
        card = self._card(viewer)
        return View(scene, facts, card, offers, featured, self.position, givens, cursor, focus)

    def _scene(self, cursor: Cursor | None) -> Scene:
        """A second try, a frame of some reasoning, or a board with what matters on it."""
        givens = self._game.givens
        if cursor:
            return playing_scene(self.position, givens, cursor)
        if frame := self.picture:
            return hint_scene(Scene(), frame.board or self.position, givens, frame)
        scene = with_mistakes(position_scene(self.position, givens), self.mistakes)
        return tinted(scene, self.new_cells, Tint.MATCH)

    def _card(self, viewer: Viewer) -> Card:
        """The words for what is on show, with the answer to the last key."""
        if self.is_on_summary:
            return Card(self._summary(viewer), is_long=True)
        says = self.saying(viewer.settings.hide_strength)
        if self.frame:
            text = joined(viewer.message, says.text, between="\n\n")
            return Card(says._replace(text=text), hint=self.frame)
        return Card(says._replace(text=viewer.message or says.text), is_long=not self.is_asking)

    def _summary(self, viewer: Viewer) -> Saying:
        """The words of the summary. A screen adds the table of splits to them."""
        review, hides = self.review, viewer.settings.hide_strength
        if not review.timing.splits:
            lines = [
                *words.standing(review, hides),
                words.NOT_TIMED if review.done else words.WAITING,
            ]
            return Saying("Summary", text="\n".join(lines))
        if viewer.in_words:
            return Saying("Review", text=joined(words.in_short(review, hides), review.trouble))
        title = "Splits" if viewer.has_panel else f"Review {time_tag(self.seconds)}"
        return Saying(title, text=review.trouble)

    def _offers(self, cursor: Cursor | None) -> list[Offer]:
        """Each action needs something on show to work on."""
        offers = self.commands(self.ACTIONS)
        if cursor:  # the arrows then move it, and not through the moves
            offers += [*tools.moving(cursor, self.position)[:4], tools.notes_mode(cursor)]
            offers += left_to_front_end(actions.GO_TO, actions.HIGHLIGHT)
        for number, moment in enumerate(self.review.timing.moments, 1):
            by_number = Action(f"moment_{number}", "", words=(str(number),))
            offers.append(Offer(by_number, partial(self.show, moment)))
        if 0 < self.shown < len(self.frames):  # or a listener's Enter would skip the conclusion
            offers.append(Offer(_READ_ON, partial(self.turn, 1)))
        if self.shown > 1:
            offers.append(Offer(_READ_BACK, partial(self.turn, -1)))
        if self.review.timing.splits:
            offers += [
                Offer(_JUMP, partial(self.jump, 1)),
                Offer(_JUMP_BACK, partial(self.jump, -1)),
            ]
        if self.frames:
            offers.append(Offer(_SHOW, partial(self.turn, 1)))
        if self.can_be_away:
            offers.append(Offer(_AWAY, self.toggle_away))
        if self.can_play_on:
            offers.append(Offer(_PLAY_ON, lambda: leading_to(self.play_on())))
        if technique := self.technique:
            offers.append(Offer(_LESSON, lambda: leading_to(Lesson(technique))))
        return [
            *offers,
            Offer(_STEP, partial(self.step, 1)),
            Offer(_STEP_BACK, partial(self.step, -1)),
            Offer(_PAGE_ON, partial(self.turn, 1)),
            Offer(_PAGE_BACK, partial(self.turn, -1)),
            Offer(_SUMMARY, partial(self.show, None)),
            Offer(_CLOSE, self._close),
            *left_to_front_end(*actions.PEEK, actions.HELP),
        ]

    def _featured(self, offered: set[str], viewer: Viewer) -> list[Action]:
        """Those of the offers that matter for what is in view, the most useful first."""
        jump = _JUMP if viewer.width >= _FULL_BAR else _JUMP.called("Split")
        if self.is_asking:
            elimination = actions.NOTES._replace(label="Eliminate", words=())
            wanted = [
                _SHOW,
                elimination,
                *((jump, _AWAY) if self.position.notes else (_FILL, jump)),
            ]
        elif self.frame:
            is_last = self.shown == len(self.frames)
            wanted = [jump if is_last else _READ_ON, _PAGE_BACK, _LESSON]
        else:
            wanted = [jump, _SHOW.called("Why"), _AWAY, _STEP, _PLAY_ON]
            wanted += [_LESSON] if self.is_on_summary else []
        return [*(action for action in wanted if action.id in offered), actions.HELP, _CLOSE]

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
        """The step at a crux, the single that was overlooked, or why a mistake is one."""
        if isinstance(moment, Overlooked):
            return [Hint.of(moment.single)._replace(board=moment.position)]
        if isinstance(moment, Mistake):
            return [correction_of(self._game.givens, self.position, self.mistakes)]
        lessons, position = [], self.position
        for step in moment.way_on if moment else ():
            lessons.append(Hint.of(step)._replace(board=position))
            gone = CandidateSet.of(step.eliminate)
            position = replace(
                position, notes=position.notes - gone, eliminated=position.eliminated | gone
            )
        return lessons


def _with_notes_of(position: Position, board: CandidateGrid) -> Position:
    """A crux's board, with the player's notes. Those that they later eliminated are put back."""
    grid = board.grid
    for cell in CELLS:
        if position.grid[cell] != grid[cell]:
            position = position.apply(Place(cell, grid[cell]) if grid[cell] else Erase(cell))
    eliminated = CandidateSet.of(board.eliminated)
    put_back = CandidateSet.of(filter(board.has, position.eliminated))
    return replace(position, notes=(position.notes | put_back) - eliminated, eliminated=eliminated)
