"""How long an instructor waits for each command, from the shell."""

import json
import random
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from time import perf_counter
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.measuring import best_times, duration, section
from nbhelpers.course.homework import record
from nbhelpers.course.workshop.plans import PLANS
from nbhelpers.exercises import lessons
from nbhelpers.practice import progress

CLASS_SIZES = (10, 300, 3000)


def _command(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "nbhelpers", *arguments], check=True, capture_output=True)


def _once(*arguments: str | Path) -> str:
    start = perf_counter()
    _command(*arguments)
    return duration(perf_counter() - start)


def _make_class(folder: Path, size: int) -> None:
    chance = random.Random(0)
    tasks = [task for lesson in lessons().values() for task in lesson.exercises]
    for number in range(size):
        records = {}
        for task in tasks:
            mistakes = [mistake.name for mistake in task.mistakes if chance.random() < 0.2]
            passed = chance.random() < 0.8
            records[task.id] = {"passed": passed, "failures": len(mistakes), "mistakes": mistakes}
        home = folder / f"learner-{number}" / "learners"
        home.mkdir(parents=True)
        stored = json.dumps({"format": 1, "records": records}, indent=1)
        (home / progress.FILE_NAME).write_text(stored, encoding="utf-8")


def _homework(folder: Path, size: int) -> list[list[str]]:
    """Set a homework, answer a third of it wrongly, and mark it from a zip as Canvas names it."""
    chance, roster, download = (
        random.Random(0),
        folder.with_suffix(".csv"),
        folder.with_suffix(".zip"),
    )
    roster.write_text("id,name\n" + "".join(f"{n},Student {n}\n" for n in range(size)), "utf-8")
    setting = _once("homework", roster, folder, "--lessons", "1,5,6")
    with ZipFile(download, "w", ZIP_DEFLATED) as archive:
        for paper in record.load(folder).papers:
            name = f"{paper.student.file_stem}.ipynb"
            text = (folder / "papers" / name).read_text(encoding="utf-8")
            for question in paper.questions:
                typed = chance.choice([*[question.answer] * 4, question.mistakes[0][1], "2 / 7"])
                text = text.replace("= ...", f"= {typed}", 1)
            archive.writestr(f"student{paper.student.id}_{paper.student.id}_1_{name}", text)
    marking = _once("mark", folder, download)
    return [[f"`homework`, {size:,} students", setting], [f"`mark`, {size:,} students", marking]]


def commands() -> str:
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for size in CLASS_SIZES:
            _make_class(Path(scratch, str(size)), size)
            arguments = Path(scratch, str(size)), "--out", Path(scratch, "report")
            (best,) = best_times(partial(_command, "class-report", *arguments))
            rows.append([f"`class-report`, {size:,} learners", duration(best)])
        rows += [row for size in CLASS_SIZES for row in _homework(Path(scratch, f"hw{size}"), size)]
        rows.append(["`doctor`", _once("doctor", scratch)])
        rows += [[f"`workshop {x}`", _once("workshop", x, Path(scratch, x))] for x in PLANS]
    about = (
        "Each time is for the whole command, Python's start included. For the class report it is "
        "the best of three, and every made-up learner has tried every exercise of the course. The "
        "other commands run once. A homework has the 19 questions of lessons 1, 5 and 6, and a "
        "third of the answers are wrong."
    )
    return section("Commands for instructors", about, ["Command", "Time"], rows)
