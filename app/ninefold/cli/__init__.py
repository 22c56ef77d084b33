"""The `ninefold` command."""

import gc
import os
import signal

INTERRUPTED = 130  # the exit status after Ctrl+C, as a shell gives it: 128 + SIGINT


def main(argv: list[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    try:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # Ctrl+C is not ignored
            signal.signal(signal.SIGINT, _interrupt)
        # numpy's threads cost memory for each core, and gain nothing on a picture's small sums.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        gc.set_threshold(20_000)  # new objects between two collections. Imports make no garbage.
        # Imported here, so that a Ctrl+C while the program is loading is caught too.
        from ninefold.cli.dispatch import dispatch

        return dispatch(argv)
    except KeyboardInterrupt:
        return INTERRUPTED


def _interrupt(*_: object) -> None:
    """Start to clean up after Ctrl+C. A second one ends the process, with no traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    raise KeyboardInterrupt
