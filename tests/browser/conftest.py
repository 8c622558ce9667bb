"""A real JupyterLab, started by `nbhelpers lab`, and a real Chromium."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import menu


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class Lab:
    """One learner's `nbhelpers lab`, which can be stopped and started again."""

    def __init__(self, home):
        self.home, self.folder = home, home / "my course"

    def start(self):
        private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
        environment = {**os.environ, **{name: str(self.home / name) for name in private}}
        config = self.home / "JUPYTER_CONFIG_DIR" / "jupyter_lab_config.json"
        config.parent.mkdir(exist_ok=True)
        config.write_text('{"LabApp": {"expose_app_in_browser": true}}', encoding="utf-8")
        log = self.home / "lab.log"
        with log.open("w", encoding="utf-8") as file:
            command = [sys.executable, "-m", "nbhelpers", "lab", self.folder, "--no-browser"]
            self.server = subprocess.Popen(command, env=environment, stdout=file, stderr=file)
        deadline = time.monotonic() + 90
        address = re.compile(r"(http://127\.0\.0\.1:(\d+))\S*token=\w+")
        while True:
            found = address.search(text := log.read_text(encoding="utf-8"))
            if found and is_listening(int(found[2])):  # it gives its address before it listens
                break
            assert self.server.poll() is None and time.monotonic() < deadline, text
            time.sleep(0.2)
        self.url, self.origin = found[0], found[1]

    def shut_down(self, page):
        """Leave by the menu."""
        menu(page, "File", "Shut Down")
        page.get_by_role("button", name="Shut Down").click()
        self.server.wait(60)
        page.goto("about:blank")

    def stop(self):
        self.server.terminate()
        self.server.wait(60)


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    try:
        lab.start()
        yield lab
    finally:
        lab.stop()


@pytest.fixture
def page():
    expect.set_options(timeout=60_000)
    found = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    with sync_playwright() as playwright:
        # With no browser on the PATH, Playwright uses the one from `playwright install chromium`.
        browser = playwright.chromium.launch(executable_path=next(filter(None, found), None))
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.set_default_timeout(60_000)
        yield page
        browser.close()
