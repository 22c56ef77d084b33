"""The review of a game, with simulated players."""

from random import Random

import pytest

from ninefold.core.grid import from_line
from ninefold.core.solver import solve
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.logic.planning import planned_path
from ninefold.play.clock import Clock
from ninefold.play.commands import Verb
from ninefold.play.game import Game
from ninefold.play.moves import Place
from ninefold.player.player import Player
from ninefold.puzzles.banks import deal
from ninefold.review.moments import Verdict
from ninefold.review.replay import Replay
from ninefold.review.review import Review
from ninefold.review.words import advice
from ninefold.storage.progress import progress_store
from tests.commands import Time, do
from tests.play.players import guessing_game, sound_game, sound_moves
from tests.play.test_game import start, write
from tests.puzzles import DIFFICULT, EASY, MASTER, SEVERAL, at


def reviewed(game):
    do(game, Verb.GIVE_UP)
    review = Review(game)
    assert review.work()
    return review


def verdicts(review):
    return [moment.verdict for moment in review.moments]


@pytest.mark.parametrize("eagerness", [0, 0.3])
@pytest.mark.parametrize("level", Level)
def test_sound_play_in_any_order_is_proved(level, eagerness):
    rng = Random(1)
    for _ in range(1 if level is Level.MASTER else 4):
        review = reviewed(sound_game(deal(level, rng), level, rng, eagerness))
        assert set(verdicts(review)) - {Verdict.GAVE_UP} == {Verdict.PROVED}
        assert all(moment.lesson for moment in review.moments)


def test_mistakes_are_known_before_any_search_and_verdicts_before_any_credit():
    game = start()
    write(game, "A5", 7)
    write(game, "C5", 3)
    do(game, Verb.GIVE_UP)
    review = Review(game)
    assert verdicts(review) == [Verdict.RIGHT, Verdict.MISTAKE, Verdict.GAVE_UP]
    while not review.judged:
        review.work(0)
    assert verdicts(review)[0] is Verdict.PROVED and review.moments[0].credited is None
    assert review.work() and review.moments[0].credited is False


def test_most_right_guesses_are_leaps_and_show_the_sure_step():
    rng, leaps = Random(1), 0
    for level in [Level.EASY, Level.MEDIUM, Level.DIFFICULT] * 6:
        game, guess = guessing_game(deal(level, rng), level, rng)
        for moment in reviewed(game).moments:
            if moment.verdict is Verdict.LEAP and moment.candidate[0] == guess:
                assert moment.missed and not moment.credited
                leaps += 1
    assert leaps >= 10


def test_every_planted_mistake_is_found_even_if_undone():
    rng, game, planted = Random(1), start(DIFFICULT), []
    solution = solve(game.givens).solution
    for turn, (cell, digit) in enumerate(sound_moves(game.givens, Level.DIFFICULT, rng)):
        if turn % 5 == 0:
            planted.append((cell, rng.choice([d for d in range(1, 10) if d != solution[cell]])))
            game.make(Place(*planted[-1]))
            if turn % 10:
                do(game, Verb.UNDO)
        game.make(Place(cell, digit))
    mistakes = [m for m in reviewed(game).moments if m.verdict is not Verdict.PROVED]
    assert [(m.verdict, m.candidate) for m in mistakes] == [(Verdict.MISTAKE, c) for c in planted]
    assert all("is wrong" in moment.lesson.frames[0].text for moment in mistakes)


def test_striking_a_true_digit_is_a_mistake_and_other_notes_are_not_judged():
    game = start()
    write(game, "C5", 9, notes=True)
    do(game, Verb.FILL_NOTES)
    do(game, Verb.FILL_NOTES)
    write(game, "C5", 3, 1, notes=True)
    review = reviewed(game)
    assert verdicts(review) == [Verdict.MISTAKE, Verdict.GAVE_UP]
    assert review.moments[0].candidate == (at("C5"), 1) and review.moments[1].lesson


def test_giving_up_names_a_wrong_digit_and_is_no_miss_without_some_thought():
    game = start()
    assert reviewed(start()).to_work_on is None
    write(game, "C5", 3)
    review = reviewed(game)
    assert review.moments[-1].spoiler == (at("C5"), 3) and review.to_work_on is None


def test_typing_in_what_a_hint_said_is_help():
    game = start()
    do(game, Verb.HINT)
    game.make(game.hint.move)
    assert verdicts(reviewed(game))[0] is Verdict.HELPED


