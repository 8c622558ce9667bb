"""Figures and races for 10_linear_classifier."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedShuffleSplit, train_test_split
from threadpoolctl import threadpool_limits

from nbhelpers import GaussianNaiveBayes
from nbhelpers.plots.canvas import (
    BLUE,
    CLASS_COLOURS,
    CLASS_MARKERS,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PURPLE,
    Picture,
    new_figure,
)
from nbhelpers.plots.explorer import Explorer, slider

Choice = tuple[bool, bool]  # whether the spread is shared, and whether the model is naive
Bells = Sequence[tuple[float, Any]]  # each class's prior and its frozen multivariate_normal

_TEST_MAIL = 1400
_FAMILY = {
    (True, True): "Naive Bayes, shared spread",
    (False, True): "Naive Bayes, separate spreads",
    (True, False): "LDA: tilted, shared spread",
    (False, False): "QDA: tilted, separate spreads",
}


def boundary(intercept: float, free: float, lunch: float) -> Picture:
    """Messages made of two words, with their totals and the line on which the total is 0."""
    figure, axes = new_figure(width=6.5, height=3.9)
    across, up = np.meshgrid(np.arange(5), np.arange(5))
    totals = (intercept + free * across + lunch * up).round(6)
    for c, (name, side) in enumerate([("called ham", totals <= 0), ("called spam", totals > 0)]):
        axes.plot(across[side], up[side], CLASS_MARKERS[c], color=CLASS_COLOURS[c], label=name)
    for x, y, total in zip(across.flat, up.flat, totals.flat, strict=True):
        away = np.array([1, -1]) * (11 if total > 0 else -11)  # from the line, in points
        place = {"textcoords": "offset points", "ha": "center", "va": "center"}
        axes.annotate(f"{total:z.1f}", (x, y), away, size=8, color=INK, **place)
    ends = np.array([-0.5, 4.5])
    axes.plot(-(intercept + lunch * ends) / free, ends, color=INK, label="total = 0")
    axes.set(xlim=ends, ylim=ends, xlabel='count of "free"', ylabel='count of "lunch"')
    axes.set_title("A straight line parts the ham from the spam")
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    told = f"A straight line puts {(totals > 0).sum()} of them on the spam side."
    return Picture(figure, f"A grid of {totals.size} messages, each with its total. {told}")


def boundary_slider() -> Explorer:
    return Explorer(
        boundary,
        intercept=slider("intercept", [-3, -2, -1, -0.4, 0, 1, 2], -0.4),
        free=slider('weight of "free"', [0.5, 1.1, 2, 3], 1.1, on_site=[0.5, 1.1, 2]),
        lunch=slider('weight of "lunch"', [-3, -2, -0.9, -0.5, 0, 0.5], -0.9),
    )


def absent_to_present(word: str, in_ham: float, in_spam: float) -> Picture:
    """A coin's two amounts of evidence, and the weight that leads from one to the other."""
    absent, present = np.log((1 - in_spam) / (1 - in_ham)), np.log(in_spam / in_ham)
    figure, axes = new_figure(height=2.3)
    names = ["every message gets", f'one with "{word}" then adds']
    steps = np.array([absent, present - absent])
    arrow = {"angles": "xy", "scale_units": "xy", "scale": 1, "width": 0.01, "zorder": 3}
    axes.quiver([0, absent], [0, 1], steps, [0, 0], color=[BLUE, ORANGE], **arrow)
    axes.axvline(0, color=INK, linewidth=0.8)
    for name, place in ("absent", absent), ("present", present):
        axes.plot([place, place], [-0.3, 1.4], ":", color=GREY)
        axes.text(place, -0.4, f"{name}: {place:+.1f}", ha="center")
    axes.set_yticks([0, 1], [f"{name} {x:+.1f}" for name, x in zip(names, steps, strict=True)])
    axes.set(xlim=(absent - 0.3, present + 0.3), ylim=(1.4, -0.8), xlabel="evidence for spam")
    summary = "The weight is the distance from absent to present"
    axes.set_title(summary)
    return Picture(figure, f"{summary}: from {absent:.1f} to {present:.1f} is {steps[1]:.1f}.")


