"""The pins install on each kind of laptop with no compiler."""

import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

pytestmark = pytest.mark.laptops

WINDOWS_ON_ARM = "aarch64-pc-windows-msvc"
PLATFORMS = [
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    WINDOWS_ON_ARM,
]
LAPTOPS = list(product(PLATFORMS, ["3.11", "3.12", "3.13", "3.14"]))
LAPTOPS.remove((WINDOWS_ON_ARM, "3.11"))  # no release of PyYAML has a wheel for it


@pytest.mark.parametrize(("platform", "python"), LAPTOPS)
def test_the_pins_resolve_from_wheels_alone(platform, python):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--all-extras"]
    command += ["--constraint", "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-platform", platform, "--python-version", python]
    result = subprocess.run(command, cwd=Path(__file__).parent.parent, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    assert b"\njupyterlab==" in result.stdout
