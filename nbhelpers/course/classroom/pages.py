"""Web pages that need no network or script, and tables for a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from functools import cache
from typing import Any

import jinja2
import mistune
from markupsafe import Markup

from nbhelpers.output import printable
from nbhelpers.practice.display import mathml
from nbhelpers.spelling import as_cell


def page(template: str, **fields: Any) -> bytes:
    """Every field is shown as text, unless the template passes it through `markdown`."""
    return _templates.get_template(f"{template}.html").render(fields).encode(errors="replace")


def table(rows: Iterable[Iterable[object]]) -> bytes:
    """A CSV file. Excel reads names outside ASCII rightly only after a byte-order mark."""
    csv.writer(text := io.StringIO()).writerows(map(as_cell, row) for row in rows)
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig", "replace")


@cache
def _from_markdown(text: str) -> Markup:
    """For what the course or the instructor wrote, and never a student."""
    return Markup(mathml.instead_of_tex(str(_markdown(text))))


_markdown = mistune.create_markdown(escape=True, plugins=["math", "table"])
_templates = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"markdown": _from_markdown, "printable": printable}
