"""The narrator: every sentence that a game says, for both front ends.

`remark` gives what a board on a screen cannot show. `for_listener` gives what it does show, for a
player who has no screen.
"""

from collections.abc import Sequence

from ninefold.core.grid import CELLS, DIGITS, UNITS_OF, Candidate, Cell, Digit, cell_tag
from ninefold.core.phrases import cell_tags, counted, joined, listed, out_of, sentence
from ninefold.core.validation import Conflicts
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.logic.wording import goal
from ninefold.play import actions
from ninefold.play.commands import Origin, Outcome, Question, Verb, What
from ninefold.play.game import Game
from ninefold.play.hints import Hint
from ninefold.play.position import COLOURS, Position
from ninefold.words import Saying, Tone

MOST_NAMED = 6  # cells; of more, only the number is told

FULL_BUT_WRONG = "The board is full, but wrong."  # in place of a win
# The answer to any other paste.
NOT_PASTED = "Nothing was pasted. A game takes only one digit, or in notes mode, a cell's notes."
COPIED = "The givens are sent to the clipboard."  # and nothing else: games cannot be saved
RESUME_FIRST = "The game is paused, so type resume first."  # in plain mode
# Why stopping the clock costs the record, in a front end that cannot hide the board.
NO_RECORD = "The board can be read while the clock stands, so this game sets no record."
RESUMED = "The clock runs again."  # for a listener
PAUSED = Saying("Paused", text="The clock is stopped.")  # while the board is hidden
GIVE_UP = Saying(  # the question on the way out
    "Give up?", text="You will see the solution. Games cannot be saved.", tone=Tone.BAD
)
SOLVE_CELL = Saying(  # the question before the solver first helps in a game
    "Solve this cell?", text="With the solver's help, this game can set no record."
)
SEVERAL = Saying(  # the warning before such a puzzle
    "Several solutions", text="This puzzle has more than one solution. Any valid completion wins."
)
NEARLY_THERE = Saying(  # the offer of Finish
    "Nearly there",
    text="Only naked singles are left. Finish fills them, and adds their time at your pace.",
    tone=Tone.GOOD,
)

# The remark on each kind of outcome that has one. `remark` fills in what stands in braces.
_REMARKS = {
    What.RESTARTED: "Back at the start. Undo brings your work back.",
    What.REWOUND: "Rewound to just before the mistake in {cell}.",
    What.NOTES_KEPT: "Kept your notes in {count}. {ask_to_fill} again to replace them.",
    What.NOTES_REFILLED: "Refilled {count}. Undo brings your notes back.",
    What.NOTES_CLEARED: "All notes are cleared. {ask_to_undo} to bring them back.",
    What.COLOURS_CLEARED: "All colours are cleared. {ask_to_undo} to bring them back.",
    What.TRIAL_KEPT: "The trial is kept.",
    What.TRIAL_TAKEN_BACK: "The trial is taken back.",
    What.SOLVED_CELL: "{cell} is {already}{digit}.",
    What.ALL_RIGHT: "Every entry is right so far.",
    What.NO_ENTRIES: "There are no entries to check yet.",
    What.GIVEN: "{cell} is a given, and cannot be changed.",
    What.FILLED: "Erase {cell} to write pencil marks there.",
    What.NO_CANDIDATE: "{digit} is already ruled out in {cell}.",
    What.NO_SUCH_COLOUR: f"The colours are {COLOURS[0]} to {COLOURS[-1]}.",
    What.NOTHING_TO_COLOUR: "{digit} cannot go there. Drop the highlight to colour whole cells.",
    What.FINISH_TOO_EARLY: "Not yet: Finish is for the last stretch of a game.",
    What.FINISH_CLASHES: "Finish needs a board with no clash.",
    What.FINISH_RUNS_OUT: "Not yet: the naked singles would run out with {count} to go.",
}


# What a listener is told of a command that had nothing to do.
_NOTHING_TO = {
    Verb.UNDO: "There is nothing to undo.",
    Verb.REDO: "There is nothing to redo.",
    Verb.GO_BACK: "No trial is under way.",
}
_FIRST_WORD = {What.UNDONE: "Undone.", What.REDONE: "Redone."}  # before the change that it made


