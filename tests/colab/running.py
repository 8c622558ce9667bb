"""Run cells as a learner would in Colab."""

from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell

from nbhelpers.course import notebooks

HERE = Path(__file__).parent
PYTHON = HERE.parent.parent / "web/build/.colab/bin/python"


@dataclass
class Site:
    folder: Path
    address: str

    def notebook(self, name="00_start_here"):
        return nbformat.read(self.folder / f"{name}.ipynb", as_version=4)

    def run(self, *sources, files=None):
        """These cells, once they have run after the first cell, which comes first in the list."""
        notebook = self.notebook()
        notebook.cells[1:] = map(new_code_cell, sources)
        notebooks.execute(notebook, files)
        return notebook.cells
