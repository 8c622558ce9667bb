"""Rosters, and the papers that are set for them."""

import json
import re

import nbformat
import pandas as pd
import pytest

from nbhelpers.course import notebooks
from nbhelpers.course.classroom import roster
from nbhelpers.course.cli import main
from nbhelpers.course.homework import questions, record
from nbhelpers.lessons import all_skills
from tests.course.simulated_class import NAMES, SYSTEMS, Class, as_csv, roster_rows
from tests.course.test_own_plans import EXERCISES


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    return Class(tmp_path_factory.mktemp("room"))


def people(path):
    return [(student.id, student.name) for student in roster.read(path).students]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_roster_as_it_is_really_saved_reads_as_the_clean_one(system, tmp_path):
    rows, path = roster_rows(system), tmp_path / "roster.csv"
    path.write_bytes(as_csv(rows).encode())
    clean = people(path)
    assert len(clean) == len(NAMES)
    for data in (
        as_csv(rows, ";").encode("utf-8-sig"),
        f"sep=;\n{as_csv(rows, ';')}".encode(),
        as_csv(rows, "\t").encode("utf-16"),
        as_csv([["Autumn term"], [], *([*row, "", ""] for row in rows), ["", ""]]).encode(),
        as_csv([[f" {name.upper()} " for name in rows[0]], *rows[1:]]).encode(),
    ):
        path.write_bytes(data)
        assert people(path) == clean
    pd.DataFrame(rows).replace("^=", "", regex=True).to_excel(
        path := tmp_path / "roster.xlsx", header=False, index=False
    )
    assert people(path)[:4] == clean[:4]


def test_ids_and_names_stay_text(tmp_path):
    (tmp_path / "r.csv").write_bytes(
        "name,id\nNA,007\nRené Müller-Lüdenscheidt,7\n".encode("cp1252")
    )
    assert people(tmp_path / "r.csv") == [("007", "NA"), ("7", "René Müller-Lüdenscheidt")]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        ("id,name\n", "no students"),
        ("1,Ada\n2,Bo\n", "needs the columns"),
        ("id,name\n1,Ada\n1,Bo\n", "Line 3 repeats Ada"),
        ("id,name\na.b,Ada\na-b,Ada\n", "Line 3 repeats Ada"),
        ("id,name\n,Ada\n", "Line 2 has no id"),
        ("id,name\n1,Lovelace, Ada\n", "Line 2 has more cells"),
        ("id,name\n1.23457E+11,Ada\n", "shortened"),
        ('id,name\n1,"Ada\n2,Bo\n', "end of data"),
        ("id,name,ID\n1,Ada,2\n", "two columns"),
        ("id,name\n" + "".join(f"{n},A\n" for n in range(5001)), "over 5,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_roster_is_refused(text, why, tmp_path, capsys):
    (tmp_path / "r.csv").write_text(text, encoding="utf-8")
    assert main(["homework", str(tmp_path / "r.csv"), str(tmp_path / "hw"), "--lessons", "1"]) == 1
    assert why in capsys.readouterr().err
    assert not (tmp_path / "hw").exists()


def test_everyone_has_the_same_skills_and_their_own_numbers(room):
    assert len(list((room.hw / "papers").iterdir())) == len(NAMES)
    asked = [x.id for x in all_skills().values() if x.section.lesson_number in (1, 5, 6)]
    for number, skill in enumerate(asked):
        versions = [paper.questions[number] for paper in room.papers]
        assert {question.skill for question in versions} == {skill}
        assert len({question.statement for question in versions}) == len(NAMES)


@pytest.mark.parametrize("skill", all_skills().values(), ids=list(all_skills()))
def test_all_versions_of_a_question_take_as_many_steps_and_set_the_same_traps(skill):
    drawn = questions.draw(skill, "secret", 30, ())
    assert len({question.statement for question in drawn}) == 30
    assert len({tuple(name for name, *_ in x.mistakes) for x in drawn}) == 1
    assert len({len(re.findall(r"\d[\d,.]*", x.working)) for x in drawn}) == 1
    for question in drawn:
        assert all(
            abs(x - question.answer) > 2 * question.tolerance for _, x, _ in question.mistakes
        )


def test_steps_rounded_to_four_figures_lose_no_mark():
    skill = all_skills()["log-score"]
    for question in questions.draw(skill, "secret", 100, ()):
        logs = re.findall(r"−\d+\.\d{3,}", question.working)[:-1]
        total = sum(float(f"{float(x.replace('−', '-')):.4g}") for x in logs)
        assert abs(round(total, 3) - question.answer) <= question.tolerance


def test_everyone_is_asked_the_same_thing():
    drawn = questions.draw(all_skills()["precision-or-recall"], "secret", 30, ())
    assert len({"precision" in question.statement for question in drawn}) == 1


def test_the_numbers_follow_from_the_secret():
    skill = all_skills()["two-urns"]
    assert questions.draw(skill, "a", 5, ()) == questions.draw(skill, "a", 5, ())
    assert questions.draw(skill, "a", 5, ()) != questions.draw(skill, "b", 5, ())


def test_each_homework_has_a_secret_of_its_own(room, tmp_path):
    for name in "ab":
        assert main(["homework", str(room.roster), str(tmp_path / name), "--skills", "odds"]) == 0
    first, second = (record.load(tmp_path / name) for name in "ab")
    assert first.secret != second.secret and first.papers[0].code != second.papers[0].code


def test_a_paper_holds_its_questions_and_nothing_else(room):
    """With its statements and its heading put aside, every paper is the same."""
    rest = set()
    for who, paper in enumerate(room.papers):
        text = (room.hw / "papers" / room.file_name(who)).read_text(encoding="utf-8")
        nbformat.validate(notebook := nbformat.reads(text, 4))
        assert "nbhelpers" not in text and record.load(room.hw).secret not in text
        for cell, question in zip(notebook.cells[2::2], paper.questions, strict=True):
            cell.source = cell.source.replace(question.statement, "")
        heading = f"```text\nName:  {paper.student.name}\nId:    {paper.student.id}\n"
        notebook.cells[0].source = notebook.cells[0].source.replace(heading, "")
        rest.add(json.dumps(notebook).replace(paper.code, ""))
    assert len(rest) == 1
    notebooks.execute(nbformat.reads(room.answered(0, ["log(2) / sqrt(pi)"]).decode(), 4))


def test_the_printed_form_has_every_question_and_the_key_every_answer(room):
    exam, key = ((room.hw / f"{x}.html").read_text(encoding="utf-8") for x in ("exam", "key"))
    assert exam.count("<section>") == len(NAMES) * len(room.papers[0].questions)
    assert "<math" in exam and r"\alpha" not in exam and "The answer is" not in exam
    assert "<script" not in exam + key
    for paper, table in zip(room.papers, key.split("<article>")[1:], strict=True):
        shown = re.findall(r"<tr><td>\d+<td>([^<]+)", table)
        for text, question in zip(shown, paper.questions, strict=True):
            number = float(text.replace("−", "-").replace(",", ""))
            assert abs(number - question.answer) <= question.tolerance


def test_a_late_joiner_gets_a_paper_and_nobody_elses_changes(tmp_path, capsys):
    room = Class(tmp_path, names=NAMES[:3])
    paths = [room.hw / "papers" / room.file_name(who) for who in range(3)]
    paths[0].write_bytes(b"edited")
    before = [path.read_bytes() for path in paths]
    paths[1].unlink()
    room.roster.write_bytes(as_csv(roster_rows("simple", NAMES[:4])).encode())
    assert room.set() == 0
    assert "New: Seán" in capsys.readouterr().out
    assert [path.read_bytes() for path in paths] == before
    papers = record.load(room.hw).papers
    assert [x.questions for x in papers[:3]] == [x.questions for x in room.papers]
    assert len({x.questions[0].statement for x in papers}) == 4


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--lessons", "2"], "other questions"),
        (["--lessons", "14"], "has no drills"),
        (["--lessons", "99"], "no lesson 99"),
        (["--skills", "two-urn"], "Did you mean 'two-urns'"),
        ([], "Say what to ask"),
    ],
)
def test_other_questions_never_replace_those_handed_out(room, options, why, capsys):
    before = (room.hw / record.FILE_NAME).read_bytes()
    assert main(["homework", str(room.roster), str(room.hw), *options]) == 1
    assert why in capsys.readouterr().err
    assert (room.hw / record.FILE_NAME).read_bytes() == before


