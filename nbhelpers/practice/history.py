"""What a progress file holds, and how it is stored. docs/learning.md describes the format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

FORMAT = 2
PASSED = "passed"  # what is left standing after a right answer


class Attempt(NamedTuple):
    order: int  # counts up across the file, whatever the clock does
    time: int | None  # seconds since 1970; unknown for what format 1 recorded
    passed: bool
    mistake: str | None = None
    missed: Sequence[int] = ()  # the key points that a spoken answer lacked


@dataclass
class Record:
    """The history of one exercise, skill or question."""

    passed: bool = False
    failures: int = 0
    mistakes: list[str] = field(default_factory=list)
    standing: str = field(default="", compare=False)  # digests of the answers in its cells
    attempts: list[Attempt] = field(default_factory=list, compare=False)


@dataclass
class Goal:
    """The interview to prepare for."""

    day: date
    level: int
    minutes: int  # a day
    diagnostic: list[str]  # the ids of its questions
    since: int  # the order of the last attempt before it was drawn
    made: int = field(default=0, compare=False)  # the time at which it was last changed


class Mark(NamedTuple):
    """How one question went."""

    passed: bool
    mistake: str | None = None
    missed: Sequence[int] = ()


@dataclass
class Sitting:
    """The latest mock interview, finished or not."""

    level: int
    minutes: int
    steps: list[str]  # ids
    began: int  # the time at which the present step was shown
    marks: list[Mark] = field(default_factory=list)
    seconds: list[int] = field(default_factory=list)  # for each step that has a mark
    draft: str = ""  # the code typed so far
    is_waiting: bool = False  # whether the present step has yet to be shown


class Answer(NamedTuple):
    """The latest code written for an exercise."""

    time: int
    code: str
    is_merged: bool = False  # written elsewhere, and so kept until it is taken up or bettered


@dataclass
class History:
    records: dict[str, Record] = field(default_factory=dict)
    goal: Goal | None = None
    mock: Sitting | None = None
    workshops: list[dict[str, Any]] = field(default_factory=list)  # the stamps of the kits used
    answers: dict[str, Answer] = field(default_factory=dict)  # by the exercise's id

    @property
    def last_order(self) -> int:
        return max((x.attempts[-1].order for x in self.records.values() if x.attempts), default=0)

    def add(self, key: str, mark: Mark, time: int, digest: str = "", cells: int = 1) -> None:
        """Note an attempt, unless its `digest` shows that one of its `cells` has run again."""
        entry = self.records.setdefault(key, Record())
        if digest in entry.standing.split():
            return
        entry.attempts.append(Attempt(self.last_order + 1, time, *mark))
        entry.passed |= mark.passed
        entry.failures += not mark.passed
        entry.standing = (
            " ".join(f"{entry.standing} {digest}".split()[-cells:]) if digest else entry.standing
        )
        if mark.mistake and mark.mistake not in entry.mistakes:
            entry.mistakes.append(mark.mistake)

    def add_answer(self, key: str, code: str, time: int, passed: bool) -> None:
        old = self.answers.get(key)
        if old and old.code == code:
            self.answers[key] = Answer(old.time, code)
        elif passed or not (old and old.is_merged):
            self.answers[key] = Answer(time, code)

    def add_workshops(self, stamps: Sequence[dict[str, Any]]) -> None:
        self.workshops += [stamp for stamp in stamps if stamp not in self.workshops]

    def take_back(self, key: str, time: int) -> None:
        """Forget the self-marked answer that was given at this time."""
        entry = self.records.get(key, Record())
        if given := [attempt for attempt in entry.attempts if attempt.time == time]:
            entry.attempts.remove(given[-1])
            entry.failures -= not given[-1].passed
            entry.passed = any(attempt.passed for attempt in entry.attempts)
            if not entry.attempts:
                del self.records[key]

    def as_json(self) -> str:
        stored = {
            "format": FORMAT,
            "records": {key: vars(entry) for key, entry in self.records.items()},
            "goal": self.goal and vars(self.goal) | {"day": self.goal.day.isoformat()},
            "mock": self.mock and vars(self.mock),
            "workshops": self.workshops,
            "answers": self.answers,
        }
        return json.dumps(stored)


def from_stored(stored: dict[str, Any]) -> History:
    """Raises ValueError, TypeError, KeyError or AttributeError for what no release wrote."""
    history = History({key: _record(**fields) for key, fields in stored["records"].items()})
    if stored["format"] == 1:  # which kept totals alone, with no times
        for order, (key, entry) in enumerate(history.records.items(), start=1):
            entry.attempts = [Attempt(order, None, entry.passed)]
            entry.standing = stored.get("standing", {}).get(key, PASSED * entry.passed)
    history.add_workshops(stored.get("workshops", []))
    _require(dict, *history.workshops)
    for key, row in stored.get("answers", {}).items():
        answer = history.answers[key] = Answer(*row)
        _require(int, answer.time)
        _require(str, answer.code)
        _require(bool, answer.is_merged)
    if goal := stored.get("goal"):
        history.goal = Goal(**goal | {"day": date.fromisoformat(goal["day"])})
        _require(int, goal["level"], goal["minutes"], goal["since"], history.goal.made)
        _require(str, *goal["diagnostic"])
    if mock := stored.get("mock"):
        history.mock = Sitting(**mock | {"marks": [_mark(*row) for row in mock["marks"]]})
        _require(int, mock["level"], mock["minutes"], mock["began"], *mock["seconds"])
        _require(bool, history.mock.is_waiting)
        _require(str, mock["draft"], *mock["steps"])
    return history


def _record(attempts: Sequence[Sequence[Any]] = (), **totals: Any) -> Record:
    entry = Record(**totals)
    _require(bool, entry.passed)
    _require(list, entry.mistakes)
    _require(str, entry.standing, *entry.mistakes)
    if type(entry.failures) is not int or entry.failures < 0:
        raise ValueError("failures must be a count")
    for order, time, *mark in attempts:
        _require(int, order, time or 0)
        entry.attempts.append(Attempt(order, time, *_mark(*mark)))
    return entry


def _mark(passed: bool, mistake: str | None, missed: Sequence[int]) -> Mark:
    _require(bool, passed)
    _require(str, mistake or "")
    _require(int, *missed)
    return Mark(passed, mistake, tuple(missed))


def _require(kind: type, *values: Any) -> None:
    for value in values:
        if type(value) is not kind:
            raise TypeError(f"expected {kind.__name__}")
