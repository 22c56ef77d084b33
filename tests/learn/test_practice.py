"""The positions for practice, and how an answer is judged."""

import re
from random import Random

import pytest

from ninefold.core.grid import CELLS, from_line
from ninefold.core.solver import solutions
from ninefold.learn.answers import Answer, near_miss_for
from ninefold.learn.exercises import Exercise, disguised, exercises_for
from ninefold.learn.guides import Guide, NotesGuide
from ninefold.learn.practice import Ask, Practice
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, instances
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Verb
from ninefold.play.cursor import Mode
from ninefold.player.syllabus import SINGLES, TECHNIQUES
from tests.commands import Time, do
from tests.learn.student import right_move
from tests.puzzles import EASY, SOLVED
from tools.mine_exercises import hardness


def board_of(exercise):
    return CandidateGrid(exercise.grid, exercise.struck)


def give(practice, cell, digit, places):
    return practice.do(Command(Verb.WRITE if places else Verb.STRIKE, [digit], cell)).words


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_each_has_100_graded_positions_from_different_puzzles(technique):
    exercises = exercises_for(technique)
    assert len({solutions(exercise.grid, 1)[0] for exercise in exercises}) == 100
    assert hardness(exercises[0]) <= hardness(exercises[50]) <= hardness(exercises[-1])
    assert technique not in SINGLES.techniques or not any(e.struck for e in exercises)
    for exercise in (disguised(exercise, Random(0)) for exercise in exercises[::5]):
        assert (
            len(solutions(exercise.grid, 2))
            == 1
            == len(solutions(exercise.grid, 2, exercise.struck))
        )
        assert next(LADDER[technique].steps(board_of(exercise)), None)


@pytest.mark.parametrize("technique", ["hidden-single-box", "pointing", "x-wing", "als-xz"])
def test_with_no_name_every_step_of_every_technique_is_accepted_and_nothing_false(technique):
    exercise = exercises_for(technique)[30]
    board, judge = board_of(exercise), Practice(exercise, named=False)
    steps = [step for other in TECHNIQUES for step in instances(board, other)]
    sound = {Answer(*move, True) for step in steps for move in step.place}
    sound |= {Answer(*move, False) for step in steps for move in step.eliminate}
    for answer in Random(1).sample(sorted(sound), min(25, len(sound))):
        practice = Practice(exercise, named=False)
        give(practice, *answer)
        assert practice.over and (practice.seen is None or practice.seen.found)
        assert practice.saying().lead == LADDER[practice.hint.step.technique].name
    for cell, digit in board.candidates(board.empty):
        assert not judge.proof_of(Answer(cell, digit, places=judge.solution[cell] != digit))


def test_with_a_name_another_technique_is_a_miss():
    practice = Practice(Exercise("last-digit", from_line(SOLVED[:7] + EASY[7:]), ()))
    own = [step.place for step in practice.steps]
    other = next(s for s in instances(practice.board, "hidden-single-box") if s.place not in own)
    assert "but no Last Digit proves it" in give(practice, *other.place[0], True)
    assert not practice.seen.found and not practice.over


@pytest.mark.parametrize(
    "technique", ["hidden-single-box", "naked-pair", "xy-wing", "xy-chain", "x-wing"]
)
def test_a_near_miss_is_a_real_step_once_its_spoiler_is_gone(technique):
    found = 0
    for exercise in exercises_for(technique)[: 1 if technique == "xy-chain" else 6]:
        practice = Practice(exercise)
        for cell, digit in practice.board.candidates(practice.board.empty)[::3]:
            answer = Answer(cell, digit, practice.places)
            if answer.is_true(practice.solution):
                continue
            if near := near_miss_for(answer, practice.technique, practice.board, practice.solution):
                rubbed = CandidateGrid(exercise.grid, [*exercise.struck, near.spoiler])
                assert practice.board.has(near.spoiler) and near.step in instances(
                    rubbed, technique
                )
                assert near.words in give(practice, *answer) and practice.near_miss
                assert not practice.near_miss.step.notation  # it would claim what does not follow
                found += 1
    assert found


def test_colours_and_marks_answer_nothing_and_can_be_undone():
    practice = Practice(exercises_for("simple-colouring")[0])
    start, (cell, digit) = practice.position, right_move(practice)
    practice.cursor.cell, practice.cursor.highlight = cell, digit
    do(practice, Verb.CLICK)
    do(practice, Verb.ERASE)
    assert practice.position == start
    practice.cursor.switch(Mode.COLOURS)
    do(practice, Verb.WRITE, 2)
    assert practice.position.colours() == {(cell, digit): 2} and practice.is_trying
    for verb in (Verb.UNDO, Verb.CANCEL):
        do(practice, verb)
    assert practice.position == start
    do(practice, Verb.WRITE, digit)
    assert practice.over


def test_the_clock_stands_while_the_board_is_hidden_and_a_slow_answer_is_told_so():
    time = Time()
    practice = Practice(exercises_for("naked-single")[0], clock=Clock(time))
    for visible in (True, False, True):
        practice.watch(visible)
        time.now += 500
    give(practice, *right_move(practice), True)
    assert practice.seen.seconds == 1000 and "To count for mastery" in practice.saying().text


def test_the_hint_key_teaches_the_technique():
    practice = Practice(exercises_for("w-wing")[0])
    for _ in range(len(practice.steps[0].frames) + 2):
        assert not practice.over
        do(practice, Verb.HINT)
    assert practice.taught and practice.over and practice.hint.step.technique == "w-wing"


@pytest.mark.parametrize("technique", TECHNIQUES)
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
