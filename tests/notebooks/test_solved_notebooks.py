import pytest

from nbhelpers.course import notebooks
from nbhelpers.exercises import lessons


@pytest.mark.parametrize("name", [name for name, x in lessons().items() if x.exercises])
def test_a_notebook_runs_with_its_solutions_filled_in(name):
    original = notebooks.read(name)
    notebook = notebooks.solved(original)
    notebooks.execute(notebook)
    verdicts = [
        cell.outputs[-1].data["text/plain"].splitlines()[0]
        for cell in notebook.cells
        if notebooks.has_tag(cell, "exercise")
    ]
    assert verdicts == ["✓ Correct"] * len(lessons()[name].exercises)
    assert not [
        o for c in notebook.cells for o in c.get("outputs", []) if o.get("name") == "stderr"
    ]
