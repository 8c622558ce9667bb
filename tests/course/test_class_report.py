import json
import re
import shutil
from pathlib import Path

import pytest

from nbhelpers.course.class_report.report import report as full_report
from nbhelpers.course.classroom.roster import Roster, Student
from nbhelpers.course.cli import main
from nbhelpers.course.workshop.plans import PLANS
from nbhelpers.exercises import drill, exercise, lessons
from nbhelpers.practice import progress
from nbhelpers.practice.history import History, Mark
from tests.course.simulated_class import as_csv, read_csv, roster_rows, zipped
from tests.released import archive


@pytest.fixture(autouse=True)
def work_elsewhere(tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path_factory.mktemp("desk"))


def report(folders):
    return full_report(folders).text()


def stored(workshop=None, **records):
    return json.dumps(
        {"format": 1, "records": records, "workshops": [workshop] if workshop else []}
    )


def learner(folder, **records):
    folder.mkdir(parents=True)
    (folder / progress.FILE_NAME).write_text(stored(**records), encoding="utf-8")


def test_it_reads_what_the_checker_writes(learner_folder):
    exercise("posterior").check(lambda prior, likelihood: likelihood / likelihood.sum())
    shown = report([learner_folder])
    assert "1  posterior: prior left out (1 still stuck)" in shown
    assert "Teach again: 01_bayes_theorem, Bayes' theorem" in shown


