"""Write the papers, their printable form and their key."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from nbhelpers.course.classroom import keeping, pages
from nbhelpers.course.classroom.own_checks import checked
from nbhelpers.course.classroom.roster import Roster
from nbhelpers.course.homework import gradebook, papers, questions, record, updating
from nbhelpers.course.homework.record import Homework, Paper
from nbhelpers.lessons import all_skills, find, require, sources
from nbhelpers.lessons.wording import counted
from nbhelpers.output import printable, require_writable, write_whole
from nbhelpers.practice.drills import Skill


def chosen(lessons: Sequence[str], skills: Sequence[str], own_file: Path | None) -> list[Skill]:
    """Every skill of these lessons, then those named, then the instructor's own."""
    known, found = all_skills(), []
    for source in (sources()[find(lesson)] for lesson in lessons):
        if not (taught := [x for x in known.values() if x.section.notebook == source.notebook]):
            raise ValueError(f"Lesson {source.number} ({source.title}) has no drills to set.")
        found += taught
    theirs = {skill.id: skill for skill in checked(own_file).skills} if own_file else {}
    if own_file and not theirs:
        raise ValueError(f"{own_file} has no drills. Only a drill has numbers for each student.")
    for key in skills:
        require(key, known | theirs, "skill")
        found.append((known | theirs)[key])
    if not (found or theirs):
        raise ValueError("Say what to ask, with --lessons, --skills or --own.")
    return list(dict.fromkeys([*found, *theirs.values()]))


def write(roster: Roster, folder: Path, skills: Sequence[Skill], title: str | None) -> list[str]:
    """Set a new homework, or update this one and add any student who has no paper yet."""
    homework, of_roster = updating.to_roster(_begun(roster, folder, skills, title), roster)
    homework, of_keys = updating.to_own_drills(homework, skills)
    require_writable(folder)
    added = _papers(homework, roster, skills)
    homework = replace(homework, papers=[*homework.papers, *added])
    printed = {"title": homework.title, "papers": [x for x in homework.papers if not x.has_left]}
    files = {f"{name}.html": pages.page(name, **printed) for name in ("exam", "key")}
    folder.mkdir(parents=True, exist_ok=True)
    record.save(homework, folder)  # first, so that the same command can finish after a stop
    (folder / "papers").mkdir(exist_ok=True)
    for paper in homework.papers:
        if not os.path.lexists(path := folder / "papers" / f"{paper.student.file_stem}.ipynb"):
            write_whole(path, papers.notebook(paper, homework.title))
    notices = keeping.write(folder, files, "printed")
    return [*_summary(homework, added, folder), *of_roster, *of_keys, *notices]


def _begun(roster: Roster, folder: Path, skills: Sequence[Skill], title: str | None) -> Homework:
    ids = [skill.id for skill in skills]
    if (folder / record.FILE_NAME).exists():
        homework = record.load(folder)
        same = ids == homework.skills and title in (None, homework.title)
        if not same or roster.system != homework.gradebook.system:
            raise FileExistsError(
                f"{folder} holds homework with other questions, or another title or kind of roster."
                " Name a new folder."
            )
        return homework
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise FileExistsError(f"{folder} holds other work. Name a new or empty folder.")
    title = printable((title or "").strip() or folder.resolve().name, 100)
    book = gradebook.for_roster(roster, title, len(skills))
    return Homework(title, secrets.token_hex(32), ids, book, [])


def _papers(homework: Homework, roster: Roster, skills: Sequence[Skill]) -> list[Paper]:
    have = {paper.student.id.casefold() for paper in homework.papers}
    if not (new := [x for x in roster.students if x.id.casefold() not in have]):
        return []
    used = {question.statement for paper in homework.papers for question in paper.questions}
    drawn = [questions.draw(skill, homework.secret, len(new), used) for skill in skills]
    return [
        Paper(
            homework.gradebook.trimmed(student), papers.code_for(homework.secret, student.id), own
        )
        for student, own in zip(new, zip(*drawn, strict=True), strict=True)
    ]


def _summary(homework: Homework, added: Sequence[Paper], folder: Path) -> list[str]:
    book, everyone = homework.gradebook, len(homework.papers)
    lines = [f"{counted(everyone, 'paper')}, with these questions:"]
    for number, skill in enumerate(homework.skills):
        versions = len({paper.questions[number].statement for paper in homework.papers})
        shared = f" (it has only {versions} versions, so some are shared)" * (versions < everyone)
        lines.append(f"{number + 1:>4}. {skill}{shared}")
    if len(added) < everyone:
        names = ", ".join(str(paper.student) for paper in added)
        lines.append(f"Earlier papers are unchanged. New: {names or 'none'}.")
    return [
        *lines,
        f"Grades will be out of {book.points:g}, in the column {book.grade!r}.",
        f"Hand out {folder / 'papers'}, or print {folder / 'exam.html'}. Keep the rest to yourself,"
        f" with a copy of {record.FILE_NAME}: marking needs it.",
    ]
