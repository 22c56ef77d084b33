"""The review of a game, with simulated players."""

import math
from random import Random

import pytest

from ninefold.core.grid import from_line
from ninefold.logic.levels import Level
from ninefold.logic.par import step_price
from ninefold.play.commands import Command, Verb
from ninefold.play.moves import Place, Strike, ToggleNote
from ninefold.player.player import Player
from ninefold.review import words
from ninefold.review.losses import Cause
from ninefold.review.moments import Verdict
from ninefold.review.reach import singles_on
from ninefold.review.replay import Replay
from ninefold.review.review import Review
from tests.commands import do
from tests.play.players import Guess, Pauses, Person, Table, reviewed, stall
from tests.play.test_game import start, write
from tests.puzzles import DIFFICULT, EASY, INKALA, SEVERAL, at

# Its singles run out at an XY-Wing.
WING = from_line(
    "...2.1.........825.5.8...9.8.31..4......6......9..42.6.9...7.1.346.........3.8..."
)


def verdicts(review):
    return [moment.verdict for moment in review.moments]


def losses(review):
    return [words.loss_words(loss) for loss in review.losses]


def stalled(givens=WING):
    """A table on which every single is placed, at par."""
    table = Table(givens)
    while step := next(iter(singles_on(table.board)), None):
        table.time.now += 4
        table.place(*step.place[0])
    return table


@pytest.mark.parametrize("notes", ["none", "all", "steps"])
@pytest.mark.parametrize("level", Level)
def test_the_easiest_way_on_is_never_a_leap_or_a_mistake(level, notes):
    for any_single in (False, True):
        review = reviewed(
            Person(Random(any_single), notes=notes, any_single=any_single).play(level)
        )
        assert set(verdicts(review)) == {Verdict.WORKED_OUT}
        assert words.tally(review) == ["no mistakes", "no leaps", "no hints"]


@pytest.mark.parametrize(("on_a_stall", "levels"), [(True, [*Level][2:]), (False, [*Level][:4])])
def test_most_right_guesses_are_leaps_and_earn_nothing(on_a_stall, levels):
    rng, guessed = Random(3), []
    for level in levels * 6:
        guess = Guess(rng, on_a_stall)
        moments = reviewed(Person(rng).play(level, meddle=guess)).moments
        guessed += [m for m in moments if m.places and m.candidates[0][0] == guess.cell]
    leaps = [moment for moment in guessed if moment.verdict is Verdict.LEAP]
    assert len(leaps) >= 0.75 * len(guessed) > 10
    assert not any(moment.earns_credit for moment in leaps)


def test_a_move_after_a_failed_trial_is_by_trial_and_later_moves_earn_credit_again():
    table = stalled()
    do(table.game, Verb.TRIAL)
    board = table.board.copy()
    move = (at("C7"), 1)
    while move:
        table.game.make(Place(*move))
        board.apply([move], ())
        move = next((step.place[0] for step in singles_on(board)), None)
    do(table.game, Verb.GO_BACK)
    table.place(at("C7"), 7)
    table.place(*next(iter(singles_on(table.board))).place[0])
    tried, by_trial, next_move, _ = reviewed(table.game).moments[-4:]
    assert (tried.verdict, by_trial.verdict) == (Verdict.TRIED, Verdict.BY_TRIAL)
    assert [tried.earns_credit, by_trial.earns_credit, next_move.earns_credit] == [0, 0, 1]


def test_a_wrong_digit_in_a_trial_is_a_mistake_only_if_it_is_kept():
    for end, verdict in ((Verb.GO_BACK, Verdict.TRIED), (Verb.TRIAL, Verdict.MISTAKE)):
        game = start()
        do(game, Verb.TRIAL)
        write(game, "C5", 3)
        do(game, end)
        assert verdicts(reviewed(game)) == [verdict, Verdict.GAVE_UP]


