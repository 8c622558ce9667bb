"""Figures for 08_evaluation."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from matplotlib.patches import Rectangle

from nbhelpers.plots.canvas import (
    BLUE,
    GREEN,
    GREY,
    INK,
    LIGHT_GREY,
    ORANGE,
    PURPLE,
    Picture,
    new_figure,
)
from nbhelpers.plots.explorer import Explorer, slider

THRESHOLDS = range(-10, 101)


def folds(messages: int, count: int) -> Picture:
    """Which training messages each turn holds back, beside a test set that no turn touches."""
    figure, axes = new_figure(height=3)
    turn, row = np.mgrid[:count, :messages]
    held = row % count == turn
    test_turn, test_row = np.mgrid[:count, messages + 1 : messages + 1 + messages // 3]
    axes.plot(row[~held], turn[~held], "s", color=LIGHT_GREY, markersize=16, label="fitted on")
    axes.plot(row[held], turn[held], "s", color=GREEN, markersize=16, label="held back and scored")
    axes.plot(test_row.ravel(), test_turn.ravel(), "x", color=GREY, markersize=8, label="not used")
    axes.set_xticks([*range(messages), test_row.mean()], [*map(str, row[0] % count), "test set"])
    axes.set_yticks(range(count))
    axes.set(xlabel="each message's fold", ylabel="turn", ylim=(count - 0.4, -1.7))
    axes.set_title("Every training message is held back exactly once")
    axes.legend(frameon=False, loc="upper center", ncols=3, markerscale=0.7, borderaxespad=0)
    return Picture(
        figure,
        f"{messages} training messages dealt into {count} folds. Each of {count} turns holds back "
        "a different fold and fits on the rest. No turn uses the test set.",
    )


def two_crowds(kept: int, lost: int, missed: int, caught: int) -> Picture:
    """A small confusion table with a mark for each message, framed once for each share."""
    figure, panels = new_figure(2, height=3.2)
    cells = {
        (0, 0): ("kept", kept),
        (1, 0): ("lost", lost),
        (0, 1): ("missed", missed),
        (1, 1): ("caught", caught),
    }
    crowds = {
        f"Precision: {caught} of the {caught + lost} called spam": ((0.54, -0.46), 0.92, 1.92),
        f"Recall: {caught} of the {caught + missed} real spams": ((-0.46, 0.54), 1.92, 0.92),
    }
    for axes, (title, frame) in zip(panels, crowds.items(), strict=True):
        for (said, truth), (name, size) in cells.items():
            down, across = np.divmod(np.arange(size), 6)
            x, y = said - 0.3 + 0.12 * across, truth + 0.2 * down
            axes.plot(x, y, "o^"[truth], color=(BLUE, ORANGE)[truth], markersize=8)
            axes.text(said, truth - 0.2, f"{size} {name}", ha="center")
        axes.add_patch(Rectangle(*frame, fill=False, edgecolor=GREEN, linewidth=2.5))
        axes.set_xticks([0, 1], ["ham", "spam"])
        axes.set_yticks([0, 1], ["ham", "spam"])
        axes.set(xlim=(-0.5, 1.5), ylim=(1.5, -0.5), title=title)
        axes.set(xlabel="what the filter said", ylabel="what it is")
    return Picture(figure, f"A confusion table, twice. {'. '.join(crowds)}.")


def alpha_valley(
    alphas: Sequence[float], when_seen: Sequence[int], when_held: Sequence[int]
) -> Picture:
    """The mistakes at each alpha, on the mail that was fitted and on held-back mail."""
    figure, axes = new_figure()
    x = np.log(alphas)
    axes.plot(x, when_held, "o-", color=GREEN, label="on held-back mail")
    axes.plot(x, when_seen, "s--", color=PURPLE, label="on the mail it was fitted on")
    for counts in when_held, when_seen:
        for point in zip(x, counts, strict=True):
            axes.annotate(str(point[1]), point, (-4, 7), textcoords="offset points", ha="center")
    axes.set_xticks(x, [f"{alpha:g}" for alpha in alphas])
    axes.set(xlabel="α", ylabel="mistakes", ylim=(0, 1.25 * max(when_held)))
    axes.set_title("Only held-back mail shows that α can be too small")
    axes.legend(frameon=False, loc="upper left", ncols=2)
    return Picture(
        figure,
        f"With alpha at {alphas}, the mistakes are {when_held} on held-back mail and {when_seen} "
        "on the mail that was fitted.",
    )


def average_costs(lost: int, missed: int) -> Picture:
    """The average cost of each action against the probability of spam, and where they cross."""
    figure, axes = new_figure(height=3)
    p, crossing = np.array([0.5, 1]), f"{lost}/{lost + missed}"
    axes.plot(p, (1 - p) * lost, color=ORANGE, label="saying spam")
    axes.plot(p, p * missed, "--", color=BLUE, label="saying ham")
    even = lost / (lost + missed)
    axes.plot(even, even * missed, "o", color=INK, label=f"equal at {crossing}")
    axes.set(xlabel="probability of spam", ylabel="average cost", xlim=p, ylim=(0, None))
    axes.set_title("Saying spam is cheaper only when we are very sure")
    axes.legend(frameon=False)
    return Picture(
        figure,
        "As the probability of spam rises, saying spam gets cheaper and saying ham dearer. The "
        f"two lines cross at {crossing}.",
    )


def final_costs(log_odds: np.ndarray, is_spam: np.ndarray, threshold: int, price: int) -> Picture:
    """What the test mail costs with no filter, with the default threshold and with ours."""
    figure, axes = new_figure(height=3)
    names = ["no filter", "threshold 0", f"threshold {threshold}"]
    said_spam = log_odds > np.array([[np.inf], [0], [threshold]])
    lost, missed = said_spam[:, ~is_spam].sum(axis=1), (~said_spam[:, is_spam]).sum(axis=1)
    cost = price * lost + missed
    axes.barh(names, missed, color=ORANGE, label="missed spam")
    bars = axes.barh(names, price * lost, left=missed, color=BLUE, label="lost ham")
    notes = [
        f"cost {total}: {a} lost, {b} missed\naccuracy {1 - (a + b) / len(is_spam):.3f}"
        for total, a, b in zip(cost, lost, missed, strict=True)
    ]
    axes.bar_label(bars, notes, padding=6)
    axes.invert_yaxis()
    axes.set(xlabel="cost on the test mail, in missed spams", xlim=(0, 1.7 * cost.max()))
    axes.set_title("The most accurate filter is not the cheapest")
    axes.legend(frameon=False, loc="lower right")
    told = ". ".join(f"{name}, {note}" for name, note in zip(names, notes, strict=True))
    return Picture(figure, "Three costs on the test mail: " + told.replace("\n", ", ") + ".")


def mistakes_by_alpha(alphas: Sequence[float], by_method: Mapping[str, Sequence[float]]) -> Picture:
    """The number of mistakes at each alpha, as three methods of validation count them."""
    figure, axes = new_figure()
    told = []
    looks = (("o--", PURPLE), ("s:", GREY), ("^-", GREEN))
    for (method, mistakes), (line, colour) in zip(by_method.items(), looks, strict=True):
        axes.plot(np.log(alphas), mistakes, line, color=colour, label=method)
        told.append(f"{method}: {', '.join(f'{count:.0f}' for count in mistakes)}")
    names = [f"{alpha:g}" for alpha in alphas]
    axes.set_xticks(np.log(alphas), names)
    axes.set(xlabel="α", ylabel="mistakes", ylim=(0, 1.15 * max(map(max, by_method.values()))))
    axes.set_title("With a small α, smoothing unknown words beats skipping them")
    axes.legend(frameon=False, loc="lower left")
    return Picture(figure, f"Mistakes with alpha at {', '.join(names)}. {'. '.join(told)}.")


def cost_by_threshold(
    log_odds: np.ndarray, is_spam: np.ndarray, threshold: int, price: float
) -> Picture:
    """The total cost at every threshold, when a lost message costs `price` missed spams."""
    said_spam = log_odds > np.array(THRESHOLDS)[:, None]
    lost, missed = said_spam[:, ~is_spam].sum(axis=1), (~said_spam[:, is_spam]).sum(axis=1)
    cost = price * lost + missed
    here = THRESHOLDS.index(threshold)
    caught = is_spam.sum() - missed[here]
    figure, axes = new_figure(height=3.6)
    axes.plot(THRESHOLDS, cost, color=GREEN, label="total cost")
    axes.plot(THRESHOLDS, missed, "--", color=PURPLE, label="of which missed spam")
    axes.axvline(np.log(price), color=GREY, linestyle=":", label="derived threshold")
    axes.plot(threshold, cost[here], "o", color=INK, markersize=9)
    summary = (
        f"{lost[here]} lost × {price:g} + {missed[here]} missed = a cost of {cost[here]:g}\n"
        f"precision {caught / (caught + lost[here]):.3f}, recall {caught / is_spam.sum():.3f}"
    )
    axes.set(xlabel="threshold on the log-odds", ylabel="cost, in missed spams", title=summary)
    axes.set_ylim(0, 1.25 * cost.max())
    axes.legend(frameon=False, loc="upper right", ncols=3, fontsize=9, columnspacing=1)
    told = summary.replace("\n", "; ")
    return Picture(figure, f"Cost against threshold. At a threshold of {threshold}: {told}.")


def threshold_slider(log_odds: np.ndarray, is_spam: np.ndarray) -> Explorer:
    # At a price of 10, the derived threshold is near 2 and the cheapest is 29. At 100, it is 62.
    on_site = [*THRESHOLDS[::5], 2, 29, 62]
    prices = [1, 2, 5, 10, 20, 50, 100]
    return Explorer(
        partial(cost_by_threshold, log_odds, is_spam),
        threshold=slider("threshold", THRESHOLDS, 0, on_site=on_site),
        price=slider("price of a lost message", prices, 10, on_site=[1, 5, 10, 20, 100]),
    )
