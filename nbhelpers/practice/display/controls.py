"""The few kinds of widget from which questions are built."""

import asyncio
from collections.abc import Callable
from typing import Any

import ipywidgets

from nbhelpers.practice.display import markup

KEEPS_KEYS = "nbhelpers-control"  # our JupyterLab extension turns off shortcuts inside this class
_SETTLING = 0.3  # seconds


class Text(ipywidgets.Output):
    """HTML that JupyterLab renders as it does a cell's, so that formulas and links work."""

    def __init__(self, html: str = "") -> None:
        super().__init__()
        self.show(html)

    def show(self, html: str) -> None:
        html = markup.for_notebook(html)
        data = {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}
        self.outputs = (data,) if html else ()

    def tell(self, words: str) -> "Text":
        """Show a message that may hold a file's name. It takes no room if it is empty."""
        self.show(words and markup.verbatim(words))
        return self


def panel(title: str, markdown: str, below: str = "") -> Text:
    return Text(markup.panel(title, markup.from_markdown(markdown) + below, markup.BLUE))


def notice(words: str) -> Text:
    return Text().tell(words)


def button(words: str, action: Callable[[], object], once: bool = False) -> ipywidgets.Button:
    """The second half of a double click arrives even if the first has disabled the button."""
    made = ipywidgets.Button(description=words, layout={"width": "auto", "min_width": "6em"})

    def on_click(_button: ipywidgets.Button) -> None:
        if not made.disabled:
            made.disabled = once
            action()

    made.on_click(on_click)
    made.add_class(KEEPS_KEYS)
    return made


def row(*widgets: ipywidgets.Widget) -> ipywidgets.HBox:
    return ipywidgets.HBox(widgets, layout={"flex_flow": "row wrap", "margin": "0.4em 0"})


def answer_box(on_enter: Callable[[], object]) -> ipywidgets.Text:
    """The browser reports Enter just before the text that was typed, so wait for that."""
    box = ipywidgets.Text(placeholder="a number", continuous_update=False, layout={"width": "14em"})
    waiting: list[bool] = []

    def submit(_change: Any = None) -> None:
        if waiting:
            waiting.clear()
            on_enter()

    def on_message(_box: Any, content: dict[str, Any], _buffers: Any) -> None:
        if content.get("event") == "submit":
            waiting.append(True)
            later(_SETTLING, submit)

    box.on_msg(on_message)
    box.observe(submit, "value")
    return box


def later(seconds: float, action: Callable[[], object]) -> None:
    """Have the kernel call `action` after a while. Outside a kernel there is no one to wait for."""
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return
    loop.call_later(seconds, action)
