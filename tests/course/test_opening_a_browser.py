"""What the browser is given to open, on machines where it can read Linux's files and cannot."""

import os
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from nbhelpers.course import lab

NO_REDIRECT = "--ServerApp.use_redirect_file=False"


def test_the_token_reaches_a_command_line_only_where_it_must(monkeypatch, tmp_path):
    monkeypatch.delenv("WSL_DISTRO_NAME", raising=False)
    monkeypatch.setattr(lab, "CHROMEOS_MARK", tmp_path / "milestone")
    assert NO_REDIRECT not in lab.arguments(tmp_path, None, open_browser=True)
    lab.CHROMEOS_MARK.touch()
    assert NO_REDIRECT in lab.arguments(tmp_path, None, open_browser=True)


@pytest.mark.skipif(sys.platform != "linux", reason="WSL is Linux")
def test_from_wsl_windows_is_given_an_address_that_opens(tmp_path):
    opened, windows = tmp_path / "opened", tmp_path / "rundll32.exe"
    windows.write_text(f'#!/bin/sh\necho "$@" > {opened}.part; mv {opened}.part {opened}', "utf-8")
    windows.chmod(0o755)
    environment = {name: value for name, value in os.environ.items() if name != "BROWSER"}
    environment |= {"WSL_DISTRO_NAME": "Ubuntu", "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    environment |= {f"JUPYTER_{x}_DIR": str(tmp_path / x) for x in ["CONFIG", "DATA", "RUNTIME"]}
    command = [sys.executable, "-m", "nbhelpers", "lab", tmp_path / "course"]
    with subprocess.Popen(command, env=environment) as server:
        try:
            deadline = time.monotonic() + 90
            while not opened.exists():
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
            handler, address = opened.read_text(encoding="utf-8").split()
            assert handler == "url.dll,FileProtocolHandler"
            assert address.startswith("http://127.0.0.1:") and lab.FRONT_PAGE in address
            with urlopen(address) as page:
                assert page.url == address  # and not the page that asks for a token
        finally:
            server.terminate()
