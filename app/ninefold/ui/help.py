"""The pages that `?` opens: the rules with every key, or during a hint, its technique."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from textual.binding import Binding, BindingType
from textual.content import Content

from ninefold.logic.ladder import LADDER
from ninefold.play import narration
from ninefold.ui import keys
from ninefold.ui.column import (
    Reading,
)
from ninefold.ui.keys import bind, key_name
from ninefold.ui.page import Page

TWO_COLUMNS = 62  # the least width of a window in which the keys get a column of their own
RULES = f"{narration.RULES} The bold digits are given."  # above the keys
MORE = (  # under the keys
    "A candidate is a digit that can still go in a cell, and a line is a row or a column. Hints "
    "start from the candidates, less those struck: by an earlier hint, or by you, when you remove "
    "a note from a cell whose notes were complete.\n\n"
    "To play by mouse, right-click a digit on the board to highlight it. A click on an empty cell "
    "then places it, and a right click notes it.\n\n"
    "A hint is drawn on the board, a frame at a time. A legend under its words says what each "
    "kind of mark and line means.\n\n"
    "Games cannot be saved. Quitting always shows the solution. Ctrl+C and Ctrl+Q quit from any "
    "screen."
)
_SHORT_FOR = {  # runs of keys that have a shorter name
    "1 2 3 4 5 6 7 8 9": "1-9",
    "Shift+Up Shift+Down Shift+Left Shift+Right": "Shift+arrows",
}


class HelpScreen(Page):
    """Made from a screen's own bindings, so it cannot fall out of step."""

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [  # the key that opened it closes it; over a game, q still offers to give up
        bind("close", f"escape,enter,{keys.HELP.key}", "app.pop_screen", label="Back"),
        replace(keys.QUIT, show=False),
        bind("leave", "q", "app.pop_screen"),
    ]

    def __init__(self, bindings: Iterable[BindingType], about: str) -> None:
        """Show the help for some bindings, with `about`, or else with the words on a game."""
        super().__init__()
        self.reading = Reading(self, "Help", self._text)  # the page
        self._listed = [b for b in bindings if isinstance(b, Binding) and b.tooltip]  # in order
        self._about = about  # a screen's own words

    def _text(self) -> Content:
        """The rules and the keys by job: in two columns, or where it is narrow, run together."""
        lines = [Content(self._about or RULES)]
        for group, bindings in groupby(self._listed, key=lambda binding: binding.group):
            heading = [Content.styled(group.description, "bold")] if group else []
            lines += [Content(), *heading, *self._key_lines(bindings)]
        return Content("\n").join(lines if self._about else [*lines, Content(), Content(MORE)])

    def _key_lines(self, bindings: Iterable[Binding]) -> list[Content]:
        """A line for each thing that the bindings do."""
        keys_for: dict[str, list[str]] = {}  # by what they do
        for binding in bindings:
            keys_for.setdefault(binding.tooltip, []).extend(self.app.keys_of(binding))
        lines = []
        for what, its_keys in keys_for.items():
            names = " ".join(map(key_name, its_keys))
            names = _SHORT_FOR.get(names, names)
            names = f"{names:20}" if self.app.size.width >= TWO_COLUMNS else f"{names}  "
            lines.append(Content.assemble((names, "bold $nf-accent"), what))
        return lines


class TechniqueScreen(Page):
    """A few sentences on one technique, over the hint that uses it."""

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [  # the key that opened it closes it
        bind("close", f"escape,enter,q,{keys.LESSON.key}", "app.pop_screen", label="Back"),
    ]

    def __init__(self, technique: str) -> None:
        """Show the lesson on the technique with this id."""
        super().__init__()
        name, lesson = LADDER[technique].name, LADDER[technique].lesson
        self.reading = Reading(self, name, lambda: Content(lesson))  # the page
