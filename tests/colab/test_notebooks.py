"""Every notebook, in its form for Colab and on Colab's versions."""

import re
import subprocess
import sys
from urllib.parse import unquote

import nbformat
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from nbhelpers.course import notebooks
from nbhelpers.exercises import lessons
from tests.colab.running import HERE, PYTHON
from tests.notebooks.test_solved_notebooks import shown
from web import colab

pytestmark = pytest.mark.colab
every_notebook = pytest.mark.parametrize("name", [path.stem for path in notebooks.paths()])

ADDED = ["nbhelpers", *colab.COLAB_LACKS]


def uv_pip(*arguments):
    command = [sys.executable, "-m", "uv", "pip", *arguments, "--quiet", "--python", PYTHON]
    return subprocess.check_output(command, text=True)


def installed():
    return dict(re.findall(r"(\S+)==(\S+)", uv_pip("list", "--format", "freeze")))


def test_the_first_cell_adds_the_course_once_and_changes_nothing_of_colabs(site):
    uv_pip("uninstall", *ADDED)
    before = installed()
    lines = (HERE / "versions.txt").read_text(encoding="utf-8").splitlines()
    for wanted in (Requirement(line) for line in lines if not line.startswith("#")):
        assert before[canonicalize_name(wanted.name)] in wanted.specifier
    task = lessons()["00_start_here"].exercises[0]
    _, answered, again, kernel = site.run(
        task.cell(task.solved_code(task.name)),
        site.notebook().cells[0].source,
        "import sys; print(sys.executable, *sys.version_info[:2])",
    )
    assert shown(answered)[0].startswith("✓ Correct")
    assert again.outputs == []
    assert shown(kernel) == [f"{PYTHON} 3 13\n"]
    after = installed()
    assert {name: after[name] for name in before} == before
    assert after.keys() - before.keys() == set(ADDED)


@every_notebook
def test_a_solved_notebook_passes_every_exercise_and_shows_what_was_saved(site, name):
    saved = site.notebook(name)
    notebook = notebooks.solved(saved)
    notebooks.execute(notebook)
    for before, cell in zip(saved.cells[1:], notebook.cells[1:], strict=True):
        if cell.cell_type != "code":
            continue
        assert not [output for output in cell.outputs if output.get("name") == "stderr"]
        if notebooks.has_tag(cell, "exercise"):
            assert shown(cell)[0].startswith("✓ Correct"), shown(cell)
            assert not any(text.startswith("That ") for text in shown(cell)), shown(cell)
        else:
            assert shown(cell) == shown(before), cell.source


@every_notebook
def test_links_lead_to_the_site_or_to_a_cell(site, name):
    notebook = site.notebook(name)
    nbformat.validate(notebook)
    text = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    outputs = [x.get("data", {}) for cell in notebook.cells for x in cell.get("outputs", [])]
    pages = "".join(data.get("text/html", "") for data in outputs)
    places = {site.address, *(f"#scrollTo={cell.metadata.id}" for cell in notebook.cells)}
    for lesson in lessons().values():
        page = f"{site.address}{lesson.notebook}.html"
        places |= {page, *(f"{page}#{section.anchor}" for section in lesson.sections.values())}
    targets = re.findall(r"\]\((.+?)\)", text) + re.findall(r'href="(.+?)"', pages)
    assert {unquote(x) for x in targets if not x.startswith("https://")} <= {*map(unquote, places)}


@pytest.mark.parametrize("address", ["example.org/", "https://example.org", "https://a b/", ""])
def test_an_address_that_could_not_work_is_refused(tmp_path, address):
    with pytest.raises(ValueError, match="Give an address"):
        colab.write(tmp_path / "colab", address)
    assert not (tmp_path / "colab").exists()
