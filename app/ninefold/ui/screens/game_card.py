"""What the card says in a game, when it has no hint to show."""

from dataclasses import replace

from textual.binding import Binding

from ninefold.core.grid import BLANK
from ninefold.core.phrases import counted
from ninefold.logic.levels import Level
from ninefold.play.cursor import Mode
from ninefold.play.finishing import can_finish
from ninefold.play.game import Game
from ninefold.ui import game_keys, keys
from ninefold.ui.drawing.palette import Ink
from ninefold.ui.widgets.card import Card

FULL_BUT_WRONG = "The board is full, but wrong."  # in place of a win
FINISH_OFFERED_AT = 15  # empty cells, in an Easy or Medium puzzle; in the others, at any number
TOOL_LABEL_WIDTH = 8  # so that the tools line up in columns

_ASK_HINT = replace(keys.HINT, description="Ask for a hint")  # when the player is plainly stuck
# When there is nothing else to say: the keys that the key bar has no room for.
_MORE_KEYS = (
    game_keys.ERASE,
    keys.GO_TO,
    keys.HIGHLIGHT,
    game_keys.PAUSE,
    keys.SETTINGS,
    game_keys.TOOLS,
)
_KEEP = replace(game_keys.TRIAL, description="Keep")  # what that key does during a trial


def game_card(game: Game, tools_open: bool) -> Card:
    """A search for a hint, the tools, a message, or more keys."""
    if game.looking:
        tried = counted(game.adviser.steps_tried, "step")
        return Card("Hint", f"Looking ahead for the next digit: {tried}…")
    if tools_open:
        return Card("Tools", "", _tools(game), Ink.TEXT, footnote=game.message)
    if game.full_but_wrong:
        return Card(
            "Not yet", "", [_ASK_HINT, game_keys.ERASE], Ink.BAD, FULL_BUT_WRONG, minor=True
        )
    if game.bookmark is not None:
        text = "New entries are tentative."
        return Card(
            "Trial",
            text,
            [_KEEP, game_keys.GO_BACK, game_keys.TOOLS],
            lead=game.message,
            minor=True,
        )
    if game.cursor.mode is Mode.COLOURS:
        digit = game.cursor.highlight
        what = f"the {digit} in a cell" if digit else "cells. Highlight a digit to dye that instead"
        buttons = [
            game_keys.UNCOLOUR,
            replace(game_keys.COLOURS, description="Done"),
            game_keys.TOOLS,
        ]
        return Card("Colours", f"1 to 4 dye {what}.", buttons, Ink.TEXT, game.message, minor=True)
    if _offers_finish(game):
        text = "Only naked singles are left. Finish fills them, but sets no record."
        return Card(
            "Nearly there",
            text,
            [game_keys.FINISH, game_keys.TOOLS],
            Ink.GOOD,
            game.message,
            minor=True,
        )
    title = "Status" if game.message else "Keys"
    return Card(title, "", _MORE_KEYS, Ink.TEXT, game.message, minor=True)


def _offers_finish(game: Game) -> bool:
    """Whether to offer Finish. Early in an easy puzzle, the singles are the whole game."""
    position = game.position
    is_hard = game.level is not None and game.level > Level.MEDIUM
    is_chore = is_hard or position.grid.count(BLANK) <= FINISH_OFFERED_AT
    return is_chore and can_finish(position)


def _tools(game: Game) -> list[Binding]:
    """A button for each tool."""
    in_trial = game.bookmark is not None
    tools = [
        keys.NOTES,
        game_keys.MARKS,
        game_keys.PICK,
        game_keys.ERASE,
        game_keys.NEXT_DIGIT,
        game_keys.PAIRS,
        game_keys.COLOURS,
        game_keys.UNCOLOUR,
        *([_KEEP, game_keys.GO_BACK] if in_trial else [game_keys.TRIAL, game_keys.PAUSE]),
        game_keys.FINISH,
        game_keys.COPY,
        replace(game_keys.TOOLS, description="Hide"),
        game_keys.RESTART,
    ]
    return [replace(tool, description=tool.description.ljust(TOOL_LABEL_WIDTH)) for tool in tools]
