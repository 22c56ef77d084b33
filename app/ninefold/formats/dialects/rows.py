"""Nine rows of nine, with the blanks written out. Bars, spaces and commas are only decoration.

53..7....        A | 5 3 . | . 7 . | . . . |        [5, 3, 0, 0, 7, 0, 0, 0, 0]
"""

import re

from ninefold.formats.block import Block, Found
from ninefold.formats.cells import CELL_CHARACTERS, foreign_blank, resembles_row, tidy
from ninefold.formats.grids.reading import GridStyle, read_grid

LONGEST_ROW = 2000  # the most characters in a row; 81 quoted cells with wide spacing still fit
WORD = re.compile(r"(?!xx)[^\W\d_]{2}", re.IGNORECASE)  # two letters, which no cell has

_AROUND_ROW = re.compile(  # what may stand beside a row's cells
    r"""\s(\#(?!N/A|[A-Z/0]+[!?])|//|<-|←)(?!\ c\().*             # a comment, but not "#REF!"
      | /\*[^*]*[a-z]{2}[^*]*\*/                                  # a comment in C
      | ^\s*> | </?(br|pre|code|p)\b[^>]*> | (\\n?)+(?=\W*$)     # a quotation, markup, a line break
      | ^\s*(r(ow)?\ ?[1-9a-j]\b[:.)]? | [1-9a-j]\ ?[:)](?!.*:))  # a label: "Row 1:", "r1" or "1)"
      | ^\s*-\ (?=["'][^"']{9})                                   # an item of a YAML list
      | ^[^=]{1,80}(=|<-)(?=\s*\w*[\[{("'])                       # code: "board ="
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Brackets with enough in them for a row.
_IN_BRACKETS = re.compile(r"[\[{(]([^\[\]{}()]{9,})[\]})]")
_EMPTY_FIELD = re.compile(r'[,;][\s"]*[,;]|\S( ?\t){5}')  # an empty field, which only a table has
_DECORATION = re.compile(r"""[|!+/,;:"'\[\]{}()]""")  # what may stand between cells
# Nine cells and no other blank, so that a "+" is one of them and no part of a frame.
_PLUS_BLANKS = re.compile(r"""([\s|,"']*[1-9+]){9}[\s|,"']*""")
# The ways to frame a row: how many marks and cells it then has, and the places of the marks.
_FRAMES = ((19, range(0, 19, 2)), (13, (0, 4, 8, 12)), (11, (3, 7)), (11, (0, 10)))


def read(block: Block) -> Found | None:
    """The grid, if the block starts with something wide enough for a row."""
    cells = cut(block.first.text)
    if cells and len(cells) >= 4:
        return read_grid(block, cut, GridStyle(barred="|" in block.first.text))
    return None


def bare(text: str) -> str:
    """The line without the comment, label or markup that stands beside its cells."""
    return _AROUND_ROW.sub("", text)


def cut(text: str) -> list[str] | None:
    """The cells of a line, or None if it is words."""
    if CELL_CHARACTERS.issuperset(text) and len(text) == 9:
        return list(text)  # the commonest form needs none of the work below
    if len(text) > LONGEST_ROW or _EMPTY_FIELD.search(text):
        return None
    text = bare(text)
    if _PLUS_BLANKS.fullmatch(text):
        text = text.replace("+", "*")
    bracketed = _IN_BRACKETS.findall(text)
    if len(bracketed) > 1:
        return None
    words = _DECORATION.sub(" ", bracketed[0] if bracketed else text).split()
    if len(words) >= 6:  # among a few words, "5." is two cells and not a decimal
        words = list(map(tidy, words))
    if len(words) == 10 and WORD.match(words[0]):
        del words[0]  # a name beside the row
    cells = _without_frame(_spelt_out(words))
    # A word among digits that were written close together is a title, such as "Puzzle 20240314".
    is_title = len(words) < 7 and any(map(WORD.match, cells))
    return cells if resembles_row(cells) and not is_title else None


def _spelt_out(words: list[str]) -> list[str]:
    """Split words such as "53. .7. ..." into cells, unless each word is already one cell."""
    if 9 <= len(words) <= 11 and sum(map(len, words)) != 81:
        return words  # a cell each: long ones are pencil marks
    if len(words) >= 9 and len(set(map(len, words))) > 1:
        return words  # uneven groups, which could add up to 81 only by chance
    if len(together := "".join(words)) in (9, 81) and foreign_blank(together):
        return list(together)
    cells: list[str] = []
    for word in words:
        strange = [c for c in word if c not in CELL_CHARACTERS]
        few = 3 * len(strange) <= len(word) and not WORD.match(word)
        cells += word if few or (len(word) == 9 and len(set(strange)) == 1) else [word]
    return cells


def _without_frame(cells: list[str]) -> list[str]:
    """The cells without the marks that stand where a frame does.

    Those may be "*" or "-", which are blanks elsewhere, or any sign from outside ASCII. That
    covers the frames of DOS, whose lines come out as letters in every other code page.
    """
    for length, places in _FRAMES:
        marks = {cells[place] for place in places} if len(cells) == length else {""}
        is_stroke = marks in ({"*"}, {"-"}) and (length == 13 or cells.count(*marks) == 2)
        if is_stroke or all(len(mark) == 1 and not mark.isascii() for mark in marks):
            return [cell for place, cell in enumerate(cells) if place not in places]
    return cells
