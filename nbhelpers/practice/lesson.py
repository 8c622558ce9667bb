"""Everything that the course knows about one notebook, apart from its text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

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

    @property
    def minutes(self) -> int:
        """An estimate of the time that the whole notebook takes."""
        return sum(map(self.minutes_of, self.sections))

    def minutes_of(self, key: str) -> int:
        """The minutes of an exercise, or of a section with its exercises."""
        teaching = self.sections[key].minutes if key in self.sections else 0
        return teaching + sum(x.minutes for x in self.exercises if key in (x.id, x.section.id))
