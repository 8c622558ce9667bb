"""Mark one answer against what was written down when the paper was set."""

from dataclasses import dataclass
from functools import cached_property

from nbhelpers.course.homework.answers import Answer
from nbhelpers.course.homework.questions import Question
from nbhelpers.lessons.wording import number
from nbhelpers.practice import ByHand, Feedback, Mistake

_UNREADABLE = (
    "It could not be read as an answer, and code is not run. After the `=`, give a number, or a"
    " calculation such as `2 * 3 / (3 + 10)`."
)


@dataclass(frozen=True)
class Marked:
    question: Question
    answer: Answer

    @property
    def is_right(self) -> bool:
        """By the stored numbers alone, whatever has become of the drill since."""
        given = self.answer.value
        return given is not None and abs(given - self.question.answer) <= self.question.tolerance

    @property
    def is_unreadable(self) -> bool:
        return bool(self.answer.text) and self.answer.value is None

    @property
    def is_wrong_guess(self) -> bool:
        """Whether it has no mark on a reading that the student may not have meant."""
        return self.answer.is_guess and not (self.is_right or self.is_unreadable)

    @property
    def verdict(self) -> str:
        if not self.answer.text:
            return "○ Not answered"
        named = f": {self.mistake}" if self.mistake else ""
        return "✓ Correct" if self.is_right else f"✗ No mark{named}"

    @property
    def worked_out(self) -> str:
        """The value of a calculation. A plain number needs no working out."""
        value, digits = self.answer.value, self.answer.text.lstrip("-").replace(".", "", 1)
        if value is None or digits.isdigit():
            return ""
        return number(value) if 1e-5 < abs(value) < 1e12 else f"{value:.5g}"

    @property
    def mistake(self) -> str | None:
        return self._diagnosis.mistake

    @property
    def advice(self) -> str:
        return _UNREADABLE if self.is_unreadable else self._diagnosis.advice

    @cached_property
    def _diagnosis(self) -> Feedback:
        if self.is_right or self.answer.value is None:
            return Feedback("unattempted")
        return ByHand(
            id=self.question.skill,
            title=self.question.title,
            statement="",
            name="answer",
            answer=self.question.answer,
            decimals=self.question.decimals,
            mistakes=[Mistake(*mistake) for mistake in self.question.mistakes],
            hints=(),
            explanation="",
        ).assess(self.answer.value)
