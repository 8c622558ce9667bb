"""The IPython session that a notebook runs in, found without importing IPython."""

import builtins
from typing import Any


def running_shell() -> Any:
    """None outside IPython."""
    return getattr(builtins, "get_ipython", lambda: None)()
