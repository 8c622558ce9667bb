"""Start JupyterLab on a learner's folder."""

import os
import shutil
from pathlib import Path
from urllib.parse import quote

from jupyterlab.labapp import LabApp

from nbhelpers.course.workshop.plans import START
from nbhelpers.practice import progress

FRONT_PAGE = f"{START}.ipynb"
EXTENSIONS = Path(__file__).parent / "labextensions"
CHROMEOS_MARK = Path("/dev/.cros_milestone")
WINDOWS_BROWSER = "rundll32.exe url.dll,FileProtocolHandler %s"  # opens the one chosen in Windows


def is_wsl() -> bool:
    return "WSL_DISTRO_NAME" in os.environ


def arguments(
    folder: Path, port: int | None, open_browser: bool, first: str = FRONT_PAGE
) -> list[str]:
    """JupyterLab's command line. Its token stays on, and only this machine can connect."""
    chosen = [
        "--ip=127.0.0.1",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{quote(first)}",
        f"--LabApp.extra_labextensions_path={EXTENSIONS}",
        "--KernelManager.transport_encryption=auto",
    ]
    if port is not None:
        chosen.append(f"--port={port}")
    if not open_browser:
        chosen.append("--no-browser")
    if is_wsl() or CHROMEOS_MARK.exists():
        # There the browser is outside Linux, and cannot read the file that would hold the token.
        # Elsewhere the file stays, since other users could read the browser's command line.
        chosen.append("--ServerApp.use_redirect_file=False")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        chosen.append("--allow-root")
    return chosen


def launch(folder: Path, port: int | None, open_browser: bool, first: str) -> None:
    """Serve until the learner quits, beginning with the notebook called `first`."""
    folder = folder.resolve()
    # Kernels inherit this, so progress stays in one place even if a notebook changes directory.
    os.environ[progress.SETTING] = str(folder)
    if is_wsl() and shutil.which("rundll32.exe"):
        os.environ.setdefault("BROWSER", WINDOWS_BROWSER)
    LabApp.launch_instance(arguments(folder, port, open_browser, first))
