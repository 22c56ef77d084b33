"""Every sentence of a review is true of the game's log and boards, however the game was played.

Each sentence must match a claim below, whose check uses the log and the solver, and not the review.
"""

import re
from itertools import pairwise
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from ninefold.core.grid import CELL_NAMED, CELLS, with_digit
from ninefold.core.solver import solutions
from ninefold.core.tags import clock_face, render
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, easiest_step, technique_named
from ninefold.logic.levels import Level
from ninefold.logic.planning import plan
from ninefold.play import commands
from ninefold.play.commands import Verb
from ninefold.play.history import AskHint, Author, Check
from ninefold.play.moves import Eliminate, Place, ToggleMark
from ninefold.puzzles.banks import deal
from ninefold.review import words
from ninefold.review.replay import Replay
from tests.play.players import Table, reviewed

VERBS = {"undo": Verb.UNDO, "redo": Verb.REDO, "trial": Verb.TRIAL, "back": Verb.GO_BACK}
VERBS |= {"fill": Verb.FILL_NOTES, "look": Verb.HINT, "solve": Verb.SOLVE_CELL}
VERBS |= {"check": Verb.CHECK, "rewind": Verb.REWIND, "restart": Verb.RESTART}
ACTS = [*["singles", "plan"] * 4, "guess", "wrong", "eliminate", "mark", "hint", "wait", *VERBS]


def act(table, what, rng):
    game, position = table.game, table.game.position
    cell = rng.choice([cell for cell in CELLS if not position.grid[cell]] or [0])
    digit = rng.choice(sorted(position.candidates(cell)) or [1])
    table.time.now += rng.choice([1, 2, 9]) + (200 if what == "wait" else 0)
    if what in VERBS:
        table.ask(VERBS[what], cell)
    elif what == "singles":
        for _ in range(25):
            if step := easiest_step(CandidateGrid(game.position.grid), Level.MEDIUM):
                table.time.now += 3
                game.make(Place(*step.place[0]))
    elif what == "plan" and solutions(position.grid, 1):
        table.time.now += rng.choice([10, 300])
        game.make(Place(*plan(CandidateGrid(position.grid))[-1].place[0]))
    elif what == "hint":
        table.ask(Verb.HINT)
        table.ask(Verb.APPLY_HINT)
    elif not position.grid[cell] and what not in ("plan", "wait"):
        moves = {
            "guess": Place(cell, table.solution[cell]),
            "wrong": Place(cell, table.solution[cell] % 9 + 1),
            "eliminate": Eliminate(((cell, digit),)),
            "mark": ToggleMark(cell, digit),
        }
        game.make(moves[what])


def seconds_in(face):
    return sum(int(part) * 60**power for power, part in enumerate(reversed(face.split(":"))))


class Facts:
    """What the log and the boards say about the time of one moment. All times are whole."""

    def __init__(self, table, moment):
        self.game, self.solution, self.moment = table.game, table.solution, moment
        self.began, self.ended = moment.began, moment.ended
        self.events = [e for e in self.game.log if self.began <= e.seconds <= self.ended]

    def boards_at(self, seconds):
        earlier = [self.game.start, *(e.position for e in self.game.log if e.seconds < seconds)]
        return [earlier[-1], *(e.position for e in self.game.log if e.seconds == seconds)]

    def is_right(self, position):
        digits_fit = all(d in (0, s) for d, s in zip(position.grid, self.solution, strict=True))
        eliminated = [
            c for c, d in position.eliminated if d == self.solution[c] and not position.grid[c]
        ]
        return digits_fit and not eliminated

    def lasted(self, face):
        return seconds_in(face) == self.ended - self.began

    def gained(self, count, start, end):
        placed = [each.candidate for each in self.moment.placements if each.candidate]
        on_board = all(any(e.position.grid[c] == d for e in self.events) for c, d in placed)
        return on_board and len(placed) == int(count.replace("no", "0")) and self.span(start, end)

    def span(self, start, end):
        return (seconds_in(start), seconds_in(end)) == (self.began, self.ended)

    def no_single(self, face):
        """The right digits up to then, with only sound eliminations, leave no single."""
        board, log = self.moment.board, [e for e in self.game.log if e.seconds <= self.began]
        grids = [self.game.givens, *(event.position.grid for event in log)]
        had = all(any(g[c] == self.solution[c] for g in grids) for c in CELLS if board.grid[c])
        is_sound = all(self.solution[cell] != digit for cell, digit in board.eliminated)
        stalls = easiest_step(board.copy(), Level.MEDIUM) is None
        return had and is_sound and stalls and seconds_in(face) == self.began

    def follows_by(self, name):
        board, proof = self.moment.board.copy(), self.moment.proof
        names = [step.technique for step in proof]
        sound = all(self.solution[c] != d for step in proof for c, d in step.eliminate)
        board.apply((), [gone for step in proof for gone in step.eliminate])
        digit = self.moment.placements[0].candidate
        placed = [step.place[0] for step in LADDER[names[-1]].steps(board) if step.place]
        return sound and digit in placed and technique_named(name).id in names and not self.helped()

    def unproved(self):
        board = self.moment.board.copy()
        board.apply((), [gone for step in self.moment.way_on for gone in step.eliminate])
        cell, digit = self.moment.placements[0].candidate
        singles = [s.place[0] for t in list(LADDER.values())[:4] for s in t.steps(board)]
        is_revealed = self.moment.technique == "reveal"
        return self.solution[cell] == digit and (is_revealed or (cell, digit) not in singles)

    def helped(self):
        events = [self.game.log[index] for index in self.moment.events]
        asked = any(isinstance(event.action, AskHint | Check) for event in events)
        return asked or any(event.author in (Author.HINT, Author.SOLVER) for event in events)

    def tried(self):
        return any(event.in_trial or not self.is_right(event.position) for event in self.events)

    def gave_up(self):
        is_lost = self.game.phase is commands.Phase.GIVEN_UP
        return is_lost and self.ended == self.game.clock.seconds

    def no_move(self, face):
        inside = [e for e in self.events if self.began < e.seconds < self.ended]
        return self.lasted(face) and not inside and seconds_in(face) > 30

    def was_open(self, face, digit, name):
        board, cell = self.boards_at(self.began)[-1], CELL_NAMED[name]
        self.single = CandidateGrid(board.grid, board.eliminated), (cell, int(digit))
        is_true = self.solution[cell] == int(digit) and seconds_in(face) == self.began
        return is_true and self.is_right(board) and not board.grid[cell]

    def single_is(self, name):
        board, move = self.single
        return any(move in step.place for step in technique_named(name).steps(board))

    def wrong_digit(self, digit, name):
        cell, boards = CELL_NAMED[name], self.boards_at(self.began)
        is_wrong = not solutions(with_digit(self.game.givens, cell, int(digit)), 1)
        return is_wrong and any(board.grid[cell] == int(digit) for board in boards)

    def wrong_elimination(self, digit, name):
        move, boards = (CELL_NAMED[name], int(digit)), self.boards_at(self.began)
        return self.solution[move[0]] == move[1] and any(move in b.eliminated for b in boards)

    def corrected(self, face):
        """Its own wrong move is gone, and the board was never right in between."""
        between = [e for e in self.events if self.began < e.seconds < self.ended and not e.in_trial]
        is_gone = any(map(self.is_right, self.boards_at(self.ended)))
        stood = not any(self.is_right(event.position) for event in between)
        return seconds_in(face) == self.ended and is_gone and stood

    def never_corrected(self):
        later = [e for e in self.game.log if e.seconds > self.began and not e.in_trial]
        return self.gave_up() and not any(self.is_right(event.position) for event in later)

    def cost(self, face):
        return 0 < seconds_in(face) <= self.ended - self.began


