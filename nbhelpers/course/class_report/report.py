"""The class report, as text, as a page and as a table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path

from nbhelpers.course.class_report import findings, learners, tasks
from nbhelpers.course.class_report.findings import Row
from nbhelpers.course.classroom import pages
from nbhelpers.course.classroom.roster import Roster
from nbhelpers.course.workshop.plans import Plan
from nbhelpers.lessons import lessons
from nbhelpers.lessons.wording import counted, listed
from nbhelpers.output import printable
from nbhelpers.practice import progress

_NAMES_SHOWN, _STUCK_SHOWN = 6, 10  # in the text; the page has them all


@dataclass(frozen=True)
class Report:
    title: str
    learners: Sequence[learners.Learner]
    rows: Sequence[Row]
    left_out: Sequence[str]

    @cached_property
    def by_lesson(self) -> dict[str, list[Row]]:
        return {name: list(own) for name, own in groupby(self.rows, lambda x: x.task.notebook)}

    @cached_property
    def by_learner(self) -> list[tuple[findings.Standing, ...]]:
        return list(zip(*(row.standings for row in self.rows), strict=True))

    @cached_property
    def hardest(self) -> list[Row]:
        return sorted((x for x in self.rows if x.counts["stuck"]), key=lambda x: -x.counts["stuck"])

    @cached_property
    def mistakes(self) -> list[findings.CommonMistake]:
        return findings.commonest(self.rows)

    def text(self) -> str:
        left_out = ["", "Not counted:", *(f"  {x}" for x in self.left_out)] * bool(self.left_out)
        return "\n".join(
            [self.title, *self._completion(), *self._stuck(), *self._mistakes(), *left_out]
        )

    def files(self) -> dict[str, bytes]:
        header = ["learner", "notebook", "kind", "id", "title", "state", "wrong tries", "mistakes"]
        cells = (
            [x.learner.name, row.task.notebook, row.task.kind, row.task.key, row.task.title]
            + [x.state, str(x.failures), "; ".join(printable(name, 120) for name in x.mistakes)]
            for standings in self.by_learner
            for row, x in zip(self.rows, standings, strict=True)
        )
        return {
            "report.html": pages.page("report", title=f"Class report: {self.title}", report=self),
            "report.csv": pages.table([header, *cells]),
        }

    def _completion(self) -> Iterator[str]:
        for notebook, rows in self.by_lesson.items():
            yield ""
            yield f"{notebook:<44}{'Passed':>12}{'Stuck':>7}{'Not tried':>11}{'First time':>12}"
            for row in rows:
                name = f"quiz {row.task.key}" if row.task.kind == "quiz" else row.task.key
                first, _, stuck, untried = (row.counts[state] for state in findings.STATES)
                passed = f"{row.passed:>6}{row.passed / len(self.learners):>6.0%}"
                yield f"  {name:<42}{passed}{stuck:>7}{untried:>11}{first:>12}"

    def _stuck(self) -> Iterator[str]:
        yield from ["", "Who is stuck"] if self.hardest else ()
        for row in self.hardest[:_STUCK_SHOWN]:
            names = [standing.learner.name for standing in row.stuck]
            more = f", and {len(names) - _NAMES_SHOWN} more" * (len(names) > _NAMES_SHOWN)
            yield f"  {row.task.key}: {'; '.join(names[:_NAMES_SHOWN])}{more}"

    def _mistakes(self) -> Iterator[str]:
        yield ""
        yield "Commonest mistakes" if self.mistakes else "No named mistakes were recorded."
        for x in self.mistakes:
            yield f"{x.made:>5}  {x.task.key}: {printable(x.name, 120)} ({x.stuck} still stuck)"
            yield f"       Teach again: {x.place}"


def report(
    sources: Sequence[Path],
    plan: Plan | None = None,
    roster: Roster | None = None,
    without: Sequence[str] = (),
) -> Report:
    found = learners.collect(sources, roster, without)
    if not found.learners:
        nothing = f"Found no {progress.FILE_NAME} to count, at any depth."
        raise ValueError("\n  ".join([nothing, *found.left_out]))
    about, given = tasks.handed_out(found.learners, plan)
    title = f"{counted(len(found.learners), 'learner')}, {about}"
    outside = {key for x in found.learners for key in x.records} - {task.key for task in given}
    homes = [name for name, lesson in lessons().items() if outside & lesson.keys]
    left_out = [f"Work outside the plan, in {listed(homes)}."] if homes else []
    rows = findings.rows(given, found.learners)
    return Report(title, found.learners, rows, [*left_out, *found.left_out])
