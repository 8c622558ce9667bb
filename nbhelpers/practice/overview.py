"""Show a learner what is done and what comes next."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from nbhelpers.practice import progress
from nbhelpers.practice.lesson import Lesson


def overview(lessons: Sequence[Lesson], folder: Path | None) -> str:
    """A table of the exercises and quiz questions passed in each lesson, and the next step."""
    try:
        records = progress.read(folder) if folder else {}
    except progress.DamagedProgress as error:
        return f"{error} Your next check will set it aside and start a new one."
    except (OSError, progress.UnreadableProgress) as error:
        return str(error)
    passed = {key for key, entry in records.items() if entry.passed}
    lines = [f"{'Notebook':<30}{'Exercises':>10}{'Quiz':>10}"]
    for lesson in lessons:
        groups = [task.id for task in lesson.exercises], [question.id for question in lesson.quiz]
        cells = [f"{len(passed.intersection(ids))} of {len(ids)}" if ids else "-" for ids in groups]
        done = "  done" if any(groups) and not _left_to_do(lesson, passed) else ""
        lines.append(f"{lesson.notebook:<30}{cells[0]:>10}{cells[1]:>10}{done}")
    lines += ["", _next_step(lessons, records, passed)]
    if offers := sorted(folder.glob("*.new-*.ipynb") if folder else []):
        lines += ["", "New versions of lessons that you have edited:"]
        lines += [f"  {offer.name}" for offer in offers]
    return "\n".join(lines)


def _left_to_do(lesson: Lesson, passed: set[str]) -> list[str]:
    tasks = [f"the exercise '{task.title}'" for task in lesson.exercises if task.id not in passed]
    return tasks + ["the quiz" for question in lesson.quiz if question.id not in passed]


def _next_step(
    lessons: Sequence[Lesson], records: Mapping[str, progress.Record], passed: set[str]
) -> str:
    """Carry on from the furthest lesson begun, then go back for anything that was skipped."""
    begun = [i for i, x in enumerate(lessons) if any(task.id in records for task in x.exercises)]
    furthest = max(begun, default=0)
    for lesson in [*lessons[furthest:], *lessons[:furthest]]:
        if remaining := _left_to_do(lesson, passed):
            return f"Next: {remaining[0]} in {lesson.notebook}."
    return "Everything here is done."
