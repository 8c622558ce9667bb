"""Put the site together."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from sphinx.application import Sphinx

from nbhelpers.course import flashcards, notebooks
from nbhelpers.plots import cheat_sheet
from nbhelpers.practice import progress
from web import colab, frames, lesson_data, pages, runtime
from web.node import PACKAGES, WEB, node

KEPT = WEB / "build"  # what is slow to make, and seldom changes


def build(site: Path, address: str = "") -> None:
    """Replace the folder, once all has gone well. The `address` is needed only for Colab."""
    KEPT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=KEPT) as scratch:
        draft, source = Path(scratch, "site"), Path(scratch, "source")
        _write_downloads(draft, address)  # first, so that a bad address is refused at once
        films = frames.draw_all(KEPT / "frames")
        shutil.copytree(
            KEPT / "frames", draft / "frames", ignore=shutil.ignore_patterns(frames.RECORD)
        )
        runtime.pack(draft / "python", KEPT / "python")
        lesson_data.write(draft / "data")
        pages.write(source, draft, films, colab=bool(address))
        _run_sphinx(source, draft, _bundle(draft))
        node("tools/typeset.js", *draft.rglob("*.html"))
        shutil.rmtree(site, ignore_errors=True)
        shutil.move(draft, site)


def _write_downloads(site: Path, address: str) -> None:
    (site / "notebooks").mkdir(parents=True)
    for path in notebooks.paths():
        shutil.copy(path, site / "notebooks")
    flashcards.write_deck(site / "naive-bayes.apkg")
    cheat_sheet.page().figure.savefig(site / "naive-bayes-cheat-sheet.pdf")
    if address:
        colab.write(site / "colab", address)
    shipped = ["katex", "@codemirror/*", "@lezer/*", "@marijn/*", "crelt", "style-mod", "w3c-*"]
    licences = [x for name in shipped for x in sorted(PACKAGES.glob(f"{name}/LICENSE"))]
    texts = [f"{x.parent.name}\n\n{x.read_text(encoding='utf-8')}" for x in licences]
    (site / "licences.txt").write_text("\n\n".join(texts), encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub would leave out the folders that begin with "_"


def _bundle(site: Path) -> dict[str, str]:
    """Addresses carry versions, so that a browser never joins new files to old ones."""
    loaded = sorted([*site.glob("python/*"), *site.glob("data/*")])
    versions = {path.name: _digest(path) for path in loaded}
    inputs = [*loaded, *sorted((WEB / "script").iterdir())]
    versions["script"] = _digest(*inputs, WEB / "style.css", WEB / "package-lock.json")
    settings = {"progressFile": progress.FILE_NAME, "mostBytes": progress.MAX_BYTES}
    node("tools/bundle.js", site / "script", json.dumps(settings | {"versions": versions}))
    return versions


def _digest(*paths: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:10]


def _run_sphinx(source: Path, site: Path, versions: dict[str, str]) -> None:
    settings = {"html_context": {"version_of_script": versions["script"]}}
    sphinx = Sphinx(
        source, WEB, site, source / ".doctrees", "html", settings, status=None, warningiserror=True
    )
    sphinx.build()
    if sphinx.statuscode:
        raise ValueError("Sphinx found the faults listed above.")
