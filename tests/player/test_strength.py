"""The model of the player and its selector, with simulated players."""

import json
from datetime import timedelta
from random import Random

import pytest

from ninefold.cli import main
from ninefold.core.grid import from_line
from ninefold.core.tags import render
from ninefold.learn.course import Course
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.play.commands import Verb
from ninefold.player import knowledge, model, report, selector
from ninefold.player.player import Player
from ninefold.player.selector import Activity
from ninefold.review import words
from ninefold.storage.progress import Strength, progress_store
from tests.learn.student import Calendar
from tests.play.players import Person, at_crux, guess, reviewed
from tests.puzzles import DIFFICULT, MASTER
from tests.storage.test_storage import put
from tests.storage.writing import record_skills


def after(person, levels, player=None):
    player = player or Player(is_guest=True)
    for level in levels:
        reviewed(person.play(level), player)
    return player


@pytest.mark.parametrize("level", [Level.EASY, Level.DIFFICULT])
@pytest.mark.parametrize(("pace", "truth"), [(0.5, 1900), (2, 1100)])
def test_strength_finds_the_pace_at_any_level(level, pace, truth):
    # With this scatter, the mean crux takes 1.5 times as long as the median one.
    person = Person(pace=pace, form=0.2, slow_at=dict.fromkeys(list(LADDER)[4:], 1 / 1.5))
    player = after(person, [level] * 12)
    assert player.strength == pytest.approx(truth, abs=100) and not player.is_provisional


def test_strength_follows_someone_who_becomes_twice_as_fast():
    strength = Strength()
    for pace in [1] * 100 + [0.5] * 20:
        strength = model.after_game(strength, pace, won=True)
    assert model.points(strength) == pytest.approx(1900, abs=60)


def test_one_game_counts_as_four_times_par_at_most_and_giving_up_only_lowers():
    new = Strength()
    assert model.after_game(new, 0.001, True) == model.after_game(new, 0.25, True) != new
    assert model.after_game(new, 99, True) == model.after_game(new, 4, True)
    assert model.after_game(new, 2, won=False) == new
    old = model.after_game(new, 1, won=True)
    assert model.after_game(old, 0.5, won=False) == old
    assert model.points(model.after_game(old, 2, won=False)) < 1500


@pytest.mark.parametrize("pace", [0.3, 1, 3])
@pytest.mark.parametrize("verb", [Verb.HINT, Verb.SOLVE_CELL])
def test_help_never_raises_the_strength(pace, verb):
    def strength_with(every):
        def meddle(table, steps):
            if table.turn % every != every - 1:
                return False
            table.time.now += 1
            if verb is Verb.HINT:
                table.follow_hints()
            else:
                table.ask(verb, steps[-1].place[0][0])
                table.place(*steps[-1].place[0])
            return True

        player = after(Person(pace=pace, noise=0), [Level.EASY] * 3)
        reviewed(
            Person(pace=pace, noise=0).play(Level.DIFFICULT, from_line(DIFFICULT), meddle), player
        )
        return player.strength

    unaided, sometimes, always = map(strength_with, (99, 5, 1))
    assert unaided > sometimes >= always


def test_finish_neither_raises_the_strength_nor_proves_a_level():
    def finish_from(turn):
        return lambda table, steps: (
            table.turn >= turn and (table.ask(Verb.FINISH) or table.game.over)
        )

    player, person = Player(is_guest=True), Person(noise=0)
    for _ in range(12):
        reviewed(person.play(Level.MEDIUM, meddle=finish_from(8)), player)
    assert player.strength == pytest.approx(1500, abs=30)


def test_guessing_with_checks_does_not_pay():
    def guess_and_check(table, steps):
        guess(table, steps)
        table.ask(Verb.CHECK)
        return True

    review = reviewed(
        Person(noise=0).play(Level.MASTER, from_line(MASTER), at_crux(guess_and_check))
    )
    assert review.strength < 1500 and knowledge.proven_level(review.player) is None


def test_an_unaided_medium_win_ends_the_tutorial_and_the_singles():
    assert selector.for_you(Player()).level is Level.EASY
    player = after(Person(), [Level.MEDIUM])
    task = Course(player).next_task()
    assert task.activity is Activity.LESSON and task.technique == "notes"
    assert selector.for_you(player).level is Level.DIFFICULT and not selector.to_work_on(player)


def test_the_result_has_par_and_the_change_unless_they_are_hidden():
    player = after(Person(noise=0), [Level.EASY], Player())
    before, review = player.strength, reviewed(Person(Random(2), pace=0.5).play(Level.EASY), player)
    text = render(words.result(review, hide_strength=False).text)
    assert f"Strength {player.strength} +{player.strength - before} (provisional)" in text
    assert "the par of" in text and "A new best time!" in text
    hidden = [words.result(review, True).text, *report.report(player, True)]
    assert not any("Par" in line or "trength" in line for line in hidden)
    assert report.today_parts(player, hide_strength=True) == []


def test_the_command_prints_what_is_known(capsys):
    def printed():
        assert main(["progress", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert printed()["strength"] is None and not progress_store().path.exists()
    game = Person(Random(5)).play(Level.MEDIUM)
    player = reviewed(game, Player()).player
    progress = printed()
    assert progress["strength"] == player.strength and progress["levels"]["medium"]["won"] == 1
    assert {entry["standing"] for entry in progress["techniques"].values()} == {"new"}
    assert main(["progress"]) == 0 and "Medium: 1 game, 1 win." in capsys.readouterr().out
    put(progress_store(), b"{")
    assert main(["progress"]) == 2 and "damaged" in capsys.readouterr().err


def test_the_line_for_today_counts_the_drills_that_are_due():
    calendar = Calendar()
    record_skills(["pointing", "last-digit"], mastered=True, due=calendar.day + timedelta(1))
    player = after(Person(), [Level.EASY], Player(today=calendar))
    assert len(report.today_parts(player, False)) == 1
    calendar.wait(1)
    assert report.today_parts(player, False)[-1] == "1 drill due"
