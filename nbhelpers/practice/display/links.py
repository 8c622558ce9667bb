"""Links to lessons, for a page, or a notebook that does not lie beside the others."""

import re

SETTING = "NBHELPERS_SITE"  # an environment variable: the address of the course's site

_NOTEBOOK = r"(?:\./)?(\d\d_\w+)\.ipynb"


def to_site(html: str, address: str = "") -> str:
    """Point the links at the site's pages, which have the notebooks' names and anchors."""
    return re.sub(f'(?<=href="){_NOTEBOOK}', lambda link: f"{address}{link[1]}.html", html)


def markdown_to_site(text: str, address: str = "") -> str:
    return re.sub(rf"(?<=\]\(){_NOTEBOOK}", lambda link: f"{address}{link[1]}.html", text)
