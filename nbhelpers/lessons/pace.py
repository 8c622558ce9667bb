"""How long a lesson takes someone to whom both the mathematics and NumPy are new.

The rates are our estimates. They have not been timed on people.
"""

import re

from nbhelpers.lessons.source import Cell
from nbhelpers.practice.exercise import WORDS_A_MINUTE

# Minutes for each.
FORMULA_LINE, INLINE_FORMULA, CODE_LINE, FIGURE, THINKING, QUESTION = 0.75, 0.03, 0.25, 0.75, 1, 1
QUICK, SLOW = 0.8, 1.5  # the ends of a range, as multiples of the estimate
PROOFS = 1.5  # how much more slowly the same amount goes under "Going deeper"

_DISPLAYED, _INLINE = re.compile(r"\$\$(.*?)\$\$", re.DOTALL), re.compile(r"\$.*?\$")
_SITE_ONLY = r"\{% if site %\}.*?\{% else %\}"
_UNSEEN = re.compile(rf"{_SITE_ONLY}|\]\(.*?\)|\{{%.*?%\}}|^% .*", re.MULTILINE)


def minutes_for(cell: Cell) -> float:
    """The time to study one cell. An exercise, and a quiz's questions, are counted apart."""
    if cell.kind == "code":
        lines = len([line for line in cell.text.splitlines() if line])
        return 0 if "imports" in cell.tags else CODE_LINE * lines + FIGURE * ("plots." in cell.text)
    formula_lines = sum(1 + x.count(r"\\") for x in _DISPLAYED.findall(cell.text))
    prose, inline_formulas = _INLINE.subn("x", _DISPLAYED.sub("", _UNSEEN.sub("", cell.text)))
    return (
        len(re.findall(r"\w\S*", prose)) / WORDS_A_MINUTE
        + FORMULA_LINE * formula_lines
        + INLINE_FORMULA * inline_formulas
        + THINKING * ("answers" in cell.tags)
    )


def span(estimate: float, step: int = 5) -> str:
    """A range in round numbers, such as "15 to 25"."""
    low, high = (step * max(1, round(estimate * pace / step)) for pace in (QUICK, SLOW))
    return f"{low} to {max(high, low + step)}"
