"""The `ninefold` command."""

INTERRUPTED = 130  # the exit status after Ctrl+C, as a shell gives it: 128 + SIGINT


def main(argv: list[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    try:
        # Imported here, so that a Ctrl+C while the program is loading is caught too.
        from ninefold.cli.dispatch import dispatch

        return dispatch(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
