"""The review of a game, on the board."""

from dataclasses import replace
from textwrap import wrap

from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size

from ninefold import about
from ninefold.core.grid import BLANK, CELLS
from ninefold.core.phrases import in_r1c1
from ninefold.play.clock import clock_face
from ninefold.play.narration import hint_saying
from ninefold.review import words
from ninefold.review.moments import Moment, Verdict
from ninefold.review.replay import Replay
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.hints import hint_card
from ninefold.ui.drawing.hint_scenes import hint_scene
from ninefold.ui.drawing.palette import Ink, Tint
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import (
    playing_scene,
    position_scene,
    tinted,
    with_mistakes,
    with_trial,
)
from ninefold.ui.keys import bind
from ninefold.ui.messages import Play
from ninefold.ui.page import Page
from ninefold.ui.review.timeline import legend, timeline
from ninefold.ui.widgets.buttons import packed
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_STEP_HELP = "next, previous move"  # bindings with the same help share a line of the help page
_JUMP_HELP = "next, previous key moment"  # for Tab and Shift+Tab
_TURN_HELP = "show the move; again for its reason"  # for h and ]
_STEP = bind(  # the key bar shows it for both directions
    "right", "right", "step(1)", label="Move", help=_STEP_HELP, key_display="←→"
)
_JUMP = bind("jump", "tab", "jump(1)", label="Key moment", help=_JUMP_HELP)  # forwards
_SHOW = bind("hint", keys.HINT.key, "turn(1)", label="Show me", help=_TURN_HELP)  # as for a hint
_TURN_BACK = bind(  # through the frames
    "page_up", "left_square_bracket,pageup", "page(-1)", label="Previous", help="previous frame"
)
_PLAY_ON = bind("play_on", "enter", label="Play on", help="play on from here")  # as a new game
_CLOSE = bind("cancel", "escape,q", "close", label="Back", help="go back")  # a level
_LESSON = bind("lesson", "t", label="Lesson", help="the lesson on the technique in view")
_FULL_BAR = 80  # columns that the key bar needs for every key, with its full label
_TALL_PANEL = 28  # lines that the panel needs, for bars of two lines
_ANSWERING = ("do", "move", "notes", "go_to", "highlight")  # the actions of a second try


