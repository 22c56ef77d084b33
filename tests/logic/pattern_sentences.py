"""Checks, as in `sentences`, of what is said about fins, rectangles, colours and sets of cells."""

import re

from ninefold.core.grid import PEERS
from ninefold.core.tags import render
from ninefold.logic.step import Role, picture_of
from ninefold.logic.wording import SIZE_WORDS
from tests.logic.sentences import CELL, CELLS, DIGITS, UNIT, cells, check, digits, inside, options
from tests.puzzles import at

SET = r"(?:first|second) (?:set|pincer)|pivot"
INTRODUCTION = rf"The ({SET}) (?:lies in ({UNIT})|is a single cell): ({CELLS}) can hold only"
NUMBERS = {word: number for number, word in SIZE_WORDS.items()}
COLOURS = {"first": Role.PATTERN, "second": Role.OTHER}


def holders(board, some, digit):
    return {cell for cell in some if board.has((cell, int(digit)))}


def digits_of(board, some):
    return {digit for digit in range(1, 10) if holders(board, some, digit)}


def sets_of(step):
    """The cells of each set that the step introduces, by the name that it gives it."""
    found = {name: cells(names) for name, _, names in re.findall(INTRODUCTION, render(step.text))}
    if match := re.search(rf"Three cells of {UNIT} have four digits: ({CELLS})", render(step.text)):
        found["three cells"] = cells(match[1])
    return found


def is_almost_locked_link(board, step, link):
    """Whether the ends are all the places of two digits in one of the step's almost locked sets."""
    return link.start.digit != link.end.digit and any(
        len(digits_of(board, some)) == len(some) + 1
        and all(holders(board, some, end.digit) == set(end.cells) for end in link[:2])
        for some in sets_of(step).values()
    )


@check(rf"that is the \d of ({UNIT}), which leaves none for ({CELLS})")
def fins_share_a_box(board, frame, box, names):
    fins = {cell for cell, _ in frame.marks}
    return fins and fins | cells(names) <= inside(box) and not fins & cells(names)


@check(rf"cover \w+, and leaves none for ({CELLS}) in ([^.]*)", whole_step=True)
def in_the_cover_but_not_the_base(board, step, names, lines):
    named = {cell for line in re.findall(UNIT, lines) for cell in inside(line)}
    picture = picture_of(step.frames)
    base, cover = ({c for u in units for c in u.cells} for units in (picture.units, picture.cover))
    return cells(names) <= named - base and named <= cover


