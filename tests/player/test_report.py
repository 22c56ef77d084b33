"""What the player is told of their progress, and what is chosen for them."""

import math
from datetime import date, timedelta

import pytest

from ninefold.logic.ladder import TAUGHT
from ninefold.logic.levels import Level
from ninefold.player import model, report, selector
from ninefold.player.daily import FIRST_DAY, DayChoice, Streak
from ninefold.player.model import Observation
from ninefold.player.player import Player
from ninefold.player.selector import Activity, Task
from ninefold.storage.progress import Skill, Strength
from ninefold.storage.results import Summary
from tests.commands import seen
from tests.storage.writing import record_cruxes, record_game, record_skills, record_time

DAY = date(2027, 3, 31)


def player_with(pace=None, games=9, **progress):
    player = Player(today=lambda: DAY)
    if pace:
        progress["strength"] = Strength(-math.log(pace), 0.01, games)
    player.progress = player.progress._replace(**progress)
    return player


def told(lines):
    return [seen(line) for line in lines]


@pytest.mark.parametrize(
    ("proven", "pace", "expected"),
    [
        (
            None,
            0.3,
            "Easy, with one technique that you have yet to find here: Hidden Single in a Box.",
        ),
        (
            Level.MEDIUM,
            0.3,
            "Difficult, with one technique that you have yet to find here: Pointing.",
        ),
        (Level.MEDIUM, 2, "Medium, which at your pace takes about 13 min."),
        (Level.EXPERT, 4, "Difficult, which at your pace takes about 50 min."),
        (
            Level.MASTER,
            0.5,
            "Master, with one technique that you have yet to find here: Finned X-Wing.",
        ),
    ],
)
def test_for_you_is_as_hard_as_the_player_has_time_for(proven, pace, expected):
    order = selector.for_you(player_with(pace, proven=proven))
    assert seen(order.why) == expected and expected.startswith(order.level.title)


def test_a_new_player_is_told_only_what_is_true():
    assert told(report.report(player_with()))[:3] == [
        report.NO_STRENGTH,
        f"What to work on: {report.CANNOT_TELL}",
        "Easy: 0 games, 0 wins.",
    ]
    assert report.technique_words(Player(), "x-wing") == [
        "No game or drill of yours has shown it yet."
    ]


def test_the_report_has_the_strength_the_levels_the_techniques_and_today():
    record_game(Level.EASY, Summary(DAY, True, 100, 0), daily=DAY)
    record_game(Level.EASY, Summary(DAY, False, 100, 0))
    record_time(Level.EASY, 100, DAY)
    record_skills(["x-wing"], mastered=True)
    record_skills(["pointing", "claiming"], tries=(True,))
    history = {DAY - timedelta(n): 1900 - n for n in (40, 2, 0)}
    player = player_with(0.5, strength_by_day=history)
    lines = told(report.report(player))
    assert lines[0] == f"Strength 1900. It was 1860 on 2027-02-19. {report.SCALE}"
    assert lines[2] == "Easy: 2 games, 1 win. Best time 1:40."
    assert lines[-3].startswith("Techniques: 1 mastered, 2 learning, ")
    assert lines[-2:] == ["Streak 1 day.", "1 drill due."]
    assert report.today_parts(player, False) == ["Strength 1900", "Streak 1 day", "1 drill due"]
    assert report.strength_words(player_with(1, games=4)) == "Strength 1500 (provisional)"


@pytest.mark.parametrize(
    ("before", "now", "words"),
    [
        (2, 1, "Faster: from 2.00 times par to 1.00"),
        (1, 2, "Slower: from 1.00"),
        (1, 1, "No clear"),
    ],
)
def test_a_levels_trend(before, now, words):
    assert not report.level_trend(Player(), Level.EXPERT)
    record_cruxes("x-wing", *[1] * 10, against_par=before)
    record_cruxes("x-wing", *[1] * 10, against_par=now)
    assert report.level_trend(Player(), Level.EXPERT).startswith(words)
    assert words not in " ".join(report.report(Player(), hide_strength=True))


