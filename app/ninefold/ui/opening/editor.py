"""The editor screen: type a puzzle in, or look one over before playing it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ninefold import about
from ninefold.core.grid import BLANK, Cell, Digit, count_filled
from ninefold.core.phrases import counted
from ninefold.core.validation import find_conflicts
from ninefold.logic.diagnosis import Diagnosis
from ninefold.opening.editor import Editor
from ninefold.play.commands import Verb
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.drawing.palette import Tint
from ninefold.ui.drawing.scene import RUN_OUT, TENTATIVE, Scene
from ninefold.ui.drawing.scenes import changed, position_scene, tinted
from ninefold.ui.keys import bind, do
from ninefold.ui.messages import Play, Watch
from ninefold.ui.page import Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

# The keys that the card shows too.
_BLANK = bind(
    "blank",
    "space,0,full_stop,x",
    do(Verb.WRITE, BLANK),
    label="Blank",
    help="leave a blank, and move on",
)
_BACKSPACE = bind(
    "backspace",
    "backspace",
    do(Verb.GO_BACK),
    label="Step back",
    help="take back the cell before",
    show=False,
)
_SWITCH = bind(
    "switch",
    "s",
    do(Verb.SWITCH),
    label="Given or entry",
    help="switch a digit between a given and an entry",
    show=False,
)
_PLAY = bind("play", "enter", label="Play", help="play this puzzle")
_WATCH = bind("watch", "w", label="Watch", help="watch the solver on this board", show=False)


class EditorScreen(Page):
    """Passes actions to an `Editor`, and shows it with its verdict."""

    ABOUT = about.EDITOR  # for help
    BINDINGS = [  # in the order of the key bar and the help page
        *keys.MOVE[:4],
        *(replace(binding, tooltip="") for binding in keys.MOVE[4:]),
        *keys.digits("write a digit, and move on"),
        _BLANK,
        _BACKSPACE,
        bind("empty_cell", "delete", do(Verb.ERASE), help="empty this cell"),
        _SWITCH,
        keys.UNDO,
        keys.REDO,
        bind("clear", "e", do(Verb.RESTART), label="Empty", help="empty the board"),
        *(replace(binding, tooltip="") for binding in keys.SCROLL),
        _WATCH,
        _PLAY,
        keys.HELP,
        replace(keys.BACK, tooltip="go back; the board is kept"),
    ]

    def __init__(self, editor: Editor) -> None:
        """Show the editor, as it was left."""
        super().__init__()
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.controls = Controls(self.desk, lambda: editor)  # the cursor and commands
        self.editor = editor  # the controller

    def scene(self) -> Scene:
        """The board, with its doubtful cells; or with why it has no solution, or several."""
        editor, position = self.editor, self.editor.position
        scene = position_scene(position, editor.givens)._replace(cursor=editor.cursor.cell)
        if editor.marks.doubtful:
            return questioned(scene, editor.marks.doubtful)
        if editor.diagnosis and editor.diagnosis.done:
            return with_diagnosis(scene, editor.diagnosis)
        return with_differences(scene, editor.differences)

    def facts(self) -> Facts:
        """A count of the givens takes the place of the clock."""
        position = self.editor.position
        givens = counted(count_filled(self.editor.givens), "given")
        cell, doubtful = self.editor.cursor.cell, self.editor.marks.doubtful
        brief = (
            f"{counted(len(doubtful), 'cell')} to check" if doubtful else self.editor.verdict().lead
        )
        return Facts("Editor", givens, position, cell, counts=False, brief=brief, verdicts=True)

    def card(self) -> Card:
        """The verdict."""
        verdict = self.editor.verdict()
        details = verdict.text if any(self.editor.position.grid) or not self.message else ""
        text = "\n\n".join(filter(None, (self.message, details)))
        buttons = [] if self.editor.diagnosis else [_BLANK, _BACKSPACE, _PLAY]  # it needs the room
        if any(self.editor.marks.pencil.grid):  # it is from a picture
            buttons = [_SWITCH, _PLAY]
        elif self.editor.status == "unique":
            buttons.append(_WATCH)
        return Card.of(verdict, buttons)._replace(text=text, minor=not self.message)

    def after_action(self) -> None:
        """Draw the board, and if it is a new one, have it graded or diagnosed."""
        super().after_action()
        if self.editor.is_thinking:
            self.think_between_keys(self.editor.think)

    def action_play(self) -> None:
        """Start the game, if the editor has nothing against it."""
        game = self.editor.start_game()
        if isinstance(game, str):
            self.message = game
        else:
            self.post_message(Play(game))

    def action_watch(self) -> None:
        """Watch the solver, which needs a valid board."""
        if find_conflicts(self.editor.givens).valid:
            self.post_message(Watch(self.editor.givens))
        else:
            self.tell("The solver needs a board with no clash.")


def with_diagnosis(scene: Scene, diagnosis: Diagnosis) -> Scene:
    """Light the cell or the unit where the logic breaks, and question each suspect."""
    broken = diagnosis.broken
    if isinstance(broken, Cell):
        scene = changed(scene, [broken], lambda look: look._replace(badge=RUN_OUT))
        scene = tinted(scene, [broken], Tint.CONFLICT)
    elif broken:
        unit, _ = broken
        scene = tinted(scene, unit.cells, Tint.CONFLICT)
    return questioned(scene, diagnosis.suspects)


def questioned(scene: Scene, cells: Collection[Cell]) -> Scene:
    """Light some cells that may be wrong, and put a question mark in each."""
    scene = tinted(scene, cells, Tint.PATTERN)
    return changed(scene, cells, lambda look: look._replace(badge=TENTATIVE))


def with_differences(scene: Scene, differences: Mapping[Cell, tuple[Digit, Digit]]) -> Scene:
    """Light the cells in which two solutions differ, with the digit of each as a note."""
    looks = list(scene.cells)
    for cell, digits in differences.items():
        looks[cell] = looks[cell]._replace(tint=Tint.PATTERN, notes=frozenset(digits))
    return scene._replace(cells=tuple(looks))
