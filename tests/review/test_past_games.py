"""Past games: what is kept of them, trying their cruxes again, and removing one."""

import json
import re
from random import Random

import pytest

from ninefold.core.grid import from_line, to_line
from ninefold.logic.levels import Level
from ninefold.play.commands import What
from ninefold.player.player import Player
from ninefold.review.past_game import PastGameView, games_menu, result_words
from ninefold.storage.finished_games import games_store
from tests.commands import Seat, seen
from tests.learn.student import answer, timed_course
from tests.play.players import Person, reviewed, stalled
from tests.puzzles import WING
from tests.storage.test_storage import put
from tests.storage.writing import record_past_games


def stored():
    return "".join(path.read_text() for path in games_store().path.parent.glob("*.json"))


def slow_wing():
    return Person(noise=0, slow_at={"xy-wing": 3}).play(Level.EXPERT, from_line(WING))


def test_only_the_givens_and_the_splits_are_kept_and_only_once():
    for _ in range(2):
        review = reviewed(game := slow_wing(), Player())
    (kept,), _ = Player().finished_games()
    assert (kept.givens, kept.won, kept.seconds) == (game.givens, True, int(game.clock.seconds))
    assert [s.technique for s in kept.splits] == [s.technique for s in review.timing.splits]
    assert set(re.findall(r"[.0-9]{81}", stored())) == {to_line(game.givens)}


def test_a_game_that_is_cut_off_leaves_no_puzzle_but_one_that_is_given_up_does():
    for is_cut_off, givens in [(True, from_line(WING)), (False, from_line(WING[::-1]))]:
        table = stalled(givens)
        table.time.now += 400
        if is_cut_off:
            table.game.abandon()
        player = reviewed(table.game, Player()).player
        assert (to_line(givens) in stored()) == bool(player.slow_cruxes) == (not is_cut_off)


@pytest.mark.parametrize("level", [Level.DIFFICULT, Level.EXPERT])
def test_the_cruxes_are_worked_out_again_from_the_givens(level):
    for seed in range(4):
        review = reviewed(Person(Random(seed)).play(level), player := Player(is_guest=True))
        course, before = timed_course(player), player.progress
        retry = Seat(PastGameView(course, player.finished_games()[0][0])).press("enter").leads_to
        for crux in (split for split in review.timing.splits if split.way_on):
            assert retry.attempt.technique.id == crux.technique
            assert retry.attempt.board.grid == crux.board.grid
            answer(retry)
        assert retry.over and all(retry.tries) and player.progress == before


def test_a_game_that_began_part_of_the_way_says_so():
    record_past_games(1)
    (game,) = games_store().load()
    assert seen(result_words(game)) == "Won in 14:52"
    part = game._replace(splits=game.splits[1:], hints=2)
    assert seen(result_words(part)) == "Won in 10:47, with 2 hints, from the last 38 cells"


def test_a_removed_game_is_gone_from_the_files_and_its_crux_with_it():
    player = reviewed(game := slow_wing(), Player()).player
    seat = Seat(PastGameView(timed_course(player), player.finished_games()[0][0]), in_words=True)
    assert re.search(r"Won in .*\nXY-Wing: \d+ minutes.*, par 2 minutes", seat.says)
    keep, remove = seat.press("remove").leads_to.items
    assert keep.value().what is What.DONE and player.slow_cruxes
    assert remove.value().what is What.LEFT
    assert to_line(game.givens) not in stored() and not Player().slow_cruxes
    assert Player().progress.levels[Level.EXPERT].won == 1 and Player().has_seen(game)


@pytest.mark.parametrize(
    "damage",
    [{"puzzle": "123"}, {"splits": []}, {"splits": [[3, 1, 1, 1, False]]}, {"won": 1}, {"date": 5}],
)
def test_a_damaged_list_is_left_alone_and_the_rest_of_a_game_is_stored(damage):
    record_past_games(1)
    document = json.loads(games_store().path.read_text())
    document["games"][0] |= damage
    put(games_store(), content := json.dumps(document).encode())
    review = reviewed(slow_wing(), Player())
    assert "Not stored: this game's splits. games.json is damaged" in review.trouble
    assert games_store().path.read_bytes() == content and Player().strength


def test_a_stored_puzzle_with_no_single_solution_has_no_cruxes_to_try():
    record_past_games(1)
    game = games_store().load()[0]._replace(givens=(1,) * 81)
    assert "cannot be worked out" in Seat(PastGameView(timed_course(), game)).press("enter").words


def test_a_listener_is_given_the_games_a_few_at_a_time():
    record_past_games(10)
    games, _ = Player().finished_games()
    *first, onward = games_menu(games, 0)
    assert [item.value for item in [*first, *games_menu(games, onward.value)]] == games
