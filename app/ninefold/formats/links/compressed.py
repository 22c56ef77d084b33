"""The codes that are compressed JSON: those of f-puzzles, SudokuPad and sudoku.coach.

The sites keep adding rules, so we list the keys that are harmless, and distrust every other.

A short code can stand for gigabytes, so unpacking has a limit. The lz-string libraries for Python
have none, which is why that decoder is written here.
"""

import base64
import json
import re
import string
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeAlias

from ninefold.core.grid import CELLS, UNITS, box_of, cell_at
from ninefold.formats.links.cell_codes import as_puzzle, check_classic, variant
from ninefold.formats.puzzle import Puzzle, PuzzleError, as_title, other_size, quoted
from ninefold.formats.saved_games import (
    NOTES_NAME,
    as_marks,
    in_mask,
    with_named_notes,
    with_progress,
)

Object: TypeAlias = dict[str, Any]  # a JSON object

# The keys, of a puzzle or a cell, that add no rule or that are looked into below.
_HARMLESS = re.compile(
    "size|grid|cells|cellsize|regions?|cages?|killercage|id|source|author|metadata|settings|videos"
    "|duration|successmessage|msg.*|highlight.*|disabledlogic|truecandidatesoptions|value|given"
    "|(center|corner)pencilmarks|candidates|version|gridsize|givendigits|user.*|colours",
    re.IGNORECASE,
)
# The keys that classic puzzles have too, but that may tell of a rule.
_DOUBTFUL = re.compile("title|rules|ruleset|solution|norowcol|bgimage.*", re.IGNORECASE)
_MESSAGE = re.compile(r"([A-Za-z]\w*)[: ]\s*(.+)", re.DOTALL)  # in a cage, such as "title: Easy"
_BOX_OF = [box_of(cell) for cell in CELLS]  # the box of each cell, counting from 0
_UNIT_CELLS = [set(unit.cells) for unit in UNITS]  # the cells of each row, column and box

# The most characters that a code may unpack to; a puzzle takes a few thousand.
UNPACKED_LIMIT = 256 << 10

# The cause of the error for a code that unpacks to more.
_TOO_LARGE = "found a link or code that unpacks to over 256 KB, which is the limit"
# The 64 characters of Base64, in order.
_BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
# The six bits of each character. Links may have "-" for "+", or have had it turned into a space.
_BITS_OF = {character: f"{index:06b}" for index, character in enumerate(_BASE64)}
_BITS_OF |= dict.fromkeys("- ", _BITS_OF["+"])
_NEW_BYTE, _NEW_WIDE, _END = 0, 1, 2  # lz-string's numbers that stand for no phrase

# The full names of the shorthand's keys that matter here.
_KEYS = {
    "a": "arrows",
    "ca": "cages",
    "ce": "cells",
    "cs": "cellSize",
    "d": "duration",
    "l": "lines",
    "o": "overlays",
    "re": "regions",
    "t": "title",
    "u": "underlays",
    "v": "value",
    "vd": "videos",
}
# The shorthand's bare words, as JSON writes them.
_WORDS = {"t": "true", "f": "false", "true": "true", "false": "false", "null": "null"}
# The parts that differ from JSON. Brackets, commas and colons are the same in both.
_PART = re.compile(
    r"""
      '(?P<string>(?:[^'\\]|\\.)*+)'?
    | (?P<word>[^\s,:'\[\]{}]++)(?P<colon>:)?
    | (?<=,)(?=[,\]]) | (?<=\[)(?=,)          # a gap in a list
    """,
    re.VERBOSE,
)


def read_lz(code: str) -> Puzzle:
    """Read a code of f-puzzles, which has its rows under `grid`, or of SudokuPad, under `cells`."""
    text = from_lz_string(code)
    document = json.loads(text if re.match(r'\{\s*"', text) else as_json(text))
    rows = document.get("grid") or document["cells"]
    details = _details(document)
    if any(len(row) != len(rows) for row in rows):
        raise variant("a board that is not square")
    if len(rows) != 9:
        raise other_size(len(rows), 0)
    cells = [cell or {} for row in rows for cell in row]
    regions = [cell.get("region", box) for cell, box in zip(cells, _BOX_OF, strict=True)]
    if not _are_boxes(regions) or not all(map(_is_unit, document.get("regions", []))):
        raise variant("regions of other shapes")
    values = [str(cell.get("value") or 0) for cell in cells]
    for cell, value in zip(cells, values, strict=True):
        if cell.get("givenPencilMarks") or not re.fullmatch("[0-9]", value):
            raise variant("a clue that is not one digit")
    marks_givens = "grid" in document and any(cell.get("given") for cell in cells)
    given = [cell.get("given", not marks_givens) for cell in cells]
    puzzle = as_puzzle([int(values[cell]) if given[cell] else 0 for cell in CELLS])
    if _has_other_keys(details) or any(map(_has_other_keys, cells)):
        check_classic(puzzle, "its words or shading", details.get("solution"))
    puzzle = puzzle._replace(title=as_title(str(details.get("title") or "")))
    return with_named_notes(puzzle, values, _pencil_marks(cells))


def _pencil_marks(cells: list[Object]) -> dict[str, list[str]]:
    """Each kind of pencil mark that the cells have, by its name."""
    keys = dict.fromkeys(key for cell in cells for key in cell if NOTES_NAME.search(key))
    return {
        # SudokuPad has "centremarks" for the notes, and plain "pencilMarks" for those in corners.
        "corner marks" if key.lower() == "pencilmarks" else key: [
            as_marks(cell.get(key)) for cell in cells
        ]
        for key in keys
    }


