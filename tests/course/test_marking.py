"""The whole path of a homework, with a simulated class whose right marks are known in advance."""

import html
import json
import math
import zipfile

import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

from nbhelpers.course.classroom import collecting, keeping
from nbhelpers.course.classroom.roster import Roster, Student
from nbhelpers.course.cli import main
from nbhelpers.course.homework import answers
from nbhelpers.course.homework.questions import Question
from nbhelpers.output import write_whole
from nbhelpers.practice import ByHand
from nbhelpers.practice.drills import Skill
from tests.course.simulated_class import (
    NAMES,
    SYSTEMS,
    Class,
    as_csv,
    read_csv,
    roster_rows,
    zipped,
)

SHORT = "--skills", "count-the-flagged,odds,two-urns,smooth-a-count"

SUMS = st.recursive(
    st.sampled_from(["p", "q", "3", "0.25", "12", "1e-3"]),
    lambda inner: st.one_of(
        st.builds("{} {} {}".format, inner, st.sampled_from("+-*/"), inner),
        st.builds("{}({})".format, st.sampled_from(["", "-", "exp", "log"]), inner),
    ),
    max_leaves=6,
)


@pytest.fixture
def room(tmp_path):
    return Class(tmp_path, "canvas", asked=SHORT)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_class_with_every_kind_of_trouble(system, tmp_path, capsys):
    room = Class(tmp_path, system)
    path, paper = room.uploaded, room.scoring
    files = {path(who): paper(who, 19 - who) for who in range(7)}
    files |= {
        # 7 hands in nothing, and 8 and 9 have each other's papers.
        path(8): paper(9, 19),
        path(9): paper(8, 19),
        path(10): paper(10, 19)[:-200],
        path(11, "Untitled3.ipynb.txt"): paper(11, 5).decode().encode("utf-16"),
        path(12): paper(12, 3),
        path(12, room.file_name(12).replace(".", "-1."), number=5002): paper(12, 18),
        path(13, "work.zip"): zipped({f"hw/{room.file_name(13)}": paper(13, 0), "a.png": b""}),
        f"__MACOSX/._{room.file_name(0)}": b"\0",
        f".ipynb_checkpoints/{room.file_name(0)}": paper(0, 1),
        "notes.pdf": b"%PDF",
    }
    capsys.readouterr()
    assert room.mark(files) == 0
    expected = [19, 18, 17, 16, 15, 14, 13, None, None, None, None, 5, None, 0]
    assert room.scores() == expected
    kinds = ["Missing", "Swapped", "Swapped", "Damaged", "Renamed", "Duplicate"]
    assert [room.notes(who).partition(":")[0] for who in range(14)] == [""] * 7 + kinds + [""]
    said = capsys.readouterr().out
    for who, kind in enumerate(kinds, start=7):
        assert f"{kind}: {room.papers[who].student}" in said
    assert "(scores 3)" in said and "(scores 18)" in said and "nobody's:\n  notes.pdf" in said

    header, *rows = read_csv(room.hw / "grades.csv")
    assert (
        header
        == {
            "simple": ["id", "name", "score", "out of"],
            "canvas": ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "hw"],
            "worksheet": ["Identifier", "Full name", "Email address", "Grade", "Maximum Grade"]
            + ["Last modified (grade)"],
            "gradebook": ["First name", "Last name", "ID number", "Email address", "hw"],
        }[system]
    )
    if system == "canvas":
        assert rows.pop(0) == ["Points Possible", "", "", "", "", "19"]
        assert rows[0] == ["Lovelace, Ada", "1001", "01001", "s0@example.edu", "A", "19"]
    column = {"simple": 2, "worksheet": 3}.get(system, -1)
    scale = 100 / 19 if system == "worksheet" else 1
    assert [row[column] and float(row[column]) for row in rows] == [
        "" if score is None else round(score * scale, 2) for score in expected
    ]
    assert system != "worksheet" or rows[0][0] == "Participant 1001"

    page = html.unescape(room.feedback(3))
    assert "16 out of 19" in page and page.count("The answer is <strong>") == 19
    assert all(f"No mark: {x.mistakes[0][0]}" in page for x in room.papers[3].questions[16:])
    assert len(list(room.hw.glob("feedback/*"))) == 9


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("typed", ["1e308", "-5", "0", "1e-320", "2/7"])
def test_a_wild_number_is_simply_wrong(room, typed):
    room.mark({room.uploaded(0): room.answered(0, [typed, -1, 12345])})
    assert room.scores()[0] == 0


