"""Going through a review, and trying a crux again."""

import pytest

from ninefold.core.grid import from_line
from ninefold.core.tags import render
from ninefold.logic.levels import Level
from ninefold.play.commands import Command, Origin, Verb
from ninefold.play.moves import Place
from ninefold.review import words
from ninefold.review.replay import Replay
from tests.play.players import Person, Table, reviewed, writes_every_note
from tests.puzzles import EASY, WING, at


def at_the_wing(**how):
    replay = Replay(reviewed(Person(noise=0, **how).play(Level.EXPERT, from_line(WING))))
    replay.jump(1)
    replay.jump(1)
    return replay


def answer(replay, verb, candidate):
    return render(replay.do(Command(verb, [candidate[1]], candidate[0])).words)


def test_a_crux_is_tried_from_the_notes_that_the_player_had_before_they_eliminated_any():
    noted, bare = at_the_wing(habit=writes_every_note), at_the_wing()
    assert noted.is_asking and noted.moment.way_on[0].eliminate[0] in noted.position.notes
    assert not bare.position.notes and words.TRY_AGAIN in bare.saying().text
    bare.do(Command(Verb.FILL_NOTES))
    assert all(bare.position.notes_in(cell) == noted.position.notes_in(cell) for cell in range(81))


@pytest.mark.parametrize("verb", [Verb.WRITE, Verb.ELIMINATE])
def test_only_a_move_that_follows_leads_on_to_the_step(verb):
    replay = at_the_wing()
    wing, single = replay.moment.way_on
    solution, board = replay.mistakes.solution, replay.moment.board
    far = max(range(81), key=lambda cell: board.options[cell].bit_count())
    true = (far, solution[far])
    false = next(candidate for candidate in board.candidates(1 << far) if candidate != true)
    right, wrong = (true, false) if verb is Verb.WRITE else (false, true)
    assert "move is wrong" in answer(replay, verb, wrong)
    refusal = "do not prove it" if verb is Verb.WRITE else "by Pointing, but it opens no single"
    assert refusal in answer(replay, verb, right)
    assert "already filled" in answer(replay, verb, (0, 1)) and replay.is_asking
    move = single.place[0] if verb is Verb.WRITE else wing.eliminate[0]
    assert answer(replay, verb, move) == "Yes: it follows by an XY-Wing."
    assert replay.frame.step is wing and not replay.takes(verb)
    replay.turn(99)
    assert replay.frame.step is single and wing.eliminate[0] in replay.frame.board.eliminated
    assert replay.technique == single.technique


def test_moments_and_moves_go_in_order_and_end_at_the_summary():
    table = Table(from_line(EASY))
    table.place_singles(2)
    table.ask(Verb.HINT)
    table.spread([Place(at("C5"), 3)], 2)
    replay = Replay(reviewed(table.game))

    def titles(go, direction):
        go(direction)
        while not replay.is_on_summary:
            yield replay.saying().title
            go(direction)

    assert list(titles(replay.jump, 1)) == ["Singles", "Mistake"]
    assert list(titles(replay.step, -1)) == [f"Move {n} of 3" for n in (3, 2, 1)]
    replay.step(1)
    assert replay.new_cells == [table.game.log[0].action.cell]
    replay.jump(1)
    game = replay.play_on()
    assert replay.mistakes.cells == [at("C5")] and "is wrong" in replay.frames[0].frames[0].text
    assert game.origin is Origin.REVIEW and game.position.grid == table.game.log[1].position.grid
