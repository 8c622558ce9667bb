"""Figures for 04_gaussian_likelihood."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Ellipse, Rectangle
from scipy.stats import norm

from nbhelpers import GaussianNaiveBayes
from nbhelpers.plots.arrays import boxes
from nbhelpers.plots.canvas import (
    BLUE,
    CLASS_COLOURS,
    CLASS_MARKERS,
    GREY,
    INK,
    LIGHT_GREY,
    ORANGE,
    Picture,
    new_figure,
)
from nbhelpers.plots.explorer import Explorer, slider

SPECIES = ("0: setosa", "1: versicolor", "2: virginica")
MEASUREMENTS = ("sepal length", "sepal width", "petal length", "petal width")
FRUITS = ("lime", "lemon")
CRATE = np.array([1, 2, 4, 9, 14, 20, 19, 15, 9, 4, 2, 1])  # lemons in each cm from 2 to 14
LENGTH, DENSITY = "length (cm)", "density (per cm)"


def squared_distances(lengths: np.ndarray) -> Picture:
    """A square on each length's distance from the mean, and the average of those squares."""
    mean, side = lengths.mean(), lengths.std()
    figure, (each, average) = new_figure(2, height=3.3, width_ratios=[2.4, 1], sharey=True)
    for length in lengths[lengths != mean]:
        size = abs(length - mean)
        corner = min(length, mean), 0
        each.add_patch(Rectangle(corner, size, size, facecolor=(ORANGE, 0.2), edgecolor=ORANGE))
        each.text((length + mean) / 2, size / 2, f"{size**2:g}", ha="center", va="center", size=13)
    each.plot(lengths, 0 * lengths, "^", color=ORANGE, markersize=9, clip_on=False, zorder=3)
    top = abs(lengths - mean).max() + 0.6
    each.axvline(mean, color=INK, linestyle=":")
    each.text(mean + 0.1, top - 0.35, "mean")
    each.set(xlabel=LENGTH, ylabel="distance (cm)", ylim=(0, top), yticks=np.arange(top))
    each.set(title="A square on each lemon's distance", xlim=(mean - top, mean + top))
    average.add_patch(Rectangle((0, 0), side, side, facecolor=LIGHT_GREY, edgecolor=INK))
    average.text(side / 2, side / 2, f"{side**2:g}", ha="center", va="center", size=13)
    average.set(title="The average square", xlabel="side (cm)", xlim=(0, top / 1.2))
    for axes in each, average:
        axes.set_aspect("equal")
    areas = ", ".join(f"{area:g}" for area in (lengths - mean) ** 2)
    return Picture(figure, f"Squares of area {areas}. Their average has area {side**2:g}.")


def rulers(limes: np.ndarray, lemons: np.ndarray, x: float) -> Picture:
    """For each class, a ruler marked in its standard deviations, with a new fruit across both."""
    figure, axes = new_figure(height=2.9)
    readings = []
    for c, lengths in enumerate([limes, lemons]):
        steps, level, colour = np.arange(-3, 4), 1 - c, CLASS_COLOURS[c]
        places = lengths.mean() + steps * lengths.std()
        axes.plot(places, np.full(len(steps), level), "|-", color=colour, markersize=12)
        for step, place in zip(steps, places, strict=True):
            axes.text(place, level - 0.32, f"{step}".replace("-", "−"), ha="center", color=colour)
        readings.append(f"{(x - lengths.mean()) / lengths.std():g}".replace("-", "−"))
        axes.plot(x, level, CLASS_MARKERS[c], color=colour)
        axes.text(x + 0.1, level + 0.17, readings[-1], color=colour, weight="bold")
    axes.axvline(x, color=INK, linestyle=":")
    axes.text(x - 0.1, 1.45, "our fruit", ha="right")
    axes.set_yticks([1, 0], FRUITS)
    axes.set(xlabel=LENGTH, ylim=(-0.55, 1.7), xticks=range(2, 15))
    axes.set_title("In standard deviations, our fruit is nearer to the lemons")
    return Picture(
        figure,
        f"Two rulers. A fruit of {x} cm reads {readings[0]} on the limes' ruler, and "
        f"{readings[1]} on the lemons', whose marks are further apart.",
    )