def test_an_assignment_that_canvas_already_has_keeps_its_column_and_its_points(tmp_path):
    room = Class(tmp_path, "canvas", asked=[*SHORT, "--title", "essay"])
    room.mark({room.uploaded(0): room.scoring(0, 3)})
    assert [row[-1] for row in read_csv(room.hw / "grades.csv")[:3]] == ["Essay (7)", "50", "37.5"]
    assert read_csv(room.hw / "grades.csv")[3][-1] == "41"  # missing, so as it was in Canvas
    assert [x.name for x in room.hw.glob("feedback/*")] == [
        room.uploaded(0).replace(".ipynb", ".html")
    ]


def test_a_newer_roster_brings_the_assignment_the_excused_and_those_who_left(room, capsys):
    rows = roster_rows("canvas")
    rows[0][5], rows[4][5] = "HW (8)", "EX"
    room.roster.write_bytes(as_csv(rows[:5] + rows[6:]).encode())
    assert room.set() == 0
    assert "No longer on the roster: 王, 明" in capsys.readouterr().out
    room.mark({room.uploaded(who): room.scoring(who, 2) for who in (0, 1)})
    grades = [(row[1], row[-1]) for row in read_csv(room.hw / "grades.csv")[:5]]
    assert grades == [("ID", "HW (8)"), ("", "50"), ("1001", "25"), ("1002", "EX"), ("1004", "41")]


def test_late_work_and_copies(room):
    path, paper = room.uploaded, room.scoring
    room.mark(
        {
            path(0, late=True): paper(0, 4),
            path(1): paper(1, 2),
            path(1, late=True, number=6000): paper(1, 4),
            path(2): room.answered(2, []),
            path(2, number=6000): paper(2, 3),
            path(3): room.answered(3, []),
            path(5): paper(5, 1),
            path(5, number=6000): paper(6, 4),  # the other Sam Lee's
            f"stranger_77_88_{room.file_name(7)}": paper(7, 4),
        }
    )
    assert room.scores()[:8] == [4, 2, 3, 0, None, 1, None, None]
    kinds = ["Late", "Duplicate", "Duplicate", "Empty", "Missing", "Swapped", "Swapped", "Swapped"]
    assert [room.notes(who).partition(":")[0] for who in range(8)] == kinds


def test_a_folder_named_after_someone_says_who_handed_in(tmp_path):
    room = Class(tmp_path, asked=SHORT)
    for folder, who in ("Ada Lovelace", 0), ("1002", 2), ("monday", 3):
        (tmp_path / "in" / folder).mkdir(parents=True)
        (tmp_path / "in" / folder / room.file_name(who)).write_bytes(room.scoring(who, 2))
    assert main(["mark", str(room.hw), str(tmp_path / "in"), str(tmp_path / "in" / "monday")]) == 0
    assert room.scores()[:4] == [2, None, None, 2]
    assert room.notes(3) == ""


def test_a_paper_is_known_without_its_metadata_or_without_its_heading(room):
    stripped, beheaded = (json.loads(room.scoring(who, 4)) for who in (0, 1))
    stripped["metadata"] = {}
    for cell in stripped["cells"]:
        cell["metadata"] = {}
        del cell["id"]
    beheaded["cells"] = beheaded["cells"][:0:-1]
    room.mark({room.uploaded(0): json.dumps(stripped), room.uploaded(1): json.dumps(beheaded)})
    assert room.scores()[:2] == [4, 4]


