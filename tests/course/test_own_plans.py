"""An instructor's own plan and exercises, from the example in the manual to the class report."""

import re
import shutil
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from nbhelpers.course import notebooks, workspace
from nbhelpers.course.cli import main
from nbhelpers.course.workshop import checking, cutting, editions, plans, slides, timetable
from nbhelpers.course.workshop.parts import Part
from nbhelpers.course.workshop.starter import starter
from nbhelpers.lessons import lessons, own
from nbhelpers.practice import progress

MANUAL = (Path(__file__).parents[2] / "docs" / "plans.md").read_text(encoding="utf-8")
PLAN, EXERCISES = (re.search(f"(?s)```{x}\n(.*?)```", MANUAL)[1] for x in ("toml", "python"))
NOTEBOOK = "07_bernoulli_and_complement.ipynb"


def written(folder, plan=PLAN, exercises=EXERCISES):
    (folder / "mine.py").write_text(exercises, encoding="utf-8")
    (folder / "Week 5.toml").write_text(plan, encoding="utf-8")
    return str(folder / "Week 5.toml")


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    assert main(["workshop", written(folder), str(folder / "kit"), "--start", "14:00"]) == 0
    return folder / "kit"


def own_cells(notebook):
    return [x for x in notebook.cells if x.id.startswith("own-") and x.cell_type == "code"]


def test_the_kit_has_the_own_exercises_and_the_break(kit):
    for edition, verdict in ("learners", "○ Not attempted"), ("instructor", "✓ Correct"):
        notebook = nbformat.read(kit / edition / NOTEBOOK, 4)
        nbformat.validate(notebook)
        *exercises, drill = (x.outputs[0].data["text/plain"] for x in own_cells(notebook))
        assert [shown.splitlines()[0] for shown in exercises] == [verdict] * 2
        assert drill.startswith("Flu brings a cough")
        assert "### A break of 10 minutes" in [cell.source for cell in notebook.cells]
        assert "**Builds on:** Laplace smoothing." in "".join(x.source for x in notebook.cells)
    schedule = (kit / "timetable.md").read_text(encoding="utf-8")
    assert "| 16:00 | **End** |" in schedule
    assert "a missing symptom (2)" in schedule
    pause, resumed = re.search(r"(\d+:\d+) \| \*Break.*\n\| (\d+:\d+)", schedule).groups()
    assert timetable.clock(60 * int(pause[:2]) + int(pause[3:]) + 10) == resumed


def test_a_learner_gets_hints_and_progress_and_the_report_knows_the_plan(
    kit, tmp_path, monkeypatch, capsys
):
    home = shutil.copytree(kit / "learners", tmp_path / "ada")
    notebook = nbformat.read(home / NOTEBOOK, 4)
    notebook.cells = own_cells(notebook)[:2]  # before any other cell has run
    notebook.cells[0].source = "%%exercise no-fever\nno_fever = 3 / 4"
    notebook.cells[1].source = notebook.cells[1].source.replace("...", "return 1 - p - q + p * q")
    answer = "from nbhelpers.exercises import *\n(x := drill('cough-alone')).check(x.answer)"
    notebook.cells.append(nbformat.v4.new_code_cell(answer))
    monkeypatch.delenv(progress.SETTING)
    NotebookClient(notebook).execute(cwd=home)
    shown = notebook.cells[0].outputs
    assert "How many have no fever?" in shown[0].data["text/html"]
    assert "another one" in shown[1].data["text/plain"]

    (home / "Week-5.exercises.py").write_text("raise SystemExit('run')", encoding="utf-8")
    assert main(["progress", str(home)]) == 0
    total = len(plans.plans_in(home)[0].parts[0].lesson.exercises)
    assert re.search(f"complement +2 of {total}", capsys.readouterr().out)

    (inbox := tmp_path / "inbox").mkdir()
    shutil.copy(home / progress.FILE_NAME, inbox / f"ada_1001_5001_{progress.FILE_NAME}")
    shutil.copy(home / "Week-5.exercises.py", inbox)
    assert main(["class-report", str(inbox), "--out", str(tmp_path / "report")]) == 0
    said = capsys.readouterr().out
    assert "1 learner, on the plan Week-5" in said
    assert "no-fever: presence for absence (1 still stuck)" in said
    assert re.search(r"drill-cough-alone +1 +100%", said)
    assert "four-tosses" not in said


