"""Ninefold: Sudoku in the terminal.

The names in `__all__` are the public API. Every submodule is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninefold.api import (
        Drawing,
        ExplainedStep,
        Explanation,
        Rating,
        Solution,
        Validation,
        draw,
        explain,
        generate,
        rate,
        read,
        solve,
        validate,
    )
    from ninefold.formats.puzzle import PuzzleError

__all__ = [
    "Drawing",
    "ExplainedStep",
    "Explanation",
    "PuzzleError",
    "Rating",
    "Solution",
    "Validation",
    "draw",
    "explain",
    "generate",
    "rate",
    "read",
    "solve",
    "validate",
]


def __getattr__(name: str) -> object:
    """Load the API on first use, so that a command starts without the parts it does not need."""
    if name not in __all__:
        raise AttributeError(f"module 'ninefold' has no attribute {name!r}")
    from ninefold import api

    return getattr(api, name)


def __dir__() -> list[str]:
    """The public names, for completion in an interactive session."""
    return __all__
