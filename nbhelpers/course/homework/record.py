"""All that was set, in one file that stays with the instructor. Marking reads nothing else."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from nbhelpers.course.classroom.roster import Roster, Student
from nbhelpers.course.homework.gradebook import Gradebook
from nbhelpers.course.homework.questions import Question
from nbhelpers.output import write_whole

FILE_NAME, FORMAT = "secret.json", 1


@dataclass(frozen=True, eq=False)
class Paper:
    student: Student
    code: str  # printed on the paper, to tell whose it is
    questions: Sequence[Question]
    has_left: bool = False  # whether the student is off the latest roster


@dataclass(frozen=True)
class Homework:
    title: str
    secret: str
    skills: Sequence[str]
    gradebook: Gradebook
    papers: Sequence[Paper]

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.gradebook.system, [paper.student for paper in self.papers], {})


def save(homework: Homework, folder: Path) -> None:
    fields = ["title", "secret", "skills", "gradebook", "papers"]
    stored = {"format": FORMAT} | {name: getattr(homework, name) for name in fields}
    write_whole(folder / FILE_NAME, json.dumps(stored, default=vars).encode())


def load(folder: Path) -> Homework:
    if not (path := folder / FILE_NAME).is_file():
        raise ValueError(f"{folder} has no {FILE_NAME}. Name the folder that `homework` wrote.")
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] <= FORMAT:
            papers = [_paper(**fields) for fields in stored["papers"]]
            gradebook = Gradebook(**stored["gradebook"])
            return Homework(stored["title"], stored["secret"], stored["skills"], gradebook, papers)
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{path} is damaged. Put back your copy of it.") from error
    raise ValueError(f"{path} comes from a newer nbhelpers. Upgrade to use it.")


def _paper(student: Any, code: str, questions: Any, has_left: bool) -> Paper:
    return Paper(Student(**student), code, [Question(**fields) for fields in questions], has_left)