def evidence_of_bells(means: Sequence[float], variances: Sequence[Sequence[float]]) -> Picture:
    """The evidence for class 1 along one feature, in a panel for each pair of variances."""
    figure, panels = new_figure(len(variances), height=2.9, sharey=True)
    x = np.linspace(means[0] - 4, means[1] + 2, 101)
    titles = []
    for axes, pair in zip(panels, variances, strict=True):
        first, second = (
            -np.log(2 * np.pi * variance) / 2 - (x - mean) ** 2 / (2 * variance)
            for mean, variance in zip(means, pair, strict=True)
        )
        axes.plot(x, second - first, color=GREEN)
        axes.axhline(0, color=GREY, linewidth=0.8)
        shape = "a straight line" if pair[0] == pair[1] else "a curve"
        titles.append(f"Variances {pair[0]} and {pair[1]}: {shape}")
        axes.set(xlabel="the measurement, x", title=titles[-1])
    panels[0].set_ylabel("evidence for class 1")
    return Picture(figure, f"The evidence of a measurement against its value. {'. '.join(titles)}.")


def climb_on_copies(climb: Callable[..., tuple], column: np.ndarray, y: np.ndarray) -> Picture:
    """What logistic regression says of a row that has the feature, as its climb goes on."""
    figure, (left, right) = new_figure(2, height=3.1)
    steps, told = range(0, 161, 5), []
    for copies, name, style in (1, "one copy", "-"), (2, "two copies", "--"):
        path = [climb(np.column_stack(copies * [column]), y, n) for n in steps]
        p = [expit(intercept + weights.sum()) for weights, intercept in path]
        each = [weights[0] for weights, _ in path]
        left.plot(steps, p, style, color=PURPLE, label=name)
        right.plot(steps, each, style, color=PURPLE, label=name)
        told.append(f"With {name} it reaches {p[-1]:.2f}, with a weight of {each[-1]:.1f} on each.")
    left.axhline(y[column == 1].mean(), color=INK, linestyle=":", label="the true share")
    left.set(xlabel="steps", ylabel='P(spam) with "free"', ylim=(0.5, 1))
    left.set_title("Both settle on the truth")
    right.set(xlabel="steps", ylabel="weight of each copy", title="Two copies get half each")
    left.legend(frameon=False, loc="lower right")
    return Picture(figure, f"The probability of spam during the climb. {' '.join(told)}")


def four_models(fit_bells: Callable[..., Bells], X: np.ndarray, y: np.ndarray) -> Picture:
    """Fit the four Gaussian models, score each by leaving one row out, and draw them."""

    def is_right(i: int, choice: Choice) -> bool:
        bells = fit_bells(np.delete(X, i, axis=0), np.delete(y, i), *choice)
        return np.argmax([prior * bell.pdf(X[i]) for prior, bell in bells]) == y[i]

    models = {choice: fit_bells(X, y, *choice) for choice in _FAMILY}
    right = {choice: sum(is_right(i, choice) for i in range(len(y))) for choice in _FAMILY}
    return gaussian_family(X, y, models, right)


def gaussian_family(
    X: np.ndarray, y: np.ndarray, models: Mapping[Choice, Bells], right: Mapping[Choice, int]
) -> Picture:
    """Four Gaussian models of two irises, with rings two standard deviations from each centre."""
    figure, unused = new_figure(height=5.8)
    unused.remove()
    panels = figure.subplots(2, 2, sharex=True, sharey=True)
    across, up = np.meshgrid(np.linspace(4.5, 8.2, 60), np.linspace(2.7, 7.2, 60))
    angles = np.linspace(0, 2 * np.pi, 80)
    circle = 2 * np.array([np.cos(angles), np.sin(angles)])
    titles = {key: f"{name}: {right[key]} of {len(y)}" for key, name in _FAMILY.items()}
    for axes, (choice, title) in zip(panels.flat, titles.items(), strict=True):
        scores = []
        for c, (prior, bell) in enumerate(models[choice]):
            colour, name = CLASS_COLOURS[c], ("versicolor", "virginica")[c]
            axes.plot(*X[y == c].T, CLASS_MARKERS[c], color=colour, ms=3, alpha=0.6, label=name)
            axes.plot(*(bell.mean[:, None] + np.linalg.cholesky(bell.cov) @ circle), color=colour)
            scores.append(np.log(prior) + bell.logpdf(np.dstack([across, up])))
        axes.contour(across, up, scores[1] - scores[0], [0], colors=INK)
        axes.set_title(title, fontsize=10.5)
        axes.set(xlabel="sepal length (cm)", ylabel="petal length (cm)")
        axes.spines[["top", "right"]].set_visible(False)
        axes.label_outer()
    panels[0, 0].legend(loc="upper left", fontsize=8, borderaxespad=0.2)
    figure.suptitle("Sharing straightens the boundary; tilting gets more flowers right")
    return Picture(
        figure, f"Four Gaussian models, and flowers right. {'; '.join(titles.values())}."
    )