def _crate(axes: Axes, width: int, per_cm: bool) -> None:
    """A histogram of the crate, with the bars from 6 to 8 cm picked out and labelled."""
    starts = np.arange(2, 14, width)
    heights = CRATE.reshape(-1, width).sum(axis=1) / CRATE.sum() / (width if per_cm else 1)
    chosen = (starts >= 6) & (starts < 8)
    colours = [ORANGE if picked else LIGHT_GREY for picked in chosen]
    bars = axes.bar(starts, heights, width, align="edge", color=colours, edgecolor="white")
    for bar in np.array(bars)[chosen]:
        right, top = bar.get_x() + width, bar.get_height()
        axes.text(right, top * 1.02, f"{top:.2f}", ha="right", size=9)
    axes.set(title=f"Bins {width} cm wide", xlabel=LENGTH, xticks=range(2, 15, 2))


def crate_shares() -> Picture:
    figure, panels = new_figure(2, sharey=True)
    for axes, width in zip(panels, [2, 1], strict=True):
        _crate(axes, width, per_cm=False)
    panels[0].set(ylabel="share of the lemons", ylim=(0, 0.38))
    figure.suptitle("The same lemons: narrower bins hold smaller shares")
    return Picture(
        figure,
        "Two histograms. The bar from 6 to 8 cm has a share of 0.34. With bins half as wide it "
        "becomes two lower bars, of 0.14 and 0.20.",
    )


def crate_densities() -> Picture:
    figure, (wide, narrow, smooth) = new_figure(3, width=8.5, sharex=True, sharey=True)
    _crate(wide, 2, per_cm=True)
    _crate(narrow, 1, per_cm=True)
    for low, high, colour in (2, 14, LIGHT_GREY), (6, 8, ORANGE):
        grid = np.linspace(low, high, 200)
        smooth.fill_between(grid, norm.pdf(grid, 8, 2), color=colour, linewidth=0)
    smooth.set(title="Very thin bins", xlabel=LENGTH)
    wide.set(ylabel=DENSITY, ylim=(0, 0.23))
    figure.suptitle("With density as the height, the orange area is 0.34 every time")
    return Picture(
        figure,
        "Two histograms and a smooth curve, all about equally tall. From 6 to 8 cm the first is "
        "0.17 high, and the second 0.14 and then 0.20. Each has an area of 0.34 there.",
    )


@cache
def _grown(seed: int) -> np.ndarray:
    """Each of 48 nudges has a variance of 1/12, so the lemons have a variance of 4."""
    return 8 + np.random.default_rng(seed).uniform(-0.5, 0.5, (30_000, 48)).sum(axis=1)


def orchard(lemons: int, seed: int = 0) -> Picture:
    """The first few lemons grown by chance, against the bell that they approach."""
    edges, grid = np.linspace(0, 16, 33), np.linspace(0, 16, 300)
    heights = np.histogram(_grown(seed)[:lemons], edges)[0] / lemons / np.diff(edges)
    figure, axes = new_figure()
    axes.stairs(heights, edges, fill=True, color=ORANGE, alpha=0.6, label="lemons grown so far")
    axes.plot(grid, norm.pdf(grid, 8, 2), color=INK, label="where they are heading")
    axes.set(xlabel=LENGTH, ylabel=DENSITY, ylim=(0, max(0.3, 1.25 * heights.max())))
    axes.set_title(f"{lemons:,} lemons: the more there are, the closer the bars lie to the curve")
    axes.legend(frameon=False, loc="upper left", ncols=2)
    return Picture(figure, f"A histogram of {lemons:,} simulated lemons, and a bell curve.")


