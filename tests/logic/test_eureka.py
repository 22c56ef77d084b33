"""A chain's line in Eureka notation must prove its eliminations by itself."""

import re
from itertools import islice, product

import pytest

from ninefold.learn.exercises import exercises_for
from ninefold.logic.ladder import LADDER
from tests.logic.test_frames import clash, constraints

PLACE = r"r(\d+)c(\d+)"


def node(rows, columns, digit):
    return {(9 * (int(r) - 1) + int(c) - 1, int(digit)) for r, c in product(rows, columns)}


def nodes_of(links):
    nodes, digit = [], None
    for link in links:
        if in_cell := re.fullmatch(rf"\((\d)=(\d)\){PLACE}", link):
            first, digit, *place = in_cell.groups()
            nodes += [node(*place, first), node(*place, digit)]
        else:
            named, *places = re.fullmatch(rf"(?:\((\d)\))?{PLACE} = {PLACE}", link).groups()
            digit = named or digit
            nodes += [node(*places[:2], digit), node(*places[2:], digit)]
    return nodes


def exclude(first, second):
    return all(clash(a, b) for a, b in product(first, second))


@pytest.mark.parametrize("technique", ["x-chain", "xy-chain", "aic"])
def test_the_line_proves_all_that_it_claims(technique):
    kinds = set()
    for exercise in exercises_for(technique):
        board = exercise.board()
        for step in islice(LADDER[technique].steps(board), 3):
            chain, results = step.notation.split(" => ")
            is_loop = chain.endswith(" - loop")
            nodes = nodes_of(chain.removesuffix(" - loop").split(" - "))
            for false, true in zip(nodes[::2], nodes[1::2], strict=True):
                assert false | true in constraints(board, min(false))
            ends, weak = (nodes[-1], nodes[0]), list(zip(nodes[1::2], nodes[2::2], strict=False))
            assert all(exclude(*pair) for pair in weak + [ends] * is_loop)
            claimed = [node(*found) for found in re.findall(rf"{PLACE}<>(\d)", results)]
            assert claimed == [{target} for target in step.eliminate]
            for target in claimed:
                assert any(exclude(target, a | b) for a, b in [ends] + weak * is_loop)
            assert is_loop == ("is a loop" in step.text)
            kinds.add(is_loop)
    assert kinds == {True, False}
