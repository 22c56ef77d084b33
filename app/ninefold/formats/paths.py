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


def dropped_path(text: str) -> str:
    r"""The path that a dropped, pasted or typed text means.

    `'/a b'`, `/a\ b` and `file:///a%20b` all mean `/a b`, and `~` is the home folder. But if a
    file's name really is the text, quotes and all, then that file is meant.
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
    if sys.platform == "win32":  # there, a backslash separates folders
        return text.strip("\"'")
    with suppress(ValueError):  # a quote that is never closed
        words = shlex.split(text)
        if len(words) == 1:
            return words[0]
    return text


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
