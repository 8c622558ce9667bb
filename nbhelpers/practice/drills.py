"""Skills: kinds of problem that can be set again and again, with fresh numbers."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, ClassVar, TypeVar

from nbhelpers.practice.by_hand import ByHand
from nbhelpers.practice.exercise import Mistake, Section
from nbhelpers.practice.feedback import Feedback

Item = TypeVar("Item")

HALVES_UP = 1 + 1e-12  # so that 0.0625 is shown as 0.063, as it would be by hand
KEY_PREFIX = "drill-"
_MOST_DRAWS = 500
_CLEAR_GAP = 4  # in the last decimal place: between the answer, each mistake, and zero


class Dice:
    """Chance that falls the same way everywhere. Python promises that of `random()` alone."""

    def __init__(self, seed: str) -> None:
        self._uniform = random.Random(seed).random

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._uniform() * len(items))]

    def some(self, count: int, items: Sequence[Item]) -> list[Item]:
        """Different items, in any order."""
        return sorted(items, key=lambda _: self._uniform())[:count]

    def whole(self, low: int, high: int, step: int = 1) -> int:
        if float in (type(low), type(high), type(step)):
            raise ValueError("The dice take whole numbers. Give a share in per cent.")
        return self.pick(range(low, high + 1, step))

    def wholes(self, count: int, low: int, high: int, step: int = 1) -> list[int]:
        return [self.whole(low, high, step) for _ in range(count)]

    def share(self, low: int = 10, high: int = 90, step: int = 10) -> float:
        """A probability from `low` to `high` per cent."""
        return self.whole(low, high, step) / 100

    def shares(self, count: int) -> list[float]:
        """Probabilities in tenths, which add up to 1."""
        cuts = [0, *sorted(self.some(count - 1, range(1, 10))), 10]
        return [(high - low) / 10 for low, high in pairwise(cuts)]


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One draw of a skill. The texts are Markdown, and the answer is one number."""

    statement: str
    answer: float
    mistakes: Sequence[Mistake]
    hints: Sequence[str]
    working: str
    # What was drawn, so that a test can find the answer another way.
    facts: Mapping[str, Any] = field(default_factory=dict)
    decimals: int = 3
    short_cuts: Sequence[float] = ()  # what other wrong methods give, which must not pass by luck

    @property
    def is_clear(self) -> bool:
        """Whether the answer and every mistake can be told apart once they are rounded."""
        gap = _CLEAR_GAP * 10.0**-self.decimals if self.decimals else 0.5
        values = sorted([self.answer, *(mistake.answer for mistake in self.mistakes)])
        # Rounded, since the last digit of a log can differ between machines.
        gaps = [abs(self.answer), *(high - low for low, high in pairwise(values))]
        gaps += [abs(value - self.answer) for value in self.short_cuts]
        return round(min(gaps), 9) > gap


@dataclass(kw_only=True, repr=False, eq=False)
class Drill(ByHand):
    """A problem as an exercise. Its answer may also be text, as typed into a box."""

    skill: "Skill"
    seed: int
    cells: ClassVar[int] = 50
    facts: Mapping[str, Any] = field(default_factory=dict)

    def judge(self, answer: Any) -> Feedback:
        if isinstance(answer, str):
            return self.judge_typed([answer])
        feedback = super().judge(answer)
        return replace(feedback, details=f"This was {self.call}.") if feedback.passed else feedback

    def worked_solution(self, *steps: Any) -> str:
        return f"{self.explanation}\n\nThe answer is **{to_places(self.answer, self.decimals)}**."

    @property
    def call(self) -> str:
        return f'drill("{self.skill.id}", seed={self.seed})'

    def _ipython_display_(self) -> None:
        from nbhelpers.practice.display.drilling import show_drill

        show_drill(self)


@dataclass(frozen=True, eq=False)
class Skill:
    id: str
    title: str
    section: Section  # where it is taught
    after: Sequence[str]  # the exercises that introduce it
    draw: Callable[[Dice], Problem]

    @property
    def key(self) -> str:
        """The id under which all its problems are recorded."""
        return KEY_PREFIX + self.id

    def problem(self, seed: int | None = None) -> Drill:
        """The same seed gives the same problem."""
        seed = random.SystemRandom().randrange(10**6) if seed is None else seed
        drawn = self._clear_problem(Dice(f"{self.id} {seed}"))
        places = f"Give {drawn.decimals} decimal places, or the calculation."
        return Drill(
            id=self.key,
            skill=self,
            seed=seed,
            title=self.title,
            section=self.section,
            name="answer",
            statement=f"{_flush(drawn.statement)} {places * bool(drawn.decimals)}".strip(),
            answer=drawn.answer,
            decimals=drawn.decimals,
            mistakes=drawn.mistakes,
            hints=[_flush(hint) for hint in drawn.hints],
            explanation=_flush(drawn.working),
            facts=drawn.facts,
        )

    def _clear_problem(self, dice: Dice) -> Problem:
        for _ in range(_MOST_DRAWS):
            with suppress(ZeroDivisionError):  # some draws leave a mistake with no value
                if (drawn := self.draw(dice)).is_clear:
                    return drawn
        raise ValueError(f"The mistakes of {self.id} cannot be told from each other or its answer.")


def skill(title: str, section: Section, *after: str) -> Callable[..., Skill]:
    """Make a skill of a function that draws a problem. The function's name becomes its id."""
    return lambda draw: Skill(draw.__name__.replace("_", "-"), title, section, after, draw)


def to_places(value: float, decimals: int) -> str:
    return f"{value * HALVES_UP:,.{decimals}f}".replace("-", "−")


def _flush(text: str) -> str:
    """Without the source's indentation, which Markdown would take for code."""
    return re.sub(r"(?m)^ +", "", text).strip()