def test_nested_and_repeated_folders_count_each_learner_once(tmp_path):
    both = ["not normalised", "prior left out"]
    learner(tmp_path / "a", posterior={"passed": True, "mistakes": both})
    learner(tmp_path / "room 2" / "b" / "learners", posterior={"mistakes": both[1:]})
    learner(tmp_path / "room 2" / "c", posterior={"passed": True})
    learner(tmp_path / "d")
    learner(tmp_path / "a" / ".Trash" / "old", posterior={})
    shown = report([tmp_path, tmp_path / "room 2" / ".." / "a"])
    assert shown.startswith("4 learners")
    assert re.search(r"^  posterior +2 +50% +1 +1 +2$", shown, re.MULTILINE)
    assert re.search(r"^  both-ways +0 +0% +0 +4 +0$", shown, re.MULTILINE)
    assert shown.index("2  posterior: prior left out (1") < shown.index("1  posterior: not normal")


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff\xfe{", b'{"format": 99}'])
def test_a_damaged_file_is_named_and_the_rest_are_read(tmp_path, damage):
    learner(tmp_path / "ada")
    learner(tmp_path / "bo")
    (tmp_path / "ada" / progress.FILE_NAME).write_bytes(damage)
    shown = report([tmp_path])
    assert shown.startswith("1 learner, ")
    assert str(tmp_path / "ada") in shown.partition("Not counted:")[2]


@pytest.mark.parametrize("as_zip", [False, True])
def test_files_are_read_and_named_as_they_are_really_collected(tmp_path, as_zip):
    stuck, done = stored(posterior={}), stored(posterior={"passed": True}, normalise={})
    files = {
        "student1_1001_5001_nbhelpers-progress.json": stuck,
        "student2_LATE_1002_5002_nbhelpers-progress.json": stuck,
        "student2_LATE_1002_5003_nbhelpers-progress-1.json": done,
        "student3_1003_5004_01_bayes_theorem.ipynb": "{}",
        "Bo Li_7_assignsubmission_file/my-course.zip": zipped({f"x/{progress.FILE_NAME}": stuck}),
        "cy-nbhelpers-progress.json": stuck,
        "di.json": stuck,
        "ed/learners/nbhelpers-progress.json.txt": stuck,
        "settings.json": "{}",
    }
    (source := tmp_path / "all.zip").write_bytes(zipped(files))
    if not as_zip:
        shutil.unpack_archive(source, source := tmp_path / "all")
    shown = report([source])
    assert shown.startswith("6 learners")
    assert "posterior: Bo Li (7); cy; di; ed; student1 (1001)\n" in shown
    assert "normalise: student2 (1002)\n" in shown
    assert "01_bayes_theorem.ipynb is not a progress file" in shown
    assert "settings" not in shown


def test_a_roster_gives_names_and_shows_who_is_missing(tmp_path, capsys):
    Path("roster.csv").write_text(as_csv(roster_rows("canvas")), encoding="utf-8")
    for user in "s0", "s1", "prof":
        learner(tmp_path / user / "learners", posterior={})
    homes = [str(path) for path in tmp_path.glob("*/learners")]
    assert main(["class-report", *homes, "--roster", "roster.csv", "--without", "s1"]) == 0
    shown = capsys.readouterr().out
    assert "posterior: Lovelace, Ada (1001)\n" in shown
    assert "prof is not on the roster" in shown
    assert "王, 明 (1003) has handed in no file" in shown


@pytest.mark.parametrize("known_from", ["the file", "the notebooks", "the option"])
def test_only_what_the_kit_handed_out_is_counted(tmp_path, capsys, known_from):
    stamp = {"workshop": "90-minutes"} if known_from == "the file" else None
    learner(tmp_path / "ada", workshop=stamp, posterior={"passed": True})
    if known_from == "the notebooks":
        archive.unpack("kit", tmp_path / "ada")
    options = ["--plan", "90-minutes"] * (known_from == "the option")
    assert main(["class-report", str(tmp_path), *options]) == 0
    listed = {row[3] for row in read_csv(Path("class-report/report.csv"))[1:]}
    assert listed == {key for x in PLANS["90-minutes"].lessons.values() for key in x.keys}


@pytest.mark.parametrize(
    "stamp",
    [
        {"workshop": ["x"]},
        {"workshop": "x", "plan": {"parts": 3}},
        {"workshop": "x", "plan": {"minutes": 1, "parts": [{"lesson": 1}]}, "own": [[1, 2], 3]},
        {"workshop": "x", "plan": {"minutes": 1, "parts": [{"lesson": 1, "sections": ["no"]}]}},
    ],
)
def test_a_tampered_stamp_stops_nothing(tmp_path, stamp):
    learner(tmp_path / "ada", workshop=stamp, posterior={})
    assert main(["class-report", str(tmp_path)]) == 0


def test_a_second_weeks_kit_in_the_same_folder_joins_the_first(learner_folder, capsys):
    for notebook, key in (
        ("01_bayes_theorem", "both-ways"),
        ("08_evaluation", "count-the-folds"),
    ):
        plan = {"minutes": 200, "parts": [{"lesson": notebook}]}
        stamp = {"metadata": {"nbhelpers": {"workshop": "plan", "plan": plan}}}
        (learner_folder / f"{notebook}.ipynb").write_text(json.dumps(stamp), encoding="utf-8")
        exercise(key).check(0.123)
    assert main(["progress", str(learner_folder)]) == 0
    assert re.search("01_bayes_theorem .*\n08_evaluation", capsys.readouterr().out)
    sent = shutil.copy(learner_folder / progress.FILE_NAME, "ada.json")
    shown = report([Path(sent)])
    assert shown.startswith("1 learner, on the plans plan")
    assert "count-the-folds: ada" in shown
    assert (
        "outside the plan, in 01_bayes_theorem and 08_evaluation"
        in full_report([Path(sent)], PLANS["half-day"]).text()
    )


def test_one_persons_weeks_are_merged_in_the_order_of_time(tmp_path):
    for week, marks in ("1", [True, True]), ("2", [False]):
        history = History()
        for passed in marks:
            history.add("drill-odds", Mark(passed), time=int(week))
        (folder := tmp_path / week / "Cy Young").mkdir(parents=True)
        (folder / progress.FILE_NAME).write_text(history.as_json(), encoding="utf-8")
    roster = Roster("simple", [Student("1", "Ada", {}), Student("3", "Cy Young", {})], {})
    assert "drill-odds: Cy Young (3)\n" in full_report([tmp_path], roster=roster).text()


def test_the_instructor_is_not_a_learner(tmp_path):
    for folder in "kit/slides", "kit/learners", "ada":
        learner(tmp_path / folder, posterior={})
    (tmp_path / "kit" / "timetable.md").touch()
    (tmp_path / "kit" / progress.FILE_NAME).write_text(stored(), encoding="utf-8")
    learner(tmp_path / "copied", workshop={"workshop": "half-day", "instructor": True})
    shown = report([tmp_path])
    assert shown.startswith("2 learners")
    assert shown.count("is the instructor's") == 3


def test_quizzes_and_drills_count_and_the_mistake_that_we_ask_for_does_not(learner_folder):
    exercise("first-check").check(30 / 90)
    exercise("first-check").check(0.25)
    question = lessons()["01_bayes_theorem"].quiz[0]
    wrong = next(x for x in question.options if x != question.letter)
    for letter in wrong, question.letter:
        progress.record_feedback(question.id, question.assess(letter))
    (first := drill("odds", 1)).check(first.answer)
    (second := drill("odds", 2)).check(second.mistakes[0].answer)
    found = full_report([learner_folder])
    states = {row.task.key: row.standings[0].state for row in found.rows}
    assert [states[x] for x in ("first-check", question.id, "drill-odds")] == [
        "right first time",
        "passed",
        "stuck",
    ]
    assert {x.task.key for x in found.mistakes} == {question.id, "drill-odds"}


def test_an_edited_report_stays(tmp_path):
    learner(tmp_path / "ada", posterior={})
    main(["class-report", str(tmp_path)])
    Path("class-report/report.csv").write_bytes(b"mine")
    learner(tmp_path / "bo", posterior={})
    main(["class-report", str(tmp_path)])
    assert Path("class-report/report.csv").read_bytes() == b"mine"
    assert "2 learners" in Path("class-report/report.html").read_text(encoding="utf-8")


def test_learners_text_and_folder_names_stay_text(tmp_path, capsys):
    learner(tmp_path / "a", posterior={"mistakes": ["é\x07\n\x9b\ud800"]})
    learner(tmp_path / "=<b>\x1b[2J", posterior={"mistakes": ["@<script>"]})
    learner(tmp_path / "b\u202e", posterior="damaged")
    assert main(["class-report", str(tmp_path)]) == 0
    shown = capsys.readouterr().out
    assert shown.replace("\n", "").isprintable()
    assert r"posterior: é\x07\n\x9b\ud800" in shown
    page = Path("class-report/report.html").read_text(encoding="utf-8")
    assert "<b>" not in page and "<script" not in page and "@&lt;script&gt;" in page
    (row,) = [x for x in read_csv(Path("class-report/report.csv")) if "script" in x[-1]]
    assert (row[0], row[-1]) == (r"'=<b>\x1b[2J", "'@<script>")
    assert r"b\u202e" in shown


@pytest.mark.parametrize(("name", "why"), [("", "Found no"), ("typo", "is not a folder")])
def test_nothing_to_read_is_an_error(tmp_path, capsys, name, why):
    assert main(["class-report", str(tmp_path / name)]) == 1
    assert why in capsys.readouterr().err
