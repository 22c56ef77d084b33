"""Each activity of the course, used through its views alone, as both front ends use it."""

import re
from random import Random

import pytest

from ninefold.core.grid import BOXES, COLUMNS, EMPTY_GRID, ROWS, UNITS_OF, from_line
from ninefold.core.slices import Job
from ninefold.learn.activities import starting
from ninefold.learn.answers import pattern_of
from ninefold.learn.attempt import SHORTEST_CHAINS, Attempt
from ninefold.learn.drill import Drill, MarksDrill, after_lesson
from ninefold.learn.exercises import exercises_for
from ninefold.learn.guides import Guide
from ninefold.learn.lesson import Lesson
from ninefold.learn.pages import Part, paged
from ninefold.learn.search_run import Run, count_words, event_words, short_count, state_sign
from ninefold.learn.sprint import Sprint, SprintPhase
from ninefold.learn.tutorial import GIVENS, SOLUTION, Tutorial
from ninefold.learn.watching import SAMPLES, Watching, heat_limits
from ninefold.learn.workout import Workout
from ninefold.logic.ladder import singles_on
from ninefold.logic.levels import Level
from ninefold.logic.technique import Chapter
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Verb, What
from ninefold.player.player import Player
from ninefold.player.selector import Activity, Task
from ninefold.storage.settings import Settings
from ninefold.views.scene import Ink, Tint
from tests.commands import Seat, Time, finish, seen
from tests.learn.student import master, right_move, timed_course, workout_of, wrong_move
from tests.puzzles import SOLVED, at
from tests.storage.writing import record_skills


def cells_of(*units):
    return {cell for unit in units for cell in unit.cells}


def drill_on(technique, **viewer):
    return Seat(Drill(timed_course(), technique, Random(0)), **viewer)


def make(seat, move, seconds=5):
    seat.controller.course.now.now += seconds
    return seat.write(*move(seat.controller.attempt))


# The tutorial


def test_the_tutorial_lights_what_each_stage_is_about_and_leads_to_a_game():
    seat = Seat(Tutorial(course := timed_course()))
    for name, digit, title, lit in [
        ("A3", 9, "Rows", cells_of(ROWS[0])),
        ("B5", 6, "Columns", cells_of(COLUMNS[4])),
        ("C8", 3, "Boxes", cells_of(BOXES[2])),
        ("D2", 9, "Breaking a rule", cells_of(ROWS[3], COLUMNS[1])),
    ]:
        assert (seat.title, seat.tinted(Tint.AREA)) == (title, lit) and not seat.offers("enter")
        assert cells_of(*seat.view.focus.units) == lit and not seat.view.scene.links
        seat.write(at(name), digit)
    assert seat.heading == ["The", "Rules", "5/9"] and seat.tinted(Tint.CLASH)
    seat.press("erase")
    assert seat.view.scene.links and seat.view.scene.cursor == at("E2")
    assert list(seat.view.focus.units) == [BOXES[3]] and not seat.view.focus.whole
    seat.write(at("D2"), 6)
    assert seat.tinted(Tint.AREA) == {at("F3")}
    assert "guess" in seat.write(at("F3"), 5).words
    assert "1 cannot go there" in seat.press("notes digit_1").words and "1 cannot" in seat.says
    seat.press("digit_1 digit_5 digit_7")
    assert seat.view.focus.whole == GIVENS and "cannot change" in seat.write(at("A1"), 5).words
    assert "Not 4: " in seat.write(at("F3"), 4).words
    seat.press("up hint")
    assert seat.view.cursor.cell == at("F3") and seat.outcome.words.startswith("Not 4")
    seat.press("erase")
    while not seat.view.scene.won:
        assert not course.skill("rules").mastered
        seat.press("hint")
        seat.press(f"digit_{SOLUTION[seat.view.cursor.cell]}")
    assert course.skill("rules").mastered and not seat.offers("hint") and not seat.view.focus.whole
    assert seat.keys == ["Play", "Back"] and seat.press("enter").leads_to.level is Level.EASY