def test_a_folder_of_other_work_is_refused(room):
    assert main(["homework", str(room.roster), str(room.folder), "--lessons", "1"]) == 1
    assert not (room.folder / record.FILE_NAME).exists()


def test_an_instructors_own_drill_is_set_and_marked_without_its_file(tmp_path):
    (tmp_path / "mine.py").write_text(EXERCISES, encoding="utf-8")
    room = Class(tmp_path, asked=["--skills", "odds", "--own", str(tmp_path / "mine.py")])
    (tmp_path / "mine.py").unlink()
    assert room.mark({room.file_name(0): room.scoring(0, 1)}) == 0
    assert room.scores()[0] == 1
    assert "absence ignored" in room.feedback(0)


@pytest.mark.parametrize(
    ("rows", "why"), [("01001,Ada Lovelace", "looks like Ada"), ("7,Zed", "whole")]
)
def test_a_roster_whose_ids_have_changed_does_not_double_the_class(tmp_path, capsys, rows, why):
    room = Class(tmp_path, names=NAMES[:2], asked=["--skills", "odds"])
    room.roster.write_text(f"id,name\n{rows}\n", encoding="utf-8")
    assert room.set() == 1
    assert why in capsys.readouterr().err
    assert len(record.load(room.hw).papers) == 2


def test_an_instructor_can_mend_their_own_key_after_handing_out(tmp_path, capsys):
    mine = tmp_path / "mine.py"
    mine.write_text(EXERCISES.replace("answer=cough *", "answer=-cough *"), encoding="utf-8")
    room = Class(tmp_path, asked=["--own", str(mine)])
    mine.write_text(EXERCISES, encoding="utf-8")
    assert room.set() == 0
    assert f"new answer on {len(NAMES)} papers" in capsys.readouterr().out
    room.mark({room.file_name(0): room.answered(0, [-room.papers[0].questions[0].answer])})
    assert room.scores()[0] == 1
    mine.write_text(EXERCISES.replace("Flu brings", "Mumps brings"), encoding="utf-8")
    assert room.set() == 0
    assert "old answers stand" in capsys.readouterr().out
