"""Decide whose each file is, and which one, if any, gives each student their grade."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from nbhelpers.course.classroom.collecting import Damaged, File
from nbhelpers.course.classroom.roster import Roster, Student, folded
from nbhelpers.course.homework import answers
from nbhelpers.course.homework.marks import Marked
from nbhelpers.course.homework.papers import CODE
from nbhelpers.course.homework.record import Homework, Paper
from nbhelpers.lessons.wording import listed, plural
from nbhelpers.output import printable

_COPY = re.compile(r"(?i)( ?\(\d+\)|[ -]+copy ?\d*|-\d+)$")  # what browsers and Canvas add
_MOST_NAMED = 3  # of one student's files that could not be used


@dataclass(frozen=True)
class Submission:
    file: File
    marked: Sequence[Marked]
    is_from_stranger: bool = False  # whether its uploader's name is not on the roster

    @property
    def score(self) -> int:
        return sum(each.is_right for each in self.marked)

    @property
    def is_late(self) -> bool:
        return bool(self.file.sender and self.file.sender.is_late)

    @property
    def is_empty(self) -> bool:
        return not any(each.answer.text for each in self.marked)

    def __str__(self) -> str:
        return f"{self.file} (scores {self.score})"


class Unusable(NamedTuple):
    """A file of a student's that could not be marked."""

    why: str
    is_paper: bool  # whether a paper's code is in it
    is_damaged_notebook: bool


@dataclass
class Result:
    """What became of one student's paper."""

    own: list[Submission] = field(default_factory=list)
    unusable: list[Unusable] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)  # a kind of trouble, and the case
    graded: Submission | None = None

    @property
    def is_missing(self) -> bool:
        return self.notes == [("Missing", "")]


def sort_out(homework: Homework, files: Iterable[File]) -> tuple[dict[Student, Result], list[str]]:
    """Each student's result, and what is wrong with each file that is nobody's."""
    results = {paper.student: Result() for paper in homework.papers}
    by_code, strays = {paper.code: paper for paper in homework.papers}, []
    for file in files:
        senders, papers = _claimed_by(file, homework.roster), []
        try:
            data = file.read()
            text = data.replace(b"\0", b"").decode("latin-1")  # which finds a code in UTF-16 too
            papers = [by_code[x] for x in sorted(set(CODE.findall(text))) if x in by_code]
            submission = _marked(file, answers.cells_of(data), papers)
        except ValueError as error:
            owners = senders if len(senders) == 1 else [paper.student for paper in papers]
            is_damaged = isinstance(error, Damaged) and file.path[-1].endswith(".ipynb")
            for student in owners:
                results[student].unusable.append(
                    Unusable(f"{file} {error}", bool(papers), is_damaged)
                )
            strays += [f"{file} {error}."] * (not owners)
        else:
            _credit(submission, papers[0].student, senders, homework.roster, results)
    for student, result in results.items():
        _settle(student, result)
    return results, strays


def _claimed_by(file: File, roster: Roster) -> list[Student]:
    """Who uploaded a file or, failing that, whom its folder or its name points to."""
    if file.sender:
        return roster.matching(file.sender)
    stems = [re.sub(r"(?i)(\.(ipynb|zip|json|txt|pdf|html|py|docx))+$", "", x) for x in file.path]
    return roster.named_in([name for stem in stems for name in (stem, _COPY.sub("", stem))])


def _marked(file: File, cells: Sequence[answers.Cell], papers: Sequence[Paper]) -> Submission:
    if not papers:
        raise ValueError("is not one of this homework's papers")
    if len(papers) > 1:
        raise ValueError(f"mixes the papers of {listed(paper.student for paper in papers[:3])}")
    questions = papers[0].questions
    return Submission(file, list(map(Marked, questions, answers.read(cells, questions))))


def _credit(
    submission: Submission,
    owner: Student,
    senders: Sequence[Student],
    roster: Roster,
    results: dict[Student, Result],
) -> None:
    """A paper counts for its owner, unless it is known to have come from someone else."""
    sender, notes = submission.file.sender, results[owner].notes
    if senders and owner not in senders:
        for other in senders:
            results[other].notes.append(
                ("Swapped", f"handed in the paper of {owner}: {submission}")
            )
        notes.append(("Swapped", f"their paper came from {listed(senders)}: {submission}"))
        return
    if sender and not senders:
        stranger = f"their paper came from {printable(sender.name)!r}, who is not on the roster"
        if sender.system == roster.system:
            notes.append(("Swapped", f"{stranger}: {submission}"))
            return
        notes.append(("Renamed", f"{stranger} under that name"))
        submission = replace(submission, is_from_stranger=True)
    results[owner].own.append(submission)


def _settle(student: Student, result: Result) -> None:
    """A copy gives way to another if it is from a stranger, untouched, or late."""
    notes, best = result.notes, result.own
    best = [x for x in best if not x.is_from_stranger] or best
    best = [x for x in best if not x.is_empty] or best
    best = [x for x in best if not x.is_late] or best
    if len({tuple(each.answer for each in x.marked) for x in best}) == 1:
        result.graded = best[0]
    if len(result.own) > 1:
        choice = f"{best[0].file} counts" if result.graded else "They differ, so you must choose"
        notes.append(("Duplicate", f"{listed(result.own)}. {choice}"))
    # Beside a paper that could be marked, only another copy of it is worth a mention.
    unusable = sorted(result.unusable, key=lambda case: not case.is_paper)
    reasons = [x.why for x in unusable if x.is_paper or x.is_damaged_notebook or not result.own]
    notes += [("Damaged", why) for why in reasons[:_MOST_NAMED]]
    if result.graded:
        notes += _remarks(student, result.graded)
    elif not notes:
        notes.append(("Missing", ""))


def _remarks(student: Student, graded: Submission) -> list[tuple[str, str]]:
    notes = [("Late", str(graded))] * graded.is_late
    notes += [("Empty", f"{graded.file} has no answers. Was it saved?")] * graded.is_empty
    if folded(student.file_stem) not in folded(graded.file.path[-1]):
        notes.append(("Renamed", f"{graded.file} is theirs by the code inside it"))
    numbered = list(enumerate(graded.marked, start=1))
    unreadable = {number: x.answer for number, x in numbered if x.is_unreadable}
    doubtful = {number: x.answer for number, x in numbered if x.is_wrong_guess}
    for kind, cases in ("Unreadable", unreadable), ("Doubtful", doubtful):
        if cases:
            number, answer = next(iter(cases.items()))
            written = f"For {number} they wrote: {printable(answer.text, 80)}"
            notes.append(
                (kind, f"no mark for {plural(len(cases), 'question')} {listed(cases)}. {written}")
            )
    return notes
