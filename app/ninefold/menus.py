"""The menus that both front ends show: the main menu, the levels and the settings."""

from enum import Enum, auto
from functools import partial

from ninefold import about
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.play.dealing import Order
from ninefold.player.knowledge import is_newcomer, should_be_asked
from ninefold.player.player import Player
from ninefold.player.report import today_parts
from ninefold.player.selector import Activity, Task, for_you, next_task
from ninefold.storage.settings import Settings
from ninefold.words import Choices, Item

MOTTO = "Sudoku, with hints that teach."  # under the main menu
WELCOME = "Never played? Learn begins with a two-minute tutorial."  # in its place, for a newcomer


class Destination(Enum):
    """Where the main menu leads, in its order. The value is the label, and what it is for."""

    NEW_GAME = ("New Game", "A fresh puzzle, from Easy to Master")
    DAILY = ("Daily Puzzle", "Today's puzzle, the same for everyone")
    LEARN = ("Learn", "A course, from the rules to chains")
    OPEN = ("Open Puzzle", "From a file, a picture or a paste")
    PROGRESS = ("Progress", "Strength, past games and best times")
    WATCH = ("Watch the Solver", "Backtracking, a step at a time")
    SETTINGS = ("Settings", "How it looks, and how it plays")
    EXIT = ("Exit", "Back to the terminal")


# All that the program does.
MAIN_MENU = [Item(place.value[0], place, place.value[1]) for place in Destination]

# How a player might know each level, if they have played elsewhere.
_USUAL = {
    Level.EASY: "Easy ones, or I am new to Sudoku",
    Level.MEDIUM: "I need no notes: a newspaper's medium",
    Level.DIFFICULT: "I use pairs: a newspaper's hard",
    Level.EXPERT: "I use some patterns, such as wings",
    Level.MASTER: "I follow chains",
}
_ASKED_ONCE = "For You first asks what you usually play."  # its blurb, until then


def new_game_menu(player: Player) -> list[Item]:
    """The levels, and then For You.

    Each value is a function. It gives an order for a game, a task of the course, or more choices.
    """
    items = [Item(level.title, partial(Order, level), level.asks, level.needs) for level in Level]
    asks = should_be_asked(player)
    choose = partial(_usual_levels if asks else _for_you, player)
    why = _ASKED_ONCE if asks else for_you(player).why
    return [*items, Item("For You", choose, "A puzzle that suits how you play", why)]


def _usual_levels(player: Player) -> Choices:
    """The question for a new player. After it, their games decide."""

    def answer(level: Level) -> Order | Choices:
        """Take the answer, and go on to the puzzle."""
        player.record_usual_level(level)
        return _for_you(player)

    items = [
        Item(level.title, partial(answer, level), words, level.needs)
        for level, words in _USUAL.items()
    ]
    return Choices("What do you usually play?", about.LEVELS, items)


def _for_you(player: Player) -> Order | Choices:
    """The order for For You; or if it has a new technique, first the offer of that lesson."""
    order = for_you(player)
    if not (order.technique and order.is_new):
        return order
    lesson = Task(Activity.LESSON, technique=order.technique)
    items = [
        Item("Lesson first", lambda: lesson, "With a drill, and then a puzzle", order.why),
        Item("Play now", lambda: order, "A hint will teach it, if you need one", order.why),
    ]
    return Choices(f"This puzzle needs {LADDER[order.technique].one()}", about.LEVELS, items)


# Each setting: its label, and what it does.
_SETTINGS = {
    "theme": (
        "Theme",
        "Auto is dark or light, as your terminal is. High contrast is safe for the colour-blind.",
    ),
    "vim_keys": ("Vim keys", "h, j, k and l move, and the hint is on H."),
    "hide_clock": ("Hide the clock", "It still runs, and a win shows the time."),
    "hide_strength": ("Hide par and strength", "For playing to relax. Your games still count."),
    "pause_unfocused": (
        "Pause when away",
        "A game pauses when you have been in another window for ten seconds.",
    ),
    "auto_clear_notes": (
        "Auto-clear notes",
        "Placing a digit hides it in the notes of its row, column and box.",
    ),
    "show_wrong_digits": (
        "Show wrong digits",
        "At once, and not only when you check. Such a game sets no record.",
    ),
    "mark_impossible_notes": (
        "Mark impossible notes",
        "Cross out a note whose digit is already in its row, column or box.",
    ),
    "drawn_board": ("Drawn board", "An image, if the terminal shows images. Or else characters."),
    "packed_notes": ("Packed notes", "On a large board of characters: together, not as a keypad."),
    "shade_peers": ("Shade around the cursor", "Its row, its column and its box."),
    "celebrations": (
        "Celebrations",
        "A flash for a finished row, column, box or digit, and a win.",
    ),
    "simple_glyphs": (
        "Simple characters",
        "If you see empty boxes or odd signs, turn this on.",
    ),
    "r1c1": ("Name cells r1c1", "In games and lessons, as forums do. Otherwise a cell is A1."),
    "plain": ("Plain mode", "From the next start, play line by line, as a screen reader needs."),
    "spoken_board": ("Spoken board", "In plain mode, a board is read out, and not drawn."),
}


def settings_menu(settings: Settings) -> list[Item]:
    """The settings, with their present values. An item's value is its setting's name."""
    return [
        Item(label, name, _shown(getattr(settings, name)), blurb)
        for name, (label, blurb) in _SETTINGS.items()
    ]


def _shown(value: str | bool) -> str:
    """A setting's value as a menu writes it."""
    if isinstance(value, bool):
        return "On" if value else "Off"
    return value.replace("-", " ").capitalize()


class WayIn(Enum):
    """The ways to bring in a puzzle of one's own."""

    FILE = auto()  # pick one
    PASTE = auto()  # into the editor
    CLIPBOARD = auto()  # read it
    TYPING = auto()  # into the editor


PASTE_NOW = "Paste now, with your terminal's own paste key."  # what the editor says first
OPEN_MENU = [  # under Open Puzzle
    Item("Pick a file", WayIn.FILE, "Text, a picture, a PDF or a spreadsheet"),
    Item(
        "Paste text",
        WayIn.PASTE,
        "A grid, a line or a link",
        "You can also paste right here, or on the main menu.",
    ),
    Item("The clipboard", WayIn.CLIPBOARD, "A screenshot that you have copied"),
    Item("Type it in", WayIn.TYPING, "From a newspaper or a book"),
]


def today(player: Player, hide_strength: bool) -> str:
    """The line under the main menu: strength, streak and what is due, or else a welcome."""
    if is_newcomer(player) and not player.progress_trouble:
        return WELCOME
    return "  ·  ".join(today_parts(player, hide_strength)) or MOTTO


def next_words(player: Player) -> str:
    """The one thing that is most worth doing now, if that is a workout or a lesson."""
    task = next_task(player)
    if player.progress_trouble or task.activity not in (Activity.WORKOUT, Activity.LESSON):
        return ""
    if task.activity is Activity.WORKOUT:
        return f"Next, in Learn: {task.name.lower()}"
    return f"Next, in Learn: a lesson on {task.name}"


BOARD_MENU = [  # the first question of plain mode; a value is that of the setting
    Item("Spoken", True, "In sentences, for a screen reader"),
    Item("Drawn", False, "In rows and columns, for the eye"),
]