def test_in_words_the_tutorial_has_the_same_stages_and_each_hint_is_a_line_to_type():
    seat, hints = Seat(tutorial := Tutorial(timed_course()), in_words=True), []
    refusal = tutorial.do(Command(Verb.NOTE, [9], at("A3"))).words
    assert seat.written(refusal) == "Notes come later."
    for verb, digits, name in [
        *[(Verb.WRITE, [d], name) for d, name in [(9, "A3"), (6, "B5"), (3, "C8"), (9, "D2")]],
        (Verb.ERASE, [], "D2"),
        (Verb.WRITE, [6], "D2"),
        (Verb.NOTE, [5, 7], "F3"),
    ]:
        hints.append(seat.written(seat.press("hint").words)[5:-1])
        seat.press("right")
        seat.outcome = tutorial.do(Command(verb, digits, at(name)))
    assert hints == ["A3 9", "B5 6", "C8 3", "D2 9", "D2 0", "D2 6", "note F3 5 7"]
    assert seat.written(seat.outcome.heard) == "F3 has the notes 5 and 7."
    assert seat.title == "Over to you"


# Lessons


def test_a_lesson_turns_its_pages_in_order_and_leads_to_its_drill():
    seat, titles = Seat(lesson := Lesson("x-wing")), []
    seat.press("left")
    assert seat.heading == ["Lesson", f"1/{len(lesson.pages)}"] and not seat.view.focus.whole
    while not seat.outcome.leads_to:
        view, page = seat.view, lesson.page
        titles.append(seat.title.rstrip(" /0123456789"))
        assert seen(view.card.says.lead) == "X-Wing" and seat.grid == page.position.grid
        assert view.card.is_frame == (page.part in (Part.EXAMPLE, Part.YOUR_TURN))
        assert bool(seat.buttons) == (page.part is Part.YOUR_TURN) and view.card.says.text
        if page.glance.text:
            lit = seat.tinted(Tint.SOUGHT) | seat.tinted(Tint.PATTERN)
            assert lit >= set(page.glance.lit) and view.focus.whole == page.position.grid
        seat.press("enter")
    assert list(dict.fromkeys(titles)) == [p.value for p in Part if p not in (Part.WHEN, Part.NEXT)]
    assert titles[titles.index("A false start") + 1] == "How to look"
    assert seat.outcome.leads_to == Task(Activity.DRILL, technique="x-wing")
    lesson.turn(1)
    assert lesson.page.hint.is_whole
    before = seat.grid
    seat.press("left")
    assert lesson.page.hint.is_whole and seat.title.startswith("Example")
    seat.press("example")
    assert seat.grid != before and seat.title == "How to look"


def test_a_listener_is_given_a_lessons_name_once():
    seat = Seat(Lesson("x-wing"), in_words=True)
    assert seat.view.card.says.lead and seat.press("enter") and not seat.view.card.says.lead


def test_pages_break_between_sentences():
    sentence = "x" * 99 + "."
    assert paged([sentence] * 3) == [[sentence, sentence], [sentence]]


def test_the_lesson_on_notes_ends_with_one_cell_and_leads_to_pointing():
    seat = Seat(after_lesson(course := timed_course(), "notes", Random(0)), in_words=True)
    cell = seat.view.cursor.cell
    assert "3 notes to go" in seat.says and seat.view.focus.units == UNITS_OF[cell]
    seat.press("right hint")
    assert "2 notes to go" in seat.says and seat.view.cursor.cell == cell
    seat.press("hint hint")
    assert seat.title == "Right!" and not seat.offers("digit_1")
    seat.press("enter")
    assert course.skill("notes").mastered and seat.keys == ["Open the lesson", "Back"]
    assert seat.press("enter").leads_to == Task(Activity.LESSON, technique="pointing")


