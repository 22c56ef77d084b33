"""Hints that start from the player's pencil marks."""

from dataclasses import replace
from random import Random

import pytest

from ninefold.core.grid import CELLS, DIGITS, UNITS_OF, from_line
from ninefold.core.tags import render
from ninefold.learn.exercises import exercises_for
from ninefold.logic.ladder import LADDER, RANK
from ninefold.logic.levels import Level
from ninefold.play.adviser import is_shown
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.commands import Command, Phase, Verb, What
from ninefold.play.cursor import strong_links
from ninefold.play.game import Game
from ninefold.play.moves import Eliminate, ToggleMark, ToggleNote
from ninefold.play.narration import hint_saying
from ninefold.play.position import Position
from ninefold.puzzles.banks import deal
from tests.logic.test_techniques import sketch
from tests.play.players import Table, stalled
from tests.puzzles import LATE_WING


@pytest.mark.parametrize("kind", ["notes", "box marks"])
def test_a_step_that_the_marks_show_is_passed_over(kind):
    table = stalled(from_line(LATE_WING))
    game = table.game
    table.ask(Verb.HINT)
    first = game.hint.step
    for cell, digit in first.eliminate:
        if kind == "notes":
            game.make(ToggleNote(cell, table.solution[cell]))
            continue
        for other in UNITS_OF[cell][2].cells:
            is_open = not game.position.grid[other] and digit in game.position.candidates(other)
            if is_open and (other, digit) not in (*first.eliminate, *game.position.marks):
                game.make(ToggleMark(other, digit))
    table.ask(Verb.HINT)
    assert game.hint.step != first and not game.position.eliminated
    assert "already show the result of Pointing" in render(hint_saying(game.hint).text)
    assert set(first.eliminate) <= set(game.hint.board.eliminated)


@pytest.mark.parametrize("seed", range(12))
def test_with_random_wrong_and_stale_marks_every_hint_is_sound_and_they_finish(seed):
    rng = Random(seed)
    table = Table(deal(Level(3 + seed % 3), rng))
    game = table.game
    for _ in range(400):
        if game.over:
            break
        for cell in rng.sample(CELLS, 4 if len(game.log) < 300 else 0):
            if not game.position.grid[cell]:
                game.make(
                    rng.choice([ToggleNote, ToggleNote, ToggleMark])(cell, rng.choice(DIGITS))
                )
        table.ask(Verb.HINT)
        if step := game.hint.step:
            assert all(table.solution[cell] == digit for cell, digit in step.place)
            assert all(table.solution[cell] != digit for cell, digit in step.eliminate)
            board = game.hint.board or game.position
            assert not any(digit in board.candidates(cell) for cell, digit in step.premises)
        table.ask(Verb.APPLY_HINT)
    assert game.phase is Phase.WON


def test_all_steps_are_listed_easiest_first_and_count_as_one_hint():
    game = stalled(from_line(LATE_WING)).game
    for _ in range(2):
        assert game.do(Command(Verb.LIST_STEPS)).what is What.LISTED
    ranks = [RANK[hint.step.technique] for hint in game.listed]
    assert ranks == sorted(ranks) and len(set(ranks)) > 3 and game.hints_used == 1
    results = [set(hint.step.eliminate) for hint in game.listed]
    assert not any(
        later <= result for n, result in enumerate(results) for later in results[n + 1 :]
    )
    chosen = game.listed[3].step
    game.do(Command(Verb.SHOW_STEP, [3]))
    assert game.hint.step is chosen and game.hint.shown == 1
    game.do(Command(Verb.APPLY_HINT))
    assert set(game.position.eliminated) == set(chosen.eliminate) and not game.listed


def test_strong_links_are_the_only_two_places_in_a_unit():
    position = stalled(from_line(LATE_WING)).game.position
    links = strong_links(position, 7)
    assert links
    for first, second in links:
        units = set(UNITS_OF[first]) & set(UNITS_OF[second])
        places = [
            [c for c in u.cells if not position.grid[c] and 7 in position.candidates(c)]
            for u in units
        ]
        assert [first, second] in places


def test_a_chain_in_eureka_notation():
    step = next(LADDER["xy-chain"].steps(sketch("A1:12; A5:23; E5:34; E9:14")))
    assert step.notation == "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c9 => r1c9<>1, r5c1<>1"


def test_a_box_mark_on_what_a_step_rules_out_keeps_the_step_on_the_list():
    exercise = exercises_for("pointing")[0]
    bare = Position(exercise.grid, eliminated=exercise.position().eliminated)
    step = next(LADDER["pointing"].steps(exercise.board()))
    eliminated = bare.apply(Eliminate(tuple(step.eliminate)))
    cell, digit = step.eliminate[0]
    assert is_shown(step, eliminated)
    assert not is_shown(step, eliminated.apply(ToggleMark(cell, digit)))


def test_the_list_of_steps_leaves_out_one_that_the_notes_show():
    exercise = exercises_for("pointing")[0]
    game = Game(exercise.grid, start=exercise.position())
    first, *_ = listed = [hint.step for hint in game.adviser.all_steps(game.position)]
    shown = replace(game.position, notes=game.position.notes - CandidateSet.of(first.eliminate))
    after = [hint.step for hint in game.adviser.all_steps(shown)]
    assert len(listed) > 1 and after and first not in after
