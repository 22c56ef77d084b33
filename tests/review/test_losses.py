"""Mistakes, overlooked singles, slow cruxes, and time away."""

from random import Random

import pytest

from ninefold.core.grid import cell_name, from_line
from ninefold.core.tags import render
from ninefold.learn.course import Course
from ninefold.logic.levels import Level
from ninefold.play.commands import Verb
from ninefold.play.moves import Eliminate, Erase, Place
from ninefold.player.player import Player
from ninefold.review import words
from ninefold.review.timing import Cause
from tests.learn.student import master
from tests.play.players import (
    HABITS,
    Person,
    Table,
    guesses_and_undoes,
    marks_boxes,
    reviewed,
    stalled,
)
from tests.puzzles import DIFFICULT, EASY, LATE_WING, WING, at


def said(review):
    return [render(words.loss_words(review.timing, loss)) for loss in review.timing.losses]


def causes(review):
    return [loss.cause for loss in review.timing.losses]


@pytest.mark.parametrize(("seconds", "mistakes"), [(3, 0), (3.1, 1)])
def test_a_wrong_digit_that_is_corrected_within_three_seconds_is_a_typo(seconds, mistakes):
    table = Table(from_line(EASY))
    table.game.make(Place(at("C5"), 3))
    table.time.now += seconds
    table.game.make(Erase(at("C5")))
    review = reviewed(table.game)
    assert len(review.timing.mistakes) == mistakes and not review.timing.losses


def test_a_wrong_branch_is_one_mistake_however_many_digits_follow():
    table = stalled(from_line(LATE_WING))
    before = len(table.game.log)
    guesses_and_undoes(
        table, reviewed(stalled(from_line(LATE_WING)).game).timing.splits[1].way_on, 200
    )
    first = table.game.log[before].action
    review = reviewed(table.game)
    assert len(table.game.log) - before > 10 and words.tally(review.timing)[0] == "1 mistake"
    assert said(review)[0].startswith(f"A wrong {first.digit} in {cell_name(first.cell)} cost 2:")


def test_two_mistakes_apart_are_two_and_one_that_stands_costs_only_after_the_last_right_digit():
    table = Table(from_line(DIFFICULT))
    cell = at("I9")
    table.game.make(Eliminate(((cell, table.solution[cell]),)))
    table.time.now += 10
    table.ask(Verb.UNDO)
    table.time.now += 1
    table.game.make(Place(cell, table.wrong_digit(cell)))
    table.place_singles(3, seconds=20)
    table.time.now += 41
    review = reviewed(table.game)
    assert said(review) == [
        f"A wrong {table.wrong_digit(cell)} in I9 cost 0:41.",
        f"Eliminating the {table.solution[cell]} from I9 cost 0:10.",
    ]
    assert [mistake.is_corrected for mistake in review.timing.mistakes] == [True, False]


@pytest.mark.parametrize(("ending", "mistakes"), [(Verb.GO_BACK, 0), (Verb.TRIAL, 1), (None, 0)])
def test_a_wrong_digit_in_a_trial_is_a_mistake_only_once_it_is_kept(ending, mistakes):
    table = Table(from_line(EASY))
    table.ask(Verb.TRIAL)
    table.spread([Place(at("C5"), 3)], 20)
    table.time.now += 20
    if ending:
        table.ask(ending)
    assert len(reviewed(table.game).timing.mistakes) == mistakes


@pytest.mark.parametrize("habit", HABITS[:3])
def test_ordinary_play_is_seldom_blamed(habit):
    person = Person(Random(2), habit=habit)
    assert sum(bool(causes(reviewed(person.play(Level.EASY)))) for _ in range(40)) <= 6


def test_a_wait_with_no_move_is_the_first_loss_and_shows_the_single_that_was_placed():
    game = Person(noise=0.3, walks_away={12: 120}).play(Level.EASY)
    review = reviewed(game)
    cause, seconds, wait = review.timing.losses[0]
    assert cause is Cause.OVERLOOKED and seconds == pytest.approx(120, abs=10)
    move = game.log[12].action
    assert wait.position == game.log[11].position and wait.single.place[0] == (
        move.cell,
        move.digit,
    )


def test_a_long_pass_of_box_marks_is_no_overlooked_single():
    person = Person(walks_away={10: 120}, habit=marks_boxes)
    assert not reviewed(person.play(Level.DIFFICULT, from_line(DIFFICULT))).timing.overlooked


@pytest.mark.parametrize("during", ["trial", "hint", "wrong digit", "wrong elimination", "nothing"])
def test_no_single_is_overlooked_in_a_trial_over_a_hint_or_on_a_spoiled_board(during):
    table = Table(from_line(EASY))
    table.place_singles(20)
    cell = next(cell for cell in reversed(range(81)) if not table.board.grid[cell])
    if verb := {"trial": Verb.TRIAL, "hint": Verb.HINT}.get(during):
        table.ask(verb)
    elif during != "nothing":
        wrong = Place(cell, table.wrong_digit(cell))
        table.game.make(wrong if "digit" in during else Eliminate(((cell, table.solution[cell]),)))
    table.time.now += 200
    assert (Cause.OVERLOOKED in causes(reviewed(table.game))) == (during == "nothing")


def test_a_slow_player_is_measured_by_their_own_pace():
    assert not causes(reviewed(Person(pace=6, noise=0).play(Level.EXPERT, from_line(WING))))
    slow_at_wing = Person(pace=0.5, noise=0, slow_at={"xy-wing": 3})
    review = reviewed(slow_at_wing.play(Level.EXPERT, from_line(WING)))
    par = review.timing.splits[1].par
    assert (
        review.timing.losses[0].seconds == pytest.approx(par)
        and "XY-Wing took 2:0" in said(review)[0]
    )


def test_time_on_a_wrong_branch_is_not_charged_to_its_crux_again():
    person = Person(noise=0, slow_at={"xy-wing": 5}, habit=guesses_and_undoes)
    timing = reviewed(person.play(Level.EXPERT, from_line(WING))).timing
    assert sum(loss.seconds for loss in timing.losses) <= timing.splits[1].seconds


@pytest.mark.parametrize("turn", [9, 25], ids=["in a run", "at a crux"])
def test_nothing_is_learnt_from_time_away(turn):
    def game(**how):
        return Person(noise=0, **how).play(Level.EXPERT, from_line(WING))

    review = reviewed(game(walks_away={turn: 900}), Player())
    as_played, moment = review.player.progress, review.timing.losses[0].moment
    assert review.toggle_away(moment) and not review.timing.losses
    assert review.strength == pytest.approx(reviewed(game()).strength, abs=15)
    (past,) = Player().progress.games
    assert [round(c.seconds / c.expected, 1) for c in past.cruxes] == [1.0] * (turn == 9)
    assert review.player.skill("xy-wing").tries == (True,) * (turn == 9)
    assert review.toggle_away(moment) and review.player.progress == as_played


def test_time_away_cannot_be_marked_once_more_has_been_recorded():
    review = reviewed(Person(walks_away={9: 900}).play(Level.EASY), Player())
    master(Course(Player()), "pointing")
    assert not review.toggle_away(review.timing.overlooked[-1]) and not review.timing.away
    assert Player().skill("pointing").mastered
