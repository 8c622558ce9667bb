"""Watch code as it runs, to see which libraries it uses and how many Python steps it takes."""

import dis
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any

from nbhelpers.practice.frames import is_own, library_of, module_of
from nbhelpers.practice.limit import Limit

# These count however they are reached, even through a base class.
_READY_CLASSIFIERS = {"sklearn", "nbhelpers"}
# A loop inside one of these, as in `np.apply_along_axis`, is still a Python loop.
_ARRAY_LIBRARIES = {"numpy", "pandas", "scipy"}
# These only show values, which is no part of an answer.
_DISPLAY_LIBRARIES = {"IPython", "ipykernel"}
_ARRAY_PRINTER = "numpy._core.arrayprint"


@contextmanager
def libraries_used() -> Iterator[dict[str, str]]:
    """Collect the installed packages that running code refers to, each with a function that does.

    The function's name is empty if the package was reached without being named.
    """
    found: dict[str, str] = {}
    seen: set[CodeType] = set()

    def on_event(frame: FrameType, event: str, _argument: Any) -> None:
        if event != "call" or frame.f_code in seen:
            return
        seen.add(frame.f_code)
        if (library := library_of(module_of(frame))) in _READY_CLASSIFIERS:
            found.setdefault(library, "")
        elif is_own(frame):
            named = set(map(library_of, _modules_named_in(frame)))
            for library in named - {"", *_DISPLAY_LIBRARIES}:
                found.setdefault(library, frame.f_code.co_qualname)

    previous = sys.getprofile()
    sys.setprofile(on_event)
    try:
        yield found
    finally:
        sys.setprofile(previous)


def python_steps(function: Callable[..., Any], *arguments: Any) -> int:
    """How many lines of Python a call runs. Unlike a timing, this is the same on every run."""

    def counted(frame: FrameType) -> bool:
        if not (is_own(frame) or library_of(module_of(frame)) in _ARRAY_LIBRARIES):
            return False
        return all(module_of(caller) != _ARRAY_PRINTER for caller, _ in traceback.walk_stack(frame))

    limit = Limit(watched=counted)
    limit.run(lambda: function(*arguments))
    return limit.steps_taken


def _modules_named_in(frame: FrameType) -> Iterator[str]:
    """The modules behind the imports, arguments and global names of a call that is starting."""
    values = list(frame.f_locals.values())
    for step in dis.get_instructions(frame.f_code):
        if step.opname == "IMPORT_NAME":
            yield step.argval
        elif step.opname == "LOAD_GLOBAL":
            values.append(frame.f_globals.get(step.argval))
    for value in values:
        if inspect.ismodule(value):
            yield value.__name__
        else:
            yield (callable(value) and getattr(value, "__module__", "")) or type(value).__module__