def test_a_guided_position_asks_for_the_digit_then_the_cells_and_then_the_move():
    seat = Seat(after_lesson(timed_course(), "x-wing", Random(0)), in_words=True)
    guide = seat.controller.attempt
    (digit,), cells = guide.digits, guide.step.cells
    assert seat.title == "Together 1 of 3" and "Which digit does it use?" in seat.says
    assert seat.heading == ["Drill"] and seat.tinted(Tint.AREA) == cells_of(*guide.step.area)
    assert seat.view.focus.units == guide.step.area and not seat.view.focus.digit
    assert "has no" in seat.press(f"digit_{digit % 9 + 1}").words and "has no" in seat.says
    seat.press(f"digit_{digit}")
    assert "Which 4 cells" in seat.says and "Pick" in seat.keys
    assert seat.view.focus.digit == seat.view.cursor.highlight == digit
    assert "First pick" in seat.press("digit_1").words
    seat.view.cursor.go_to(cells[0])
    seat.press("enter enter")
    assert "3 cells to go" in seat.says and seat.tinted(Tint.PATTERN) == {cells[0]}
    seat.press("hint hint hint")
    assert seat.title == "Together 3 of 3" and "Which note" in seat.says and "Pick" not in seat.keys
    make(seat, right_move)
    assert seat.title.startswith("Right!") and not seat.controller.tries


# Drills


def test_a_drill_scores_first_tries_and_waits_for_the_answer():
    seat = drill_on("x-wing")
    assert (
        seat.says == "Find it | X-Wing | Use it to find a note to eliminate. Type it in its cell."
    )
    assert seat.keys == ["Hint", "Scan", "Skip", "Back"] and seat.view.card.is_minor
    assert seat.press("enter").notice and not seat.controller.done
    make(seat, wrong_move)
    assert seat.title == "Not that" and seat.heading == ["Drill", "✗", "0:05"]
    assert not seat.view.card.is_minor and seat.press("enter").words in seat.view.card.says.text
    seat.press("left")
    assert seat.title == "Find it"
    make(seat, right_move)
    assert seat.view.scene.won and seat.view.scene.cursor is None and not seat.offers("digit_1")
    assert seat.title == "Right! 2/2" and seat.keys == ["Next", "Puzzle", "Previous", "Back"]
    seat.press("page_up")
    assert seat.keys == ["Next", "Puzzle", "Next", "Back"] and seat.view.technique.id == "x-wing"
    assert seat.press("enter").heard == "First tries: 0 right of the last 1."
    assert seat.heading == ["Drill", "✗", "0:00"] and seat.title == "Find it"


def test_a_slip_is_no_try_and_a_skip_is_a_miss():
    seat = drill_on("x-wing", in_words=True)
    filled = next(cell for cell, digit in enumerate(seat.grid) if digit)
    seat.write(filled, 1)
    assert seat.title == "Try again" and "already filled" in seat.says
    assert seat.press("skip").heard == "Skipped. First tries: 0 right of the last 1."


def test_a_drills_hint_has_its_own_keys_and_ends_by_showing_the_move():
    seat = drill_on("x-wing")
    assert not seat.offers("page_down") or seat.view.offer("page_down").run is None
    seat.press("hint")
    assert seat.keys == ["Show me", "Apply", "Back"] and seat.view.card.hint
    seat.press("cancel")
    assert seat.title == "Find it" and seat.outcome.what is not What.LEFT
    seat.press("hint enter")
    assert seat.says.startswith("Shown 2/2 | X-Wing | Each base")


def test_escape_puts_a_tool_down_before_it_leaves_a_drill():
    seat = drill_on("simple-colouring")
    assert seat.keys == ["Hint", "Scan", "Colours", "Skip", "Back"]
    assert "Colour 1" in seat.press("colours digit_1").heard and "tool down" in seat.says
    seat.press("undo")
    assert not seat.view.position.colours() and seat.press("redo") and seat.view.position.colours()
    assert seat.press("cancel").what is not What.LEFT and "tool down" not in seat.says
    assert seat.press("cancel").what is What.LEFT


def test_a_drill_hides_its_board_and_stops_its_clock_while_it_is_out_of_sight():
    seat = drill_on("last-digit", settings=Settings(hide_clock=True))
    drill, time = seat.controller, seat.controller.course.now
    assert seat.heading == ["Drill"] and not seat.offers("notes") and drill.job
    finish(drill)
    time.now += 9
    drill.set_back(4)
    drill.set_visible(False)
    time.now += 60
    assert seat.grid == EMPTY_GRID and drill.running_clock.seconds == 4


