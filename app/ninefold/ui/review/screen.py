"""The review of a game, on the board."""

from dataclasses import replace

from textual.binding import Binding
from textual.content import Content

from ninefold import about
from ninefold.core.grid import BLANK
from ninefold.core.phrases import in_r1c1
from ninefold.play.clock import clock_face
from ninefold.review import words
from ninefold.review.replay import Replay
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.hints import hint_card
from ninefold.ui.drawing.hint_scenes import hint_scene
from ninefold.ui.drawing.palette import Tint
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import playing_scene, position_scene, tinted, with_mistakes
from ninefold.ui.keys import bind
from ninefold.ui.messages import Play
from ninefold.ui.page import Page
from ninefold.ui.review.summary import summary_lines
from ninefold.ui.review.timeline import timeline
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_STEP_HELP = "next, previous move"  # bindings with the same help share a line of the help page
_JUMP_HELP = "next, previous split or loss"  # for Tab and Shift+Tab
_TURN_HELP = "show the step, a frame at a time"  # for h and ]
_STEP = bind(  # the key bar shows it for both directions
    "right", "right", "step(1)", label="Moves", help=_STEP_HELP, key_display="←→"
)
_JUMP = bind("jump", "tab", "jump(1)", label="Next split", help=_JUMP_HELP)  # forwards
_SHOW = bind("hint", keys.HINT.key, "turn(1)", label="Show me", help=_TURN_HELP)  # as for a hint
_TURN_BACK = bind(  # through the frames
    "page_up", "left_square_bracket,pageup", "page(-1)", label="Previous", help="previous frame"
)
_AWAY = bind("away", "w", label="Was away", help="mark this as time away, or unmark it")
_PLAY_ON = bind("play_on", "enter", label="Play on", help="play on from here")  # as a new game
_CLOSE = bind("cancel", "escape,q", "close", label="Back", help="go back")  # a level
_LESSON = bind("lesson", "t", label="Lesson", help="the lesson on the technique in view")
_FULL_BAR = 80  # columns that the key bar needs for every key, with its full label
_ABOVE_CARD = 6  # lines of the panel that the heading, the timeline and the card's title take
_ANSWERING = ("do", "move", "notes", "go_to", "highlight")  # the actions of a second try


