"""Pack the Python that a page loads: the interpreter, its standard library, NumPy and the course.

Every module is compiled beforehand, since compiling would take most of a browser's first check.
"""

import gzip
import hashlib
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from web.node import PACKAGES, WEB, node

ROOT = WEB.parent
PYODIDE = PACKAGES / "pyodide"
_TARGET = ["--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0"]
_LIBRARIES = ["numpy", "mistune", "fsrs"]
_UNUSED = {"tests", "f2py", "include", "typing", "_pyinstaller", "bin", "_examples"}  # folders
_COURSE = [
    "nbhelpers/*.py",
    "nbhelpers/exercises/*.py",
    "nbhelpers/practice/**/*.py",
    "nbhelpers/lessons/**/*.py",
    "nbhelpers/lessons/*/lesson.md",
    "web/__init__.py",
    "web/browser/*.py",
]
_STAND_INS = {"ipywidgets": "widgets", "filelock": "lock"}


def pack(folder: Path, scratch: Path) -> None:
    """Write the files that script/boot.js loads. `scratch` keeps what need not be made again."""
    pins = (WEB / "package-lock.json"), (ROOT / "constraints.txt"), Path(__file__)
    fixed = scratch / hashlib.sha256(b"".join(x.read_bytes() for x in pins)).hexdigest()[:12]
    if not fixed.exists():
        shutil.rmtree(scratch, ignore_errors=True)
        _pack_interpreter(scratch / "draft", scratch / "files")
        (scratch / "draft").rename(fixed)
    shutil.copytree(fixed, folder)
    _pack_course(folder / "course.zip", scratch / "course")


def _pack_interpreter(folder: Path, files: Path) -> None:
    folder.mkdir(parents=True)
    # Compressed here, as a plain server would not. Under ".gz", some servers would unpack it.
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    (folder / "interpreter.bin").write_bytes(gzip.compress(wasm, mtime=0))

    standard, libraries = files / "standard", files / "libraries"
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", standard)
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary", ":all:"]
    pins = ["--constraint", "constraints.txt", "--target", str(libraries)]
    subprocess.run([*install, *_TARGET, *pins, *_LIBRARIES], cwd=ROOT, check=True)
    _compile(files, keep_source=False)
    _zip(folder / "standard.zip", standard, standard.rglob("*.pyc"))
    wanted = [x for kind in ["*.pyc", "*.so", "LICENSE*"] for x in libraries.rglob(kind)]
    used = [x for x in wanted if _UNUSED.isdisjoint(x.relative_to(libraries).parts[:-1])]
    _zip(folder / "libraries.zip", libraries, [*used, *libraries.glob("numpy/typing/*.pyc")])


def _pack_course(archive: Path, files: Path) -> None:
    """With its source, from which the solutions are shown."""
    shutil.rmtree(files, ignore_errors=True)
    for path in (x for pattern in _COURSE for x in ROOT.glob(pattern) if x.name != "test_data.py"):
        (copy := files / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    for name, module in _STAND_INS.items():
        (files / f"{name}.py").write_text(f"from web.browser.{module} import *\n", encoding="utf-8")
    _compile(files, keep_source=True)
    _zip(archive, files, files.rglob("*"))


def _compile(folder: Path, keep_source: bool) -> None:
    """With the browser's own Python, whose bytecode may not be ours."""
    node(WEB / "tools" / "compile.js", folder, "beside" if keep_source else "alone")


def _zip(archive: Path, root: Path, paths: Iterable[Path]) -> None:
    """Undated, so that a browser's copy stays good until something really changes."""
    with zipfile.ZipFile(archive, "w") as packed:
        for path in sorted(filter(Path.is_file, paths)):
            entry = zipfile.ZipInfo(path.relative_to(root).as_posix())
            packed.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=9)