def test_last_weeks_paper_is_not_scored(room, tmp_path):
    (tmp_path / "old").mkdir()
    old = Class(tmp_path / "old", "canvas", asked=SHORT, secret="older")
    room.mark({room.uploaded(0): old.scoring(0, 4)})
    assert room.scores()[0] is None
    assert "not one of this homework's papers" in room.notes(0)


def read(*cells, decimals=3):
    question = Question("s", 0, "", "", "", 0, decimals, 0, [], "")
    found = [answers.Cell(f"answer_{n}", text) for n, text in enumerate(cells, start=1)]
    return answers.read(found, [question] * len(cells))


@pytest.mark.parametrize(
    "code",
    [
        "answer_1 = 0.25",
        "answer_1=1/4  # a quarter",
        "answer_1 = 25%",
        "answer_1 = 0,25",
        "answer_1 = '1/4'",
        "answer_1 = 1 ÷ (6 − 2)",
        "answer_1 = 2^-2",
        "answer_1 = ... 0.25",
        "answer_1: float = round(0.2504,3)",
        "answer_1 = np.exp(math.log(1) - log(4))",
        "from fractions import Fraction\nanswer_1 = float(Fraction(1, 4))",
        "P1 = 3\nP2 = 9\nanswer_1 = P1 / (P1 + P2)\nprint(answer_1)",
        "e, é = 1, 4\nanswer_1 = e / é",
        "answer_1 = 1\nanswer_1 /= 4",
        "answer_1 = (1\n    / 4)",
        "%matplotlib inline\nanswer_1 = (1 /\n    4)",
        "p1 = 50%\nanswer_1 = p1 * p1\nI think so",
        "  answer_1 = 1\n / 4",
        "def f():\n    answer_1 = 9\nanswer_1 = .25",
        "answer = 0.25",
        "1 / 4",
        "x = 0.25\nprint(x)\nanswer_1 = ...",
        "answer_1 = 3/12 = 0.25",
        "answer_1 = 1/4 ≈ .24",
        "n = 1,000\nanswer_1 = 250 / n",
        "answer_1 = exp(log(300/1,200))",
        "answer_1 = ...\n0.25",
    ],
)
def test_ways_of_writing_a_quarter(code):
    assert read(code)[0].value == pytest.approx(0.25)


@pytest.mark.parametrize(
    "code",
    [
        "answer_1 = 9**9**9**9",
        "answer_1 = 1/0",
        "answer_1 = float('nan')",
        "answer_1 = True",
        "answer_1 = [0.25, 0.5]",
        "answer_1 = unknown",
        "answer_1 = 1/4 = 0.5",
        "answer_1 = 1\nfor n in [2, 2]:\n    answer_1 /= n",
        "p = 1\np = f()\nanswer_1 = p",
        "p, q = 1, 2\np, q = q, p\nanswer_1 = q",
        "answer_1 = " + "(" * 5000,
        "answer_1 = " + "-" * 50_000 + "1",
        "answer_1 = " + "1+" * 2000 + "1",
        "answer_1 = '\ud800\0'",
    ],
    ids=lambda code: ascii(code[:40]),
)
def test_what_is_not_arithmetic_is_not_guessed_at(code):
    (answer,) = read(code)
    assert answer.text and answer.value is None


def test_answers_keep_to_their_own_cells():
    assert [x.value for x in read("answer_1 = 1", "answer_1 = 2", "answer_3 = ...")] == [
        1,
        2,
        None,
    ]
    assert [x.value for x in read("answer_1 = ...", "answer_1 = 1\nanswer_2 = 2")] == [1, 2]
    assert read("answer_1 = 1,200", decimals=0)[0].value == 1200


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["p", "q", "answer_1"]), SUMS), min_size=1, max_size=4))
def test_steps_come_to_what_python_makes_of_them(steps):
    code = "p = q = answer_1 = 0.5\n" + "\n".join(f"{name} = {text}" for name, text in steps)
    names = {"exp": math.exp, "log": math.log}
    try:
        exec(code, names)
    except (ArithmeticError, ValueError):
        reject()
    assume(all(math.isfinite(names[x]) for x in ("p", "q", "answer_1")))
    assert read(code)[0].value == pytest.approx(names["answer_1"])