def test_a_techniques_page_and_its_json():
    fields = {"found": 5, "missed": 1, "tries": (True, False, True), "due": DAY}
    record_skills(["x-wing"], mastered=True, slowness=math.log(1.5), doubt=0.01, **fields)
    record_cruxes("swordfish", *[4] * 6)
    player = player_with()
    assert told(report.technique_words(player, "x-wing")) == [
        "Mastered.",
        "Found 5 times, and missed 1.",
        "In good time: 2 of the last 3.",
        "Over drills and games, you find it in 1.5 times your usual time.",
        "In games, Fish take you 4.0 times as long as your pace suggests, over 6 cruxes.",
        "It is due in a workout.",
    ]
    techniques = report.as_document(player)["techniques"]
    assert list(techniques["x-wing"].values()) == ["mastered", 5, 1, 1.5, 0, "2027-03-31"]
    assert list(techniques["aic"].values()) == ["new", 0, 0, None, 0, None]
    assert [item.detail for item in report.techniques_menu(player)[:2]] == [
        "new, slow in games",
        "new",
    ]


def test_a_technique_comes_back_within_half_a_year_however_well_it_is_known():
    skill = Skill(mastered=True, interval=127, due=DAY)
    after = model.after_observing(skill, Observation("x-wing", 10, 60, True), 1, DAY)
    assert after.due == DAY + timedelta(180)


@pytest.mark.parametrize(
    ("grade", "right", "then"), [(50, 1, 55), (50, 0, 30), (98, 1, 100), (5, 0, 0)]
)
def test_positions_get_a_little_harder_after_a_right_answer_and_much_easier_after_a_miss(
    grade, right, then
):
    assert model.with_grade(Skill(grade=grade), right).grade == then


def test_a_try_may_take_longer_for_a_slow_player_but_a_quick_one_still_gets_par():
    assert [model.drill_pace(pace) for pace in (0.5, 2)] == [1, 2]
    assert model.time_allowed(1, 1) == 30 and model.time_allowed(50, 2) == 2 * model.time_allowed(
        50, 1
    )


def test_a_techniques_speed_is_measured_against_the_players_own_pace():
    def slowness(seconds, pace, found=True, named=False):
        seen = Observation("x-wing", seconds, 60, found, named)
        return model.after_observing(Skill(), seen, pace, DAY).slowness

    assert slowness(120, 2) == 0 and slowness(30, 1) == pytest.approx(-slowness(120, 1))
    assert 0 < slowness(120, 1, named=True) < slowness(120, 1) < slowness(1, 1, found=False)
    assert slowness(9999, 1) == slowness(480, 1)


@pytest.mark.parametrize(
    ("task", "name", "verb"),
    [
        (Task(Activity.LESSON, technique="notes"), "Notes", "Open the lesson"),
        (Task(Activity.LESSON, technique="x-wing"), "X-Wing", "Open the lesson"),
        (Task(Activity.PUZZLE, technique="x-wing"), "Puzzle: X-Wing", "Play the puzzle"),
    ],
)
def test_a_tasks_name(task, name, verb):
    assert (seen(task.name), task.verb) == (name, verb)


def test_continue_passes_over_what_a_win_has_proved():
    assert selector.next_task(player_with()).activity is Activity.TUTORIAL
    lessons = [selector.next_task(player_with(1, proven=level)).technique for level in Level]
    assert lessons[:4] == ["hidden-single-line", "notes", "pointing", "x-wing"]
    record_skills(["x-wing"], mastered=True)
    task = selector.next_task(player_with())
    assert task.name == "A short workout"
    assert task.why == "1 technique to see again. No more is due, so it takes about 1 min."


def test_the_calendar_keeps_between_its_first_day_and_today():
    choice = DayChoice(DAY)
    choice.turn_day(1)
    assert choice.on_today and "keep it going" in choice.advice(Streak(2, 2, False))
    assert "start one" in choice.advice(Streak(0, 2, False))
    assert "Today counts" in choice.advice(Streak(1, 1, True))
    choice.turn_month(-1)
    choice.follow(DAY + timedelta(1))
    assert choice.day == date(2027, 2, 28) and "past day" in choice.advice(Streak(1, 1, True))
    choice.turn_month(-2)
    choice.turn_day(-1)
    assert choice.day == date(2026, 12, 27)
    choice.choose(date(1999, 1, 1))
    assert choice.day == FIRST_DAY


