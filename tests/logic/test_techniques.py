"""Each technique on a sketch where it applies, and on a near miss where it must not."""

import pytest

from ninefold.core.grid import EMPTY_GRID, UNITS, cell_name, with_digit
from ninefold.core.tags import render
from ninefold.learn.exercises import exercises_for
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Role
from tests.logic.cases import CASES, RECTANGLES, VARIANTS, gone
from tests.puzzles import at


def sketch(text, unique=True):
    """An empty board with a few facts on it, between semicolons.

    "A1=5" places a digit, "A1:12" leaves a cell those candidates, and "row A:4:A1 A5" leaves a
    unit those places for each of some digits.
    """
    grid, eliminated = EMPTY_GRID, []
    for fact in text.split("; "):
        match fact.replace("=", ":=:").split(":"):
            case [name, "=", digit]:
                grid = with_digit(grid, at(name), int(digit))
            case [name, digits]:
                eliminated += [(at(name), d) for d in range(1, 10) if str(d) not in digits]
            case [name, digits, places]:
                unit = next(unit for unit in UNITS if render(str(unit)) == name)
                elsewhere = [cell for cell in unit.cells if cell_name(cell) not in places]
                eliminated += [(cell, int(digit)) for cell in elsewhere for digit in digits]
    return CandidateGrid(grid, eliminated, unique)


def effects(technique, board):
    """All that the technique finds: "A1=5" for a placement, and "A1-5" for an elimination."""
    steps = list(LADDER[technique].steps(board))
    placed = {f"{cell_name(c)}={d}" for step in steps for c, d in step.place}
    return placed | {f"{cell_name(c)}-{d}" for step in steps for c, d in step.eliminate}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_technique_finds_its_other_forms(variant):
    technique, text, expected = VARIANTS[variant]
    assert effects(technique, sketch(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "A1:12; A2:12; D1:12; D2=2",  # a filled corner may be a given, which cannot swap
        "A1:12; A2:12; D1:23; D2:23; D7=1",  # with no 1 in row D, the pattern cannot come about
    ],
)
def test_a_rectangle_needs_a_swap_that_the_placed_digits_allow(text):
    assert not any(effects(name, sketch(text)) for name in RECTANGLES)


@pytest.mark.parametrize("technique", CASES)
def test_a_technique_finds_all_that_follows_and_no_more(technique):
    text, expected, _ = CASES[technique]
    assert effects(technique, sketch(text)) == expected


@pytest.mark.parametrize("technique", CASES)
def test_a_technique_does_not_fire_on_a_near_miss(technique):
    text, _, (old, new) = CASES[technique]
    assert old in text
    assert effects(technique, sketch(text.replace(old, new))) == set()


def test_every_technique_has_a_case():
    assert set(LADDER) - set(CASES) == {"bug-plus-one", "reveal"}  # which have tests of their own


def test_bug_plus_one_needs_every_other_cell_to_have_two_candidates():
    exercise = next(e for e in exercises_for("bug-plus-one") if e.eliminated)
    board = CandidateGrid(exercise.grid, exercise.eliminated)
    (step,) = LADDER["bug-plus-one"].steps(board)
    assert [cell for cell, _ in step.place] == board.cells_with(3)
    assert effects("bug-plus-one", CandidateGrid(exercise.grid, exercise.eliminated[1:])) == set()
    assert (
        effects("bug-plus-one", CandidateGrid(exercise.grid, exercise.eliminated, unique=False))
        == set()
    )


@pytest.mark.parametrize("technique", RECTANGLES)
def test_uniqueness_is_off_where_there_are_several_solutions(technique):
    assert effects(technique, sketch(CASES[technique][0], unique=False)) == set()


def test_reveal_takes_the_most_constrained_cell_and_needs_a_solution():
    assert effects("reveal", sketch("E5:12; A1:123")) in ({"E5=1"}, {"E5=2"})
    assert effects("reveal", sketch("A1:12; A2:12; A3:12")) == set()


def test_a_loop_eliminates_at_every_weak_link():
    (step,) = LADDER["xy-chain"].steps(sketch("A1:12; A5:23; E5:34; E1:14"))
    assert "loop" in render(step.text)
    assert {digit for _, digit in step.eliminate} == {1, 2, 3, 4} and len(step.eliminate) == 28