def orchard_slider() -> Explorer:
    sizes = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000]
    return Explorer(orchard, lemons=slider("lemons grown", sizes, 30, ","))


def building_the_bell(mean: float, spread: float) -> Picture:
    """The three steps from a distance to a density."""
    grid = mean + spread * np.linspace(-3.5, 3.5, 281)
    squares, area = ((grid - mean) / spread) ** 2, spread * np.sqrt(2 * np.pi)
    hill = np.exp(-squares / 2)
    figure, panels = new_figure(3, width=8.5, height=3)
    stages = [
        ("1. A valley", "$z^2$", squares, 12.5),
        (f"2. A hill, of area {area:.3f}", "$e^{-z^2/2}$", hill, 1.05),
        ("3. A bell, of area 1", DENSITY, hill / area, 1.05),
    ]
    for axes, (title, label, heights, top) in zip(panels, stages, strict=True):
        axes.plot(grid, heights, color=ORANGE)
        axes.set(title=title, xlabel=LENGTH, ylabel=label, ylim=(0, top))
        axes.set_xticks(mean + spread * np.arange(-3, 4))
        if heights is not squares:
            axes.fill_between(grid, heights, color=ORANGE, alpha=0.2)
    return Picture(
        figure,
        "A valley with its floor at the mean, then a hill 1 high, then the same hill lowered until "
        f"its area is 1 and its peak is {1 / area:.2f}.",
    )


def two_bells(limes: np.ndarray, lemons: np.ndarray, x: float) -> Picture:
    """Each fruit's bell, and its height at one length."""
    grid = np.linspace(1, 14, 300)
    figure, axes = new_figure()
    heights = []
    for c, lengths in enumerate([limes, lemons]):
        bell, colour = norm(lengths.mean(), lengths.std()), CLASS_COLOURS[c]
        axes.plot(grid, bell.pdf(grid), ["-", "--"][c], color=colour, label=FRUITS[c])
        axes.plot(x, bell.pdf(x), CLASS_MARKERS[c], color=colour)
        heights.append(f"{bell.pdf(x):.3f}")
        place = x + 0.8, bell.pdf(x) + [-0.015, 0][c]
        axes.annotate(heights[c], (x, bell.pdf(x)), place, color=colour, weight="bold")
    axes.axvline(x, color=INK, linestyle=":")
    axes.text(x + 0.1, 0.38, "our fruit")
    axes.set(xlabel=LENGTH, ylabel=DENSITY, ylim=(0, None))
    axes.set_title(f"At {x} cm, the two bells are nearly the same height")
    axes.legend(frameon=False)
    return Picture(
        figure,
        f"A tall, narrow bell for limes and a low, wide one for lemons. At {x} cm they are "
        f"{heights[0]} and {heights[1]} high.",
    )


def best_bell(lengths: np.ndarray, mean: float, spread: float) -> Picture:
    """A trial bell, with its height at each lemon."""
    grid, bell = np.linspace(1, 15, 400), norm(mean, spread)
    figure, axes = new_figure()
    axes.plot(grid, bell.pdf(grid), color=INK)
    axes.vlines(lengths, 0, bell.pdf(lengths), color=ORANGE)
    axes.plot(lengths, 0 * lengths, "^", color=ORANGE, clip_on=False, zorder=3, label="one lemon")
    summary = f"Log-likelihood: {bell.logpdf(lengths).sum():.1f}"
    axes.set(xlabel=LENGTH, ylabel=DENSITY, ylim=(0, max(0.45, 1.05 * bell.pdf(mean))))
    axes.set_title(f"{summary} (one very short stem drags it down)")
    axes.legend(frameon=False)
    return Picture(figure, f"A bell, with a stem up to it from each lemon. {summary}.")


