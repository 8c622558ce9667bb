"""Find the course's notebooks, fill in their solutions, and run them."""

import copy
import logging
import os
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from traitlets.config import Config

from nbhelpers.exercises import exercise
from nbhelpers.practice import Exercise, Lesson, progress
from nbhelpers.practice.shell import WIDGET_VIEW

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the notebooks inside the package; a checkout has them beside it.
FOLDER = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"

_SILENT = logging.Logger("nbclient", logging.CRITICAL)  # every failure is raised as well


def paths() -> list[Path]:
    return sorted(FOLDER.glob("*.ipynb"))


def read(name: str) -> NotebookNode:
    """The learner's edition of a notebook, such as "01_bayes_theorem"."""
    return nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def exercise_in(cell: NotebookNode, lesson: Lesson | None = None) -> Exercise:
    """A workshop's `lesson` may have exercises that the course lacks."""
    key, own = cell.metadata.nbhelpers.exercise, lesson.exercises if lesson else ()
    return next((task for task in own if task.id == key), None) or exercise(key)


def solved(notebook: NotebookNode, lesson: Lesson | None = None) -> NotebookNode:
    """A copy of a notebook with each stub replaced by its solution."""
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        if has_tag(cell, "exercise"):
            task = exercise_in(cell, lesson)
            cell.source = task.cell(task.solved_code(task.name))
    return notebook


def execute(notebook: NotebookNode, files: Mapping[str, bytes] | None = None) -> None:
    """Run every cell in a fresh kernel, in a folder with only `files`, recording no progress."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in (files or {}).items():
            Path(folder, name).write_bytes(data)
        client = NotebookClient(
            notebook,
            timeout=120,
            record_timing=False,
            coalesce_streams=True,
            store_widget_state=False,
            log=_SILENT,
            config=Config(KernelManager={"transport_encryption": "auto"}),
        )
        _run_until_interrupted(client, cwd=folder, env={**os.environ, progress.SETTING: "off"})
    # A widget dies with its kernel. Its stand-in, in the same output, is what should be shown.
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def _run_until_interrupted(client: NotebookClient, **options: Any) -> None:
    """On the main thread, nbclient would keep Ctrl-C to itself and then fail, or carry on."""
    started = Event()
    client.on_notebook_start = lambda notebook: started.set()
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(client.execute, **options)
        try:
            while not run.done():
                wait([run], timeout=0.1)  # Windows cannot interrupt a wait that has no limit
        finally:
            while not run.done():
                kernel = getattr(getattr(client.km, "provisioner", None), "process", None)
                if kernel and started.is_set():  # nbclient cannot tidy up after a failed start
                    kernel.kill()
                wait([run], timeout=0.1)
    run.result()