def test_a_trial_is_judged_only_if_it_is_kept():
    for end, verdict in (
        (Verb.GO_BACK, Verdict.TRIED),
        (Verb.TRIAL, Verdict.MISTAKE),
    ):
        game = start()
        do(game, Verb.TRIAL)
        write(game, "C5", 3)
        do(game, end)
        assert verdicts(reviewed(game))[0] is verdict


def test_help_is_shown_as_it_was_given_and_names_what_to_work_on():
    game = start(DIFFICULT)
    while not game.over:
        do(game, Verb.HINT)
        if game.hint and game.hint.step.place:
            game.make(game.hint.move)
            del game.log[-2]  # the player found this one, and only the test asked
        else:
            do(game, Verb.APPLY_HINT)
    review = reviewed(game)
    helped = [moment for moment in review.moments if moment.verdict is Verdict.HELPED]
    assert helped and all(moment.lesson.move == moment.event.action for moment in helped)
    assert review.to_work_on in {moment.technique for moment in helped}
    assert Verdict.LEAP not in verdicts(review)


def paced(waits):
    """An Easy game of sound moves. Each takes 2 s, but for those whose turn is in `waits`."""
    time = Time()
    game = Game(from_line(EASY), clock=Clock(time))
    for turn, placement in enumerate(sound_moves(game.givens, Level.EASY, Random(1))):
        time.now += waits.get(turn, 2)
        game.make(Place(*placement))
    return game


def test_of_many_long_pauses_the_longest_are_dwelt_on():
    review = reviewed(paced({3: 40, 6: 90, 9: 50, 12: 70, 15: 35}))
    assert [moment.waited for moment in review.moments if moment.stuck] == [90, 50, 70]


def test_the_advice_is_about_what_went_wrong():
    assert "Well played" in advice(reviewed(paced({})))
    assert "held you up most" in advice(reviewed(paced({7: 100})))
    careless = start()
    write(careless, "C5", 3)
    assert "say to yourself why" in advice(reviewed(careless))
    rng = Random(1)
    games = (guessing_game(deal(Level.EASY, rng), Level.EASY, rng)[0] for _ in range(9))
    leapt = next(review for review in map(reviewed, games) if review.count(Verdict.LEAP))
    assert "before they were sure" in advice(leapt)


@pytest.mark.parametrize("digit", [1, 3])
def test_giving_up_after_long_thought_is_a_miss_only_with_no_wrong_digit(digit):
    time = Time()
    game = Game(from_line(EASY), clock=Clock(time))
    write(game, "C5", digit)
    time.now += 100
    assert bool(reviewed(game).moments[-1].missed) == (digit == 1)


def test_a_long_pause_shows_the_step_that_was_there_and_tells_the_course():
    replay = Replay(Review(paced({7: 100})), Player().record_review)
    while replay.think():
        pass
    replay.jump(1)
    assert replay.index == 7 and replay.moment.waited == 100
    skills = progress_store().load().skills
    assert {id for id, skill in skills.items() if skill.missed} == {replay.technique}
    assert sum(skill.found for skill in skills.values()) > 5
    replay.jump(1)
    assert replay.index is None


def test_a_technique_is_credited_only_when_nothing_easier_was_open():
    game = start()
    write(game, "A5", 7)
    (moment, _) = reviewed(game).moments
    assert moment.verdict is Verdict.PROVED and not moment.credited
    game = start(DIFFICULT)
    for step in planned_path(CandidateGrid(game.givens)):
        for placement in step.place:
            game.make(Place(*placement))
    credited = {moment.technique for moment in reviewed(game).moments if moment.credited}
    assert Level.DIFFICULT in {LADDER[technique].level for technique in credited}


def test_playing_on_starts_before_the_move_and_sets_no_record():
    game = Game(from_line(MASTER))
    write(game, "F9", 3)
    write(game, "A1", 3)
    review = reviewed(game)
    again = review.play_on(review.moments[1])
    assert again.position.grid[at("F9")] == 3 and not again.position.grid[0]
    assert again.givens == game.givens and not again.can_set_record and not again.over


def test_several_solutions_get_the_timeline_alone():
    game = start(SEVERAL)
    write(game, "A1", 4)
    write(game, "A2", 4)
    review = reviewed(game)
    assert verdicts(review) == [Verdict.PLAYED] * 2 and not any(m.lesson for m in review.moments)
