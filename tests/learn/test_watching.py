"""The controller of Watch the Solver."""

import math

from ninefold.core.grid import from_line, to_line
from ninefold.core.solver import solve
from ninefold.learn.search_run import MOST_DEPTHS, MOST_STEPS_BACK, Run
from ninefold.learn.watching import SAMPLES, Watching
from tests.puzzles import DIFFICULT, EASY, SOLVED, UNSOLVABLE


def finished(watching):
    watching.finish()
    while watching.playing:
        watching.advance(0)
    return watching.run


def test_it_keeps_to_its_speed_and_starts_with_a_step():
    watching = Watching(from_line(EASY))
    assert not watching.advance(5)
    watching.toggle()
    assert watching.advance(0) and watching.run.tries == 1
    assert not watching.advance(0.3) and watching.advance(0.3)
    for _ in range(10):
        watching.change_speed(1)
    assert watching.speed == math.inf
    watching.step()
    assert not watching.playing


def test_each_method_keeps_its_counts_and_the_speed_comes_back_after_the_end():
    watching = Watching(from_line(EASY))
    assert to_line(finished(watching).board) == SOLVED and watching.speed == 2
    watching.switch_method()
    finished(watching)
    counts = {name: (run.tries, run.undone) for name, run in watching.runs.items()}
    assert counts == {"plain": (793, 751), "fewest": (42, 0)}
    watching.restart()
    assert [run.tries for run in watching.runs.values()] == [793, 0]


def test_a_board_with_no_solution_ends_as_it_began():
    run = finished(Watching(from_line(UNSOLVABLE)))
    assert run.over and not run.solved and run.tries == run.undone == sum(run.tries_in) > 0


def test_the_plot_covers_the_whole_search_in_bounded_memory():
    run, depths = Run(from_line(DIFFICULT), "plain"), []
    while not run.over:
        run.step()
        depths.append(run.depth)
    assert len(depths) > 8000 and MOST_DEPTHS // 2 <= len(run.depths) < MOST_DEPTHS
    stride = len(depths) // len(run.depths)
    assert stride > 1 and run.depths == depths[127::128]


def test_a_turn_is_short_however_long_the_search():
    watching = Watching(SAMPLES[3].grid)
    watching.finish()
    assert watching.advance(60) and watching.playing and not watching.run.over


def test_the_samples_are_what_they_say():
    outcomes = [solve(sample.grid) for sample in SAMPLES]
    assert [outcome.status for outcome in outcomes] == ["unique"] * 4 + ["none"]
    assert to_line(outcomes[3].solution).startswith("987654321")


def test_steps_back_retrace_the_search_and_it_then_goes_on_as_before():
    def state(run):
        return list(run.board), run.tries, run.undone, run.event, run.over

    run, states = Watching(from_line(EASY)).run, []
    while not run.over:
        states.append(state(run))
        run.step()
    end = state(run)
    for earlier in states[: -MOST_STEPS_BACK - 1 : -1]:
        run.step_back()
        assert state(run) == earlier
    run.step_back()
    assert state(run) == states[-MOST_STEPS_BACK]
    while not run.over:
        run.step()
    assert state(run) == end


def test_steps_back_end_at_the_givens():
    watching = Watching(from_line(EASY))
    for move in [watching.step] * 3 + [watching.step_back] * 5:
        move()
    assert (to_line(watching.run.board), watching.run.tries) == (EASY, 0)
