"""The review of a game, on the board."""

from dataclasses import replace

from textual.binding import Binding
from textual.content import Content

from ninefold.core.grid import BLANK
from ninefold.logic.ladder import REVEAL
from ninefold.play.clock import clock_face
from ninefold.play.narration import hint_saying
from ninefold.play.position import Position
from ninefold.review import words
from ninefold.review.moments import Verdict
from ninefold.review.replay import Replay
from ninefold.ui import keys
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.hints import hint_card
from ninefold.ui.drawing.hint_scenes import hint_scene
from ninefold.ui.drawing.palette import Ink, Tint
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import changed, position_scene
from ninefold.ui.keys import bind
from ninefold.ui.messages import Play
from ninefold.ui.page import Page
from ninefold.ui.review.timeline import PAUSE_SIGN, SIGNS, columns_of, scale, timeline
from ninefold.ui.widgets.buttons import running
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_STEP_HELP = "next, previous move"  # bindings with the same help share a line of the help page
_JUMP_HELP = "next, previous moment that mattered"  # for Tab and Shift+Tab
_TURN_HELP = "show the reason for a move; again for each frame"  # for h and ]
_STEP = replace(  # the key bar shows it for both directions
    bind("right", "right", "step(1)", label="Move", help=_STEP_HELP), key_display="←→"
)
_JUMP = bind("jump", "tab", "jump(1)", label="Key moment", help=_JUMP_HELP)  # forwards
_SHOW = bind("hint", keys.HINT.key, "turn(1)", label="Show me", help=_TURN_HELP)  # as for a hint
_TURN_BACK = bind(  # through the frames
    "page_up", "left_square_bracket,pageup", "turn(-1)", label="Back", help="previous frame"
)
_PLAY_ON = bind("play_on", "enter", label="Play on", help="play on from here")  # as a new game
_CLOSE = bind("cancel", "escape,q", "close", label="Close", help="close")  # the frames, or all
_FULL_BAR = 70  # columns that the key bar needs for every key, with its full label
_MEANINGS = {  # of the timeline's signs
    Verdict.MISTAKE: "mistake",
    Verdict.LEAP: "leap: right, unproved",
    Verdict.GAVE_UP: "gave up",
    Verdict.HELPED: "help",
}


