"""`ninefold hint`: the next steps from a position, for someone who is stuck elsewhere."""

from argparse import Namespace
from functools import partial

from ninefold.api.hints import Advice, advise, hint_of
from ninefold.api.reasoning import explained
from ninefold.cli.batch import run_on_sources
from ninefold.cli.explain import INDENT, no_solution_lines, step_lines, wrapped
from ninefold.cli.report import BAD_BOARD, FINE, Found, Result, as_json, read_all
from ninefold.core.grid import PEERS, cell_name
from ninefold.core.phrases import cell_names, counted
from ninefold.core.tags import render
from ninefold.formats.puzzle import Puzzle
from ninefold.logic.diagnosis import how_they_differ
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.logic.step import Step
from ninefold.opening.resuming import position_note
from ninefold.play.board_text import candidates_board, digits_board
from ninefold.play.mistakes import Mistakes
from ninefold.play.position import Position


def run_hint(options: Namespace) -> int:
    """Give a hint for every position in the sources."""
    found = map(with_position_note, read_all(options.sources, options.blocks))
    handler = partial(_hint, options.json, options.all, options.technique)
    return run_on_sources(handler, found, options, tall=not options.json)


def with_position_note(found: Found) -> Found:
    """Give a puzzle the note about its position, in place of the one about its givens alone."""
    name, entry = found
    return (name, entry._replace(note=position_note(entry))) if isinstance(entry, Puzzle) else found


def _hint(in_json: bool, every: bool, technique: str | None, puzzle: Puzzle) -> Result:
    """The hint for one position. With a mistake in it, a position has no solution either."""
    advice = advise(puzzle, every, technique)
    text = as_json(hint_of(puzzle, advice)) if in_json else _as_text(advice, every, technique)
    return Result(text, BAD_BOARD if advice.status == "none" or advice.mistakes.cells else FINE)


def _as_text(advice: Advice, every: bool, technique: str | None) -> str:
    """The board, what is the matter with it if anything, and the numbered steps."""
    draw = candidates_board if _needs_candidates(advice) else digits_board
    lines = [*map(render, draw(advice.position)), "", *remarks_on(advice, every, technique)]
    for number, step in enumerate(advice.steps, 1):
        lines += step_lines(number, explained(step))
        lines += [INDENT + step.notation] if step.notation else []
    return "\n".join(lines)


def _needs_candidates(advice: Advice) -> bool:
    """Whether the advice speaks of candidates. A single that follows from the digits does not."""
    return bool(advice.mistakes.eliminations) or any(
        (LADDER[step.technique].level > Level.MEDIUM and step.technique != REVEAL)
        or any(premise in advice.position.eliminated for premise in step.premises)
        for step in advice.steps
    )


def remarks_on(advice: Advice, every: bool, technique: str | None) -> list[str]:
    """What is said between the board and the steps."""
    if advice.status == "none":
        return no_solution_lines(advice.givens, in_full=False)
    remarks = []
    if advice.status == "multiple":
        several = f"This puzzle has several solutions. {how_they_differ(advice.givens)}"
        remarks = wrapped(several)
    if advice.mistakes.cells:
        return [*remarks, *_mistake_remarks(advice.position, advice.mistakes)]
    if advice.position.solved:
        return [*remarks, "The board is solved."]
    if advice.position.grid != advice.givens:
        remarks.append("Every entry is right so far.")
    if advice.passed:
        remarks.append(f"Left out: {counted(advice.passed, 'step')} that your marks already show.")
    return [*remarks, _heading(advice.steps, every, technique)]


def _mistake_remarks(position: Position, mistakes: Mistakes) -> list[str]:
    """Where each mistake is. The right digit is left for the player to find."""
    remarks = [f"{counted(len(mistakes.cells), 'mistake')} to correct first:"]
    for cell, digit in sorted(mistakes.entries):
        rivals = [peer for peer in PEERS[cell] if position.grid[peer] == digit]
        why = f"clashes with {cell_names(rivals)}" if rivals else "does not lead to a solution"
        remarks.append(f"  The {digit} in {cell_name(cell)} {why}.")
    for cell, _ in sorted(mistakes.eliminations):
        remarks.append(f"  The true digit of {cell_name(cell)} is missing from its candidates.")
    if mistakes.eliminations:
        remarks.append("That is likely why you are stuck.")
    return remarks


def _heading(steps: list[Step], every: bool, technique: str | None) -> str:
    """What the steps are: a run that ends in a digit, or a list to choose from."""
    count = counted(len(steps), "step")
    if technique:
        name = LADDER[technique].name
        return f"{name} gives {count} here:" if steps else f"{name} gives no step here."
    if every:
        return f"{count} to choose from, at the level {LADDER[steps[0].technique].level.title}:"
    return f"{count} to the next digit:"
