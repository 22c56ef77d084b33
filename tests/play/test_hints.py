"""The hint key, in the controller."""

import re
from random import Random

import pytest

from ninefold.core.grid import from_line
from ninefold.core.slices import Job
from ninefold.core.solver import solve
from ninefold.core.tags import render
from ninefold.learn.exercises import exercises_for
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.planning import planned_path, planning
from ninefold.logic.step import LinkKind, Role
from ninefold.logic.wording import LONGEST_FRAME
from ninefold.play.adviser import Adviser
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.commands import Phase, Verb
from ninefold.play.mistakes import NO_MISTAKES
from ninefold.play.moves import Eliminate, Place
from ninefold.play.narration import hint_saying
from ninefold.play.position import Position
from tests.commands import do
from tests.logic.sentences import claims_in
from tests.logic.test_frames import assert_link_holds
from tests.play.test_game import start, write
from tests.puzzles import DIFFICULT, EASY, EMPTY, INKALA, MASTER, SEVERAL, at


def found_hint(game):
    do(game, Verb.HINT)
    if game.search:
        game.search.finish()
    return game.hint


def at_a_chain():
    game = start(MASTER)
    while len(found_hint(game).frames) < 4:
        do(game, Verb.APPLY_HINT)
    return game


def test_a_hint_nudges_then_shows_then_applies_as_one_undo_step():
    game = start()
    do(game, Verb.HINT)
    assert not game.hint.shown
    do(game, Verb.HINT)
    assert game.hint.shown and game.history.index == 0
    ((cell, digit),) = game.hint.step.place
    do(game, Verb.HINT)
    assert (game.position.grid[cell], game.history.index, game.hints_used, game.hint) == (
        digit,
        1,
        1,
        None,
    )


def test_an_elimination_removes_notes_and_fills_in_the_notes_of_its_cells():
    game = start(DIFFICULT)
    while not (game.hint and game.hint.step.eliminate):
        do(game, Verb.HINT)
    eliminated = game.hint.step.eliminate
    do(game, Verb.APPLY_HINT)
    assert set(game.position.eliminated) == set(eliminated)
    assert all(
        game.position.notes_in(c) == game.position.candidates(c) != set() for c, _ in eliminated
    )


def test_a_hint_points_at_a_mistake_first_and_then_puts_it_right():
    game = start()
    do(game, Verb.FILL_NOTES)
    write(game, "C5", 1, notes=True)  # eliminates the true digit
    write(game, "I2", 8)
    for name in ("I2", "C5"):
        do(game, Verb.HINT)
        assert game.hint.step is None and game.hint.cell == at(name)
        do(game, Verb.APPLY_HINT)
    assert game.position.grid[at("I2")] == 3 and not game.position.eliminated


def test_a_hint_never_reads_the_notes():
    plain, noted = start(), start()
    for name in ("A5", "A8", "B1"):
        write(noted, name, 2, notes=True)
    do(plain, Verb.HINT)
    do(noted, Verb.HINT)
    assert plain.hint.step == noted.hint.step


@pytest.mark.parametrize("line", [EASY, MASTER, INKALA, SEVERAL, EMPTY])
def test_the_hint_key_alone_wins(line):
    game = start(line)
    for _ in range(20_000):
        do(game, Verb.HINT)
    assert game.phase is Phase.WON


def test_frames_turn_both_ways_and_stop_at_the_ends():
    game = at_a_chain()
    count, before = len(game.hint.frames), game.position
    for by, shown in ((-1, 0), (1, 1), (1, 2), (-1, 1), (99, count), (1, count)):
        for _ in range(abs(by)):
            do(game, Verb.NEXT_FRAME if by > 0 else Verb.PREVIOUS_FRAME)
        assert game.hint.shown == shown and game.position == before
    do(game, Verb.HINT)
    assert game.position != before and game.hint is None


def test_hints_give_the_steps_that_explain_gives_and_plan_once_for_each_digit(monkeypatch):
    expected = list(planned_path(CandidateGrid(from_line(MASTER))))
    plans = []
    monkeypatch.setattr(
        "ninefold.play.adviser.planning", lambda *given: plans.append(1) or planning(*given)
    )
    game, given = start(MASTER), []
    while not game.over:
        given.append(found_hint(game).step)
        do(game, Verb.APPLY_HINT)
    assert given == expected and len(plans) == MASTER.count(".") < len(given)


