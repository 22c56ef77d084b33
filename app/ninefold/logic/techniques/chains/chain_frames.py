"""How a chain is told: a frame for each strong link, and then what the chain proves."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.grid import Candidate, Cell, Unit, cell_tag, column_of, row_of
from ninefold.core.phrases import listed
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Frame, Link, LinkKind, Node, as_eliminated
from ninefold.logic.techniques.chains.inferences import (
    as_ends,
    as_false,
    as_true,
    claim,
    denial,
    forcing,
    is_group,
    links_to_targets,
    onward,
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


def chain_frames(
    board: CandidateGrid, chain: Sequence[StrongLink], dilemmas: Sequence[Dilemma]
) -> list[Frame]:
    """Suppose the first node false, follow the links, and conclude.

    The first dilemma is that of the two ends. If the others rule out more, the chain is told as a
    loop: its first filling, then its second, and then what each weak link rules out.
    """
    first, ends = chain[0].false, dilemmas[0]
    eliminate = _all_eliminated(dilemmas)
    targets = as_eliminated(eliminate)
    if not _needs_loop(dilemmas):
        suppose, endings = "Suppose", [ending_frame(board, ends)]
    else:
        suppose = (
            "This chain is a loop, which can be filled in only two ways. For the first, suppose"
        )
        texts = [_in_both_fillings(board, dilemma) for dilemma in dilemmas if dilemma.eliminate]
        endings = [_second_filling(board, chain), *(Frame(text, marks=targets) for text in texts)]
    opening = f"{goal(eliminate)} {suppose} {denial(board, first)}."
    return [
        Frame(opening, first.cells, marks=targets | as_false(first)),
        *_link_frames(board, chain),
        *endings,
    ]


def _all_eliminated(dilemmas: Sequence[Dilemma]) -> list[Candidate]:
    """The candidates that any of the dilemmas rules out, in order."""
    return sorted({target for dilemma in dilemmas for target in dilemma.eliminate})


def _needs_loop(dilemmas: Sequence[Dilemma]) -> bool:
    """Whether a chain rules out more than its two ends do, which only a loop can."""
    return _all_eliminated(dilemmas) != dilemmas[0].eliminate


def ending_frame(board: CandidateGrid, ends: Dilemma) -> Frame:
    """The last frame of an open chain: one of its ends is true, and what follows from that."""
    first, last, eliminate = ends
    return Frame(
        _ending(board, ends),
        marks=as_ends([first, last]) | as_eliminated(eliminate),
        links=links_to_targets([first, last], eliminate),
    )


def eureka(chain: Sequence[StrongLink], dilemmas: Sequence[Dilemma]) -> str:
    """The chain in *Eureka notation*, which forums use: = is a strong link, and - a weak one.

    For example: (5)r1c1 = r4c1 - (5=7)r4c2 => r1c2<>7. A digit is left out if it stays the same.
    A loop ends in "- loop", which is the weak link from its last node back to its first.
    """
    parts, digit = [], 0
    for false, true, unit in chain:
        if unit is None:
            parts.append(f"({false.digit}={true.digit}){_r1c1(true.cells)}")
        else:
            start = "" if false.digit == digit else f"({false.digit})"
            parts.append(f"{start}{_r1c1(false.cells)} = {_r1c1(true.cells)}")
        digit = true.digit
    if _needs_loop(dilemmas):
        parts.append("loop")
    results = ", ".join(f"{_r1c1([cell])}<>{digit}" for cell, digit in _all_eliminated(dilemmas))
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
            links = onward(previous, false, true)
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
    cases = f"So there are two cases: {claim(board, first)}, or else {claim(board, last)}."
    if first.digit == last.digit:
        return f"{cases} {_seeing_both(dilemma)}"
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
    name, seen = cell_tag(cell), first if first.digit == digit else last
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
        links += onward(previous, now_false, now_true)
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
    return f"{fillings} {_seeing_both(dilemma)}"


def _seeing_both(dilemma: Dilemma) -> str:
    """The ending for two nodes of one digit: "D2 sees both, so it cannot be 4."."""
    first, last, eliminate = dilemma
    return seeing(eliminate, "all those cells" if is_group(first) or is_group(last) else "both")