@check(rf"If ({CELLS}) were all (\d or \d), the two digits could swap")
def could_swap(board, frame, names, pair):
    corners = cells(names)
    spans = [{c // 9 for c in corners}, {c % 9 for c in corners}]
    spans.append({(c // 27, c % 9 // 3) for c in corners})
    in_sight = {board.grid[peer] for corner in corners for peer in PEERS[corner]}
    is_empty = not any(board.grid[corner] for corner in corners)
    return is_empty and all(len(span) == 2 for span in spans) and not in_sight & digits(pair)


@check(rf"({CELL}) has already lost its (\d)")
def has_lost(board, frame, name, digit):
    return (at(name), int(digit)) in board.eliminated


@check(rf"be (\d or \d)\. To break the pattern, ({CELLS}) must take [\w ]+: ({DIGITS})")
def extras(board, frame, pair, roof, some):
    return options(board, roof) - digits(pair) == digits(some)


@check(
    rf"shares ({UNIT}) with ({CELLS}), which can hold only ({DIGITS})\. That makes (\w+) cells "
    rf"[\w ]+: ({DIGITS})",
    whole_step=True,
)
def subset_with_the_roof(board, step, unit, names, own, count, together):
    roof, extra = re.search(rf"({CELLS}) must take [\w ]+: ({DIGITS})", render(step.text)).groups()
    return (
        cells(roof + names) <= inside(unit)
        and options(board, names) == digits(own)
        and digits(own) | digits(extra) == digits(together)
        and NUMBERS[count] == len(cells(names)) + 1 == len(digits(together))
    )


@check(rf"({UNIT}) must have its (\d) in ({CELL})")
def last_place(board, frame, unit, digit, name):
    false = {cell for (cell, _), role in frame.marks.items() if role is Role.FALSE}
    return holders(board, inside(unit), digit) - false == {at(name)}


def colour_of(step, name):
    """The first colour that the step gives a cell."""
    marks = (mark for frame in step.frames for mark in frame.marks.items())
    return next(role for (c, _), role in marks if c == at(name) and role in COLOURS.values())


@check(rf"({CELL}) has the (\w+) colour, so ({CELL}) gets the (\w+)", whole_step=True)
@check(rf"({CELL}) \((\w+) colour\) is \d, or else ({CELL}) \((\w+) colour\)", whole_step=True)
def opposite_colours(board, step, one, colour, other, other_colour):
    found = [colour_of(step, one), colour_of(step, other)]
    return colour != other_colour and found == [COLOURS[colour], COLOURS[other_colour]]


@check(rf"({CELL}) and ({CELL}) both have the first colour, and ({UNIT})", whole_step=True)
def wraps(board, step, one, other, unit):
    names = re.findall(CELL, render(step.text))
    first = {at(name) for name in names if colour_of(step, name) is Role.PATTERN}
    return {at(one), at(other)} <= first & inside(unit) and first == dict(step.eliminate).keys()


@check(rf"{INTRODUCTION} {DIGITS}\. With (\w+) digits for (\w+) cell")
def almost_locked(board, frame, name, unit, names, digit_count, cell_count):
    size = len(cells(names))
    counts_agree = size + 1 == NUMBERS[cell_count] + 1 == NUMBERS[digit_count]
    fits = cells(names) <= inside(unit) if unit else size == 1
    return counts_agree and fits and len(options(board, names)) == size + 1


@check(rf"Three cells of ({UNIT}) have four digits: ({CELLS})")
def three_cells(board, frame, unit, names):
    return len(cells(names) & inside(unit)) == 3 and len(options(board, names)) == 4


@check(
    rf"can have an? (\d) only in ({CELLS}), and the second only in ({CELLS})\. "
    rf"Those cells share ({UNIT})",
    whole_step=True,
)
def linked_sets(board, step, digit, first, second, unit):
    found = [holders(board, some, digit) for some in sets_of(step).values()]
    return found == [cells(first), cells(second)] and cells(first + second) <= inside(unit)


@check(rf"If the pivot has an? (\d), in ({CELLS}),", whole_step=True)
def pivot_has(board, step, digit, names):
    return holders(board, sets_of(step)["pivot"], digit) == cells(names)


LEFT = rf"(?:is|are) left with (?:only )?({DIGITS})[^.]*\. So "
RESULT = rf"(?:it has an? (\d), in ({CELLS})|({CELLS}) is (\d))"


@check(rf"If the ({SET}) has no (\d), it {LEFT}{RESULT}", whole_step=True)
def left_with(board, step, name, lost, rest, *result):
    some, said = sets_of(step)[name], " ".join(filter(None, result))
    (digit,) = digits(re.sub(CELL, "", said))
    left = digits_of(board, some) - {int(lost)}
    is_locked = left == digits(rest) and len(left) == len(some)
    return is_locked and digit in left and holders(board, some, digit) == cells(said)


@check(
    rf"rules out (\d) in ({CELLS}), in the same \w+\. The ({SET}|three cells) {LEFT}{RESULT}",
    whole_step=True,
)
def robbed(board, step, lost, names, name, *rest):
    loses_all = holders(board, sets_of(step)[name], lost) == cells(names)
    return loses_all and left_with(board, step, name, lost, *rest)


@check(rf"(?:The ({SET})|One of the sets) has an? (\d), in ({CELLS})\.([^.]*)", whole_step=True)
def holds_a_digit(board, step, name, digit, names, ending):
    some = sets_of(step)[name] if name else step.cells
    targets = cells(ending) - cells(names)
    return holders(board, some, digit) == cells(names) and all(
        cells(names) <= PEERS[target] for target in targets
    )


@check(rf"Where ({UNIT}) crosses ({UNIT}), ({CELLS})")
def in_the_crossing(board, frame, line, box, names):
    return cells(names) <= inside(line) & inside(box)


@check(rf"(Elsewhere|Also) in the (row|column|box), ({CELLS})", whole_step=True)
def beside_the_crossing(board, step, word, kind, names):
    line, box = (set(unit.cells) for unit in step.area)
    is_in_unit = cells(names) <= (box if kind == "box" else line)
    return is_in_unit and bool(cells(names) & line & box) == (word == "Also")


@check(r"In all, that is (\w+) cells with (\w+) digits", whole_step=True)
def as_many_cells_as_digits(board, step, cell_count, digit_count):
    counts = {NUMBERS[cell_count], NUMBERS[digit_count]}
    return counts == {len(step.cells)} == {len(digits_of(board, step.cells))}


@check(rf"every ({DIGITS}) lies in ({UNIT})", whole_step=True)
def confined(board, step, some, unit):
    return all(holders(board, step.cells, digit) <= inside(unit) for digit in digits(some))


@check(rf"({UNIT}) therefore has its ({DIGITS}) among these cells\. So (.*)", whole_step=True)
def used_up(board, step, unit, some, ending):
    return confined(board, step, some, unit) and cells(ending) <= inside(unit) - set(step.cells)
