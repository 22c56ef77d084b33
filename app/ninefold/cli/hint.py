"""`ninefold hint`: the next steps from a position, for someone who is stuck elsewhere."""

from argparse import Namespace
from functools import partial
from typing import NamedTuple

from ninefold import api
from ninefold.cli.explain import INDENT, no_solution_lines, step_lines, wrapped
from ninefold.cli.report import BAD_BOARD, FINE, Found, Result, as_json, print_each, read_all
from ninefold.core.grid import CELLS, DIGITS, PEERS, Grid, cell_name, to_line
from ninefold.core.phrases import cell_names, counted
from ninefold.core.solver import Status, solve
from ninefold.core.tags import render
from ninefold.formats.puzzle import Puzzle, SavedPlay
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.diagnosis import how_they_differ, suspects
from ninefold.logic.ladder import LADDER, REVEAL, easiest_steps, instances
from ninefold.logic.levels import Level
from ninefold.logic.planning import plan
from ninefold.logic.step import Step
from ninefold.opening.resuming import position_note, position_of
from ninefold.play.adviser import is_shown
from ninefold.play.board_text import candidates_board, digits_board
from ninefold.play.mistakes import NO_MISTAKES, Mistakes, find_mistakes
from ninefold.play.position import Position


class Advice(NamedTuple):
    """What there is to say about a position."""

    givens: Grid  # the puzzle
    position: Position  # how far the player has got
    status: Status  # how many solutions the givens have
    mistakes: Mistakes  # the wrong entries, and the true digits that are struck
    steps: list[Step]  # none if there is a mistake, or no solution
    passed: int = 0  # the steps that are left out, since the pencil marks already show them


def run_hint(options: Namespace) -> int:
    """Give a hint for every position in the sources."""
    found = map(with_position_note, read_all(options.sources, options.blocks))
    return print_each(partial(_hint, options), found, tall=not options.json)


def with_position_note(found: Found) -> Found:
    """Give a puzzle the note about its position, in place of the one about its givens alone."""
    name, entry = found
    return (name, entry._replace(note=position_note(entry))) if isinstance(entry, Puzzle) else found


def _hint(options: Namespace, puzzle: Puzzle) -> Result:
    """The hint for one position. With a mistake in it, a position has no solution either."""
    advice = advise(puzzle, options)
    text = _as_json(advice, puzzle) if options.json else _as_text(advice, options)
    return Result(text, BAD_BOARD if advice.status == "none" or advice.mistakes.cells else FINE)


def advise(puzzle: Puzzle, options: Namespace) -> Advice:
    """Look for mistakes, and if there are none, for the steps that were asked for."""
    givens, position, status = puzzle.grid, position_of(puzzle), solve(puzzle.grid).status
    mistakes = NO_MISTAKES if status == "none" else find_mistakes(givens, [position])
    if status == "none" or mistakes.cells:
        return Advice(givens, position, status, mistakes, [])
    # Entries can settle a puzzle that has several solutions. Strikes are not counted: a Unique
    # Rectangle swaps digits, and the swap might need one that is struck.
    unique = status == "unique" or solve(position.grid).status == "unique"
    board = CandidateGrid(position.grid, position.struck, unique)
    if options.technique:
        steps = instances(board, options.technique)
    else:
        steps = easiest_steps(board) if options.all else plan(board)
    # Whoever names a technique wants every instance of it.
    new = [step for step in steps if options.technique or not is_shown(step, position)] or steps
    return Advice(givens, position, status, mistakes, new, len(steps) - len(new))


def _as_json(advice: Advice, puzzle: Puzzle) -> str:
    """The advice as one JSON object."""
    doubted = suspects(advice.givens) if advice.status == "none" else []
    progress = puzzle.progress or SavedPlay()
    written = {*progress.notes, *progress.marks}
    record = {
        "puzzle": to_line(advice.givens),
        "position": to_line(advice.position.grid),
        "marks": ["".join(str(d) for d in DIGITS if (cell, d) in written) for cell in CELLS],
        "status": advice.status,
        "mistakes": [cell_name(cell) for cell in sorted(set(advice.mistakes.cells))],
        "steps": [api.explained(step) for step in advice.steps],
        "suspects": [cell_name(cell) for cell in doubted],
    }
    return as_json(record)


def _as_text(advice: Advice, options: Namespace) -> str:
    """The board, what is the matter with it if anything, and the numbered steps."""
    draw = candidates_board if _needs_candidates(advice) else digits_board
    lines = [*map(render, draw(advice.position)), "", *remarks_on(advice, options)]
    for number, step in enumerate(advice.steps, 1):
        lines += step_lines(number, api.explained(step))
        lines += [INDENT + step.notation] if step.notation else []
    return "\n".join(lines)


def _needs_candidates(advice: Advice) -> bool:
    """Whether the advice speaks of candidates. A single that follows from the digits does not."""
    return bool(advice.mistakes.strikes) or any(
        (LADDER[step.technique].level > Level.MEDIUM and step.technique != REVEAL)
        or any(premise in advice.position.struck for premise in step.premises)
        for step in advice.steps
    )


def remarks_on(advice: Advice, options: Namespace) -> list[str]:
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
    return [*remarks, _heading(advice.steps, options)]


def _mistake_remarks(position: Position, mistakes: Mistakes) -> list[str]:
    """Where each mistake is. The right digit is left for the player to find."""
    remarks = [f"{counted(len(mistakes.cells), 'mistake')} to correct first:"]
    for cell, digit in sorted(mistakes.entries):
        rivals = [peer for peer in PEERS[cell] if position.grid[peer] == digit]
        why = f"clashes with {cell_names(rivals)}" if rivals else "does not lead to a solution"
        remarks.append(f"  The {digit} in {cell_name(cell)} {why}.")
    for cell, _ in sorted(mistakes.strikes):
        remarks.append(f"  The true digit of {cell_name(cell)} is missing from its candidates.")
    if mistakes.strikes:
        remarks.append("That is likely why you are stuck.")
    return remarks


def _heading(steps: list[Step], options: Namespace) -> str:
    """What the steps are: a run that ends in a digit, or a list to choose from."""
    count = counted(len(steps), "step")
    if options.technique:
        name = LADDER[options.technique].name
        return f"{name} gives {count} here:" if steps else f"{name} gives no step here."
    if options.all:
        return f"{count} to choose from, at the level {LADDER[steps[0].technique].level.title}:"
    return f"{count} to the next digit:"