@pytest.mark.parametrize(
    ("technique", "part"),
    [
        ("x-wing", "digit"),
        ("naked-pair", "units"),
        ("xy-wing", "digit pairs"),
        ("hidden-single-box", "digit units"),
        ("last-digit", "units"),
    ],
)
def test_a_listener_is_read_only_what_the_question_is_about(technique, part):
    focus = drill_on(technique, in_words=True).view.focus
    parts = [name for name in ("whole", "digit", "units", "pairs") if getattr(focus, name)]
    assert parts == part.split()


def test_mastery_ends_a_drill_with_the_offer_of_a_puzzle():
    seat = drill_on("last-digit")
    for _ in range(5):
        make(seat, right_move)
        assert seat.says.startswith("Right! | Last Digit") and "mastery" not in seat.says
        seat.press("enter")
    assert seat.title == "Mastered" and seat.heading == ["Drill", "✓✓✓✓✓"]
    assert seat.buttons == ["Play the puzzle", "Back"] and not seat.offers("hint")
    assert seat.press("enter").leads_to == Task(Activity.PUZZLE, technique="last-digit")


def test_a_workout_names_a_technique_only_after_the_try():
    master(course := timed_course(), "x-wing")
    seat = Seat(workout_of(course), in_words=True)
    assert "Any valid step" in seat.says and seat.view.focus.whole and "Notes" in seat.keys
    make(seat, wrong_move)
    assert "X-Wing" not in seat.written(seat.outcome.words).partition(".")[0]
    seat.press("left")
    assert "X-Wing" in seat.says
    seat.press("skip")
    assert seat.says.startswith("Done | 0 of 1 at the first try") and "Missed: X-Wing." in seat.says


# Sprint


def test_a_sprint_from_its_rules_to_its_score_and_its_missed_boards():
    seat = Seat(Sprint(course := timed_course(Player()), Random(1)))
    course.now.now += 50
    assert seat.grid == EMPTY_GRID and seat.keys == ["Start", "Chapter", "Back"]
    assert "Three min" in seat.says
    seat.press("enter")
    assert seat.heading == ["Sprint", "3:00"] and not seat.offers("hint") and any(seat.grid)
    make(seat, right_move)
    assert seat.says == "1 point | Place a digit | Yes: Last Digit."
    finish(seat.controller)
    assert course.skill("last-digit").found == 1 and not course.player.progress.best_sprint
    make(seat, right_move)
    assert make(seat, wrong_move).words.endswith("That cost 10 seconds.")
    missed = seat.grid
    seat.press("skip")
    assert seat.heading == ["Sprint", "✓✓✗✗", "2:25"] and seat.view.cursor
    course.now.now += 145
    assert seat.says.startswith("Time! | 2 points | That is the score to beat.")
    assert "Last Digit ✓0:05 ✓0:05 ✗0:05" in seat.says
    assert seat.buttons == ["Again", "Missed boards", "Chapter"]
    assert seat.press("cancel").what is What.NOTHING and any(seat.grid)
    retry = Seat(seat.press("retry").leads_to)
    retry.press("skip")
    assert retry.grid == missed and course.player.progress.best_sprint == 2
    course.now.now += 5
    assert seat.press("cancel").what is What.LEFT
    assert Seat(seat.press("enter").leads_to).title == "0 points"


@pytest.mark.parametrize(
    ("right", "skips", "words"),
    [
        (4, 0, "4 points | A new best! It was 3."),
        (3, 0, "3 points | Your best is 3. 1 more would beat it."),
        (2, 3, "2 points | Your best is 3. 2 more would beat it."),
        (1, 4, "0 points | With so many misses, 1 right answer could be luck."),
    ],
)
def test_a_sprint_that_is_stopped_is_set_against_the_best(right, skips, words):
    (course := timed_course()).record_sprint("easy", 3)
    seat = Seat(Sprint(course, Random(1)))
    assert "Your best is 3." in seat.says
    seat.press("enter")
    for _ in range(right):
        make(seat, right_move)
    for _ in range(skips):
        course.now.now += 2
        seat.press("skip")
    seat.press("marks cancel")
    assert seat.view.cursor
    seat.press("cancel")
    assert seat.says.startswith(f"Stopped | {words}\n") and seat.offers("retry") == bool(skips)


