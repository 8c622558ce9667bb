"""The course on one A4 page, typeset by Matplotlib so that it needs no LaTeX and no network."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from nbhelpers.output import say, write_whole
from nbhelpers.plots.canvas import BLUE, INK, Picture

_WIDTH, _HEIGHT, _MARGIN = 210, 297, 12  # all lengths are in millimetres
_LINE, _TALL_LINE = 4.7, 11

_RULE = {
    "Decide": r"$\hat{c} = \mathrm{argmax}_c\ s_c$, where the score is"
    r" $s_c = \log P(c) + \log P(x \mid c)$ and the prior is $P(c) = n_c\,/\,n$",
    "Assume": r"features are independent given the class: $P(x \mid c) = \Pi_j\ P(x_j \mid c)$",
    "Normalise": r"$P(c \mid x) = e^{s_c - m}\,/\ \Sigma_k\ e^{s_k - m}$, where $m$ is the highest"
    " score",
}

_MODELS = {
    "Gaussian": {
        "Likelihood": [
            r"$p(x_j \mid c) = \dfrac{1}{\sqrt{2\pi\sigma^2_{cj}}}\,"
            r"\exp\left(-\dfrac{(x_j - \mu_{cj})^2}{2\sigma^2_{cj}}\right)$"
        ],
        "Estimate": [
            r"$\mu_{cj}$ = the class's mean of feature $j$",
            r"$\sigma^2_{cj}$ = its mean of $(x_j - \mu_{cj})^2$",
        ],
        "Smoothing": ["a positive stand-in for a variance of 0"],
        "Cost": [r"fit $O(nd)$, predict $O(Kd)$, store $2Kd$"],
        "Use": ["measurements; the boundary is quadratic", "unless the classes' variances agree"],
    },
    "Categorical": {
        "Likelihood": [r"$P(x_j = v \mid c) = \theta_{cjv}$"],
        "Estimate": [r"$N_{cjv}\,/\,n_c$, where $N_{cjv}$ rows have value $v$"],
        "Smoothing": [
            r"$\theta_{cjv} = \dfrac{N_{cjv} + \alpha}{n_c + \alpha V_j}$, for $V_j$ values"
        ],
        "Cost": [r"fit $O(nd)$, predict $O(Kd)$, store $K\,\Sigma_j\,V_j$"],
        "Use": ["named values, one column each;", "do not one-hot encode them"],
    },
    "Multinomial": {
        "Likelihood": [r"$P(x \mid c) \propto \Pi_w\ \theta_{cw}^{\,x_w}$"],
        "Estimate": [r"$N_{cw}\,/\,N_c$, a share of the class's words"],
        "Smoothing": [r"$\theta_{cw} = \dfrac{N_{cw} + \alpha}{N_c + \alpha V}$"],
        "Cost": [r"fit $O(z + KV)$, predict $O(Ku)$, store $KV$"],
        "Use": [r"word counts, $x_w$;", "repeats count, absences do not"],
    },
    "Bernoulli": {
        "Likelihood": [r"$P(x \mid c) = \Pi_w\ \theta_{cw}^{\,b_w}\,(1 - \theta_{cw})^{1 - b_w}$"],
        "Estimate": [r"$n_{cw}\,/\,n_c$, where $n_{cw}$ rows contain $w$"],
        "Smoothing": [r"$\theta_{cw} = \dfrac{n_{cw} + \alpha}{n_c + 2\alpha}$"],
        "Cost": [r"fit $O(z + KV)$, predict $O(Ku)$, store $KV$"],
        "Use": [r"presence, $b_w$ = 0 or 1;", "absences count, repeats do not"],
    },
    "Complement": {
        "Likelihood": [r"none; it scores $s_c = -\Sigma_w\ x_w \log \theta_{\bar{c}w}$"],
        "Estimate": [r"$N_{\bar{c}w}\,/\,N_{\bar{c}}$, counted outside class $c$"],
        "Smoothing": [
            r"$\theta_{\bar{c}w} = \dfrac{N_{\bar{c}w} + \alpha}{N_{\bar{c}} + \alpha V}$"
        ],
        "Cost": [r"fit $O(z + KV)$, predict $O(Ku)$, store $KV$"],
        "Use": ["word counts in three or more uneven", r"classes; try a smaller $\alpha$ too"],
    },
    "Mixed": {
        "Likelihood": ["add each column's own log likelihood,", "and add the log prior once"],
        "Estimate": ["each column from the rows that have it"],
        "Smoothing": ["as for each column's own model"],
        "Cost": ["the sum of the columns' costs"],
        "Use": ["tables; leave a missing value's factor out"],
    },
}

_REMEMBER = {
    "Independence": "Neither conditional nor marginal independence implies the other.",
    "Add-one": "It is the posterior mean under a uniform prior, and the MAP under Dirichlet(2).",
    "New words": "Smooth a word that one class has not seen. Drop a word that no class has seen.",
    "Confidence": "Related features are counted twice. Calibrate the log-odds on held-out data.",
    "Threshold": "Flag when the calibrated odds exceed (cost of a false alarm) / (cost of a miss).",
    "New prior": "Calibrate. Then divide by the old prior, multiply by the new, and normalise.",
    "Relatives": "Multinomial and Bernoulli are linear. Gaussian is QDA with diagonal covariances.",
    "Scale": "Counts add, so shards and streams give exactly the same model as one pass.",
}

_NOTATION = [
    r"$K$ classes; $n$ rows, $n_c$ of them in class $c$; $d$ features; $V$ words in the vocabulary;"
    r" $\alpha$ the pseudo-count. Class $c$ used word $w$ $N_{cw}$ times",
    r"among its $N_c$ words. The data has $z$ non-zero counts, and one row has $u$. The cost to"
    " predict is for one row.",
]


def page() -> Picture:
    """The cheat sheet, to look at in a notebook."""
    figure = Figure((_WIDTH / 25.4, _HEIGHT / 25.4), dpi=130, facecolor="white")
    full, half = _WIDTH - 2 * _MARGIN, (_WIDTH - 2 * _MARGIN - 4) / 2
    _write(figure, _MARGIN, 16, "Naive Bayes on one page", size=17, weight="bold")
    top = _box(figure, "Every model but Complement", _single_lines(_RULE), _MARGIN, 23, full)
    names = list(_MODELS)
    for pair in zip(names[::2], names[1::2], strict=True):
        top = max(
            _box(figure, name, _MODELS[name], left, top, half)
            for name, left in zip(pair, (_MARGIN, _WIDTH - _MARGIN - half), strict=True)
        )
    top = _box(figure, "Worth remembering", _single_lines(_REMEMBER), _MARGIN, top, full)
    for number, line in enumerate(_NOTATION):
        _write(figure, _MARGIN, top + 1 + number * _LINE, line, size=7.5)
    return Picture(
        figure,
        f"A one-page summary of the {', '.join(names)} models, with the likelihood, estimate, "
        "smoothing, cost and use of each. The questions below give the same facts as text.",
    )


def save(path: str | Path = "naive-bayes-cheat-sheet.pdf") -> None:
    """Save the cheat sheet as an A4 PDF or a PNG. A different file is never overwritten."""
    path, sheet = Path(path), io.BytesIO()
    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("pdf", "png"):
        raise ValueError(f"Give `save` a name that ends in .pdf or .png, and not {path.name!r}.")
    page().figure.savefig(sheet, format=kind, dpi=200, metadata={"CreationDate": None})
    if path.exists() and path.read_bytes() != sheet.getvalue():
        raise FileExistsError(f"{path} already exists. Delete it, or give `save` another name.")
    write_whole(path, sheet.getvalue())
    say(f"Saved {path}")


def _single_lines(rows: Mapping[str, str]) -> dict[str, list[str]]:
    return {label: [line] for label, line in rows.items()}


def _box(
    figure: Figure,
    title: str,
    rows: Mapping[str, Sequence[str]],
    left: float,
    top: float,
    width: float,
) -> float:
    """Draw labelled rows under a title bar, and return where the next box may start."""
    corner, size = (left / _WIDTH, 1 - (top + 6) / _HEIGHT), (width / _WIDTH, 6 / _HEIGHT)
    figure.add_artist(Rectangle(corner, *size, facecolor=BLUE, alpha=0.15))
    _write(figure, left + 1.5, top + 3, title, size=10, weight="bold")
    y, indent = top + 7.5, 22 if width < _WIDTH / 2 else 26
    for label, lines in rows.items():
        for number, line in enumerate(lines):
            height = _TALL_LINE if "frac" in line else _LINE
            if number == 0:
                _write(figure, left + 1.5, y + height / 2, label, size=7.5, weight="bold")
            _write(figure, left + indent, y + height / 2, line, size=8.5)
            y += height
        y += 1.4
    return y + 2


def _write(figure: Figure, x: float, y: float, text: str, **style: Any) -> None:
    """Write a line whose middle is `y` from the top of the page."""
    figure.text(x / _WIDTH, 1 - (y + 1) / _HEIGHT, text, color=INK, **style)
