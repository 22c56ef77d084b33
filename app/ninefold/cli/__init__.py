"""The `ninefold` command."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ninefold.cli.arguments import parse
from ninefold.cli.report import BAD_INPUT, tell

INTERRUPTED = 130  # the exit status after Ctrl+C, as a shell gives it: 128 + SIGINT
PIPE_CLOSED = 141  # likewise for a reader that has gone away: 128 + SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    if sys.stdout is None:
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115 (it stays open, as stdout does)
    try:
        options = parse(sys.argv[1:] if argv is None else argv)
        # Each command is imported only when it runs, so that `solve` does not wait for Textual.
        status: int = import_module(f"ninefold.cli.{options.module}").run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        tell(f"Cannot write the output: {error.strerror or error}")
        return BAD_INPUT
    return status
