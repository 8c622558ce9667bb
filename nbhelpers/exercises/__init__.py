"""Solutions, hints, known mistakes and quizzes, one file a notebook. Spoilers ahead."""

import difflib
import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from nbhelpers.practice import Exercise, Lesson
from nbhelpers.practice.isolation import isolated
from nbhelpers.practice.overview import show_overview
from nbhelpers.practice.quiz import show_quiz

__all__ = ["exercise", "lessons", "quiz", "show_progress"]

Item = TypeVar("Item")


@cache
def lessons() -> dict[str, Lesson]:
    """The `LESSON` of each module in this package, by notebook name, in course order."""
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    with isolated():  # some answers are worked out on import
        found = [importlib.import_module(f"{__name__}.{name}").LESSON for name in names]
    return {lesson.notebook: lesson for lesson in sorted(found, key=lambda x: x.notebook)}


def exercise(exercise_id: str) -> Exercise:
    """The exercise with this id, ready for `.check(answer)`, `.hint()` and `.solution()`."""
    tasks = {task.id: task for lesson in lessons().values() for task in lesson.exercises}
    return _look_up(exercise_id, tasks, "exercise")


def quiz(notebook: str) -> None:
    """Show the quiz that ends a notebook."""
    show_quiz(_look_up(notebook, lessons(), "notebook").quiz)


def show_progress() -> None:
    """Show what is done and what comes next."""
    show_overview(list(lessons().values()))


def _look_up(name: str, known: Mapping[str, Item], kind: str) -> Item:
    if name not in known:
        nearest = difflib.get_close_matches(str(name), known, n=1, cutoff=0)[0]
        raise ValueError(f"There is no {kind} called {name!r}. Did you mean {nearest!r}?")
    return known[name]
