"""Exercises whose answer is a function."""

import inspect
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from nbhelpers.practice import slips
from nbhelpers.practice.exercise import Exercise, Mistake
from nbhelpers.practice.feedback import Feedback
from nbhelpers.practice.limit import Limit
from nbhelpers.practice.slips import edits, integers, signs
from nbhelpers.practice.trial import Outcome, attempt, has_gap, is_stub
from nbhelpers.practice.values import describe, describe_arguments, form_of, leaves, plain, same

_FIRST_WRONG = "This is the smallest input on which your function goes wrong."
_NO_RETURN_REACHED = (
    "Your function returned nothing on this input: it reached no `return`, or gave it `None`. "
    "Does it look for particular labels or values? This input may have others."
)


@dataclass(kw_only=True, repr=False, eq=False)
class WriteFunction(Exercise):
    """A function passes if it returns what `answer` returns on every one of the `cases`.

    Arrays of whole numbers are tried twice: as floats, and as integers.
    """

    cases: Sequence[Sequence[Any]]  # the arguments of each call, smallest first
    outline: str = "# your code here\n..."  # the body that the learner starts from

    @property
    def stub(self) -> str:
        body = textwrap.indent(textwrap.dedent(self.outline).strip(), "    ")
        return f"{self._first_line}\n{body}"

    @property
    def _first_line(self) -> str:
        return f"def {self.name}({', '.join(inspect.signature(self.answer).parameters)}):"

    def working_minutes(self) -> float:
        """Each line that the outline does not give must be thought of, typed and got right."""
        given = self.stub.splitlines()
        _, *body = self.solved_code(self.name).splitlines()
        return 1 + sum(0.25 if line in given else 1.25 for line in body if line)

    def judge(self, answer: Any) -> Feedback:
        if answer is ... or is_stub(answer):
            return Feedback("unattempted", "Replace `...` with your code and run the cell again.")
        if not callable(answer):
            advice = f"`{self.name}` must be the function itself: name it without calling it."
            return Feedback("failed", advice, f"It was given: {describe(answer)}")

        limit = Limit()
        actual = [attempt(answer, case, limit) for case in self.cases]
        if all(isinstance(outcome.error, NotImplementedError) for outcome in actual):
            return self.judge(...)
        if (first := self._first_failure(actual)) is None:
            actual = [attempt(integers.on_integers(answer), case, limit) for case in self.cases]
            if (first := self._first_failure(actual)) is None:
                return Feedback("passed", f"Right on all {len(self.cases)} inputs.")
        if actual[first].has_gap or has_gap(answer):
            return slips.GAP_LEFT

        details = self._report(first, actual[first])
        calls = [
            slips.Call(lambda code, *case: code(*case), *rest)
            for rest in zip(self.cases, actual, self._expected, strict=True)
        ]
        for mistake in self.mistakes:
            if all(map(Outcome.resembles, actual, self._in_turn(mistake.answer))):
                return self._foreseen(answer, mistake, calls, details)
        for phrase, step in self.steps.items():
            if all(map(Outcome.equals, actual, self._in_turn(step))):
                return slips.stopped_early(phrase).feedback(details)
        on_floats = (attempt(answer, integers.as_floats(case), limit) for case in self.cases)
        if all(map(Outcome.equals, on_floats, self._expected)):
            return integers.TRUNCATED.feedback(details)
        return self._unforeseen(answer, calls, first, details)

    def solved_code(self, name: str) -> str:
        """Without its annotations, which a beginner does not need to read."""
        if self.answer.__name__ == "<lambda>":
            raise ValueError(f"The answer to {self.id} is shown, so must be written with `def`.")
        _, body = re.split(r":\n", inspect.getsource(self.answer), maxsplit=1)
        return f"{self._first_line}\n{body.rstrip()}"

    def outcomes(self, function: Any) -> list[Outcome]:
        """What one of the course's own functions gives on each case."""
        return list(self._in_turn(function))

    @cached_property
    def _expected(self) -> list[Outcome]:
        return self.outcomes(self.answer)

    def _in_turn(self, function: Any) -> Iterator[Outcome]:
        """Most mistakes are ruled out by the first case, so the rest need not run."""
        return (attempt(function, arguments) for arguments in self.cases)

    def _foreseen(
        self, answer: Any, mistake: Mistake, calls: list[slips.Call], details: str
    ) -> Feedback:
        """Many faults end in the same exception or `nan`, so for those, find the line as well."""
        if outside := signs.outside_variable(answer):
            mistake = replace(mistake, message=f"{mistake.message} {outside.advice}")
        elif any(x.actual.error or x.actual.breakdowns for x in calls) and (
            slip := slips.mended_by_one_edit(answer, calls, [edits.functions, edits.variables])
        ):
            details = f"{slip.line}\n\n{details}"
        return self.diagnosis(mistake, details)

    def _unforeseen(
        self, answer: Any, calls: list[slips.Call], first: int, details: str
    ) -> Feedback:
        yours, right = calls[first].actual, calls[first].expected
        if _is_typed_in(answer, yours.value, right.value, self.cases[first]):
            advice = "Your code has labels typed into it. Take them from the input: it has others."
            return Feedback("failed", advice, details, mistake="labels typed in")
        form = _other_form(yours, right)
        if slip := slips.diagnose(answer, self.answer, calls):
            return replace(slip, advice=f"{form} {slip.advice}".strip()).feedback(details)
        if yours.error:
            return slips.exception_feedback(yours, details)
        if form:
            return Feedback("failed", form, details, mistake="wrong form of result")
        advice = _NO_RETURN_REACHED if yours.value is None else _FIRST_WRONG
        return Feedback("failed", f"{advice}{self._right_so_far(answer, calls[first])}", details)

    def _right_so_far(self, answer: Any, call: slips.Call) -> str:
        """Say which of the steps the learner's variables hold, and what the others come to."""
        variables = slips.variables_at_the_end(answer, call).items() if self.steps else []
        held = {name: attempt(lambda x=x: x, limit=Limit()).value for name, x in variables}
        lines = []
        for phrase, step in self.steps.items():
            right = attempt(step, call.arguments).value
            if any(same(part, right) for part in leaves(call.actual.value)):
                lines.append(f"\n- You have {phrase} right.")
                continue
            holders = [name for name, x in held.items() if name.isidentifier() and same(x, right)]
            found = f"your `{holders[-1]}` has this" if holders else "no variable of yours has this"
            lines.append(f"\n- For {phrase} we get `{describe(right)}`: {found}.")
        return "\n" + "".join(lines) if lines else ""

    def _first_failure(self, actual: list[Outcome]) -> int | None:
        right = list(map(Outcome.equals, actual, self._expected))
        return None if all(right) else right.index(False)

    def _report(self, number: int, actual: Outcome) -> str:
        given = describe_arguments(inspect.signature(self.answer).parameters, self.cases[number])
        return f"{given}\n\nexpected: {self._expected[number]}\nyours:    {actual}{actual.output}"


def _other_form(yours: Outcome, right: Outcome) -> str:
    given, wanted = form_of(yours.value), form_of(right.value)
    differs = yours.value is not None and given != wanted
    return f"You returned {given}, but the result should be {wanted}." if differs else ""


def _is_typed_in(function: Any, result: Any, right: Any, case: Sequence[Any]) -> bool:
    """Whether the right result is one of an argument's values, and this one is in the code."""
    labels = [x for x in map(plain, case) if isinstance(x, list) and right in x]
    typed = leaves(attempt(lambda: function.__code__.co_consts).value)
    is_label = isinstance(right, str) or isinstance(result, str)
    is_foreign = bool(labels) and result is not None and result not in labels[0]
    return is_label and is_foreign and result in typed
