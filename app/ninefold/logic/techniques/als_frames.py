"""How a pattern of almost locked sets is told: a frame for each set, and one for each case."""

from collections.abc import Sequence

from ninefold.core.grid import Candidate, Digit
from ninefold.core.phrases import a_digit, cell_names, listed
from ninefold.logic.bitsets import members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Frame, Link, LinkKind, Node, Role, Step
from ninefold.logic.techniques.almost_locked import (
    AlmostLocked,
    link_unit,
    places_of,
    premises_of,
    targets_of,
)
from ninefold.logic.techniques.inferences import as_eliminated, as_false, links_to_targets
from ninefold.logic.wording import ALL_OF, SIZE_WORDS, goal, seeing_all

_TWO_SETS = {Role.PATTERN: "first set", Role.OTHER: "second set"}  # the legend of an ALS-XZ


def _introduce(board: CandidateGrid, found: AlmostLocked, name: str, role: Role) -> Frame:
    """What a set is called, where it lies and what it holds."""
    size, cells, digits, unit = found
    where = "is a single cell" if size == 1 else f"lies in {unit}"
    count = "one cell" if size == 1 else f"{SIZE_WORDS[size]} cells"
    return Frame(
        f"The {name} {where}: {cell_names(members(cells))} can hold only "
        f"{listed(members(digits))}. With {SIZE_WORDS[size + 1]} digits for {count}, it is almost "
        "locked.",
        members(cells),
        [unit] if size > 1 else [],
        marks=dict.fromkeys(board.candidates(cells), role),
    )


def _opening(introductions: Sequence[Frame], eliminate: Sequence[Candidate]) -> list[Frame]:
    """The goal, and then the sets. A target inside a set keeps its mark."""
    targets = as_eliminated(eliminate)
    count = SIZE_WORDS[len(introductions)]
    return [
        Frame(f"{goal(eliminate)} The proof uses {count} almost locked sets.", marks=targets),
        *(frame._replace(marks={**frame.marks, **targets}) for frame in introductions),
    ]


def _two_sets(
    board: CandidateGrid, first: AlmostLocked, second: AlmostLocked, eliminate: Sequence[Candidate]
) -> list[Frame]:
    """How an ALS-XZ opens."""
    introductions = [
        _introduce(board, first, "first set", Role.PATTERN),
        _introduce(board, second, "second set", Role.OTHER),
    ]
    return _opening(introductions, eliminate)


def _link(board: CandidateGrid, first: AlmostLocked, second: AlmostLocked, digit: Digit) -> Frame:
    """Why two sets cannot both hold a digit."""
    ends = [places_of(board, found.cells, digit) for found in (first, second)]
    unit = link_unit(board, first.cells | second.cells, digit)
    return Frame(
        f"The first set can have {a_digit(digit)} only in {cell_names(ends[0].cells, 'or')}, and "
        f"the second only in {cell_names(ends[1].cells, 'or')}. Those cells share {unit}, so at "
        f"least one set must go without {a_digit(digit)}.",
        links=[Link(ends[0], ends[1], LinkKind.WEAK)],
    )


def _left_with(board: CandidateGrid, found: AlmostLocked, lost: Digit, z: Digit) -> str:
    """What a set holds once it has lost a digit, to follow the name of the set."""
    holders = cell_names(places_of(board, found.cells, z).cells, "or")
    if found.size == 1:
        return f"is left with only {z}. So {holders} is {z}."
    rest = listed(members(found.digits & ~(1 << lost)))
    return (
        f"is left with {rest} for its {SIZE_WORDS[found.size]} cells, and needs "
        f"{ALL_OF[found.size]}. So {holders} is {z}."
    )


def _locking(board: CandidateGrid, found: AlmostLocked, lost: Digit, z: Digit) -> Link:
    """The strong link inside a set: without one digit, it holds another."""
    start, end = (places_of(board, found.cells, digit) for digit in (lost, z))
    return Link(start, end, LinkKind.STRONG)


def _either_way(frames: Sequence[Frame], ends: Sequence[Node]) -> Frame:
    """The ending. It draws the sets and the links of both cases again, to leave all in view."""
    z, holders = ends[0].digit, sorted({cell for end in ends for cell in end.cells})
    eliminate = sorted(frames[0].marks)
    marks = {c: role for f in frames for c, role in f.marks.items() if role is not Role.FALSE}
    links = dict.fromkeys(link for frame in frames for link in frame.links)
    return Frame(
        f"Either way, {cell_names(holders, 'or')} is {z}. {seeing_all(eliminate, holders)}",
        marks=marks,
        links=[*links, *links_to_targets(ends, eliminate)],
        new_case=True,
    )


def _second_case(earlier: Sequence[Frame], case: Frame) -> Frame:
    """The case, drawn after wiping the first one and giving the sets their marks back."""
    marks = {c: role for f in earlier for c, role in f.marks.items() if role is not Role.FALSE}
    return case._replace(marks={**marks, **case.marks}, new_case=True)


