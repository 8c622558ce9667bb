"""What a class was given to do: exercises, quiz questions and drills, in the order of teaching."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from nbhelpers.course.class_report.learners import Learner
from nbhelpers.course.workshop.plans import Plan, from_record
from nbhelpers.lessons import all_skills, lessons
from nbhelpers.lessons.wording import listed, plural
from nbhelpers.practice import Lesson, Section
from nbhelpers.practice.drills import KEY_PREFIX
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
    plans = [plan] if plan else list(filter(None, map(from_record, _usual_stamps(learners))))
    if plans:
        covered = [lesson for x in plans for lesson in x.lessons.values()]
        wanted = {key for lesson in covered for key in lesson.keys}
        about = (
            f"on the {plural(len(plans), 'plan')} {listed(dict.fromkeys(x.name for x in plans))}"
        )
    else:
        covered = [x.core for x in lessons().values() if tried & x.keys]
        wanted = {*tried, *(key for lesson in covered for key in lesson.keys)}
        about = "with no workshop plan"
    notebooks = list(dict.fromkeys(x.notebook for x in (covered if plans else lessons().values())))
    offered = {x.key: x for lesson in [*lessons().values(), *covered] for x in _tasks_of(lesson)}
    tasks = [task for key, task in offered.items() if key in wanted]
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
        kind: Kind = "drill" if x.id.startswith(KEY_PREFIX) else "exercise"
        yield Task(x.id, kind, x.title, *_place(x.section), places, invited)
    for question in lesson.quiz:
        place = f"{lesson.notebook}, the quiz"
        yield Task(question.id, "quiz", shortened(question.text), lesson.notebook, place)


def _place(home: Section) -> tuple[str, str]:
    return home.notebook, f"{home.notebook}, {home.heading}"