def best_bell_slider(lengths: np.ndarray) -> Explorer:
    means, spreads = [step / 2 for step in range(8, 25)], [step / 2 for step in range(1, 11)]
    return Explorer(
        partial(best_bell, lengths),
        mean=slider("mean", means, 6, ".1f", on_site=[4, 5, 6, 7, 7.5, 8, 8.5, 9, 10, 11, 12]),
        spread=slider("standard deviation", spreads, 1, ".1f", on_site=[0.5, 1, 1.5, 2, 2.5, 3, 5]),
    )


def two_axes(rows: np.ndarray) -> Picture:
    """A table of lengths and weights, averaged down its columns and along its rows."""
    n, d = rows.shape
    figure, panels = new_figure(2, height=3.8)

    for axis, axes in enumerate(panels):
        boxes(axes, rows)
        for i in range(n):
            axes.text(-0.6, i, f"row {i}", ha="right", va="center", color=GREY)
        for j, name in enumerate(["length", "weight"]):
            axes.text(j, -0.7, name, ha="center", color=GREY)
        for k, mean in enumerate(rows.mean(axis=axis)):
            tail = np.array([d - 0.5, k] if axis else [k, n - 0.5])
            step = np.array([0.7, 0] if axis else [0, 0.9])
            axes.annotate("", tail + step, tail, arrowprops={"arrowstyle": "->"})
            column, row = tail + step + np.sign(step) / 2
            boxes(axes, mean, column, row, shaded=True)
        way = "along each row" if axis else "down each column"
        axes.set(title=f"mean(axis={axis}): {way}", xlim=(-1.5, d + 1.4), ylim=(n + 1.6, -1.3))
        axes.set_axis_off()
    return Picture(
        figure,
        f"A table of {n} rows and {d} columns, twice. With axis 0, arrows run down to one mean for "
        "each column. With axis 1, they run across to one mean for each row.",
    )


def adding_up_scores(length: float, weight: float) -> Picture:
    """Each fruit's score, as its log prior and two log densities laid end to end."""
    fits = [(10 / 15, [5, 60], [1, 10]), (5 / 15, [8, 100], [2, 20])]  # prior, means, spreads
    figure, axes = new_figure(width=8.5, height=2.9)
    sums = []
    for c, (prior, means, spreads) in enumerate(fits):
        terms = np.array([np.log(prior), *norm.logpdf([length, weight], means, spreads)])
        starts, colour = terms.cumsum() - terms, CLASS_COLOURS[c]
        bars = axes.barh(1 - c, terms, 0.6, starts, color=(colour, 0.3), edgecolor=colour)
        names = ["prior", "length", "weight"]
        labels = [f"{name}\n{term:.2f}" for name, term in zip(names, terms, strict=True)]
        axes.bar_label(bars, labels, label_type="center", size=7.5)
        sums.append(f"{terms.sum():.2f}")
        axes.text(terms.sum() - 0.1, 1 - c, sums[c], ha="right", va="center", weight="bold")
    axes.set_yticks([1, 0], FRUITS)
    axes.yaxis.tick_right()
    axes.tick_params(axis="y", length=0, pad=6)
    axes.spines["left"].set_visible(False)
    axes.set(xlabel="score: three logs, added from right to left", xlim=(-11.2, 0))
    axes.set_title("The lemon falls less far below 0, so it has the higher score")
    return Picture(
        figure,
        f"Two bars, each made of a log prior and the log densities of {length} cm and {weight} g. "
        f"They come to {sums[0]} for a lime and {sums[1]} for a lemon.",
    )


def iris_bells(X: np.ndarray, y: np.ndarray) -> Picture:
    """The bells that a model fits to some irises."""
    model = GaussianNaiveBayes().fit(X, y)
    return fitted_curves([X[y == c] for c in range(3)], model.theta_, model.var_, yours=None)


