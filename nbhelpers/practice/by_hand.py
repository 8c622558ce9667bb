"""Exercises whose answer is a number, or a few numbers, worked out on paper."""

import ast
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from nbhelpers.practice import slips
from nbhelpers.practice.exercise import Exercise, Mistake
from nbhelpers.practice.feedback import Feedback
from nbhelpers.practice.limit import Limit
from nbhelpers.practice.slips import edits, exceptions, repair, results
from nbhelpers.practice.trial import attempt
from nbhelpers.practice.typed import read_number
from nbhelpers.practice.values import describe, leaves, numbers_in, plain, same, shape_of

_PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"]


@dataclass(kw_only=True, repr=False, eq=False)
class ByHand(Exercise):
    """`answer` is exact. Anything that rounds to it at `decimals` places passes."""

    decimals: int = 3

    @property
    def stub(self) -> str:
        gaps = f"[{', '.join(['...'] * len(self.answer))}]" if np.ndim(self.answer) else "..."
        return f"{self.name} = {gaps}"

    @property
    def tolerance(self) -> float:
        """Half of the last place. A count is exact: 64.6 is not a way of writing 65."""
        return (0.5 * 10.0**-self.decimals if self.decimals else 1e-6) * (1 + 1e-9)

    def working_minutes(self) -> float:
        return 1 + 0.5 * (np.size(self.answer) + len(self.steps))

    def judge(self, answer: Any) -> Feedback:
        outcome, expected = attempt(lambda: answer, limit=Limit()), plain(self.answer)
        if outcome.error:
            return slips.exception_feedback(outcome, f"Your answer: {describe(answer)}")
        given = outcome.value
        if given is None or all(item is ... for item in leaves(given) or [None]):
            return Feedback("unattempted", "Replace `...` with your answer and run the cell again.")
        if outcome.has_gap:
            return _gaps_left(leaves(given))
        if self._agrees(given, expected):
            return Feedback("passed")
        details = f"Your answer: {describe(given)}"
        for mistake in self.mistakes:
            if self._agrees(given, plain(mistake.answer)):
                return self.diagnosis(mistake, details)
        if made := self._mistakes_in_gaps(given, expected):
            message = " ".join(mistake.message for mistake in made)
            return self.diagnosis(replace(made[0], message=message), details)
        if slip := self._slip_in(given, expected):
            return slip.feedback(details)
        for mistake in self.mistakes:
            if self._partly_follows(given, plain(mistake.answer), expected):
                message = f"{self._advice(given, expected)} Where it is wrong: {mistake.message}"
                return self.diagnosis(replace(mistake, message=message), details)
        return Feedback("failed", self._advice(given, expected), details)

    def judge_typed(self, texts: Sequence[str]) -> Feedback:
        """Judge what was typed into a box for each number."""
        try:
            numbers = [read_number(text, whole=not self.decimals) for text in texts]
        except ValueError as error:
            return Feedback("unattempted", str(error))
        return self.judge(numbers if np.ndim(self.answer) else numbers[0])

    def slip_in_working(self, code: repair.Code) -> slips.Slip | None:
        """Look for a slip in the calculation that was typed. Only an exact repair is no fluke."""
        if any(isinstance(node, ast.BitXor) for node in ast.walk(code.tree)):
            return exceptions.POWER

        expected = plain(self.answer)
        given = attempt(lambda: code.surroundings[code.name], limit=Limit()).value

        def exact_entries(value: Any) -> set[int]:
            pairs = zip(numbers_in(value), numbers_in(expected), strict=False)
            exact = {at for at, pair in enumerate(pairs) if same(*pair, 1e-5)}
            return exact if shape_of(value) == shape_of(expected) else set()

        def mends_a_number(value: Any, limit: Limit) -> bool:
            return exact_entries(attempt(lambda: value, limit=limit).value) > exact_entries(given)

        # Moving a bracket in `2 ** 30 * 30` could start a calculation that cannot be stopped.
        is_safe = (
            not any(isinstance(node, ast.Pow) for node in ast.walk(code.tree)) or self.decimals
        )
        kinds = [edits.brackets, edits.functions, edits.operators, edits.decimal_points]
        is_finite = all(map(math.isfinite, numbers_in(given)))
        return repair.search(code, mends_a_number, kinds) if is_safe and is_finite else None

    def solved_code(self, name: str) -> str:
        rounded = np.round(plain(self.answer), self.decimals)
        return f"{name} = {(rounded if self.decimals else rounded.astype(int)).tolist()}"

    def _agrees(self, given: Any, expected: Any) -> bool:
        return same(given, expected, relative=0, absolute=self.tolerance)

    def _mistakes_in_gaps(self, given: Any, expected: Any) -> list[Mistake]:
        return [
            x
            for x in self.mistakes
            if x.gap is not None
            and shape_of(given) == shape_of(expected)
            and self._agrees(given[x.gap], plain(x.answer[x.gap]))
        ]

    def _slip_in(self, given: Any, expected: Any) -> slips.Slip | None:
        for phrase, step in self.steps.items():
            if self._agrees(given, plain(step)):
                return slips.stopped_early(phrase)
        numbers, targets = numbers_in(given), numbers_in(expected)
        if any(isinstance(item, str) for item in leaves(given)):
            return slips.Slip("number in quotes", "Write the number alone, without quotes.")
        if len(numbers) == 2 * len(targets) and all(x.is_integer() for x in numbers):
            advice = (
                "A number cannot hold a comma. Write `12000`, and decimals with a point: `0.4`."
            )
            return slips.Slip("comma in a number", advice)
        if not all(map(math.isfinite, numbers)):
            advice = "The answer is finite. Look for a division by zero or the log of zero."
            return replace(results.NOT_FINITE, advice=advice)
        relations = [*results.SURE, *results.LOOSE]
        slip = results.from_numbers([(given, expected)], relations, self._agrees)
        slip = None if slip is results.PERCENTAGE and not self.decimals else slip
        last_place = 10.0**-self.decimals
        is_near = self.decimals and same(given, expected, 0.02, 1.5 * last_place)
        is_near = is_near and same(given, expected, 0, 20 * last_place)
        if slip is results.ROUNDED or (is_near and not slip):
            advice = (
                f"Close. If you rounded on the way, do so only at the end, to {self.decimals} "
                "decimal places. If not, check each number that you used."
            )
            return replace(results.ROUNDED, advice=advice) if self.decimals else None
        if slip and len(numbers) > 1 and any(map(self._agrees, numbers, targets)):
            verdicts = self._advice(given, expected)
            return replace(slip, advice=f"{verdicts} Where it is wrong: {slip.advice}")
        if not (slip or self.decimals or all(x.is_integer() for x in numbers)):
            return slips.Slip(
                "not a whole number", "The answer is a whole number, and this is not."
            )
        return slip

    def _partly_follows(self, given: Any, mistaken: Any, expected: Any) -> bool:
        """Whether some numbers are right, and the rest show a mistake that could spoil them all."""
        if not (shape_of(given) == shape_of(mistaken) == shape_of(expected) != ()):
            return False
        return not any(map(self._agrees, mistaken, expected)) and all(
            self._agrees(number, right) or self._agrees(number, wrong)
            for number, right, wrong in zip(given, expected, mistaken, strict=True)
        )

    def _advice(self, given: Any, expected: Any) -> str:
        """Say what is wrong with an unforeseen answer, without giving the right one away."""
        numbers, targets = numbers_in(given), numbers_in(expected)
        if shape_of(given) != shape_of(expected) or len(numbers) != len(targets):
            if isinstance(expected, list):
                return f"The answer is a list of {len(expected)} numbers, without quotes."
            return "The answer is one number, such as `0.37` or `3 / 13`, with no commas or quotes."
        verdicts = [
            "right"
            if self._agrees(number, target)
            else "too high"
            if number > target
            else "too low"
            for number, target in zip(numbers, targets, strict=True)
        ]
        if len(verdicts) == 1:
            return f"That is {verdicts[0]}."
        return " ".join(f"Number {i} is {verdict}." for i, verdict in enumerate(verdicts, start=1))


def gap_by_gap(answer: Sequence[float], *gaps: Sequence[Mistake]) -> list[Mistake]:
    """The mistakes of an answer made of separate numbers, given those of each number."""
    return [
        replace(
            mistake,
            answer=[*answer[:gap], mistake.answer, *answer[gap + 1 :]],
            message=f"**The {_PLACES[gap]}:** {mistake.message}",
            gap=gap,
        )
        for gap, mistakes in enumerate(gaps)
        for mistake in mistakes
    ]


def _gaps_left(items: list[Any]) -> Feedback:
    gaps = [place for place, item in zip(_PLACES, items, strict=False) if item is ...]
    if not gaps:
        return slips.GAP_LEFT
    advice = f"Fill in the {' and '.join(gaps)} gap{'s' * (len(gaps) > 1)}, and run the cell again."
    return Feedback("unattempted", advice)
