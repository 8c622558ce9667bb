"""A plan to begin from, which lists all that its lessons offer."""

import math
from collections.abc import Iterator, Sequence

from nbhelpers.course.workshop.checking import reference
from nbhelpers.course.workshop.parts import Part
from nbhelpers.course.workshop.plans import START
from nbhelpers.lessons import load, sources

_SPARE = 0.2  # of the whole time

_TOP = """\
# A workshop plan. Delete what you will not teach, then run: nbhelpers workshop THIS-FILE kit
minutes = {minutes}  # from start to finish, breaks included
assume = [{assume}]  # lessons that the class has had, or can do without
# exercises = "mine.py"  # your own exercises and drills
"""


def starter(lesson_ids: Sequence[str]) -> str:
    """The cores of these lessons, with the rest of each as comments."""
    taught = sum(Part(key).lesson.minutes for key in lesson_ids)
    before = {
        earlier
        for place, key in enumerate(lesson_ids)
        for earlier in sources()[key].builds_on
        if earlier not in lesson_ids[:place] and sources()[earlier].notebook != START
    }
    assume = ", ".join(reference(key) for key in sources() if key in before)
    top = _TOP.format(minutes=5 * math.ceil(taught / (1 - _SPARE) / 5), assume=assume)
    return top + "".join(f"{line}\n" for key in lesson_ids for line in _part(key))


def _part(lesson_id: str) -> Iterator[str]:
    lesson = Part(lesson_id, sections=list(load(lesson_id).sections)).lesson
    yield from ["", "[[parts]]", f"lesson = {reference(lesson_id)}  # {lesson.title}"]
    yield "sections = [  # with the minutes of teaching, and of each exercise"
    for key, section in lesson.sections.items():
        tasks = "".join(f", {x.id} {x.minutes}" for x in lesson.exercises if x.section.id == key)
        yield f'    {"# " * section.deeper}"{key}",  # {section.minutes}{tasks}'
    yield "]"
    yield "without = []  # exercises and quiz questions to leave out"
    if lesson.quiz:
        yield f"# The questions: {', '.join(question.id for question in lesson.quiz)}"
    core = list(lesson.core.sections)
    yield f"# breaks = {{ {core[len(core) // 2]} = 10 }}  # minutes, after a section"
    yield "# then_break = 10  # minutes, after the lesson"
