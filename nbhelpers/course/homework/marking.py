"""Mark what a class has handed in, and write the grades, the feedback and a list to check."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from nbhelpers.course.classroom import collecting, keeping, pages
from nbhelpers.course.classroom.roster import Student
from nbhelpers.course.homework import record
from nbhelpers.course.homework.record import Homework
from nbhelpers.course.homework.submissions import Result, Submission, sort_out
from nbhelpers.lessons.wording import counted
from nbhelpers.output import require_writable

GRADES = "grades.csv"

Results = Mapping[Student, Result]


def mark(folder: Path, sources: Sequence[Path]) -> list[str]:
    """The result depends on the homework's record and on these sources alone."""
    homework = record.load(folder)
    require_writable(folder)
    for source in sources:
        if folder.resolve().is_relative_to(source.resolve()):
            raise ValueError(f"{source} holds the homework itself. Name only what was handed in.")
    results, strays = sort_out(homework, collecting.files_in(sources))
    if all(result.is_missing for result in results.values()):
        nothing = f"Found no paper of {homework.title} there, so nothing was written."
        raise ValueError("\n  ".join([nothing, *strays[:5]]))
    for paper in homework.papers:
        if paper.has_left and results[paper.student].is_missing:
            del results[paper.student]
    graded = {student: x.graded for student, x in results.items() if x.graded}
    summary = [*_by_question(homework, [*graded.values()]), *_to_check(results, strays)]
    shares = {x: graded[x].score / len(homework.skills) if x in graded else None for x in results}
    files = {
        GRADES: homework.gradebook.filled(shares),
        "marks.csv": pages.table(_details(homework, results)),
        "summary.txt": "".join(f"{line}\n" for line in summary).encode(errors="replace"),
    }
    for student, submission in graded.items():
        fields = {"title": homework.title, "student": student, "marked": submission.marked}
        files[_feedback_name(student, submission)] = pages.page("feedback", **fields)
    is_again = (folder / GRADES).exists()
    notices = keeping.write(folder, files, "marks", precious=GRADES)
    if is_again and any(result.is_missing for result in results.values()):
        notices.append("Only the files named this time count. Give late work with all the rest.")
    written = f"Graded {len(graded)} of {counted(len(results), 'student')}."
    return [*summary, "", f"{written} See {folder / GRADES} and {folder / 'feedback'}.", *notices]


def _feedback_name(student: Student, submission: Submission) -> str:
    """With the prefix by which Canvas or Moodle returns an uploaded file to its student."""
    sender = submission.file.sender
    prefix = f"{sender.prefix.rstrip('_')}_" if sender and not submission.is_from_stranger else ""
    is_safe = prefix.isprintable() and len(prefix.encode()) < 100 and not {*prefix} & {*'<>:"\\|?*'}
    return f"feedback/{prefix * is_safe}{student.file_stem}.html"


def _details(homework: Homework, results: Results) -> Iterator[list[object]]:
    questions = [f"{number}. {skill}" for number, skill in enumerate(homework.skills, start=1)]
    yield ["id", "name", "score", *questions, "notes"]
    for student, result in results.items():
        marks: list[object] = [""] * (1 + len(questions))
        if result.graded:
            marks = [result.graded.score, *(int(x.is_right) for x in result.graded.marked)]
        notes = "; ".join(f"{kind}: {case}" if case else kind for kind, case in result.notes)
        yield [student.id, student.name, *marks, notes]


def _by_question(homework: Homework, graded: Sequence[Submission]) -> Iterator[str]:
    yield f"{'Question':<32}{'Right':>12}  Commonest mistake"
    for number, skill in enumerate(homework.skills):
        marked = [submission.marked[number] for submission in graded]
        right = f"{sum(each.is_right for each in marked)} of {len(marked)}"
        made = Counter(each.mistake for each in marked if each.mistake).most_common(1)
        commonest = "".join(f"  {name} ({times})" for name, times in made)
        yield f"{number + 1:>2}. {skill:<28}{right:>12}{commonest}"


def _to_check(results: Results, strays: Sequence[str]) -> Iterator[str]:
    for heading, has_grade in ("No grade:", False), ("Graded, but check:", True):
        lines = [
            f"  {kind}: {student}{f': {case}' if case else ''}"
            for student, result in results.items()
            for kind, case in result.notes
            if bool(result.graded) == has_grade
        ]
        by_kind = sorted(lines, key=lambda line: line.partition(":")[0])
        yield from ["", heading, *by_kind] if lines else ()
    yield from ["", "Files that are nobody's:", *(f"  {x}" for x in strays)] if strays else ()
