"""The result of a game and its review, used through their views alone."""

from datetime import date

import pytest

from ninefold.core.grid import from_line
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin, What
from ninefold.play.moves import Place
from ninefold.player.player import Player
from ninefold.review.game_over import GameOver
from ninefold.review.replay import Replay
from ninefold.review.review import Review
from ninefold.storage.settings import Settings
from ninefold.views.scene import Tint
from tests.commands import Seat
from tests.play.players import Person, Table, reviewed, stalled, writes_every_note
from tests.puzzles import EASY, SEVERAL, SOLVED, WING, at
from tests.storage.writing import record_cruxes, record_time


def wing_game(**how):
    return Person(noise=0, **how).play(Level.EXPERT, from_line(WING))


def easy_game(**how):
    return Person(noise=0, **how).play(Level.EASY, from_line(EASY))


def given_up_with_a_mistake():
    table = Table(from_line(EASY), Level.EASY)
    table.place_singles(5)
    table.time.now += 10
    table.game.make(Place(at("I2"), 8))
    table.time.now += 30
    return reviewed(table.game)


def test_a_win_shows_its_board_and_the_ways_on():
    seat = Seat(GameOver(reviewed(game := easy_game(), Player())))
    assert seat.view.scene.won and seat.grid == from_line(SOLVED) and not seat.view.focus.whole
    assert seat.says.startswith(f"Solved | In {seat.heading[1]}, with no hints. | A new best time!")
    assert seat.says.endswith("\n\nNext: a For You game, to practise Hidden Single in a Line.")
    assert seat.keys == ["Review", "New game", "Back", "Exit"] and not seat.view.card.legend
    assert seat.press("new_game").leads_to.level is Level.EASY
    assert seat.press("watch").leads_to.givens == game.givens
    assert seat.press("review").leads_to is seat.press("review").leads_to


def test_the_way_on_follows_where_the_game_came_from():
    game = easy_game()
    game.origin = Origin.COURSE
    result = GameOver(reviewed(game), has_next=True)
    assert Seat(result).keys[:3] == ["Next puzzle", "Review", "Learn"]
    assert Seat(result, in_words=True).offers("new_game")
    assert Seat(result, settings=Settings(hide_clock=True)).heading == ["Easy"]


def test_a_win_tells_its_rank_its_streak_and_why_it_does_not_count():
    record_time(Level.EASY, 1, date.today())
    game = easy_game()
    game.daily = game.began
    says = Seat(GameOver(reviewed(game, player := Player()))).says
    assert "Number 2 in your best times.\n" in says and "Streak: 1 day." in says
    again = Seat(GameOver(reviewed(easy_game(), player))).says
    assert "You had seen its solution" in again and "Strength" not in again


@pytest.mark.parametrize(
    ("slowness", "is_weak", "words"),
    [
        (5, True, "the review"),
        (1, True, "a For You game, to work on X-Wing"),
        (1, False, "a For You game, to practise X-Wing"),
    ],
)
def test_a_win_names_one_thing_to_do_next(slowness, is_weak, words):
    record_cruxes("x-wing", *[5 if is_weak else 1] * 6)
    game = wing_game(pace=0.5, slow_at={"xy-wing": slowness})
    assert f"Next: {words}" in Seat(GameOver(reviewed(game, Player()))).says


def test_a_solution_marks_each_entry_and_has_a_legend_for_only_those_marks():
    seat = Seat(GameOver(given_up_with_a_mistake()))
    assert seat.says == "Solution" and seat.grid == seat.view.focus.whole == from_line(SOLVED)
    meanings = [meaning for *_, meaning in seat.view.card.legend]
    assert meanings == ["= a given", "= you had it right", "= you had 9", "= left empty"]
    assert seat.view.scene.cells[at("I2")].wrong == 8 and seat.view.card.is_minor


def test_with_several_solutions_there_are_moves_and_no_splits():
    table = Table(from_line(SEVERAL))
    table.place(0, int(SOLVED[0]))
    seat = Seat(Replay(review := reviewed(table.game)))
    assert "no splits" in seat.says and not seat.offers("jump")
    assert "One of several" in Seat(GameOver(review)).says


def test_a_review_that_is_under_way_says_so_but_a_listener_waits_for_it():
    replay = Replay(Review(wing_game(slow_at={"xy-wing": 4}), Player(is_guest=True)))
    assert "Timing your game" in Seat(replay).says
    heard = Seat(replay, in_words=True).says.splitlines()
    assert heard[0].startswith("Review | You played for") and heard[-1] == "The review has 3 pages"
    assert "In all: no mistakes, no hints" in heard and "XY-Wing took" in heard[-3]


