"""Patterns of file names, such as `file*.txt`, which the shells of Windows leave to the program."""

import os
import sys
from glob import glob

from ninefold.formats.reader import is_literal


def is_pattern(source: str) -> bool:
    """Whether the source is a pattern that no shell has turned into names.

    Windows allows no * or ? in a file's name. But a puzzle may have * for its blanks, a link has
    a ?, and so has the prefix that Windows puts before a very long path.
    """
    if sys.platform == "win32" and ("*" in source or "?" in source):
        return not is_literal(source) and not os.path.lexists(source)
    return False


def matching_files(pattern: str) -> list[str]:
    """The names that fit the pattern, sorted. A * stands for any characters, and a ? for one."""
    # To `glob`, "[1]" is a choice of characters. On Windows it is an ordinary part of a name.
    with_plain_brackets = os.path.expanduser(pattern).replace("[", "[[]")
    return sorted(glob(with_plain_brackets), key=str.lower)
