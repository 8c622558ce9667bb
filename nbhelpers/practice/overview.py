"""Show a learner what is done and what comes next."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from nbhelpers.practice import progress, schedule
from nbhelpers.practice.history import Record
from nbhelpers.practice.items import Item
from nbhelpers.practice.lesson import Lesson

PRACTICE = "30_practice"  # the notebook
STATES: tuple[schedule.State, ...] = "solid", "shaky", "due"
_MISSES_SHOWN = 8


def overview(lessons: Sequence[Lesson], folder: Path | None, items: Sequence[Item] = ()) -> str:
    """What has been passed in each lesson, how well the `items` are known, and the next step."""
    history, problem = progress.load_or_explain(folder)
    if problem:
        return problem
    known = schedule.standings(items, history.records, progress.now())
    parts = [table(lessons, history.records), _memory(known), misses(known)]
    parts += [next_step(lessons, history.records, known), offers(folder)]
    return "\n\n".join(filter(None, parts))


def table(lessons: Sequence[Lesson], records: Mapping[str, Record]) -> str:
    lines = [("Notebook", "Exercises", "Quiz", "", "Going deeper"), *rows(lessons, records)]
    return "\n".join("{:<30}{:>10}{:>10}{:>6}{:>14}".format(*line) for line in lines)


def rows(lessons: Sequence[Lesson], records: Mapping[str, Record]) -> list[tuple[str, ...]]:
    """Each notebook, its exercises and questions passed, "done" if so, and its deeper part."""
    passed = {key for key, entry in records.items() if entry.passed}
    found: list[tuple[str, ...]] = []
    for lesson in (x for x in lessons if x.exercises or x.quiz):
        core, deeper = lesson.core, lesson.deeper
        tasks, questions = [x.id for x in core.exercises], [x.id for x in core.quiz]
        beyond = [x.id for x in deeper.exercises] + [x.id for x in deeper.quiz]
        exercises, quiz, further = (
            f"{len(passed.intersection(ids))} of {len(ids)}" if ids else "-"
            for ids in (tasks, questions, beyond)
        )
        done = "done" if core.exercises and not _left_to_do(core, passed) else ""
        found.append((lesson.notebook, exercises, quiz, done, further))
    return found


def misses(known: Sequence[schedule.Standing]) -> str:
    titles = [f"  {standing.item.title}" for standing in known if standing.is_missed]
    if len(titles) > _MISSES_SHOWN:
        titles[_MISSES_SHOWN:] = [f"  and {len(titles) - _MISSES_SHOWN} more"]
    return "\n".join(["Missed last time:", *titles]) if titles else ""


def offers(folder: Path | None) -> str:
    names = [f"  {x.name}" for x in sorted(folder.glob("*.new-*.ipynb") if folder else [])]
    return "\n".join(["New versions of lessons that you have edited:", *names]) if names else ""


def by_lesson(known: Sequence[schedule.Standing]) -> dict[str, list[schedule.Standing]]:
    """By the notebook that teaches each, in course order."""
    notebooks = sorted({standing.item.section.notebook for standing in known})
    return {name: [x for x in known if x.item.section.notebook == name] for name in notebooks}


def _memory(known: Sequence[schedule.Standing]) -> str:
    lines = [f"{'Skills and questions met':<30}" + "".join(f"{x.title():>10}" for x in STATES)]
    for notebook, own in by_lesson(known).items():
        counts = [sum(standing.state == state for standing in own) for state in STATES]
        lines.append(f"{notebook:<30}" + "".join(f"{count or '-':>10}" for count in counts))
    return "\n".join(lines) if known else ""


def _left_to_do(lesson: Lesson, passed: set[str]) -> list[str]:
    tasks = [f"the exercise '{task.title}'" for task in lesson.exercises if task.id not in passed]
    return tasks + ["the quiz" for question in lesson.quiz if question.id not in passed]


def next_step(
    lessons: Sequence[Lesson], records: Mapping[str, Record], known: Sequence[schedule.Standing]
) -> str:
    """One review a day. Then on from the furthest lesson begun, and back for what was skipped."""
    due = sum(standing.state == "due" for standing in known)
    today = date.fromtimestamp(progress.now())
    review = f"Next: a review, in {PRACTICE}. {due} {'is' if due == 1 else 'are'} due."
    if due and sum(standing.seen == today for standing in known) < schedule.SET_SIZE:
        return review
    passed = {key for key, entry in records.items() if entry.passed}
    lessons = [lesson for lesson in lessons if not lesson.optional]
    begun = [i for i, x in enumerate(lessons) if any(task.id in records for task in x.exercises)]
    furthest = max(begun, default=0)
    for lesson in [*lessons[furthest:], *lessons[:furthest]]:
        if remaining := _left_to_do(lesson.core, passed):
            return f"Next: {remaining[0]} in {lesson.notebook}."
    for lesson in lessons:
        if remaining := _left_to_do(lesson.deeper, passed):
            return f"The core is done. To go deeper: {remaining[0]} in {lesson.notebook}."
    return review if due else "Everything here is done."