def test_a_review_goes_from_the_summary_through_a_run_to_a_crux_and_back():
    review = reviewed(wing_game(habit=writes_every_note))
    seat, (opening, crux, _) = Seat(Replay(review)), review.timing.splits
    assert seat.title == "Splits" and seat.keys == ["Next split", "Moves", "Back"]
    assert not seat.offers("play_on") and not seat.tinted(Tint.MATCH) and not seat.offers("hint")
    seat.press("jump")
    assert seat.title == "Opening" and seat.heading == ["Review", "0:00"] and not seat.view.cursor
    assert seat.tinted(Tint.MATCH) == {each.candidate[0] for each in opening.placements}
    assert seat.keys == ["Next split", "Was away", "Moves", "Play on", "Back"]
    assert seat.press("play_on").leads_to.start.grid == from_line(WING)
    seat.press("jump")
    assert "Try it again" in seat.says and seat.view.focus.whole == tuple(crux.board.grid)
    assert seat.keys == ["Show me", "Eliminate", "Next split", "Was away", "Back"]
    assert seat.press("lesson").leads_to.topic == "xy-wing"
    assert seat.press("play_on").leads_to.start.grid == tuple(crux.board.grid)
    cell = seat.view.cursor.cell
    seat.press("right")
    assert seat.view.scene.cursor != cell and seat.title == "XY-Wing"
    assert "move is wrong" in seat.write(cell, review.game.position.grid[cell] % 9 + 1).words
    assert seat.says.endswith("That move is wrong. Look again.")
    seat.press("notes")
    seat.write(*crux.way_on[0].eliminate[0])
    assert seat.title.startswith("The step 1/") and "Yes: it follows" in seat.says
    assert seat.keys == ["Next", "Previous", "Lesson", "Back"] and not seat.offers("digit_1")
    seat.press("hint " * 12)
    assert seat.keys[0] == "Next split" and seat.view.card.hint.step.place
    seat.press("page_up " * 20)
    assert seat.title == "XY-Wing"
    seat.press("hint cancel")
    assert seat.title == "XY-Wing" and seat.press("away") and "marked as time away" in seat.says
    seat.press("cancel")
    assert seat.title == "Splits" and seat.press("cancel").what is What.LEFT


def test_a_crux_with_no_notes_offers_to_fill_them_in_and_a_narrow_window_has_short_words():
    replay = Replay(reviewed(stalled(from_line(WING)).game))
    seat = Seat(replay, width=40, has_panel=False, settings=Settings(hide_strength=True))
    assert seat.title == "Review 1:40"
    seat.press("moment_2")
    assert seat.keys[2:4] == ["Fill notes", "Split"] and "par" not in seat.says
    assert seat.press("fill_notes").heard and seat.view.position.notes


def test_a_mistake_is_marked_and_explained_and_can_be_played_on_from_before_it():
    seat = Seat(Replay(given_up_with_a_mistake()))
    seat.press("jump_back")
    assert seat.says.startswith("Mistake | A wrong 8 in I2 | It came at 0:30.")
    assert seat.view.scene.cells[at("I2")].badge == "✗" and not seat.offers("away")
    assert not seat.press("play_on").leads_to.start.grid[at("I2")] and "Why" in seat.keys
    seat.press("hint")
    assert seat.title.startswith("Why") and "8 in I2 is wrong" in seat.says
    seat.press("left")
    assert seat.says == "Move 6 of 6 | At 0:30 | 8 in I2." and seat.tinted(Tint.MATCH) == {at("I2")}
    seat.press("left left left left left right")
    assert seat.says.startswith("Move 2 of 6 | At 0:08") and seat.heading == ["Review", "0:08"]
    seat.press("jump_back")
    assert seat.title == "Singles"
    seat.press("right jump")
    assert seat.title == "Mistake"


def test_an_overlooked_single_is_drawn_at_once():
    seat = Seat(Replay(reviewed(easy_game(walks_away={10: 120}))))
    seat.press("jump jump")
    assert seat.title == "Overlooked" and any(look.chips for look in seat.view.scene.cells)
    assert (
        seat.offers("lesson") and seat.offers("away") and seat.grid.count(0) == EASY.count(".") - 10
    )


def test_a_move_lights_what_it_changed_and_can_be_played_on_from_unless_it_won():
    seat = Seat(Replay(reviewed(wing_game(habit=writes_every_note))))
    seat.press("right")
    assert "has the note" in seat.says and len(seat.tinted(Tint.MATCH)) == 1
    assert seat.offers("play_on") and not seat.offers("digit_1")
    seat.press("summary left")
    assert seat.grid.count(0) == 0 and not seat.offers("play_on")


def test_only_the_summary_offers_the_lesson_on_what_to_work_on():
    record_cruxes("x-wing", *[5] * 6)
    seat = Seat(Replay(reviewed(wing_game(), Player())))
    assert "Lesson" in seat.keys and seat.press("lesson").leads_to.topic == "x-wing"
    seat.press("right")
    assert not seat.offers("lesson")


def test_a_listeners_next_goes_through_the_frames_before_it_goes_to_the_next_split():
    seat, titles = Seat(Replay(reviewed(wing_game(slow_at={"xy-wing": 4}))), in_words=True), []
    assert "To go there, type 2" in seat.says
    seat.press("moment_2")
    assert seat.offers("go_to")
    seat.press("hint")
    while seat.title != "Finish":
        assert not seat.view.cursor
        titles.append(seat.title)
        next(offer for offer in seat.view.offers if "next" in offer.action.words).run()
    assert titles[:3] == [f"The step {n} of 3" for n in (1, 2, 3)] and not seat.offers("digit_1")


def test_for_a_listener_previous_goes_back_within_the_step():
    seat = Seat(Replay(reviewed(wing_game(slow_at={"xy-wing": 4}))), in_words=True)
    for action in ("moment_2", "hint", "hint"):
        seat.press(action)
    next(offer for offer in seat.view.offers if "previous" in offer.action.words).run()
    assert seat.title == "The step 1 of 3"


def test_a_win_is_set_against_par_and_only_the_first_explains_par_and_strength():
    player = Player()
    first = Seat(GameOver(reviewed(easy_game(pace=2), player))).says
    second = Seat(GameOver(reviewed(wing_game(pace=0.5), player))).says
    assert "slower than the par of" in first and "Par is" in first and "1500 is par" in first
    assert "faster than the par of" in second and "Par is" not in second and "1500" not in second
