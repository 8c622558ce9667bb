"""What a class was given to do: exercises, quiz questions and drills, in the order of teaching."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from nbhelpers.course.class_report.learners import Learner
from nbhelpers.course.workshop.plans import Plan, from_record
from nbhelpers.lessons import all_skills, lessons, section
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
    """Words for the plan, and its tasks. Unless it is given, it is what most learners had."""
    tried = {key for learner in learners for key in learner.records}
    stamps = [plan.record(None)] if plan else [x.workshop for x in learners if x.workshop]
    names = Counter(str(stamp.get("workshop")) for stamp in stamps).most_common()
    stamp = next((x for x in stamps if str(x.get("workshop")) == names[0][0]), {})
    in_kits = plan or 2 * len(stamps) >= len(learners)
    if not (in_kits and (plan := from_record(stamp))):
        begun = [x for x in lessons().values() if tried & x.keys]
        return "with no workshop plan", _in_order(begun, tried, [], is_plan=False)
    others = ", ".join(f"{count} had {printable(name)}" for name, count in names[1:])
    about = f"on the plan {plan.name}" + f" ({others})" * bool(others)
    return about, _in_order([*plan.lessons.values()], tried, [*_own(stamp)], is_plan=True)


def _in_order(
    covered: Sequence[Lesson], tried: Collection[str], own: Sequence[Task], is_plan: bool
) -> list[Task]:
    """What nobody had to do, such as a drill, is listed only if somebody has done it."""
    tasks = [*own]
    for lesson in covered:
        required = lesson if is_plan else lesson.core
        wanted = {*tried, *required.keys}
        tasks = [*(task for task in _tasks_of(lesson) if task.key in wanted), *tasks]
    notebooks = [lesson.notebook for lesson in covered]
    for skill in all_skills().values():
        if skill.key in tried and (skill.section.notebook in notebooks or not is_plan):
            tasks.append(Task(skill.key, "drill", skill.title, *_place(skill.section)))
    order = {x: at for at, x in enumerate(notebooks if is_plan else lessons())}
    kinds = ["exercise", "quiz", "drill"]
    listed = [task for task in tasks if task.notebook in order]
    return sorted(listed, key=lambda task: (order[task.notebook], kinds.index(task.kind)))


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
