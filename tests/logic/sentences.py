"""Reads the claims in a frame's text back, and checks them against the board.

Each check has a pattern for one kind of claim. It gets the board, the frame and the pattern's
groups, and says whether the claim is true. A claim that refers to other frames gets the whole step
in place of the frame.
"""

import re

from ninefold.core.grid import PEERS, UNITS, UNITS_OF
from ninefold.core.tags import render
from ninefold.logic.bitsets import members
from ninefold.logic.step import LinkKind, Role
from tests.puzzles import at

CELL = r"[A-I][1-9]"
CELLS = rf"{CELL}(?:(?:, | and | or | nor ){CELL})*"
DIGITS = r"\d(?:(?:, | and | or )\d)*"
UNIT = r"(?:[Rr]ow|[Cc]olumn|[Bb]ox) \w\b"
LINES = r"(?:rows|columns) \w(?:(?:, | and )\w\b)*"
UNIT_NAMED = {render(str(unit)): unit for unit in UNITS}
CHECKS = {}


def cells(text):
    return {at(name) for name in re.findall(CELL, text)}


def digits(text):
    return {int(digit) for digit in re.findall(r"\d", text)}


def inside(text):
    """The cells of "row A", or of "rows A and B"."""
    kind, labels = text.split(" ", 1)
    kind = kind.lower().removesuffix("s")
    return {
        c for label in re.findall(r"\b\w\b", labels) for c in UNIT_NAMED[f"{kind} {label}"].cells
    }


def places(board, unit, digit):
    return {cell for cell in inside(unit) if board.has((cell, int(digit)))}


def options(board, names):
    return {digit for cell in cells(names) for digit in members(board.options[cell])}


def share(kind, some):
    return any(unit.kind == kind and set(some) <= set(unit.cells) for unit in UNITS)


def linked(frame, kind, names, digit):
    """The frame's links of a kind that end at these candidates."""
    end = (int(digit), tuple(sorted(cells(names))))
    return [link for link in frame.links if link.kind is kind and link.end == end]


def check(pattern, whole_step=False):
    def register(function):
        CHECKS[re.compile(pattern)] = function, whole_step
        return function

    return register


@check(rf"In ({UNIT}), (?:an?|the digits) ({DIGITS}) fits? only in ({CELLS})")
def fits_only_in(board, frame, unit, some, names):
    return set().union(*(places(board, unit, digit) for digit in digits(some))) == cells(names)


@check(rf"an? (\d) fits only in {CELLS}\. In ({UNIT}), it fits only in ({CELLS})")
def has_these_places(board, frame, digit, unit, names):
    return places(board, unit, digit) == cells(names)


@check(rf"In ({LINES}) \(the base\), an? (\d) fits only in ({LINES}) \(the cover\)([^.]*)")
def base_and_cover(board, frame, base, digit, cover, fins):
    return places(board, base, digit) - inside(cover) == cells(fins)


@check(rf"The (\d)s of ({UNIT}) all lie on a cross: ({UNIT}) and ({UNIT})")
def cross(board, frame, digit, box, row, column):
    return places(board, box, digit) <= inside(row) | inside(column)


@check(rf"({CELLS}) (?:can hold only|can only be|are each) ({DIGITS})")
@check(rf"(?<!or )({CELL}),? is (\d(?:, \d)* or \d)")
def holds(board, frame, names, some):
    return options(board, names) == digits(some)


@check(rf"({UNIT}) has one other place for an? (\d), so ({CELL}) is (\d)")
def one_other_place(board, frame, unit, digit, name, result):
    return digit == result and any(
        places(board, unit, digit) == {*link.start.cells, at(name)}
        for link in linked(frame, LinkKind.STRONG, name, digit)
    )


@check(rf"The other (\d)s of ({UNIT}) are all in ({UNIT})")
def other_places(board, frame, digit, unit, where):
    return any(
        places(board, unit, digit) - set(link.start.cells) <= inside(where)
        for link in frame.links
        if link.kind is LinkKind.STRONG and len(link.end.cells) > 1
    )


@check(rf"rules out (\d) in ({CELLS}), in the same (\w+)")
def rules_out(board, frame, digit, names, kind):
    links = linked(frame, LinkKind.WEAK, names, digit)
    return any(share(kind, link.start.cells + link.end.cells) for link in links)


@check(rf"rules out the (\d)s of ({UNIT}) in ({UNIT}), as ({UNIT})")
def rules_out_a_group(board, frame, digit, box, line, unit):
    group = places(board, box, digit) & inside(line)
    return any(
        set(link.end.cells) == group and {*link.start.cells, *group} <= inside(unit)
        for link in frame.links
    )


@check(rf"(?:[Ss]uppose|If) ({CELL}) is (not )?(\d)")
def supposes(board, frame, name, negated, digit):
    return frame.marks[at(name), int(digit)] is (Role.FALSE if negated else Role.TRUE)


@check(rf"({CELL}) is \d or \d, so it is (\d)")
@check(rf"only ({CELL}), so it is (\d)")
@check(rf"(?:[Ss]o|backwards:) ({CELL}) is (\d)\b")
def concludes(board, frame, name, digit):
    candidate = (at(name), int(digit))
    by_link = linked(frame, LinkKind.STRONG, name, digit)
    said_before = frame.text.startswith(("That contradicts", "Without"))
    return frame.marks.get(candidate) in (Role.TRUE, Role.PLACED) or by_link or said_before


@check(rf"(?:cases:|filling|Either way,|So) ([^.]*)\. ({CELLS}) sees? (?:both|all \w+)")
def sees_the_ends(board, frame, ends, names):
    ends_cells = cells(ends)
    for box, digit, line in re.findall(rf"({UNIT}) has its (\d) in ({UNIT})", ends):
        ends_cells |= places(board, box, digit) & inside(line)
    return len(ends_cells) > 1 and all(ends_cells <= PEERS[cell] for cell in cells(names))


@check(rf"({CELLS}) sees? the (\d) in ({CELL}) \(same (\w+)\)")
def sees_a_placement(board, frame, names, digit, name, kind):
    starts = {link.start for link in frame.links}
    return share(kind, {*cells(names), at(name)}) and (int(digit), (at(name),)) in starts


@check(rf"The (\d)s? in ({CELLS}) blocks? (.*?)\.")
def blocks(board, frame, digit, names, units):
    named = zip(sorted(cells(names)), re.findall(UNIT, units), strict=True)
    return all(board.grid[cell] == int(digit) and cell in inside(unit) for cell, unit in named)


@check(rf"({DIGITS}) in its (row|column|box)\b")
def sees_digits(board, frame, some, kind):
    (unit,) = (unit for unit in UNITS_OF[frame.cells[0]] if unit.kind == kind)
    return digits(some) <= {board.grid[cell] for cell in unit.cells}


def claims_in(board, step, frame):
    """Each claim that a frame of the step makes, with its pattern and whether it is true."""
    for pattern, (function, whole_step) in CHECKS.items():
        for match in pattern.finditer(render(frame.text)):
            is_true = function(board, step if whole_step else frame, *match.groups())
            yield pattern, match[0], bool(is_true)
