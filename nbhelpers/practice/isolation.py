"""Give every check the same surroundings, whatever was done earlier in the kernel."""

import builtins
import decimal
import math
import random
import sys
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

import numpy as np

from nbhelpers.practice.shell import running_shell

_STACK_ROOM = 900  # nested calls
_LONGEST_SLEEP = 0.01  # seconds

# So that a line such as `np.pi = 3.14` changes neither our answer nor the learner's.
_AS_IMPORTED = {
    module: {name: value for name, value in vars(module).items() if not name.startswith("_")}
    for module in (np, math)
}
_SKLEARN_DEFAULTS = {
    "assume_finite": False,
    "enable_metadata_routing": False,
    "skip_parameter_validation": False,
    "transform_output": "default",
}


class InputRequested(EOFError):
    """An answer called `input`, which would wait for ever."""


@contextmanager
def isolated() -> Iterator[None]:
    """Use default settings and fixed seeds, and then put the learner's own back."""
    with ExitStack() as stack:

        def swap(owner: Any, name: str, value: Any) -> None:
            stack.callback(setattr, owner, name, getattr(owner, name, value))
            setattr(owner, name, value)

        for module, originals in _AS_IMPORTED.items():
            present = vars(module)
            stack.callback(present.update, {x: present[x] for x in originals if x in present})
            present.update(originals)

        stack.enter_context(np.errstate(all="ignore"))
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        stack.enter_context(decimal.localcontext(decimal.DefaultContext))
        if sklearn := sys.modules.get("sklearn"):
            stack.enter_context(sklearn.config_context(**_SKLEARN_DEFAULTS))
        stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        sys.setrecursionlimit(len(list(traceback.walk_stack(sys._getframe()))) + _STACK_ROOM)

        stack.callback(random.setstate, random.getstate())
        stack.callback(np.random.set_state, np.random.get_state())  # noqa: NPY002
        random.seed(0)
        np.random.seed(0)  # noqa: NPY002

        # Nothing may wait, or close the kernel, as a notebook's own `exit()` would.
        sleep = time.sleep
        swap(time, "sleep", lambda seconds: sleep(min(seconds, _LONGEST_SLEEP)))
        swap(builtins, "input", _refuse_input)
        swap(sys, "breakpointhook", lambda *_, **__: None)
        if shell := running_shell():
            swap(shell, "ask_exit", sys.exit)
        yield


def _refuse_input(_prompt: object = "") -> NoReturn:
    raise InputRequested("nobody can type during a check")
