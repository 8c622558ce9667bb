"""One lesson, as a plan teaches it. All minutes come from the lessons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from nbhelpers.lessons import load, sources
from nbhelpers.practice import Exercise, Lesson

# Being talked through a section takes less time than studying it alone. Exercises take as long.
ROOM_PACE = 0.5


@dataclass(frozen=True)
class Part:
    id: str
    sections: Sequence[str] = ()  # their ids; by default, the whole core
    without: Sequence[str] = ()  # the ids of sections, exercises and quiz questions
    aim: str = ""  # ends "By the end you will be able to", if the lesson's own aim is not met
    if_late: Sequence[str] = ()  # sections and exercises that nothing later depends on
    breaks: Mapping[str, int] = field(default_factory=dict)  # minutes, after each of these sections
    then_break: int = 0  # minutes
    own: Sequence[Exercise] = ()  # the instructor's, for this lesson

    @property
    def notebook(self) -> str:
        return sources()[self.id].notebook

    @cached_property
    def lesson(self) -> Lesson:
        """The lesson, less what is left out. A section takes its exercises and quiz with it."""
        whole = load(self.id)
        sections = {
            key: replace(x, minutes=max(1, round(ROOM_PACE * x.minutes)))
            for key, x in whole.sections.items()
            if key in (self.sections or whole.core.sections) and key not in self.without
        }
        tasks = [x for x in [*whole.exercises, *self.own] if x.id not in self.without]
        exercises = [x for key in sections for x in tasks if x.section.id == key]
        homes = [x.section for x in sources()[self.id].cells if "quiz" in x.tags]
        depths = {sections[key].deeper for key in homes if key in sections}
        quiz = [x for x in whole.quiz if x.id not in self.without and x.deeper in depths]
        return replace(whole, sections=sections, exercises=exercises, quiz=quiz)
