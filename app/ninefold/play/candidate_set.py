"""A small, immutable set of candidates."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ninefold.core.grid import Candidate, Cell, Digit
from ninefold.logic.bitsets import ALL_DIGITS, bitset, members

_CELL_BITS = 10  # bits 1 to 9 for a cell's digits, and bit 0 for BLANK, which a colour uses


@dataclass(frozen=True, slots=True)
class CandidateSet:
    """Works like a `frozenset`, but is a bitset inside: ten bits for each cell.

    Undo keeps every position of a game. A board full of notes takes 130 bytes this way, and
    16,000 as a `frozenset`.

    >>> notes = CandidateSet.of([(0, 5), (0, 7), (80, 1)]) - CandidateSet.of([(0, 7)])
    >>> list(notes), (0, 5) in notes
    ([(0, 5), (80, 1)], True)
    """

    bits: int = 0  # bit `10 * cell + digit` is set for each member

    @classmethod
    def of(cls, candidates: Iterable[Candidate]) -> "CandidateSet":
        """The set of these candidates."""
        return cls(bitset(_CELL_BITS * cell + digit for cell, digit in candidates))

    def digits_in(self, cell: Cell) -> frozenset[Digit]:
        """The digits that the set has for one cell."""
        return frozenset(members((self.bits >> _CELL_BITS * cell) & ALL_DIGITS))

    def __contains__(self, candidate: Candidate) -> bool:
        """Whether the candidate is a member."""
        cell, digit = candidate
        return bool((self.bits >> (_CELL_BITS * cell + digit)) & 1)

    def __iter__(self) -> Iterator[Candidate]:
        """The members, in reading order."""
        return (divmod(bit, _CELL_BITS) for bit in members(self.bits))

    def __len__(self) -> int:
        """How many members there are."""
        return self.bits.bit_count()

    def __or__(self, other: "CandidateSet") -> "CandidateSet":
        """The members of either set."""
        return CandidateSet(self.bits | other.bits)

    def __and__(self, other: "CandidateSet") -> "CandidateSet":
        """The members of both sets."""
        return CandidateSet(self.bits & other.bits)

    def __sub__(self, other: "CandidateSet") -> "CandidateSet":
        """The members of this set that the other lacks."""
        return CandidateSet(self.bits & ~other.bits)


NO_CANDIDATES = CandidateSet()  # the empty set
