"""For You: what a player knows, and puzzles that need at most one thing more."""

from random import Random

import pytest

from ninefold.core.grid import from_line
from ninefold.core.slices import Job
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import IN_CHAPTER, LADDER, climb
from ninefold.logic.levels import Level
from ninefold.logic.planning import planned_path
from ninefold.logic.technique import Chapter
from ninefold.menus import new_game_menu
from ninefold.play.dealing import Order, game_from_crux
from ninefold.player import knowledge, report, selector
from ninefold.player.model import Observation
from ninefold.player.player import Player
from ninefold.storage.progress import Skill
from ninefold.storage.results import Summary
from tests.commands import seen
from tests.play.players import Person, Table, reviewed
from tests.puzzles import WING
from tests.storage.writing import record_cruxes, record_game


def some_player(rng, top=Level.MASTER):
    """One who has mastered some chapters, and says that they play some level."""
    player = Player(is_guest=True)
    chapters = rng.sample(list(Chapter), rng.randint(0, len(Chapter)))
    skills = {id: Skill(mastered=True) for chapter in chapters for id in IN_CHAPTER[chapter]}
    usual = Level(rng.randint(1, top))
    player.progress = player.progress._replace(skills=skills, usual_level=usual)
    return player


def new_in(givens, known):
    steps = [*climb(CandidateGrid(givens)), *planned_path(CandidateGrid(givens))]
    return {step.technique for step in steps}.difference(known)


def test_no_puzzle_needs_more_than_the_one_new_technique_that_it_names():
    rng = Random(1)
    for player in (some_player(rng, Level.EXPERT) for _ in range(25)):
        order = selector.for_you(player)
        game = Job(order.dealing()).finish()
        new = new_in(game.givens, knowledge.known_techniques(player))
        assert new == ({order.technique} if order.is_new else set())


def test_a_puzzle_for_a_weakness_needs_nothing_else_that_is_new():
    record_cruxes("w-wing", *[4] * 5)
    (player := Player()).record_usual_level(Level.EXPERT)
    for _ in range(5):
        game = Job(selector.for_you(player).dealing()).finish()
        assert new_in(game.givens, knowledge.known_techniques(player)) == {"w-wing"}


def test_with_no_such_puzzle_it_says_so_and_deals_one_that_is_known():
    game = Job(Order(Level.EXPERT, "jellyfish", "", ["last-digit"]).dealing()).finish()
    assert game.level is Level.EASY and "No puzzle for Jellyfish" in seen(game.preface)


def test_the_question_is_asked_once_and_games_can_correct_the_answer():
    player = Player()
    question = new_game_menu(player)[-1].value()
    assert seen(question.items[3].value().title) == "This puzzle needs an X-Wing"
    assert new_game_menu(Player())[-1].value().title != question.title
    assert not knowledge.is_newcomer(player) and selector.next_task(player).technique == "x-wing"
    for level in (Level.EXPERT, Level.EXPERT, Level.DIFFICULT):
        assert knowledge.own_level(Player()) is level
        record_game(Level.EXPERT, Summary(player.today(), False, 600, 0))


def test_someone_who_answers_easy_still_begins_with_the_rules():
    (player := Player()).record_usual_level(Level.EASY)
    assert knowledge.is_newcomer(player) and not knowledge.should_be_asked(player)


@pytest.mark.parametrize("technique", ["claiming", "xy-wing"])
def test_a_puzzle_from_its_crux_begins_with_the_step_and_counts_for_no_level(technique):
    game = Job(game_from_crux(technique, LADDER, Random(1))).finish()
    board = CandidateGrid(game.position.grid, game.position.eliminated)
    assert any(LADDER[technique].steps(board)) and game.position.notes
    assert next(climb(board)).technique not in IN_CHAPTER[Chapter.SINGLES]
    table = Table(game.givens)
    table.game, game.clock = game, table.game.clock
    while not game.over:
        table.time.now += 10
        table.follow_hints()
    player = reviewed(game, Player()).player
    assert not player.progress.levels[game.level].won and player.strength is None


def test_a_crux_is_due_if_its_technique_is_known_however_hard_it_is():
    reviewed(Person(noise=0, slow_at={"xy-wing": 3}).play(Level.EXPERT, from_line(WING)), Player())
    player = Player()
    player.progress = player.progress._replace(proven=None)
    player.times = Player(is_guest=True).times
    assert report.today_parts(player, hide_strength=True) == ["1 crux due"]


def test_progress_tells_of_a_drill_that_got_faster_lately():
    player = Player()
    for seconds in (90, 100, 110, 100, 50, 45, 55, 50):
        player.record_tries([Observation("x-wing", seconds, 100, found=True, named=True)])
    assert seen(report.improvements(player)[0]).startswith("X-Wing got faster in drills: from 1.0")