class ReviewScreen(Page):
    """Passes actions to a `Replay`, and shows it."""

    BINDINGS = [  # `bar_keys` says which of them the key bar shows
        # During a second try, the arrows move the cursor. At other times they fall through.
        *(replace(binding, tooltip="") for binding in keys.MOVE[:4]),
        _JUMP,
        bind("jump_back", "shift+tab", "jump(-1)", help=_JUMP_HELP),
        _STEP,
        bind("left", "left", "step(-1)", help=_STEP_HELP),
        *keys.digits("try a crux again: place a digit, or strike a note"),
        keys.NOTES,
        replace(keys.FILL, tooltip="fill in the notes"),
        *(replace(binding, tooltip="") for binding in (keys.GO_TO, keys.HIGHLIGHT)),
        bind("summary", "home", "show_moment(None)", help="the summary"),
        _SHOW,
        _TURN_BACK,
        bind("page_down", "right_square_bracket,pagedown", "page(1)", help=_TURN_HELP),
        *keys.PEEK,
        _AWAY,
        _PLAY_ON,
        _LESSON,
        keys.HELP,
        _CLOSE,
    ]
    ABOUT = about.REVIEW  # for help

    def __init__(self, replay: Replay) -> None:
        """Show a review, which may still be under way."""
        super().__init__()
        self.replay = replay  # the controller
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.controls = Controls(self.desk, lambda: replay)  # for a second try

    def scene(self) -> Scene:
        """A second try, a frame of some reasoning, or a board with what matters on it."""
        replay, givens = self.replay, self.replay.review.game.givens
        if replay.is_asking:
            return playing_scene(replay.position, givens, replay.cursor)
        if frame := replay.picture:
            return hint_scene(Scene(), frame.board or replay.position, givens, frame)
        scene = with_mistakes(position_scene(replay.position, givens), replay.mistakes)
        return tinted(scene, replay.new_cells, Tint.MATCH)

    def facts(self) -> Facts:
        """The clock at what is on show, and the timeline. A second try has a game's panel."""
        replay = self.replay
        clock = clock_face(replay.seconds)
        if replay.is_asking:
            return self.controls.facts("Review", clock)._replace(brief="Find the move")
        return Facts("Review", clock, replay.position, BLANK, chart=self._timeline())

    def _timeline(self) -> list[Content]:
        """The timeline's lines. A frame's words need their room, and a status line has one bar."""
        replay, app = self.replay, self.app
        if replay.frame or not replay.review.timing.splits:
            return []
        with_par = not app.settings.hide_strength
        lines = timeline(replay, app.arrangement.panel.width, app.palette, with_par)
        return lines if app.arrangement.beside else lines[1:]

    def card(self) -> Card:
        """The summary, a moment, a move or a frame, with the answer to the last key."""
        replay = self.replay
        if replay.is_on_summary:
            return self._summary()
        saying = replay.saying(self.app.settings.hide_strength)
        if replay.frame:
            card = hint_card(self.app, replay.frame, saying)
            return card._replace(text=f"{self.message}\n\n{card.text}".strip())
        if replay.is_asking:
            return Card.of(saying)._replace(text=self.message or saying.text)
        return Card.of(saying)._replace(text=self.message or saying.text, reading=True)

    def _summary(self) -> Card:
        """Par and strength, the splits, where the time went, and what to work on."""
        review, settings, arrangement = self.replay.review, self.app.settings, self.app.arrangement
        if not review.timing.splits:
            standing = words.standing(review, settings.hide_strength)
            text = "\n".join([*standing, words.NOT_TIMED if review.done else words.WAITING])
            return Card("Summary", text, reading=True)
        title, room = "Splits", (arrangement.panel.width, arrangement.panel.height - _ABOVE_CARD)
        if not arrangement.beside:  # the card is in a box, over the board
            title = f"Review {clock_face(review.game.clock.seconds)}"
            room = (arrangement.floating_width - 4, arrangement.window.height - 3)
        named = in_r1c1 if settings.r1c1 else str
        lines = summary_lines(review, room, self.app.palette, settings.hide_strength, named)
        return Card(title, review.trouble, chart=lines, reading=True)

    def bar_keys(self) -> list[Binding]:
        """Only the keys that work on what is in view, the most useful first."""
        replay = self.replay
        jump = _JUMP if self.app.size.width >= _FULL_BAR else replace(_JUMP, description="Split")
        if replay.is_asking:
            wanted = [_SHOW, replace(keys.NOTES, description="Strike"), keys.FILL, jump]
        elif replay.frame:
            is_last = replay.shown == len(replay.frames)
            wanted = [jump if is_last else replace(_SHOW, description="Next"), _TURN_BACK, _LESSON]
        else:
            wanted = [jump, replace(_SHOW, description="Why"), _AWAY, _STEP, _PLAY_ON]
            wanted += [_LESSON] if replay.is_on_summary else []
        if replay.is_asking and replay.position.notes:
            wanted[2:] = [jump, _AWAY]
        offered = [key for key in wanted if self.check_action(key.action.partition("(")[0], ())]
        return [*offered, keys.HELP, _CLOSE]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Each action needs something on show to work on."""
        replay = self.replay
        if action in _ANSWERING:
            return replay.is_asking
        if action == "lesson":
            return replay.technique is not None
        needs = {
            "jump": bool(replay.review.timing.splits),
            "turn": bool(replay.frames),
            "away": replay.can_be_away,
            "play_on": replay.can_play_on,
        }
        return needs.get(action, True)

    def action_step(self, direction: int) -> None:
        """Go to the next move or the previous one."""
        self.replay.step(direction)

    def action_jump(self, direction: int) -> None:
        """Go to the next moment, or the previous one."""
        self.replay.jump(direction)

    def action_show_moment(self, index: int | None) -> None:
        """Go to one moment, or to the summary."""
        self.replay.show(None if index is None else self.replay.review.timing.moments[index])

    def action_turn(self, by: int) -> None:
        """Turn the frames of the moment's reasoning."""
        self.replay.turn(by)

    def action_page(self, by: int) -> None:
        """Scroll the card; or at its end, turn."""
        if not self.desk.card_view.read_on(by):
            self.action_turn(by)

    def action_away(self) -> None:
        """Mark the moment as time away, or take the mark off."""
        self.message = self.replay.toggle_away()

    def action_play_on(self) -> None:
        """Play from the board on show."""
        self.post_message(Play(self.replay.play_on()))

    def action_lesson(self) -> None:
        """Open the lesson on the technique in view."""
        from ninefold.ui.learn.lesson import LessonScreen  # slow to import

        if technique := self.replay.technique:
            self.app.push_screen(LessonScreen(technique))

    def action_close(self) -> None:
        """Put the frames away, or else go to the summary, or else go back to the result."""
        if self.replay.is_on_summary:
            self.app.pop_screen()
        else:
            self.replay.show(self.replay.moment if self.replay.shown else None)