def test_a_later_cell_replaces_an_answer_only_if_it_is_a_correction(room):
    right = [question.answer for question in room.papers[0].questions]
    notebook = json.loads(room.answered(0, [right[0], "...", -1, "..."]))
    for place, kind, text in [  # from the bottom up
        (10, "code", f"answer_3 = {right[2]}"),
        (9, "code", f"answer_4 = {right[3]}"),
        (6, "code", f"answer_1 = {right[1]}"),
        (4, "markdown", "### My first try\nanswer_1 = 0.9"),
    ]:
        notebook["cells"].insert(place, {"cell_type": kind, "source": text})
    room.mark({room.uploaded(0): json.dumps(notebook)})
    assert room.scores()[0] == 4


def test_a_copy_from_a_stranger_neither_counts_nor_gets_the_feedback(tmp_path):
    room = Class(tmp_path, asked=SHORT)
    files = {f"smithbob_902_5001_{room.file_name(who)}": room.scoring(who, 4) for who in (0, 1)}
    room.mark(files | {f"lovelaceada_904_5002_{room.file_name(0)}": room.scoring(0, 1)})
    assert room.scores()[:2] == [1, 4]
    assert not list(room.hw.glob("feedback/smithbob*"))


def test_dates_and_small_numbers_are_not_taken_for_students(room):
    inner = zipped({room.uploaded(0): room.scoring(0, 4)})
    (room.folder / "in").mkdir()
    (room.folder / "in" / "submissions_2027_11_12.zip").write_bytes(inner)
    assert main(["mark", str(room.hw), str(room.folder / "in")]) == 0
    assert room.scores()[0] == 4
    ada, cy = Student("1", "Ada", {}), Student("3", "Cy Young", {})
    roster = Roster("simple", [ada, cy], {})
    assert (roster.named_in(["1", "3-cy-young"]), roster.named_in(["1", "x"])) == ([cy], [ada])


def test_an_edit_that_brings_back_an_old_result_is_still_an_edit(room):
    room.mark({room.uploaded(0): room.scoring(0, 2)})
    first = (room.hw / "grades.csv").read_bytes()
    room.mark(later := {room.uploaded(0): room.scoring(0, 3)})
    (room.hw / "grades.csv").write_bytes(first)
    room.mark(later)
    assert (room.hw / "grades.csv").read_bytes() == first


def test_a_full_disk_loses_no_grade_and_the_next_try_finishes(room, monkeypatch):
    def full_at_the_feedback(path, data):
        if path.suffix == ".html":
            raise OSError("No space left on device")
        write_whole(path, data)

    room.mark({room.uploaded(0): room.scoring(0, 2)})
    first, later = (room.hw / "grades.csv").read_bytes(), {room.uploaded(0): room.scoring(0, 3)}
    with monkeypatch.context() as patch:
        patch.setattr(keeping, "write_whole", full_at_the_feedback)
        assert room.mark(later) == 1
    assert (room.hw / "grades.earlier-1.csv").read_bytes() == first
    assert room.mark(later) == 0
    assert "3 out of 4" in room.feedback(0) and not list(room.hw.rglob("*.new.*"))


