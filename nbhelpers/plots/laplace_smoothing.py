"""Figures for 06_laplace_smoothing."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import beta
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import train_test_split

from nbhelpers import MultinomialNaiveBayes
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


def _word_counts(X: Any, is_spam: np.ndarray) -> np.ndarray:
    """A row of counts for ham, and one for spam."""
    return np.array([~is_spam @ X, is_spam @ X])


def vetoes(train: pd.DataFrame, test: pd.DataFrame) -> Picture:
    """The share of test messages in which plain counting rules out each class."""
    vectoriser = CountVectorizer()
    N = _word_counts(vectoriser.fit_transform(train["text"]), train["label"].eq("spam").to_numpy())
    ham, spam = (vectoriser.transform(test["text"]) @ (N == 0).T > 0).T
    kinds = {"neither": ~ham & ~spam, "ham only": ham & ~spam, "spam only": ~ham & spam}
    shares = {name: mask.mean() for name, mask in (kinds | {"both": ham & spam}).items()}
    figure, axes = new_figure(height=2.9)
    bars = axes.bar(list(shares), list(shares.values()), color=[LIGHT_GREY, BLUE, ORANGE, INK])
    axes.bar_label(bars, fmt="{:.0%}")
    summary = f"Without smoothing, {1 - shares['neither']:.0%} of the test messages meet a veto"
    axes.set(xlabel="class that is vetoed", ylabel="share of test messages", title=summary)
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.margins(y=0.15)
    told = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
    return Picture(figure, f"{summary}. The class that is vetoed: {told}.")


def stacked_counts(words: Sequence[str], ham: np.ndarray, spam: np.ndarray) -> Picture:
    """Each class's counts as stacks of blocks, with one pretend block on top of each stack."""
    figure, panels = new_figure(2, sharey=True)
    for axes, name, counts, colour in zip(
        panels, ("ham", "spam"), (ham, spam), (BLUE, ORANGE), strict=True
    ):
        places = np.repeat(np.arange(len(words)), counts)
        floors = np.concatenate([np.arange(count) for count in counts])
        axes.bar(places, 1, 0.6, floors, color=colour, edgecolor="white", lw=2, label="real")
        look = {"color": "white", "edgecolor": colour, "hatch": "///"}
        axes.bar(range(len(words)), 0.92, 0.56, counts + 0.04, label="pretend", **look)
        axes.set_xticks(range(len(words)), words)
        axes.set(title=name, xlabel="word", ylim=(0, max(*ham, *spam) + 1.3))
        axes.legend(frameon=False, loc="upper right")
    panels[0].set_ylabel("uses of the word")
    summary = "One pretend block on every word leaves no column empty"
    figure.suptitle(summary)
    told = f"Ham's columns grow from {ham} to {ham + 1}, and spam's from {spam} to {spam + 1}"
    return Picture(figure, f"{summary}. {told}.")


def smoothing(
    counts: pd.DataFrame, prior: Sequence[float], query: Sequence[int], alpha: float, scale: int
) -> Picture:
    """The first class's word probabilities before and after smoothing, and the query's verdict."""
    model = MultinomialNaiveBayes(alpha, prior).fit(counts.to_numpy() * scale, [0, 1])
    name, own = counts.index[0], counts.iloc[0]
    places = np.arange(len(own))
    figure, axes = new_figure()
    axes.bar(places - 0.2, own / own.sum(), 0.4, color=LIGHT_GREY, label="counted")
    smoothed = np.exp(model.feature_log_prob_[0])
    axes.bar(places + 0.2, smoothed, 0.4, color=BLUE, label="smoothed")
    axes.axhline(1 / len(own), color=GREY, linestyle="--", label="a fair die", zorder=0)
    axes.set_xticks(places, [f"{w}\n{p:.3f}" for w, p in zip(own.index, smoothed, strict=True)])
    summary = f"the message has P({name}) = {model.predict_proba([query])[0, 0]:.3f}"
    axes.set(ylim=(0, 0.7), xlabel="word, and its smoothed probability")
    axes.set_ylabel(f"probability in the {name} class")
    axes.set_title(f"Smoothing pulls towards a fair die; {summary}")
    axes.legend(frameon=False)
    return Picture(figure, f"Counted and smoothed word probabilities. With α = {alpha}, {summary}.")


