"""Choose the questions of a mock interview, favouring what a learner has found hard."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from nbhelpers.practice.exercise import Exercise
from nbhelpers.practice.interview.questions import (
    MOCK_MINUTES,
    SPOKEN_MINUTES,
    Calculation,
    InterviewQuestion,
)
from nbhelpers.practice.lesson import Lesson
from nbhelpers.practice.progress import Record

FEWEST_SPOKEN = 3

Asked = TypeVar("Asked", bound=InterviewQuestion)


@dataclass(frozen=True)
class MockInterview:
    spoken: Sequence[InterviewQuestion]
    calculation: Calculation
    coding: Sequence[Exercise]  # all those under one heading: a bug hunt has two


class Weakness:
    """How much more often than usual each item should be drawn, given a learner's records."""

    def __init__(self, lessons: Sequence[Lesson], records: Mapping[str, Record]) -> None:
        self._records = records
        self._trouble = {
            lesson.notebook: sum(_trouble(records[key]) for key in _ids(lesson) if key in records)
            for lesson in lessons
        }

    def weight(self, item: InterviewQuestion | Exercise) -> float:
        """1 for an untried item from a lesson that gave no trouble."""
        record = self._records.get(item.id, Record())
        own = 0.25 if record.passed and not record.failures else 1 + 7 * _trouble(record)
        sections = [item.section]
        if isinstance(item, Exercise):
            sections += [mistake.section for mistake in item.mistakes if mistake.section]
        lesson = max(self._trouble.get(section.notebook, 0) for section in sections)
        return own * (1 + 2 * min(lesson, 3))


def draw(
    questions: Sequence[InterviewQuestion],
    coding_tasks: Sequence[Exercise],
    weakness: Weakness,
    chance: random.Random,
) -> MockInterview:
    """A coding task, a calculation, and spoken questions to fill the rest of the time."""

    def pick(items: Sequence[Asked]) -> Asked:
        return chance.choices(items, [weakness.weight(item) for item in items])[0]

    by_heading = [list(tasks) for _, tasks in groupby(coding_tasks, lambda task: task.section)]
    weights = [max(map(weakness.weight, tasks)) for tasks in by_heading]
    coding = chance.choices(by_heading, weights)[0]
    calculation = pick([q for q in questions if isinstance(q, Calculation)])
    spoken: list[InterviewQuestion] = []
    spare_minutes = MOCK_MINUTES - calculation.minutes - sum(task.minutes for task in coding)
    while spare_minutes >= SPOKEN_MINUTES:
        longest = spare_minutes - SPOKEN_MINUTES * max(FEWEST_SPOKEN - len(spoken) - 1, 0)
        left = [q for q in questions if not isinstance(q, Calculation) and q not in spoken]
        topics = [q.topic for q in spoken[-2:]]  # so that no one kind fills the interview
        spoken.append(pick([q for q in left if q.topic not in topics and q.minutes <= longest]))
        spare_minutes -= spoken[-1].minutes
    return MockInterview(sorted(spoken, key=questions.index), calculation, coding)


def _ids(lesson: Lesson) -> list[str]:
    return [task.id for task in lesson.exercises] + [question.id for question in lesson.quiz]


def _trouble(record: Record) -> float:
    """1 for something failed and never passed; less if it has also been passed."""
    if not record.failures:
        return 0
    return 0.25 if record.passed else 1
