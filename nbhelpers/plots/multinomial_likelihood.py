"""Figures for 05_multinomial_likelihood."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from nbhelpers.plots.arrays import boxes
from nbhelpers.plots.canvas import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PURPLE,
    Picture,
    new_figure,
)
from nbhelpers.plots.evidence import evidence_steps
from nbhelpers.plots.explorer import Explorer, choice, slider

CORNERS = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])
CLASSES = ("ham", "spam")


def faces(counts: Sequence[int], vocabulary: Sequence[str]) -> Picture:
    """Ham's words as tiles, with a pile for each word."""
    figure, axes = new_figure(width=6, height=3.1)
    shares = [f"{count}/{sum(counts)}" for count in counts]
    for place, (word, count) in enumerate(zip(vocabulary, counts, strict=True)):
        tiles = axes.bar(
            place, 1, 0.5, bottom=range(count), color=BLUE, edgecolor="white", linewidth=2
        )
        axes.bar_label(tiles, [word] * count, label_type="center", color="white")
        axes.text(place, count + 0.15, shares[place], ha="center", weight="bold")
    axes.set_xticks(range(len(counts)), vocabulary)
    axes.set(xlabel="word", ylabel="faces", ylim=(0, max(counts) + 0.8))
    axes.set_title(f"Ham's die: one face for each of its {sum(counts)} words")
    told = ", ".join(f"{word} {share}" for word, share in zip(vocabulary, shares, strict=True))
    return Picture(figure, f"The faces of ham's die, in a pile for each word: {told}.")


def rolling(die: Sequence[float], vocabulary: Sequence[str], rolls: int, seed: int = 0) -> Picture:
    """The first `rolls` of a die: the count of each word, and its share so far."""
    rolled = np.searchsorted(np.cumsum(die), np.random.default_rng(seed).random(rolls))
    so_far = np.arange(1, rolls + 1)
    counts = np.eye(len(die), dtype=int)[rolled].cumsum(axis=0)
    shown = np.unique(np.linspace(0, rolls - 1, 400).astype(int))
    colours = GREEN, PURPLE, INK
    figure, (left, right) = new_figure(2, width_ratios=[1, 2])
    left.bar_label(left.bar(vocabulary, counts[-1], color=colours), fmt="{:,.0f}")
    left.set(ylabel="times rolled", ylim=(0, 1.15 * counts.max()))
    widths = 4.5, 2.5, 1.2  # so that lines which coincide can all be seen
    for word, theta, count, colour, width in zip(
        vocabulary, die, counts.T, colours, widths, strict=True
    ):
        right.plot(
            so_far[shown], (count / so_far)[shown], color=colour, linewidth=width, label=word
        )
        right.axhline(theta, color=colour, linestyle="--", linewidth=0.8)
        right.text(1.01 * rolls, theta, f"{word}: θ = {theta:g}", va="center", color=colour)
    right.set(
        xlabel="rolls", ylabel="share of the rolls so far", xlim=(1, rolls), ylim=(-0.02, 1.02)
    )
    right.locator_params(axis="x", nbins=4)
    figure.suptitle(f"{rolls:,} rolls: each word's share (solid) against its θ (dashed)")
    told = ", ".join(
        f"{word} {n / rolls:.3f}" for word, n in zip(vocabulary, counts[-1], strict=True)
    )
    return Picture(figure, f"Piles of words and running shares. After {rolls:,} rolls: {told}.")


def rolling_slider(die: Sequence[float], vocabulary: Sequence[str]) -> Explorer:
    sizes = [8, 30, 100, 300, 1000, 10_000]
    return Explorer(partial(rolling, die, vocabulary), rolls=slider("rolls", sizes, 8, ","))


def verdict(prior: Sequence[float], likelihood: Sequence[float]) -> Picture:
    """Bayes' theorem for one message. Each step has its own scale, as the joints are tiny."""
    joint = np.multiply(prior, likelihood)
    posterior = joint / joint.sum()
    steps = {
        "prior": prior,
        "× likelihood": likelihood,
        "= joint": joint,
        "÷ total = posterior": posterior,
    }
    figure, panels = new_figure(4, height=2.6)
    for axes, (step, values) in zip(panels, steps.items(), strict=True):
        axes.bar_label(axes.bar(CLASSES, values, color=[BLUE, ORANGE]), fmt="{:.3g}")
        axes.set(ylim=(0, 1.2 * sum(values)), yticks=[])
        axes.set_title(step, fontsize=11)
    panels[0].set_ylabel("probability\n(each to its own scale)")
    figure.suptitle(f"Multiply, then normalise: the message is probably {CLASSES[joint.argmax()]}")
    return Picture(
        figure, f"Bars of prior, likelihood, joint and posterior. P(spam) = {posterior[1]:.3f}."
    )


