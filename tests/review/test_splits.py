"""Runs and cruxes, and how a crux was passed."""

from dataclasses import replace
from random import Random

import pytest

from ninefold.core.grid import from_line
from ninefold.core.slices import Job
from ninefold.core.tags import render
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import hardest
from ninefold.logic.levels import Level
from ninefold.logic.planning import plan
from ninefold.logic.proofs import proof_of
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.commands import Verb
from ninefold.play.game import Game
from ninefold.play.moves import Eliminate, Erase, Place
from ninefold.play.position import Position
from ninefold.review import words
from ninefold.review.timing import Passed
from tests.play.players import (
    HABITS,
    Person,
    Table,
    at_crux,
    guess,
    guesses_and_undoes,
    reviewed,
    stalled,
)
from tests.puzzles import EASY, INKALA, MASTER, SEVERAL, WING, at


def splits(game):
    found = reviewed(game).timing.splits
    return [(split.technique, round(split.seconds, 6), split.par) for split in found]


def wing_game(act=None, **how):
    meddle = act and at_crux(act)
    return Person(**how).play(Level.EXPERT, from_line(WING), meddle)


@pytest.mark.parametrize("level", Level)
def test_every_habit_gets_the_same_splits_and_they_add_up(level):
    person = Person(walks_away={7: 300})
    games = [replace(person, rng=Random(level), habit=habit).play(level) for habit in HABITS]
    first, *others = map(splits, games)
    assert others == [first] * 3 and len(games[2].log) > 2 * len(games[0].log)
    assert sum(seconds for _, seconds, _ in first) == pytest.approx(games[0].clock.seconds)
    assert any(technique for technique, _, _ in first) == (level > Level.MEDIUM)


def test_a_player_at_par_has_each_split_at_its_par():
    review = reviewed(wing_game(noise=0))
    rows = words.table(review.timing)
    assert [render(row.name) for row in rows] == ["Opening", "XY-Wing", "Finish"]
    assert all(abs(row.seconds - row.par) <= 1 for row in rows) and not review.timing.losses
    assert sum(row.seconds for row in rows) == int(review.game.clock.seconds)


def test_a_long_table_sums_up_its_shortest_rows():
    timing = reviewed(Person().play(Level.MASTER, from_line(MASTER))).timing
    whole, short = words.table(timing), words.table(timing, 4)
    assert [render(row.name) for row in whole].count("Singles") == 2
    assert len(short) == 4 and short[-1].name == f"{len(whole) - 3} shorter"
    assert {row.seconds for row in short[:3]} == set(sorted(r.seconds for r in whole)[-3:])
    assert sum(row.seconds for row in short) == sum(row.seconds for row in whole)


def in_a_trial(table, steps):
    table.ask(Verb.TRIAL)
    guess(table, steps)
    table.ask(Verb.TRIAL)
    return True


def by_hints(table, steps):
    table.follow_hints()
    return True


def with_a_typo(table, steps):
    cell = steps[-1].place[0][0]
    table.spread([Place(cell, table.wrong_digit(cell)), Erase(cell)], 3)


@pytest.mark.parametrize(
    ("act", "passed", "found", "missed"),
    [
        (None, Passed.WORKED_OUT, 1, 0),
        (with_a_typo, Passed.WORKED_OUT, 1, 0),
        (guess, Passed.UNPROVED, 0, 0),
        (in_a_trial, Passed.BY_TRIAL, 0, 0),
        (lambda *turn: guesses_and_undoes(*turn, 60), Passed.BY_TRIAL, 0, 0),
        (by_hints, Passed.WITH_HELP, 0, 1),
    ],
)
def test_only_a_crux_that_is_worked_out_earns_credit_but_every_one_is_timed(
    act, passed, found, missed
):
    review = reviewed(wing_game(act, noise=0))
    crux, skill = review.timing.splits[1], review.player.skill("xy-wing")
    assert review.timing.passed(crux) is passed and (skill.found, skill.missed) == (found, missed)
    assert review.player.progress.games[0].cruxes[0].seconds == pytest.approx(crux.seconds, abs=0.1)


