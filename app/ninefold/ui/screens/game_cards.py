"""What the game says to the player, in each phase."""

from ninefold.core.phrases import cell_names, counted, listed
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.play.clock import clock_face
from ninefold.play.game import Game, Phase
from ninefold.play.hints import MISTAKE, Hint
from ninefold.ui import keys
from ninefold.ui.keys import Command
from ninefold.ui.looks import RIGHT, WRONG
from ninefold.ui.palette import Chip, Ink
from ninefold.ui.widgets.card import Card

_FULL_BUT_WRONG = "The board is full, but wrong."  # in place of a win

# The keys of a finished game.
_ENDINGS = (
    Command("new_game", ("enter",), "New game"),
    Command("menu", ("escape",), "Menu"),
    Command("exit", ("q", *keys.QUIT_KEYS), "Exit"),
    keys.SCROLL,
    keys.PEEK,
)
_QUIT = keys.QUIT._replace(label="")  # works, but is not one of a question's answers

# The keys in each phase.
COMMANDS = {
    Phase.PLAYING: keys.PLAYING,
    Phase.WARNING: (
        Command("resume", ("enter", "y"), "Play"),
        keys.QUIT._replace(keys=("escape", "n", *keys.QUIT.keys)),
    ),
    Phase.PAUSED: (
        Command("resume", ("p", "escape", "enter", "space"), "Resume"),
        keys.SETTINGS._replace(label="Settings"),
        keys.HELP._replace(label=""),
        keys.QUIT,
    ),
    Phase.QUITTING: (
        Command("give_up", ("y",), "Yes"),
        Command("resume", ("n", "escape"), "No"),
        Command("exit", keys.QUIT_KEYS),
    ),
    Phase.REWINDING: (
        Command("rewind", ("y",), "Rewind"),
        Command("resume", ("n", "escape"), "Stay"),
        keys.SCROLL,
        keys.PEEK,
        _QUIT,
    ),
    Phase.WON: _ENDINGS,
    Phase.GIVEN_UP: _ENDINGS,
}

# For the panel when there is nothing else to say: the keys that the key bar has no room for.
_MORE_KEYS = (
    keys.HINT._replace(label="Ask for a hint"),
    keys.ERASE._replace(label="Erase"),
    keys.GO_TO._replace(label="Go to a cell"),
    keys.HIGHLIGHT._replace(label="Highlight a digit"),
    keys.PAUSE._replace(label="Pause"),
    keys.SETTINGS._replace(label="Settings"),
)
_LEGEND = (  # of the solution
    ("5", Ink.GIVEN, "given"),
    (f"5{RIGHT}", Ink.GOOD, "you had it right"),
    (f"5{WRONG}⁹", Ink.BAD, "you had 9"),
    ("5", Ink.ENTRY, "you left it empty"),
)


def game_card(game: Game, record: str) -> Card:
    """The card for the game as it stands. `record` says what a win did to the best times."""
    buttons = [command for command in COMMANDS[game.phase] if command.label]
    match game.phase:
        case Phase.WARNING:
            text = "This puzzle has more than one solution. Any valid completion wins."
            return Card("Several solutions", text, buttons, modal=True)
        case Phase.PAUSED:
            return Card("Paused", "The clock is stopped.", buttons, modal=True)
        case Phase.QUITTING:
            text = "You will see the solution. Games cannot be saved."
            return Card("Give up?", text, buttons, Ink.BAD, modal=True)
        case Phase.REWINDING:
            wrong = [cell for cell, _ in game.flagged]
            when = "it" if len(wrong) == 1 else "the earliest"
            text = f"In {cell_names(wrong)}. Rewind to just before {when}?"
            lead = counted(len(wrong), "wrong entry", "wrong entries")
            return Card("Check", text, buttons, Ink.BAD, lead)
        case Phase.WON:
            return _win_card(game, record)._replace(buttons=buttons)
        case Phase.GIVEN_UP:
            return Card(
                "Solution",
                "" if game.unique else "One of several.",
                buttons,
                legend=_LEGEND,
                minor=True,
            )
    if game.hint:
        return hint_card(game.hint)
    if game.full_but_wrong:
        return Card("Not yet", "", _MORE_KEYS[:2], Ink.BAD, _FULL_BUT_WRONG, minor=True)
    return Card(
        "Status" if game.message else "Keys", "", _MORE_KEYS, Ink.TEXT, game.message, minor=True
    )


def status_message(game: Game) -> str:
    """What a window with no panel says in place of a minor card."""
    if game.phase is Phase.GIVEN_UP:
        return f"Solution. You had: {RIGHT} right, {WRONG} wrong"
    return _FULL_BUT_WRONG if game.full_but_wrong else game.message


def chip_legend(step: Step) -> list[tuple[Chip, int, str]]:
    """What the marks of a step mean. In a chain, they follow from what it supposes."""
    legend = [
        (Chip.MARKED, "pattern", step.eliminate),
        (Chip.GONE, "goes", step.eliminate),
    ]
    return [(chip, used[0][1], word) for chip, word, used in legend if used and step.eliminate]


def hint_card(hint: Hint) -> Card:
    """A hint at its present stage, with what the hint key will do next."""
    step = hint.step
    if step.technique == MISTAKE:
        return Card("Hint", step.text, [keys.HINT._replace(label="Put it right")], Ink.BAD, MISTAKE)
    if hint.shown:
        return Card(
            "Hint 2/3",
            step.text,
            [keys.HINT._replace(label="Apply")],
            lead=LADDER[step.technique].name,
            chips=chip_legend(step),
        )
    return Card(
        "Hint 1/3",
        step.nudge,
        [keys.HINT._replace(label="Show me")],
        lead=LADDER[step.technique].name,
    )


def _win_card(game: Game, record: str) -> Card:
    """The time, the hints, and the techniques that the puzzle called for."""
    hints = counted(game.hints_used, "hint") if game.hints_used else "no hints"
    lines = [record] if record else []
    if game.grade:
        lines.append(f"It called for {listed(reversed(game.grade.techniques))}.")
    lead = f"In {clock_face(game.clock.seconds)}, with {hints}."
    return Card("Solved", "\n".join(lines), ink=Ink.GOOD, lead=lead)
