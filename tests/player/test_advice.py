"""Advice comes from many games, and only what counts is learnt from."""

import json
from datetime import date
from random import Random

import pytest

from ninefold.cli import main
from ninefold.core.grid import from_line
from ninefold.core.tags import render
from ninefold.learn.course import Course
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin, Verb
from ninefold.player import model, report, selector
from ninefold.player.model import Observation
from ninefold.player.player import Player
from ninefold.player.weaknesses import keeps_stalling, weaknesses
from ninefold.puzzles.shuffle import Shuffle
from ninefold.review import words
from ninefold.storage.past_games import KEPT_GAMES, CruxTime, PastGame
from ninefold.storage.progress import Skill
from ninefold.storage.results import Done
from tests.play.players import Person, Table, at_crux, reviewed, stalled
from tests.puzzles import EASY, WING
from tests.storage.writing import record_cruxes, record_skills

DAY = date(2027, 1, 1)
COMMON = ["xy-wing", "w-wing", "skyscraper", "pointing", "naked-pair", "x-wing", "bug-plus-one"]


def games_of(*cruxes, helped=False):
    times = [CruxTime(technique, 100 * ratio, 100, helped) for technique, ratio in cruxes]
    return [PastGame(DAY, Level.EXPERT, 1, (time,)) for time in times]


def wing_game(seed, **how):
    return Person(Random(seed), **how).play(
        Level.EXPERT, Shuffle.random(Random(seed)).grid(from_line(WING))
    )


def test_a_slow_chapter_is_told_from_chance():
    rng = Random(0)

    def advice(slowness):
        met = rng.choices(COMMON, k=48)
        cruxes = [
            (t, rng.lognormvariate(0, 0.9) * (slowness if t in COMMON[:2] else 1)) for t in met
        ]
        return next((weakness.chapter.title for weakness in weaknesses(games_of(*cruxes))), None)

    assert sum(advice(3) == "Wings" for _ in range(200)) >= 170
    assert sum(advice(1) is not None for _ in range(200)) <= 16


def test_three_cruxes_tell_nothing_and_one_interruption_is_no_weakness():
    assert not weaknesses(games_of(*[("xy-wing", 8)] * 3))
    assert not weaknesses(games_of(("xy-wing", 500), *[("xy-wing", 1.5)] * 3))


def test_a_weakness_names_its_costliest_technique_and_ends_when_the_latest_cruxes_are_good():
    slow = [("w-wing", 3), ("xy-wing", 3), ("w-wing", 3), ("w-wing", 3)]
    (weakness,) = weaknesses(games_of(("x-wing", 1), *slow))
    assert weakness[1:] == ("w-wing", pytest.approx(3), 4, pytest.approx(200))
    assert not weaknesses(games_of(*slow * 20, *[("xy-wing", 1)] * 14))


def test_help_counts_as_a_stall_however_soon_it_is_asked_for():
    games = games_of(*[("xy-wing", 0.1)] * 10, helped=True)
    assert weaknesses(games)[0].ratio == pytest.approx(2) and keeps_stalling(games, "xy-wing")


