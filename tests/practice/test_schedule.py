import random
from collections import Counter
from datetime import date, datetime

import pytest

from nbhelpers.exercises import lessons
from nbhelpers.lessons.reviewing import items
from nbhelpers.practice import progress, schedule
from nbhelpers.practice.display.overview import picture
from nbhelpers.practice.history import History, Mark
from nbhelpers.practice.overview import overview

DAY = 86_400
START = int(datetime(2027, 3, 1, 12).timestamp())
BY_KEY = {item.key: item for item in items()}
SKILL, OTHER = "drill-base-rate", "drill-odds"


def history_of(*attempts):
    history = History()
    for key, day, *mark in attempts:
        history.add(key, Mark(*mark), START + int(day * DAY))
    return history


def on_day(day, history):
    known = schedule.standings(items(), history.records, START + int(day * DAY))
    return {standing.item.key: standing for standing in known}


def test_only_what_has_been_met_is_scheduled_and_an_exercise_introduces_its_skill():
    history = history_of(("odds-both-ways", 0, False), ("odds-both-ways", 0, True))
    assert {key: x.state for key, x in on_day(0, history).items()} == {OTHER: "shaky"}
    assert on_day(1, history)[OTHER].state == "due"


def test_a_miss_stays_due_until_it_is_passed():
    attempts = [(SKILL, 0, True), (SKILL, 2, True)]
    assert on_day(3, history_of(*attempts))[SKILL].state == "solid"
    attempts.append((SKILL, 3, False))
    assert all(on_day(day, history_of(*attempts))[SKILL].state == "due" for day in (3, 4, 400))
    assert on_day(3, history_of(*attempts, (SKILL, 3, True)))[SKILL].state == "shaky"


def test_cramming_on_one_day_makes_nothing_solid():
    assert on_day(0, history_of(*[(SKILL, 0, True)] * 30))[SKILL].state == "shaky"


def test_a_set_is_short_and_mixed_and_starts_with_misses_and_then_the_learners_own_mistakes():
    history = history_of(
        *((key, 0, True) for key in BY_KEY),
        ("drill-z-score", 1, False, "sign lost"),
        ("drill-z-score", 1, True),
        ("interview-why-logs", 1, False),
    )
    chosen = schedule.next_set(list(on_day(30, history).values()))
    assert len(chosen) == 8 and len({type(x.item.source) for x in chosen}) > 1
    assert chosen[0].item.key == "interview-why-logs"
    assert all("sign lost" in x.item.traps for x in chosen[1:3])


@pytest.mark.parametrize("jump", [-20_000, -9000, -300, 300, 30_000])
def test_a_day_with_a_wrong_clock_never_delays_anything_or_spoils_the_rest(jump):
    before = [(key, day, True) for day in (0, 2) for key in (SKILL, OTHER)]
    after = [("drill-two-urns", day, True) for day in (4, 5)]
    true, jumped = (history_of(*before, (SKILL, day, True), *after) for day in (3, jump))
    assert on_day(5, jumped)[SKILL].due <= on_day(5, true)[SKILL].due
    assert on_day(5, jumped)[SKILL].state == "solid"
    assert on_day(5, jumped)[OTHER] == on_day(5, true)[OTHER]
    assert len(on_day(jump, jumped)) == 3


@pytest.mark.parametrize("jump", [-2000, 400])
def test_what_was_only_ever_done_under_a_wrong_clock_is_due(jump):
    assert on_day(2, history_of((SKILL, jump, True)))[SKILL].state == "due"
    assert on_day(2, history_of((SKILL, jump, True), (OTHER, 2, True)))[SKILL].state == "due"


def test_a_learner_who_forgets_gets_misses_back_and_is_left_alone_on_what_is_known():
    """Memory fades by halves, which is not the curve that the schedule assumes."""
    chance, history, asked = random.Random(0), History(), Counter()
    met = chance.sample(items(), 30)
    hard = {item.key for item in met[:6]}
    half_life = {item.key: 2.0 if item.key in hard else 20.0 for item in met}
    last_seen, owed, misses, recent = dict.fromkeys(half_life, 0), set(), 0, Counter()
    for item in met:
        history.add(item.key, Mark(True), START)
    for day in range(1, 181):
        now = START + day * DAY
        today = {
            x.item.key for x in schedule.next_set(schedule.standings(met, history.records, now))
        }
        assert owed <= today
        owed = set()
        for key in sorted(today):
            knew = chance.random() < 0.5 ** ((day - last_seen[key]) / half_life[key])
            half_life[key] *= (1.15 if key in hard else 4) if knew else 1
            history.add(key, Mark(knew), now)
            last_seen[key], misses = day, misses + (not knew)
            owed |= set() if knew else {key}
            asked[key] += 1
            recent[key] += day > 150
    easy = half_life.keys() - hard
    assert misses > 20
    assert min(asked[key] for key in hard) > 2 * sum(asked[key] for key in easy) / len(easy)
    assert sum(recent[key] for key in easy) < len(easy)
    assert all(on_day(180, history)[key].state == "solid" for key in easy - owed)


def test_the_terminal_and_the_picture_show_the_same_states(learner_folder, monkeypatch):
    history = history_of(
        (SKILL, 0, True), (SKILL, 2, True), (OTHER, 3, True), ("interview-why-logs", 3, False)
    )
    (learner_folder / progress.FILE_NAME).write_text(history.as_json(), encoding="utf-8")
    monkeypatch.setattr(progress, "now", lambda: START + 3 * DAY)
    *_, memory, misses, next_step = overview(
        list(lessons().values()), learner_folder, items()
    ).split("\n\n")
    rows = [line.split() for line in memory.splitlines()[1:]]
    assert rows == [["01_bayes_theorem", "1", "1", "-"], ["03_log_space", "-", "-", "1"]]
    assert BY_KEY["interview-why-logs"].title in misses
    assert next_step == "Next: a review, in 30_practice. 1 is due."
    html = picture(list(on_day(3, history).values()), links={})
    assert all(f" 1 {state}" in html for state in ("solid", "shaky", "due"))
    assert f"(due {date(2027, 3, 4)})" in html