def test_a_long_search_goes_on_in_slices_and_any_move_calls_it_off(tiny_slices):
    game = start(INKALA)
    for call_off in (Verb.CANCEL, Verb.FILL_NOTES, Verb.PAUSE):
        do(game, Verb.HINT)
        assert game.search and game.hint is None and not game.hints_used
        do(game, call_off)
        assert not game.search and game.hint is None
    do(game, Verb.RESUME)
    assert found_hint(game).step.place and game.hints_used == 1 and not game.search


def test_a_long_search_counts_the_steps_that_it_has_tried_so_far(tiny_slices):
    game, counts = start(MASTER), set()
    while not game.over:
        do(game, Verb.HINT)
        while game.search:
            counts.add(len(game.adviser.tried))
            game.search.work()
        do(game, Verb.APPLY_HINT)
    assert {0, 1, 2} <= counts


def test_hints_do_not_assume_one_solution_where_there_are_several():
    def techniques(unique):
        for _, grid, eliminated in exercises_for("unique-rectangle-1")[:8]:
            position = Position(grid, eliminated=CandidateSet.of(eliminated))
            yield Job(Adviser(grid, unique).hint_for(position, NO_MISTAKES)).finish().step.technique

    assert "unique-rectangle-1" in set(techniques(True)) - set(techniques(False))


def test_a_clash_is_shown_by_a_ray_from_the_digit_that_is_right():
    game = start()
    write(game, "A5", 4)
    ((text, *_, links, _),) = found_hint(game).frames
    assert render(text) == "The 4 in A5 is wrong. Row A already has a 4, in A1."
    assert [(link.start.cells, link.kind) for link in links] == [((at("A1"),), LinkKind.RAY)]


def test_a_mistake_is_explained_on_a_board_without_the_later_ones():
    game = start()
    write(game, "I2", 8)
    write(game, "C5", 3)
    hint = found_hint(game)
    assert hint.board.grid == game.givens and "2 wrong digits" in hint.frames[0].text


@pytest.mark.parametrize("line", [EASY, DIFFICULT])
def test_only_a_puzzle_that_needs_more_than_singles_gets_a_proof_by_contradiction(line):
    fresh, proofs = start(line), 0
    for cell in range(81):
        for digit in fresh.position.candidates(cell) - {fresh.mistakes().solution[cell]}:
            game = start(line)
            game.make(Place(cell, digit))
            frames = found_hint(game).frames
            proofs += frames[-1].text.startswith("That is impossible")
            assert line != EASY or len(frames) <= 3
            assert all(frame.marks.get((cell, digit)) is not Role.PLACED for frame in frames)
    assert bool(proofs) == (line == DIFFICULT)


def test_a_mistake_in_the_cell_of_a_single_is_explained_by_that_single():
    cell, digit = next(planned_path(CandidateGrid(from_line(MASTER)))).place[0]
    wrong = min(start(MASTER).position.candidates(cell) - {digit})
    for mistake in (Place(cell, wrong), Eliminate(((cell, digit),))):
        game = start(MASTER)
        game.make(mistake)
        _, why = found_hint(game).frames
        assert why.marks == {(cell, digit): Role.PLACED} and game.cursor.cell == cell


@pytest.mark.parametrize("line", [DIFFICULT, MASTER])
def test_every_claim_about_a_mistake_is_true(line):
    solution, rng, proved = solve(from_line(line)).solution, Random(1), 0
    for _ in range(60):
        game = start(line)
        cell, *right = rng.sample([c for c in range(81) if line[c] == "."], rng.randint(1, 30))
        for other in right:
            game.make(Place(other, solution[other]))
        wrong = sorted(game.position.candidates(cell) - {solution[cell]})
        game.make(Place(cell, wrong[0]) if wrong else Eliminate(((cell, solution[cell]),)))
        hint = found_hint(game)
        board = CandidateGrid(hint.board.grid, hint.board.eliminated)
        assert hint.cell == cell and len(hint.frames) <= 9
        for frame in hint.frames:
            assert len(render(frame.text)) <= LONGEST_FRAME
            assert all(is_true for *_, is_true in claims_in(board, None, frame)), frame.text
            for link in frame.links:
                assert_link_holds(board, None, link)
        if len(hint.frames) > 2:
            assert hint_saying(hint._replace(shown=2)).lead.startswith("If ")
            assert hint_saying(hint._replace(shown=len(hint.frames))).lead == "Mistake"
            assert re.search(r"no (digit|place) (is )?left", hint.frames[-2].text, re.IGNORECASE)
            proved += 1
    assert proved > 5
