"""The site's Jinja templates, and the form in which their HTML goes into a Markdown page."""

from typing import Any

import jinja2

from web.node import WEB

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(WEB / "templates"),
    autoescape=jinja2.select_autoescape(),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
CELLS: Any = _templates.get_template("cells.html").module  # its macros


def render(name: str, **fields: Any) -> str:
    return _templates.get_template(name).render(fields)


def raw(html: str, searched: bool = True) -> str:
    """Search leaves out what would give an answer away."""
    option = "" if searched else ":class: no-search\n"
    return f"````````{{raw}} html\n{option}\n{html}\n````````"