def test_a_chain_can_pass_through_a_group():
    board = sketch("row A:4:A1 A2 A7; row G:4:G7 G3")
    assert effects("x-chain", board) == set()
    assert effects("aic", board) == gone("BC", "3", "4")


def test_a_forcing_chain_keeps_only_the_steps_that_matter():
    step = next(LADDER["forcing-chain"].steps(sketch("A1:12; A5:13; E1:23; I5:38")))
    assert step.eliminate == [(at("E5"), 3)] and "I5" not in step.text


def test_of_two_patterns_of_sets_the_smaller_comes_first():
    board = sketch("A1:12; A2:235; A3:235; E1:14; E9:34; G4:67; G7:78; I4:69; I6:89")
    sizes = [len(step.cells) for step in LADDER["als-xz"].steps(board)]
    assert sizes == sorted(sizes) and {4, 5} <= set(sizes)


def test_a_fish_names_its_base_and_then_its_cover():
    (step,) = LADDER["x-wing"].steps(sketch(CASES["x-wing"][0]))
    assert "In rows B and G (the base), a 4 fits only in columns 2 and 7 (the cover)." in render(
        step.text
    )
    assert [render(str(unit)) for unit in step.frames[0].units] == ["row B", "row G"]
    assert [render(str(unit)) for unit in step.frames[1].cover] == ["column 2", "column 7"]


def test_a_chain_says_which_candidates_are_false():
    step = next(LADDER["xy-chain"].steps(sketch(CASES["xy-chain"][0])))
    assert [render(frame.text) for frame in step.frames[:3]] == [
        "To prove: A9 and E1 cannot be 1. Suppose A1 is not 1.",
        "A1 is 1 or 2, so it is 2.",
        "That rules out 2 in A5, in the same row. A5 is 2 or 3, so it is 3.",
    ]


def test_a_loop_shows_two_opposite_fillings():
    (step,) = LADDER["xy-chain"].steps(sketch("A1:12; A5:23; E5:34; E1:14"))
    (second,) = [frame for frame in step.frames if frame.new_case]
    first = {}
    for frame in step.frames[: step.frames.index(second)]:
        first |= frame.marks
    assert len(second.marks) == 8
    assert all({first[c], role} == {Role.TRUE, Role.FALSE} for c, role in second.marks.items())


def test_a_ray_goes_to_each_cell_that_it_shuts_out():
    (step,) = LADDER["hidden-single-box"].steps(sketch("B4=5; D2=5; G3=5; C1=9; A2=8"))
    rays = {(link.start.cells[0], link.end.cells[0]) for link in step.frames[0].links}
    ends = {"B4": "B1 B2 B3", "D2": "B2 C2", "G3": "A3 B3 C3"}
    assert rays == {(at(start), at(end)) for start in ends for end in ends[start].split()}


@pytest.mark.parametrize(
    ("technique", "text", "premises"),
    [
        ("pointing", "box 1:4:A1 A2", gone("BC", "123", "4")),
        ("naked-triple", CASES["naked-triple"][0], gone("A", "159", "456789")),
        ("hidden-pair", "row A:12:A1 A5; A9=9", gone("A", "234678", "12")),
        (
            "swordfish",
            "row A:4:A1 A4; row D:4:D4 D7; row G:4:G1 G7",
            gone("ADG", "235689", "4"),
        ),
        (
            "aic",
            "row A:4:A1 A2 A7; row G:4:G7 G3",
            gone("A", "45689", "4") | gone("G", "1245689", "4"),
        ),
        (
            "forcing-chain",
            "A1:12; A5:13; E1:23",
            gone("A", "1", "3456789") | gone("A", "5", "2456789") | gone("E", "1", "1456789"),
        ),
    ],
)
def test_premises_leave_out_what_the_reasoning_can_do_without(technique, text, premises):
    step = next(LADDER[technique].steps(sketch(text)))
    assert {f"{cell_name(cell)}-{digit}" for cell, digit in step.premises} == premises
