"""Everything that the course knows about one notebook, apart from its text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from nbhelpers.practice.exercise import Exercise, Section
from nbhelpers.practice.quiz import Question


@dataclass(frozen=True, kw_only=True)
class Lesson:
    id: str  # the name of its folder
    notebook: str  # the file's name without ".ipynb"
    title: str
    builds_on: Sequence[str]  # the notebooks that must come first
    sections: Mapping[str, Section]  # by id
    exercises: Sequence[Exercise]
    quiz: Sequence[Question] = ()
    optional: bool = False  # for looking things up, and so never the next step

    @property
    def numbered_title(self) -> str:
        number = int(self.notebook[:2])
        return f"{number}. {self.title}" if number else self.title

    @property
    def core(self) -> "Lesson":
        return self._part(deeper=False)

    @property
    def deeper(self) -> "Lesson":
        """What follows the heading "Going deeper"."""
        return self._part(deeper=True)

    @property
    def keys(self) -> set[str]:
        """The ids of the exercises and questions."""
        return {task.id for task in self.exercises} | {question.id for question in self.quiz}

    @property
    def minutes(self) -> int:
        """An estimate of the time that all the sections take."""
        return sum(map(self.minutes_of, self.sections))

    @property
    def sittings(self) -> list[int]:
        """The minutes from each place to stop to the next."""
        runs = groupby(self.sections.values(), lambda section: section.sitting)
        return [sum(self.minutes_of(section.id) for section in run) for _, run in runs]

    def questions(self, deeper: bool) -> list[Question]:
        """The quiz under "Going deeper", or the one that ends the core."""
        return [question for question in self.quiz if question.deeper == deeper]

    def minutes_of(self, key: str) -> int:
        """The minutes of an exercise, or of a section with its exercises."""
        teaching = self.sections[key].minutes if key in self.sections else 0
        return teaching + sum(x.minutes for x in self.exercises if key in (x.id, x.section.id))

    def _part(self, deeper: bool) -> "Lesson":
        return replace(
            self,
            sections={key: x for key, x in self.sections.items() if x.deeper == deeper},
            exercises=[task for task in self.exercises if task.section.deeper == deeper],
            quiz=self.questions(deeper),
        )
