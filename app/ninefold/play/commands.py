"""What a front end can ask of a controller, and what it is told in return. Both are plain data.

    outcome = game.do(Command(Verb.WRITE, [9], cell=0))

A key press and a typed line become the same command, so the rules exist only once. This is the
*command pattern*. `narration` turns the outcome into words.
"""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ninefold.core.grid import BLANK, EMPTY_GRID, Cell, Digit
from ninefold.play.position import Position
from ninefold.words import Saying


class Phase(Enum):
    """Where a game stands. Moves count, and the clock runs, only while PLAYING."""

    PLAYING = auto()  # waiting for a move
    PAUSED = auto()  # with the board hidden
    WON = auto()  # solved
    GIVEN_UP = auto()  # showing the solution


class Origin(Enum):
    """Where a game's puzzle came from."""

    NEW_GAME = auto()  # dealt at random, so its time can be a record
    SEEDED = auto()  # made from a seed, so it may have been seen before
    COURSE = auto()  # dealt after a drill, so the player knows what to look for
    DAILY = auto()  # dealt by the date
    CUSTOM = auto()  # the player's own, so it counts for no level
    REVIEW = auto()  # played on from a review, so it counts for nothing


class Verb(StrEnum):
    """What a command asks for. Its value is its name in small letters."""

    WRITE = auto()  # write a digit in the selection, in the cursor's mode
    WRITE_HELD = auto()  # write the digit or the colour that the player holds
    CLICK = auto()  # write what is held, or take up the digit that is clicked
    RIGHT_CLICK = auto()  # the same, but for a note, or for the partner of a colour
    NOTE = auto()  # write some notes, or remove them if they are all there
    MARK = auto()  # the same, for box marks
    PAINT = auto()  # give the selection the colour with that number
    ELIMINATE = auto()  # rule some candidates out
    ERASE = auto()  # erase digits; or else notes; or else box marks
    FILL_NOTES = auto()  # note the candidates of each cell
    CLEAR_NOTES = auto()  # take every note and box mark off the board
    CLEAR_COLOURS = auto()  # take every colour off the board
    UNDO = auto()  # go back one move
    REDO = auto()  # make that move again
    RESTART = auto()  # go back to the givens
    TRIAL = auto()  # begin a trial, or keep it
    GO_BACK = auto()  # take the trial back
    HINT = auto()  # begin a hint, or take it one stage further
    NEXT_FRAME = auto()  # show more of the hint, but never make its move
    PREVIOUS_FRAME = auto()  # show less of it
    APPLY_HINT = auto()  # make its move at once
    LIST_STEPS = auto()  # list every step that the position offers
    SHOW_STEP = auto()  # show the one of that list whose index is the first of `digits`
    SOLVE_CELL = auto()  # have the backtracking solver fill the cell
    CHECK = auto()  # look for mistakes
    REWIND = auto()  # undo back to just before the earliest mistake
    FINISH = auto()  # fill in the last naked singles
    CANCEL = auto()  # put away the hint, or else a selection or a highlight
    SWITCH = auto()  # in the editor: make a given an entry, or an entry a given
    PAUSE = auto()  # stop the clock, and hide the board
    RESUME = auto()  # play on
    GIVE_UP = auto()  # end the game unsolved


class Command(NamedTuple):
    """One request."""

    verb: Verb  # what to do
    digits: Sequence[Digit] = ()  # what to write, note or eliminate
    cell: Cell | None = None  # where to take the cursor first


class What(Enum):
    """The kinds of thing that can come of a command."""

    NOTHING = auto()  # there was nothing to do
    DONE = auto()  # it was done, and the boards before and after say the rest
    TOLD = auto()  # the answer is in its `words`, or is its `question`
    OPENED = auto()  # the player goes on to what it `leads_to`
    LEFT = auto()  # the player goes back to where they came from
    UNDONE = auto()  # a move is taken back
    REDONE = auto()  # a move is made again
    RESTARTED = auto()  # the board is back at the givens
    REWOUND = auto()  # it is back to just before the mistake in `cells`
    NOTES_KEPT = auto()  # filling in left the player's own notes in `cells` alone
    NOTES_REFILLED = auto()  # a second filling replaced them
    NOTES_CLEARED = auto()  # every note and box mark is gone
    COLOURS_CLEARED = auto()  # every colour is gone
    TRIAL_KEPT = auto()  # the entries of a trial stay
    TRIAL_TAKEN_BACK = auto()  # they are undone
    HINTING = auto()  # a hint is on show, or is being looked for
    LISTED = auto()  # the steps to choose from are in the game's `listed`
    SOLVED_CELL = auto()  # the solver gave `digit` for `cells`
    ALL_RIGHT = auto()  # a check found no mistake
    NO_ENTRIES = auto()  # it had nothing to check
    MISTAKES = auto()  # it found wrong digits in `cells`, or true digits eliminated in `eliminated`
    # The rest are refusals, which change nothing.
    GIVEN = auto()  # `cells` are givens
    FILLED = auto()  # `cells` have digits, and so can have no pencil marks
    NO_CANDIDATE = auto()  # `digit` is no candidate in `cells`, and so cannot be eliminated
    NO_SUCH_COLOUR = auto()  # there are only four
    NOTHING_TO_COLOUR = auto()  # the highlighted `digit` cannot go in the selection
    FINISH_TOO_EARLY = auto()  # the singles are still the whole game
    FINISH_CLASHES = auto()  # Finish needs a valid board
    FINISH_RUNS_OUT = auto()  # the singles would leave `cells` empty


class Question(NamedTuple):
    """Something to confirm."""

    says: Saying  # what is asked
    yes: Verb  # what a yes does


class Outcome(NamedTuple):
    """What came of a command."""

    what: What  # its kind, which says which of the next three fields matter
    cells: Sequence[Cell] = ()  # the cells that it is about
    digit: Digit = BLANK  # the digit that it is about
    eliminated: Sequence[Cell] = ()  # for a check: the cells whose true digit is eliminated
    words: str = ""  # what to tell the player
    notice: str = ""  # what to tell them only in passing
    heard: str = ""  # what to tell as well to a player who cannot see the board change
    question: Question | None = None  # what to ask them
    leads_to: object = None  # for OPENED: a game, a task, some choices or a controller
    before: Position = Position(EMPTY_GRID)  # a game's board before the command
    after: Position = Position(EMPTY_GRID)  # and after it


# The outcomes that need no details.
DONE, NOTHING, LEFT = Outcome(What.DONE), Outcome(What.NOTHING), Outcome(What.LEFT)


def leading_to(target: object) -> Outcome:
    """The outcome that leads on to something else."""
    return Outcome(What.OPENED, leads_to=target)


def told(words: str) -> Outcome:
    """The outcome that is an answer in a controller's own words."""
    return Outcome(What.TOLD, words=words)