def alpha_slider(counts: pd.DataFrame, prior: Sequence[float], query: Sequence[int]) -> Explorer:
    return Explorer(
        partial(smoothing, counts, prior, query),
        alpha=slider("α", [0, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 1000, 10000], 1),
        scale=slider("counts multiplied by", [1, 10, 100], 1),
    )


def running_total(messages: Sequence[str], labels: Sequence[str], new: str) -> Picture:
    """The log-odds of spam under add-one smoothing, as each word of a message is read."""
    vectoriser = CountVectorizer()
    model = MultinomialNaiveBayes().fit(vectoriser.fit_transform(messages), labels)
    words = new.split()
    so_far = vectoriser.transform([" ".join(words[:i]) for i in range(len(words) + 1)])
    totals = model.predict_joint_log_proba(so_far) @ [-1, 1]
    steps, places = np.diff(totals), np.arange(len(totals))
    figure, axes = new_figure()
    bars = axes.bar(places[1:], steps, 0.5, totals[:-1], color=np.where(steps > 0, ORANGE, BLUE))
    axes.hlines(totals, places - 0.25, np.minimum(places + 1.25, places[-1] + 0.25), INK, lw=1)
    moves = [
        f"{step:+.2f}" if word in vectoriser.vocabulary_ else "unknown"
        for word, step in zip(words, steps, strict=True)
    ]
    for bar, move, top in zip(bars, moves, np.maximum(totals[:-1], totals[1:]), strict=True):
        axes.text(bar.get_center()[0], top + 0.05, move, ha="center", va="bottom")
    axes.axhline(0, color=GREY, linestyle=":", zorder=0)
    axes.set_xticks(places, ["(the prior)", *words])
    summary = f"Each known word moves the total, which ends at {totals[-1]:.2f}"
    axes.set(xlabel="word just read", ylabel="log-odds of spam", title=summary)
    axes.set_ylim(min(0, *totals) - 0.3, max(0, *totals) + 0.4)
    told = ", ".join(f"{word} {move}" for word, move in zip(words, moves, strict=True))
    return Picture(figure, f"{summary}. It starts at {totals[0]:.2f}: {told}.")


def unknown_word_mistakes(mail: pd.DataFrame, splits: int = 10) -> np.ndarray:
    """By split, by policy (left out, smoothed) and by kind (ham called spam, spam let through)."""
    X, is_spam = CountVectorizer().fit_transform(mail["text"]), mail["label"].eq("spam").to_numpy()
    found = []
    for seed in range(splits):
        train, test = train_test_split(np.arange(len(mail)), random_state=seed)
        N = _word_counts(X[train], is_spam[train])
        known = N.any(axis=0)
        ham, spam = np.log((N + 1) / (N.sum(axis=1, keepdims=True) + known.sum()))
        start, truth = np.log(is_spam[train].sum() / (~is_spam[train]).sum()), is_spam[test]
        guesses = [start + X[test] @ ((spam - ham) * read) > 0 for read in (known, True)]
        found.append([[(guess & ~truth).sum(), (~guess & truth).sum()] for guess in guesses])
    return np.array(found)


