"""What a check tells the learner."""

import inspect
from dataclasses import dataclass
from typing import Literal

Status = Literal["passed", "failed", "unattempted"]
HEADINGS = {"passed": "✓ Correct", "failed": "✗ Not yet", "unattempted": "○ Not attempted"}


@dataclass(frozen=True)
class Feedback:
    """The result of checking one answer.

    `advice` and `next_step` are Markdown, so only the course's own words may go in them.
    Anything that came from the learner goes in `details`, which is shown as plain text.
    """

    status: Status
    advice: str = ""
    details: str = ""
    next_step: str = ""
    mistake: str | None = None  # the name of the known mistake, if the answer matched one

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def message(self) -> str:
        """The whole feedback as text."""
        parts = [HEADINGS[self.status], inspect.cleandoc(self.advice), self.details, self.next_step]
        return "\n".join(part for part in parts if part)

    def _ipython_display_(self) -> None:
        """Show nothing: `check` has displayed this already."""
