"""Python's JSON parser, with a limit on nesting and a way to stop it."""

import json
import re
from typing import Any

from ninefold.formats.stopping import can_be_stopped, checkpoint

MOST_LEVELS = 100  # of nesting. The parser's own limit differs from one Python to the next.

# A bracket, or a whole string, since the brackets inside a string do not count.
_BRACKET_OR_STRING = re.compile(r'[\[\]{}]|"(?:[^"\\]++|\\.)*+"?')


class TooDeepError(ValueError):
    """JSON that is nested over `MOST_LEVELS` deep."""


def parse_json(text: str) -> Any:
    """The value in a text. Raises `JSONDecodeError`, `TooDeepError` or another `ValueError`."""
    cut = _too_deep_at(text)
    try:
        return decoder().decode(text[:cut])
    except json.JSONDecodeError as error:
        # An error before the cut shows that this is no JSON at all, however many brackets it has.
        if cut is None or error.pos < cut:
            raise
    raise TooDeepError


def _too_deep_at(text: str) -> int | None:
    """The offset just after the first bracket that opens one level too many, if there is one."""
    if text.count("[") + text.count("{") <= MOST_LEVELS:
        return None
    depth = 0
    for token in _BRACKET_OR_STRING.finditer(text):
        checkpoint()
        if token[0] in ("[", "{"):
            depth += 1
        elif token[0] in ("]", "}"):
            depth -= 1
        if depth > MOST_LEVELS:
            return token.end()
    return None


def decoder() -> json.JSONDecoder:
    """The parser to use in this thread."""
    return _STOPPABLE if can_be_stopped() else _QUICK


def _integer(digits: str) -> int:
    """Make a whole number, after a checkpoint."""
    checkpoint()
    return int(digits)


def _fraction(digits: str) -> float:
    """Make a number with a point, after a checkpoint."""
    checkpoint()
    return float(digits)


def _object(members: dict[str, Any]) -> dict[str, Any]:
    """Pass an object on, after a checkpoint."""
    checkpoint()
    return members


_QUICK = json.JSONDecoder()  # runs in C from start to end, and no other thread runs meanwhile
# This one comes back to Python for each number and object, which is slower but lets it be stopped.
_STOPPABLE = json.JSONDecoder(parse_int=_integer, parse_float=_fraction, object_hook=_object)