def test_time_out_of_sight_is_taken_off_both_clocks_of_a_sprint():
    sprint = Sprint(course := timed_course(), Random(1))
    sprint.start()
    course.now.now += 5
    sprint.skip()
    course.now.now += 60
    sprint.set_back(8)
    sprint.set_visible(False)
    course.now.now += 60
    assert (sprint.running_clock.seconds, sprint.attempt.clock.seconds) == (8, 3)


# The menus


def test_the_course_tells_how_far_each_chapter_has_come():
    def details(items):
        return {seen(item.label).strip(" 0123456789"): item.detail for item in items}

    course = timed_course()
    new = details(course.menu())
    assert (new["Sprint"], new["The Rules"], new["Fish"]) == ("against the clock", "new", "new")
    assert "Workout" not in new and "Sprint" not in details(course.menu(in_words=True))
    master(course, "x-wing")
    course.attempt("pointing", Random(0)).end_try()
    course.finish("rules")
    now = details(course.menu())
    assert (now["Fish"], now["Boxes and Lines"]) == ("1 of 2 mastered", "learning")
    assert (now["The Rules"], now["Workout"]) == ("done", "")
    assert details(course.chapter_menu(Chapter.FISH)) == {"X-Wing": "mastered", "Swordfish": "new"}
    lessons = details(course.chapter_menu(Chapter.BOXES_AND_LINES))
    assert lessons == {"Notes": "new", "Pointing": "learning", "Claiming": "new"} | {
        "Pointing, with no notes": "a drill",
        "Claiming, with no notes": "a drill",
    }


@pytest.mark.parametrize(
    ("activity", "kind"),
    [
        (Activity.TUTORIAL, Tutorial),
        (Activity.LESSON, Lesson),
        (Activity.DRILL, Drill),
        (Activity.MARKS_DRILL, MarksDrill),
        (Activity.WORKOUT, Workout),
        (Activity.SPRINT, Sprint),
    ],
)
def test_each_task_has_its_controller(activity, kind):
    assert (
        type(Job(starting(timed_course(), Task(activity, technique="pointing"))).finish()) is kind
    )


# Watch the Solver


def test_each_event_of_the_search_is_shown_and_put_into_words():
    seat, said = Seat(Watching(SAMPLES[0].grid)), []
    assert seat.title == "Method: plain" and seat.keys[0] == "Play"
    while not seat.title.startswith("Undo"):
        seat.press("step")
        said.append(seat.says)
        kind, cell, digit = seat.controller.run.event
        look = seat.view.scene.cells[cell]
        assert (look.digit, look.badge) == {"try": (digit, ""), "undo": (digit, "✗")}.get(
            kind, (0, "∅")
        )
        assert seat.view.card.is_minor == (kind != "dead end")
        assert bool(seat.tinted(Tint.PATTERN)) == (kind == "dead end")
    assert said[0] == "Try 2 in A1 | A1 can be 2 or 4. Take the smallest."
    assert any("It is the only digit that fits" in words for words in said)
    assert "No digit fits. Row" in said[-2] and said[-2].endswith("go back.")
    assert seat.press("step_back") and seat.says == said[-2]
    assert seat.view.scene.cells[0].ink is Ink.ENTRY and seat.view.scene.cells[1].ink is Ink.GIVEN


