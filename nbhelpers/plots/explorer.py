"""A figure that redraws as the learner moves its controls."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import ipywidgets

from nbhelpers.plots.canvas import GREY, Picture

_NOTE = "Run the cell for the controls"
_LOOK = {"style": {"description_width": "13em"}, "layout": {"width": "40em", "max_width": "95%"}}


def slider(
    label: str,
    values: Sequence[float],
    start: float,
    shown_as: str = "g",
    *,
    on_site: Sequence[float] | None = None,
) -> Any:
    """A slider that steps through `values`, each printed in the format `shown_as`.

    The website draws every frame beforehand, so it may offer only some of them: `on_site`.
    """
    options = [(format(value, shown_as), value) for value in values]
    nearest = min(range(len(values)), key=lambda i: abs(values[i] - start))
    # Redrawing on release keeps a fast drag from queueing dozens of frames.
    control = ipywidgets.SelectionSlider(
        description=label, options=options, index=nearest, continuous_update=False, **_LOOK
    )
    control.on_site = on_site
    return control


def choice(label: str, options: Sequence[str]) -> Any:
    """A drop-down list that starts on its first option."""
    return ipywidgets.Dropdown(description=label, options=options, **_LOOK)


def text_box(label: str, start: str, *, on_site: Sequence[str] = ()) -> Any:
    """A line of text, read when the learner presses Enter.

    The website offers `start` and the examples in `on_site` instead.
    """
    control = ipywidgets.Text(start, description=label, continuous_update=False, **_LOOK)
    control.on_site = [start, *on_site]
    return control


class Explorer:
    """Calls `draw` with each control's value, under the control's keyword.

    The output also holds a still picture, which a notebook shows until the cell is run.
    """

    def __init__(self, draw: Callable[..., Picture], **controls: Any) -> None:
        self.draw = draw
        self.controls = controls
        self.image = ipywidgets.HTML()  # the Image widget has no alt text
        self.redraw()
        for control in controls.values():
            control.observe(self.redraw, names="value")

    def redraw(self, _change: Any = None) -> None:
        self.picture = self.draw(**{name: box.value for name, box in self.controls.items()})
        self.image.value = (
            f'<img src="data:image/png;base64,{b64encode(self.picture.png()).decode()}" '
            f'alt="{escape(self.picture.alt)}" width="{self.picture.width}" style="max-width:100%">'
        )

    def _ipython_display_(self) -> None:
        # Only the still picture gets this note: the live one has been drawn already.
        figure = self.picture.figure
        figure.set_layout_engine("tight", rect=(0, 0.03, 1, 1))
        figure.text(0.995, 0.01, _NOTE, ha="right", va="bottom", size=8, color=GREY)
        self.picture.show(ipywidgets.VBox([*self.controls.values(), self.image]))