def _details(document: Object) -> Object:
    """Gather the title, the rules and the like. Raises `VariantError` for a rule not in words.

    That is a cage, a drawing under a key of its own, or a switch such as "antiknight: true".
    """
    details = {**document, **(document.get("metadata") or {})}
    for kind in ("cages", "cage", "killercage"):
        for cage in document.get(kind) or ():
            if message := _MESSAGE.match(str(cage.get("value"))):
                details.setdefault(message[1], message[2])
            elif cage.get("cells") and (kind != "cages" or not _is_unit(cage["cells"])):
                raise variant("cages")
    for key, value in details.items():
        is_rule = document.get(key) or value is True or value == "true"
        if is_rule and not (_HARMLESS.fullmatch(key) or _DOUBTFUL.fullmatch(key)):
            raise variant(quoted(key))
    return details


def _has_other_keys(members: Object) -> bool:
    """Whether an object holds anything that is not known to be harmless."""
    return any(value and not _HARMLESS.fullmatch(key) for key, value in members.items())


def _is_unit(places: Iterable[list[int | str]]) -> bool:
    """Whether these pairs of row and column are a row, a column or a box, and so add no rule."""
    return {cell_at(int(row), int(column)) for row, column in places} in _UNIT_CELLS


def _are_boxes(regions: list[int]) -> bool:
    """Whether the cells' regions are the usual boxes, however they are numbered."""
    pairs = set(zip(regions, _BOX_OF, strict=False))
    return len(regions) == 81 and len(set(regions)) == len(pairs) == 9


def read_coach(code: str) -> Puzzle:
    """The puzzle in a code of sudoku.coach: one position, or its "whole progress"."""
    document = json.loads(from_zlib_base32(code))
    if "a" in document:  # every position so far, each as JSON, and the index of the one on show
        document = json.loads(document["a"][document["i"]])
    if constraints := document.get("givenConstraints"):
        raise variant(quoted(str(constraints[0].get("type"))))
    if (side := int(document.get("gridSize", 9))) != 9:
        raise other_size(side, 0)
    if not _are_boxes(document.get("regions", _BOX_OF)):
        raise variant("regions of other shapes")
    puzzle = as_puzzle([int(digit) for digit in document["givenDigits"].replace(".", "0")])
    if _has_other_keys(document):
        check_classic(puzzle, "its words or shading")
    notes = _coach_marks(document.get("userCellCandidates"))
    marks = _coach_marks(document.get("userBoxCandidates"))
    return with_progress(puzzle, document.get("userDigits") or None, notes, marks)


def _coach_marks(masks: str | None) -> list[str] | None:
    """Each cell's pencil marks, from masks such as "0-68-0", whose lowest bit is not used."""
    return [in_mask(int(mask or 0) >> 1) for mask in masks.split("-")] if masks else None


def from_lz_string(code: str) -> str:
    """The text in lz-string's Base64 form. Whatever follows its end mark is ignored.

    This is *LZW* compression: the code is a series of numbers, each of which names a phrase in a
    dictionary. The dictionary is never sent. Both sides build it as they go, by one rule: after
    each phrase, add the one before it with this one's first character on the end.
    """
    bits = (bit for character in code for bit in _BITS_OF[character])
    phrases = ["", "", ""]  # the dictionary, with places kept for the three special numbers
    text: list[str] = []  # the phrases so far
    length = 0
    while True:
        # A number has just enough bits for the phrase that is about to be added.
        number = _take(bits, len(phrases).bit_length())
        if number == _END:
            return "".join(text)
        if number in (_NEW_BYTE, _NEW_WIDE):  # a character's first use: it is spelled out
            phrase = chr(_take(bits, 8 if number == _NEW_BYTE else 16))
            phrases.append(phrase)
        elif number == len(phrases):  # the very phrase that is about to be added
            phrase = text[-1] + text[-1][0]
        else:
            phrase = phrases[number]
        if text:
            phrases.append(text[-1] + phrase[0])
        text.append(phrase)
        length += len(phrase)
        if length > UNPACKED_LIMIT:
            raise PuzzleError(_TOO_LARGE)


def _take(bits: Iterator[str], count: int) -> int:
    """The number in the next few bits, which come lowest first."""
    taken = "".join(islice(bits, count))
    if len(taken) < count:
        raise ValueError("the code ends before its end mark")
    return int(taken[::-1], 2)


def from_zlib_base32(code: str) -> str:
    """The text in zlib data that is written in base32hex, without padding."""
    whole_groups = code + "0" * (-len(code) % 8)  # zlib ignores what follows its checksum
    packed = base64.b32hexdecode(whole_groups, casefold=True)
    inflater = zlib.decompressobj()
    unpacked = inflater.decompress(packed, UNPACKED_LIMIT + 1)
    if len(unpacked) > UNPACKED_LIMIT:
        raise PuzzleError(_TOO_LARGE)
    if not inflater.eof:
        raise ValueError("the code ends before its checksum")
    return unpacked.decode(errors="replace")


def as_json(shorthand: str) -> str:
    """SudokuPad's shorthand as JSON: `{ce:[[,{v:3}]]}` is `{"cells":[[{},{"value":"3"}]]}`.

    It has short keys without quotes, strings in single quotes, and nothing at all for `{}`.
    """
    return _PART.sub(_part_as_json, shorthand)


def _part_as_json(part: re.Match[str]) -> str:
    """Rewrite one string, key, bare word or gap of the shorthand as JSON."""
    if part["string"] is not None:
        return '"' + part["string"].replace("\\'", "'") + '"'
    if part["colon"]:
        return json.dumps(_KEYS.get(part["word"], part["word"])) + ":"
    if part["word"]:
        return _WORDS.get(part["word"]) or json.dumps(part["word"])
    return "{}"