TIME, CELL = r"([\d:]+)", r"([A-I]\d)"
CLAIMS = {
    rf"{TIME}, par [\d:]+": Facts.lasted,
    rf"This run added (no|\d+) right digits?, from {TIME} to {TIME}": Facts.gained,
    rf"At {TIME} no single was left": Facts.no_single,
    r"You worked it out: your next digit follows by (?:an? )?(.+)": Facts.follows_by,
    r"You passed it by trying digits out": Facts.tried,
    r"You passed it with help": Facts.helped,
    r"Your next digit was right, but the easiest steps do not prove it": Facts.unproved,
    r"You gave up there": Facts.gave_up,
    rf"{TIME} with no move": Facts.no_move,
    rf"From {TIME}, the (\d) in {CELL} could be placed": Facts.was_open,
    r"It is an? (.+)": Facts.single_is,
    rf"A wrong (\d) in {CELL}(?: cost [\d:]+)?": Facts.wrong_digit,
    rf"Eliminating the (\d) from {CELL}(?: cost [\d:]+)?": Facts.wrong_elimination,
    rf"It came at {TIME}": lambda facts, face: seconds_in(face) == facts.began,
    rf"The board was right again at {TIME}": Facts.corrected,
    r"The board was never right again": Facts.never_corrected,
    rf"(?:It|An overlooked single) cost {TIME}": Facts.cost,
    rf".+ took {TIME} longer than at your pace": Facts.cost,
}


def check(facts, text):
    for sentence in filter(None, re.split(r"\.(?: |$)", render(text))):
        matches = [(re.fullmatch(claim, sentence), test) for claim, test in CLAIMS.items()]
        match, test = next((pair for pair in matches if pair[0]), (None, None))
        assert match and test(facts, *match.groups()), sentence


@settings(max_examples=120, phases=[Phase.generate])
@given(st.sampled_from(list(Level)[:4]), st.integers(0, 999), st.integers(1, 40))
def test_every_sentence_is_true(level, seed, length):
    rng = Random(seed)
    table = Table(deal(level, rng), level)
    for what in rng.choices(ACTS, k=length):
        if not table.game.over:
            act(table, what, rng)
    review = reviewed(table.game)
    timing, game, replay = review.timing, table.game, Replay(review)
    edges = [(split.began, split.ended) for split in timing.splits]
    assert edges[0][0] == 0 and edges[-1][1] == game.clock.seconds
    assert all(end == start for (_, end), (start, _) in pairwise(edges))
    assert clock_face(sum(row.seconds for row in words.table(timing, 3))) == clock_face(
        edges[-1][1]
    )
    assert sum(loss.seconds for loss in timing.losses) <= game.clock.seconds
    for moment in timing.moments:
        _, lead, text, _ = words.account(timing, moment)
        check(Facts(table, moment), f"{lead}. {text}")
        replay.show(moment)
        assert replay.play_on().givens == game.givens
        for frame in replay.frames:
            assert not frame.step or all(table.solution[c] == d for c, d in frame.step.place)
    for loss in timing.losses:
        check(Facts(table, loss.moment), words.loss_words(timing, loss))
