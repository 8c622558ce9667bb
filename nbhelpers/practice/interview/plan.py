"""A plan for each day before an interview. It is made afresh from the latest results."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from nbhelpers.practice import schedule
from nbhelpers.practice.exercise import Section
from nbhelpers.practice.history import Goal, History, Record
from nbhelpers.practice.interview import mock
from nbhelpers.practice.interview.bank import (
    Bank,
    Coding,
    Step,
    is_missed,
    require_level,
    require_minutes,
)
from nbhelpers.practice.interview.questions import MOCK_MINUTES, Calculation, InterviewQuestion
from nbhelpers.practice.items import Item

DIAGNOSTIC_MINUTES = 10
REREADING_MINUTES = 5
MOST_DAYS, MOST_MINUTES = 365, 480
_FIRST_GAP = timedelta(2)  # after which the schedule brings back a question that was known


@dataclass
class Day:
    date: date
    reread: list[Section] = field(default_factory=list)
    again: list[Step] = field(default_factory=list)
    new: list[Step] = field(default_factory=list)
    mock_minutes: int = 0

    @property
    def minutes(self) -> int:
        asked = sum(step.minutes for step in [*self.again, *self.new])
        return REREADING_MINUTES * len(self.reread) + asked + self.mock_minutes


def new_goal(
    day: date | str, level: int, minutes: int, bank: Bank, history: History, now: int
) -> Goal:
    """Changing only the date or the minutes keeps the diagnostic that was taken."""
    require_level(level)
    require_minutes(minutes, mock.SHORTEST, MOST_MINUTES)
    try:
        day = datetime.fromisoformat(str(day).strip()).date()
    except ValueError:
        raise ValueError(f"Write the date as year-month-day, and not as {day!r}.") from None
    today, old = date.fromtimestamp(now), history.goal
    if not 0 <= (day - today).days <= MOST_DAYS:
        raise ValueError(f"Give a date from today, {today}, to a year from now.")
    if old and old.level == level and old.day >= today:
        return Goal(day, level, minutes, old.diagnostic, old.since, now)
    questions = _diagnostic(bank, level, random.Random())
    return Goal(day, level, minutes, [x.id for x in questions], history.last_order, now)


def diagnostic_left(goal: Goal, bank: Bank, records: Mapping[str, Record]) -> list[Step]:
    return [
        bank.by_id[key]
        for key in goal.diagnostic
        if key in bank.by_id
        and not any(x.order > goal.since for x in records.get(key, Record()).attempts)
    ]


def plan(goal: Goal, bank: Bank, history: History, now: int) -> tuple[list[Day], list[Step]]:
    """The days from today to the eve of the interview, and what does not fit into them."""
    today, records = date.fromtimestamp(now), history.records
    questions, weights = bank.questions(goal.level), bank.weights(records)
    known = schedule.standings([Item(x, x.section) for x in questions], records, now)
    due = {bank.by_id[x.item.key]: x.due for x in sorted(known, key=lambda x: not x.is_missed)}
    unmet: list[Step] = [x for x in questions if x.id not in records]
    unmet += [x for x in bank.coding(goal.level) if x.id not in records or is_missed(records[x.id])]
    unmet.sort(key=lambda step: (-weights[step], bank.levels[step]))
    reread = list(dict.fromkeys(x.section for x in questions if is_missed(records.get(x.id))))
    spent = _minutes_spent(bank, records, now)

    days = [Day(today + timedelta(i)) for i in range(max((goal.day - today).days, 1))]
    for day in days:
        room = goal.minutes - (spent if day.date == today else 0)
        is_mock_day = (days[-1].date - day.date).days % 7 == 0 and not _sat_a_mock(
            history, day.date
        )
        owed = sum(x.minutes + REREADING_MINUTES for x in due if is_missed(records.get(x.id)))
        for_mock = min(room - min(owed, room // 2), MOCK_MINUTES) * is_mock_day
        for_mock *= for_mock >= mock.SHORTEST
        room -= for_mock
        while reread and day.minutes + REREADING_MINUTES <= room / 3:
            day.reread.append(reread.pop(0))
        for step in [x for x in due if due[x] <= day.date]:
            if day.minutes + step.minutes <= (room * 2 / 3 if unmet else room):
                day.again.append(step)
                del due[step]
        _add_new(day, unmet, room)
        day.mock_minutes = for_mock
        due |= {x: day.date + _FIRST_GAP for x in day.new if not isinstance(x, Coding)}
    return days, unmet


def _add_new(day: Day, unmet: list[Step], room: int) -> None:
    """Questions come first, but each day has some code to write if half of it is enough."""
    coding = [x for x in unmet if isinstance(x, Coding) and x.minutes <= (room - day.minutes) / 2]
    for step in [*coding[:1], *sorted(unmet, key=lambda step: isinstance(step, Coding))]:
        if step in unmet and day.minutes + step.minutes <= room:
            day.new.append(step)
            unmet.remove(step)
    day.new.sort(key=lambda step: isinstance(step, Coding))


def _diagnostic(bank: Bank, level: int, chance: random.Random) -> Sequence[InterviewQuestion]:
    """One calculation and some spoken questions, each from a different lesson."""
    questions = chance.sample(bank.questions(level), len(bank.questions(level)))
    asked: list[InterviewQuestion] = [next(x for x in questions if isinstance(x, Calculation))]
    for question in (x for x in questions if not isinstance(x, Calculation)):
        fits = sum(x.minutes for x in asked) + question.minutes <= DIAGNOSTIC_MINUTES
        if fits and question.section.notebook not in {x.section.notebook for x in asked}:
            asked.insert(0, question)
    return asked


def _minutes_spent(bank: Bank, records: Mapping[str, Record], now: int) -> int:
    """What was done today, at the minutes allowed for it."""
    days, today = schedule.days_of_attempts(records, now), date.fromtimestamp(now)
    spent = 0
    for step in bank.levels:
        attempts = records.get(step.id, Record()).attempts
        if places := [i for i, x in enumerate(attempts) if days.get(x.order) == today]:
            follows_a_miss = any(i and not attempts[i - 1].passed for i in places)
            spent += step.minutes + REREADING_MINUTES * follows_a_miss
    return spent


def _sat_a_mock(history: History, day: date) -> bool:
    """On that day, or the one before."""
    sitting = history.mock
    if sitting is None or len(sitting.marks) < max(len(sitting.steps), mock.FEWEST_STEPS):
        return False
    return day - date.fromtimestamp(sitting.began) in (timedelta(0), timedelta(1))
