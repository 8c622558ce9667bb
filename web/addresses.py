"""Where a lesson is on the site. Its page has the notebook's name, and the same anchors."""

import re

_NOTEBOOK = r'((?:\./)?\d\d_\w+)\.ipynb(?=[#)"])'


def to_pages(html: str) -> str:
    """Point the links to notebooks at their pages."""
    return re.sub(f'(?<=href="){_NOTEBOOK}', r"\1.html", html)


def markdown_to_pages(text: str) -> str:
    return re.sub(rf"(?<=\]\(){_NOTEBOOK}", r"\1.html", text)