def test_whatever_is_written_near_an_untouched_answer_is_read_or_listed(room):
    right = [question.answer for question in room.papers[0].questions]
    typed = ["...", f"...  # {right[1]}", "...\nstep = -7", "p\np = (1\nanswer_4 = p"]
    notebook = json.loads(room.answered(0, typed))
    notebook["cells"].insert(4, {"cell_type": "code", "source": str(right[0])})
    in_words = json.loads(room.answered(1, []))
    in_words["cells"].append({"cell_type": "markdown", "source": "I get 0.3."})
    room.mark({room.uploaded(0): json.dumps(notebook), room.uploaded(1): json.dumps(in_words)})
    assert room.scores()[:2] == [1, 0]
    assert "Unreadable: no mark for questions 2 and 4" in room.notes(0)
    assert "Doubtful: no mark for question 3" in room.notes(0)
    assert "p, after p = (1" in room.feedback(0)
    assert room.notes(1) == "Unreadable: no mark for question 4. For 4 they wrote: I get 0.3."


def test_a_students_code_is_never_run_and_their_text_stays_text(room, tmp_path, capsys):
    trace = tmp_path / "ran"
    typed = [f"open({str(trace)!r}, 'w').write('')", "'<img src=x>$a$ {{ 7 * 7 }}\x1b[2J'"]
    capsys.readouterr()
    room.mark({room.uploaded(4): room.answered(4, typed), "=cmd\x1b.txt": b""})
    assert not trace.exists()
    assert capsys.readouterr().out.replace("\n", "").isprintable()
    assert room.notes(4).startswith("Unreadable: no mark for questions 1 and 2.")
    page = room.feedback(4)
    assert "<img" not in page and "<script" not in page and "$a$ {{ 7 * 7 }}" in page
    simple = Class(tmp_path / "hw" / "feedback", asked=SHORT)
    simple.mark({simple.file_name(4): simple.scoring(4, 1)})
    for name in "grades.csv", "marks.csv":
        assert read_csv(simple.hw / name)[5][1] == f"'{' '.join(NAMES[4])}"


def test_marking_twice_changes_nothing_and_edits_are_kept(room, capsys):
    files = {room.uploaded(who): room.scoring(who, 2) for who in range(3)}
    room.mark(files)
    first = snapshot(room.hw)
    room.mark(files)
    assert snapshot(room.hw) == first
    edited = [room.hw / "grades.csv", next(room.hw.glob("feedback/*1001*"))]
    for path in edited:
        path.write_bytes(b"mine")
    room.mark(files)
    assert snapshot(room.hw) == first | dict.fromkeys(edited, b"mine")
    capsys.readouterr()
    room.mark({room.uploaded(3): room.scoring(3, 4)})
    said = capsys.readouterr().out
    assert all(x in said for x in ("one is grades.new.csv", "Removed 2 files", "Give late work"))
    assert [path.read_bytes() for path in edited] == [b"mine"] * 2
    assert read_csv(room.hw / "grades.new.csv")[5][-1] == "4"
    assert len(list(room.hw.glob("feedback/*"))) == 2


def test_marking_the_late_batch_alone_loses_no_grade(room):
    room.mark({room.uploaded(0): room.scoring(0, 2)})
    first = (room.hw / "grades.csv").read_bytes()
    room.mark({room.uploaded(1): room.scoring(1, 2)})
    assert (room.hw / "grades.earlier-1.csv").read_bytes() == first


def test_marks_do_not_depend_on_the_release(room, monkeypatch):
    monkeypatch.delattr(Skill, "problem")
    monkeypatch.setattr(ByHand, "tolerance", 1e9)
    room.mark({room.uploaded(who): room.scoring(who, who) for who in range(5)})
    assert room.scores()[:5] == [0, 1, 2, 3, 4]


