"""From the command line to the module that runs the command."""

import io
import sys
from importlib import import_module

from ninefold.cli.arguments import parse
from ninefold.cli.report import BAD_INPUT, discard_output, tell

PIPE_CLOSED = 141  # the exit status when our output's pipe is closed: 128 + SIGPIPE


def dispatch(argv: list[str] | None) -> int:
    """Run the command, and return its exit status, whatever becomes of standard output."""
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    try:
        options = parse(sys.argv[1:] if argv is None else argv)
        # Each command is imported only when it runs, so that `solve` does not wait for Textual.
        status: int = import_module(f"ninefold.cli.{options.module}").run(options)
        sys.stdout.flush()
    except OSError as error:
        discard_output()
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        tell(f"Cannot finish: {error.strerror or error}")
        return BAD_INPUT
    return status