def _table(
    axes: Any, values: np.ndarray, left: float, top: float, shaded: Any = False, colour: str = BLUE
) -> None:
    """Boxes that run right and down from a corner."""
    boxes(axes, values, left + 0.5, top + 0.5, shaded, colour, decimals=".2f")


def _name_rows(axes: Any, names: Sequence[str], left: float, top: float) -> None:
    for row, name in enumerate(names):
        axes.text(left - 0.1, top + row + 0.5, name, ha="right", va="center", size=9)


def _name_columns(axes: Any, names: Sequence[str], left: float, top: float) -> None:
    for column, name in enumerate(names):
        axes.text(left + column + 0.5, top - 0.15, name, ha="center", size=9)


def two_axes(bags: np.ndarray, messages: Sequence[str], vocabulary: Sequence[str]) -> Picture:
    """One table of counts, added down its columns and across its rows."""
    rows, columns = bags.shape
    figure, (down, across) = new_figure(2, height=3, width_ratios=[1.15, 1])
    arrow = {"arrowstyle": "->", "color": INK}
    for axes in down, across:
        _table(axes, bags, 0, 0)
        _name_columns(axes, vocabulary, 0, 0)
        axes.set_axis_off()
    _name_rows(down, messages, 0, 0)
    _table(down, bags.sum(axis=0, keepdims=True), 0, rows + 0.8, True)
    _table(across, bags.sum(axis=1, keepdims=True), columns + 0.8, 0, True)
    for x in np.arange(columns) + 0.5:
        down.annotate("", (x, rows + 0.75), (x, rows + 0.05), arrowprops=arrow)
    for y in np.arange(rows) + 0.5:
        across.annotate("", (columns + 0.75, y), (columns + 0.05, y), arrowprops=arrow)
    down.set(xlim=(-2.3, columns + 0.5), ylim=(rows + 1.9, -0.7))
    across.set(xlim=(-0.1, columns + 1.9), ylim=(rows + 1.9, -0.7))
    down.set_title("axis=0 goes down:\na total for each word", x=0.65, fontsize=11)
    across.set_title("axis=1 goes across:\na total for each message", fontsize=11)
    return Picture(
        figure,
        f"A table of counts. Adding down, with axis=0, gives {bags.sum(axis=0).tolist()}. "
        f"Adding across, with axis=1, gives {bags.sum(axis=1).tolist()}.",
    )


def product(
    bags: np.ndarray,
    logs: np.ndarray,
    messages: Sequence[str],
    vocabulary: Sequence[str],
    message: str,
    label: str,
) -> Picture:
    """The matrix product of bags and columns of logs, with the working for one entry."""
    row, column = list(messages).index(message), CLASSES.index(label)
    result, colour = bags @ logs, (BLUE, ORANGE)[column]
    in_row, in_column = np.arange(len(bags))[:, None] == row, np.arange(len(CLASSES)) == column
    middle, right, bottom = len(vocabulary) + 1.8, len(vocabulary) + 4.8, len(bags)
    figure, axes = new_figure(width=8, height=3.4)
    _table(axes, bags, 0, 0, in_row, colour)
    _table(axes, logs, middle, 0, in_column, colour)
    _table(axes, result, right, 0, in_row & in_column, colour)
    _name_rows(axes, messages, 0, 0)
    _name_rows(axes, vocabulary, middle, 0)
    for left, names, caption in (
        (0, vocabulary, "counts"),
        (middle, CLASSES, "logs"),
        (right, CLASSES, "result"),
    ):
        _name_columns(axes, names, left, 0)
        axes.text(left + len(names) / 2, -0.8, caption, ha="center", weight="bold")
    for x, sign in (len(vocabulary) + 0.45, "@"), (right - 0.5, "="):
        axes.text(x, 1.5, sign, ha="center", va="center", size=15)
    pairs = zip(bags[row], logs[:, column], strict=True)
    working = "  +  ".join(f"{count} × {log:.2f}" for count, log in pairs)
    working = f"{working}  ≈  {result[row, column]:.2f}".replace("-", "−")
    axes.text(right / 2, bottom + 0.8, working, ha="center", color=colour, size=12)
    axes.set(xlim=(-2.7, right + 2.1), ylim=(bottom + 1.1, -1.4))
    axes.set_title("One row of counts and one column of logs make one entry")
    axes.set_axis_off()
    return Picture(
        figure, f"A table of counts times a table of logs. For '{message}' and {label}: {working}."
    )


