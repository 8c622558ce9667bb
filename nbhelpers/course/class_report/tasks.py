"""What a class was given to do: exercises, quiz questions and drills, in the order of teaching."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from nbhelpers.course.class_report.learners import Learner
from nbhelpers.course.workshop.plans import Plan, from_record
from nbhelpers.lessons import all_skills, lessons, section
from nbhelpers.lessons.wording import listed
from nbhelpers.output import printable
from nbhelpers.practice import Lesson, Section
from nbhelpers.practice.items import shortened

Kind = Literal["exercise", "quiz", "drill"]


@dataclass(frozen=True, eq=False)
class Task:
    key: str  # its id in a progress file
    kind: Kind
    title: str
    notebook: str
    place: str  # where it is taught
    places: Mapping[str, str] = field(default_factory=dict)  # for mistakes taught elsewhere
    invited: Collection[str] = ()  # mistakes that the lesson asks for


def handed_out(learners: Sequence[Learner], plan: Plan | None) -> tuple[str, list[Task]]:
    """Words for the class's plans, and their tasks. Without one, the lessons that were begun."""
    tried = {key for learner in learners for key in learner.records}
    stamps = [plan.record(None)] if plan else _usual_stamps(learners)
    plans = [found for stamp in stamps if (found := from_record(stamp))]
    if plans:
        covered = [lesson for x in plans for lesson in x.lessons.values()]
        wanted = {key for lesson in covered for key in lesson.keys}
        about = f"on the plan{'s' * (len(plans) > 1)} {listed(x.name for x in plans)}"
    else:
        covered = [x.core for x in lessons().values() if tried & x.keys]
        wanted = {*tried, *(key for lesson in covered for key in lesson.keys)}
        about = "with no workshop plan"
    notebooks = list(dict.fromkeys(x.notebook for x in (covered if plans else lessons().values())))
    tasks = [x for lesson in lessons().values() for x in _tasks_of(lesson) if x.key in wanted]
    tasks += {x.key: x for stamp in stamps for x in _own(stamp)}.values()
    for skill in (x for x in all_skills().values() if x.key in tried):
        tasks.append(Task(skill.key, "drill", skill.title, *_place(skill.section)))
    return about, sorted(
        (task for task in tasks if task.notebook in notebooks),
        key=lambda task: (notebooks.index(task.notebook), get_args(Kind).index(task.kind)),
    )


def _usual_stamps(learners: Sequence[Learner]) -> list[dict[str, Any]]:
    """One for each plan that a quarter of the class has had."""
    had = [{str([x.get("workshop"), x.get("plan")]): x for x in y.workshops} for y in learners]
    counts = Counter(key for own in had for key in own)
    usual = [key for key, count in counts.items() if 4 * count >= len(learners)]
    return [next(own[key] for own in had if key in own) for key in usual]


def _tasks_of(lesson: Lesson) -> Iterator[Task]:
    for x in lesson.exercises:
        places = {m.name: _place(m.section)[1] for m in x.mistakes if m.section}
        invited = {m.name for m in x.mistakes if m.is_invited}
        yield Task(x.id, "exercise", x.title, *_place(x.section), places, invited)
    for question in lesson.quiz:
        place = f"{lesson.notebook}, the quiz"
        yield Task(question.id, "quiz", shortened(question.text), lesson.notebook, place)


def _own(stamp: Mapping[str, Any]) -> Iterator[Task]:
    """The instructor's own. The stamp may have come by way of a student, so trust none of it."""
    with suppress(TypeError, ValueError, AttributeError):
        for key, title, home in stamp.get("own", []):
            kind: Kind = "drill" if key.startswith("drill-") else "exercise"
            yield Task(printable(key, 80), kind, printable(title, 80), *_place(section(home)))


def _place(home: Section) -> tuple[str, str]:
    return home.notebook, f"{home.notebook}, {home.heading}"
