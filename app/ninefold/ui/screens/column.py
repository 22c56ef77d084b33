"""A screen that is a column in the middle of the window: the base of lists and texts."""

from textual.widgets import Static

from ninefold.ui.screens.page import Page


class ColumnScreen(Page):
    """A heading over something else."""

    CSS_PATH = "column.tcss"  # loaded with the first such screen, so a game starts without it
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (60, "-wide")]  # classes for that stylesheet
    VERTICAL_BREAKPOINTS = [(0, "-short"), (22, "-normal"), (33, "-tall")]  # likewise

    def __init__(self, heading: str) -> None:
        """Make the heading. It reads no markup, so any text is safe to show."""
        super().__init__()
        self.heading = Static(heading, classes="heading", markup=False)  # at the top
