"""The best times screen."""

from textual.content import Content

from ninefold.logic.levels import Level
from ninefold.play.clock import clock_face
from ninefold.storage.store import StorageError
from ninefold.storage.times import Standing, times_store
from ninefold.ui.keys import bind
from ninefold.ui.screens.text import TextScreen

FOOTNOTE = (
    "Only a New Game won without a hint, the solver or a check sets a record."  # under the table
)


class BestTimesScreen(TextScreen):
    """Games won and the best times, by level."""

    BINDINGS = [bind("close", "escape,q,enter", "app.pop_screen", label="Back")]  # the only key

    def __init__(self) -> None:
        """Show the times."""
        super().__init__("Best Times")

    def text(self, width: int) -> Content:
        """The table, or why there is none."""
        try:
            standings = times_store().load()
        except StorageError as error:
            return Content.styled(str(error), "$nf-bad")
        wide = width >= 76
        columns = f"{'':9}{'Won':>5}{'Best':>9}  {'Set on':10}"
        if wide:
            columns += "  Next best"
        rows = [_row(level, standings[level], wide) for level in Level]
        footnote = Content.styled(FOOTNOTE, "$nf-muted")
        return Content("\n").join(
            [Content.styled(columns, "$nf-muted"), *rows, Content(), footnote]
        )


def _row(level: Level, standing: Standing, wide: bool) -> Content:
    """One level's line."""
    faces = [clock_face(record.seconds) for record in standing.best] or ["–"]
    day = standing.best[0].day.isoformat() if standing.best else ""
    return Content.assemble(
        (f"{level.title:9}", "bold"),
        f"{standing.won:5}",
        (f"{faces[0]:>9}", "bold $nf-accent"),
        f"  {day:10}",
        f"  {'  '.join(faces[1:])}" if wide else "",
    )
