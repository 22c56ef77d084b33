"""A whole solution on paper: every step in words, and a diagram for each beyond the singles."""

from collections import Counter
from collections.abc import Iterator

from reportlab.platypus import Flowable, Spacer

from ninefold.core.grid import Grid
from ninefold.core.phrases import counted
from ninefold.core.tags import clock_face
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.logic.planning import planned_path
from ninefold.logic.rating import grade
from ninefold.logic.step import Step
from ninefold.paper.figures import position_figure, step_figure
from ninefold.paper.pages import NOTE, SMALL, SUBHEADING, Section, beside, paragraph
from ninefold.paper.sheets import PAR
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.position import Position

# For a single, which has its number out to the left.
_SINGLE = SMALL.clone("single", leftIndent=22, bulletFontName=SMALL.fontName, bulletFontSize=9.5)


def steps_with_boards(givens: Grid) -> Iterator[tuple[Step, Position]]:
    """The steps that solve a puzzle with one solution, each with the board just before it."""
    board = CandidateGrid(givens)
    for step in planned_path(board):
        yield step, Position(tuple(board.grid), eliminated=CandidateSet.of(board.eliminated))


def explanation(givens: Grid, solution: Grid, title: str, paper: str) -> Section:
    """The puzzle, its steps with the numbers that `explain` gives them, and its solution."""
    path = list(steps_with_boards(givens))
    flowables = [_summary(givens, [step for step, _ in path], paper)]
    for number, (step, position) in enumerate(path, 1):
        technique = LADDER[step.technique]
        if technique.needs_notes:
            words = [paragraph(f"{number}. {technique.name}", SUBHEADING)]
            words += [paragraph(frame.text, SMALL) for frame in step.frames]
            flowables.append(beside(step_figure(step, position, givens), words, paper))
        else:
            flowables.append(paragraph(step.text, _SINGLE, f"{technique.name}.", f"{number}."))
    solved = position_figure(Position(solution), givens)
    flowables.append(beside(solved, [paragraph("The solution", SUBHEADING)], paper, share=0.42))
    return Section(title, flowables, "Step by step")


def _summary(givens: Grid, steps: list[Step], paper: str) -> Flowable:
    """The puzzle, beside its level and the techniques that it needs."""
    graded, counts = grade(givens), Counter(step.technique for step in steps)
    words = [
        paragraph(f"{graded.level.title}, par {clock_face(graded.par)}", SUBHEADING),
        paragraph(f"It is solved in {counted(len(steps), 'step')}:", SMALL),
        *(paragraph(f"{LADDER[id].name}: {counts[id]}", SMALL) for id in LADDER if counts[id]),
        Spacer(0, 6),
        paragraph(PAR, NOTE),
    ]
    return beside(position_figure(Position(givens), givens), words, paper, share=0.42)
