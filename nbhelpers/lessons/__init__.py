"""The lessons, a folder each. Spoilers ahead.

lesson.md       the text and code cells, with the place of each exercise
exercises.py    each exercise's statement, answer, hints and known mistakes; the quiz
drills.py       its skills: problems with fresh numbers
teaching.toml   the instructor's notes, by section id
test_data.py    other right answers and random inputs, for the tests
"""

import difflib
import importlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from nbhelpers.lessons import pace
from nbhelpers.lessons.source import Source, read_source
from nbhelpers.practice import Lesson, Question, Section
from nbhelpers.practice.drills import Skill
from nbhelpers.practice.isolation import isolated


@cache
def sources() -> dict[str, Source]:
    """The text of every lesson, by the name of its folder, in course order."""
    found = map(read_source, Path(__file__).parent.glob("*/lesson.md"))
    return {source.id: source for source in sorted(found, key=lambda source: source.notebook)}


def section(reference: str) -> Section:
    """The section called "lesson#section-id"."""
    lesson_id, _, section_id = reference.partition("#")
    sections = sources()[find(lesson_id)].sections
    require(section_id, sections, "section")
    return sections[section_id]


def find(lesson: int | str) -> str:
    """The id of a lesson, given that, its number or the name of its notebook."""
    name = str(lesson).strip().removesuffix(".ipynb")
    for source in sources().values():
        if name in (source.id, source.notebook, str(source.number), f"{source.number:02}"):
            return source.id
    if name.isdigit():
        numbers = ", ".join(dict.fromkeys(str(x.number) for x in sources().values()))
        raise ValueError(f"There is no lesson {name}. There are {numbers}.")
    raise ValueError(no_such(name, sources(), "lesson"))


def require(name: str, known: Collection[str], kind: str) -> None:
    if name not in known:
        raise ValueError(no_such(name, known, kind))


def no_such(name: str, known: Collection[str], kind: str) -> str:
    nearest = difflib.get_close_matches(str(name), known, n=1, cutoff=0)
    return f"There is no {kind} called {name!r}." + "".join(
        f" Did you mean {x!r}?" for x in nearest
    )


@cache
def load(lesson_id: str) -> Lesson:
    """One lesson, with each exercise in the section where its text places it."""
    source = sources()[lesson_id]
    with isolated():  # some answers are worked out on import
        content = vars(importlib.import_module(f"{__name__}.{lesson_id}.exercises"))
    tasks = {task.id: task for task in content["EXERCISES"]}
    if unmatched := tasks.keys() ^ source.exercises.keys():
        raise LookupError(f"{lesson_id}: {unmatched} must be both in EXERCISES and in lesson.md.")
    quiz = content.get("QUIZ", ())
    minutes = _study_minutes(source, quiz) | content.get("SECTION_MINUTES", {})
    for key, place in source.exercises.items():
        tasks[key].section = source.sections[place]
    return Lesson(
        id=lesson_id,
        notebook=source.notebook,
        title=source.title,
        builds_on=[sources()[earlier].notebook for earlier in source.builds_on],
        sections={
            key: replace(x, minutes=x.minutes or round(minutes[key]))
            for key, x in source.sections.items()
        },
        exercises=[tasks[key] for key in source.exercises],
        quiz=quiz,
        optional="optional" in source.about,
    )


def _study_minutes(source: Source, quiz: Sequence[Question]) -> dict[str, float]:
    """For each section, apart from its exercises. The opening counts with the first."""
    minutes = dict.fromkeys(source.sections, 0.0)
    for cell in source.cells:
        here = source.sections[cell.section or next(iter(minutes))]
        asked = [x for x in quiz if "quiz" in cell.tags and x.deeper == here.deeper]
        study = pace.minutes_for(cell) * (pace.PROOFS if here.deeper else 1)
        minutes[here.id] += study + pace.QUESTION * len(asked)
    return minutes


def lessons() -> dict[str, Lesson]:
    """Every lesson, by the name of its notebook, in course order."""
    return {source.notebook: load(source.id) for source in sources().values()}


@cache
def all_skills() -> dict[str, Skill]:
    """Every skill, by id, in course order."""
    homes = [x for x in sources() if Path(__file__).with_name(x).joinpath("drills.py").exists()]
    modules = [importlib.import_module(f"{__name__}.{home}.drills") for home in homes]
    return {x.id: x for module in modules for x in vars(module).values() if isinstance(x, Skill)}
