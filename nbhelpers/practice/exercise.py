"""What every kind of exercise shares: `check`, `hint` and `solution`."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote

from nbhelpers.output import say
from nbhelpers.practice import markup, progress
from nbhelpers.practice.feedback import Feedback
from nbhelpers.practice.isolation import isolated


@dataclass(frozen=True)
class Section:
    """A heading in a notebook."""

    notebook: str
    heading: str

    @property
    def link(self) -> str:
        """A Markdown link that works from any notebook of the course."""
        anchor = quote(self.heading.replace(" ", "-"), safe="',:?")
        # Without "./", a colon in the heading would be read as the end of a URL scheme.
        return f"[{self.heading}](./{self.notebook}.ipynb#{anchor})"


@dataclass(frozen=True)
class Mistake:
    """A likely wrong answer, and what a tutor would say on seeing it."""

    name: str  # short; stored in progress files and shown in the class report
    answer: Any
    message: str
    section: Section | None = None  # where to reread, if not the exercise's own section


@dataclass(kw_only=True, repr=False, eq=False)
class Exercise(ABC):
    """One task in a notebook. Each kind says how to judge an answer and how to write one."""

    id: str
    title: str
    section: Section
    minutes: int
    answer: Any
    mistakes: Sequence[Mistake]
    hints: Sequence[str]  # from a nudge to nearly the answer
    explanation: str
    _hints_shown: int = field(default=0, init=False)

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
        if feedback.status == "failed":
            offer = f'For a hint, run `exercise("{self.id}").hint()`.'
            feedback = replace(feedback, next_step=f"{feedback.next_step} {offer}".strip())
        markup.show(feedback.message, {"text/html": feedback.html()})
        attempted = feedback.status != "unattempted"
        if attempted and (notice := progress.record_feedback(self.id, feedback)):
            say(notice)
        return feedback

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
            paragraphs.append(f'Still stuck? Run `exercise("{self.id}").solution()`.')
        text = "\n\n".join(paragraphs)
        markup.show(text, {"text/markdown": text})

    def solution(self) -> None:
        """Show a right answer and why it is right."""
        code = self.solved_code(getattr(self.answer, "__name__", "answer"))
        text = f"```python\n{code}\n```\n\n{inspect.cleandoc(self.explanation)}"
        markup.show(text, {"text/markdown": text})

    @property
    def compare(self) -> str:
        """What to suggest to someone whose code has passed."""
        return f'Compare it with `exercise("{self.id}").solution()`.'

    def diagnosis(self, mistake: Mistake, details: str = "") -> Feedback:
        """The feedback for an answer that behaves like a known mistake."""
        reread = f"See {(mistake.section or self.section).link}."
        return Feedback("failed", mistake.message, details, reread, mistake.name)

    def __repr__(self) -> str:
        return f"<exercise {self.id!r}: {self.title}. Use .check(answer), .hint() or .solution()>"
