import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest

from nbhelpers.course import notebooks, workspace
from nbhelpers.course.cli import main
from nbhelpers.course.workshop import kit
from nbhelpers.course.workshop.plans import PLANS

PLAN = PLANS["90-minutes"]


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def verdicts(path):
    cells = [x for x in nbformat.read(path, as_version=4).cells if notebooks.has_tag(x, "exercise")]
    return [cell.outputs[0].data["text/plain"].splitlines()[0] for cell in cells]


def test_a_real_kit(tmp_path, capsys):
    folder = tmp_path / "new" / "my kit"
    assert main(["workshop", PLAN.name, str(folder), "--start", "13:30"]) == 0
    assert f"{PLAN.spare} are spare" in capsys.readouterr().out
    assert "| 15:00 | **End** |" in (folder / "timetable.md").read_text(encoding="utf-8")
    for name, lesson in PLAN.lessons.items():
        count = len(lesson.exercises)
        assert verdicts(folder / "learners" / f"{name}.ipynb") == ["○ Not attempted"] * count
        assert verdicts(folder / "instructor" / f"{name}.ipynb") == ["✓ Correct"] * count
    for path in folder.rglob("*.ipynb"):
        nbformat.validate(nbformat.read(path, as_version=4))

    before = snapshot(folder)
    for place in "", "learners", "instructor", "slides":
        assert workspace.prepare(folder / place) == []
    assert snapshot(folder) == before
    assert sorted(path.stem for path in (folder / "learners").iterdir()) == list(PLAN.lessons)

    assert main(["progress", str(folder / "learners")]) == 0
    assert [x.split()[0] for x in capsys.readouterr().out.splitlines()[1:-2]] == list(PLAN.lessons)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a kit without running its notebooks."""
    monkeypatch.setattr(notebooks, "execute", lambda notebook, files: None)
    return lambda plan=PLAN.name: main(["workshop", plan, str(tmp_path / "kit")])


def test_an_untouched_kit_is_replaced_whole(write, tmp_path):
    assert write("half-day") == 0
    (tmp_path / "kit" / ".DS_Store").write_bytes(b"")
    assert write() == 0
    assert len(list((tmp_path / "kit").rglob("*.ipynb"))) == 1 + 3 * len(PLAN.parts)


@pytest.mark.parametrize("name", ["timetable.md", "learners/nbhelpers-progress.json", ".notes"])
def test_a_kit_that_someone_has_used_is_other_work(write, tmp_path, capsys, name):
    write()
    (tmp_path / "kit" / name).write_text("mine", encoding="utf-8")
    before = snapshot(tmp_path)
    assert write() == 1
    assert name in capsys.readouterr().err
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("name", ["kit", "kit/thesis.txt", f"kit/{kit.MANIFEST}"])
def test_other_work_is_refused_before_anything_runs(write, tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine", encoding="utf-8")
    before = snapshot(tmp_path)
    assert write() == 1
    assert capsys.readouterr().out == ""
    assert snapshot(tmp_path) == before


def test_work_that_arrives_while_the_notebooks_run_is_kept(write, tmp_path, monkeypatch):
    (tmp_path / "kit").mkdir()
    monkeypatch.setattr(notebooks, "execute", lambda *_: (tmp_path / "kit" / "mine").touch())
    assert write() == 1
    assert [path.name for path in (tmp_path / "kit").iterdir()] == ["mine"]


@pytest.mark.parametrize("error", [KeyboardInterrupt, RuntimeError])
def test_a_run_that_stops_leaves_nothing(write, tmp_path, monkeypatch, error):
    def stop(notebook, files):
        raise error

    monkeypatch.setattr(notebooks, "execute", stop)
    assert write() != 0
    assert snapshot(tmp_path) == {}


@pytest.mark.parametrize("earlier", [False, True])
def test_a_failure_to_write_leaves_things_as_they_were(write, tmp_path, monkeypatch, earlier):
    if earlier:
        write()
    before, rename = snapshot(tmp_path), Path.rename

    def refuse_the_new_slides(source, target):
        if source.parts[-2:] == ("new", "slides"):
            raise PermissionError("in use")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new_slides)
    assert write() == 1
    assert snapshot(tmp_path) == before


def typed(path):
    return [cell.source for cell in nbformat.read(path, as_version=4).cells]


@pytest.mark.parametrize("lost", [["00_start_here"], ["01_bayes_theorem", "02_naive_assumption"]])
def test_a_handed_out_folder_gets_back_the_plans_own_copy(write, tmp_path, lost):
    write()
    mine = shutil.copytree(tmp_path / "kit" / "learners", tmp_path / "my work")
    for name in lost:
        (mine / f"{name}.ipynb").unlink()
    assert len(workspace.prepare(mine)) == len(lost)
    assert {path.name: typed(path) for path in mine.iterdir()} == {
        path.name: typed(path) for path in (tmp_path / "kit" / "learners").iterdir()
    }


@pytest.mark.parametrize("opened", ["", "learners", "slides"])
def test_a_whole_kit_gets_back_each_notebook_in_its_own_edition(write, tmp_path, opened):
    write()
    folder = tmp_path / "kit" / opened
    before = {path: typed(path) for path in folder.rglob("*.ipynb")}
    for path in before:
        if opened or path.name == "00_start_here.ipynb":
            path.unlink()
    workspace.prepare(folder)
    assert {path: typed(path) for path in folder.rglob("*.ipynb")} == before


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("delay", [0.2, 1.5, 3])  # before the kernel, as it starts, and later
def test_ctrl_c_gives_one_line_and_writes_nothing(tmp_path, delay):
    command = [sys.executable, "-m", "nbhelpers", "workshop", "full-day", tmp_path / "kit"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        assert "Running" in run.stdout.readline()
        time.sleep(delay)
        run.send_signal(signal.SIGINT)
        _, said = run.communicate(timeout=60)
    assert (run.returncode, said, snapshot(tmp_path)) == (130, "nbhelpers: stopped.\n", {})
