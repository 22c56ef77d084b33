"""One technique in Progress: its history, and the ways to its lesson and its drill."""

from random import Random

from textual.content import Content

from ninefold import about
from ninefold.learn.drill import Drill
from ninefold.learn.lesson import Lesson
from ninefold.logic.ladder import LADDER
from ninefold.player import report
from ninefold.ui import keys
from ninefold.ui.column import TextScreen
from ninefold.ui.drawing.plots import bar_chart, most_bars
from ninefold.ui.keys import bind
from ninefold.ui.messages import Open
from ninefold.views.scene import Ink

CHART_HEIGHT = 6  # lines
AROUND_TEXT = 6  # columns: the frame, the padding and a scrollbar
WIDEST_TEXT = 68  # columns


class HistoryScreen(TextScreen):
    """A few sentences, over a chart of the technique's speed."""

    OPENS_PASTES = False  # a stray one must not take the player away
    ABOUT = about.PROGRESS  # for help
    BINDINGS = [  # besides those that scroll
        bind("enter", "enter", "lesson", label="Lesson", help="its lesson"),
        bind("drill", "d", label="Drill", help="its drill"),
        keys.HELP,
        keys.BACK,
    ]

    def __init__(self, technique: str) -> None:
        """Show the technique with this id."""
        super().__init__(LADDER[technique].name)
        self._technique = technique  # its id

    def text(self) -> Content:
        """The sentences, and once there is a history, the chart."""
        palette, player = self.app.palette, self.app.player
        lines = [
            Content(self.app.written(sentence))
            for sentence in report.technique_words(player, self._technique)
        ]
        width = min(WIDEST_TEXT, self.app.size.width - AROUND_TEXT)
        if len(history := player.skill(self._technique).history[-most_bars(width) :]) > 1:
            bars = [(percent, Ink.GOOD if percent <= 100 else Ink.ACCENT) for percent in history]
            lines += [Content(), palette.text(report.HISTORY_CAPTION, Ink.MUTED), Content()]
            lines += bar_chart(palette, bars, (width, CHART_HEIGHT), lambda n: f"{n / 100:.1f}")
        return Content("\n").join(lines)

    def action_lesson(self) -> None:
        """Open the lesson."""
        self.post_message(Open(Lesson(self._technique)))

    def action_drill(self) -> None:
        """Start the drill."""
        self.post_message(Open(Drill(self.app.course, self._technique, Random())))