def remark(outcome: Outcome) -> str:
    """What needs saying about an outcome, if anything."""
    if outcome.what is What.GIVEN and len(outcome.cells) > 1:
        return "Those are givens, and cannot be changed."
    cell = outcome.cells[0] if outcome.cells else 0
    return outcome.words or _REMARKS.get(outcome.what, "").format(
        cell=cell_tag(cell),
        count=counted(len(outcome.cells), "cell"),
        digit=outcome.digit,
        already="already " if outcome.before.grid[cell] == outcome.digit else "",
        ask_to_fill=actions.FILL.press(capital=True),
        ask_to_undo=actions.UNDO.press(capital=True),
    )


def for_listener(verb: Verb, outcome: Outcome, game: Game) -> str:
    """What has changed on the board, and any clash or finished unit that has come of it."""
    if outcome.what is What.NOTHING:
        return _NOTHING_TO.get(verb, "")
    if verb is Verb.TRIAL and game.history.in_trial:
        return "A trial begins. Type trial again to keep it, or go back."
    if verb is Verb.RESUME:
        return RESUMED
    if outcome.before is outcome.after:
        return ""
    return joined(
        _FIRST_WORD.get(outcome.what, ""),
        "" if outcome.digit else change(outcome),  # the solver and a hint name their own digit
        clashes(outcome),
        newly_wrong(outcome, game.known_mistakes.entries),
        finished_units(outcome),
        FULL_BUT_WRONG if outcome.after.is_full_but_wrong else "",
    )


def finished_units(outcome: Outcome) -> str:
    """The rows, columns and boxes that one new digit has finished. A win needs no such words."""
    before, after = outcome.before.grid, outcome.after.grid
    written = [cell for cell in CELLS if before[cell] != after[cell]]
    if len(written) != 1 or outcome.after.solved:
        return ""
    units = [u for u in UNITS_OF[written[0]] if {after[cell] for cell in u.cells} == set(DIGITS)]
    return f"That finishes {listed(units)}." if units else ""


def change(outcome: Outcome) -> str:
    """What a command did to the board: its digits, or else its pencil marks, or its colours."""
    before, after = outcome.before, outcome.after
    if written := [cell for cell in CELLS if before.grid[cell] != after.grid[cell]]:
        if len(written) > MOST_NAMED:
            return f"{len(written)} cells have changed."
        return " ".join(_digit_in(after, cell) for cell in written)
    marked = {cell for cell, _ in (before.marks - after.marks) | (after.marks - before.marks)}
    noted = [cell for cell in CELLS if before.notes_in(cell) != after.notes_in(cell)]
    if before.painted != after.painted:
        return colours(after)
    if marked and not noted:
        return " ".join(marks_in(after, cell) for cell in sorted(marked))
    if len(noted) > MOST_NAMED:
        return f"The notes of {len(noted)} cells have changed."
    return " ".join(notes_in(after, cell) for cell in noted)


def _digit_in(position: Position, cell: Cell) -> str:
    """What a cell has just come to hold."""
    digit = position.grid[cell]
    return f"{digit} in {cell_tag(cell)}." if digit else f"{cell_tag(cell)} is blank."


def notes_in(position: Position, cell: Cell) -> str:
    """The notes of an empty cell."""
    name, notes = cell_tag(cell), sorted(position.notes_in(cell))
    if position.has_run_out(cell):
        return f"{name} has no notes left."
    if not notes:
        return f"{name} has no notes."
    return f"{name} has the {'note' if len(notes) == 1 else 'notes'} {listed(notes)}."


def marks_in(position: Position, cell: Cell) -> str:
    """The box marks of an empty cell."""
    marks = sorted(position.marks_in(cell))
    if not marks:
        return f"{cell_tag(cell)} has no box marks."
    return f"{cell_tag(cell)} has the box {'mark' if len(marks) == 1 else 'marks'} {listed(marks)}."


def colours(position: Position) -> str:
    """The cells of each colour that the player has used."""
    used = ((colour, {cell for cell, _ in position.painted[colour - 1]}) for colour in COLOURS)
    words = (f"Colour {colour}: {cell_tags(cells)}." for colour, cells in used if cells)
    return " ".join(words) or "Nothing is coloured."