@pytest.mark.parametrize(
    ("technique", "missed", "mastered"),
    [("bug-plus-one", 2, True), ("bug-plus-one", 3, False), ("x-wing", 3, True)],
)
def test_a_good_run_at_a_guessable_technique_must_outweigh_the_misses(technique, missed, mastered):
    skill, seen = (
        Skill(tries=(True,) * 4, found=4, missed=missed),
        Observation(technique, 9, 60, True),
    )
    assert model.after_observing(skill, seen, 1, DAY).mastered == mastered


@pytest.mark.parametrize(
    ("found", "named", "days"), [(True, False, 5), (False, True, 5), (False, False, 1)]
)
def test_ahead_of_time_only_a_miss_with_no_name_brings_a_technique_back(found, named, days):
    skill = Skill(mastered=True, interval=7, due=DAY + timedelta(5))
    after = model.after_observing(skill, Observation("x-wing", 9, 60, found, named), 1, DAY)
    assert after.due == DAY + timedelta(days)


def test_the_hardest_level_that_was_won_stays_proven_and_the_chart_waits_for_a_sure_strength():
    player, proven = player_with(), []
    for level in (Level.MEDIUM, Level.EXPERT, Level.EASY, Level.EASY, Level.EASY):
        assert not player.progress.strength_by_day
        player.record_play(model.Played(level, True, True, 1, 1, (), ()))
        proven.append(player.progress.proven)
    assert proven[:3] == [Level.MEDIUM, Level.EXPERT, Level.EXPERT]
    assert player.progress.strength_by_day == {DAY: 1500}


def test_a_day_of_drills_is_one_point_of_a_techniques_history_and_only_a_better_sprint_is_kept():
    player = player_with()
    for score in (5, 3):
        player.record_tries([Observation("x-wing", 120, 60, True, named=True)] * 2)
        player.record_sprint("easy", score)
    (reading,) = player.skill("x-wing").history
    assert reading > 100 and player.progress.best_sprint == 5


@pytest.mark.parametrize("start", ["tutorial", "drill", "win"])
def test_any_start_ends_being_a_newcomer(start):
    if start == "tutorial":
        Player().record_lesson("rules")
    elif start == "drill":
        record_skills(["x-wing"], drilled=DAY)
    else:
        record_game(Level.EASY, Summary(DAY, True, 100, 0))
    assert not selector.is_newcomer(Player()) and not selector.due(Player())


def test_what_is_longest_overdue_comes_first():
    record_skills(["pointing"], mastered=True, due=DAY)
    record_skills(["x-wing"], mastered=True, due=DAY - timedelta(9))
    record_skills(["claiming", "reveal"], mastered=True)
    assert selector.due(player_with()) == ["claiming", "x-wing", "pointing"]


@pytest.mark.parametrize(
    ("technique", "fields", "activity"),
    [
        ("aic", {}, Activity.LESSON),
        ("aic", {"mastered": True}, Activity.WORKOUT),
        ("x-wing", {"drilled": FIRST_DAY}, Activity.WORKOUT),
        ("x-wing", {"mastered": True, "due": date.max}, Activity.WORKOUT),
    ],
)
def test_a_weakness_gets_its_lesson_only_if_it_is_new_and_nothing_is_due(
    technique, fields, activity
):
    record_cruxes("x-wing", *[4] * 6)
    record_skills([technique], **fields)
    assert selector.next_task(player_with()).activity is activity


def test_after_notes_comes_pointing_and_after_everything_a_sprint():
    Player().record_lesson("notes")
    assert selector.next_task(player_with(1, proven=Level.MEDIUM)).technique == "pointing"
    record_skills(TAUGHT, mastered=True, due=date.max)
    assert selector.next_task(player_with()).activity is Activity.SPRINT


def test_a_trend_is_of_one_levels_latest_wins():
    record_cruxes("x-wing", *[1] * 40, against_par=9)
    record_cruxes("x-wing", *[1] * 80, against_par=2)
    record_cruxes("x-wing", *[1] * 9, against_par=None)
    record_cruxes("x-wing", *[1] * 9, against_par=9, level=Level.EASY)
    assert report.level_trend(Player(), Level.EXPERT).startswith("No clear change")


def test_a_weakness_costs_the_time_over_the_players_pace():
    record_cruxes("x-wing", *[4] * 6, expected=100)
    assert report.as_document(Player())["techniques"]["x-wing"]["cost"] == 300
