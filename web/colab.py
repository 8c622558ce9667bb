"""Each notebook in a form for Colab, and the wheel that its first cell installs."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from nbhelpers.course import notebooks
from nbhelpers.lessons import lessons
from nbhelpers.practice.display import links
from web.runtime import ROOT

COLAB_LACKS = ["cached-property", "chevron", "fsrs", "genanki", "latex2mathml", "python-calamine"]

_SET_UP = """\
# Run this first. It installs the course, and leaves Colab's own packages as they are.
import os
import shlex
from importlib.util import find_spec

course_packages = {{
{packages}
}}
to_install = shlex.join(source for name, source in course_packages.items() if not find_spec(name))
if to_install:
    %pip install --quiet --disable-pip-version-check --no-deps {{to_install}}

os.environ["{setting}"] = "{address}"  # where links to other lessons lead
import nbhelpers.exercises  # which makes the exercise cells work
"""
_NOTE = """\
**In Colab,** run the cell above first, and again whenever Colab has reconnected.

- Where the course says *Run > Run All Cells*, choose *Runtime > Run all*. For *Run All Above \
Selected Cell*, choose *Runtime > Run before*.
- Your answers stay in this notebook. Your progress and review last only until Colab ends the \
session, and do not pass between notebooks.
- Links to other lessons lead to [the course's site]({address}), which offers each one for Colab.\
"""


def write(folder: Path, address: str) -> None:
    """Fill `folder`, which the site at `address` serves as `address + "colab/"`."""
    if not re.fullmatch(r"https?://[^\s\"'<>(){}$#?]+/", address):
        raise ValueError(f"Give an address such as https://example.org/course/, not {address!r}.")
    folder.mkdir(parents=True, exist_ok=True)
    set_up = _set_up_code(address, _build_wheel(folder))
    for path in notebooks.paths():
        nbformat.write(_for_colab(path.stem, address, set_up), folder / path.name)


def _build_wheel(folder: Path) -> str:
    """Return the name of the wheel's file."""
    with tempfile.TemporaryDirectory() as built:
        command = [sys.executable, "-m", "uv", "build", "--quiet", "--wheel", "--out-dir", built]
        subprocess.run(command, cwd=ROOT, check=True)
        (wheel,) = Path(built).glob("*.whl")
        shutil.copyfile(wheel, folder / wheel.name)
    return wheel.name


def _set_up_code(address: str, wheel: str) -> str:
    constraints = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    pins = dict(re.findall(r"(?m)^(\S+)==(\S+)$", constraints))
    sources = {"nbhelpers": f"{address}colab/{wheel}"}
    sources |= {name.replace("-", "_"): f"{name}=={pins[name]}" for name in COLAB_LACKS}
    packages = "\n".join(f'    "{module}": "{source}",' for module, source in sources.items())
    return _SET_UP.format(packages=packages, setting=links.SETTING, address=address).strip()


def _for_colab(name: str, address: str, set_up: str) -> NotebookNode:
    notebook = notebooks.read(name)
    _relink(notebook, name, address)
    notebook.cells[:0] = [
        new_code_cell(set_up, id="colab-set-up"),
        new_markdown_cell(_NOTE.format(address=address), id="colab-note"),
    ]
    for cell in notebook.cells:
        cell.metadata.id = cell.id  # where Colab keeps it
    return notebook


def _relink(notebook: NotebookNode, name: str, address: str) -> None:
    """Other lessons are on the site. Within this one, Colab finds a cell but not a heading."""
    sections = lessons()[name].sections
    cell_ids = {
        sections[cell.metadata.nbhelpers.section].anchor: cell.id
        for cell in notebook.cells
        if notebooks.has_tag(cell, "section")
    }
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            text = re.sub(r"\]\(#(.+?)\)", lambda x: f"](#scrollTo={cell_ids[x[1]]})", cell.source)
            cell.source = links.markdown_to_site(text, address)
        for output in cell.get("outputs", []):
            if page := output.get("data", {}).get("text/html"):
                output.data["text/html"] = links.to_site(page, address)
