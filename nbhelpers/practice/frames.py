"""Tell the code of an answer from the libraries that it calls, and from the checker."""

import sys
from functools import cache
from pathlib import Path
from types import FrameType


def module_of(frame: FrameType) -> str:
    return frame.f_globals.get("__name__") or ""


def is_own(frame: FrameType) -> bool:
    """Whether a frame runs an answer, and not a library or the checker."""
    module = module_of(frame)
    standard = module.partition(".")[0] in sys.stdlib_module_names
    return not (standard or library_of(module) or module.startswith("nbhelpers.practice"))


def library_of(module: str) -> str:
    """The installed package that holds a module. Empty for the standard library and own code."""
    package = module.partition(".")[0]
    if package in ("nbhelpers", "__main__"):
        return package if module.startswith("nbhelpers.models") else ""
    file = getattr(sys.modules.get(package), "__file__", None)
    return package if file and _is_installed(file) else ""


@cache
def _is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)