def clashes(outcome: Outcome) -> str:
    """The clashes that a command has made, in the sentences of `ninefold check`."""
    before, after = outcome.before.conflicts, outcome.after.conflicts
    if after.valid and not before.valid:
        return "No clash is left."
    new = (clash for clash in after.clashes if clash not in before.clashes)
    return " ".join(sentence(str(clash)) for clash in new)


def newly_wrong(outcome: Outcome, wrong: Sequence[Candidate]) -> str:
    """Those of some wrong digits that a command has just put on the board."""
    cells = [cell for cell, digit in wrong if outcome.before.grid[cell] != digit]
    return f"{_some_cells(cells)} {'is' if len(cells) == 1 else 'are'} wrong." if cells else ""


def rewind_question(outcome: Outcome) -> Question:
    """The mistakes that a check found, and the offer to rewind."""
    wrong, eliminated, found = outcome.cells, outcome.eliminated, []
    if wrong:
        found.append(f"{_some_cells(list(wrong))} {'is' if len(wrong) == 1 else 'are'} wrong.")
    if eliminated:
        found.append(
            f"The true digit is missing from the notes of {_some_cells(list(eliminated))}."
        )
    count = len(wrong) + len(eliminated)
    found.append(f"Rewind to just before {'it' if count == 1 else 'the earliest'}?")
    says = Saying("Check", counted(count, "mistake"), " ".join(found), Tone.BAD)
    return Question(says, Verb.REWIND)


def _some_cells(cells: list[Cell]) -> str:
    """The cells by name, or if there are many, by number."""
    return cell_tags(cells) if len(cells) <= MOST_NAMED else f"{len(cells)} cells"


def hint_saying(hint: Hint, title: str = "Hint") -> Saying:
    """A hint at its present stage: the nudge, or one frame."""
    lead = hint.technique.tag if hint.technique else "Mistake"
    if hint.supposed and 1 < hint.shown < len(hint.frames):
        lead = hint.supposed
    if hint.step and not hint.shown:
        return Saying(title, lead, f"{passed_over(hint.passed)} {hint.step.nudge}".strip())
    if len(hint.frames) > 1:
        title += f" {out_of(hint.shown, len(hint.frames))}"
    tone = Tone.NEUTRAL if hint.step else Tone.BAD
    return Saying(title, lead, hint.frames[hint.shown - 1].text, tone)


def passed_over(steps: Sequence[Step]) -> str:
    """What is said of the steps that the player's pencil marks already show, if there are any."""
    if not steps:
        return ""
    names = list(dict.fromkeys(LADDER[step.technique].tag for step in steps))
    which = listed(names) if len(names) <= 2 else counted(len(steps), "step")
    return f"Your marks already show the result of {which}. Now:"


def hint_goal(hint: Hint) -> str:
    """A reminder of what a hint is to prove, after its first frame has said so.

    It is shorter than that frame's words, so that it takes one line of the narrowest panel.
    """
    is_due = hint.step is not None and hint.shown > 1 and not hint.step.place
    return goal(hint.step.eliminate, "Goal") if hint.step and is_due else ""


def holding(digit: Digit, only_pairs: bool, message: str) -> Saying:
    """What is said while a digit is held, after any message."""
    cells = "any cell with two candidates" if only_pairs else "each cell"
    text = f"The {digit}s are highlighted, and {cells} where one can go."
    how = f"{actions.WRITE_HELD.key} or a click writes it."
    return Saying(f"Holding {digit}", message, f"{text} {how}", Tone.QUIET)


def clash_saying(conflicts: Conflicts, cursor: Cell, message: str) -> Saying:
    """One of a board's clashes in words, after any message. One at the cursor comes first."""
    clash = max(conflicts.clashes, key=lambda clash: cursor in clash.cells)
    return Saying("Clash", message, sentence(str(clash)), Tone.BAD)


def search_saying(game: Game) -> Saying:
    """What is said while a hint is looked for."""
    tried = counted(len(game.adviser.tried), "step")
    return Saying("Hint", text=f"Looking ahead for the next digit: {tried}…")


def game_title(game: Game) -> str:
    """What a game is called: "Easy", "Daily Easy", or until it is graded, "Custom"."""
    level = game.level.title if game.level else "Custom"
    return f"Daily {level}" if game.origin is Origin.DAILY else level
