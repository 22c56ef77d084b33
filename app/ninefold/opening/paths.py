"""The names of files, as a terminal types them when a file is dropped on its window."""

import os
import re
import shlex
import sys
from contextlib import suppress
from urllib.parse import unquote

LONGEST = 16_384  # characters; a longer text is no path, even with every character escaped

_FILE_URL = re.compile(r"file:(?://[^/]*)?(/.*)", re.IGNORECASE)  # its path follows any host
_DRIVE = re.compile(r"/[A-Za-z]:")  # how such a path starts on Windows

# How a path starts, also as a terminal or a shell may quote it. So does a link.
PATH_START = re.compile(
    r"""[ ]? (&[ ])? (\$?['"])?           # a space or PowerShell's "&", and a quote
        (   [~\w.:-]{0,40} /              # "/", "~/", "./", "file:/", or a folder's name
          | [A-Za-z]: \\ | \\\\           # a drive or a server, on Windows
        )
      | ['"] [^'"/\x00-\x1f\x7f]{1,255}  \.\w{2,10} ['"]  # a file's name alone, in quotes
    """,
    re.VERBOSE,
)
# The cells of a puzzle, which may have slashes between its rows.
_ONLY_CELLS = re.compile(r"[0-9.xX_*/\s-]*")
_COMMENTS = ("//", "/*")  # how a comment above a puzzle may start

_POWERSHELL_CALL = re.compile(r"&[ ]*['\"]")  # PowerShell puts "&" before a path in quotes
# One word of a line on Windows, where a backslash separates folders, and escapes nothing.
_WINDOWS_WORD = re.compile(
    r"""(?:&[ ]*)? '(?P<single> (?:[^']|'')* )' (?![^\s&])  # in these quotes, '' is an apostrophe
      | &[ ]* "(?P<called> [^"]* )"                         # in these, ` escapes what follows
      | "(?P<double> [^"]* )"
      | (?P<bare> \S+ )
    """,
    re.VERBOSE,
)


def looks_like_path(text: str) -> bool:
    """Whether the text starts as a path does, and is not a run of digits with slashes in it."""
    bare = text.strip()
    if len(bare) < 2 or not PATH_START.match(bare):
        return False
    return not _ONLY_CELLS.fullmatch(bare) or os.path.isfile(bare)


def dropped_paths(text: str) -> list[str]:
    """The files that a drop or a paste names. With none, the text may be a puzzle or a link.

    Several files come on a line each, or with spaces between them. A path from the root counts
    even if there is no such file, so that the error can say so.
    """
    whole = dropped_path(text)
    if os.path.isfile(whole):
        return [whole]
    if not looks_like_path(text) or text.lstrip().startswith(_COMMENTS):
        return []
    paths = [path for line in text.strip().splitlines() for path in _paths_in(line)]
    return paths if all(map(os.path.isabs, paths)) else []


def _paths_in(line: str) -> list[str]:
    """The several paths of a line, if every word is one. If not, the line is a path with spaces."""
    if len(line) <= LONGEST:
        with suppress(ValueError):  # a quote that is never closed
            paths = [_with_home(_from_url(word)) for word in _words(line)]
            if all(map(os.path.isabs, paths)):
                return paths
    return [dropped_path(line)]


def dropped_path(text: str) -> str:
    r"""The path that a dropped, pasted or typed text means.

    `'/a b'`, `/a\ b`, `& '/a b'` and `file:///a%20b` all mean `/a b`, and `~` is the home folder.
    But if a file's name really is the text, quotes and all, then that file is meant.
    """
    bare = text.strip()
    if len(bare) > LONGEST or "\x00" in bare:
        return bare
    decoded = _with_home(_from_url(_unquoted(bare)))
    for path in (text, bare, _with_home(bare)):
        if os.path.lexists(path):
            return path
    return decoded


def _unquoted(text: str) -> str:
    """The text without a shell's quotes and backslashes, if a shell would see one word in it."""
    with suppress(ValueError):  # a quote that is never closed
        words = _words(text)
        if len(words) == 1:
            return words[0]
    # On Windows, some terminals put a path in quotes and take no care of an apostrophe in it.
    return text.strip("\"'") if sys.platform == "win32" else text


def _words(line: str) -> list[str]:
    """The words that a shell would see in a line. An unclosed quote may raise `ValueError`."""
    if sys.platform == "win32" or _POWERSHELL_CALL.match(line.lstrip()):  # it runs on any system
        return [_windows_word(word) for word in _WINDOWS_WORD.finditer(line)]
    return shlex.split(line)


def _windows_word(word: re.Match[str]) -> str:
    """A match of `_WINDOWS_WORD`, without its quotes and escapes."""
    if word["single"] is not None:
        return word["single"].replace("''", "'")
    if word["called"] is not None:
        return re.sub("`(.)", r"\1", word["called"])
    return word["bare"].strip("\"'") if word["double"] is None else word["double"]


def _from_url(text: str) -> str:
    """The path in a file:// URL. Any other text stays as it is."""
    url = _FILE_URL.fullmatch(text)
    if not url:
        return text
    path = unquote(url[1], errors="surrogateescape")
    return path[1:] if sys.platform == "win32" and _DRIVE.match(path) else path


def _with_home(path: str) -> str:
    """The path with a leading "~" written out."""
    try:
        return os.path.expanduser(path)
    except ValueError:  # what follows the "~" cannot be a user's name
        return path
