"""Grades, in the shape that the roster's own system imports."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from nbhelpers.course.classroom import pages
from nbhelpers.course.classroom.roster import (
    MOODLE_GRADEBOOK,
    POINTS_POSSIBLE,
    SIMPLE,
    Roster,
    Student,
    folded,
)
from nbhelpers.course.classroom.senders import CANVAS, MOODLE

_EXCUSED = "EX"  # as Canvas writes it
# The columns by which each system knows a student. Others would overwrite what has changed since.
_KEPT = {
    CANVAS: "student lastname firstname id sisuserid sisloginid integrationid rootaccount section",
    MOODLE: "identifier fullname emailaddress grade maximumgrade lastmodifiedgrade",
    MOODLE_GRADEBOOK: "firstname lastname surname idnumber emailaddress",
    SIMPLE: "id name firstname lastname email",
}


@dataclass(frozen=True)
class Gradebook:
    system: str
    columns: Sequence[str]
    grade: str  # the column to fill in
    points: float  # for a paper that is all right

    def trimmed(self, student: Student) -> Student:
        """Without their other grades, which we have no reason to keep."""
        kept = [x for x in self.columns if x != self.grade or self.system in (CANVAS, MOODLE)]
        return replace(student, cells={x: student.cells.get(x, "") for x in kept})

    def filled(self, shares: Mapping[Student, float | None]) -> bytes:
        """The file to import. Whoever is excused, or has no grade, keeps what they had."""
        rows = []
        if self.system == CANVAS:
            rows.append({self.columns[0]: POINTS_POSSIBLE, self.grade: f"{self.points:g}"})
        for student, share in shares.items():
            grade = student.cells.get(self.grade, "")
            if share is not None and grade != _EXCUSED:
                grade = f"{round(share * self.points, 2):g}"
            rows.append(student.cells | {self.grade: grade, "out of": f"{self.points:g}"})
        return pages.table(
            [self.columns, *([row.get(x, "") for x in self.columns] for row in rows)]
        )


def for_roster(roster: Roster, title: str, questions: int) -> Gradebook:
    """A mark for each question, unless the roster gives the assignment a maximum of its own."""
    cells = roster.students[0].cells
    columns = [name for name in cells if folded(name) in _KEPT[roster.system].split()]
    by_name = {folded(name): name for name in columns}
    if roster.system == SIMPLE:
        return Gradebook(SIMPLE, [*columns, "score", "out of"], "score", questions)
    if roster.system == MOODLE:
        points = _points(cells.get(by_name.get("maximumgrade", ""), ""))
        return Gradebook(MOODLE, columns, by_name["grade"], points)
    # Canvas heads an assignment that it already has with its title and number: "Quiz 1 (4821)".
    for name in cells if roster.system == CANVAS else ():
        if (found := re.fullmatch(r"(.*) \(\d+\)", name)) and folded(found[1]) == folded(title):
            return Gradebook(CANVAS, [*columns, name], name, _points(roster.points.get(name, "")))
    if title in columns:
        raise ValueError(f"The gradebook has its own column called {title!r}. Give a --title.")
    return Gradebook(roster.system, [*columns, title], title, questions)


def _points(text: str) -> float:
    if not re.fullmatch(r"\d+([.,]\d\d?)?", text) or not (points := float(text.replace(",", "."))):
        raise ValueError(
            f"The roster gives this assignment a maximum of {text!r}. Have it graded in points,"
            " more than 0 and fewer than 1,000, and export the roster again."
        )
    return points
