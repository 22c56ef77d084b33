"""What a game tells the model of the player: its time against par, and the level that it proves."""

import pytest

from ninefold.core.grid import from_line
from ninefold.core.tags import Style, render
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin, Verb
from ninefold.play.moves import Erase, Place
from ninefold.player.model import MOST_FACTOR
from ninefold.player.player import Player
from ninefold.review import words
from ninefold.review.scoring import PENALTY, played
from ninefold.storage.progress import progress_store
from tests.play.players import Person, Table, at_crux, guess, reviewed
from tests.puzzles import EASY, WING, at
from tests.storage.test_storage import put
from tests.storage.writing import record_cruxes


def scored(game):
    return played(reviewed(game).timing, game.level)


def wing_game(meddle=None, **how):
    return Person(noise=0, **how).play(Level.EXPERT, from_line(WING), meddle)


def easy_table(singles):
    table = Table(from_line(EASY), Level.EASY)
    table.place_singles(singles)
    return table


def waits(table):
    table.time.now += 5


def checks(table):
    table.ask(Verb.CHECK)


def peeks(table):
    table.ask(Verb.HINT)
    table.ask(Verb.CANCEL)
    table.ask(Verb.FILL_NOTES)
    table.ask(Verb.HINT)


def slips(table):
    table.game.make(Place(at("I2"), 8))
    table.time.now += 10
    table.game.make(Erase(at("I2")))


def solves(table):
    table.ask(Verb.SOLVE_CELL, at("A5"))
    table.board.apply([(at("A5"), 7)], ())


@pytest.mark.parametrize(
    ("act", "penalties", "given_away", "proves"),
    [
        (waits, 0, 0, True),
        (checks, 1, 0, False),
        (slips, 1, 0, True),
        (peeks, 1, 1, False),
        (solves, 0, 1, False),
    ],
)
def test_help_and_mistakes_are_added_to_the_time(act, penalties, given_away, proves):
    table = easy_table(0)
    act(table)
    table.place_singles()
    game, timing = table.game, reviewed(table.game).timing
    pars = [each.par for each in timing.placements]
    seconds = game.clock.seconds + PENALTY * penalties + given_away * MOST_FACTOR * pars[0]
    par = min(game.grade.par, sum(pars)) if given_away else game.grade.par
    outcome = played(timing, Level.EASY)
    assert (outcome.against_par, outcome.proves_level) == (pytest.approx(seconds / par), proves)


def test_what_is_left_undone_is_charged_at_the_usual_pace():
    game = easy_table(30).game
    timing = reviewed(game).timing
    undone = game.grade.par - sum(each.par for each in timing.placements)
    outcome = played(timing, Level.EASY)
    assert outcome.against_par == pytest.approx((120 + undone) / game.grade.par) and undone > 0
    assert not outcome.proves_level


def test_finish_is_on_the_clock_and_so_is_charged_only_once():
    (table := easy_table(30)).ask(Verb.FINISH)
    game, outcome = table.game, scored(table.game)
    assert outcome.against_par == game.clock.seconds / game.grade.par and outcome.proves_level


def test_time_away_is_left_out_and_so_is_its_par():
    timing = reviewed(game := wing_game(slow_at={"xy-wing": 9})).timing
    timing.toggle_away(crux := timing.splits[1])
    outcome = played(timing, Level.EXPERT)
    expected = (game.clock.seconds - crux.seconds) / (game.grade.par - crux.par)
    assert outcome.against_par == pytest.approx(expected) and not outcome.cruxes
    for split in timing.splits[::2]:
        timing.toggle_away(split)
    outcome = played(timing, Level.EXPERT)
    assert outcome.against_par is None and not outcome.proves_level


@pytest.mark.parametrize(("has_slip", "proves"), [(False, True), (True, False)])
def test_to_be_shown_wrong_digits_is_help_only_if_there_was_one(has_slip, proves):
    table = easy_table(0)
    table.game.use_settings(True, shows_wrong=True)
    if has_slip:
        slips(table)
    table.place_singles()
    assert scored(table.game).proves_level == proves


def test_a_custom_puzzle_proves_no_level_and_a_named_technique_counts_as_named():
    plain, game = wing_game(), wing_game()
    game.origin, game.announced = Origin.CUSTOM, "xy-wing"
    outcomes = [scored(plain), scored(game)]
    assert [(o.proves_level, o.tries[0].named) for o in outcomes] == [(True, False), (False, True)]


@pytest.mark.parametrize("how", ["check", "setting"])
def test_a_guess_that_is_confirmed_was_given_away_but_a_digit_that_was_worked_out_was_not(how):
    def cost_of_confirming(move):
        def confirmed(table, steps):
            has_moved = move(table, steps)
            if how == "check":
                table.ask(Verb.CHECK)
            table.game.use_settings(True, shows_wrong=how == "setting")
            return has_moved

        game = wing_game(at_crux(confirmed))
        more = scored(game).against_par - scored(wing_game(at_crux(move))).against_par
        return more * game.grade.par - PENALTY * (how == "check")

    assert cost_of_confirming(guess) > 100
    assert cost_of_confirming(lambda table, steps: False) == pytest.approx(0, abs=1e-6)


def test_a_mistake_costs_only_the_time_that_lies_in_a_crux_and_is_not_away():
    def errs(table, steps):
        cell = table.board.grid.index(0)
        table.time.now += 50
        table.game.make(Place(cell, table.wrong_digit(cell)))
        table.time.now += 100
        table.game.make(Erase(cell))

    timing = reviewed(wing_game(at_crux(errs))).timing
    assert [round(loss.seconds) for loss in timing.losses] == [100, 50]
    for split, seconds in zip(timing.splits, (100, 0, 0), strict=True):
        timing.toggle_away(split)
        assert timing.cost_of(timing.mistakes[0]) == pytest.approx(seconds)


def test_the_pace_is_that_of_the_runs_without_a_long_wait_unless_they_are_too_short():
    timing = reviewed(wing_game(pace=2, walks_away={10: 300})).timing
    assert timing.pace == pytest.approx(2) and timing.losses[0].seconds == pytest.approx(300)
    assert reviewed(easy_table(3).game).timing.pace == 1


def test_the_result_tells_how_the_strength_has_moved():
    player = Player()
    first = reviewed(Person(noise=0).play(Level.EASY), player)
    second = reviewed(wing_game(pace=3), player)
    assert first.gain is None and second.gain == second.strength - first.strength < 0
    heard = render(words.standing(second, False)[1], Style(in_words=True))
    assert heard == f"Strength {player.strength}, down {-second.gain} (provisional)"
    assert not words.standing(second, hide_strength=True)
    quick = reviewed(easy_table(20).game, player)
    assert quick.gain == 0 and not words.result(quick, False).text


def test_a_review_says_if_it_could_not_be_stored():
    put(progress_store(), b"{")
    (game := wing_game()).origin = Origin.CUSTOM
    assert reviewed(game, Player()).trouble.startswith("Not stored: ")


@pytest.mark.parametrize(
    ("earlier", "expected"),
    [
        (0, ["Work on: cannot"]),
        (2, ["You were stuck "]),
        (6, ["You were stuck ", "Work on: XY-Win"]),
    ],
)
def test_stalls_in_a_row_are_told_before_there_is_advice(earlier, expected):
    record_cruxes("xy-wing", *[4] * earlier)
    advice = words.advice(reviewed(wing_game(slow_at={"xy-wing": 4}), Player()))
    assert [render(line)[:15] for line in advice] == expected
