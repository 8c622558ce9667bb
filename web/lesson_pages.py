"""A lesson's page: its text, worded for the site, with the outputs of its saved notebook."""

import base64
import io
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from urllib.parse import unquote

from nbformat import NotebookNode
from PIL import Image
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from nbhelpers.course import building, notebooks
from nbhelpers.course.notebooks import has_tag
from nbhelpers.lessons import lessons, load
from nbhelpers.practice import ByHand, Exercise, Feedback
from nbhelpers.practice.display import markup
from nbhelpers.practice.display.links import markdown_to_site, to_site
from nbhelpers.practice.display.verdict import folded_hints
from nbhelpers.practice.projects import ClearTheBar
from web.frames import Film
from web.templating import CELLS, raw

_FRONT_MATTER = "---\nmyst: {all_links_external: true}\n---"  # they are pages' addresses already
_LIVE_IMPORT = re.compile(r"^from nbhelpers\.exercises[\w.]* import (.+)$", re.MULTILINE)
_RUN_ME = re.compile(r"Run this cell [^.<]*\.")  # how a stand-in speaks of its widget
_NEEDS_LIBRARIES = "This exercise needs scikit-learn and the course's data, which a page lacks."
_SEARCHING = markup.feedback_html(Feedback("failed", "Looking for the cause ..."))
_NEEDS_KERNEL = "This part cannot run in a page."


def is_in_page(task: Exercise) -> bool:
    return not isinstance(task, ClearTheBar)


class LessonPage:
    """Writing it also writes its figures, into the `site`."""

    def __init__(
        self, lesson_id: str, films: Mapping[str, Film], site: Path, has_colab: bool
    ) -> None:
        self.lesson, self.films, self.site, self.has_colab = load(lesson_id), films, site, has_colab
        worded = building.draft(lesson_id, lessons(), site=True)
        self.cells = building.without_slide_breaks(worded).cells
        self.saved = {cell.id: cell for cell in notebooks.read(self.lesson.notebook).cells}
        imported = _LIVE_IMPORT.findall("\n".join(cell.source for cell in self.cells))
        self.live_names = ", ".join(imported).split(", ")

    def markdown(self) -> str:
        title, _, opening = self.cells[0].source.partition("\n")
        about = raw(CELLS.about(self.lesson.notebook, self.has_colab), searched=False)
        parts = [_FRONT_MATTER, title, about, markdown_to_site(opening)]
        for cell in self.cells[1:]:
            if cell.cell_type == "markdown":
                parts += [self._anchor(cell), markdown_to_site(cell.source)]
            elif has_tag(cell, "exercise"):
                parts.append(raw(self._exercise(notebooks.exercise_in(cell)), searched=False))
            else:
                parts.append(raw(self._code(cell)))
        return "\n\n".join(filter(None, parts)) + "\n"

    def _anchor(self, cell: NotebookNode) -> str:
        if not has_tag(cell, "section"):
            return ""
        anchor = unquote(self.lesson.sections[cell.metadata.nbhelpers.section].anchor)
        return f'<div class="anchor" id="{escape(anchor)}"></div>'

    def _exercise(self, task: Exercise) -> str:
        solution = markup.fold("The solution", markup.from_markdown(task.worked_solution()))
        help_ = to_site(folded_hints(task, solution))
        if is_in_page(task):
            is_code = not isinstance(task, ByHand)
            return CELLS.exercise(self.lesson.id, task, help_, _SEARCHING, is_code)
        return self._elsewhere(_NEEDS_LIBRARIES, _highlighted(task.stub) + help_)

    def _elsewhere(self, what: str, below: str = "") -> str:
        return CELLS.elsewhere(what, self.lesson.notebook, self.has_colab, below)

    def _code(self, cell: NotebookNode) -> str:
        if self.saved[cell.id].source != cell.source:
            raise ValueError(f"{self.lesson.notebook} is stale. Run `make notebooks`.")
        if film := self.films.get(cell.id):
            shown = CELLS.film(film, f"frames/{self.lesson.notebook}/{cell.id}")
        else:
            shown = "".join(self._outputs(self.saved[cell.id]))
        if cell.source.partition("(")[0] in self.live_names:
            return live(self.lesson.id, cell.id, cell.source, shown)
        if has_tag(cell, "notebook-only"):
            return self._elsewhere(_NEEDS_KERNEL, _highlighted(cell.source))
        summary = "The imports" * has_tag(cell, "imports") or "The code" * has_tag(
            cell, "figure-only"
        )
        return CELLS.code(_highlighted(cell.source), summary, shown, has_tag(cell, "predict"))

    def _outputs(self, cell: NotebookNode) -> list[str]:
        shown = []
        for number, output in enumerate(cell.outputs):
            data = output.get("data", {})
            if "image/png" in data:
                shown.append(self._figure(f"{cell.id}-{number}", output))
            elif "text/html" not in data:
                shown.append(f"<pre>{escape(output.get('text') or data['text/plain'])}</pre>")
            elif "text/plain" in data:  # and so is more than the stand-in for a figure's alt text
                shown.append(f'<div class="table-wrapper">{to_site(data["text/html"])}</div>')
        return shown

    def _figure(self, name: str, output: NotebookNode) -> str:
        file, png = f"figures/{self.lesson.notebook}/{name}.png", output.data["image/png"]
        (self.site / file).parent.mkdir(parents=True, exist_ok=True)
        (self.site / file).write_bytes(data := base64.b64decode(png))
        about, (across, down) = output.metadata["image/png"], Image.open(io.BytesIO(data)).size
        return str(CELLS.figure(file, about.alt, about.width, round(about.width * down / across)))


def live(lesson_id: str, cell_id: str, code: str, still: str) -> str:
    """A cell that runs by itself in the page. Until it has, the `still` stands in for it."""
    still = _RUN_ME.sub("This works once Python has started.", still)
    return CELLS.live(lesson_id, cell_id, code, still, code == "show_progress()")


def _highlighted(code: str) -> str:
    return str(highlight(code, PythonLexer(), HtmlFormatter()))
