"""Asking at the terminal whether an unsure board is right. Standard output gets none of it."""

import sys

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType

from ninefold.core.tags import render
from ninefold.formats.puzzle import Entry, Puzzle
from ninefold.opening.confirming import (
    HOW_TO_CORRECT,
    LEGEND,
    NOT_UNDERSTOOD,
    QUESTION,
    Confirmation,
    refusal,
)
from ninefold.play.board_text import framed

_WHOLE_LINE = 2  # how much of the cursor's line to erase, as terminals number it


def confirmed(puzzle: Puzzle, source: str) -> Entry:
    """The board as the user has confirmed it; or its refusal, after a no or with nobody to ask."""
    if not _can_ask():
        return refusal(puzzle, source)
    sys.stdout.flush()
    _erase_progress_bar()
    confirmation = Confirmation(puzzle, source)
    preface = "\n".join([confirmation.heading, _board(confirmation), LEGEND, HOW_TO_CORRECT])
    while confirmation.outcome is None:
        print(preface, QUESTION, sep="\n", end="", file=sys.stderr, flush=True)
        typed = sys.stdin.buffer.readline()
        if not typed:  # Ctrl+D, which leaves the cursor after the question
            print(file=sys.stderr)
            confirmation.decline()
        elif confirmation.answer(typed.decode(errors="replace")):
            preface = _board(confirmation)
        else:
            preface = NOT_UNDERSTOOD
    return confirmation.outcome


def _can_ask() -> bool:
    """Whether a terminal would show the question, and give the answer."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _board(confirmation: Confirmation) -> str:
    """The board as it is now, with its rows and columns named."""
    # The digits line up if each has room for a "+" before it and a "?" after it.
    cells = [text if text.startswith("+") else f" {text}" for text in confirmation.cells()]
    return render("\n".join(framed([text.ljust(3) for text in cells], indent=1)))


def _erase_progress_bar() -> None:
    """Clear the cursor's line. A long run has its bar there, and draws it again afterwards."""
    erase = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, _WHOLE_LINE))
    Console(stderr=True).control(erase)
