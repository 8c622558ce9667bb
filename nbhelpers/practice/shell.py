"""The IPython session that a notebook runs in, found without importing IPython."""

import builtins
import sys
from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def running_shell() -> Any:
    """None outside IPython. The builtin `get_ipython` is there during a cell, but not a click."""
    return getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()


def display_function() -> Any:
    """The `display` that a notebook, or a page of the site, puts among the builtins, or None."""
    return getattr(builtins, "display", None)


def view_of(widget: Any) -> dict[str, Any]:
    """The entry in an output that stands for a live widget, under ipywidgets 7 as under 8."""
    return {WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}}
