"""Solve a kit's notebooks. The lessons' outputs are saved already, so little needs to be run."""

import copy
from collections.abc import Mapping, Sequence

from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from nbhelpers.course import building, names, notebooks
from nbhelpers.course.notebooks import has_tag
from nbhelpers.practice import Lesson

_MADE_FOR_THE_PLAN = "exercise", "quiz", "drill"  # the tags of cells that may have no output yet


def solve(
    cuts: Sequence[NotebookNode], lessons: Sequence[Lesson], files: Mapping[str, bytes]
) -> list[NotebookNode]:
    """Give each cut notebook the outputs that it lacks, and return a solved copy of each."""
    solved, pairs = [], []  # each pair is a cell that is run, and one that takes its output
    for cut, lesson in zip(cuts, lessons, strict=True):
        solved.append(answered := notebooks.solved(cut, lesson))
        new = [x for x in cut.cells if x.cell_type == "code" and not x.outputs]
        new = [x for x in new if any(has_tag(x, tag) for tag in _MADE_FOR_THE_PLAN)]
        exercises = [cell for cell in cut.cells if has_tag(cell, "exercise")]
        needed = names.needed_by([*new, *exercises], cut.cells, lesson)
        for cell, twin in zip(cut.cells, answered.cells, strict=True):
            if cell in new:
                pairs.append((copy.deepcopy(cell), cell))
            if cell.id in needed:
                pairs.append((copy.deepcopy(twin), twin))
    _run([run for run, _ in pairs], files)
    for run, cell in pairs:
        if any(has_tag(cell, tag) for tag in _MADE_FOR_THE_PLAN):
            cell.outputs = run.outputs
    return solved


def _run(cells: list[NotebookNode], files: Mapping[str, bytes]) -> None:
    """One kernel serves every lesson, since each sets its names before it reads them."""
    notebook = new_notebook(metadata=building.METADATA)
    notebook.cells = cells
    try:
        notebooks.execute(notebook, files)
    except (CellExecutionError, CellTimeoutError, DeadKernelError, RuntimeError) as error:
        reason = getattr(error, "evalue", "") or type(error).__name__
        raise ValueError(
            f"The solutions did not run ({reason}), so nothing was written. Try `nbhelpers doctor`."
        ) from error
