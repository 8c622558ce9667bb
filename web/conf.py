"""Sphinx's settings."""

from html import escape
from typing import Any

from docutils import nodes

project = html_title = "Naive Bayes, step by step"
language = "en"
extensions = ["myst_parser"]
myst_enable_extensions = ["dollarmath"]
myst_dmath_double_inline = True
myst_heading_anchors = 3
smartquotes = False

html_theme = "furo"
html_math_renderer = "marked"
html_favicon = "icon.svg"
html_copy_source = html_show_copyright = html_show_sphinx = html_use_index = False
html_theme_options: dict[str, Any] = {"top_of_page_buttons": []}
templates_path = ["theme"]
pygments_style = "github-light-high-contrast"
pygments_dark_style = "github-dark-high-contrast"


def setup(app: Any) -> None:
    """Mark formulas as mistune does, for tools/typeset.js."""

    def marking(form: str) -> tuple[Any, None]:
        def visit(writer: Any, node: nodes.Element) -> None:
            writer.body.append(form.format(escape(node.astext())))
            raise nodes.SkipNode

        return visit, None

    inline, block = r'<span class="math">\({}\)</span>', '<div class="math">$${}$$</div>'
    app.add_html_math_renderer("marked", marking(inline), marking(block))