def test_a_record_in_format_1_gives_the_same_marks_for_ever(tmp_path):
    question = {
        "skill": "gone",
        "seed": 1,
        "title": "t",
        "taught_in": "x",
        "statement": "s",
        "working": "w",
    }
    question |= {"answer": 3 / 13, "decimals": 3, "tolerance": 0.0005, "mistakes": [["m", 0.3, ""]]}
    student = {"id": "1", "name": "Ada", "cells": {"id": "1"}}
    stored = {"format": 1, "title": "hw", "secret": "", "skills": ["gone"] * 4}
    stored["gradebook"] = {"system": "simple", "columns": ["id", "n"], "grade": "n", "points": 8}
    stored["papers"] = [
        {
            "student": student,
            "code": "paper-abcdefghkmnp",
            "has_left": False,
            "questions": [question] * 4,
        }
    ]
    (tmp_path / "secret.json").write_text(json.dumps(stored), encoding="utf-8")
    code = (
        "# paper-abcdefghkmnp\nanswer_1 = 3/13\nanswer_2 = .231\nanswer_3 = .23\nanswer_4 = 23.1%"
    )
    paper = tmp_path / "1-ada.ipynb"
    paper.write_text(json.dumps({"cells": [{"cell_type": "code", "source": code}]}), "utf-8")
    assert main(["mark", str(tmp_path), str(paper)]) == 0
    assert (tmp_path / "grades.csv").read_bytes() == b"id,n\r\n1,6\r\n"


def link():
    entry = zipfile.ZipInfo("link.ipynb")
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    "name", ["../x", "a/../../x", "/tmp/x", "..\\x", "C:\\x", link()], ids=repr
)
def test_a_zip_with_a_path_that_leaves_it_is_refused(room, name, capsys):
    before = snapshot(room.hw)
    assert room.mark({room.uploaded(0): room.scoring(0, 4), name: b"x"}) == 1
    assert "leaves its folder" in capsys.readouterr().err
    assert snapshot(room.hw) == before


@pytest.mark.parametrize(
    ("limit", "why"), [("MAX_ARCHIVE", "limit"), ("MAX_ENTRIES", "holds over")]
)
def test_an_oversized_zip_is_refused_before_it_is_read(room, limit, why, monkeypatch, capsys):
    monkeypatch.setattr(collecting, limit, {"MAX_ARCHIVE": 10**6, "MAX_ENTRIES": 1}[limit])
    monkeypatch.delattr(collecting, "_unpack")
    assert room.mark({room.uploaded(0): room.scoring(0, 4), "zeros": bytes(10**6)}) == 1
    assert why in capsys.readouterr().err


def test_one_students_bad_upload_stops_nobody_else(room, monkeypatch):
    monkeypatch.setattr(collecting, "MAX_FILE", 10**6)
    uploads = [zipped({"../x": b""}), zipped({"x": bytes(2 * 10**6)}), b"PK", bytes(2 * 10**6)]
    files = {room.uploaded(who, "work.zip"): data for who, data in enumerate(uploads)}
    assert room.mark(files | {room.uploaded(5): room.scoring(5, 4)}) == 0
    assert room.scores()[:6] == [None] * 5 + [4]
    for who, why in enumerate(["leaves", "limit", "not a zip", "limit"]):
        assert why in room.notes(who)


def test_the_wrong_folder_writes_nothing(room, capsys):
    before = snapshot(room.hw)
    assert room.mark({"thesis.txt": b""}) == 1
    assert main(["mark", str(room.hw), str(room.folder)]) == 1
    assert main(["mark", str(room.folder), str(room.hw)]) == 1
    assert snapshot(room.hw) == before


def test_a_count_that_is_far_too_large_is_not_called_a_percentage(room):
    room.mark({room.uploaded(0): room.answered(0, [100 * room.papers[0].questions[0].answer])})
    assert "too high" in room.feedback(0)


def test_beside_a_good_paper_only_a_damaged_notebook_is_mentioned(room):
    extras = {"new.ipynb": b"{", "lesson.ipynb": b'{"cells": []}', "notes.pdf": b"%PDF"}
    files = {room.uploaded(0, name): data for name, data in extras.items()}
    room.mark(files | {room.uploaded(0): room.scoring(0, 4)})
    assert room.scores()[0] == 4
    assert (
        room.notes(0)
        == f"Damaged: {room.uploaded(0, 'new.ipynb')} is damaged, or is not a notebook"
    )
