"""What the page shows below each cell, and what it has yet to be told."""

import builtins
import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from nbhelpers.practice.display import markup
from nbhelpers.practice.display.links import to_site
from nbhelpers.practice.shell import WIDGET_VIEW
from web.browser import widgets

_MOST_PRINTED = 20_000  # characters

_outputs: dict[str, widgets.VBox] = {}  # by the id of the cell that they stand below
_told: dict[str, dict[str, Any]] = {}  # each widget's element, as the page has it


@contextmanager
def output_of(cell_id: str) -> Iterator[None]:
    """What is printed or displayed meanwhile replaces that cell's output."""
    shown: list[widgets.Widget] = []
    printed = io.StringIO()

    def end_printing() -> None:
        if text := printed.getvalue():
            more = "\n..." * (len(text) > _MOST_PRINTED)
            shown.append(widgets.HTML(markup.verbatim(text[:_MOST_PRINTED] + more)))
        printed.seek(0)
        printed.truncate()

    def display(value: Any, raw: bool = False) -> None:
        if raw:
            end_printing()
            shown.append(_widget_for(value))
        elif hasattr(type(value), "_ipython_display_"):
            value._ipython_display_()
        else:
            print(repr(value))

    vars(builtins)["display"] = display
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            yield
    finally:
        del vars(builtins)["display"]
        end_printing()
        box = _outputs.setdefault(cell_id, widgets.VBox())
        box.model_id, box.children = f"{cell_id}-output", shown


def _widget_for(bundle: dict[str, Any]) -> widgets.Widget:
    if WIDGET_VIEW in bundle:
        return widgets.made[bundle[WIDGET_VIEW]["model_id"]]
    return widgets.HTML(bundle.get("text/html") or markup.from_markdown(bundle["text/markdown"]))


def _on_show() -> dict[str, widgets.Widget]:
    return {x.model_id: x for box in _outputs.values() for x in box.family()}


def deliver(widget_id: str, event: str, value: Any) -> None:
    """Pass on what the learner did, unless that widget has gone meanwhile."""
    if (widget := _on_show().get(widget_id)) and not widget.disabled:
        widget.receive(event, value)
        if event == "input":  # the page may have more by now, and must not be set back
            _told[widget_id]["value"] = widget.element()["value"]


def changes() -> list[dict[str, Any]]:
    """What is new about each element, with what a box holds before the box."""
    global _told
    before, _told = _told, {key: x.element() for key, x in _on_show().items()}
    widgets.made.clear()
    found = []
    for key, element in _told.items():
        new = {name: x for name, x in element.items() if before.get(key, {}).get(name) != x}
        if "html" in new:
            new["html"] = to_site(new["html"])
        found += [{"id": key, **new}] * bool(new)
    return found