def shares_and_densities(like: np.ndarray) -> Picture:
    """A large made-up sample in ever narrower bins. Learners' copies of 1.0.0 call this."""
    mean, spread = like.mean(), like.std()
    lengths = np.random.default_rng(0).normal(mean, spread, 100_000)
    figure, (shares, densities) = new_figure(2, width=8.5)
    looks: dict[float, dict] = {
        0.4: {"color": LIGHT_GREY, "fill": True},
        0.2: {"color": ORANGE},
        0.05: {"color": INK},
    }
    for width, look in looks.items():
        edges = mean + np.arange(-1.8, 1.81, width)
        share = np.histogram(lengths, edges)[0] / len(lengths)
        shares.stairs(share, edges, label=f"{width} cm", **look)
        densities.stairs(share / width, edges, **look)
    level = norm.pdf(spread, 0, spread)
    densities.axvline(mean, color=BLUE, linestyle=":")
    densities.text(mean + 0.05, 0.05, "μ", color=BLUE, fontsize=12)
    densities.annotate("", (mean, level), (mean + spread, level), arrowprops={"arrowstyle": "<->"})
    densities.text(mean + spread / 2, level - 0.08, "σ", ha="center", fontsize=12)
    shares.set(title="Narrower bins hold smaller shares", ylabel="share of flowers")
    densities.set(title="Share ÷ width settles on one curve", ylabel="density (per cm)")
    for axes in shares, densities:
        axes.set_xlabel("petal length (cm)")
    shares.legend(title="bin width", frameon=False, loc="upper left")
    return Picture(
        figure,
        "Histograms with three widths of bin. The shares shrink with the bins, but the densities "
        "all follow one bell curve, whose middle is marked mu and whose spread is marked sigma.",
    )


def fit_by_hand(lengths: np.ndarray, mean: float, spread: float) -> Picture:
    """A bell curve, with a stem up to it from each measurement."""
    grid = np.linspace(2, 6.5, 300)
    heights = norm.pdf(lengths, mean, spread)
    figure, axes = new_figure()
    axes.plot(grid, norm.pdf(grid, mean, spread), color=INK)
    axes.vlines(lengths, 0, heights, color=GREY, linewidth=0.8)
    stacked = [0.04 * (lengths[: i + 1] == length).sum() for i, length in enumerate(lengths)]
    axes.plot(lengths, stacked, "^", color=ORANGE, markersize=5, label="one flower")
    axes.legend(frameon=False)
    summary = f"Log-likelihood of the sample: {norm.logpdf(lengths, mean, spread).sum():.1f}"
    axes.set(xlabel="petal length (cm)", ylabel="density (per cm)", ylim=(0, 1.4))
    axes.set_title(f"{summary} (tall stems raise it)")
    return Picture(figure, f"A bell curve over the petal lengths. {summary}.")


def fit_by_hand_slider(lengths: np.ndarray) -> Explorer:
    means, spreads = [step / 10 for step in range(30, 56)], [step / 10 for step in range(3, 16)]
    return Explorer(
        partial(fit_by_hand, lengths),
        mean=slider(
            "mean", means, 3.5, ".1f", on_site=[3, 3.5, 3.8, 4, 4.1, 4.2, 4.3, 4.5, 5, 5.5]
        ),
        spread=slider(
            "standard deviation", spreads, 0.8, ".1f", on_site=[0.3, 0.4, 0.5, 0.6, 0.8, 1.2]
        ),
    )


def fitted_curves(
    groups: Sequence[np.ndarray],
    means: np.ndarray,
    variances: np.ndarray,
    yours: float | None = 4.75,
) -> Picture:
    """Every class's bell curve for every feature, over the data. `yours` marks a petal length."""
    figure, panels = new_figure(4, width=8.5, height=3.2)
    everything = np.vstack(groups)
    for j, axes in enumerate(panels):
        grid = np.linspace(everything[:, j].min() - 0.4, everything[:, j].max() + 0.4, 300)
        curves = norm.pdf(grid[:, None], means[:, j], np.sqrt(variances[:, j]))
        for c, style in enumerate(["-", "--", "-."]):
            axes.plot(grid, curves[:, c], style, color=CLASS_COLOURS[c], label=SPECIES[c])
            row = np.full(len(groups[c]), -0.05 * (c + 1) * curves.max())
            axes.plot(groups[c][:, j], row, CLASS_MARKERS[c], color=CLASS_COLOURS[c], ms=2.5)
        axes.set(xlabel=f"{MEASUREMENTS[j]} (cm)", yticks=np.arange(curves.max()))
    panels[0].set_ylabel("density (per cm)")
    if yours is not None:
        panels[2].axvline(yours, color=INK, linestyle=":")
        panels[2].text(yours, 1.5, " yours")
    panels[-1].legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(0.25, 1))
    figure.suptitle("Twelve bell curves: the species differ most in their petals")
    return Picture(figure, "Three bell curves for each measurement. The sepals' curves overlap.")