def test_the_strikes_of_one_step_are_one_moment_and_those_with_no_reason_are_leaps():
    game = Person(notes="all").play(Level.DIFFICULT, from_line(DIFFICULT))
    striking = [moment for moment in reviewed(game).moments if not moment.places]
    struck = sum(isinstance(event.action, Strike) for event in game.log)
    assert 0 < len(striking) < sum(len(moment.candidates) for moment in striking) <= struck
    table = stalled()
    for cell in range(81):
        for digit in table.game.position.candidates(cell) - {table.solution[cell]}:
            table.game.make(Strike(((cell, digit),)))
    assert reviewed(table.game).count(Verdict.LEAP) > 0


def test_a_mistake_counts_though_it_is_undone_and_is_timed_until_it_is_mended():
    table = Table(from_line(EASY))
    table.game.make(Place(at("C5"), 3))
    table.time.now += 41
    do(table.game, Verb.UNDO)
    table.game.make(Strike(((at("C5"), 1),)))
    review = reviewed(table.game)
    assert verdicts(review) == [Verdict.MISTAKE, Verdict.MISTAKE, Verdict.GAVE_UP]
    assert losses(review) == ["A wrong 3 in C5"] and review.losses[0].seconds == 41
    assert "mended after 0:41. The easiest" in words.account(review, review.moments[0])
    assert "never mended" in words.account(review, review.moments[1])


def test_a_mistakes_moment_gives_the_summarys_time_when_moves_were_made_again():
    table = Table(from_line(EASY))
    right = (at("C4"), 2)
    table.game.make(Place(at("C5"), 3))
    table.game.make(Place(*right))
    table.time.now += 4
    do(table.game, Verb.UNDO)
    do(table.game, Verb.UNDO)
    table.time.now += 5
    table.game.make(Place(*right))
    review = reviewed(table.game)
    assert review.losses[0].seconds == 9
    told = "mended after 0:04. With the moves that had to be made again, it cost 0:09."
    assert told in words.account(review, review.moments[0])


def test_a_mistake_that_is_made_twice_is_not_said_to_have_stood_in_between():
    table = Table(from_line(EASY))
    for stands, wait in ((2, 60), (5, 0)):
        table.game.make(Place(at("C5"), 3))
        table.time.now += stands
        do(table.game, Verb.UNDO)
        table.time.now += wait
    review = reviewed(table.game)
    told = "It was made again, and mended for good after 1:07. It cost 0:07."
    assert told in words.account(review, review.moments[0])


def test_typing_in_what_a_hint_said_is_help():
    game = start()
    do(game, Verb.HINT)
    game.make(game.hint.move)
    assert verdicts(reviewed(game))[0] is Verdict.HELPED


@pytest.mark.parametrize("level", [*Level][:4])
@pytest.mark.parametrize("pace", [0.4, 3])
def test_a_planted_stall_is_the_first_loss_and_even_play_has_none(level, pace):
    person = Person(Random(2), pace, noise=0.05)
    even = reviewed(person.play(level))
    assert not even.losses and not words.advice(even)
    first = reviewed(person.play(level, meddle=stall(5, 150))).losses[0]
    assert first.cause is Cause.STALL and first.seconds == pytest.approx(150, rel=0.1)


def test_a_stall_at_a_wing_outweighs_a_quick_hint_on_a_single():
    def meddle(table, steps):
        table.time.now += 68 if "xy-wing" in [step.technique for step in steps] else 0
        if table.turn == 3:
            table.follow_hints()
            return True
        return False

    review = reviewed(Person(pace=0.2).play(Level.EXPERT, WING, meddle))
    assert losses(review) == ["Stuck at an XY-Wing"] and words.advice(review) == "Work on: XY-Wing"


def test_habits_are_named():
    slow = Person(Random(4), noise=0.2, slow_at={("hidden-single-line", "column"): 5})
    games = [reviewed(slow.play(Level.MEDIUM)) for _ in range(12)]
    named = {loss for review in games for loss in losses(review)}
    assert named == {"Singles in columns", "Stuck at a single in a column"}
    assert losses(reviewed(Person(noting=1 / 3).play(Level.MEDIUM))) == ["Writing notes"]
    quick = Person(slow_at={"last-digit": 0.2}).play(Level.EASY)
    assert words.praise(reviewed(quick)) == "Quick on last digits."


