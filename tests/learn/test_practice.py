"""The positions for attempt, and how an answer is judged."""

import re
from random import Random

import pytest

from ninefold.core.grid import CELLS, from_line
from ninefold.core.solver import solutions
from ninefold.core.tags import render
from ninefold.learn.answers import Answer, near_miss_for
from ninefold.learn.attempt import Ask, Attempt
from ninefold.learn.exercises import Exercise, disguised, exercises_for
from ninefold.learn.guides import Guide, NotesGuide
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import IN_CHAPTER, LADDER, TAUGHT, instances
from ninefold.logic.technique import Chapter
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Verb
from ninefold.play.cursor import Mode
from tests.commands import Time, do
from tests.learn.student import right_move
from tests.puzzles import EASY, SOLVED
from tools.mine_exercises import hardness


def board_of(exercise):
    return CandidateGrid(exercise.grid, exercise.eliminated)


def give(attempt, cell, digit, places):
    return render(
        attempt.do(Command(Verb.WRITE if places else Verb.ELIMINATE, [digit], cell)).words
    )


@pytest.mark.parametrize("technique", TAUGHT)
def test_each_has_100_graded_positions_from_different_puzzles(technique):
    exercises = exercises_for(technique)
    assert len({solutions(exercise.grid, 1)[0] for exercise in exercises}) == 100
    assert hardness(exercises[0]) <= hardness(exercises[50]) <= hardness(exercises[-1])
    assert technique not in IN_CHAPTER[Chapter.SINGLES] or not any(e.eliminated for e in exercises)
    for exercise in (disguised(exercise, Random(0)) for exercise in exercises[::5]):
        assert (
            len(solutions(exercise.grid, 2))
            == 1
            == len(solutions(exercise.grid, 2, exercise.eliminated))
        )
        assert next(LADDER[technique].steps(board_of(exercise)), None)


@pytest.mark.parametrize("technique", ["hidden-single-box", "pointing", "x-wing", "als-xz"])
def test_with_no_name_every_step_of_every_technique_is_accepted_and_nothing_false(technique):
    exercise = exercises_for(technique)[30]
    board, judge = board_of(exercise), Attempt(exercise, named=False)
    steps = [step for other in TAUGHT for step in instances(board, other)]
    sound = {Answer(*move, True) for step in steps for move in step.place}
    sound |= {Answer(*move, False) for step in steps for move in step.eliminate}
    for answer in Random(1).sample(sorted(sound), min(25, len(sound))):
        attempt = Attempt(exercise, named=False)
        give(attempt, *answer)
        assert attempt.over and (attempt.seen is None or attempt.seen.found)
        assert attempt.saying().lead == LADDER[attempt.hint.step.technique].tag
    for cell, digit in board.candidates(board.empty):
        assert not judge.proof_of(Answer(cell, digit, places=judge.solution[cell] != digit))


def test_with_a_name_another_technique_is_a_miss():
    attempt = Attempt(Exercise("last-digit", from_line(SOLVED[:7] + EASY[7:]), ()))
    own = [step.place for step in attempt.steps]
    other = next(s for s in instances(attempt.board, "hidden-single-box") if s.place not in own)
    assert "but no Last Digit proves it" in give(attempt, *other.place[0], True)
    assert not attempt.seen.found and not attempt.over


@pytest.mark.parametrize(
    "technique", ["hidden-single-box", "naked-pair", "xy-wing", "xy-chain", "x-wing"]
)
def test_a_near_miss_is_a_real_step_once_its_spoiler_is_gone(technique):
    found = 0
    for exercise in exercises_for(technique)[: 1 if technique == "xy-chain" else 6]:
        attempt = Attempt(exercise)
        for cell, digit in attempt.board.candidates(attempt.board.empty)[::3]:
            answer = Answer(cell, digit, attempt.places)
            if answer.is_true(attempt.solution):
                continue
            if near := near_miss_for(answer, attempt.technique, attempt.board, attempt.solution):
                rubbed = CandidateGrid(exercise.grid, [*exercise.eliminated, near.spoiler])
                assert attempt.board.has(near.spoiler) and near.step in instances(rubbed, technique)
                assert render(near.words) in give(attempt, *answer) and attempt.near_miss
                assert not attempt.near_miss.step.notation  # it would claim what does not follow
                found += 1
    assert found