def _nudge(first: AlmostLocked, others: str) -> str:
    """Where to start."""
    return f"Start from the almost locked set in {cell_names(members(first.cells))}. {others}"


def xz_step(
    board: CandidateGrid, first: AlmostLocked, second: AlmostLocked, x: Digit, z: Digit
) -> Step:
    """The step for two sets that are linked by x, and both have z."""
    cells = first.cells | second.cells
    eliminate = targets_of(board, cells, z)
    cases = []
    for name, found in (("first", first), ("second", second)):
        link = _locking(board, found, x, z)
        text = f"If the {name} set has no {x}, it {_left_with(board, found, x, z)}"
        cases.append(Frame(text, marks=as_false(link.start), links=[link]))
    frames = [*_two_sets(board, first, second, eliminate), _link(board, first, second, x), cases[0]]
    frames.append(_second_case(frames, cases[1]))
    frames.append(_either_way(frames, [case.links[0].end for case in cases]))
    return Step(
        _nudge(first, f"Look in {second.unit} for another that shares two digits with it."),
        frames,
        premises_of(board, [first, second], [(cells, x)], [(cells, eliminate)]),
        eliminate=eliminate,
        area=[second.unit],
        terms=_TWO_SETS,
    )


def doubly_linked_step(
    board: CandidateGrid, first: AlmostLocked, second: AlmostLocked, links: Sequence[Digit]
) -> Step:
    """The step for two sets that are linked by two digits."""
    x, y = links
    cells = first.cells | second.cells
    held = [("One of the sets", cells, digit) for digit in links] + [
        (f"The {name} set", found.cells, digit)
        for name, found in (("first", first), ("second", second))
        for digit in members(found.digits)
        if digit not in links
    ]
    eliminations, endings = [], []
    for who, where, digit in held:
        if targets := targets_of(board, where, digit):
            node = places_of(board, where, digit)
            text = f"{who} has {a_digit(digit)}, in {cell_names(node.cells, 'or')}."
            eliminations.append((where, targets))
            endings.append(
                Frame(
                    f"{text} {seeing_all(targets, node.cells)}",
                    links=links_to_targets([node], targets),
                )
            )
    eliminate = sorted({target for _, targets in eliminations for target in targets})
    sharing = Frame(
        f"A set can go without only one of its digits. So one set goes without the {x} and has "
        f"the {y}, and the other goes without the {y} and has the {x}. Each set also has all its "
        "other digits."
    )
    frames = [
        *_two_sets(board, first, second, eliminate),
        *(_link(board, first, second, digit) for digit in links),
        sharing,
        *endings,
    ]
    return Step(
        _nudge(first, f"Look in {second.unit} for another that shares two digits with it."),
        frames,
        premises_of(board, [first, second], [(cells, x), (cells, y)], eliminations),
        eliminate=eliminate,
        area=[second.unit],
        terms=_TWO_SETS,
    )


def wing_step(
    board: CandidateGrid,
    pivot: AlmostLocked,
    pincers: Sequence[tuple[AlmostLocked, Digit]],
    z: Digit,
) -> Step:
    """The step for a pivot and two pincers that have z, each with the digit that links it."""
    (first, x), (second, y) = pincers
    holders = first.cells | second.cells
    eliminate = targets_of(board, holders, z)
    introductions, cases = [_introduce(board, pivot, "pivot", Role.OTHER)], []
    for name, (pincer, digit) in zip(("first pincer", "second pincer"), pincers, strict=True):
        introductions.append(_introduce(board, pincer, name, Role.PATTERN))
        chosen, link = places_of(board, pivot.cells, digit), _locking(board, pincer, digit, z)
        unit = link_unit(board, pivot.cells | pincer.cells, digit)
        cases.append(
            Frame(
                f"If the pivot has {a_digit(digit)}, in {cell_names(chosen.cells, 'or')}, that "
                f"rules out {digit} in {cell_names(link.start.cells)}, in the same {unit.kind}. "
                f"The {name} {_left_with(board, pincer, digit, z)}",
                marks=as_false(link.start),
                links=[Link(chosen, link.start, LinkKind.WEAK), link],
            )
        )
    choice = Frame(
        f"The pivot can go without only one of its digits, so it has {a_digit(x)} or "
        f"{a_digit(y)}. That gives two cases.",
        links=[_locking(board, pivot, x, y)],
    )
    frames = [*_opening(introductions, eliminate), choice, cases[0]]
    frames.append(_second_case(frames, cases[1]))
    frames.append(_either_way(frames, [case.links[1].end for case in cases]))
    links = [(pivot.cells | pincer.cells, digit) for pincer, digit in pincers]
    return Step(
        _nudge(pivot, f"What would {a_digit(x)} there force, and what would {a_digit(y)}?"),
        frames,
        premises_of(board, [pivot, first, second], links, [(holders, eliminate)]),
        eliminate=eliminate,
        terms={Role.OTHER: "pivot", Role.PATTERN: "pincers"},
    )
