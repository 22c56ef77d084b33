"""Codes that are compressed JSON: those of f-puzzles, SudokuPad and sudoku.coach.

The sites keep adding rules, so we list the keys that are harmless, and distrust every other.
"""

import json
import re
from collections.abc import Iterable
from typing import Any, TypeAlias

from ninefold.core.grid import CELLS, UNITS, box_of, cell_at
from ninefold.formats.links.cell_codes import as_puzzle, check_classic, variant
from ninefold.formats.links.unpacking import as_json, from_lz_string, from_zlib_base32
from ninefold.formats.puzzle import Puzzle, as_title, other_size, quoted
from ninefold.formats.saved_games import in_mask, with_progress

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
_BOX_OF = [box_of(cell) for cell in CELLS]  # counting from 0
_UNIT_CELLS = [set(unit.cells) for unit in UNITS]  # of every row, column and box


def read_lz(code: str) -> Puzzle:
    """The puzzle in rows of cells: f-puzzles' `grid`, or SudokuPad's `cells`, all of them given."""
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
    notes = ["".join(map(str, cell.get("centerPencilMarks") or ())) for cell in cells]
    marks = ["".join(map(str, cell.get("cornerPencilMarks") or ())) for cell in cells]
    puzzle = puzzle._replace(title=as_title(str(details.get("title") or "")))
    return with_progress(puzzle, values, notes, marks)


def _details(document: Object) -> Object:
    """The title, the rules and the like, wherever they are kept. Refuses a rule that is no words.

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
