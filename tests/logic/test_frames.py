"""Every frame's words, marks and links against the board, and every step's premises.

Run this module to print the expected explanations.
"""

import re
from functools import cache
from itertools import islice, product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold.core.grid import PEERS, UNITS_OF, from_line
from ninefold.core.tags import render
from ninefold.learn.exercises import Exercise, exercises_for
from ninefold.logic.bitsets import members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL, climb
from ninefold.logic.step import LinkKind, Role
from ninefold.logic.wording import LONGEST_FRAME
from ninefold.puzzles.banks import bank_lines
from ninefold.puzzles.generator import dig, random_solution
from tests.logic.cases import VARIANTS
from tests.logic.pattern_sentences import is_almost_locked_link
from tests.logic.sentences import CELLS, CHECKS, DIGITS, cells, claims_in, digits
from tests.logic.test_techniques import sketch
from tests.puzzles import INKALA

EXPECTED = Path(__file__).with_name("explanations.txt")


@cache
def examples(technique):
    """Boards that call for the technique, each with its first step."""
    bank = map(Exercise.parse, bank_lines("practice.tsv")[::4])
    boards = [CandidateGrid(e.grid, e.eliminated) for e in bank if e.technique == technique]
    if technique == REVEAL:
        boards = [CandidateGrid(from_line(INKALA))]
    return [(board, next(LADDER[technique].steps(board))) for board in boards]


def rare_examples():
    """Forms of a technique that its first example may not show, each with its board."""
    boards = [(technique, sketch(text)) for technique, text, _ in VARIANTS.values()]
    return [
        (board, max(LADDER[technique].steps(board), key=lambda step: len(step.eliminate)))
        for technique, board in boards
    ]


def candidates(node):
    return {(cell, node.digit) for cell in node.cells}


def clash(first, second):
    if first[0] == second[0]:
        return first != second
    return first[1] == second[1] and first[0] in PEERS[second[0]]


def constraints(board, candidate):
    """The four sets of candidates, of which one must be true, that this one is in."""
    cell, digit = candidate
    yield set(board.candidates(1 << cell))
    for unit in UNITS_OF[cell]:
        yield {(place, digit) for place in members(board.places_in(unit, digit))}


def assert_link_holds(board, step, link):
    start, end = candidates(link.start), candidates(link.end)
    if link.kind is LinkKind.RAY:
        ((source, digit),), ((target, same),) = start, end
        assert board.grid[source] == digit == same and not board.grid[target]
        assert set(UNITS_OF[source]) & set(UNITS_OF[target])
        return
    assert all(map(board.has, start | end))
    if link.kind is LinkKind.STRONG:
        assert start | end in constraints(board, min(start)) or is_almost_locked_link(
            board, step, link
        )
    else:
        assert all(clash(a, b) for a, b in product(start, end))


def assert_marks_follow(board, step):
    """Each case supposes one thing. Its other TRUE and FALSE marks must follow from that."""
    true, false = [], set()  # nodes, as sets of candidates; and candidates
    for frame in step.frames:
        if frame.new_case:
            true, false = [], set()
        said_true = {c for c, role in frame.marks.items() if role is Role.TRUE}
        said_false = {c for c, role in frame.marks.items() if role is Role.FALSE}
        if not true and not false and (said_true or said_false):
            true, false = supposition(step, frame, said_false)
        for link in frame.links:
            start, end = candidates(link.start), candidates(link.end)
            if link.kind is LinkKind.WEAK and start in true:
                false |= end
            elif link.kind is LinkKind.STRONG and start <= false:
                true.append(end)
        assert said_false <= false
        for candidate in said_true:
            is_last_option = any(
                rest <= false | {candidate} for rest in constraints(board, candidate)
            )
            assert {candidate} in true or is_last_option
            true.append({candidate})


def supposition(step, frame, said_false):
    """What the first marked frame of a case takes to be true, and what false."""
    if step.technique == "forcing-chain":
        return [set(step.eliminate)], set()
    if match := re.match(rf"If ({CELLS}) is (\d)", render(frame.text)):
        return [set(product(cells(match[1]), digits(match[2])))], set()
    if not frame.links:
        return [], said_false
    start = candidates(frame.links[0].start)
    return ([], start) if frame.links[0].kind is LinkKind.STRONG else ([start], set())


