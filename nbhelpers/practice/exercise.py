"""What every kind of exercise shares.

Judging needs only NumPy. `check`, `hint` and `solution` load the display when they are called.
"""

import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar
from urllib.parse import quote

from nbhelpers.practice.feedback import Feedback
from nbhelpers.practice.isolation import isolated
from nbhelpers.practice.limit import SECONDS, STEPS

WORDS_A_MINUTE = 100  # a beginner's pace through technical text

_WRAP = re.compile(r"(?<!\n)\n(?![\n|]|- ) *")  # a line break that starts no new block


@dataclass(frozen=True)
class Section:
    """A part of a notebook, under one "##" heading."""

    notebook: str
    id: str
    heading: str
    minutes: int = 0  # apart from its exercises
    sitting: int = 1  # goes up at each place to stop
    deeper: bool = False  # whether it comes after the core

    @property
    def lesson_number(self) -> int:
        return int(self.notebook[:2])

    @property
    def anchor(self) -> str:
        return quote(self.heading.replace(" ", "-"), safe="',:?")

    @property
    def address(self) -> str:
        """Works from any notebook. Without "./", a colon would be read as the end of a scheme."""
        return f"./{self.notebook}.ipynb#{self.anchor}"

    @property
    def link(self) -> str:
        return f"[{self.heading}]({self.address})"

    @property
    def reread(self) -> str:
        return f"Reread {self.link}{'.' * (not self.heading.endswith('?'))}"


@dataclass(frozen=True)
class Mistake:
    """A likely wrong answer, and what a tutor would say on seeing it."""

    name: str  # short; stored in progress files and shown in the class report
    answer: Any
    message: str
    section: Section | None = None  # where to reread, if not the exercise's own section
    gap: int | None = None  # the one number of a list that it is about, whatever the others are
    is_invited: bool = False  # the statement asks for it, so it says nothing of a class


@dataclass(kw_only=True, repr=False, eq=False)
class Exercise(ABC):
    """One task in a notebook. Each kind says how to judge an answer and how to write one."""

    id: str
    title: str
    label: str = "Exercise"  # goes before the title, in the heading
    statement: str  # Markdown
    name: str = ""  # what the learner's answer is called; by default, as `answer` is
    minutes: int = 0  # by default, worked out from the statement and the answer
    answer: Any
    mistakes: Sequence[Mistake]
    hints: Sequence[str]  # from a nudge to nearly the answer
    explanation: str
    # Results on the way to the answer, each in the answer's form, under a phrase that names it.
    steps: Mapping[str, Any] = field(default_factory=dict)
    uses: Sequence["Exercise"] = ()  # earlier steps, whose functions this one may call
    try_out: str = ""  # code to run once the answer has passed, such as on real data
    section: Section = Section("", "", "")  # set from its place in lesson.md
    _hints_shown: int = field(default=0, init=False)
    allowance: ClassVar[tuple[int, float]] = STEPS, SECONDS  # after which code is stopped
    cells: ClassVar[int] = 1  # how many cells may hold it, each with an answer that Run All repeats
    builds_on_own_work: ClassVar[bool] = False  # whether `uses` means the learner's own functions

    def __post_init__(self) -> None:
        self.statement = _WRAP.sub(" ", inspect.cleandoc(self.statement))
        self.name = self.name or self.answer.__name__
        self.try_out = inspect.cleandoc(self.try_out)
        reading = len(self.statement.split()) / WORDS_A_MINUTE
        self.minutes = self.minutes or round(reading + self.working_minutes())

    def working_minutes(self) -> float:
        """How long a beginner needs once the statement has been read."""
        raise NotImplementedError(f"{self.id} must state its minutes.")

    def given(self) -> dict[str, Any]:
        """The functions of the earlier steps, by name."""
        return {task.name: task.answer for task in self.uses}

    def introduction(self) -> list[tuple[str, str]]:
        """The cells above the learner's own, each as "markdown" or "code" and its text."""
        return [("markdown", f"### {self.label}: {self.title}\n\n{self.statement}")]

    @property
    def stub(self) -> str:
        """The code that the learner starts from."""
        return f"{self.name} = ..."

    @property
    def call(self) -> str:
        """The code that finds this exercise."""
        return f'exercise("{self.id}")'

    def cell(self, code: str) -> str:
        """The learner's cell: the line that has it checked, and then some code."""
        return f"%%exercise {self.id}\n{code}"

    def assess(self, answer: Any) -> Feedback:
        """Judge an answer without showing or recording anything."""
        with isolated():
            return self.judge(answer)

    @abstractmethod
    def judge(self, answer: Any) -> Feedback:
        """Say how good an answer is. The learner's own settings have been put aside."""

    @abstractmethod
    def solved_code(self, name: str) -> str:
        """Python source that binds `name` to a right answer."""

    def check(self, answer: Any) -> Feedback:
        """Show feedback on an answer, and note the attempt in the progress file."""
        feedback = self.assess(answer)
        self.report(feedback)
        return feedback

    def report(self, feedback: Feedback, code: str = "") -> None:
        """Show and record a verdict on some `code`. Hints and the solution are folded below it."""
        from nbhelpers.practice.display.verdict import show_verdict

        show_verdict(self, feedback, code)

    def hint(self) -> None:
        """Show one more hint than last time."""
        self._hints_shown = min(self._hints_shown + 1, len(self.hints))
        paragraphs = [
            f"**Hint {number} of {len(self.hints)}.** {inspect.cleandoc(hint)}"
            for number, hint in enumerate(self.hints[: self._hints_shown], start=1)
        ]
        if self._hints_shown < len(self.hints):
            paragraphs.append("Run this again for the next hint.")
        else:
            paragraphs.append(f"Still stuck? Run `{self.call}.solution()`.")
        _show("\n\n".join(paragraphs))

    def solution(self) -> None:
        """Show a right answer and why it is right."""
        _show(self.worked_solution(*self._steps_needed()))

    def _steps_needed(self) -> list["Exercise"]:
        """The earlier exercises whose functions the solution calls, each after its own."""
        code = self.solved_code(self.name)
        called = [task for task in self.uses if f"{task.name}(" in code]
        return list(dict.fromkeys(x for task in called for x in [*task._steps_needed(), task]))

    def worked_solution(self, *steps: "Exercise") -> str:
        code = "\n\n\n".join(task.solved_code(task.name) for task in [*steps, self])
        return f"```python\n{code}\n```\n\n{inspect.cleandoc(self.explanation)}"

    def diagnosis(self, mistake: Mistake, details: str = "") -> Feedback:
        """The feedback for an answer that behaves like a known mistake."""
        reread = f"See {(mistake.section or self.section).link}."
        return Feedback("failed", mistake.message, details, reread, mistake.name)

    def __repr__(self) -> str:
        return f"<exercise {self.id!r}: {self.title}. Use .check(answer), .hint() or .solution()>"


def _show(markdown: str) -> None:
    from nbhelpers.practice.display.markup import show

    show(markdown, {"text/markdown": markdown})
