"""Every sentence of a review is true of the game's log and boards, however the game was played.

Each sentence must match a claim below, whose check uses the log and the solver, and not the review.
"""

import re
from itertools import pairwise
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from ninefold.core.grid import CELL_NAMED, CELLS, PEERS, with_digit
from ninefold.core.solver import solutions
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, easiest_step
from ninefold.logic.levels import Level
from ninefold.play.clock import clock_face
from ninefold.play.commands import Command, Verb
from ninefold.play.history import AskHint, Author
from ninefold.play.moves import Place, Strike, ToggleMark
from ninefold.puzzles.banks import deal
from ninefold.review import words
from ninefold.review.judge import Judge
from ninefold.review.moments import Verdict
from ninefold.review.reach import singles_on
from tests.play.players import Table, reviewed

VERBS = {"undo": Verb.UNDO, "redo": Verb.REDO, "trial": Verb.TRIAL, "back": Verb.GO_BACK}
VERBS |= {"fill": Verb.FILL_NOTES, "look": Verb.HINT, "solve": Verb.SOLVE_CELL}
ACTS = [*["sound"] * 8, "singles", "guess", "wrong", "strike", "strike", "mark", "hint", *VERBS]


def act(table, what, rng):
    game, position = table.game, table.game.position
    cell = rng.choice([cell for cell in CELLS if not position.grid[cell]] or [0])
    digit = rng.choice(sorted(position.candidates(cell)) or [1])
    if what in VERBS:
        table.ask(VERBS[what], cell)
    elif what in ("sound", "singles"):
        for _ in range(1 if what == "sound" else 25):
            step = easiest_step(CandidateGrid(game.position.grid), Level.MEDIUM)
            if step and not game.over:
                table.time.now += 3
                game.make(Place(*step.place[0]))
    elif what == "hint":
        table.ask(Verb.HINT)
        table.ask(Verb.APPLY_HINT)
    elif not position.grid[cell]:
        moves = {
            "guess": Place(cell, table.solution[cell]),
            "wrong": Place(cell, table.solution[cell] % 9 + 1),
            "strike": Strike(((cell, digit),)),
            "mark": ToggleMark(cell, digit),
        }
        game.make(moves[what])


def seconds_in(face):
    return sum(int(part) * 60**power for power, part in enumerate(reversed(face.split(":"))))


