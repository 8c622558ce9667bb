"""Join two histories of one learner, such as the site's and JupyterLab's."""

import heapq
from collections import Counter
from typing import NamedTuple

from nbhelpers.practice.history import Attempt, History, Record


class _Entry(NamedTuple):
    key: str
    attempt: Attempt

    @property
    def event(self) -> tuple[object, ...]:
        """What happened and when. Its order differs from file to file."""
        if self.attempt.time is None:  # it sums up all that format 1 knew of the exercise
            return (self.key,)
        return self.key, *self.attempt._replace(order=0, missed=tuple(self.attempt.missed))


def merge(history: History, other: History) -> int:
    """Add to `history` whatever only `other` has. Returns the number of attempts added."""
    own, theirs = _entries(history), _entries(other)
    unmatched, new = Counter(entry.event for entry in own), []
    for entry in theirs:
        unmatched[entry.event] -= 1
        if unmatched[entry.event] < 0:
            new.append(entry)
    # Each file keeps its own order, whatever its clock did.
    joined = list(heapq.merge(own, new, key=lambda entry: entry.attempt.time or 0))

    history.records = {
        key: _totals(history.records.get(key, Record()), other.records.get(key, Record()))
        for key in history.records | other.records
    }
    passes = {entry.event for entry in own + theirs if entry.attempt.passed}
    for order, entry in enumerate(joined, start=1):
        record, attempt = history.records[entry.key], entry.attempt
        record.attempts.append(attempt._replace(order=order, passed=entry.event in passes))
        record.failures += _is_listed_failure(attempt)

    orders = {entry.event: order for order, entry in enumerate(joined, start=1)}
    for goal, entries in (history.goal, own), (other.goal, theirs):
        if goal:
            before = [orders[x.event] for x in entries if x.attempt.order <= goal.since]
            goal.since = max(before, default=0)
    history.goal = max(filter(None, [history.goal, other.goal]), key=lambda x: x.made, default=None)
    history.mock = max(
        filter(None, [history.mock, other.mock]), key=lambda x: x.began, default=None
    )
    for key, answer in other.answers.items():
        old = history.answers.get(key)
        if old is None or (answer.time > old.time and answer.code != old.code):
            history.answers[key] = answer._replace(is_merged=True)
    history.add_workshops(other.workshops)
    return len(new)


def _entries(history: History) -> list[_Entry]:
    found = [_Entry(key, x) for key, record in history.records.items() for x in record.attempts]
    return sorted(found, key=lambda entry: entry.attempt.order)


def _is_listed_failure(attempt: Attempt) -> bool:
    return attempt.time is not None and not attempt.passed


def _totals(first: Record, second: Record) -> Record:
    """A record with no attempts yet. Format 1 counted failures without listing them."""
    unlisted = [x.failures - sum(map(_is_listed_failure, x.attempts)) for x in (first, second)]
    return Record(
        passed=first.passed or second.passed,
        failures=max(unlisted),
        mistakes=list(dict.fromkeys(first.mistakes + second.mistakes)),
        standing=first.standing or second.standing,
    )
