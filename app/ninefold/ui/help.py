"""The page that `?` opens: a few words on the screen in view, and its keys."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from textwrap import wrap

from textual.binding import Binding
from textual.content import Content

from ninefold import about
from ninefold.play import actions
from ninefold.ui import keys
from ninefold.ui.column import TextScreen
from ninefold.ui.keys import bind, key_name
from ninefold.ui.page import HelpPage

WIDEST = 74  # columns, as the stylesheet has it
AROUND_TEXT = 5  # columns: the frame, the padding and a scrollbar
_SHORT_FOR = {  # runs of keys that have a shorter name
    "1 2 3 4 5 6 7 8 9": "1-9",
    "[ PgUp ] PgDn": "PgUp PgDn [ ]",
    " ".join(f"Alt+{n} Shift+{n}" for n in range(1, 10)): "Alt+1-9",
    "Ctrl+Up Ctrl+Down Ctrl+Left Ctrl+Right": "Ctrl+arrows",
    "Shift+Up Shift+Down Shift+Left Shift+Right": "Shift+arrows",
}


class HelpScreen(TextScreen):
    """Made from a screen's own bindings, so it cannot fall out of step.

    It opens on one page. A screen with the solver's tools has a second, with every key.
    """

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [  # the key that opened it closes it; over a game, q still offers to give up
        bind("all_keys", "enter", label="All keys"),
        bind("close", f"escape,enter,{keys.HELP.key}", "app.pop_screen", label="Back"),
        replace(keys.QUIT, show=False),
        bind("leave", "q", "app.pop_screen"),
    ]

    def __init__(self, help: HelpPage) -> None:
        """Show the first page of a screen's help."""
        super().__init__(help.title)
        self._about = help.about  # the words above the keys
        self._every = [  # in order
            replace(binding, tooltip=tooltip)
            for binding in help.bindings
            if isinstance(binding, Binding) and (tooltip := self.app.written(binding.tooltip))
        ]
        self._listed = [  # those on the page
            replace(binding, group=None)
            for binding in self._every
            if binding.group is None or binding.id in actions.FIRST_TO_LEARN
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """There is a second page only if the first leaves keys out."""
        return action != "all_keys" or len(self._listed) < len(self._every)

    def action_all_keys(self) -> None:
        """Turn to the second page."""
        self._about, self._listed = about.ALL_KEYS, self._every
        self.catch_up()
        self.refresh_bindings()

    def text(self) -> Content:
        """The words, and the keys by job."""
        lines = [Content(self.app.written(self._about))]
        for group, bindings in groupby(self._listed, key=lambda binding: binding.group):
            heading = [Content.styled(group.description, "bold")] if group else []
            lines += [Content(), *heading, *self._key_lines(bindings)]
        return Content("\n").join(lines)

    def _key_lines(self, bindings: Iterable[Binding]) -> list[Content]:
        """Each thing that the bindings do, beside its keys, or where those are long, under them."""
        keys_for: dict[str, list[str]] = {}  # by what they do
        for binding in bindings:
            keys_for.setdefault(binding.tooltip, []).extend(self.app.keys_of(binding))
        width = min(WIDEST, self.app.size.width) - AROUND_TEXT
        column, lines = max(1, width // 3 - 3), []
        for what, its_keys in keys_for.items():
            names = " ".join(map(key_name, its_keys))
            names = _SHORT_FOR.get(names, names)
            if len(names) >= column:
                lines.append(Content.styled(names, "bold $nf-accent"))
                names = ""
            for text in wrap(what, max(1, width - column)):
                lines.append(Content.assemble((names.ljust(column), "bold $nf-accent"), text))
                names = ""
        return lines
