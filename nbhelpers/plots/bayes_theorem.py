"""Figures for 01_bayes_theorem."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.ticker import PercentFormatter

from nbhelpers.plots.canvas import BLUE, CLASS_COLOURS, GREY, ORANGE, Picture, new_figure
from nbhelpers.plots.explorer import Explorer, slider


def town(people: Sequence[tuple[str, str]]) -> Picture:
    """One mark for each (health, test result) pair, filled where the result is positive."""
    counts = Counter(people)
    figure, axes = new_figure(height=3.6)
    start = 0
    for (health, result), count in counts.items():
        column, row = np.divmod(np.arange(start, start + count), 25)
        colour, marker = (ORANGE, "^") if health == "ill" else (BLUE, "o")
        axes.scatter(
            column,
            -row,
            s=22,
            marker=marker,
            edgecolors=colour,
            facecolors=colour if result == "positive" else "none",
            linewidths=0.35 if (health, result) == ("healthy", "negative") else 0.8,
            label=f"{health}, {result}: {count:,}",
        )
        start += count
    axes.set_axis_off()
    axes.margins(0.01, 0.03)
    axes.set_title("Most of the positive results (filled) belong to healthy people")
    axes.legend(
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        ncols=4,
        frameon=False,
        columnspacing=1,
        handletextpad=0,
        markerscale=1.4,
    )
    return Picture(
        figure,
        f"A grid of {len(people):,} people. Of those who test positive, "
        f"{counts['ill', 'positive']} are ill and {counts['healthy', 'positive']} are healthy.",
    )


def areas(base_rates: Mapping[str, float], caught: float, false_alarms: float) -> Picture:
    """For each place, a square of everybody, with those who test positive shaded."""
    figure, panels = new_figure(len(base_rates), height=4.2, sharey=True)
    told = []
    for axes, (place, ill) in zip(panels, base_rates.items(), strict=True):
        strips = [("ill", 0, ill, caught, ORANGE), ("healthy", ill, 1 - ill, false_alarms, BLUE)]
        for name, left, width, height, colour in strips:
            axes.bar(left, 1, width, align="edge", color=colour, alpha=0.12)
            axes.bar(left, height, width, align="edge", color=colour, label=name)
            area = f"{name} and positive\n{width:g} × {height:g} = {width * height:g}"
            where = (ill + 0.04, 0.7) if name == "ill" else (0.4, height + 0.03)
            axes.text(*where, area, color=colour)
            told.append(f"In {place}, {' '.join(area.splitlines())}.")
        axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="share of everybody")
        axes.set_title(f"{place}: {ill:.0%} are ill", fontsize=11)
    panels[0].set_ylabel("share of the group that tests positive")
    figure.suptitle("A joint probability is an area: width × height")
    return Picture(figure, f"Squares cut into an ill and a healthy strip. {' '.join(told)}")


def screening(people: int) -> Picture:
    """The first `people` of a made-up queue: the positives so far, and the share who are ill."""
    base, caught, false_alarms = 0.01, 0.9, 0.05
    luck = np.random.default_rng(3).random((people, 2))
    ill = luck[:, 0] < base
    positive = luck[:, 1] < np.where(ill, caught, false_alarms)
    share = np.cumsum(ill[positive]) / np.arange(1, positive.sum() + 1)
    piles = [(positive & ~ill).sum(), (positive & ill).sum()]
    figure, (left, right) = new_figure(2, width_ratios=[1, 2.2])
    left.bar_label(left.bar(["healthy", "ill"], piles, color=CLASS_COLOURS), fmt="{:,.0f}")
    left.set(ylabel="people who test positive", ylim=(0, 1.15 * max(piles)))
    right.plot(np.flatnonzero(positive) + 1, share, color=ORANGE, label="counted so far")
    formula = base * caught / (base * caught + (1 - base) * false_alarms)
    right.axhline(formula, color=GREY, linestyle="--", label="Bayes' theorem")
    right.set(xlabel="people screened", ylabel="share of positives who are ill")
    right.set(xlim=(0, people), ylim=(0, 1.02))
    right.legend(frameon=False, loc="upper right")
    summary = (
        f"Of {people:,} people, {sum(piles):,} test positive, and {share[-1]:.1%} of those are ill"
    )
    figure.suptitle(summary)
    return Picture(figure, f"Two piles of positive results, and a running share. {summary}.")


def screening_slider() -> Explorer:
    sizes = [300, 1000, 3000, 10_000, 30_000, 100_000]
    return Explorer(screening, people=slider("people screened", sizes, 300, ","))


def multiply_and_normalise(
    classes: Sequence[str], prior: Sequence[float], likelihood: Sequence[float]
) -> Picture:
    """The steps of Bayes' theorem as four bar charts."""
    joint = np.multiply(prior, likelihood)
    posterior = joint / joint.sum()
    steps = {
        "prior": prior,
        "× likelihood": likelihood,
        "= joint": joint,
        "÷ total = posterior": posterior,
    }
    figure, panels = new_figure(4, height=2.9, sharey=True)
    for axes, (step, values) in zip(panels, steps.items(), strict=True):
        axes.bar_label(axes.bar(classes, values, color=CLASS_COLOURS), fmt="{:.3g}")
        axes.set_title(step, fontsize=11)
    panels[0].set(ylabel="probability", ylim=(0, 1.12))
    figure.suptitle("Multiplying makes the bars small; normalising keeps their ratio")
    result = ", ".join(f"{name} {p:.3f}" for name, p in zip(classes, posterior, strict=True))
    return Picture(figure, f"Bars of prior, likelihood, joint and posterior. Posterior: {result}.")


def base_rate(base: float, caught: float, false_alarms: float) -> Picture:
    """The posterior after a positive result, against the prior."""
    priors = np.append(np.linspace(0, 1, 400), base)
    posteriors = priors * caught / (priors * caught + (1 - priors) * false_alarms)
    figure, axes = new_figure()
    axes.plot([0, 1], [0, 1], color=GREY, linestyle="--", label="a test that tells you nothing")
    axes.plot(priors[:-1], posteriors[:-1], color=ORANGE, label="this test")
    axes.plot(base, posteriors[-1], "o", color=ORANGE, markersize=9, clip_on=False)
    summary = (
        f"A positive result moves the chance of illness from {base:.1%} to {posteriors[-1]:.1%}"
    )
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="prior: P(ill)", title=summary)
    axes.set_ylabel("posterior: P(ill | positive)")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="lower right", frameon=False)
    return Picture(figure, f"A curve of posterior against prior. {summary}.")


def base_rate_slider() -> Explorer:
    rates = [0.001, 0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9]
    catches = [0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 1]
    return Explorer(
        base_rate,
        base=slider(
            "base rate",
            rates,
            0.01,
            ".1%",
            on_site=[0.001, 0.01, 0.02, 0.04, 0.05, 0.06, 0.1, 0.2, 0.5],
        ),
        caught=slider("ill people caught", catches, 0.9, ".0%", on_site=[0.5, 0.9, 1]),
        false_alarms=slider(
            "false alarms", rates, 0.05, ".1%", on_site=[0.01, 0.05, 0.1, 0.5, 0.9]
        ),
    )
