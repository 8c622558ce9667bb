"""Exercises that are probed in stages, with a line of a scorecard for each stage."""

import inspect
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from nbhelpers.practice import slips
from nbhelpers.practice.exercise import Exercise, Mistake
from nbhelpers.practice.feedback import Feedback
from nbhelpers.practice.limit import Limit, Stopped
from nbhelpers.practice.trial import Outcome, attempt
from nbhelpers.practice.values import (
    describe,
    describe_arguments,
    form_of,
    numbers_in,
    same,
    shape_of,
)

Outcomes = list[list[Outcome]]  # for each probe, for each of its cases


@dataclass(frozen=True)
class Probe:
    """One line of a scorecard. `run(answer, *case)` must give the right result for every case."""

    name: str
    about: str
    run: Callable[..., Any]
    cases: Sequence[Sequence[Any]]  # smallest first

    def outcomes(self, answer: Any, limit: Limit | None = None) -> list[Outcome]:
        return [attempt(partial(self.run, answer), case, limit) for case in self.cases]

    def describe(self, case: Sequence[Any]) -> str:
        _, *names = inspect.signature(self.run).parameters
        return describe_arguments(names, case)


def agree(actual: Outcome, expected: Outcome, tolerance: float) -> bool:
    """Whether two calls returned the same values, or raised the same kind of exception."""
    if actual.error or expected.error:
        return expected.error is not None and isinstance(actual.error, type(expected.error))
    return same(actual.value, expected.value, absolute=tolerance)


def score_line(passed: bool, name: str, about: str) -> str:
    return f"1. {'✓' if passed else '✗'} **{name}{'' if passed else ' (failed)'}:** {about}"


@dataclass(kw_only=True, repr=False, eq=False)
class Scored(Exercise):
    """Code passes if it behaves like `answer` on every probe. The first failure is explained."""

    probes: Sequence[Probe]
    tolerance: float = 1e-4

    def outcomes(self, answer: Any, limit: Limit | None = None) -> Outcomes:
        limit = limit or Limit()
        return [probe.outcomes(answer, limit) for probe in self.probes]

    @cached_property
    def expected(self) -> Outcomes:
        return [probe.outcomes(self.answer) for probe in self.probes]  # which needs no limit

    def scorecard(self, actual: Outcomes) -> list[str]:
        return [
            score_line(passed, probe.name, probe.about)
            for probe, passed in zip(self.probes, self.matches(actual, self.expected), strict=True)
        ]

    def matches(self, actual: Outcomes, other: Outcomes) -> list[bool]:
        """For each probe, whether two answers behaved alike."""
        alike = partial(agree, tolerance=self.tolerance)
        return [all(map(alike, mine, theirs)) for mine, theirs in zip(actual, other, strict=True)]

    def verdict(self, answer: Any, actual: Outcomes) -> Feedback:
        """The feedback that goes below the scorecard."""
        passed = self.matches(actual, self.expected)
        if all(passed):
            return Feedback("passed")
        stage = passed.index(False)
        probe = self.probes[stage]
        pairs = list(zip(actual[stage], self.expected[stage], strict=True))
        failing = [agree(*pair, self.tolerance) for pair in pairs].index(False)
        yours, right = pairs[failing]
        details = self.failure(probe, probe.cases[failing], yours, right)
        if yours.has_gap:
            return slips.GAP_LEFT
        if mistake := self._recognise(actual, stage, failing):
            return self.diagnosis(mistake, details)
        alike = partial(agree, tolerance=self.tolerance)
        calls = [
            slips.Call(earlier.run, *rest, alike)
            for earlier, mine, ours in zip(
                self.probes[: stage + 1], actual, self.expected, strict=False
            )
            for rest in zip(earlier.cases, mine, ours, strict=True)
        ]
        if slip := self.slip_in(answer, calls):
            return slip.feedback(details)
        if yours.error and (isinstance(yours.error, Stopped) or not right.error):
            return slips.exception_feedback(yours, details)
        return Feedback("failed", _advice(yours, right), details)

    def slip_in(self, answer: Any, calls: Sequence[slips.Call]) -> slips.Slip | None:
        return slips.diagnose(answer, self.answer, calls)

    def failure(self, probe: Probe, case: Sequence[Any], yours: Outcome, right: Outcome) -> str:
        comparison = _comparison(yours, right, self.tolerance)
        return f"{probe.describe(case)}\n\n{comparison}{yours.output}"

    def not_callable(self, answer: Any) -> Feedback:
        advice = f"`{self.name}` must be the code itself: name it without calling it."
        return Feedback("failed", advice, f"It was given: {describe(answer)}")

    def _recognise(self, actual: Outcomes, stage: int, failing: int) -> Mistake | None:
        """The known mistake that behaves alike up to the first failure, whatever follows it."""

        def alike(mine: Outcome, theirs: Outcome) -> bool:
            both_broke = mine.error is not None and mine.resembles(theirs)  # `math` raises for nan
            return both_broke or agree(mine, theirs, self.tolerance)

        def suspected(mistake: Mistake) -> bool:
            at_failure = self.probes[stage].outcomes(mistake.answer)[: failing + 1]
            return all(map(alike, actual[stage], at_failure)) and all(
                all(map(alike, mine, probe.outcomes(mistake.answer)))
                for mine, probe in zip(actual, self.probes[:stage], strict=False)
            )

        suspects = list(filter(suspected, self.mistakes))
        if len(suspects) > 1:  # the rest of the probe's cases may tell them apart
            rest = self.probes[stage].outcomes
            suspects = [x for x in suspects if all(self.matches([actual[stage]], [rest(x.answer)]))]
        return suspects[0] if suspects else None


