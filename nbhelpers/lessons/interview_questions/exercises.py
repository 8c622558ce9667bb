"""The interview questions, a file a level. They also feed the mock interview and flashcards."""

from nbhelpers.lessons.interview_questions import screening, senior, technical
from nbhelpers.practice.interview.questions import MOCK_MINUTES, Calculation

LEVELS = {
    "level-1": screening.QUESTIONS,
    "level-2": technical.QUESTIONS,
    "level-3": senior.QUESTIONS,
}
QUESTIONS = [question for level in LEVELS.values() for question in level]

EXERCISES = [question.exercise for question in QUESTIONS if isinstance(question, Calculation)]
SECTION_MINUTES = {
    name: sum(question.minutes for question in level if not isinstance(question, Calculation))
    for name, level in LEVELS.items()
} | {"a-mock-interview": MOCK_MINUTES}