def test_a_fast_search_gets_no_words_and_its_end_gets_the_counts_and_a_heat_map():
    seat = Seat(watching := Watching(SAMPLES[0].grid), has_few_colours=True)
    seat.press("step faster faster faster slower play_or_pause")
    assert "Pause, to read" in seat.says and seat.heading[1:] == ["▶", "20/s"]
    assert seat.keys[0] == "Pause" and seat.view.scene.cursor == 0
    watching.set_visible(False)
    assert seat.heading[1] == "‖"
    seat.press("to_the_end")
    while watching.advance(0):
        pass
    run = watching.run
    assert (
        seat.says == f"Solved | Of {run.tries} tries, 45 stayed and {run.undone} had to be undone."
    )
    assert seat.view.scene.won and seat.keys[0] == "Again"
    assert seat.view.facts.message == f"plain  Tries {run.tries}  Undone {run.undone}  Solved"
    seat.press("heat")
    signs = {tries: seat.view.scene.cells[cell].badge for cell, tries in enumerate(run.tries_in)}
    assert (signs[0], signs[1], seat.title) == ("", "▁", "Heat map")
    assert heat_limits(run)[-1] >= max(run.tries_in) and len(set(heat_limits(run))) == 4
    seat.press("heat play_or_pause")
    assert watching.run.tries == 0 and watching.playing
    choices = seat.press("method samples").leads_to
    other = choices.items[1].value().leads_to
    assert (other.givens, other.method) == (SAMPLES[1].grid, "fewest")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (SOLVED, "Solved | The board was full, so there was nothing to try."),
        ("." + SOLVED[1:], "Solved | Every try was right: none had to be undone."),
        (SAMPLES[-1].line, "No solution | Every digit that it could try has led to a dead end."),
        (".12345678" + "9" + "." * 71, "No solution | No digit fits in A1, its first cell."),
    ],
)
def test_how_a_search_ends(line, words):
    seat = Seat(watching := Watching(from_line(line), "fewest"))
    while not watching.run.over:
        watching.step()
    assert seat.says == words


def test_a_fast_search_marks_no_event_and_every_change_of_course_pauses_it():
    seat = Seat(watching := Watching(SAMPLES[0].grid), has_panel=False)
    seat.press("slower step " + "faster " * 4)
    assert watching.speed == 1000 and seat.view.scene.cursor == 0 and seat.title == "Try 2 in A1"
    seat.press("play_or_pause")
    assert seat.view.scene.cursor is None
    for id in ("step_back", "method", "again"):
        watching.playing = True
        seat.press(id)
        assert not watching.playing


def test_a_run_that_is_not_on_show_has_counts_only_once_it_has_begun():
    run = Run(SAMPLES[0].grid, "plain")
    assert (count_words(run, False), count_words(run, True)) == (("not run", ""), ("0", "0"))
    run.step()
    assert (count_words(run, False), state_sign(run)) == (("1", "0"), "‖")
    assert Run(from_line(SOLVED), "plain").has_begun and short_count(69_175_316) == "69.2M"


def test_a_dead_end_names_each_digit_once_or_says_which_have_failed():
    run, endings = Run(SAMPLES[1].grid, "plain"), set()
    for _ in range(500):
        run.step()
        if run.event.kind == "dead end":
            text = seen(event_words(run)[1])
            endings.add(re.sub(r"[\d, ]+(and \d )?", " ", text.partition(".")[0]))
            named = re.findall(r"\d", re.sub(r"(column|box) \d", "", text.lower()))
            assert not text.startswith("No digit") or sorted(named) == list("123456789")
    assert endings == {
        "No digit fits",
        "Only fits and it has failed",
        "Only fit and each has failed",
    }


# Credit


def attempt_at(technique, named=True):
    return Attempt(exercises_for(technique)[0], named=named, clock=Clock(time := Time())), time


def eliminate(attempt, step):
    cell, digit = step.eliminate[0]
    return attempt.do(Command(Verb.ELIMINATE, [digit], cell))


@pytest.mark.parametrize("technique", ["xy-chain", "forcing-chain"])
@pytest.mark.parametrize(("seconds", "counts"), [(1, False), (60, True)])
def test_a_master_step_that_comes_too_fast_to_have_been_found_counts_neither_way(
    technique, seconds, counts
):
    attempt, time = attempt_at(technique)
    time.now += seconds
    eliminate(attempt, attempt.steps[0])
    assert attempt.over and bool(attempt.seen) == counts
    assert ("counts neither way" in attempt.saying().text) != counts


def test_only_the_shortest_forcing_chains_earn_credit():
    attempt, time = attempt_at("forcing-chain")
    time.now += 999
    eliminate(attempt, attempt.steps[-1])
    assert len(attempt.steps) > SHORTEST_CHAINS and attempt.over and not attempt.seen


def test_with_no_name_the_step_that_was_found_is_the_one_that_counts():
    attempt, time = attempt_at("last-digit", named=False)
    own = {step.place[0] for step in attempt.steps}
    cell, digit = next(s.place[0] for s in singles_on(attempt.board) if s.place[0] not in own)
    attempt.do(Command(Verb.WRITE, [digit], cell))
    attempt.set_visible(True)
    time.now += 9
    assert attempt.seen.technique != "last-digit" and attempt.seen.par > 0
    assert attempt.cursor.cell == cell and attempt.clock.seconds == 0