def test_every_piece_of_advice_agrees(capsys):
    player = Player()
    reviews = [reviewed(wing_game(n, slow_at={"xy-wing": 4}), player) for n in range(8)]
    assert render(words.advice(reviews[-1])[-1]) == "Work on: XY-Wing"
    task, order = Course(player).next_task(), selector.for_you(player)
    assert task.technique == order.technique == "xy-wing" and "over 8 cruxes" in task.why
    assert report.techniques_menu(player)[0].detail == "learning, slow in games"
    assert any(render(line).startswith("Work on: XY-Wing") for line in report.report(player))
    assert main(["progress", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["costliest"] == ["xy-wing"] and printed["techniques"]["xy-wing"]["cost"] > 100


def test_continue_says_why_it_leaves_a_weakness_that_was_drilled_today():
    record_cruxes("xy-wing", *[4] * 5)
    player = Player()
    player.record_tries([Observation("xy-wing", 60, 60, found=False, named=True)])
    assert render(selector.next_task(player).why).startswith("You have worked on XY-Wing today.")


def test_a_check_before_anything_is_tried_is_no_help_at_a_crux():
    person, wing = Person(noise=0), from_line(WING)
    checked = person.play(Level.EXPERT, wing, at_crux(lambda table, _: table.ask(Verb.CHECK)))
    plain, review = reviewed(person.play(Level.EXPERT, wing)), reviewed(checked)
    assert 0 < plain.strength - review.strength < 30 and review.player.skill("xy-wing").found


def test_one_long_wait_at_a_single_hides_no_slow_crux():
    review = reviewed(wing_game(0, noise=0, slow_at={"xy-wing": 2.2}, walks_away={5: 600}))
    assert [loss.cause for loss in review.timing.losses] == ["overlooked", "crux"]


def test_no_kind_of_single_is_named_from_games():
    player, person = Player(is_guest=True), Person(slow_at={"naked-single": 8})
    for _ in range(6):
        review = reviewed(person.play(Level.MEDIUM), player)
    assert words.advice(review) == ["Work on: cannot tell yet"] and not player.progress.skills


def test_games_master_a_technique_only_in_good_time():
    for slowness, standing in ((1.9, "mastered"), (2.1, "learning")):
        player = Player(is_guest=True)
        for seed in range(5):
            reviewed(wing_game(seed, noise=0, pace=0.5, slow_at={"xy-wing": slowness}), player)
        assert model.standing(player.skill("xy-wing")) == standing


def test_a_player_who_keeps_stalling_loses_mastery_and_is_told_so():
    record_skills(["xy-wing"], mastered=True, tries=(True,) * 6)
    player = Player()
    for seed, slowness in enumerate([2.5, 1, 2.5, 2.5, 2.5]):
        assert player.skill("xy-wing").mastered
        review = reviewed(wing_game(seed, noise=0, slow_at={"xy-wing": slowness}), player)
    told = f"You were stuck at {LADDER['xy-wing'].tag} the last 3 times."
    assert model.standing(player.skill("xy-wing")) == "learning" and told in words.advice(review)
    assert told in report.technique_words(player, "xy-wing") and told in report.report(player)


@pytest.mark.parametrize(
    ("seconds", "found", "interval", "days"),
    [(60, True, 7, 15), (60, True, 100, 180), (900, True, 7, 7), (60, False, 7, 1)],
)
def test_the_next_return_of_a_technique(seconds, found, interval, days):
    skill, seen = Skill(mastered=True, interval=interval), Observation("aic", seconds, 100, found)
    assert (model.after_observing(skill, seen, 1, DAY).due - DAY).days == days


def test_only_the_latest_games_are_kept():
    record_cruxes("aic", *[1] * KEPT_GAMES)
    games = reviewed(wing_game(0), Player()).player.progress.games
    assert len(games) == KEPT_GAMES and games[-1].cruxes[0].technique == "xy-wing"


def test_only_the_first_game_on_a_puzzle_counts_also_after_a_restart():
    first = reviewed(wing_game(0, noise=0), Player())
    before, second = Player(), reviewed(wing_game(0, noise=0, pace=0.5), Player())
    assert first.rank == 1 and second.rank is None and second.player.times == before.times
    assert second.player.progress._replace(levels=0) == before.progress._replace(levels=0)
    assert "You had seen its solution" in words.result(second, False).text


def test_a_daily_puzzle_whose_solution_was_shown_keeps_no_streak():
    for game in (
        Table(from_line(EASY), Level.EASY).game,
        Person().play(Level.EASY, from_line(EASY)),
    ):
        game.origin, game.daily = Origin.DAILY, game.began
        player = reviewed(game, Player()).player
    assert player.progress.levels[Level.EASY].daily == {game.daily: Done.LATE}
    assert player.strength is None


@pytest.mark.parametrize(("digits", "counts"), [(4, False), (5, True)])
def test_a_game_that_is_left_with_hardly_a_move_changes_nothing(digits, counts):
    player = reviewed(wing_game(0), Player()).player
    before, table = player.progress, Table(from_line(WING), Level.EXPERT)
    table.place_singles(digits)
    table.time.now += 3600
    after = reviewed(table.game, player).player.progress
    assert (after._replace(seen="") != before._replace(seen="")) == counts


@pytest.mark.parametrize("is_closed", [True, False])
def test_the_time_after_the_last_move_counts_only_if_the_player_gives_up(is_closed):
    table = stalled(from_line(WING))
    last_move = table.time.now
    table.time.now += 3600
    if not is_closed:
        table.ask(Verb.GIVE_UP)
    table.game.abandon()
    assert (table.game.clock.seconds == last_move) == is_closed
    assert reviewed(table.game).player.skill("xy-wing").missed == (not is_closed)
