"""`trace`, `watch`, and what `explain` and `hint` say of a board with no single solution."""

import json

import pytest

from tests.puzzles import EASY, INVALID, MASTER, SEVERAL, SOLVED, UNSOLVABLE


def test_every_try_and_undo_has_a_line(run):
    status, out, err = run("trace", EASY)
    *events, last = out.splitlines()
    assert (status, err, last) == (0, "", "solved: 793 tries, 751 undone")
    assert events[:3] == ["try A5 7", "try A8 9", "try B1 3"] and len(events) == 793 + 751
    board = list(EASY)
    for kind, (row, column), digit in map(str.split, events):
        board["ABCDEFGHI".index(row) * 9 + int(column) - 1] = digit if kind == "try" else "."
    assert "".join(board) == SOLVED


def test_the_summary_alone_for_each_board_of_a_collection(run):
    boards = f"{SOLVED}\n{UNSOLVABLE}\n{EASY}"
    status, out, _ = run("trace", "-", "--method", "fewest", "--summary", stdin=boards)
    assert status == 1 and out.splitlines() == [
        "solved: 0 tries, 0 undone",
        "no solution: 0 tries, 0 undone",
        "solved: 42 tries, 0 undone",
    ]


@pytest.mark.parametrize("command", ["trace", "watch"])
def test_an_invalid_board_gets_the_message_of_solve(run, command):
    assert run(command, INVALID) == (1, "", run("solve", INVALID).err)
    assert run(command, "missing.txt") == (2, "", run("solve", "missing.txt").err)


@pytest.mark.parametrize("command", ["explain", "hint"])
def test_the_break_the_suspects_and_the_differences_are_told(run, command):
    status, out, _ = run(command, UNSOLVABLE)
    assert status == 1 and "no digit is left for B4" in out and "if B1 is 8 (not 3)" in out
    assert json.loads(run(command, "--json", UNSOLVABLE).out)["suspects"] == ["B1"]
    assert json.loads(run(command, "--json", INVALID).out)["suspects"] == ["A5"]
    assert "Two of them differ" in run(command, SEVERAL).out


def test_explain_gives_each_step_up_to_the_contradiction(run):
    out = run("explain", MASTER[:78] + "6" + MASTER[79:]).out
    assert out.index("1. Hidden Single") < out.index(". Naked Pair") < out.index(". Contradiction")


def test_the_depth_of_a_line_is_the_number_of_tries_that_stand(run):
    stack = []
    for line in run("trace", "--depth", EASY).out.splitlines()[:-1]:
        depth, kind, *move = line.split()
        if kind == "try":
            stack.append(move)
        assert int(depth) == len(stack) == line.index(kind) - 2
        assert kind == "try" or stack.pop() == move


def test_explain_labels_its_board(run):
    lines = run("explain", EASY).out.splitlines()
    assert lines[0].replace("|", " ").split() == list("123456789")
    assert [line[0] for line in lines[1:13] if line[:1].isalpha()] == list("ABCDEFGHI")