def test_a_digit_that_comes_too_fast_to_have_been_looked_for_earns_no_credit():
    review = reviewed(wing_game(noise=0, slow_at={"xy-wing": 0.02}))
    assert not review.player.skill("xy-wing").tries


@pytest.mark.parametrize(("seconds", "missed"), [(5, 0), (600, 1)])
def test_giving_up_at_a_crux_is_a_miss_only_after_a_stall(seconds, missed):
    table = stalled(from_line(WING))
    table.time.now += seconds
    review = reviewed(table.game)
    crux = review.timing.splits[-1]
    assert (crux.technique, crux.seconds) == ("xy-wing", seconds)
    assert review.timing.passed(crux) is Passed.NEVER
    assert review.player.skill("xy-wing").missed == missed
    assert len(review.player.progress.games[0].cruxes) == missed


def test_guesses_that_open_no_single_are_one_crux_and_reveal_teaches_nothing():
    table = Table(from_line(INKALA))
    table.time.now += 20
    table.place(at("B1"), table.solution[at("B1")])
    for _ in range(4):
        guess(table, [])
    review = reviewed(table.game)
    crux = review.timing.splits[0]
    assert len(crux.placements) > 1 and words.name_of(review.timing, crux) == "No technique"
    assert "reveal" not in [crux.technique for crux in review.player.progress.games[0].cruxes]


def test_a_right_digit_counts_from_the_first_time_unless_it_was_taken_back_with_a_trial():
    table = Table(from_line(EASY))
    table.place_singles(2)
    first, second = (event.action for event in table.game.log)
    table.spread([Erase(first.cell), first], 30)
    table.ask(Verb.TRIAL)
    table.place_singles(1)
    table.ask(Verb.GO_BACK)
    table.ask(Verb.TRIAL)
    table.place_singles(1)
    placements = reviewed(table.game).timing.placements
    assert [(each.candidate, each.ended) for each in placements] == [
        ((first.cell, first.digit), 4),
        ((second.cell, second.digit), 8),
        (None, 36),
    ]


def test_another_step_of_the_same_level_proves_a_move_too():
    table = stalled(from_line(MASTER))
    way_on = plan(table.board)
    planned = {gone for step in way_on for gone in step.eliminate}
    eliminations = [c for c in table.board.candidates(table.board.empty) if c not in planned]
    proofs = {c: Job(proof_of(c, False, table.board, way_on)).finish() for c in eliminations[:40]}
    proved = {elimination: proof for elimination, proof in proofs.items() if proof}
    assert 0 < len(proved) < len(proofs) / 2
    for (cell, digit), proof in proved.items():
        assert table.solution[cell] != digit and (cell, digit) in proof[-1].eliminate
        assert hardest(proof).rating < 6


def test_a_game_from_a_position_starts_from_its_sound_eliminations_and_owns_none_of_its_mistakes():
    table = stalled(from_line(WING))
    wing, single = plan(table.board)
    table.game.make(Eliminate(tuple(wing.eliminate)))
    cell = max(range(81), key=lambda cell: table.board.options[cell].bit_count())
    eliminated = table.game.position.eliminated | CandidateSet.of([(cell, table.solution[cell])])
    game = Game(from_line(WING), start=Position(table.game.position.grid, eliminated=eliminated))
    game.make(Place(*single.place[0]))
    timing = reviewed(game).timing
    assert not timing.splits[0].way_on and not timing.mistakes
    assert (
        timing.splits[0].board.eliminated
        == CandidateGrid(game.start.grid, wing.eliminate).eliminated
    )


def test_a_puzzle_with_several_solutions_has_no_splits():
    review = reviewed(Game(from_line(SEVERAL)))
    assert review.done and not review.timing.splits and not review.player.progress.games