class Facts:
    """What the log and the boards say about one moment."""

    def __init__(self, table, moment):
        self.log, self.solution, self.moment = table.game.log, table.solution, moment
        self.end = table.game.clock.seconds
        self.at = next((i for i, e in enumerate(self.log) if e.seconds == moment.seconds), None)

    def on_board(self, position, digit, how, name):
        cell = CELL_NAMED[name]
        if how == "in":
            return position.grid[cell] == int(digit)
        return (cell, int(digit)) in position.struck and not position.grid[cell]

    def made(self, verdict, digit, how, name):
        self.move = digit, how, name
        is_right = (self.solution[CELL_NAMED[name]] == int(digit)) == (how == "in")
        is_made = any(
            self.on_board(event.position, *self.move)
            for event in self.log
            if event.seconds == self.moment.seconds
        )
        return is_made and (verdict == "A trial" or is_right == (verdict != "A mistake"))

    def is_open(self, name):
        """Whether a step of the named kind is on the board that its proof or way gives for it."""
        findings = [*self.moment.proof, *self.moment.way]
        return any(
            words.a_step(step) == name
            and any(
                (found.place, found.eliminate) == (step.place, step.eliminate)
                for found in LADDER[step.technique].steps(CandidateGrid(board.grid, board.struck))
            )
            and all(self.solution[cell] != digit for cell, digit in board.struck)
            for step, board in findings
        )

    def is_easiest(self, name):
        single = easiest_step(CandidateGrid(self.moment.board.grid, self.moment.board.struck), 2)
        return self.is_open(name) and (single is None or words.a_step(single) == name)

    def mended_after(self, face):
        later = [e for e in self.log if e.seconds >= self.moment.seconds]
        gone = [e.seconds for e in later if not self.on_board(e.position, *self.move)]
        if face is None:
            return self.on_board(self.log[-1].position, *self.move)
        return face in [clock_face(seconds - self.moment.seconds) for seconds in gone]

    def mended_for_good(self, face):
        stood = [self.on_board(event.position, *self.move) for event in self.log]
        times_made = sum(now and not was for was, now in pairwise([False, *stood]))
        return times_made > 1 and not stood[-1] and self.mended_after(face)

    def cost(self, how, face):
        later = [e.position for e in self.log if e.seconds >= self.moment.seconds]
        took_moves_back = any(
            (was and not now) or before.struck - after.struck
            for before, after in pairwise(later)
            for was, now in zip(before.grid, after.grid, strict=True)
        )
        fits = seconds_in(face) <= self.end - self.moment.seconds
        return fits and (how == "It" or took_moves_back)

    def clashes(self, names):
        digit, _, name = self.move
        twins = [CELL_NAMED[twin] for twin in re.findall("[A-I][1-9]", names)]
        grid = self.moment.before.grid
        return all(grid[twin] == int(digit) and twin in PEERS[CELL_NAMED[name]] for twin in twins)

    def was_forced(self, name):
        before, (digit, _, own) = self.moment.before, self.move
        cell, true = CELL_NAMED[name], self.solution[CELL_NAMED[name]]
        is_spoiled = before.grid[cell] not in (0, true) or (cell, true) in before.struck
        singles = singles_on(CandidateGrid(before.grid, before.struck))
        return is_spoiled and any((CELL_NAMED[own], int(digit)) in step.place for step in singles)

    def has_no_solution(self):
        digit, _, name = self.move
        return not solutions(with_digit(self.moment.board.grid, CELL_NAMED[name], int(digit)), 1)

    def was_tried(self, digit, name):
        earlier = [e for e in self.log if e.seconds <= self.moment.seconds]
        is_wrong = self.solution[CELL_NAMED[name]] != int(digit)
        was_placed = any(self.on_board(e.position, digit, "in", name) for e in earlier)
        return is_wrong and was_placed

    def was_hinted(self, name):
        asked = [e.action for e in self.log if e.seconds <= self.moment.seconds]
        ids = [action.technique for action in asked if isinstance(action, AskHint)]
        return name in [id and LADDER[id].name for id in ids]

    def by(self, author):
        return any(e.author is author for e in self.log if e.seconds == self.moment.seconds)

    def are_false(self, text):
        pairs = self.moment.candidates
        names = set(re.findall("[A-I][1-9]", text))
        return {CELL_NAMED[name] for name in names} == {cell for cell, _ in pairs} and all(
            self.solution[cell] != digit for cell, digit in pairs
        )

    def fits(self, face):
        return seconds_in(face) <= self.moment.seconds


