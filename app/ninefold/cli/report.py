"""What every command shares: reading its sources, printing results, and the exit status."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from ninefold.core.grid import Grid
from ninefold.core.solver import Status
from ninefold.core.tags import render
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError
from ninefold.formats.reader import read_source, source_name
from ninefold.opening.confirming import is_unsure

FINE = 0  # exit status: all went well
BAD_BOARD = 1  # exit status: a board is invalid or has no solution
BAD_INPUT = 2  # exit status: bad usage, or input that cannot be read


class Result(NamedTuple):
    """What a command has to say about one puzzle."""

    text: str = ""  # for standard output
    status: int = FINE  # the exit status that it calls for
    remark: str = ""  # for standard error


Handler: TypeAlias = Callable[[Puzzle], Result]  # a command's work on one puzzle
Found: TypeAlias = tuple[str, Entry]  # a source's name, and something read from it
Task = TypeVar("Task")  # one piece of a long run: a puzzle, or the number of one to make
Done = TypeVar("Done")  # what such a piece comes to: as a rule, a `Result`

_ENCODER = json.JSONEncoder(default=vars)  # `vars` gives an object's fields as a dict


def as_json(record: object) -> str:
    """A record on one line of JSON. A result of the API becomes an object with its fields."""
    return _ENCODER.encode(record)


def has_pipe() -> bool:
    """Whether standard input is a pipe from another program."""
    return bool(sys.stdin) and Path("/dev/stdin").is_fifo()


def tell(message: str) -> None:
    """Write to standard error, after the results so far."""
    sys.stdout.flush()
    if sys.stderr:
        print(message, file=sys.stderr)


def fail(message: str, status: int = BAD_INPUT) -> int:
    """Say why a command cannot go on, and return the exit status for it."""
    tell(message)
    return status


def discard_output() -> None:
    """Give up on standard output. Python flushes it once more at exit, which would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def read_all(sources: Iterable[str], blocks: bool, answers: bool = False) -> Iterator[Found]:
    """Everything in the sources, as it is read. With `answers`, also the puzzles' solutions.

    Every command that gives a result reads through here, so none ever gets an unsure board.
    """
    for source in sources:
        name = source_name(source)
        for entry in read_source(source, blocks, answers):
            if isinstance(entry, Puzzle) and is_unsure(entry):
                from ninefold.cli.confirm import confirmed  # slow to import, and seldom needed

                entry = confirmed(entry, name)
            yield name, entry


def handle(handler: Handler, found: Found) -> Result:
    """Run the handler on a puzzle, or report a reading error. Remarks start with their place."""
    name, entry = found
    if isinstance(entry, PuzzleError):
        return Result(status=BAD_INPUT, remark=str(entry))
    result = handler(entry)
    if not (entry.note or result.remark):
        return result
    remarks = "; ".join(filter(None, (entry.note, result.remark)))
    return result._replace(remark=entry.remark(name, remarks))


def print_each(handler: Handler, found: Iterable[Found], tall: bool = False) -> int:
    """Print the handler's result for each thing that was read, and return the worst status."""
    return print_results(map(partial(handle, handler), found), tall)


def print_results(results: Iterable[Result], tall: bool = False) -> int:
    """Print the results as they come, and return the worst status.

    If they are `tall`, taking several lines each, a blank line goes between them.
    """
    status, separator = FINE, ""
    for text, outcome, remark in results:
        if text:
            sys.stdout.write(f"{separator}{text}\n")
            separator = "\n" if tall else ""
        if remark:
            tell(remark)
        status = max(status, outcome)
    return status


def why_not_unique(grid: Grid, status: Status) -> str:
    """What is the matter with a grid that does not have one solution."""
    if status == "multiple":
        return "several solutions"
    clashes = find_conflicts(grid).clashes
    return render(f"invalid: {clashes[0]}") if clashes else "no solution"
