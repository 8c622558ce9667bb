"""Formulas as MathML, which a browser draws with no script. `from_markdown` leaves them as TeX."""

import html
import re
from functools import cache

_FORMULA = re.compile(
    r'<span class="math">\\\((?P<inline>.*?)\\\)</span>'
    r'|<div class="math">\$\$(?P<block>.*?)\$\$</div>',
    re.DOTALL,
)
# A typesetter, such as MathJax, puts elements where the TeX was. Until then, the MathML stands in.
# In an untrusted notebook JupyterLab removes both this and the MathML's tags, but typesets the TeX.
_SWITCH = (
    "<style>.math:not(:has(*)):has(+.mathml){display:none}"
    ".math:not(:has(*))+.mathml{display:inline!important}"
    ".mathml math{font-size:1.15em}</style>"
)
# A browser would run the name into what is beside it, as in "logx".
_FUNCTION = re.compile(r"<m[io]>\\?(log|ln|exp|arg|max|min)</m[io]>")
_SPACED = r'<mo lspace="0.17em" rspace="0.17em">\1</mo>'


def instead_of_tex(page: str) -> str:
    """For a page that has no typesetter."""
    return _FORMULA.sub(_as_mathml, page)


def beside_tex(page: str) -> str:
    """For a notebook. JupyterLab typesets the TeX in an output, but VS Code and Colab do not."""
    page, formulas = _FORMULA.subn(_with_stand_in, page)
    return page + _SWITCH * bool(formulas)


def _with_stand_in(formula: re.Match[str]) -> str:
    try:
        return f'{formula[0]}<span class="mathml" style="display:none">{_as_mathml(formula)}</span>'
    except Exception:  # a slip in an instructor's TeX; the converter's errors share no other base
        return formula[0]


def _as_mathml(formula: re.Match[str]) -> str:
    display = str(formula.lastgroup)
    return _converted(html.unescape(formula[display]), display)


@cache
def _converted(tex: str, display: str) -> str:
    from latex2mathml.converter import convert  # which a page of the site does not have

    return _FUNCTION.sub(_SPACED, convert(tex, display=display))
