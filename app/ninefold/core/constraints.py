r"""All of Sudoku's rules, packed into one integer.

Sudoku is 324 *constraints*, each with nine *options*, of which exactly one must be chosen:

    81  each cell holds a digit                   options: the nine digits
    81  each row holds each digit somewhere       options: the row's nine cells
    81  each column holds each digit somewhere
    81  each box holds each digit somewhere

A constraint is a *field* of ten bits. The fields lie side by side in one integer, the *state*:

    ... |   cell A2 is 6      | cell A1 is 1, 3 or 7 |
        | 0 0 0 0 1 0 0 0 0 0 | 1 0 0 1 0 0 0 1 0 1  |
          ^ \_______________/
      guard    nine options

So a candidate ("5 in B7") has four bits, one in each kind of constraint. In a state, a guard
stands while its constraint is *unmet*: while no placed digit satisfies it. In arithmetic, the
guards soak up carries and borrows, so that one addition or subtraction works on all 324 fields
at once and none spills into the next. The technique is called SWAR: SIMD within a register.

`bit_length()` finds the highest bit of an integer without a loop. So the tables here know an
option by the `bit_length` of its bit, and a constraint by that of its guard: 10, 20, ... 3240.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import CELLS, DIGITS, UNITS, Candidate, Cell, Digit, Grid, Unit

State: TypeAlias = int  # all 324 fields
Constraint: TypeAlias = int  # the `bit_length` of its guard

WIDTH = 10  # of a field: nine options and a guard
CONSTRAINTS = range(WIDTH, 325 * WIDTH, WIDTH)  # the cells first, then the digits of each unit
LAST_CELL = 81 * WIDTH  # the constraint of cell I9: those up to here are about cells
LAST_LINE = 243 * WIDTH  # then come those about rows and columns, up to here; and then boxes

GUARD_OF = {constraint: 1 << (constraint - 1) for constraint in CONSTRAINTS}  # its guard bit
OPTIONS_OF = {c: guard - (guard >> 9) for c, guard in GUARD_OF.items()}  # its nine option bits
GUARDS = sum(GUARD_OF.values())  # every guard bit
OPTIONS = sum(OPTIONS_OF.values())  # every option bit: 511 in each field
START: State = GUARDS | OPTIONS  # the empty grid: nothing is met, and anything is possible
CELL_FIELDS = (1 << LAST_CELL) - 1  # every bit of the 81 constraints about cells


@dataclass(slots=True)
class Choice:
    """A candidate, with the masks that place it or eliminate it in one AND."""

    candidate: Candidate  # the cell and the digit
    placed: int  # clears its four guards and all its rivals, but leaves its own four bits
    eliminated: int  # clears its own four bits
    constraints: list[Constraint]  # the four that it meets


def describe(constraint: Constraint) -> Cell | tuple[Unit, Digit]:
    """What a constraint is about: a cell, or a digit in a unit."""
    index = constraint // WIDTH - 1
    if index < 81:
        return index
    unit, digit = divmod(index - 81, 9)
    return UNITS[unit], DIGITS[digit]


@cache
def candidates_of(constraint: Constraint) -> Sequence[Candidate]:
    """The nine candidates that can satisfy a constraint, from its lowest bit to its highest."""
    about = describe(constraint)
    if isinstance(about, int):
        return [(about, digit) for digit in DIGITS]
    unit, digit = about
    return [(cell, digit) for cell in unit.cells]


def _choices_by_option() -> dict[int, Choice]:
    """Compute the masks of all 729 candidates, and list each under its four option bits."""
    # Here a candidate goes by a number from 0 to 728, since a list is quicker than a dict.
    rivals_in = {c: [9 * cell + digit - 1 for cell, digit in candidates_of(c)] for c in CONSTRAINTS}
    own_bits = [0] * 729  # the four option bits of each candidate
    met: list[list[Constraint]] = [[] for _ in range(729)]  # and the constraints that they are in
    for constraint, rivals in rivals_in.items():
        for place, number in enumerate(rivals, start=constraint - WIDTH):
            own_bits[number] |= 1 << place
            met[number].append(constraint)
    # Placing a candidate meets four constraints. That clears their guards, and every candidate
    # of theirs, wherever its bits are.
    cleared = [0] * 729
    for constraint, rivals in rivals_in.items():
        bits = GUARD_OF[constraint]
        for number in rivals:
            bits |= own_bits[number]
        for number in rivals:
            cleared[number] |= bits
    choices = [
        Choice(candidate, placed=(START ^ gone) | own, eliminated=START ^ own, constraints=four)
        for candidate, own, gone, four in zip(
            product(CELLS, DIGITS), own_bits, cleared, met, strict=True
        )
    ]
    return {
        option: choices[number]
        for constraint, rivals in rivals_in.items()
        for option, number in enumerate(rivals, start=constraint - 9)
    }


CHOICE_AT = _choices_by_option()  # the choice that each option bit stands for

# Two tables again as lists, with 0 in the gaps. In the inner loops, a list is quicker than a dict.
_OPTIONS_AT = [OPTIONS_OF.get(top, 0) for top in range(CONSTRAINTS.stop)]
_PLACED_AT = [CHOICE_AT[top].placed if top in CHOICE_AT else 0 for top in range(CONSTRAINTS.stop)]


def choice_of(cell: Cell, digit: Digit) -> Choice:
    """The masks of one candidate."""
    return CHOICE_AT[WIDTH * cell + digit]


def last_choice(state: State, constraint: Constraint) -> Choice:
    """The choice for the highest option bit that the constraint has left."""
    return CHOICE_AT[(state & OPTIONS_OF[constraint]).bit_length()]


def pack(grid: Grid, eliminated: Iterable[Candidate] = ()) -> State:
    """Pack a grid into a state, leaving out some eliminated candidates.

    Two digits that clash wipe out each other's bits, which `empty_fields` then shows.
    """
    state = START
    for cell, digit in enumerate(grid):
        if digit:
            state &= _PLACED_AT[WIDTH * cell + digit]
    for cell, digit in eliminated:
        state &= choice_of(cell, digit).eliminated
    return state


# The digits of three solved cells side by side, by the 30 bits of their fields.
_THREE_DIGITS = {
    1 << (a - 1) | 1 << (WIDTH + b - 1) | 1 << (2 * WIDTH + c - 1): (a, b, c)
    for a, b, c in permutations(DIGITS, 3)
}


def unpack(state: State) -> Grid:
    """The solved grid, from a state in which every constraint is met.

    Each cell's field then has one bit left, and that bit's position is the digit. Looking up
    three cells at a time takes a third of the shifts.
    """
    cells = state & CELL_FIELDS  # a shorter integer shifts faster
    digits: list[Digit] = []
    for start in range(0, LAST_CELL, 3 * WIDTH):
        digits += _THREE_DIGITS[cells >> start & (1 << 30) - 1]
    return tuple(digits)


def empty_fields(options: int) -> int:
    """The guards of the fields that have no option.

    Each field is subtracted from its own guard. Taking away 0 leaves the guard standing. Taking
    away anything more has to borrow from the guard, which clears it: 1000 - 0010 = 0110.
    """
    return (GUARDS - options) & GUARDS


def drop_lowest(options: int) -> int:
    """Clear the lowest option of every field.

    `x & (x - 1)` clears the lowest bit of x. Adding 511 to a field is the same as subtracting 1,
    except that the carry goes into the field's own guard, where the AND clears it.
    """
    return options & (options + OPTIONS)


def place_singles(state: State) -> tuple[State, int]:
    """Place *singles*, the only option of their constraint, until none is left.

    Returns the new state, and the guards of the constraints that have run out of options: 0
    unless the state is a dead end.
    """
    while True:
        options = state & OPTIONS
        # The unmet fields with one option or none: `empty_fields(drop_lowest(options))`,
        # written out because this loop is most of the solver's time.
        narrow = (GUARDS - (options & (options + OPTIONS))) & (state ^ options)
        if not narrow:
            return state, 0
        while narrow:
            # Take the highest of them. With no option it has no mask either: a dead end.
            single = state & _OPTIONS_AT[narrow.bit_length()]
            placed = _PLACED_AT[single.bit_length()]
            if not placed:
                return state, empty_fields(state & OPTIONS)
            state &= placed
            narrow &= placed  # forget the constraints that this digit has met


class _Third(NamedTuple):
    """The masks for one group of three options, in many fields at once.

    The three options are the cells in which a box crosses a row or a column. A field that has lost
    its six other options is locked to those three.
    """

    guards: int  # the guard bits of those fields
    others: int  # their six other options
    locked: dict[Constraint, int]  # by field: a mask that clears what all three options rule out


def _third(constraints: range, three: tuple[int, int, int]) -> _Third:
    """The masks for three options, numbered from 0 to 8, of each of these constraints."""
    guards = sum(GUARD_OF[constraint] for constraint in constraints)
    ones = guards >> 9  # the lowest bit of each field, so multiplying copies a pattern into all
    others = ones * sum(1 << option for option in range(9) if option not in three)
    locked = {}
    for constraint in constraints:
        first, second, third = (_PLACED_AT[constraint - 9 + option] for option in three)
        locked[constraint] = first | second | third | GUARDS  # nothing is met yet
    return _Third(guards, others, locked)


# Three options in a run are the cells of a line that lie in one box, or one row of a box. Options
# that are three apart are one column of a box.
_THIRDS = [_third(CONSTRAINTS[81:], three) for three in ((0, 1, 2), (3, 4, 5), (6, 7, 8))]
_THIRDS += [_third(CONSTRAINTS[243:], three) for three in ((0, 3, 6), (1, 4, 7), (2, 5, 8))]


def eliminate_locked(state: State) -> State:
    """Place singles and eliminate what *locked candidates* rule out, until neither finds more.

    A digit is locked when all its places in a box are on one line, or all its places on a line
    are in one box. One of those places is right, so whatever all of them rule out can go.
    """
    unlocked = GUARDS  # the constraints not yet found locked; each needs handling only once
    while True:
        state, impossible = place_singles(state)
        unlocked &= state
        if impossible or not state & GUARDS:
            return state
        before = state
        for guards, others, locked in _THIRDS:
            found = (guards - (state & others)) & unlocked  # `empty_fields`, of six options
            unlocked ^= found
            while constraint := found.bit_length():
                found ^= GUARD_OF[constraint]
                state &= locked[constraint]
        if state == before:
            return state
