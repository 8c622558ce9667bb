"""What a workshop covers. A plan is a TOML file: one of those in built_in/, or an instructor's."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from nbhelpers.course.classroom.own_checks import checked
from nbhelpers.course.workshop import fields
from nbhelpers.course.workshop.parts import Part
from nbhelpers.lessons import find, own, section, sources
from nbhelpers.output import printable
from nbhelpers.practice import ByHand, Exercise, Lesson, progress

START = "00_start_here"
BUILT_IN = Path(__file__).with_name("built_in")
_PROMISE = "Today you will look inside them."


@dataclass(frozen=True)
class Plan:
    name: str
    minutes: int  # from start to finish, breaks included
    promise: str
    parts: Sequence[Part]
    assume: Sequence[str] = ()  # lessons that the class has had, or can do without
    stored: Mapping[str, Any] = field(default_factory=dict)  # an instructor's file, as it was read
    own_file: Path | None = None  # their exercises

    @property
    def lessons(self) -> dict[str, Lesson]:
        return {part.notebook: part.lesson for part in self.parts}

    @property
    def break_minutes(self) -> int:
        return sum(sum(part.breaks.values()) + part.then_break for part in self.parts)

    @property
    def spare(self) -> int:
        """The minutes that neither a lesson nor a break takes."""
        return self.minutes - self.break_minutes - sum(part.lesson.minutes for part in self.parts)

    @property
    def own_files(self) -> dict[str, bytes]:
        """What must lie beside the notebooks, by name."""
        return {self.name + own.ENDING: self.own_file.read_bytes()} if self.own_file else {}

    def record(self, start: int | None) -> dict[str, Any]:
        """The stamp in each notebook of a kit, from which a lost one can be made again.

        It lists the instructor's exercises, so that a class report need run no file to know them.
        """
        added = [
            [task.id, task.title, f"{part.id}#{task.section.id}"]
            for part in self.parts
            for task in part.lesson.exercises
            if task in part.own
        ]
        theirs = {"plan": self.stored, "own": added} if self.stored else {}
        return {"workshop": self.name, "start": start, **theirs}

    def with_own(self, tasks: Sequence[Exercise], file: Path | None = None) -> "Plan":
        parts = [
            replace(part, own=[x for x in tasks if x.section.notebook == part.notebook])
            for part in self.parts
        ]
        return replace(self, parts=parts, own_file=file)

    def quiz(self, notebook: str) -> None:
        """Show the questions on what this plan covers."""
        from nbhelpers.practice.display.quiz import show_quiz

        show_quiz(self.lessons[notebook].quiz)

    def show_progress(self) -> None:
        """Show what is done of this plan, and what comes next."""
        from nbhelpers.practice.display.overview import show_overview

        show_overview(list(self.lessons.values()))


def chosen(name: str) -> Plan:
    """A built-in plan, or an instructor's file with the exercises that it names."""
    if name in PLANS:
        return PLANS[name]
    if not (path := Path(name)).is_file():
        raise ValueError(f"{name} is neither a file nor one of the plans {', '.join(PLANS)}.")
    try:
        stored = _read(path)
        plan = _from_stored(re.sub(r"\W+", "-", path.stem).strip("-") or "plan", stored)
    except UnicodeError:
        raise ValueError(f"{path} is not UTF-8 text. Save it again as that.") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    if "exercises" not in stored:
        return replace(plan, stored=stored)
    tasks = checked(file := path.parent / stored["exercises"]).tasks
    # Learners get the record, and have no use for a path on the instructor's machine.
    stored["exercises"] = plan.name + own.ENDING
    return replace(plan, stored=stored).with_own(tasks, file)


def from_record(record: Mapping[str, Any]) -> Plan | None:
    """The plan that a kit's stamp describes. It may have come from a student, so no code is run."""
    name, stored = record.get("workshop"), record.get("plan")
    if not isinstance(name, str) or not re.fullmatch(r"[\w-]+", name):
        return None
    if not isinstance(stored, dict):
        return PLANS.get(name)
    try:
        tasks = [_stand_in(*listed) for listed in record.get("own", [])]
        return replace(_from_stored(name, stored), stored=stored).with_own(tasks)
    except (ValueError, TypeError):  # it is damaged, or names a lesson that this release lacks
        return None


def plans_in(folder: Path | str) -> list[Plan]:
    """The plans that the notebooks in a folder were written for, if they come from kits."""
    return list(filter(None, map(from_record, progress.workshops_in(Path(folder)))))


def _stand_in(key: object, title: object, home: object) -> Exercise:
    """Enough of an instructor's exercise to show who has done it."""
    return ByHand(
        id=printable(key, 80),
        title=printable(title, 80),
        section=section(str(home)),
        statement="",
        name="answer",
        answer=0,
        mistakes=(),
        hints=(),
        explanation="",
    )


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def _from_stored(name: str, stored: Mapping[str, Any]) -> Plan:
    fields.check(stored)
    parts = [
        Part(find(part["lesson"]), **{key: x for key, x in part.items() if key != "lesson"})
        for part in stored["parts"]
    ]
    for part in parts:
        if sum(other.id == part.id for other in parts) > 1:
            title = sources()[part.id].title
            raise ValueError(f"“{title}” has two parts. Give it one, with `breaks` inside it.")
    assume = [find(lesson) for lesson in stored.get("assume", [])]
    return Plan(name, stored["minutes"], stored.get("promise") or _PROMISE, parts, assume)


PLANS = {
    path.stem: _from_stored(path.stem, _read(path)) for path in sorted(BUILT_IN.glob("*.toml"))
}
