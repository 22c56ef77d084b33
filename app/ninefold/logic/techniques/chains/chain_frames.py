"""How a chain is told: a frame for each strong link, and then what the chain proves."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.grid import Candidate, Cell, Unit, cell_name, column_of, row_of
from ninefold.core.phrases import listed
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Frame, Link, LinkKind, Node, as_eliminated
from ninefold.logic.techniques.chains.inferences import (
    as_ends,
    as_false,
    as_true,
    both,
    claim,
    denial,
    either_end,
    forcing,
    links_to_targets,
    ruling_out,
    shared_unit,
)
from ninefold.logic.wording import conclusion, fitting, goal, outcome, seeing


class StrongLink(NamedTuple):
    """A strong link of a chain, in the direction in which the chain is first followed."""

    false: Node  # the end that the chain has made false
    true: Node  # the end that must then be true
    unit: Unit | None  # where it lies; None within one cell


class Dilemma(NamedTuple):
    """Two nodes of which one must be true."""

    first: Node  # one of them
    last: Node  # the other
    eliminate: Sequence[Candidate]  # the candidates that each of them rules out


def open_chain_frames(
    board: CandidateGrid, chain: Sequence[StrongLink], eliminate: Sequence[Candidate]
) -> list[Frame]:
    """Suppose the first node false, follow the links, and conclude from the two ends."""
    first, last = chain[0].false, chain[-1].true
    targets = as_eliminated(eliminate)
    opening = f"{goal(eliminate)} Suppose {denial(board, first)}."
    return [
        Frame(opening, first.cells, marks=targets | as_false(first)),
        *_link_frames(board, chain),
        Frame(
            _ending(board, Dilemma(first, last, eliminate)),
            marks=as_ends([first, last]) | targets,
            links=links_to_targets([first, last], eliminate),
        ),
    ]


def loop_frames(
    board: CandidateGrid, chain: Sequence[StrongLink], dilemmas: Sequence[Dilemma]
) -> list[Frame]:
    """The frames for a loop, which can be filled in only two ways.

    They show the first filling, then the second, and then what each weak link rules out.
    """
    first = chain[0].false
    eliminate = sorted({target for dilemma in dilemmas for target in dilemma.eliminate})
    targets = as_eliminated(eliminate)
    opening = (
        f"{goal(eliminate)} This chain is a loop, which can be filled in only two ways. "
        f"For the first, suppose {denial(board, first)}."
    )
    return [
        Frame(opening, first.cells, marks=targets | as_false(first)),
        *_link_frames(board, chain),
        _second_filling(board, chain),
        *(Frame(_in_both_fillings(board, dilemma), marks=targets) for dilemma in dilemmas),
    ]


def eureka(chain: Sequence[StrongLink], eliminate: Sequence[Candidate]) -> str:
    """The chain in *Eureka notation*, which forums use: = is a strong link, and - a weak one.

    For example: (5)r1c1 = r4c1 - (5=7)r4c2 => r1c2<>7. A digit is left out if it stays the same.
    """
    parts, digit = [], 0
    for false, true, unit in chain:
        if unit is None:
            parts.append(f"({false.digit}={true.digit}){_r1c1(true.cells)}")
        else:
            start = "" if false.digit == digit else f"({false.digit})"
            parts.append(f"{start}{_r1c1(false.cells)} = {_r1c1(true.cells)}")
        digit = true.digit
    results = ", ".join(f"{_r1c1([cell])}<>{digit}" for cell, digit in eliminate)
    return f"{' - '.join(parts)} => {results}"


def _r1c1(cells: Sequence[Cell]) -> str:
    """One cell, or several of one line: "r4c2", or "r4c23"."""
    rows = "".join(sorted({str(row_of(cell) + 1) for cell in cells}))
    return f"r{rows}c{''.join(sorted({str(column_of(cell) + 1) for cell in cells}))}"


def _link_frames(board: CandidateGrid, chain: Sequence[StrongLink]) -> list[Frame]:
    """A frame for each strong link, which begins with the weak link that leads to it."""
    frames = []
    previous = None
    for false, true, unit in chain:
        text, links = forcing(false, true, unit), [Link(false, true, LinkKind.STRONG)]
        if previous:
            text = f"That {ruling_out(board, previous, false)}. {text}"
            links.insert(0, Link(previous, false, LinkKind.WEAK))
        marks = as_false(false) | as_true(true)
        frames.append(Frame(text, false.cells + true.cells, marks=marks, links=links))
        previous = true
    return frames


def _ending(board: CandidateGrid, dilemma: Dilemma) -> str:
    """Say why the candidates are ruled out, whichever end of the chain is true."""
    first, last, eliminate = dilemma
    if first == last:
        result = outcome(eliminate, "every candidate that clashes with it is ruled out")
        return f"That contradicts what we supposed, so {claim(board, first)}. Then {result}."
    cases = either_end(board, first, last)
    if first.digit == last.digit:
        return f"{cases} {seeing(eliminate, both(first, last))}"
    if first.cells == last.cells:
        return f"{cases} Either way, {conclusion(eliminate)}."
    # The ends differ in cell and in digit, so a target has the cell of one and the digit of the
    # other. There are at most two.
    if len(eliminate) == 2:
        kind = shared_unit(first.cells + last.cells).kind
        return (
            f"{cases} Each fills its own cell, and takes its digit from the other cell, in the "
            f"same {kind}. Either way, {conclusion(eliminate)}."
        )
    cell, digit = eliminate[0]
    name, seen = cell_name(cell), first if first.digit == digit else last
    sees = f"{name} sees that {digit} in {shared_unit((cell, *seen.cells))}"
    taken = f"{name} is already filled"
    in_first, in_second = (sees, taken) if seen == first else (taken, sees)
    return (
        f"{cases} In the first, {in_first}. In the second, {in_second}. "
        f"Either way, {conclusion(eliminate)}."
    )


def _second_filling(board: CandidateGrid, chain: Sequence[StrongLink]) -> Frame:
    """The frame for a loop's second filling.

    It supposes the first node true and follows the loop backwards, which swaps true and false.
    """
    first = previous = chain[0].false
    marks, links = as_true(first), []
    for now_true, now_false, _ in reversed(chain):
        marks |= as_false(now_false) | as_true(now_true)
        links.append(Link(previous, now_false, LinkKind.WEAK))
        links.append(Link(now_false, now_true, LinkKind.STRONG))
        previous = now_true
    start = f"For the second filling, suppose {claim(board, first)}."
    start += f" That {ruling_out(board, first, chain[-1].true)}."
    found = listed(claim(board, link.false) for link in reversed(chain[1:]))
    text = fitting(
        f"{start} The same links now run backwards: {found}.",
        f"{start} The same links now run backwards, so true and false swap.",
    )
    return Frame(text, marks=marks, links=links, new_case=True)


def _in_both_fillings(board: CandidateGrid, dilemma: Dilemma) -> str:
    """Say what one weak link of a loop rules out, as each filling makes one of its ends true."""
    first, last, eliminate = dilemma
    fillings = f"In one filling {claim(board, first)}, and in the other {claim(board, last)}."
    if first.cells == last.cells:
        return f"{fillings} So {conclusion(eliminate)}."
    return f"{fillings} {seeing(eliminate, both(first, last))}"
