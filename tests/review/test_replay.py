"""Stepping through a review."""

import pytest

from ninefold.core.grid import from_line
from ninefold.play.commands import Verb
from ninefold.play.game import Game
from ninefold.review.moments import Verdict
from ninefold.review.replay import Replay
from ninefold.review.review import Review
from tests.commands import do
from tests.puzzles import EASY, at


def unjudged():
    """The replay of a mistake and then giving up."""
    game = Game(from_line(EASY))
    game.cursor.go_to(at("C5"))
    do(game, Verb.WRITE, 3)
    do(game, Verb.GIVE_UP)
    return Replay(Review(game), lambda review: "")


def judge(replay):
    while replay.think():
        pass


@pytest.mark.parametrize(
    ("jumps", "verdict"),
    [([1], Verdict.MISTAKE), ([1, 1], Verdict.GAVE_UP), ([-1], Verdict.GAVE_UP)],
)
def test_a_jump_waits_for_the_judging(jumps, verdict):
    replay = unjudged()
    for direction in jumps:
        replay.jump(direction)
    judge(replay)
    assert replay.moment.verdict is verdict


def test_going_elsewhere_calls_off_a_jump_that_waits():
    replay = unjudged()
    replay.jump(1)
    replay.go_to(None)
    judge(replay)
    assert replay.moment is None