def unknown_words(mail: pd.DataFrame) -> Picture:
    """Mistakes with unknown words left out and with them smoothed, a line for each split."""
    lost, missed = unknown_word_mistakes(mail).transpose(2, 0, 1)
    kinds = {"ham called spam": lost, "spam let through": missed, "all mistakes": lost + missed}
    figure, panels = new_figure(3, sharey=True)
    told = []
    for axes, (name, pairs), colour in zip(panels, kinds.items(), (BLUE, ORANGE, INK), strict=True):
        axes.plot(["left out", "smoothed"], pairs.T, "o-", color=colour, alpha=0.55, ms=4)
        axes.set(title=name, xlabel="unknown words are", xlim=(-0.35, 1.35))
        change = pairs[:, 1] - pairs[:, 0]
        told.append(f"{name}: up on {(change > 0).sum()} splits, down on {(change < 0).sum()}")
    panels[0].set(ylabel="test messages (a line for each split)", ylim=(0, None))
    summary = "Smoothing unknown words trades one kind of mistake for the other"
    figure.suptitle(summary)
    return Picture(figure, f"{summary}; {'; '.join(told)}.")


def candidate_bars(candidates: np.ndarray, posterior: np.ndarray) -> Picture:
    """The posterior of each candidate for theta, and their mean."""
    mean = candidates @ posterior
    figure, axes = new_figure(height=2.9)
    axes.bar(candidates, posterior, 0.8 / len(candidates), color=GREEN, label="posterior")
    axes.axvline(mean, color=INK, label="mean")
    summary = f"Small values are the most plausible, and the mean is {mean:.3f}"
    axes.set(xlabel="candidate for θ", ylabel="posterior probability", title=summary)
    axes.legend(frameon=False)
    return Picture(figure, f"A bar for each of {len(candidates)} candidates. {summary}.")


def beta_priors() -> Picture:
    grid = np.linspace(0.005, 0.995, 199)
    figure, axes = new_figure(height=2.9)
    for alpha, colour, style in (0.5, PURPLE, "--"), (1, GREY, ":"), (5, GREEN, "-"):
        heights = beta.pdf(grid, alpha, alpha)
        axes.plot(grid, heights, style, color=colour, lw=2, label=f"α = {alpha}")
    summary = "The prior is a valley for a small α, flat at 1, and a hill for a large α"
    axes.set(xlabel="θ", ylabel="density", title=summary, ylim=(0, 3.5))
    axes.legend(frameon=False, loc="upper center", ncols=3)
    return Picture(figure, f"Three Beta densities. {summary}.")


def dirichlet_dice() -> Picture:
    """Four-faced dice drawn from three priors. Each is a bar, cut into its faces' probabilities."""
    random, alphas, rows = np.random.default_rng(0), (0.1, 1, 30), np.arange(1, 9)
    figure, panels = new_figure(3, height=3.1, sharey=True)
    for axes, alpha in zip(panels, alphas, strict=True):
        dice = random.dirichlet([alpha] * 4, len(rows)).T
        colours = GREEN, LIGHT_GREY, PURPLE, INK
        for face, left, colour in zip(dice, dice.cumsum(axis=0) - dice, colours, strict=True):
            axes.barh(rows, face, 0.75, left, color=colour)
        axes.set(title=f"α = {alpha}", xlabel="probability, a colour a face", xlim=(0, 1))
    panels[0].set(ylabel="die", yticks=rows)
    summary = "A small α draws lopsided dice, and a large α nearly fair ones"
    figure.suptitle(summary)
    return Picture(figure, f"Eight four-faced dice from each of three priors. {summary}.")


def gaps(hits: int, words: int, word: str = "Tokyo") -> Picture:
    """Dots and a mark dropped on a line, with the gaps between them numbered."""
    places = np.arange(1, words + 2)
    points = (places + 0.25 * np.sin(2.4 * places)) / (words + 2)  # uneven, with room for labels
    edges = np.array([0, *points, 1])
    figure, axes = new_figure(height=1.9)
    axes.axvspan(0, points[hits], color=GREEN, alpha=0.15)
    axes.plot(points[:hits], np.zeros(hits), "o", color=GREEN, ms=9, label=word)
    axes.plot(points[hits + 1 :], np.zeros(words - hits), "o", color=GREY, mfc="white", ms=9)
    axes.plot(points[hits], 0, "|", color=INK, markersize=30, markeredgewidth=3)
    axes.text(points[hits], 0.55, "θ", ha="center", fontsize=13)
    axes.text(0.01, 0.6, word)
    axes.text(0.99, 0.6, "another word", ha="right")
    for number, middle in enumerate((edges[1:] + edges[:-1]) / 2, start=1):
        axes.text(middle, -0.42, f"gap\n{number}", ha="center", va="center", size=8)
    summary = f"{hits} dots left of the mark put {hits + 1} of the {words + 2} gaps on its left"
    axes.set(xlim=(0, 1), ylim=(-0.8, 1), yticks=[], xticks=[0, 1], title=summary)
    axes.set_xlabel("position on the line", labelpad=-8)
    axes.spines["left"].set_visible(False)
    return Picture(figure, f"A line with {words} dots and a mark for theta. {summary}.")


