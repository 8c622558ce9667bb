"""The look that every figure shares, and how a figure reaches a notebook."""

import html
import io
from dataclasses import dataclass
from typing import Any

from IPython.display import display
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from nbhelpers.practice.shell import view_of

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, PURPLE, SKY, YELLOW = (
    "#0072B2",
    "#D55E00",
    "#009E73",
    "#CC79A7",
    "#56B4E9",
    "#E69F00",
)
GREY, LIGHT_GREY, INK = "#777777", "#D5D5D5", "#222222"

# By a class's position in `classes_`, so ham is always blue and spam orange.
CLASS_COLOURS = (BLUE, ORANGE, GREEN, PURPLE, SKY, YELLOW, INK, GREY)
CLASS_MARKERS = ("o", "^", "s", "D", "v", "P", "X", "*")

_SCREEN_DPI, _DRAWING_DPI = 96, 120


def new_figure(
    columns: int = 1, *, width: float = 7.5, height: float = 3.4, **subplot_options: Any
) -> tuple[Figure, Any]:
    """An opaque figure, readable in either theme, and its axes (an array, if more than one)."""
    figure = Figure((width, height), dpi=_DRAWING_DPI, facecolor="white", layout="tight")
    axes = figure.subplots(1, columns, **subplot_options)
    for panel in figure.axes:
        panel.spines[["top", "right"]].set_visible(False)
        panel.set_prop_cycle(color=CLASS_COLOURS)
    return figure, axes


@dataclass(frozen=True)
class Picture:
    """A finished figure, with a sentence that says what it shows to those who cannot see it."""

    figure: Figure
    alt: str

    @property
    def width(self) -> int:
        """The width on screen, in pixels."""
        return round(self.figure.get_figwidth() * _SCREEN_DPI)

    def png(self) -> bytes:
        buffer = io.BytesIO()
        # `savefig` would lay the figure out twice, which a slider cannot afford.
        FigureCanvasAgg(self.figure).print_png(buffer, metadata={"Software": None})
        return buffer.getvalue()

    def show(self, widget: Any = None) -> None:
        """Display the picture. A widget, if given, takes its place while the kernel runs."""
        live = view_of(widget) if widget else {}
        still = {"image/png": self.png(), "text/plain": self.alt}
        metadata = {"image/png": {"alt": self.alt, "width": self.width}}
        display({**live, **still}, metadata=metadata, raw=True)
        # JupyterLab drops an image's alt text, so screen readers get it as an unseen line.
        unseen = f'<div style="height:1px;overflow:hidden">Figure: {html.escape(self.alt)}</div>'
        display({"text/html": unseen}, raw=True)

    def _ipython_display_(self) -> None:
        self.show()
