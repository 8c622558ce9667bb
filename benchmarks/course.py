"""How long a learner waits: for Run All, for a slider, a check and a review."""

import random
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import nbformat

from benchmarks.measuring import duration, section
from nbhelpers.course import notebooks
from nbhelpers.exercises import lessons
from nbhelpers.lessons.reviewing import items
from nbhelpers.plots.explorer import Explorer
from nbhelpers.practice import progress
from nbhelpers.practice.cell import ExerciseCell
from nbhelpers.practice.exercise import Exercise
from nbhelpers.practice.history import History, Mark
from web.explorers import recipes

MOVES = 9
DAY, ANSWERS_A_DAY = 86_400, 12
_TIMED = """
from time import perf_counter
start = perf_counter()
from nbhelpers.exercises import drill, review, show_progress
CALL
print(perf_counter() - start)
"""
MESSAGE = "Thanks for the patch, but click here now to claim your free prize before Friday"


def run_all() -> str:
    rows = []
    for path in notebooks.paths():
        notebook = notebooks.read(path.stem)
        start = perf_counter()
        notebooks.execute(notebook)
        seconds = perf_counter() - start
        explorers = [recipe.run() for recipe in recipes() if recipe.notebook == path.stem]
        redraws = [duration(_redraw_time(explorer)) for explorer in explorers]
        rows.append([f"`{path.stem}`", duration(seconds), ", ".join(redraws)])
    method = (
        "Run All is one run in a fresh kernel, start-up and shutdown included. "
        f"Each slider's time is the median of {MOVES} moves of each of its controls, from the new "
        "value to the finished picture in the kernel."
    )
    return section("Notebooks and sliders", method, ["Notebook", "Run All", "Sliders"], rows)


def cells_to_check() -> dict[str, list[tuple[Exercise, str]]]:
    tasks = [task for lesson in lessons().values() for task in lesson.exercises]
    return {
        "The solution": [(task, task.solved_code(task.name)) for task in tasks],
        "One sign of the solution changed": [
            (task, task.solved_code(task.name).replace(right, wrong, 1))
            for task in tasks
            for right, wrong in ((" + ", " - "), (" / ", " * "))
            if right in task.solved_code(task.name)
        ],
    }


def checks() -> str:
    cells, rows = cells_to_check(), []
    for name, typed in cells.items():
        times = [_check_time(task, code) for task, code in typed]
        rows.append([name, str(len(times)), duration(median(times)), duration(max(times))])
    method = (
        "One run of each exercise cell, with the lessons loaded. A wrong answer takes longer, "
        "because the check looks for the change that would put it right."
    )
    return section("Checks", method, ["The cell holds", "Cells", "Median", "Slowest"], rows)


def _check_time(task: Exercise, code: str) -> float:
    start = perf_counter()
    with redirect_stdout(StringIO()):
        ExerciseCell(task).assess(code)
    return perf_counter() - start


def review_after_a_year() -> str:
    history, chance, start = History(), random.Random(0), progress.now() - 365 * DAY
    for day, _ in product(range(365), range(ANSWERS_A_DAY)):
        history.add(chance.choice(items()).key, Mark(chance.random() < 0.8), start + day * DAY)
    rows = []
    with TemporaryDirectory() as folder:
        Path(folder, progress.FILE_NAME).write_text(history.as_json(), encoding="utf-8")
        cell = f"import os; os.environ[{progress.SETTING!r}] = {folder!r}\n{_TIMED}"
        for call in "review()", "show_progress()", "drill('odds', 1).check(9)":
            cells = [nbformat.v4.new_code_cell(cell.replace("CALL", call)) for _ in range(2)]
            notebooks.execute(nbformat.v4.new_notebook(cells=cells))
            rows.append([f"`{call}`", *(duration(float(x.outputs[-1].text)) for x in cells)])
    method = (
        f"The progress file holds a year of {ANSWERS_A_DAY} answers a day. Each call is timed in a "
        "fresh kernel, with its imports, and then again."
    )
    return section("Review", method, ["Call", "First", "Again"], rows)


def _redraw_time(explorer: Explorer) -> float:
    times = []
    for control in explorer.controls.values():
        for trait, value in _moves(control):
            start = perf_counter()
            setattr(control, trait, value)
            times.append(perf_counter() - start)
    return median(times)


def _moves(control: Any) -> Iterator[tuple[str, Any]]:
    """Changes to a control, each of which forces a redraw."""
    for move in range(MOVES):
        if hasattr(control, "options"):
            yield "index", (control.index + 1) % len(control.options)
        else:
            yield "value", " ".join(MESSAGE.split()[: move + 6])
