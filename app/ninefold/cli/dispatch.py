"""The way from a command line to the function that runs it."""

import argparse
import io
import sys
from importlib import import_module

from ninefold.cli.arguments import parse
from ninefold.cli.report import discard_output, fail

PIPE_CLOSED = 141  # the exit status when our output's pipe is closed: 128 + SIGPIPE

# A command such as `hint` is the function `run_hint` in `hint.py`. These are in another module.
_MODULES = {"convert": "solve", "completion": "help", "watch": "trace", "print": "sheets"}


def _module_for(options: argparse.Namespace) -> str:
    """The name of the module that runs a command."""
    if options.command in ("hint", "explain"):
        if options.output is not None:
            return "diagrams"
        if options.force or options.title:
            options.refuse("--force and --title need an --output")
    return _MODULES.get(options.command) or str(options.command)


def dispatch(argv: list[str] | None) -> int:
    """Run the command, and return its exit status, whatever becomes of standard output."""
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    try:
        options = parse(sys.argv[1:] if argv is None else argv)
        # Each command is imported only when it runs, so that `solve` does not wait for Textual.
        module = import_module(f"ninefold.cli.{_module_for(options)}")
        status: int = getattr(module, f"run_{options.command}")(options)
        sys.stdout.flush()
    except OSError as error:
        discard_output()
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return fail(f"Cannot finish: {error.strerror or error}")
    return status
