"""How a class has fared at each task."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from nbhelpers.course.class_report.learners import Learner
from nbhelpers.course.class_report.tasks import Task
from nbhelpers.practice.history import Record

State = Literal["right first time", "passed", "stuck", "not tried"]
STATES: tuple[State, ...] = "right first time", "passed", "stuck", "not tried"
_MISTAKES_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Standing:
    """One learner at one task."""

    learner: Learner
    state: State
    failures: int = 0
    mistakes: Sequence[str] = ()  # the latest comes last

    @property
    def latest(self) -> str:
        return self.mistakes[-1] if self.mistakes else ""


@dataclass(frozen=True)
class Row:
    """The whole class at one task."""

    task: Task
    standings: Sequence[Standing]

    @cached_property
    def counts(self) -> Counter[State]:
        return Counter(standing.state for standing in self.standings)

    @property
    def passed(self) -> int:
        return self.counts["right first time"] + self.counts["passed"]

    @property
    def stuck(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.state == "stuck"]


@dataclass(frozen=True)
class CommonMistake:
    task: Task
    name: str
    made: int  # by this many learners
    stuck: int  # of whom this many have not passed

    @property
    def place(self) -> str:
        return self.task.places.get(self.name, self.task.place)


def rows(tasks: Sequence[Task], learners: Sequence[Learner]) -> list[Row]:
    return [Row(x, [_standing(y, x, y.records.get(x.key)) for y in learners]) for x in tasks]


def commonest(found: Sequence[Row]) -> list[CommonMistake]:
    mistakes = []
    for row in found:
        made = Counter(name for standing in row.standings for name in standing.mistakes)
        stuck = Counter(name for standing in row.stuck for name in standing.mistakes)
        mistakes += [CommonMistake(row.task, name, n, stuck[name]) for name, n in made.items()]
    return sorted(mistakes, key=lambda x: (-x.made, -x.stuck, x.name))[:_MISTAKES_SHOWN]


def _standing(learner: Learner, task: Task, record: Record | None) -> Standing:
    if record is None:
        return Standing(learner, "not tried")
    latest_first = [*(x.mistake for x in reversed(record.attempts)), *reversed(record.mistakes)]
    named = [x for x in dict.fromkeys(latest_first) if x]
    mistakes = [name for name in reversed(named) if name not in task.invited]
    failures = max(0, record.failures - (len(named) - len(mistakes)))
    # Each of a drill's problems is new, so an old success says less than the latest try.
    has_passed = (
        record.attempts[-1].passed if task.kind == "drill" and record.attempts else record.passed
    )
    if not has_passed:
        return Standing(learner, "stuck", failures, mistakes)
    # Format 1 kept no times, and no order either.
    at_once = not failures or any(first.passed and first.time for first in record.attempts[:1])
    return Standing(learner, "right first time" if at_once else "passed", failures, mistakes)
