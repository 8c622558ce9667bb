"""Learners' copies of released notebooks still run against this package."""

import json
import re

import nbformat
import pytest

from nbhelpers.course import notebooks
from tests.released import archive

CHECK = re.compile(r'^exercise\("(?P<id>[\w-]+)"\)\.check\(\w+\)\Z', re.MULTILINE)
SOLUTIONS = json.loads(archive.read("solutions.json"))


@pytest.mark.parametrize("name", archive.names("course") + archive.names("kit"))
def test_it_runs_with_each_exercise_first_skipped_and_then_solved(name):
    notebook, cells, verdicts = nbformat.reads(archive.read(name).decode(), 4), [], []
    for cell in notebook.cells:
        cells.append(cell)
        if cell.cell_type == "code" and (check := CHECK.search(cell.source)):
            cells.append(nbformat.v4.new_code_cell(SOLUTIONS[check["id"]]))
            verdicts += [(cell, "○ Not attempted"), (cells[-1], "✓ Correct")]
    notebook.cells = cells
    notebooks.execute(notebook)
    assert verdicts
    for cell, verdict in verdicts:
        assert cell.outputs[-1].data["text/plain"].startswith(verdict), cell.source
    assert not [o for cell in cells for o in cell.get("outputs", []) if o.get("name") == "stderr"]
