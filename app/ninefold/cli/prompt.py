"""Reading the names of files from the keyboard, with line editing, history and Tab."""

import glob
import os
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib.util import find_spec

from ninefold.formats.decoding import LINE_LIMIT


def line_reader() -> Callable[[], str | None]:
    """A function that gives the next line of standard input, or None at its end."""
    if not (sys.stdin and sys.stdin.isatty()):
        return _piped_line
    _enable_editing()
    return _typed_line


def _piped_line() -> str | None:
    """The next line from a pipe or a file. One that is too long comes cut, to bound the memory."""
    data = sys.stdin.buffer.readline(LINE_LIMIT) if sys.stdin else b""
    return data.decode(errors="surrogateescape").rstrip("\r\n") if data else None


def _typed_line() -> str | None:
    """The next line from the keyboard."""
    try:
        return input()
    except EOFError:
        return None
    except UnicodeDecodeError:  # the terminal's encoding is not the one that the locale names
        return ""


def _enable_editing() -> None:
    """Load readline, which `input` then uses. The console of Windows edits lines by itself."""
    if sys.platform != "win32" and find_spec("readline"):
        import readline

        readline.set_completer_delims("")  # the whole line is one name, spaces and all
        readline.set_completer(_completion)
        # On macOS the module is built on libedit, which has a language of its own.
        is_libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")


def _completion(start: str, number: int) -> str | None:
    """One of the names that begin with `start`. readline asks for 0, 1, 2 and so on, until None."""
    if number == 0:
        completions.cache_clear()  # this is a new Tab, and the folder may have changed
    names = completions(start)
    return names[number] if number < len(names) else None


@lru_cache(maxsize=1)
def completions(start: str) -> Sequence[str]:
    """The paths that begin with some text. A folder's ends with a slash, so that Tab can go on."""
    paths = sorted(glob.glob(glob.escape(os.path.expanduser(start)) + "*"))
    return [path + os.sep if os.path.isdir(path) else path for path in paths]