def sigmoid() -> Picture:
    figure, axes = new_figure(height=2.6)
    z = np.linspace(-6, 6, 200)
    axes.plot(z, expit(z), color=GREEN)
    for mark in -4, -2, 0, 2, 4:
        axes.plot(mark, expit(mark), "o", color=INK, markersize=4)
        axes.text(mark - 0.1, expit(mark) + 0.05, f"{expit(mark):.2f}", ha="right")
    summary = "The sigmoid squeezes any total into a probability"
    axes.set(xlabel="z, the log-odds", ylabel="p", ylim=(0, 1.15), title=summary)
    return Picture(figure, f"{summary}: an S-shaped curve from 0 to 1, passing 0.5 where z is 0.")


def shared_log_odds(X: np.ndarray, y: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    """The log-odds from Gaussian Naive Bayes in which the two classes share their variances."""
    means = np.array([X[y == c].mean(axis=0) for c in (0, 1)])
    variances = ((X - means[y]) ** 2).mean(axis=0) + 1e-9
    weights = (means[1] - means[0]) / variances
    return np.log(y.mean() / (1 - y.mean())) + (X_new - means.mean(axis=0)) @ weights


def _verdicts(X: np.ndarray, y: np.ndarray, X_new: np.ndarray) -> dict[str, np.ndarray]:
    def logistic(C: float) -> np.ndarray:
        """C multiplies each row's loss. scikit-learn 1.10 warns if it is given by that name."""
        model = LogisticRegression(solver="newton-cholesky", tol=1e-8)
        return model.fit(X, y, sample_weight=np.full(len(y), C)).predict(X_new)

    return {
        "Naive Bayes": GaussianNaiveBayes().fit(X, y).predict(X_new),
        "Naive Bayes, shared": shared_log_odds(X, y, X_new) > 0,
        "logistic": logistic(1),
        "logistic, hardly any penalty": logistic(10_000),
    }


def race(
    X: np.ndarray, y: np.ndarray, sizes: Sequence[int], splits: int = 50, seed: int = 0
) -> pd.DataFrame:
    """Error rates, with a row for each (size, split) and a column for each runner."""
    errors = {}
    with threadpool_limits(1):  # for fits this small, sharing out the work costs more than doing it
        for size in sizes:
            splitter = StratifiedShuffleSplit(splits, train_size=size, random_state=seed)
            for split, (fit, test) in enumerate(splitter.split(X, y)):
                spread = X[fit].std(axis=0)
                Z = (X - X[fit].mean(axis=0)) / np.where(spread > 0, spread, 1)
                for name, said in _verdicts(Z[fit], y[fit], Z[test]).items():
                    errors[size, split, name] = np.mean(said != y[test])
    return pd.Series(errors).unstack()


def mail_race(
    runners: Mapping[str, Any],
    X: Any,
    labels: pd.Series,
    prepare: Callable[..., tuple] | None = None,
    seeds: Sequence[int] = range(8),
) -> pd.DataFrame:
    """Mistakes on the test mail, with a row for each (size, seed) and a column for each runner.

    `prepare` makes new training and test features from the old ones and the training labels.
    """
    mistakes = {}
    with threadpool_limits(1):
        for size in 200, 3000:
            for seed in seeds:
                A, B, y_A, y_B = train_test_split(
                    X, labels.to_numpy(), train_size=size, test_size=_TEST_MAIL, random_state=seed
                )
                known = np.ones(size) @ A > 0  # the test mail adds nothing to the vocabulary
                A, B = A[:, known], B[:, known]
                if prepare:
                    A, B = prepare(A, y_A, B)
                mistakes[size, seed] = [
                    np.sum(clone(model).fit(A, y_A).predict(B) != y_B) for model in runners.values()
                ]
    return pd.DataFrame(mistakes, index=list(runners)).T


def _colour(runner: str) -> str:
    return GREEN if runner.startswith("Naive Bayes") else PURPLE


def mistakes_by_runner(mistakes: pd.DataFrame) -> Picture:
    """A dot for each split and a bar at their mean, in a panel for each amount of training mail."""
    sizes = mistakes.index.unique(level=0)
    figure, panels = new_figure(len(sizes), height=3.2, sharex=True, sharey=True)
    told = []
    for axes, size in zip(panels, sizes, strict=True):
        table = mistakes.loc[size]
        for place, name in enumerate(table):
            heights = place + np.linspace(-0.15, 0.15, len(table))
            axes.plot(table[name], heights, "o", color=_colour(name), markersize=4, alpha=0.7)
            axes.plot(2 * [table[name].mean()], [place - 0.3, place + 0.3], color=INK)
        axes.set_title(f"{size:,} training messages", fontsize=10.5)
        axes.set_xlabel(f"mistakes in {_TEST_MAIL:,} test messages")
        averages = "; ".join(f"{name}: {mean:.0f}" for name, mean in table.mean().items())
        told.append(f"With {size:,} messages, {averages}.")
    panels[0].set_yticks(range(mistakes.shape[1]), mistakes.columns)
    panels[0].set(xlim=(0, None), ylim=(mistakes.shape[1] - 0.5, -0.5))
    figure.suptitle("Settings matter most when there is little mail")
    return Picture(figure, f"Average mistakes on the test mail. {' '.join(told)}")


def learning_curves(errors: pd.DataFrame) -> Picture:
    """Mean error by training size. `errors` has a row for each (size, split)."""
    by_size = errors.groupby(level=0)
    means, margins = by_size.mean(), 2 * by_size.sem()
    figure, axes = new_figure()
    places = np.log(means.index)
    for name in errors:
        colour, is_variant = _colour(name), "," in name
        style = ("o" if colour == GREEN else "s") + (":" if is_variant else "-")
        look = {"color": colour, "markerfacecolor": "white" if is_variant else colour}
        axes.errorbar(places, means[name], margins[name], fmt=style, label=name, **look)
    axes.set_xticks(places, means.index)
    axes.set(xlabel="training rows", ylabel="mean error rate on the test rows", ylim=(0, None))
    axes.set_title("With plenty of rows, logistic regression ends ahead")
    axes.legend(frameon=False)
    curves = " ".join(
        f"{name}: {', '.join(f'{error:.3f} at {n}' for n, error in means[name].items())}."
        for name in means
    )
    return Picture(figure, f"Mean error against the number of training rows. {curves}")


def split_by_split(errors: pd.DataFrame, size: int) -> Picture:
    """Each split's two errors, plotted against each other."""
    bayes, logistic = errors.loc[size, "Naive Bayes"], errors.loc[size, "logistic"]
    limit = 1.1 * max(bayes.max(), logistic.max())
    figure, axes = new_figure(width=6.5, height=3.9)
    axes.plot([0, limit], [0, limit], "--", color=GREY)
    axes.plot(bayes, logistic, "o", color=INK, markersize=4, alpha=0.4)
    axes.text(0.03, 0.92, "Naive Bayes wins", transform=axes.transAxes)
    axes.text(0.97, 0.05, "logistic regression wins", ha="right", transform=axes.transAxes)
    wins, losses = (bayes < logistic).sum(), (bayes > logistic).sum()
    summary = f"With {size} rows, Naive Bayes wins {wins} splits and loses {losses}"
    axes.set(xlim=(0, limit), ylim=(0, limit), title=summary)
    axes.set(xlabel="error rate of Naive Bayes", ylabel="error rate of logistic regression")
    return Picture(
        figure, f"The errors of the two models on each of {len(bayes)} splits. {summary}."
    )


def training_size_slider(errors: pd.DataFrame) -> Explorer:
    sizes = errors.index.unique(level=0).tolist()
    return Explorer(partial(split_by_split, errors), size=slider("training rows", sizes, sizes[0]))