class ReviewScreen(Page):
    """Passes actions to a `Replay`, and shows it."""

    BINDINGS = [  # `bar_keys` says which of them the key bar shows
        _STEP,
        bind("left", "left", "step(-1)", help=_STEP_HELP),
        _JUMP,
        bind("jump_back", "shift+tab", "jump(-1)", help=_JUMP_HELP),
        bind("summary", "home", "go_to(None)", help="the summary"),
        _SHOW,
        _TURN_BACK,
        bind("page_down", "right_square_bracket,pagedown", "turn(1)", help=_TURN_HELP),
        *keys.PEEK,
        _PLAY_ON,
        replace(
            keys.LESSON, action="lesson", tooltip="the lesson on the technique in view, or help"
        ),
        replace(keys.HELP, tooltip=""),
        _CLOSE,
    ]
    ABOUT = (  # for help
        "The review goes through your game move by move. Each bar of the timeline is as tall as "
        "the move was slow, and a sign marks a mistake, a leap, help or a long pause."
    )

    def __init__(self, replay: Replay) -> None:
        """Show a review. It goes on being worked out between keys."""
        super().__init__()
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.replay = replay  # the controller

    def on_mount(self) -> None:
        """Judge the game."""
        self.think_between_keys(self._judge)

    def _judge(self) -> bool:
        """Judge for a moment, and show the verdicts so far. Returns whether to go on."""
        more = self.replay.think()
        self.redraw()
        return more

    def scene(self) -> Scene:
        """The frames of a lesson; or the board just after the move; or for the summary, the end."""
        game, moment, lesson = self.replay.review.game, self.replay.moment, self.replay.lesson
        if moment is None:
            return position_scene(Position(game.position.grid), game.givens)
        after = moment.event.position if moment.event else moment.before
        if lesson and lesson.step:
            return hint_scene(Scene(), lesson.board or moment.before, game.givens, lesson)
        if lesson:
            # The scene crosses out a wrong digit, so it needs the board that has it.
            wrong = after if moment.verdict is Verdict.MISTAKE else moment.before
            return hint_scene(Scene(), wrong, game.givens, lesson)
        scene = position_scene(after, game.givens)
        if moment.candidate is None:
            return scene
        cell, _ = moment.candidate
        if moment.verdict is Verdict.MISTAKE:
            sign, ink = SIGNS[Verdict.MISTAKE]
            return changed(
                scene, [cell], lambda look: look._replace(ink=ink, tint=Tint.CLASH, badge=sign)
            )
        return scene._replace(cursor=cell)

    def facts(self) -> Facts:
        """The time of the moment on show, and the timeline."""
        review, moment = self.replay.review, self.replay.moment
        clock = clock_face(moment.seconds if moment else review.game.clock.seconds)
        position = moment.before if moment else review.game.position
        return Facts(
            "Review", clock, position, BLANK, chart=self._timeline(self.app.arrangement.panel.width)
        )

    def _timeline(self, width: int) -> list[Content]:
        """The timeline's lines, under its scale. A click on a column goes there."""
        moments = self.replay.review.moments
        columns = columns_of(len(moments), width)
        # Of the moments that share a column, a click takes one that mattered.
        targets = [max(column, key=lambda index: moments[index].matters) for column in columns]
        lines = [
            Content("").join(
                running(sign, f"screen.go_to({target})")
                for sign, target in zip(line, targets, strict=True)
            )
            for line in timeline(moments, self.replay.index, width, self.app.palette)
        ]
        return [scale(moments, self.app.palette), *lines]

    def card(self) -> Card:
        """The summary, a verdict, or a frame of its lesson."""
        replay, moment = self.replay, self.replay.moment
        if moment is None or replay.index is None:
            return self._summary()
        if lesson := replay.lesson:
            return hint_card(self.app, lesson, hint_saying(lesson, "Why"))
        _, ink = SIGNS.get(moment.verdict, PAUSE_SIGN if moment.stuck else ("", Ink.GOOD))
        title = (
            f"Move {replay.index + 1}, in {clock_face(moment.waited)}"
            if moment.event
            else "The end"
        )
        return Card(title, words.remark(moment), (), ink, words.heading(moment), reading=True)

    def _summary(self) -> Card:
        """The counts, and the one thing to work on."""
        review, palette = self.replay.review, self.app.palette
        if not review.game.unique:
            text = "The puzzle has several solutions, so there is only the timeline."
            return Card("Summary", text, reading=True)
        verdicts = {moment.verdict for moment in review.moments if moment.matters}
        signs = [(*SIGNS[verdict], _MEANINGS[verdict]) for verdict in SIGNS if verdict in verdicts]
        if any(moment.stuck for moment in review.moments):
            signs.append((*PAUSE_SIGN, "long pause"))
        legend = [
            palette.text(sign, ink, bold=True) + palette.text(f" {meaning}", Ink.MUTED)
            for sign, ink, meaning in signs
        ]
        text = "\n\n".join(filter(None, (words.advice(review), self.replay.trouble)))
        lead = words.tally(review)
        if not self.app.arrangement.beside:  # lines are scarce
            width = self.app.arrangement.floating_width - 4  # inside the card's box
            chart = self._timeline(width)
            return Card("Review", text, lead=lead.replace("\n", ", "), chart=chart, reading=True)
        return Card("Summary", text, lead=lead, legend=legend, reading=True)

    def bar_keys(self) -> list[Binding]:
        """Only the keys that work on this moment, the most useful first."""
        moment = self.replay.moment
        lesson = [keys.LESSON] if self.check_action("lesson", ()) else []
        if frames := self.replay.lesson:
            onward = [] if frames.is_whole else [replace(_SHOW, description="Next")]
            return [*onward, _TURN_BACK, *lesson, _CLOSE]
        narrow = self.app.size.width < _FULL_BAR
        jump = [replace(_JUMP, description="Jump") if narrow else _JUMP]
        if not any(each.matters for each in self.replay.review.moments):
            jump = []
        if moment is None:
            return [_STEP, *jump, *lesson, _CLOSE]
        if narrow:  # the summary has shown the arrows, and the frames offer the lesson
            why = [replace(_SHOW, description="Why")] if moment.lesson else []
            return [*(jump or [_STEP]), *why, replace(_PLAY_ON, description="Play"), _CLOSE]
        return [_STEP, *jump, *([_SHOW] if moment.lesson else []), _PLAY_ON, *lesson, _CLOSE]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Playing on needs a moment, and a lesson needs a technique."""
        if action == "lesson":
            return self.replay.review.judged and self.replay.technique not in (None, REVEAL)
        return action != "play_on" or self.replay.moment is not None

    def action_step(self, direction: int) -> None:
        """Go to the next move or the previous one."""
        self.replay.step(direction)

    def action_jump(self, direction: int) -> None:
        """Go to the next moment that mattered, or the previous one."""
        self.replay.jump(direction)

    def action_go_to(self, index: int | None) -> None:
        """Go to one moment, or to the summary."""
        self.replay.go_to(index)

    def action_turn(self, by: int) -> None:
        """Turn the frames of the moment's lesson."""
        self.replay.turn(by)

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
        """Put the frames away, or with none on show, go back to the result."""
        if self.replay.shown:
            self.replay.go_to(self.replay.index)
        else:
            self.app.pop_screen()
