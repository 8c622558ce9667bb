"""A student answers a paper in JupyterLab and leaves without saving. Then it is marked."""

import shutil

import pytest

from nbhelpers.course.cli import main
from tests.browser.driving import open_notebook, scroll_to, type_and_run
from tests.course.simulated_class import NAMES, Class

pytestmark = pytest.mark.browser


def test_what_jupyterlab_saves_is_what_gets_marked(lab, page, tmp_path):
    room = Class(tmp_path, names=NAMES[:2], asked=["--skills", "odds,two-urns"])
    paper = shutil.copy(room.hw / "papers" / room.file_name(0), lab.folder)
    open_notebook(page, lab, room.papers[0].student.file_stem)
    right = room.papers[0].questions[1].answer
    type_and_run(page, scroll_to(page, "answer_2 = "), f"answer_2 = exp(log({right}))")
    lab.shut_down(page)
    assert main(["mark", str(room.hw), paper]) == 0
    assert room.scores() == [1, None]