def test_a_lost_notebook_or_file_of_exercises_comes_back(kit, tmp_path):
    copy = shutil.copytree(kit, tmp_path / "kit")
    lost = [copy / "learners" / NOTEBOOK, copy / "learners" / "Week-5.exercises.py"]
    for path in lost:
        path.unlink()
    assert len(workspace.prepare(copy / "learners")) == 2
    before, after = (nbformat.read(x / "learners" / NOTEBOOK, 4) for x in (kit, copy))
    assert [cell.source for cell in before.cells] == [cell.source for cell in after.cells]
    assert before.metadata == after.metadata
    alone = shutil.copytree(kit / "learners", tmp_path / "alone")
    (alone / lost[1].name).unlink()
    assert "Week-5.exercises.py is missing" in workspace.prepare(alone)[0].text
    (alone / lost[1].name).write_text("oops", encoding="utf-8")
    assert "line 1: NameError" in workspace.prepare(alone)[0].text


def refusal(tmp_path, capsys, *files):
    assert main(["workshop", written(tmp_path, *files), str(tmp_path / "kit")]) == 1
    assert not (tmp_path / "kit").exists()
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "minutes = 120",
            "minutes = 50",
            r"has 50: \d+ for lesson 7 .* 10 for breaks(?s:.*)'key-po",
        ),
        ("assume = [6]", "", r"lesson 7 \(.*\) builds on lesson 6 \(.*add 6 to `assume`"),
        ("four-tosses", "a-coin-for-every-word", "'loading-the-coins' builds on 'a-coin-for-every"),
        ("four-tosses", "a-coin-for-every-word", "Your 'no-fever' belongs to 'a-coin-for-every"),
        ("four-tosses", "for-tosses", "Did you mean 'four-tosses'"),
        ("small-classes", "the-veto", "`breaks` of lesson 7"),
        ("four-tosses", "small-classes", "'small-classes' is not a taught section"),
        ("lesson = 7", "lesson = 17", "no lesson 17"),
        ("lesson = 7", "lesson = 7\nminutes = 3", "Move `minutes` above"),
        ("lesson = 7", "lesson = 7\n[[parts]]\nlesson = '07'", "has two parts"),
        ("lesson = 7", "", "`lesson` is missing"),
        ("minutes = 120", "minutes = '2h'", "`minutes` is '2h'"),
        ("minutes = 120", "minutes = 2h", "line 1"),
        ("without", "witout", "Did you mean 'without'"),
        ('["four-tosses"]', '"four-tosses"', "a list of ids"),
        (PLAN, "minutes = 60\n[parts]\nlesson = 1", r"Give a \[\[parts\]\]"),
        ("mine.py", "other.py", "no file of exercises called"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_plan_is_told_so_by_name(tmp_path, capsys, old, new, said):
    assert re.search(said, refusal(tmp_path, capsys, PLAN.replace(old, new)))


def test_an_exercise_that_calls_one_from_a_skipped_section_is_named(tmp_path, capsys):
    plan = "minutes = 400\nassume = [3]\n[[parts]]\nlesson = 4\nwithout = ['the-gaussian-score']"
    assert "'gaussian-classifier' builds on 'the-gaussian-score'" in refusal(tmp_path, capsys, plan)


def test_a_section_that_another_lesson_needs_is_named(tmp_path, capsys):
    plan = "minutes = 400\nassume = [2]\n[[parts]]\nlesson = 3\nsections = ['counting-zeros']\n"
    said = refusal(tmp_path, capsys, plan + "[[parts]]\nlesson = 4")
    assert re.search(r"In lesson 4 .*, '[\w-]+' builds on '[\w-]+' in lesson 3", said)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('id="no-fever"', 'id="posterior"', "'posterior' is taken"),
        ("answer=10 / 40", "answer=30 / 40", "cannot be told from the answer"),
        ("answer=10 / 40", "answer=ten / 40", r"mine.py, line \d+: NameError"),
        ("answer=10 / 40,", "answer=10 / 40", r"SyntaxError.*line \d+"),
        ("        section=COINS,\n", "", "no-fever: say where it goes"),
        ("#a-coin-for-every-word", "#a-coin-for-each-word", "Did you mean 'a-coin-for-every-word'"),
        ("answer=10 / 40", "answer='0.25'", "must be a number"),
        ("answer=chance_of_neither", "answer=lambda p, q: p", "written with `def`"),
        ("section=COINS", "section='the-veto'", "say where it goes"),
        ("[(0.5, 0.2), (0.1, 0.7)]", "[0.5, 0.2]", "`cases` must list"),
        ("[(0.5, 0.2), (0.1, 0.7)]", "[(0.5,)]", "fails on one of the `cases`"),
        ("EXERCISES", "exercises", "list what `exercises` holds in EXERCISES"),
        ("(1 - p) * (1 - q)", "(1 - p) * (1 - q) * bool(COINS)", "by itself.*NameError"),
        ("share(5, 95, 5)", "share(0.05, 0.95)", "in per cent"),
        ("dice.share(),", "dice.shore(),", r"line \d+: AttributeError"),
        ("answer=cough * (1 - fever)", "answer=cough", "cannot be told from each other"),
    ],
)
def test_a_faulty_file_of_exercises_is_told_so_by_name(tmp_path, capsys, old, new, said):
    assert re.search(said, refusal(tmp_path, capsys, PLAN, EXERCISES.replace(old, new)))


