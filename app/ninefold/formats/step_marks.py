"""The marks with which HoDoKu, and players after it, show a solving step in a pencil-mark grid.

    | *124  #26   2-47 | A58   9     3    | ...

A sign or a letter marks a cell of the pattern, and a minus a candidate that the step would remove.
The grid shows the position before the step, so that candidate is still there.
"""

import re

_HAS_MARK = re.compile(r"[*#@^%A-Fa-f-][1-9]|[1-9][*#@^%]")  # a quick test, which most lines fail
_WORD = re.compile(r"[^\s|]+")  # what stands between spaces and bars
# A cell, marked or not. A single digit takes no letter or minus: "A1" and "-1" mean other things.
_CELL = re.compile(r"[*#@^%]?[1-9][*#@^%]?|[*#@^%A-Fa-f]?(-?[1-9]){2,9}[*#@^%]?")
_MARK = re.compile(r"[*#@^%A-Fa-f-]")  # any one of the marks


def without_step_marks(text: str) -> str:
    """The line without its marks, if it is nine cells of a pencil-mark grid. Else it is kept."""
    if not _HAS_MARK.search(text):
        return text
    words = _WORD.findall(text)
    if len(words) != 9 or not all(map(_CELL.fullmatch, words)):
        return text
    # With a mark on every cell and no bars, it is a heading such as "#1 #2 #3".
    return _MARK.sub("", text) if "|" in text or any(map(str.isdecimal, words)) else text
