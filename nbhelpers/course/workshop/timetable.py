"""Lay a plan out on the clock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from nbhelpers.course.workshop.parts import Part
from nbhelpers.course.workshop.plans import Plan

_LUNCH = 30  # a break at least this long


@dataclass(frozen=True)
class Slot:
    """A lesson with its share of the spare time. Times are in minutes after midnight."""

    part: Part
    start: int
    spare: int

    @property
    def end(self) -> int:
        return self.start + self.part.lesson.minutes + self.spare + sum(self.part.breaks.values())

    def start_of(self, section_id: str) -> int:
        """When a section begins, with the spare time spread evenly through the lesson."""
        earlier = list(takewhile(section_id.__ne__, self.part.lesson.sections))
        before, whole = sum(map(self.part.lesson.minutes_of, earlier)), self.part.lesson.minutes
        breaks = sum(self.part.breaks.get(key, 0) for key in earlier)
        return self.start + breaks + before * (whole + self.spare) // whole


def slots(plan: Plan, start: int) -> Iterator[Slot]:
    """Share out the spare time in proportion, so that an early overrun is absorbed early."""
    spare, left = plan.spare, sum(part.lesson.minutes for part in plan.parts)
    for part in plan.parts:
        slot = Slot(part, start, round(spare * part.lesson.minutes / left))
        yield slot
        spare, left = spare - slot.spare, left - part.lesson.minutes
        start = slot.end + part.then_break


def clock(minute: int) -> str:
    return f"{minute // 60 % 24:02}:{minute % 60:02}"


def for_learners(plan: Plan, start: int) -> str:
    """The order of the day, with a link to each notebook."""
    rows = []
    for slot in slots(plan, start):
        link = f"[{slot.part.lesson.title}]({slot.part.notebook}.ipynb)"
        rows.append([clock(slot.start), link, _break(slot.part.then_break)])
    return _table(["About", "Notebook", "Then"], [*rows, [clock(start + plan.minutes), "End", ""]])


def for_instructor(plan: Plan, start: int) -> str:
    """The whole day on one page, then each lesson section by section."""
    rows, totals, details = [], [0, 0, 0], []
    for slot in slots(plan, start):
        lesson = slot.part.lesson
        teaching = sum(section.minutes for section in lesson.sections.values())
        times = [teaching, lesson.minutes - teaching, slot.spare]
        totals = [total + time for total, time in zip(totals, times, strict=True)]
        rows.append([clock(slot.start), lesson.title, *times, _if_late(slot.part)])
        if slot.part.then_break:
            rows.append([clock(slot.end), f"*{_break(slot.part.then_break)}*", "", "", "", ""])
        details.append(f"## {lesson.title}\n\n{_sections(slot)}")
    rows.append([clock(start + plan.minutes), "**End**", *(f"**{n}**" for n in totals), ""])
    summary = (
        "All minutes are estimates, taken from the lessons. Teaching includes sliders and quizzes."
        f" Of the {plan.minutes} minutes, {plan.spare} are spare and"
        f" {plan.break_minutes} are breaks. The start times already allow for the spare time, so if"
        " you fall behind them, begin to drop things."
    )
    header = ["Start", "Lesson", "Teaching", "Exercises", "Spare", "If late, drop (minutes saved)"]
    return "\n\n".join([f"# Timetable: {plan.name}", summary, _table(header, rows), *details])


def _sections(slot: Slot) -> str:
    rows, lesson = [], slot.part.lesson
    for key, following in pairwise([*lesson.sections, ""]):
        section = lesson.sections[key]
        tasks = [f"{x.title} ({x.minutes})" for x in lesson.exercises if x.section.id == key]
        rows.append([clock(slot.start_of(key)), section.heading, section.minutes, "; ".join(tasks)])
        if minutes := slot.part.breaks.get(key):
            resumed = slot.start_of(following) if following else slot.end
            rows.append([clock(resumed - minutes), f"*{_break(minutes)}*", "", ""])
    return _table(["Start", "Section", "Teaching", "Exercises (minutes)"], rows)


def _if_late(part: Part) -> str:
    lesson = part.lesson
    titles = {task.id: f"exercise “{task.title}”" for task in lesson.exercises}
    titles |= {key: section.heading for key, section in lesson.sections.items()}
    return "; ".join(f"{titles[key]} ({lesson.minutes_of(key)})" for key in part.if_late)


def _break(minutes: int) -> str:
    kind = "Long break" if minutes >= _LUNCH else "Break"
    return f"{kind}, {minutes} minutes" if minutes else ""


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [header, [":--"] * len(header), *rows]
    escaped = [[str(cell).replace("|", r"\|") for cell in line] for line in lines]
    return "\n".join(f"| {' | '.join(line)} |" for line in escaped)
