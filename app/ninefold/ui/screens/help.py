"""The help page: the rules, and every key."""

from collections.abc import Iterable

from textual.content import Content

from ninefold.ui.keys import BACK, DIGIT_KEYS, HELP, Command, key_name
from ninefold.ui.screens.text_page import SCROLL_TEXT, TextPage

RULES = (  # above the keys
    "Fill the grid so that every row, column and 3x3 box holds each digit from 1 to 9 once. Rows "
    "are A to I, columns 1 to 9, and boxes 1 to 9 in reading order. The bold digits are given."
)
MORE = (  # under the keys
    "A candidate is a digit that can still go in a cell, and a line is a row or a column. Hints "
    "start from the candidates, less those struck: by an earlier hint, or by you, when you remove "
    "a note from a cell whose notes were complete.\n\n"
    "A hint lights the cells of its pattern and picks out the candidates that matter; a line "
    "under its text says what each kind of mark means.\n\n"
    "Games cannot be saved. Quitting always shows the solution."
)


class HelpPage(TextPage):
    """Made from a screen's own table of keys, so it cannot fall out of step."""

    def __init__(self, listed: Iterable[Command]) -> None:
        """Show the help for some keys."""
        super().__init__("Help")
        self._listed = [command for command in listed if command.help]  # in the ordinary key map

    def commands(self) -> Iterable[Command]:
        """The key that opened it closes it. In a game, q still offers to give up."""
        back = BACK._replace(keys=("escape", "enter", *HELP.keys))
        return SCROLL_TEXT._replace(label="More"), back, Command("quit", ("q",))

    def text(self, width: int) -> Content:
        """The rules and the keys: in two columns, or where it is narrow, one over the other."""
        lines = []
        for command in self.mapped(self._listed):
            names = "1-9" if command.keys == DIGIT_KEYS else " ".join(map(key_name, command.keys))
            keys = f"{names:20}" if width >= 62 else f"{names}  "
            lines.append(Content.assemble((keys, "bold $nf-accent"), command.help))
        return Content("\n").join([Content(RULES), Content(), *lines, Content(), Content(MORE)])

    def do_quit(self) -> None:
        """Offer to give up the game underneath, or if there is none, go back."""
        if self.ninefold.game:
            self.ninefold.interrupt()
        else:
            self.do_back()
