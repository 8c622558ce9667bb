"""Interview questions, and how they are shown with their answers folded away."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

from nbhelpers.practice import markup
from nbhelpers.practice.by_hand import ByHand
from nbhelpers.practice.exercise import Mistake, Section

Topic = Literal[
    "concept",
    "calculation",
    "derivation",
    "comparison",
    "failure mode",
    "complexity",
    "system design",
]

FIRST_EDITION = date(2026, 1, 1)  # earlier than any deck that a learner has imported
SPOKEN_MINUTES = 2  # the least that it takes to answer, try the follow-up and read the answers


@dataclass(frozen=True, kw_only=True, eq=False)
class InterviewQuestion:
    """A question to answer aloud. The texts are Markdown."""

    id: str  # progress files and flashcards depend on it, so it outlives any rewording
    topic: Topic
    minutes: int = SPOKEN_MINUTES
    section: Section  # where the course teaches it
    prompt: str
    spoken: str
    fuller: str
    follow_up: str
    follow_up_answer: str
    wrong: str
    revised: date = FIRST_EDITION  # Anki replaces an imported card only with a later one

    def answer_html(self) -> str:
        """Everything between the prompt and the answer to the follow-up."""
        parts = {
            "In 30 seconds": self.spoken,
            "In more depth": self.fuller,
            "A common wrong answer": self.wrong,
            "The likely follow-up": self.follow_up,
        }
        return "".join(
            f'<div style="margin-top:0.8em"><strong>{heading}</strong></div>'
            + markup.from_markdown(text)
            for heading, text in parts.items()
        )


@dataclass(frozen=True, kw_only=True, eq=False)
class Calculation(InterviewQuestion):
    """A question whose answer is a number, or a few numbers, that can be checked."""

    topic: Topic = "calculation"
    title: str
    answer: Any
    mistakes: Sequence[Mistake]
    hints: Sequence[str]
    decimals: int = 3

    def as_exercise(self, section: Section) -> ByHand:
        """The same question as an exercise in `section`. Its mistakes point to the lesson."""
        mistakes = [replace(mistake, section=self.section) for mistake in self.mistakes]
        if isinstance(self.answer, list | tuple):
            remark = "The numbers are right. Give them in the order in which the question asks."
            mistakes.append(Mistake("order reversed", self.answer[::-1], remark))
        return ByHand(
            id=self.id,
            title=self.title,
            section=section,
            minutes=self.minutes,
            answer=self.answer,
            decimals=self.decimals,
            mistakes=mistakes,
            hints=self.hints,
            explanation="\n\n".join(map(inspect.cleandoc, [self.spoken, self.fuller])),
        )


def show_folded(questions: Sequence[InterviewQuestion], first_number: int) -> None:
    """Display numbered questions. They need no kernel to be read or unfolded."""
    numbered = [
        (f"{number}. {question.topic.capitalize()}", question)
        for number, question in enumerate(questions, start=first_number)
    ]
    text = "\n\n".join(f"{title}: {inspect.cleandoc(q.prompt)}" for title, q in numbered)
    panels = (
        markup.panel(title, markup.from_markdown(q.prompt) + folded_answers(q), markup.BLUE)
        for title, q in numbered
    )
    markup.show(text, {"text/html": "".join(map(_spaced, panels))})


def folded_answers(question: InterviewQuestion) -> str:
    """All that follows the prompt. The follow-up can be tried before its answer is seen."""
    lesson = f"Lesson {int(question.section.notebook[:2])}: {question.section.link}"
    follow_up = _fold("Its answer", markup.from_markdown(question.follow_up_answer))
    return _fold("Answer", question.answer_html() + follow_up + markup.from_markdown(lesson))


def _fold(summary: str, html: str) -> str:
    return f'<details><summary style="cursor:pointer">{summary}</summary>{html}</details>'


def _spaced(html: str) -> str:
    return f'<div style="margin-bottom:0.8em">{html}</div>'