CLAIMS = {
    r"(Worked out|A leap|By trial|A mistake|Helped|A trial): (\d) (in|struck from) (\w\d)": (
        Facts.made
    ),
    r"Worked out: (.+)": lambda f, name: LADDER[f.moment.proof[-1].step.technique].name == name,
    r"Gave up": lambda f: f.moment.seconds == f.end and not f.log[-1].position.solved,
    r"It follows by (.+)": Facts.is_open,
    r"The easiest way on was by (.+)": Facts.is_easiest,
    r"It is right, but beyond the steps at hand": lambda f: f.moment.verdict is Verdict.LEAP,
    r"The easiest way on took (\d+) steps, up to (.+)": (
        lambda f, count, name: int(count) <= len(f.moment.way) and f.is_easiest(name)
    ),
    r"It was forced by the mistake in (\w\d)": Facts.was_forced,
    r"Solving on reaches it in (\d+) steps?(?:, up to (.+))?": (
        lambda f, count, name: len(f.moment.proof) == int(count) and (not name or f.is_open(name))
    ),
    r"It was mended after (.+)|It was never mended": Facts.mended_after,
    r"It was made again, and mended for good after (.+)": Facts.mended_for_good,
    r"(With the moves that had to be made again, it|It) cost (.+)": Facts.cost,
    r"It clashes with (.+)": Facts.clashes,
    r"It leaves no solution": Facts.has_no_solution,
    r"([A-I]\d) is (\d)": lambda f, name, digit: f.solution[CELL_NAMED[name]] == int(digit),
    r"You had tried (\d) in (\w\d), which fails, and this follows": Facts.was_tried,
    r"It (came to a dead end|was not kept), and took (.+)": lambda f, how, face: (
        seconds_in(face) <= f.end - f.moment.seconds
        and (how == "was not kept" or f.solution[CELL_NAMED[f.move[2]]] != int(f.move[0]))
    ),
    r"The (\d) in (\w\d) was wrong, so there was no way to finish": lambda f, digit, name: (
        f.on_board(f.log[-1].position, digit, "in", name)
        and f.solution[CELL_NAMED[name]] != int(digit)
    ),
    r"A hint had pointed to (?:(?:it|a step that it rests on): (.+)|a mistake there)": (
        Facts.was_hinted
    ),
    r"The solver filled it in": lambda f: f.by(Author.SOLVER),
    r"It took (\S+), where your pace gives (\S+)": lambda f, took, usual: (
        f.fits(took) and seconds_in(took) >= 20
    ),
    r"It took (\S+), which is your usual pace": Facts.fits,
    r"You had looked for (.+)": Facts.fits,
    r"(.* (?:cannot be|is not|are not|can lose|loses?) .*)": Facts.are_false,
}


@settings(max_examples=80, phases=[Phase.generate])  # to shrink a game takes minutes
@given(
    st.sampled_from([*Level][:4]),
    st.integers(0, 999),
    st.lists(st.tuples(st.sampled_from(ACTS), st.sampled_from([1, 2, 5, 9, 90])), min_size=25),
)
def test_every_sentence_is_true(level, seed, acts):
    rng = Random(seed)
    table = Table(deal(level, rng), level)
    for what, wait in acts:
        if not table.game.over:
            table.time.now += wait
            act(table, what, rng)
    review = reviewed(table.game)
    for moment in review.moments:
        facts = Facts(table, moment)
        for sentence in words.account(review, moment).removesuffix(".").split(". "):
            matches = ((re.fullmatch(claim, sentence), check) for claim, check in CLAIMS.items())
            match, check = next(((m, check) for m, check in matches if m), (None, None))
            assert match and check(facts, *match.groups()), sentence
        for step, seconds in moment.open_steps:
            assert all(table.solution[cell] == digit for cell, digit in step.place)
            assert all(table.solution[cell] != digit for cell, digit in step.eliminate)
            assert 0 <= seconds <= moment.seconds
    assert sum(moment.waited for moment in review.moments) <= table.game.clock.seconds + 1e-6
    assert sum(loss.seconds for loss in review.losses) <= table.game.clock.seconds + 1e-6


def told(review):
    return [
        (words.account(review, moment), moment.looking, moment.noting, moment.astray, moment.par)
        for moment in review.moments
    ]


@settings(max_examples=30, phases=[Phase.generate])
@given(st.sampled_from([*Level][:4]), st.integers(0, 9999))
def test_the_review_is_the_same_whenever_the_judge_works(level, seed):
    rng = Random(seed)
    table = Table(deal(level, rng), level)
    game, judge = table.game, Judge(table.game)
    for what in rng.choices([*ACTS, "list", "list"], k=50):
        if game.over:
            break
        table.time.now += rng.choice([1, 2, 5, 9, 90])
        if what == "list":
            table.ask(Verb.LIST_STEPS)
        else:
            act(table, what, rng)
        for _ in range(rng.choice([0, 1, 5, 100])):
            judge.think(0)
        if game.listed:  # choose one, and make its move by hand
            game.do(Command(Verb.SHOW_STEP, [rng.randrange(len(game.listed))]))
            game.make(game.hint.move)
    followed = told(reviewed(game, judge=judge))
    game.adviser.plans.clear()
    assert followed == told(reviewed(game))
