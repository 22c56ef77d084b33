"""The main menu, and the submenus under it."""

from collections.abc import Callable
from functools import partial

from ninefold.learn.watching import SAMPLES
from ninefold.logic.levels import Level
from ninefold.play.dealing import new_game
from ninefold.ui import keys
from ninefold.ui.keys import bind
from ninefold.ui.messages import Edit, Play, Watch
from ninefold.ui.screens.daily import DailyScreen
from ninefold.ui.screens.file_picker import FilePicker
from ninefold.ui.screens.menu import WORDY_WIDTH, MenuScreen, SubMenuScreen
from ninefold.ui.screens.progress import ProgressScreen
from ninefold.ui.widgets.menu import Item

# The name, in half blocks.
LOGO = """\
█▄  █ █ █▄  █ █▀▀▀ █▀▀▀ ▄▀▀▀▄ █    █▀▀▀▄
█ ▀▄█ █ █ ▀▄█ █▀▀  █▀▀  █   █ █    █   █
█   █ █ █   █ █▄▄▄ █    ▀▄▄▄▀ █▄▄▄ █▄▄▄▀"""

LOGO_HEIGHT = 23  # lines that a window needs, to have the logo above the menu
MOTTO = "Sudoku, with hints that teach."  # under the menu
WELCOME = "Never played? Learn begins with a two-minute tutorial."  # in its place, for a newcomer

# What each level asks of the player: in a line, and in techniques.
_LEVELS = {
    Level.EASY: ("Find where a digit fits in a box", "Last digits, and hidden singles in a box."),
    Level.MEDIUM: (
        "Scan rows, columns and single cells",
        "Hidden singles in a line, and naked singles.",
    ),
    Level.DIFFICULT: (
        "Keep notes, and find pairs and triples",
        "Pointing, claiming, and naked and hidden subsets.",
    ),
    Level.EXPERT: (
        "Spot patterns across the board",
        "Fish, wings, kites, skyscrapers and unique rectangles.",
    ),
    Level.MASTER: (
        "Find rarer patterns, and follow chains",
        "Finned fish, colouring, almost locked sets and chains.",
    ),
}


class MainMenu(MenuScreen):
    """Where the program starts."""

    BINDINGS = [keys.HELP, bind("exit", "q", "app.quit", label="Exit")]  # besides the list's
    WORDY = True  # each entry says what it is for

    def __init__(self) -> None:
        """Show the logo."""
        super().__init__(LOGO)

    def on_resize(self) -> None:
        """The logo needs a window with room to spare."""
        roomy = self.app.size.width >= WORDY_WIDTH and self.app.size.height >= LOGO_HEIGHT
        self.heading.update(LOGO if roomy else "N I N E F O L D")

    def redraw(self) -> None:
        """Point a newcomer to the tutorial, unless there is a notice to show."""
        super().redraw()
        if not self.notice and not self.app.course.skills:
            self.blurb.update(WELCOME, layout=False)

    def on_mount(self) -> None:
        """Catch up with any progress that a game has stored."""
        self.app.course.reload()

    def items(self) -> list[Item]:
        """Everything that the program does."""
        push = self.app.push_screen
        entries: list[tuple[str, Callable[[], object], str]] = [
            ("New Game", self._new_game, "A fresh puzzle, from Easy to Master"),
            ("Daily Puzzle", lambda: push(DailyScreen()), "Today's puzzle, the same for everyone"),
            ("Learn", self._learn, "A course, from the rules to chains"),
            ("Open Puzzle", lambda: push(OpenScreen()), "From a file, a picture or a paste"),
            ("Progress", lambda: push(ProgressScreen()), "Best times, trends and techniques"),
            ("Watch the Solver", self._watch, "Backtracking, a step at a time"),
            ("Settings", partial(self._run, "app.settings"), "Theme, keys, clock and notes"),
            ("Exit", self.app.exit, "Back to the terminal"),
        ]
        return [Item(label, choose, detail, MOTTO) for label, choose, detail in entries]

    def _run(self, action: str) -> None:
        """Run one of the app's actions."""
        self.call_next(self.run_action, action)

    def _new_game(self) -> None:
        """Ask for the level of a new game."""
        self.app.push_screen(LevelsScreen())

    def _watch(self) -> None:
        """Show the search on its first sample."""
        self.post_message(Watch(SAMPLES[0].grid))

    def _learn(self) -> None:
        """Show the course. Its screens are imported on first use, for a quick first frame."""
        from ninefold.ui.screens.course import LearnScreen

        self.app.push_screen(LearnScreen())


class LevelsScreen(SubMenuScreen):
    """The choice of a level."""

    WORDY = True  # each entry says what it is for

    def __init__(self) -> None:
        """Show the choice."""
        super().__init__("New Game")

    def items(self) -> list[Item]:
        """The five levels."""
        return [Item(level.title, partial(self._play, level), *_LEVELS[level]) for level in Level]

    def _play(self, level: Level) -> None:
        """Start the game."""
        self.post_message(Play(new_game(level)))


class OpenScreen(SubMenuScreen):
    """The three ways to bring in a puzzle."""

    WORDY = True  # each entry says what it is for

    def __init__(self) -> None:
        """Show the choice."""
        super().__init__("Open Puzzle")

    def items(self) -> list[Item]:
        """A file, a paste, or the keyboard."""
        return [
            Item("Pick a file", self._pick, "Text, a picture, a PDF or a spreadsheet"),
            Item(
                "Paste text",
                partial(self._edit, "Paste now, with your terminal's own paste key."),
                "A grid, a line or a link",
                "You can also paste right here, or on the main menu.",
            ),
            Item("Type it in", self._edit, "From a newspaper or a book"),
        ]

    def _pick(self) -> None:
        """Show the file picker."""
        self.app.push_screen(FilePicker())

    def _edit(self, remark: str = "") -> None:
        """Show the editor."""
        self.post_message(Edit(remark=remark))
