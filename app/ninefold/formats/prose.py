"""Passing over prose and logs quickly, since asking every dialect about each line would be slow.

`bytes.translate` replaces each character by its kind, in one pass in C: "It is 4 (or 5)." becomes
"aa aa 9 (aa 9).". The signs of a puzzle are then short patterns to look for.
"""

import re
from string import ascii_letters, digits

from ninefold.formats.decoding import simplified

_KIND_OF = (  # any other ASCII character is "'"
    dict.fromkeys(ascii_letters, "a")
    | dict.fromkeys(digits, "9")
    | dict.fromkeys(".xX_*?-", ".")  # a blank
    | dict.fromkeys("([{", "(")
    | dict.fromkeys(")]}", ")")
    | dict.fromkeys(",;", ",")
    | dict.fromkeys("|\t", "|")
    | dict.fromkeys("<\\", "<")  # markup
    | {" ": " "}
)
_KINDS = "".join(_KIND_OF.get(chr(c), "'" if c < 128 else "a") for c in range(256)).encode()
_CELLS = bytes.maketrans(b"9", b".")  # so that a digit and a blank look alike
# A word as "#####". The dots, slashes and hyphens in an ordinary link break it up.
_SOLID = bytes(ord("#" if 32 < c < 127 and chr(c) not in "./-" else " ") for c in range(256))

# Cells as a row has them: eight groups or more, three threes, a nine, or far more, for a puzzle.
_ROW = re.compile(rb"(?<!\.)((\.++[^a.]++){7}\.|(\.{3}[^a.]++){2}\.{3}(?!\.)|\.{8,9}(?!\.)|\.{17})")
_BARRED_CELLS = re.compile(rb"\|[^a|]*\|")  # two bars with no letter between them
# A bracket that opens on nothing, on another bracket, or on values and not on words.
_ARRAY = re.compile(
    rb"""\(\ *( $ | [(|] | [.,'][^a] | 9[, ]+[9.a]
              | a+[.' ]*\(                       # "(list (" or "[Some("
              | (a+[, ]+)+9[, ]                  # "[None, None, 3,"
              | (?P<blank>a+[, ]+)(?P=blank){4}  # five words of one length
              )""",
    re.VERBOSE,
)
_MARKUP = re.compile(r"<table|\\(begin|setrow)", re.IGNORECASE)  # that may hold a grid
# What a line may start with, and be all words: a row of blanks, a section, JSON or a link.
_STARTS = ("none", "null", "nil", "nan", "na ", "na,", "[", "{", "http", "www")


def is_prose(line: str) -> bool:
    """Whether the line is so plainly words or long numbers that no dialect could start with it."""
    encoded = simplified(line).encode("utf-8", "replace")
    kinds = encoded.translate(_KINDS)
    cells = kinds.translate(_CELLS)
    is_short = b"aa" not in kinds and cells.count(b".") <= 12  # a row can be cut in any way
    if is_short or line.lstrip()[:4].lower().startswith(_STARTS):
        return False
    marks = kinds.translate(None, b"a '")
    if len(marks) < 8 and not marks.strip(b".,"):
        return True  # only a little punctuation, as in most lines of prose
    return not (
        _ROW.search(cells)
        or (marks.count(b",") >= 8 and b",," in kinds.translate(None, b" '"))  # with empty cells
        or _BARRED_CELLS.search(kinds)
        or b"#" * 17 in encoded.translate(_SOLID)  # a site's code
        or (marks.count(b"9") >= 3 and b"99" not in kinds)  # records
        or (b"(" in marks and _ARRAY.search(kinds))
        or (b"<" in marks and _MARKUP.search(line))
    )
