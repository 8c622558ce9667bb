"""Links to lessons, for a notebook that does not lie beside the others."""

import re

SETTING = "NBHELPERS_SITE"  # an environment variable: the address of the course's site

_TO_NOTEBOOK = re.compile(r'(\]\(|href=")(?:\./)?(\d\d_\w+)\.ipynb')


def to_site(text: str, address: str) -> str:
    """Point the links in Markdown or HTML at the site's pages, which have the same anchors."""
    return _TO_NOTEBOOK.sub(lambda link: f"{link[1]}{address}{link[2]}.html", text)