def product_chooser(
    bags: np.ndarray, logs: np.ndarray, messages: Sequence[str], vocabulary: Sequence[str]
) -> Explorer:
    draw = partial(product, bags, logs, messages, vocabulary)
    return Explorer(draw, message=choice("message", messages), label=choice("class", CLASSES))


def best_die(counts: np.ndarray, vocabulary: Sequence[str]) -> Picture:
    """The likelihood of every three-sided die, with the highest point found by search."""
    steps = 120
    grid = [(i, j, steps - i - j) for i in range(steps + 1) for j in range(steps + 1 - i)]
    dice = np.array(grid) / steps
    likelihood = (dice**counts).prod(axis=1)
    best = dice[likelihood.argmax()]
    figure, axes = new_figure(width=6.5, height=3.8)
    shades = axes.tricontourf(*(dice @ CORNERS).T, likelihood / likelihood.max(), 10, cmap="Blues")
    figure.colorbar(shades, label="likelihood, as a share of the highest")
    axes.fill(*CORNERS.T, fill=False, edgecolor=GREY)
    for corner, word, drop in zip(CORNERS, vocabulary, (-0.07, -0.07, 0.03), strict=True):
        axes.text(corner[0], corner[1] + drop, f'always "{word}"', ha="center")
    shares = ", ".join(
        f"{word} {Fraction(share).limit_denominator(steps)}"
        for word, share in zip(vocabulary, best, strict=True)
    )
    axes.plot(*(best @ CORNERS), "*", color="white", markersize=13)
    axes.set(aspect="equal", ylim=(-0.1, 0.98), xlim=(-0.15, 1.15))
    axes.set_title(f"The best die for ham: {shares}")
    axes.set_axis_off()
    return Picture(figure, f"A triangle of all possible dice, with a single peak at {shares}.")


def compose_slider(prior: np.ndarray, theta: np.ndarray, vocabulary: Sequence[str]) -> Explorer:
    """One slider for the count of each word."""
    evidence = dict(zip(vocabulary, np.log(theta[1] / theta[0]), strict=True))

    def draw(**counts: int) -> Picture:
        steps = {f"{word} × {count}": count * evidence[word] for word, count in counts.items()}
        return evidence_steps(np.log(prior[1] / prior[0]), steps)

    sliders = {
        word: slider(f'count of "{word}"', range(9), 1, on_site=range(5)) for word in evidence
    }
    return Explorer(draw, **sliders)


def word_rates(theta: np.ndarray, vocabulary: np.ndarray) -> Picture:
    """Each word's probability in spam against its probability in ham."""
    ham, spam = theta
    figure, axes = new_figure(width=6.5, height=4.6)
    axes.scatter(ham, spam, s=5, c=np.where(spam > ham, ORANGE, BLUE), alpha=0.3, linewidths=0)
    axes.axline((1e-4, 1e-4), (1e-3, 1e-3), color=GREY, linestyle="--")
    named = np.isin(vocabulary, ["the", "your", "free", "click", "wrote", "linux"])
    axes.scatter(ham[named], spam[named], s=18, color=INK)
    for word, x, y in zip(vocabulary[named], ham[named], spam[named], strict=True):
        axes.annotate(word, (x, y), xytext=(4, 4), textcoords="offset points", weight="bold")
    axes.set(xscale="log", yscale="log", xlabel="probability in ham", ylabel="probability in spam")
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_formatter(lambda tick, _: f"{tick:.6f}".rstrip("0"))
    axes.set_title("A word's evidence is its distance from the diagonal")
    return Picture(
        figure,
        "A cloud of words around a diagonal. 'Free' and 'click' lie well above it, on the "
        "spam side; 'wrote' and 'linux' lie below; 'the' is almost on it.",
    )
