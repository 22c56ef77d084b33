"""How a pattern of almost locked sets is told: a frame for each set, and one for each case."""

from collections.abc import Sequence

from ninefold.core.grid import Candidate, Digit
from ninefold.core.phrases import a_digit, cell_tags, listed
from ninefold.logic.bitsets import CellSet, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, as_eliminated, picture_of
from ninefold.logic.techniques.als.sets import (
    AlmostLocked,
    held_digits,
    link_unit,
    places_of,
    premises_of,
    targets_of,
)
from ninefold.logic.techniques.chains.inferences import as_false, links_to_targets
from ninefold.logic.wording import ALL_OF, SIZE_WORDS, fitting, goal, holding, seeing_all


def _introduce(board: CandidateGrid, found: AlmostLocked, name: str, role: Role) -> Frame:
    """The frame that says what a set is called, where it lies and what it holds."""
    size, cells, digits, unit = found
    where = "is a single cell" if size == 1 else f"lies in {unit}"
    count = "one cell" if size == 1 else f"{SIZE_WORDS[size]} cells"
    return Frame(
        f"The {name} {where}: {holding(cells, digits)}. With {SIZE_WORDS[size + 1]} digits for "
        f"{count}, it is almost locked: it has one digit to spare.",
        members(cells),
        [unit] if size > 1 else [],
        marks=dict.fromkeys(board.candidates(cells), role),
    )


def _opening(introductions: Sequence[Frame], eliminate: Sequence[Candidate]) -> list[Frame]:
    """The first frames: the goal, and then the introduction of each set.

    A candidate that is to be eliminated keeps that mark, even if it is inside a set.
    """
    targets = as_eliminated(eliminate)
    text = f"{goal(eliminate)} The proof uses {SIZE_WORDS[len(introductions)]} almost locked sets."
    cells = [cell for frame in introductions for cell in frame.cells]
    if len(set(cells)) < len(cells):
        text += " They overlap, which does no harm."
    return [
        Frame(text, marks=targets),
        *(frame._replace(marks={**frame.marks, **targets}) for frame in introductions),
    ]


def _link(board: CandidateGrid, first: AlmostLocked, second: AlmostLocked, digit: Digit) -> Frame:
    """The frame that says why two sets cannot both hold a digit."""
    ends = [places_of(board, found.cells, digit) for found in (first, second)]
    unit = link_unit(board, first.cells | second.cells, digit)
    return Frame(
        f"The first set can have {a_digit(digit)} only in {cell_tags(ends[0].cells, 'or')}, and "
        f"the second only in {cell_tags(ends[1].cells, 'or')}. Those cells share {unit}, so at "
        f"least one set must go without {a_digit(digit)}.",
        links=[Link(ends[0], ends[1], LinkKind.WEAK)],
    )


def _locked(board: CandidateGrid, lead: str, found: AlmostLocked, lost: Digit, z: Digit) -> str:
    """Say that a set which has lost the digit `lost` must hold z.

    `lead` is the start of the sentence, up to and including the words that name the set.
    """
    holders = cell_tags(places_of(board, found.cells, z).cells, "or")
    if found.size == 1:
        return f"{lead} is left with only {z}. So {holders} is {z}."
    rest, result = listed(members(found.digits & ~(1 << lost))), f"{a_digit(z)}, in {holders}"
    return fitting(
        f"{lead} is left with {rest} for its {SIZE_WORDS[found.size]} cells, and needs "
        f"{ALL_OF[found.size]}. So it has {result}.",
        f"{lead} then needs all its other digits. So it has {result}.",
    )


def _locking(board: CandidateGrid, found: AlmostLocked, lost: Digit, z: Digit) -> Link:
    """The strong link inside a set: if it does not hold `lost`, it holds z."""
    start, end = (places_of(board, found.cells, digit) for digit in (lost, z))
    return Link(start, end, LinkKind.STRONG)


def _two_cases(
    opening: Sequence[Frame], cases: Sequence[Frame], eliminate: Sequence[Candidate]
) -> list[Frame]:
    """The opening, each case on its own, and an ending that leaves both in view.

    The last link of a case ends at the cells that then hold the digit.
    """
    first, second = cases
    ends = [case.links[-1].end for case in cases]
    holders = sorted({cell for end in ends for cell in end.cells})
    marks = picture_of(opening).marks
    links = [link for frame in [*opening, *cases] for link in frame.links]
    ending = Frame(
        f"Either way, {cell_tags(holders, 'or')} is {ends[0].digit}. "
        f"{seeing_all(eliminate, holders)}",
        marks=marks,
        links=[*links, *links_to_targets(ends, eliminate)],
        new_case=True,
    )
    return [
        *opening,
        first,
        second._replace(marks={**marks, **second.marks}, new_case=True),
        ending,
    ]


def _start_from(found: AlmostLocked) -> str:
    """The first sentence of a nudge, which points at one set."""
    return f"Start from the almost locked set in {cell_tags(members(found.cells))}."


