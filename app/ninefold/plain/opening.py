"""Open Puzzle as a conversation: a path, a link or a pasted grid, and the choice among several."""

import re

from ninefold.core.phrases import sentence
from ninefold.formats.puzzle import Entry, Puzzle
from ninefold.opening import confirming
from ninefold.opening.collection import (
    Collection,
    clipboard_collection,
    files_collection,
    pasted_collection,
)
from ninefold.opening.paths import dropped_paths, looks_like_path
from ninefold.opening.resuming import resumed_game
from ninefold.plain.lines import tidied
from ninefold.plain.session import LEAVING, Session
from ninefold.play.board_text import framed
from ninefold.play.game import Game
from ninefold.play.position import UnplayableError
from ninefold.words import Item

_FILE_NAME = re.compile(r"[^\s:]+\.[A-Za-z]{2,10}")  # such as "today.txt"
MOST_PASTED = 40  # lines that one grid may take


def open_puzzle(session: Session) -> Game | None:
    """Ask for a puzzle. A grid may take several lines, so they are taken until one is whole."""
    console, lines = session.console, list[str]()
    console.say("Type a file's path or a link, or paste a grid. Or type clipboard, or back.")
    while len(lines) < MOST_PASTED and (line := console.hear()) and tidied(line) not in LEAVING:
        if not lines and tidied(line) == "clipboard":
            return choose_from(session, clipboard_collection())
        if not lines and _FILE_NAME.fullmatch(line) and not dropped_paths(line):
            return choose_from(session, files_collection([line]))  # to say what is wrong with it
        lines.append(line)
        entries = pasted_collection("\n".join(lines)).page(0).entries
        if any(isinstance(entry, Puzzle) for entry in entries) or looks_like_path(lines[0]):
            break
    return choose_from(session, pasted_collection("\n".join(lines))) if lines else None


def choose_from(session: Session, collection: Collection) -> Game | None:
    """The game for a collection's only puzzle, or for the one that the player chooses."""
    number = 0
    while True:
        page = collection.page(number)
        if page.only_entry is not None:
            return _game_for(session, page.only_entry, collection.name)
        more = [Item("More", "more")] if page.has_more else []
        chosen = session.choose("Choose a puzzle", [*page.menu(), *more])
        if chosen != "more":
            return (
                None
                if chosen is None
                else _game_for(session, page.entries[chosen], collection.name)
            )
        number += 1


def _game_for(session: Session, entry: Entry, source: str) -> Game | None:
    """The entry's game. If it has none, the player is told why."""
    if isinstance(entry, Puzzle) and confirming.is_unsure(entry):
        entry = _confirmed(session, entry, source)
    try:
        if isinstance(entry, Puzzle):
            return resumed_game(entry)
        session.console.write(str(entry))
    except UnplayableError as error:
        session.console.say(sentence(f"it cannot be played: {error}"))
    return None


def _confirmed(session: Session, puzzle: Puzzle, source: str) -> Entry:
    """An unsure board as the player has confirmed it; or its refusal."""
    console, confirmation = session.console, confirming.Confirmation(puzzle, source)
    if not console.is_terminal:
        return confirming.refusal(puzzle, source)
    console.say(f"{confirmation.heading}.", confirming.LEGEND, confirming.HOW_TO_CORRECT)
    understood = True
    while confirmation.outcome is None:
        if understood:
            console.write("\n".join(framed(confirmation.cells())))
        console.say(confirming.QUESTION.strip() if understood else confirming.NOT_UNDERSTOOD)
        understood = confirmation.answer(console.hear())
    return confirmation.outcome
