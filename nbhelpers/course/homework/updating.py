"""Bring a homework that has been handed out up to date with its roster, and with a mended key."""

from collections.abc import Sequence
from dataclasses import replace

from nbhelpers.course.classroom.roster import Roster, folded
from nbhelpers.course.homework import gradebook, questions
from nbhelpers.course.homework.record import Homework
from nbhelpers.lessons import all_skills
from nbhelpers.lessons.wording import counted, listed
from nbhelpers.practice.drills import Skill


def to_roster(homework: Homework, roster: Roster) -> tuple[Homework, list[str]]:
    """Take the gradebook's columns afresh, and note who has left. Everyone keeps their paper."""
    now = {student.id.casefold(): student for student in roster.students}
    before = {paper.student.id.casefold(): paper.student for paper in homework.papers}
    gone = {folded(x.name): x for key, x in before.items() if key not in now}
    stems = {student.file_stem: student for student in before.values()}
    for new in (x for key, x in now.items() if key not in before):
        if old := gone.get(folded(new.name)) or stems.get(new.file_stem):
            raise ValueError(
                f"{new} looks like {old}, who has a paper. Use a roster with the earlier ids: a"
                " spreadsheet may have dropped their zeros."
            )
    if before and before.keys().isdisjoint(now):
        raise ValueError("Nobody on this roster has a paper yet. Give the whole class's roster.")
    book, papers = gradebook.for_roster(roster, homework.title, len(homework.skills)), []
    for paper in homework.papers:
        latest = now.get(paper.student.id.casefold())
        student = replace(paper.student, cells=book.trimmed(latest or paper.student).cells)
        papers.append(replace(paper, student=student, has_left=latest is None))
    left = [paper.student for paper in papers if paper.has_left]
    notices = [f"No longer on the roster: {listed(left)}."] if left else []
    if graded := sum(bool(student.cells.get(book.grade)) for student in roster.students):
        notices.append(
            f"The column has {counted(graded, 'grade')} already, which marks will replace."
        )
    return replace(homework, gradebook=book, papers=papers), notices


def to_own_drills(homework: Homework, skills: Sequence[Skill]) -> tuple[Homework, list[str]]:
    """Follow the instructor's corrections. The course's own keys stay, whatever an upgrade does."""
    asked, notices = [list(paper.questions) for paper in homework.papers], []
    for number, skill in enumerate(skills):
        mended = lost = 0
        for own in asked if skill.id not in all_skills() else ():
            latest = questions.written_down(skill.problem(own[number].seed))
            if latest.statement == own[number].statement:
                mended += latest.answer != own[number].answer
                own[number] = latest
            else:
                lost += 1
        if mended:
            notices.append(
                f"{skill.id} has a new answer on {counted(mended, 'paper')}. Mark again."
            )
        if lost:
            notices.append(
                f"{skill.id} no longer asks what it did on {counted(lost, 'paper')}, so their old"
                " answers stand. To mend a key, keep its statement and its draws as they were."
            )
    papers = [replace(x, questions=own) for x, own in zip(homework.papers, asked, strict=True)]
    return replace(homework, papers=papers), notices
