"""Ninefold: Sudoku in the terminal.

The names in `__all__` are the public API. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninefold.api.drawing import Drawing, draw
    from ninefold.api.hints import Hint, hint
    from ninefold.api.reading import read
    from ninefold.api.reasoning import ExplainedStep, Explanation, Rating, explain, generate, rate
    from ninefold.api.solving import Solution, Validation, solve, validate
    from ninefold.formats.puzzle import PuzzleError

__all__ = [
    "Drawing",
    "ExplainedStep",
    "Explanation",
    "Hint",
    "PuzzleError",
    "Rating",
    "Solution",
    "Validation",
    "draw",
    "explain",
    "generate",
    "hint",
    "rate",
    "read",
    "solve",
    "validate",
]

# The modules of `api` that define those names, the quickest to import first.
_MODULES = ("reading", "solving", "reasoning", "hints", "drawing")


def __getattr__(name: str) -> object:
    """Load a name on first use, so that a program starts without the parts it does not need."""
    for module in _MODULES if name in __all__ else ():
        if found := getattr(import_module(f"ninefold.api.{module}"), name, None):
            globals()[name] = found  # Python looks there first, so this is done only once
            return found
    raise AttributeError(f"module 'ninefold' has no attribute {name!r}")


def __dir__() -> list[str]:
    """The public names, for completion in an interactive session."""
    return __all__