def under(scorecard: Sequence[str], feedback: Feedback) -> Feedback:
    """The same feedback, with a scorecard above its advice."""
    return replace(feedback, advice="\n".join([*scorecard, "", feedback.advice]))


def _parts(yours: Outcome, right: Outcome) -> list[tuple[Any, Outcome, Outcome]]:
    """Two results with the same keys, such as the names of methods, are compared key by key."""
    a, b = yours.value, right.value
    if isinstance(a, dict) and isinstance(b, dict) and a.keys() == b.keys():
        return [(key, Outcome(a[key]), Outcome(b[key])) for key in b]
    return [("", yours, right)]


def _comparison(yours: Outcome, right: Outcome, tolerance: float) -> str:
    lines = []
    for key, mine, target in _parts(yours, right):
        if agree(mine, target, tolerance):
            continue
        wanted = type(target.error).__name__ if target.error else target
        name = key if isinstance(key, str) else f"label {describe(key)}"
        heading, indent = ([f"{name}:"], "  ") if name else ([], "")
        lines += [*heading, f"{indent}expected: {wanted}", f"{indent}yours:    {mine}"]
    return "\n".join(lines)


def _advice(yours: Outcome, right: Outcome) -> str:
    """Say what can be said about an unforeseen failure."""
    if right.error:
        return f"This input must raise `{type(right.error).__name__}`."
    parts = [(mine.value, target.value) for _, mine, target in _parts(yours, right)]
    if any(mine is None for mine, _ in parts):
        return "Your code returned nothing on this input. Does every path end in a `return`?"
    # A target in words, such as "probabilities that add up to 1", has no shape.
    if any(form_of(a) != form_of(b) for a, b in parts if not isinstance(b, str)):
        return "Your result does not have the shape that was asked for."
    for mine, target in parts:
        if _rows_add_up_to_one(target) and not _rows_add_up_to_one(mine):
            if all(number <= 0 for number in numbers_in(mine)) and any(numbers_in(mine)):
                return "These look like logs. Exponentiate them, and make each row add up to 1."
            return "Each row of probabilities must add up to 1, and yours do not."
    return "This is the first input on which your code goes wrong."


def _rows_add_up_to_one(table: Any) -> bool:
    return len(shape_of(table)) == 2 and all(
        math.isclose(sum(numbers_in(row)), 1, abs_tol=1e-3) for row in table
    )