def assert_frames_are_true(board, step):
    result = dict.fromkeys(step.place, Role.PLACED) | dict.fromkeys(step.eliminate, Role.ELIMINATED)
    units = [unit for frame in step.frames for unit in [*frame.units, *frame.cover]]
    own = {*step.cells, *(cell for cell, _ in result), *(c for unit in units for c in unit.cells)}
    picture = {}
    for frame in step.frames:
        assert len(render(frame.text)) <= LONGEST_FRAME, frame.text
        assert cells(render(frame.text)) <= own
        assert all(map(board.has, frame.marks))
        assert Role.OTHER not in frame.marks.values() or Role.OTHER in step.terms
        for link in frame.links:
            assert_link_holds(board, step, link)
        for _, claim, is_true in claims_in(board, step, frame):
            assert is_true, f"{claim!r} in {frame.text!r}"
        for names, lost in re.findall(
            rf"({CELLS}) (?:sees? [\w ]+, so \w+ )?cannot be ({DIGITS})", render(frame.text)
        ):
            assert set(product(cells(names), digits(lost))) <= set(step.eliminate)
        if frame.new_case:
            picture = {
                c: role for c, role in picture.items() if role not in (Role.TRUE, Role.FALSE)
            }
        picture |= frame.marks
    assert {
        c: role for c, role in picture.items() if role in (Role.PLACED, Role.ELIMINATED)
    } == result
    assert result.keys() <= step.frames[0].marks.keys()
    if "Suppose it is" in step.frames[0].text:
        assert step.frames[0].marks == dict.fromkeys(step.eliminate, Role.TRUE)
    assert step.text.startswith("To prove: ") == (len(step.frames) > 1)
    assert_marks_follow(board, step)


def proves(board, eliminated, step):
    """Whether the technique finds the step's result when only these candidates are eliminated."""
    missing = {*step.place, *step.eliminate}
    for found in LADDER[step.technique].steps(CandidateGrid(tuple(board.grid), eliminated)):
        missing -= {*found.place, *found.eliminate}
        if not missing:
            return True
    return False


def assert_premises_suffice(board, step):
    assert not any(board.grid[cell] or board.has((cell, digit)) for cell, digit in step.premises)
    assert step.technique == REVEAL or proves(board, step.premises, step)


@pytest.mark.parametrize("technique", LADDER)
def test_the_frames_and_premises_of_the_practice_bank(technique):
    assert examples(technique)
    for board, step in examples(technique):
        assert_frames_are_true(board, step)
        assert_premises_suffice(board, step)


def test_the_frames_and_premises_of_the_rarer_forms():
    for board, step in rare_examples():
        assert_frames_are_true(board, step)
        assert_premises_suffice(board, step)


def test_a_sue_de_coq_may_have_a_set_that_reaches_into_the_crossing():
    steps = [
        (board, step)
        for board in (exercise.board() for exercise in exercises_for("sue-de-coq"))
        for step in LADDER["sue-de-coq"].steps(board)
    ]
    assert any("Also in the box" in render(step.text) for _, step in steps)
    for board, step in steps:
        assert_frames_are_true(board, step)


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_the_frames_of_any_instance_in_a_new_puzzle(seed):
    rng = Random(seed)
    board = CandidateGrid(dig(random_solution(rng), rng))
    for easiest in climb(board):
        assert_frames_are_true(board, easiest)
        for technique in LADDER.values() if easiest.eliminate else ():
            for step in islice(technique.steps(board), 3):
                assert_frames_are_true(board, step)


def test_every_check_of_a_sentence_meets_one():
    steps = [example for technique in LADDER for example in examples(technique)] + rare_examples()
    met = {
        pattern
        for board, step in steps
        for frame in step.frames
        for pattern, _, _ in claims_in(board, step, frame)
    }
    assert met == set(CHECKS)


@pytest.mark.parametrize("technique", LADDER)
def test_a_lesson_defines_the_terms_that_its_frames_use(technique):
    lesson = LADDER[technique].lesson
    told = " ".join(step.text for _, step in examples(technique))
    terms = ["sees", "strong link", "pivot", "pincer", "base", "cover", "group", "loop", "deadly"]
    terms += [" fin", "colour", "almost locked", "spare", "extra"]
    assert lesson and [term for term in terms if term in told and term not in lesson] == []


def explanations():
    """The first example of each technique, and then a loop, a group and the rarer forms."""
    steps = [examples(technique)[0][1] for technique in LADDER]
    steps.append(next(LADDER["xy-chain"].steps(sketch("A1:12; A5:23; E5:34; E1:14"))))
    steps.append(next(LADDER["aic"].steps(sketch("row A:4:A1 A2 A7; row G:4:G7 G3"))))
    steps += [step for _, step in rare_examples()]
    return render("\n\n".join(f"# {LADDER[s.technique].name}: {s.nudge}\n{s.text}" for s in steps))


def test_each_technique_explains_itself_as_expected():
    assert explanations().splitlines() == EXPECTED.read_text().splitlines()


if __name__ == "__main__":
    print(explanations())