def test_a_stall_shows_every_open_step_and_for_how_long():
    table = Table(from_line(EASY))
    singles = {step.place[0] for step in singles_on(table.board)}
    table.time.now += 100
    table.place(*min(singles))
    open_steps = reviewed(table.game).moments[0].open_steps
    assert {(step.place[0], seconds) for step, seconds in open_steps} == {(s, 100) for s in singles}


@pytest.mark.parametrize(("level", "named"), [(Level.EASY, False), (Level.DIFFICULT, True)])
def test_harder_open_steps_are_named_last_and_only_up_to_the_puzzles_level(level, named):
    review = reviewed(Person(Random(1)).play(level, meddle=stall(9, 120)))
    *easiest, last = words.verdict(review, review.stalls[0]).text.splitlines()
    assert last.startswith("Also open: ") == ("Pointing (" in last) == named
    assert "Pointing" not in " ".join(easiest) and "Kite" not in last


def test_a_long_list_of_chains_ends_in_a_count():
    def wait_at_chains(table, steps):
        table.time.now += 900 * (steps[0].technique == "aic")

    review = reviewed(Person(Random(6)).play(Level.MASTER, meddle=wait_at_chains))
    stalled_at = max(review.stalls, key=lambda moment: len(moment.open_steps))
    chains = [step for step, _ in stalled_at.open_steps if step.technique == "aic"]
    assert f"; and {len(chains) - 3} more." in words.verdict(review, stalled_at).text


def test_a_longest_look_that_lost_nothing_is_not_compared_with_itself():
    review = reviewed(Person(Random(1)).play(Level.MASTER))
    assert not review.losses
    assert "which is your usual pace" in words.account(review, review.stalls[0])


def test_a_single_has_been_open_since_any_technique_first_gave_it():
    review = reviewed(Person(Random(0), any_single=True).play(Level.EASY, meddle=stall(30, 120)))
    open_for = {step.place[0]: seconds for step, seconds in review.stalls[0].open_steps}
    assert int(open_for[at("D1"), 2]) == 244  # and for only 138 of them by its present technique


def test_the_summary_does_not_wait_for_the_open_steps_of_a_stall():
    table = stalled()
    table.time.now += 240
    table.game.do(Command(Verb.GIVE_UP))
    review = Review(table.game, Player())
    while not review.done:
        review.think(0)
    assert review.losses and not review.stalls[0].open_steps
    review.think(10)
    assert review.stalls[0].open_steps


def test_a_long_look_is_not_forgotten_for_the_mistake_that_ended_it():
    table = stalled()
    table.time.now += 240
    table.game.make(Place(at("C7"), 1))
    assert losses(reviewed(table.game)) == ["Stuck at an XY-Wing"]


@pytest.mark.parametrize("mend", [Verb.UNDO, Verb.REWIND, Verb.RESTART, None])
def test_the_time_to_mend_a_mistake_and_to_retype_goes_to_the_mistake(mend):
    table = stalled(from_line(DIFFICULT))
    moves, cell = [event.action for event in table.game.log], table.board.grid.index(0)
    table.game.make(Place(cell, table.wrong_digit(cell)))
    table.time.now += 60
    if mend:
        do(table.game, mend)
    for move in moves if mend is Verb.RESTART else ():
        table.time.now += 9
        table.game.make(move)
    table.game.make(Place(cell, table.solution[cell]))
    (loss,) = reviewed(table.game).losses
    assert loss.cause is Cause.WRONG_BRANCH and loss.seconds == table.time.now - 4 * len(moves)


@pytest.mark.parametrize(("tries_first", "seconds"), [(True, 200), (False, 3)])
def test_a_digit_that_is_all_that_is_left_or_comes_at_once_earns_nothing(tries_first, seconds):
    table = stalled()
    table.time.now += seconds
    if tries_first:
        table.game.make(Place(at("C7"), 1))
    table.place(at("C7"), 7)
    moment = reviewed(table.game).moments[-2]
    assert not moment.earns_credit and (moment.verdict is Verdict.BY_TRIAL) == tries_first


