"""What a notebook calls. The content is in `nbhelpers.lessons`, and loads a lesson at a time."""

from collections.abc import Collection
from numbers import Integral

from nbhelpers.lessons import all_skills, lessons, load, own, require, sources
from nbhelpers.practice import Exercise
from nbhelpers.practice.drills import Drill, Skill
from nbhelpers.practice.items import Item
from nbhelpers.practice.shell import running_shell

__all__ = ["drill", "exercise", "lessons", "practise", "quiz", "review", "show_progress", "skills"]


def exercise(exercise_id: str) -> Exercise:
    """The exercise with this id, ready for `.check(answer)`, `.hint()` and `.solution()`."""
    homes = {key: source.id for source in sources().values() for key in source.exercises}
    home = homes.get(exercise_id)
    tasks = {x.id: x for x in (load(home) if home else own.beside_notebook()).exercises}
    require(exercise_id, homes.keys() | tasks.keys(), "exercise")
    return tasks[exercise_id]


def quiz(notebook: str, deeper: bool = False, only: Collection[str] = ()) -> None:
    """Show the quiz that ends a notebook's core, or the one under "Going deeper".

    `only` picks some of its questions, by id.
    """
    from nbhelpers.practice.display.quiz import show_quiz

    homes = {source.notebook: source.id for source in sources().values()}
    require(notebook, homes, "notebook")
    asked = load(homes[notebook]).questions(deeper)
    show_quiz([x for x in asked if x.id in only or not only])


def skills() -> list[str]:
    """The ids that `drill` takes, in course order."""
    return list(known_skills())


def drill(skill: str, seed: int | None = None) -> Drill:
    """A problem with fresh numbers. The same `seed` gives the same problem on any machine."""
    require(skill, known := known_skills(), "skill")
    if seed is not None and not isinstance(seed, Integral):
        raise ValueError(f"A seed is a whole number, and {seed!r} is not.")
    return known[skill].problem(None if seed is None else int(seed))


def practise() -> None:
    """Choose a skill from a list, and try as many of its problems as you like."""
    from nbhelpers.practice.display.drilling import show_chooser

    show_chooser(list(known_skills().values()))


def review() -> None:
    """Ask a short mixed set of what is due today."""
    from nbhelpers.practice.display.review import show_review

    show_review(_items())


def show_progress() -> None:
    """Show what is done, what is solid, shaky or due, and what comes next."""
    from nbhelpers.practice.display.overview import show_overview

    show_overview(list(lessons().values()), _items())


def _items() -> list[Item]:
    from nbhelpers.lessons.reviewing import items

    return [*items(), *(Item(skill, skill.section) for skill in own.beside_notebook().skills)]


def known_skills() -> dict[str, Skill]:
    """The course's, and then any that a workshop has brought."""
    return all_skills() | {skill.id: skill for skill in own.beside_notebook().skills}


if shell := running_shell():
    shell.extension_manager.load_extension(f"{__name__}.magic")