def test_a_plan_saved_on_windows_is_the_same_plan(tmp_path):
    clean = plans.chosen(path := written(tmp_path))
    Path(path).write_bytes(PLAN.replace("\n", "\r\n").encode("utf-8-sig"))
    assert plans.chosen(path).record(0) == clean.record(0)


def test_plan_copies_a_built_in_one_and_overwrites_nothing(tmp_path):
    path = tmp_path / "half-day.toml"
    assert main(["plan", str(path), "--like", "half-day"]) == 0
    assert main(["plan", str(path), "--lessons", "1-3"]) == 1
    assert plans.chosen(str(path)).parts == plans.PLANS["half-day"].parts


@pytest.mark.parametrize("lesson", lessons().values(), ids=list(lessons()))
def test_any_lesson_can_be_a_plan_with_its_deeper_sections(lesson, tmp_path):
    text = starter([lesson.id])
    checking.require_sound(plans.chosen(written(tmp_path, text)))
    text = re.sub(r"minutes = \d+", "minutes = 600", text.replace('    # "', '    "'))
    checking.require_sound(plan := plans.chosen(written(tmp_path, text)))
    (part,), (slot,) = plan.parts, timetable.slots(plan, 0)
    assert part.lesson.keys == lesson.keys
    cut = cutting.cut(plan, part, 0)
    notes = "\n".join(cell.source for cell in editions.for_instructor(cut, slot).cells)
    deck = [
        x for x in slides.deck(cut, part.lesson).cells if x.metadata.slideshow.slide_type != "skip"
    ]
    for cell, following in pairwise(deck):  # no slide is blank, or only says what it is a part of
        assert (
            not re.fullmatch("#### .*", cell.source)
            or following.metadata.slideshow.slide_type == "fragment"
        )
    shown = "\n".join(cell.source for cell in deck)
    for answer in map(editions.right_answer, lesson.quiz):
        assert (notes.count(answer), shown.count(answer)) == (1, 1)


def test_the_second_half_of_a_lesson_runs_by_itself_and_asks_only_its_own_questions():
    whole = lessons()["08_evaluation"].core
    part = Part(whole.id, list(whole.sections)[-4:], without=[whole.quiz[0].id])
    plan = plans.Plan("rest", 120, "Today.", [part], [whole.id], stored={"minutes": 120})
    notebook = notebooks.solved(cutting.cut(plan, part, 0))
    assert any(cell.source.startswith("# Later cells need this") for cell in notebook.cells)
    notebooks.execute(notebook)
    shown = str([cell.outputs for cell in notebook.cells if notebooks.has_tag(cell, "quiz")])
    assert f"Question {len(whole.quiz) - 1}." in shown
    assert f"Question {len(whole.quiz)}." not in shown


def test_nothing_is_read_from_the_working_folder_outside_a_notebook(tmp_path, monkeypatch):
    (tmp_path / f"x{own.ENDING}").write_text(EXERCISES, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert own.beside_notebook().tasks == []