def test_colours_and_marks_answer_nothing_and_can_be_undone():
    attempt = Attempt(exercises_for("simple-colouring")[0])
    start, (cell, digit) = attempt.position, right_move(attempt)
    attempt.cursor.cell, attempt.cursor.highlight = cell, digit
    do(attempt, Verb.CLICK)
    do(attempt, Verb.ERASE)
    assert attempt.position == start
    attempt.cursor.switch(Mode.COLOURS)
    do(attempt, Verb.WRITE, 2)
    assert attempt.position.colours() == {(cell, digit): 2} and attempt.is_trying
    for verb in (Verb.UNDO, Verb.CANCEL):
        do(attempt, verb)
    assert attempt.position == start
    do(attempt, Verb.WRITE, digit)
    assert attempt.over


def test_the_clock_stands_while_the_board_is_hidden_and_a_slow_answer_is_told_so():
    time = Time()
    attempt = Attempt(exercises_for("naked-single")[0], clock=Clock(time))
    for visible in (True, False, True):
        attempt.set_visible(visible)
        time.now += 500
    give(attempt, *right_move(attempt), True)
    assert attempt.seen.seconds == 1000 and "To count for mastery" in attempt.saying().text


def test_the_hint_key_teaches_the_technique():
    attempt = Attempt(exercises_for("w-wing")[0])
    for _ in range(len(attempt.steps[0].frames) + 2):
        assert not attempt.over
        do(attempt, Verb.HINT)
    assert attempt.taught and attempt.over and attempt.hint.step.technique == "w-wing"


@pytest.mark.parametrize("technique", TAUGHT)
def test_a_guided_position_takes_its_parts_in_turn_and_is_not_scored(technique):
    guide = Guide(exercises_for(technique)[0])
    if others := [digit for digit in range(1, 10) if digit not in guide.digits]:
        assert "has no" in do(guide, Verb.WRITE, others[0]) and guide.asks is Ask.DIGIT
    do(guide, Verb.WRITE, guide.digits[-1])
    if not guide.places:
        outside = next(cell for cell in CELLS if cell not in guide.step.cells)
        assert "is not in" in guide.do(Command(Verb.WRITE_HELD, cell=outside)).words
        do(guide, Verb.HINT)
        for cell in guide.step.cells[len(guide.picked) :]:
            assert guide.asks is Ask.CELLS and re.search("So far|next", guide.saying().text)
            guide.do(Command(Verb.WRITE_HELD, cell=cell))
    give(guide, *right_move(guide), guide.places)
    assert guide.over and guide.seen is None


@pytest.mark.parametrize("technique", ["x-chain", "xy-chain", "aic"])
def test_a_guided_chain_begins_with_what_is_supposed_and_answers_each_cell(technique):
    guide, texts = Guide(exercises_for(technique)[0]), []
    do(guide, Verb.HINT)
    while guide.asks is Ask.CELLS:
        texts.append(guide.saying().text)
        do(guide, Verb.HINT)
    assert texts[0].startswith("Suppose")
    assert len(set(texts)) == len(texts) > 1


def test_a_guided_chain_tells_no_link_whose_reason_is_not_picked_yet():
    guide = Guide(next(e for e in exercises_for("xy-chain") if len(Guide(e).step.cells) > 4))
    do(guide, Verb.HINT)
    for cell in guide.step.cells[2:4]:
        guide.do(Command(Verb.WRITE_HELD, cell=cell))
    assert guide.saying().text.startswith("Suppose") and "That" not in guide.saying().text


def test_the_guide_to_notes_takes_only_candidates():
    guide = NotesGuide(exercises_for("pointing")[0])
    candidates = guide.position.candidates(guide.cell)
    assert "already has" in do(guide, Verb.WRITE, min(set(range(1, 10)) - candidates))
    for digit in candidates:
        assert not guide.over
        do(guide, Verb.WRITE, digit)
    assert guide.over and "Right" in guide.saying().title