def _pair_step(
    board: CandidateGrid,
    pair: tuple[AlmostLocked, AlmostLocked],
    links: Sequence[Digit],
    eliminations: Sequence[tuple[CellSet, Sequence[Candidate]]],
) -> Step:
    """The step for two linked sets, with its opening frames alone: the goal, the sets, the links.

    Each of the `eliminations` is some cells that hold a digit, and the candidates that lose it.
    """
    first, second = pair
    eliminate = sorted({target for _, targets in eliminations for target in targets})
    introductions = [
        _introduce(board, first, "first set", Role.PATTERN),
        _introduce(board, second, "second set", Role.OTHER),
    ]
    return Step(
        f"{_start_from(first)} Look in {second.unit} for another that shares digits with it.",
        [*_opening(introductions, eliminate), *(_link(board, first, second, d) for d in links)],
        premises_of(board, pair, [(first.cells, second.cells, d) for d in links], eliminations),
        eliminate=eliminate,
        area=[second.unit],
        terms={Role.PATTERN: "first set", Role.OTHER: "second set"},
    )


def xz_step(
    board: CandidateGrid, first: AlmostLocked, second: AlmostLocked, x: Digit, z: Digit
) -> Step:
    """The step for two sets that are linked by x, and both have z."""
    cells = first.cells | second.cells
    step = _pair_step(board, (first, second), [x], [(cells, targets_of(board, cells, z))])
    cases = []
    for name, found in (("first", first), ("second", second)):
        link = _locking(board, found, x, z)
        text = _locked(board, f"If the {name} set has no {x}, it", found, x, z)
        cases.append(Frame(text, marks=as_false(link.start), links=[link]))
    return step._replace(frames=_two_cases(step.frames, cases, step.eliminate))


def doubly_linked_step(
    board: CandidateGrid, first: AlmostLocked, second: AlmostLocked, links: Sequence[Digit]
) -> Step:
    """The step for two sets that are linked by two digits."""
    x, y = links
    cells = first.cells | second.cells
    who = {cells: "One of the sets", first.cells: "The first set", second.cells: "The second set"}
    eliminations, endings = [], []
    for where, digit in held_digits(first, second, links):
        if targets := targets_of(board, where, digit):
            node = places_of(board, where, digit)
            text = f"{who[where]} has {a_digit(digit)}, in {cell_tags(node.cells, 'or')}."
            text += f" {seeing_all(targets, node.cells)}"
            eliminations.append((where, targets))
            endings.append(Frame(text, links=links_to_targets([node], targets)))
    sharing = Frame(
        f"Neither set can spare two digits. So one goes without the {x}, and the other without "
        f"the {y}. With its spare digit gone, each set needs all the rest."
    )
    step = _pair_step(board, (first, second), links, eliminations)
    return step._replace(frames=[*step.frames, sharing, *endings])


def wing_step(
    board: CandidateGrid,
    pivot: AlmostLocked,
    pincers: Sequence[tuple[AlmostLocked, Digit]],
    z: Digit,
) -> Step:
    """The step for an ALS-XY-Wing whose two pincers both have z.

    Each pincer comes with the digit that links it to the pivot.
    """
    (first, x), (second, y) = pincers
    holders = first.cells | second.cells
    eliminate = targets_of(board, holders, z)
    introductions, cases = [_introduce(board, pivot, "pivot", Role.OTHER)], []
    for name, (pincer, digit) in zip(("first pincer", "second pincer"), pincers, strict=True):
        role = Role.PATTERN if pincer is first else Role.THIRD
        introductions.append(_introduce(board, pincer, name, role))
        chosen, link = places_of(board, pivot.cells, digit), _locking(board, pincer, digit, z)
        unit = link_unit(board, pivot.cells | pincer.cells, digit)
        places = cell_tags(chosen.cells, "or")
        supposed = f"has {a_digit(digit)}, in {places}" if pivot.size > 1 else f"is {digit}"
        lead = (
            f"If the pivot {supposed}, that rules out {digit} "
            f"in {cell_tags(link.start.cells)}, in the same {unit.kind}. The {name}"
        )
        cases.append(
            Frame(
                _locked(board, lead, pincer, digit, z),
                marks=as_false(link.start),
                links=[Link(chosen, link.start, LinkKind.WEAK), link],
            )
        )
    choice = Frame(
        f"The pivot cannot spare two digits, so it has {a_digit(x)} or {a_digit(y)}. That gives "
        "two cases.",
        links=[_locking(board, pivot, x, y)],
    )
    links = [(pivot.cells, pincer.cells, digit) for pincer, digit in pincers]
    return Step(
        f"{_start_from(pivot)} What would {a_digit(x)} there force, and what would {a_digit(y)}?",
        _two_cases([*_opening(introductions, eliminate), choice], cases, eliminate),
        premises_of(board, [pivot, first, second], links, [(holders, eliminate)]),
        eliminate=eliminate,
        terms={Role.OTHER: "pivot", Role.PATTERN: "first pincer", Role.THIRD: "second pincer"},
    )
