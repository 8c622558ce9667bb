"""A site on this machine, and a kernel in the environment that `make test-colab` has made."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.colab.running import PYTHON, Site
from web import colab


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    handler = partial(SimpleHTTPRequestHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        site = Site(root / "course/colab", f"http://127.0.0.1:{server.server_port}/course/")
        colab.write(site.folder, site.address)
        Thread(target=server.serve_forever, daemon=True).start()
        yield site
        server.shutdown()


@pytest.fixture(autouse=True)
def colabs_kernel(tmp_path, monkeypatch):
    # Isolated, so that the course can come only from the first cell.
    command = [str(PYTHON), "-I", "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (folder := tmp_path / "kernels/python3").mkdir(parents=True)
    spec = {"argv": command, "display_name": "Colab", "language": "python"}
    (folder / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
