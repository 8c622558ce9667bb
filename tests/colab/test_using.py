"""Widgets under ipywidgets 7, and a learner's own files under pandas 2 and chardet 5."""

import re

import pytest

from tests.colab.running import HERE

pytestmark = pytest.mark.colab

FILES = {
    x.name: x.read_bytes() for x in [HERE / "in_the_kernel.py", HERE.parent / "practice/using.py"]
}
DEEDS = re.findall(r"(?m)^def (\w+)\(\):", FILES["in_the_kernel.py"].decode())


@pytest.mark.parametrize("deed", DEEDS)
def test_a_learner_can(site, deed):
    # A real click comes between cells, when IPython has taken its own names out of the builtins.
    between_cells = "get_ipython().builtin_trap.deactivate()"
    code = f"import in_the_kernel\n{between_cells}\nin_the_kernel.{deed}()"
    _, cell = site.run(code, files=FILES)
    # ipywidgets displays an error in a button's action, and does not raise it.
    assert not [x for x in cell.outputs if x.output_type == "error" or x.get("name") == "stderr"]


@pytest.mark.parametrize("loaded", ["load_penguins(), 'species'", "load_mail()[::10], 'label'"])
def test_a_report_on_a_learners_file_is_the_same_as_on_our_versions(
    site, loaded, tmp_path, monkeypatch, capsys
):
    code = f"""if True:
        from nbhelpers import evaluate
        from nbhelpers.datasets import load_mail, load_penguins, load_table
        table, label = {loaded}
        table.to_csv("mine.csv", index=False)
        print(evaluate(*load_table("mine.csv", label=label)))
    """
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert [output.text for output in site.run(code)[1].outputs] == [capsys.readouterr().out]
