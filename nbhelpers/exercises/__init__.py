"""What a notebook calls. The content is in `nbhelpers.lessons`, and loads a lesson at a time."""

import difflib
from collections.abc import Mapping

from nbhelpers.lessons import lessons, load, sources
from nbhelpers.practice import Exercise, Lesson

__all__ = ["exercise", "lessons", "quiz", "show_progress"]


def exercise(exercise_id: str) -> Exercise:
    """The exercise with this id, ready for `.check(answer)`, `.hint()` and `.solution()`."""
    homes = {key: source.id for source in sources().values() for key in source.exercises}
    lesson = _look_up(exercise_id, homes, "exercise")
    return next(task for task in lesson.exercises if task.id == exercise_id)


def quiz(notebook: str) -> None:
    """Show the quiz that ends a notebook."""
    from nbhelpers.practice.display.quiz import show_quiz

    show_quiz(_look_up(notebook, {x.notebook: x.id for x in sources().values()}, "notebook").quiz)


def show_progress() -> None:
    """Show what is done and what comes next."""
    from nbhelpers.practice.display.live import show_overview

    show_overview(list(lessons().values()))


def _look_up(name: str, homes: Mapping[str, str], kind: str) -> Lesson:
    if name not in homes:
        nearest = difflib.get_close_matches(str(name), homes, n=1, cutoff=0)[0]
        raise ValueError(f"There is no {kind} called {name!r}. Did you mean {nearest!r}?")
    return load(homes[name])
