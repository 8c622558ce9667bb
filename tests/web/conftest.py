"""The built site, in a folder of a plain static server, and a Chromium that can reach no other."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest
from playwright.sync_api import expect, sync_playwright

FOLDER = "some/course"


class Site(NamedTuple):
    folder: object
    url: str


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    from web.building import build

    root = tmp_path_factory.mktemp("server")
    (root / FOLDER).parent.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=root)) as server:
        url = f"http://127.0.0.1:{server.server_port}/{FOLDER}/"
        build(root / FOLDER, url)
        threading.Thread(target=server.serve_forever).start()
        yield Site(root / FOLDER, url)
        server.shutdown()


@pytest.fixture(scope="session")
def chromium():
    expect.set_options(timeout=60_000)
    found = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, found), None),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(site, chromium):
    """Opens a page in a new browser profile. No request may leave the site's folder."""
    contexts, strays, errors = [], [], []

    def note(request):
        if not request.url.startswith((site.url, "blob:", "data:")):
            strays.append(request.url)

    def open_page(address, prepare=lambda context: None, **options):
        context = chromium.new_context(**{"viewport": {"width": 1366, "height": 900}} | options)
        context.set_default_timeout(60_000)
        context.on("request", note)
        context.on("weberror", lambda event: errors.append(event.error))
        contexts.append(context)
        prepare(context)
        page = context.new_page()
        page.goto(site.url + address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not strays and not errors
