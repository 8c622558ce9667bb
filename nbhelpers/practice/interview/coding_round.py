"""Timed exercises, written from a blank cell."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from nbhelpers.practice.feedback import Feedback
from nbhelpers.practice.interview.clock import Clock
from nbhelpers.practice.interview.scorecard import Scored, agree, score_line, under
from nbhelpers.practice.limit import Limit
from nbhelpers.practice.slips import integers
from nbhelpers.practice.trial import attempt, is_stub
from nbhelpers.practice.variants import standalone_source

# Only these count. Others run unasked, as when IPython shows a value or an old figure is freed.
_READY_MADE = {"nbhelpers", "numpy", "pandas", "scipy", "sklearn"}
_ONLY_A_SKELETON = Feedback("unattempted", "The outline is there. Now write the code inside it.")


@dataclass(kw_only=True, repr=False, eq=False)
class CodingRound(Scored):
    """A function or class, to be written in `minutes` with no other `libraries` than these."""

    libraries: Sequence[str] = ("numpy", "scipy", "pandas")

    @cached_property
    def clock(self) -> Clock:
        return Clock(self.minutes)

    def introduction(self) -> list[tuple[str, str]]:
        return [("markdown", self.statement), ("code", f'exercise("{self.id}").timer()')]

    def timer(self) -> None:
        """Show the button that starts the clock."""
        from nbhelpers.practice.display.timer import show_clock

        show_clock(self.clock)

    def report(self, feedback: Feedback, code: str = "") -> None:
        super().report(feedback, code)
        if feedback.passed:
            self.clock.stop()

    def judge(self, answer: Any) -> Feedback:
        if answer is ...:
            return Feedback("unattempted", "Replace the line that holds `...` with your code.")
        if _is_skeleton(answer):
            return _ONLY_A_SKELETON
        if not callable(answer):
            return self.not_callable(answer)
        limit = Limit()
        actual = self.outcomes(answer, limit)
        if all(isinstance(x.error, NotImplementedError) for probe in actual for x in probe):
            return _ONLY_A_SKELETON

        verdict, card = self.verdict(answer, actual), self.scorecard(actual)
        if forbidden := ", ".join(sorted(limit.libraries_called & _READY_MADE - {*self.libraries})):
            advice = "The interviewer wants to see you write this yourself."
            verdict = Feedback("failed", advice, f"Your code uses: {forbidden}")
            card.append(score_line(False, "Libraries", "only those that this round allows"))
        if verdict.passed and (details := self._fault_on_integers(answer)):
            verdict = integers.TRUNCATED.feedback(details)
            card.append(score_line(False, "Integers", "whole numbers stored as integers"))
        return under(card, replace(verdict, advice=f"{self.clock.reading()}\n\n{verdict.advice}"))

    def _fault_on_integers(self, answer: Any) -> str:
        """The first case that goes wrong once its whole numbers are stored as integers."""
        limit = Limit()
        for probe, expected in zip(self.probes, self.expected, strict=True):
            call = integers.on_integers(partial(probe.run, answer))
            for case, right in zip(probe.cases, expected, strict=True):
                if integers.has_whole_floats(case):
                    yours = attempt(call, case, limit)
                    if not agree(yours, right, self.tolerance):
                        return self.failure(probe, case, yours, right)
        return ""

    def solved_code(self, name: str) -> str:
        return standalone_source(self.answer)


def _is_skeleton(answer: Any) -> bool:
    if inspect.isclass(answer):
        return all(is_stub(method) for _, method in inspect.getmembers(answer, inspect.isfunction))
    return is_stub(answer)