def test_reading_a_hint_is_no_stall():
    table = Table(from_line(EASY))
    table.ask(Verb.HINT)
    table.time.now += 90
    table.game.make(table.game.hint.move)
    assert not reviewed(table.game).losses


@pytest.mark.parametrize(("digit", "seconds", "blamed"), [(1, 100, 1), (1, 5, 0), (3, 100, 0)])
def test_giving_up_blames_a_technique_only_after_thought_on_a_sound_board(digit, seconds, blamed):
    table = Table(from_line(EASY))
    table.game.make(Place(at("C5"), digit))
    table.time.now += seconds
    assert bool(reviewed(table.game).to_work_on) == blamed


def test_a_key_moment_is_asked_before_it_is_shown():
    table = stalled()
    table.time.now += 900
    replay = Replay(reviewed(table.game))
    replay.jump(-1)
    step = replay.moment.way[0].step
    assert replay.asking and replay.technique is None and step_price(step)
    cell, digit = step.eliminate[0]
    assert "Not that" in replay.do(Command(Verb.WRITE, [digit], cell)).words and replay.asking
    assert "Yes" in replay.do(Command(Verb.STRIKE, [digit], cell)).words and not replay.asking
    replay.turn(1)
    assert replay.lesson.step is step and replay.technique == step.technique


def test_a_struck_true_digit_shows_why_it_stays_and_then_the_step_that_is_named():
    table = stalled()
    table.game.make(Strike(((at("C7"), 7),)))
    replay = Replay(reviewed(table.game))
    replay.go_to(len(replay.review.moments) - 2)
    lessons = []
    for _ in range(replay.frames):
        replay.turn(1)
        lessons.append(replay.lesson)
    assert "belongs there" in lessons[0].frames[0].text
    assert replay.moment.easiest in [lesson.step for lesson in lessons]


def test_playing_on_starts_before_the_move_and_counts_for_nothing():
    review = reviewed(Person().play(Level.EASY))
    player, again = review.player, review.play_on(review.moments[1])
    assert again.position.grid.count(0) == again.givens.count(0) - 1
    before = player.progress
    for cell, digit in enumerate(again.mistakes().solution):
        again.make(Place(cell, digit))
    assert reviewed(again, player).rank is None and player.progress == before


def test_several_solutions_are_not_judged():
    game = start(SEVERAL)
    write(game, "A1", 4)
    assert not reviewed(game).moments


def test_a_stall_is_searched_once_while_the_player_is_stuck_and_not_at_the_end(monkeypatch):
    table = Table(from_line(INKALA))
    Pauses()(table, ())
    monkeypatch.setattr("ninefold.logic.planning.Planning._search", None)
    table.ask(Verb.HINT)
    assert reviewed(table.game).moments[-1].easiest is table.game.hint.step


def test_a_long_wait_before_a_note_is_spent_looking_and_not_writing():
    table = Table(from_line(EASY))
    for wait, cell in ((1, at("A5")), (1, at("A8")), (60, at("B1"))):
        table.time.now += wait
        table.game.make(ToggleNote(cell, table.solution[cell]))
    table.place(at("A5"), 7)
    first = reviewed(table.game).moments[0]
    assert (first.noting, first.looking) == (8, 54)


def test_a_win_inside_a_trial_finds_its_plans_made_in_the_pauses(monkeypatch):
    pauses = Pauses()

    def in_trial(table, steps):
        if not table.turn:
            table.ask(Verb.TRIAL)
        pauses(table, steps)

    game = Person(notes="all").play(Level.EXPERT, meddle=in_trial)
    monkeypatch.setattr("ninefold.logic.planning.Planning._search", None)
    review = reviewed(game, judge=pauses.judge)
    assert game.history.in_trial and any(step_price(moment.step) for moment in review.moments)


def test_finishing_a_review_stops_at_its_summary():
    review = Review(Person().play(Level.EASY, meddle=stall(5, 68)), Player(stores=False))
    review.finish()
    assert review.done and not review.stalls[0].open_steps
    assert not review.think(math.inf) and review.stalls[0].open_steps
