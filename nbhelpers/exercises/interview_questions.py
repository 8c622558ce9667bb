"""What the notebook of interview questions calls."""

from nbhelpers.lessons import lessons, load
from nbhelpers.lessons.interview_questions.exercises import QUESTIONS
from nbhelpers.practice.display.mock_interview import show_mock_interview
from nbhelpers.practice.display.questions import show_folded


def show_questions(first: int, last: int | None = None) -> None:
    """Show one question, or those from `first` to `last`, counting from 1."""
    last = first if last is None else last
    if not 1 <= first <= last <= len(QUESTIONS):
        raise ValueError(f"Give question numbers from 1 to {len(QUESTIONS)}, the lower one first.")
    show_folded(QUESTIONS[first - 1 : last], first)


def mock_interview() -> None:
    """Draw a new 30-minute interview, favouring what your progress shows to be weak."""
    coding = [load("coding_rounds"), load("bug_hunts")]
    taught = [x for x in lessons().values() if x not in [load("interview_questions"), *coding]]
    show_mock_interview(QUESTIONS, [task for x in coding for task in x.exercises], taught)
