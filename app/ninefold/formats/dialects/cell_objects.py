"""Boards in which each cell is an XML element or a JSON object, with named fields.

    <cell row="1" col="3" value="7"/>        {"value": 7, "isGiven": true}

An object that names its place is a record. Of 81 that name none, the order gives the places.
"""

import re
from collections.abc import Sequence
from xml.etree import ElementTree

from ninefold.core.grid import BLOCK_ORDER, CELLS, FEWEST_GIVENS, Cell, cell_at
from ninefold.formats.dialects.records import is_sound, main_names, read_named
from ninefold.formats.puzzle import Entry
from ninefold.formats.saved_games import as_one_save


def read_in_order(
    objects: Sequence[dict[str, str]], line: int, order: Sequence[Cell] = CELLS
) -> Entry | None:
    """The puzzle in 81 objects. Their order is only a guess at their places, so it is tested."""
    if not main_names(objects):
        places = ({"row": str(cell // 9), "column": str(cell % 9)} for cell in order)
        objects = [place | fields for place, fields in zip(places, objects, strict=True)]
    entry = read_named(objects, line)
    return entry if entry and is_sound(entry) else None


def read_elements(document: str) -> list[Entry]:
    """The puzzles in XML, where an element's attributes, children and own text are its fields."""
    try:
        root = ElementTree.fromstring(document.strip())
    except (ElementTree.ParseError, ValueError):
        return []
    found: list[tuple[str, Entry]] = []  # each with the tag of the element that holds it
    for parent in root.iter():
        cells = [child for child in parent if child.tag == parent[len(parent) // 2].tag]
        named = read_named(list(map(_fields, cells)), 1) if len(cells) >= FEWEST_GIVENS else None
        if entry := named or _read_in_turn(cells):
            found.append((parent.tag, entry))
    return as_one_save(found)


def _read_in_turn(elements: list[ElementTree.Element]) -> Entry | None:
    """The puzzle in 81 elements that have fields, or in nine groups of nine."""
    order: Sequence[Cell] = CELLS
    if [len(group) for group in elements] == [9] * 9:
        if re.search("(?i)box|block", elements[0].tag):
            order = BLOCK_ORDER
        elif re.search("(?i)col", elements[0].tag):
            order = [cell_at(row, column) for column in range(9) for row in range(9)]
        elements = [element for group in elements for element in group]
    if len(elements) != len(CELLS) or not any(e.attrib or len(e) for e in elements):
        return None
    return read_in_order([_fields(element) for element in elements], 1, order)


def _fields(element: ElementTree.Element) -> dict[str, str]:
    """An element's fields by name: its attributes, its children, and its own text as the digit."""
    fields = element.attrib | {child.tag: " ".join(_words_in(child)) for child in element}
    return fields | {"digit": element.text} if element.text and element.text.strip() else fields


def _words_in(element: ElementTree.Element) -> list[str]:
    """The words in an element and in its children, which may be a cell's notes, one in each."""
    texts = [element.text, *(child.text for child in element)]
    return [word for text in texts for word in (text or "").split()]