def beta_posterior(hits: int, misses: int, alpha: float, word: str = "Tokyo") -> Picture:
    """The prior and posterior densities of theta, with the posterior's mean and peak."""
    grid = np.linspace(0, 1, 1001)
    posterior = beta(hits + alpha, misses + alpha)
    heights = posterior.pdf(grid)
    mean, peak = posterior.mean(), grid[heights.argmax()]
    figure, axes = new_figure()
    axes.plot(grid, beta.pdf(grid, alpha, alpha), ":", color=GREY, label="prior")
    axes.fill_between(grid, heights, color=GREEN, alpha=0.3, label="posterior")
    axes.axvline(mean, color=INK, label="mean")
    axes.axvline(peak, color=PURPLE, linestyle="--", linewidth=2, label="peak")
    summary = f"The posterior peaks at {peak:.3f}, and its mean is {mean:.3f}"
    axes.set(xlabel=f'θ, the probability of "{word}"', ylabel="density", title=summary)
    axes.set(xlim=(-0.02, 1.02), ylim=(0, None))
    axes.legend(frameon=False, loc="upper right" if mean < 0.5 else "upper left")
    return Picture(figure, f"The prior and posterior densities of theta. {summary}.")


def beta_slider(word: str = "Tokyo") -> Explorer:
    return Explorer(
        partial(beta_posterior, word=word),
        hits=slider(f'count of "{word}"', [0, 1, 2, 4, 8, 16, 32], 0, on_site=[0, 1, 2, 8, 32]),
        misses=slider(
            "count of other words", [1, 2, 4, 8, 16, 32, 64, 128], 8, on_site=[2, 8, 32, 128]
        ),
        alpha=slider("α", [1, 2, 3, 5, 10], 1, on_site=[1, 2, 5, 10]),
    )


def accuracy_by_alpha(accuracy: Mapping[float, float], always_ham: float) -> Picture:
    figure, axes = new_figure()
    axes.semilogx(list(accuracy), list(accuracy.values()), "o-", color=GREEN, label="the filter")
    axes.axhline(always_ham, color=GREY, linestyle="--", label='always say "ham"')
    axes.set(xlabel="α", ylabel="accuracy on the test set", ylim=(None, 1))
    axes.xaxis.set_major_formatter(lambda alpha, _: np.format_float_positional(alpha, trim="-"))
    axes.set_title("Too little smoothing costs a little; too much costs everything")
    axes.legend(frameon=False, loc="center left")
    points = ", ".join(f"{score:.3f} at {alpha:g}" for alpha, score in accuracy.items())
    return Picture(figure, f"Accuracy against alpha: {points}.")


def try_alphas(X_train: Any, y_train: pd.Series, X_test: Any, y_test: pd.Series) -> Picture:
    """Train a filter with each of a wide range of alphas, and draw its accuracy."""
    accuracy = {
        alpha: MultinomialNaiveBayes(alpha).fit(X_train, y_train).score(X_test, y_test)
        for alpha in (1e-9, 1e-6, 1e-3, 0.01, 0.1, 1, 10, 100, 1000)
    }
    picture = accuracy_by_alpha(accuracy, always_ham=float(np.mean(y_test == "ham")))
    picture.figure.axes[0].set_xticks([1e-9, 1e-6, 1e-3, 0.1, 1, 10, 1000])
    return picture