def test_a_near_miss_is_drawn_until_the_next_key_and_escape_puts_it_away():
    seat = Seat(attempt := attempt_at("x-wing")[0])
    notes = attempt.board.candidates(attempt.board.empty)
    proved = {note for step in attempt.steps for note in step.eliminate}
    next(note for note in notes if note not in proved and seat.write(*note) and attempt.near_miss)
    assert seat.view.card.hint is attempt.near_miss and seat.tinted(Tint.PATTERN)
    assert attempt.do(Command(Verb.CANCEL)).what is What.DONE and not seat.view.card.hint


def test_a_listener_who_applies_a_hint_hears_the_frames_that_it_passes_over():
    seat = drill_on("xy-wing", in_words=True)
    frames = seat.controller.attempt.steps[0].frames
    assert not seat.press("hint hint").heard and seat.title == "Hint 1 of 3"
    assert not seat.view.card.is_minor and seat.press("enter").heard == frames[1].text


def test_a_sprint_records_each_try_once_and_keeps_the_cursor_where_it_was():
    seat = Seat(sprint := Sprint(course := timed_course(), Random(1)))
    assert seat.offers("help") and sprint.may_leave() and sprint.may_leave()
    course.now.now += 50
    seat.press("enter")
    cell, _ = right_move(sprint.attempt)
    make(seat, right_move, seconds=1)
    finish(sprint)
    assert seat.view.cursor.cell == cell and course.skill("last-digit").slowness < 0
    make(seat, right_move)
    seat.press("skip")
    finish(sprint)
    seat.press("cancel")
    course.now.now += 50
    skills = course.player.progress.skills.values()
    assert (sum(s.found for s in skills), sum(s.missed for s in skills)) == (2, 1)
    assert course.player.progress.best_sprint == 2 and sprint.clock.seconds == 6


def test_a_sprint_stays_on_its_hardest_boards_and_a_miss_can_end_it():
    sprint = Sprint(course := timed_course(), Random(1))
    seat = Seat(sprint)
    seat.press("enter")
    said = [make(seat, right_move, seconds=2).words for _ in range(40)]
    assert sum("Now a digit eliminates" in words for words in said[:20]) == 1
    course.now.now += 95
    sprint.skip()
    assert sprint.phase is SprintPhase.OVER and sprint.score == 40


def test_a_workout_of_what_is_due_ends_with_the_offer_of_something_new():
    record_skills(["x-wing", "pointing"], mastered=True)
    seat = Seat(workout_of(timed_course(Player())))
    for _ in range(2):
        make(seat, right_move)
        seat.press("enter")
    assert seat.says.startswith("Done | 2 of 2 at the first try | That is all that is due today.")
    assert seat.says.endswith("Next, a lesson: Last Digit.") and not seat.offers("digit_1")
    assert seat.press("enter").leads_to.technique == "last-digit"


def test_a_guide_is_chosen_whose_first_question_has_one_answer():
    def patterns_there(guide):
        same = [step for step in guide.steps if step.area == guide.step.area]
        return {frozenset(pattern_of(step)) for step in same}

    guides = [Guide(exercise) for exercise in exercises_for("pointing")[:30]]
    assert [g.is_ambiguous for g in guides] == [len(patterns_there(g)) > 1 for g in guides]
    assert len({guide.is_ambiguous for guide in guides}) == 2


def test_a_guide_to_a_pattern_in_no_unit_starts_from_its_first_cell():
    seat = Seat(guide := Guide(exercises_for("xy-wing")[0]), in_words=True)
    first = guide.step.cells[0]
    assert seat.tinted(Tint.AREA) == {first} and seat.view.focus.units == UNITS_OF[first]
    assert any("5" in offer.action.words for offer in seat.view.offers)
    seat.press("hint hint")
    assert seat.view.cursor.cell == first
    assert seat.press("undo").what is What.NOTHING and not guide.refusal
    seat.press("hint hint hint")
    assert seat.title == "Hint" and guide.picked == guide.step.cells