def two_classes(mean: float, spread: float, prior: float) -> Picture:
    """Class B, as set, against a class A with mean 0 and standard deviation 1."""
    grid = np.linspace(-7, 9, 8001)
    score_a = np.log(1 - prior) + norm.logpdf(grid)
    score_b = np.log(prior) + norm.logpdf(grid, mean, spread)
    b_wins = score_b > score_a
    boundaries = grid[1:][b_wins[1:] != b_wins[:-1]]
    figure, axes = new_figure()
    axes.plot(grid, np.exp(score_a), color=BLUE, label="A")
    axes.plot(grid, np.exp(score_b), "--", color=ORANGE, label="B")
    whole_height = axes.get_xaxis_transform()
    axes.fill_between(
        grid, 0, 1, where=b_wins, color=ORANGE, alpha=0.12, transform=whole_height, label="B wins"
    )
    places = " and ".join(f"{x:z.1f}" for x in boundaries)
    summary = f"The winner changes at x = {places}" if places else "No boundary in this range"
    axes.set(xlabel="x", ylabel="prior × density", title=summary, xlim=(-7, 9), ylim=(0, None))
    axes.legend(frameon=False, loc="upper left")
    return Picture(figure, f"Two bell curves, each scaled by its prior. {summary}.")


def two_classes_slider() -> Explorer:
    means, spreads = [step / 2 for step in range(11)], [0.5, 0.75, 1, 1.5, 2, 3]
    priors = [0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9]
    return Explorer(
        two_classes,
        mean=slider("mean of B", means, 3, ".1f", on_site=[0, 1, 2, 3, 5]),
        spread=slider("standard deviation of B", spreads, 1, on_site=[0.5, 1, 2, 3]),
        prior=slider("prior of B", priors, 0.5, on_site=[0.01, 0.1, 0.3, 0.5, 0.9]),
    )


def petal_regions(petals: np.ndarray, species: np.ndarray) -> Picture:
    """Where each species wins, for a model fitted on petal length and width."""
    model = GaussianNaiveBayes().fit(petals, species)
    lengths, widths = np.meshgrid(np.linspace(0, 7.5, 600), np.linspace(-0.2, 3, 300))
    winners = model.predict(np.column_stack([lengths.ravel(), widths.ravel()]))
    figure, axes = new_figure(height=4)
    tints = ListedColormap(CLASS_COLOURS[:3])
    axes.pcolormesh(lengths, widths, winners.reshape(lengths.shape), cmap=tints, alpha=0.15)
    for c, name in enumerate(SPECIES):
        colour, (across, up) = CLASS_COLOURS[c], 4 * np.sqrt(model.var_[c])
        axes.plot(*petals[species == c].T, CLASS_MARKERS[c], color=colour, ms=4, label=name)
        axes.add_patch(Ellipse(model.theta_[c], across, up, fill=False, color=colour))
    axes.set(xlabel="petal length (cm)", ylabel="petal width (cm)", ylim=(0, 3))
    axes.set_title("The boundaries curve, and the rings cannot tilt")
    axes.legend(loc="lower right")
    return Picture(
        figure,
        "Three sloping clouds of flowers, each with an upright ellipse, in regions with curved "
        "borders. The narrow setosa class gets a small region; virginica takes the far corners.",
    )
