"""The ways of installing the course agree with each other, and name no registry."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
CONDA_NAMES = {
    "matplotlib": "matplotlib-base",
    "dask": "dask-core",
    "jupyter-client": "jupyter_client",
}
LAPTOPS = [
    {"sys_platform": "darwin", "platform_machine": "x86_64"},
    {"sys_platform": "win32", "platform_machine": "ARM64"},
]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


PROJECT = tomllib.loads(read("pyproject.toml"))["project"]


def test_environment_yml_is_in_step_with_pyproject():
    environment = yaml.safe_load(read("environment.yml"))
    *conda, pip = environment["dependencies"]
    # A marker only steers pip to a wheel, and conda-forge compiles for itself.
    wanted = [r for r in map(Requirement, PROJECT["dependencies"]) if not r.marker]
    expected = {f"{CONDA_NAMES.get(r.name, r.name)}{r.specifier}" for r in wanted}
    expected |= {f"python{PROJECT['requires-python']}", "pip", "--editable ."}
    assert {*conda, *pip["pip"]} == expected
    assert environment["channels"] == ["conda-forge", "nodefaults"]


def test_every_dependency_is_pinned_within_its_range():
    pins = [Requirement(line) for line in read("constraints.txt").splitlines()]
    assert not [pin for pin in pins if pin.url]
    extras = [line for group in PROJECT["optional-dependencies"].values() for line in group]
    for wanted in map(Requirement, PROJECT["dependencies"] + extras):
        own = [pin for pin in pins if pin.name == wanted.name]
        if wanted.marker:
            laptops = [x for x in LAPTOPS if wanted.marker.evaluate(x)]
            own = [pin for pin in own if not pin.marker or any(map(pin.marker.evaluate, laptops))]
        versions = [spec.version for pin in own for spec in pin.specifier]
        assert versions and all(version in wanted.specifier for version in versions), wanted


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize("python", ["no-such-python", "false"], ids=["missing", "too old"])
def test_make_explains_an_unusable_python_in_one_sentence(tmp_path, python):
    for name in "Makefile", "pyproject.toml", "constraints.txt":
        shutil.copy(ROOT / name, tmp_path)
    command = ["make", "lab", f"PYTHON={python}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    (said,) = [line for line in result.stderr.splitlines() if not line.startswith("make")]
    assert result.returncode != 0
    assert said.startswith("This course needs Python 3.11 or newer")


def test_the_classifiers_load_no_plotting_or_jupyter():
    script = "import sys; from nbhelpers import GaussianNaiveBayes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "sklearn" in loaded
    assert not {"matplotlib", "ipywidgets", "IPython", "jupyterlab"}.intersection(loaded)


def test_the_bounds_leave_out_versions_that_mishandle_transport_encryption():
    """jupyter_client 8.8 and ipykernel 7.2 ignore it, and jupyter_client 8.9 raises TraitError."""
    wanted = {r.name: r.specifier for r in map(Requirement, PROJECT["dependencies"])}
    assert "8.9.1" not in wanted["jupyter-client"] and "7.2.0" not in wanted["ipykernel"]
