"""Show a figure, an output or a table again, on the slide whose text speaks of it."""

import re
from collections.abc import Iterator
from html import escape

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from nbhelpers.course import notebooks
from nbhelpers.course.building import SLIDE_REPEAT

_TABLE = re.compile(r"^\|.*(?:\n\|.*)+", re.MULTILINE)
_HTML_TABLE = re.compile(r"<table.*</table>", re.DOTALL)


class Repeats:
    """Looks in the whole saved lesson, since a plan may have cut the section that is meant."""

    def __init__(self, notebook: str) -> None:
        self.saved = notebooks.read(notebook).cells
        self.pictures: dict[str, str] = {}  # by the name of the attachment

    def fill_in(self, cell: NotebookNode) -> None:
        """Replace each `% repeat` with the nearest of its kind above, and `% preview`, below."""

        def nearest(marker: re.Match[str]) -> str:
            verb, kind = marker.groups()
            place = [saved.id for saved in self.saved].index(cell.id)
            above = [*self.saved[:place], new_markdown_cell(cell.source[: marker.start()])]
            cells = above if verb == "repeat" else self.saved[place + 1 :]
            found = [text for x in cells for shown, text in self._shown(x) if shown == kind]
            if not found:
                raise LookupError(f"{cell.id} has no {kind} to {verb}.")
            return f"\n{found[-1 if verb == 'repeat' else 0]}\n\n"

        cell.source = SLIDE_REPEAT.sub(nearest, cell.source)

    def with_pictures(self, cell: NotebookNode) -> NotebookNode:
        """A cell of the deck, with the pictures that its text names attached."""
        if names := [name for name in self.pictures if f"attachment:{name}" in cell.source]:
            cell.attachments = {name: {"image/png": self.pictures[name]} for name in names}
        return cell

    def _shown(self, cell: NotebookNode) -> Iterator[tuple[str, str]]:
        """The kind and the Markdown of each thing in a cell that can be repeated."""
        if cell.cell_type == "markdown":
            yield from (("table", table) for table in _TABLE.findall(cell.source))
        for output in cell.get("outputs", []):
            data = output.get("data") or {"text/plain": output.text}
            if "image/png" in data:
                name, alt = f"{cell.id}.png", escape(data["text/plain"])
                self.pictures[name], width = data["image/png"], output.metadata["image/png"].width
                yield "figure", f'<img src="attachment:{name}" alt="{alt}" width="{width}">'
            elif table := _HTML_TABLE.search(data.get("text/html", "")):
                yield "output", table[0]
            elif "text/html" not in data:
                yield "output", f"```text\n{data['text/plain'].rstrip()}\n```"
