"""Multiple-choice questions that explain every option."""

import hashlib
import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from nbhelpers.practice.feedback import Feedback


@dataclass(frozen=True)
class Option:
    """One answer to a question, and why it is right or wrong."""

    text: str
    why: str


@dataclass(frozen=True, kw_only=True)
class Question:
    id: str
    text: str
    right: Option
    wrong: Sequence[Option]

    @property
    def options(self) -> dict[str, Option]:
        """The options by letter, in a scrambled order that is the same for everyone."""
        scrambled = sorted(
            [self.right, *self.wrong],
            key=lambda option: hashlib.sha256((self.id + option.text).encode()).digest(),
        )
        return dict(zip(ascii_uppercase, scrambled, strict=False))

    def assess(self, letter: str) -> Feedback:
        option = self.options[letter]
        why = f"**{letter}.** {inspect.cleandoc(option.why)}"
        if option is self.right:
            return Feedback("passed", why)
        return Feedback("failed", why, mistake=option.text)