class ReviewScreen(Page):
    """Passes actions to a `Replay`, and shows it."""

    BINDINGS = [  # `bar_keys` says which of them the key bar shows
        # During a second try, the arrows move the cursor. At other times they fall through.
        *(replace(binding, tooltip="") for binding in keys.MOVE[:4]),
        _STEP,
        bind("left", "left", "step(-1)", help=_STEP_HELP),
        _JUMP,
        bind("jump_back", "shift+tab", "jump(-1)", help=_JUMP_HELP),
        *keys.digits("try again: place a digit, or strike a note"),
        keys.NOTES,
        *(replace(binding, tooltip="") for binding in (keys.GO_TO, keys.HIGHLIGHT)),
        bind("summary", "home", "show_moment(None)", help="the summary"),
        _SHOW,
        _TURN_BACK,
        bind("page_down", "right_square_bracket,pagedown", "page(1)", help=_TURN_HELP),
        *keys.PEEK,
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
        """A second try, a lesson's frames, the board after the move, or the last board."""
        replay, givens = self.replay, self.replay.review.game.givens
        moment, lesson = replay.moment, replay.lesson
        if moment and replay.asking:
            return playing_scene(replay.position, givens, replay.cursor)
        if moment and lesson:
            return hint_scene(Scene(), lesson.board or moment.board, givens, lesson)
        position = moment.after if moment else replay.position
        scene = position_scene(position, givens)
        if moment and moment.verdict is Verdict.TRIED:
            tried = [cell for cell in CELLS if position.grid[cell] != moment.before.grid[cell]]
            return with_trial(scene, tried)._replace(cursor=moment.candidates[0][0])
        scene = with_mistakes(scene, replay.mistakes_on(position))
        if moment is None or moment.verdict in (Verdict.MISTAKE, Verdict.GAVE_UP):
            return scene
        cells = [cell for cell, _ in moment.candidates]
        return tinted(scene, cells, Tint.MATCH)._replace(cursor=cells[0])

    def facts(self) -> Facts:
        """The time of the moment on show, and the timeline. A second try has a game's panel."""
        replay, moment = self.replay, self.replay.moment
        if replay.asking:
            return self.controls.facts("Review", "")._replace(brief="Find the move")
        clock = clock_face(moment.seconds if moment else replay.review.game.clock.seconds)
        return Facts("Review", clock, replay.position, BLANK, chart=self._timeline())

    def _timeline(self) -> list[Content]:
        """The timeline's lines. A lesson's frames need their room."""
        replay, with_par = self.replay, not self.app.settings.hide_strength
        if replay.lesson or not replay.review.moments:
            return []
        panel = self.app.arrangement.panel
        size = Size(panel.width, 2 if panel.height >= _TALL_PANEL else 1)
        return timeline(replay.review, replay.index, size, self.app.palette, with_par)

    def card(self) -> Card:
        """The summary, a question, a verdict, or a frame of its lesson."""
        replay, moment = self.replay, self.replay.moment
        if moment is None:
            return self._summary()
        if lesson := replay.lesson:
            return hint_card(self.app, lesson, hint_saying(lesson, replay.lesson_title))
        return self._moment_card(moment)

    def _moment_card(self, moment: Moment) -> Card:
        """The question or the verdict, with the answer to a second try."""
        review = self.replay.review
        if self.replay.asking:
            card = Card.of(words.question(review, moment))
            return card._replace(text=self.message or card.text)
        card = Card.of(words.verdict(review, moment))
        return card._replace(text=f"{self.message}\n\n{card.text}".strip(), reading=True)

    def _summary(self) -> Card:
        """Par and strength, the counts, where the time went, and what to work on."""
        review, palette = self.replay.review, self.app.palette
        standing = words.standing(review, self.app.settings.hide_strength)
        if not (review.done and review.game.unique):
            text = "\n".join([*standing, words.NOT_JUDGED if review.done else words.WAITING])
            return Card("Summary", text, reading=True)
        named = in_r1c1 if self.app.settings.r1c1 else str
        is_roomy = self.app.arrangement.beside
        width = self.app.arrangement.panel.width - (0 if is_roomy else 4)  # a box takes the rest
        air = [Content()] if is_roomy else []
        lines = [
            *packed(map(Content, standing), width),
            *packed(map(Content, words.tally(review)), width),
            *air,
        ]
        for loss in review.losses[: words.MOST_LOSSES]:
            seconds = f"{clock_face(loss.seconds)} "
            first, *rest = wrap(named(words.loss_words(loss)), width - len(seconds))
            lines.append(palette.text(seconds, Ink.ACCENT, bold=True) + first)
            lines += [Content(line).pad_left(len(seconds)) for line in rest]
        if praise := words.praise(review):
            lines.append(palette.text(praise, Ink.GOOD))
        if advice := words.advice(review):
            lines += [*air, palette.text(advice, Ink.ACCENT, bold=True)]
        title = "Summary" if is_roomy else f"Review {clock_face(review.game.clock.seconds)}"
        return Card(
            title, review.trouble, chart=lines, legend=legend(review, palette), reading=True
        )

    def bar_keys(self) -> list[Binding]:
        """Only the keys that work on this moment, the most useful first."""
        replay, review = self.replay, self.replay.review
        lesson = [_LESSON] if self.check_action("lesson", ()) else []
        leave = [keys.HELP, _CLOSE]
        narrow = self.app.size.width < _FULL_BAR
        jump = [replace(_JUMP, description="Moment") if narrow else _JUMP]
        if not any(map(review.matters, review.moments)):
            jump = []
        if replay.asking:
            return [_SHOW, replace(keys.NOTES, description="Strike"), *jump, *leave]
        if replay.lesson:
            onward = [replace(_SHOW, description="Next")] if replay.shown < replay.frames else jump
            return [*onward, _TURN_BACK, *lesson, *leave]
        if replay.moment is None:
            return [*jump, _STEP, *lesson, *leave]
        why = replace(_SHOW, description="Why")
        if narrow:  # the summary has shown the arrows, and the frames offer the lesson
            return [*(jump or [_STEP]), why, replace(_PLAY_ON, description="Play"), *leave]
        return [*jump, _STEP, why, _PLAY_ON, *lesson, *leave]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An answer needs a question, playing on needs a moment, and a lesson a technique."""
        if action in _ANSWERING:
            return self.replay.asking
        if action == "lesson":
            return self.replay.technique is not None
        return action != "play_on" or self.replay.moment is not None

    def action_step(self, direction: int) -> None:
        """Go to the next move or the previous one."""
        self.replay.step(direction)

    def action_jump(self, direction: int) -> None:
        """Go to the next key moment, or the previous one."""
        self.replay.jump(direction)

    def action_show_moment(self, index: int | None) -> None:
        """Go to one moment, or to the summary."""
        self.replay.go_to(index, ask=True)

    def action_turn(self, by: int) -> None:
        """Show the move, or turn the frames of its lessons."""
        self.replay.turn(by)

    def action_page(self, by: int) -> None:
        """Scroll the card; or at its end, turn."""
        if not self.desk.card_view.read_on(by):
            self.action_turn(by)

    def action_play_on(self) -> None:
        """Play from just before this moment."""
        if moment := self.replay.moment:
            self.post_message(Play(self.replay.review.play_on(moment)))

    def action_lesson(self) -> None:
        """Open the lesson on the technique in view."""
        from ninefold.ui.learn.lesson import LessonScreen  # slow to import

        if technique := self.replay.technique:
            self.app.push_screen(LessonScreen(technique))

    def action_close(self) -> None:
        """Put the frames away, or else a question, or else go back to the result."""
        if self.replay.shown or self.replay.asking:
            self.replay.go_to(self.replay.index if self.replay.shown else None)
        else:
            self.app.pop_screen()
