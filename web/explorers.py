"""Find the notebooks' explorers, make them outside a notebook, and say what the site offers."""

import ast
import io
import re
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import ipywidgets

from nbhelpers import lessons, plots
from nbhelpers.course import notebooks
from nbhelpers.course.names import needed_by
from nbhelpers.plots.explorer import Explorer

Kind = Literal["slider", "menu", "examples"]

_KINDS: dict[type, Kind] = {
    ipywidgets.SelectionSlider: "slider",
    ipywidgets.Dropdown: "menu",
    ipywidgets.Text: "examples",
}


@dataclass(frozen=True)
class Control:
    label: str
    options: list[str]  # the values on offer, as shown
    start: int  # an index into `options`
    kind: Kind  # "examples" is a text box in the notebook, and a list of fixed texts here


@dataclass(frozen=True)
class Recipe:
    """The cell that shows an explorer, and the code that makes it."""

    notebook: str
    cell: str
    code: str  # the cells that it needs, and then its own

    def __str__(self) -> str:
        return f"{self.notebook}, cell {self.cell}"

    def run(self) -> Explorer:
        program = ast.parse(self.code)
        last = program.body.pop()
        names: dict[str, Any] = {"__name__": "lesson"}
        with redirect_stdout(io.StringIO()):
            exec(compile(program, str(self), "exec"), names)
            shown = eval(ast.unparse(last), names) if isinstance(last, ast.Expr) else None
        if not isinstance(shown, Explorer):
            raise ValueError("A cell that makes an Explorer must end on it.")
        return shown


def recipes() -> list[Recipe]:
    """One for each cell of the saved notebooks that makes an explorer, in course order."""
    found = []
    for name in (path.stem for path in notebooks.paths()):
        cells = [cell for cell in notebooks.read(name).cells if cell.cell_type == "code"]
        for cell in cells:
            if _explorer_makers().intersection(re.findall(r"(\w+)\(", cell.source)):
                needed = needed_by([cell], cells, lessons.load(lessons.find(name)))
                code = "\n".join(x.source for x in cells if x.id in needed)
                found.append(Recipe(name, cell.id, code))
    return found


@cache
def _explorer_makers() -> set[str]:
    """A saved output does not tell an explorer from a still figure, but a return type does."""
    sources = (path.read_bytes() for path in Path(plots.__file__).parent.glob("*.py"))
    functions = [x for text in sources for x in ast.parse(text).body if type(x) is ast.FunctionDef]
    makers = {x.name for x in functions if x.returns and ast.unparse(x.returns) == "Explorer"}
    return makers | {"Explorer"}


def offered(widget: Any) -> list[tuple[str, Any]]:
    """The values that the site offers for one of an explorer's widgets, each after its text."""
    if isinstance(widget, ipywidgets.Text):
        if len(widget.on_site) < 2:
            raise ValueError(f"Give {widget.description!r} some example texts, in `on_site`.")
        return [(text, text) for text in widget.on_site]
    options = [x if isinstance(x, tuple) else (str(x), x) for x in widget.options]
    if (kept := getattr(widget, "on_site", None)) is None:
        return options
    if strays := set(kept) - {value for _, value in options}:
        raise ValueError(f"{widget.description!r} has {strays} in `on_site`, but not as values.")
    if widget.value not in kept:
        raise ValueError(f"Add its start, {widget.value}, to `on_site` of {widget.description!r}.")
    return [(text, value) for text, value in options if value in kept]


def control_for(widget: Any) -> Control:
    texts, values = zip(*offered(widget), strict=True)
    start = values.index(widget.value)
    return Control(widget.description, list(texts), start, _KINDS[type(widget)])
