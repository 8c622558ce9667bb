"""Figures for 03_log_space. `factors` has a pair for each word: its ham and spam likelihoods."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from scipy.special import expit
from sklearn.model_selection import train_test_split

from nbhelpers.datasets import load_mail
from nbhelpers.plots.canvas import CLASS_COLOURS, GREEN, GREY, INK, LIGHT_GREY, Picture, new_figure
from nbhelpers.plots.evidence import evidence_steps
from nbhelpers.plots.explorer import Explorer, slider

SMALLEST_EXPONENT = np.log10(np.finfo(float).smallest_subnormal)


def count_the_mail(
    seed: int = 0, tested: str = "spam"
) -> tuple[np.ndarray, dict[str, np.ndarray], list[list[str]]]:
    """The prior, each word's likelihoods, and the words of each test message of one class.

    Ham comes first in each pair. A word is kept only if both classes used it in training.
    """
    train, test = train_test_split(load_mail(distinct=True), random_state=seed)
    texts = [train["text"][train["label"] == label] for label in ("ham", "spam")]
    ham, spam = (Counter(_words_in(" ".join(messages))) for messages in texts)
    counts = {word: np.array([ham[word], spam[word]]) for word in ham if word in spam}
    totals = sum(counts.values())
    prior = np.array([len(messages) for messages in texts]) / len(train)
    new = map(_words_in, test["text"][test["label"] == tested])
    return (
        prior,
        {word: pair / totals for word, pair in counts.items()},
        [[word for word in words if word in counts] for words in new],
    )


def _words_in(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def running_scores(prior: np.ndarray, factors: list[np.ndarray]) -> np.ndarray:
    """Both classes' scores after 0, 1, 2, ... words."""
    return np.log(np.vstack([prior, *factors])).cumsum(axis=0)


def running_product(prior: np.ndarray, factors: list[np.ndarray]) -> Picture:
    """The true size of each joint as words are multiplied in, against the smallest float."""
    exponents = running_scores(prior, factors) / np.log(10)
    lost_at = int(np.argmax(exponents.max(axis=1) < SMALLEST_EXPONENT))
    bottom = exponents.min() - 15
    figure, axes = new_figure()
    axes.plot(exponents[:, 0], label="ham")
    axes.plot(exponents[:, 1], "--", label="spam")
    axes.axhspan(bottom, SMALLEST_EXPONENT, color=LIGHT_GREY, alpha=0.6)
    axes.text(2, SMALLEST_EXPONENT - 12, "too small to store: becomes 0", va="top")
    axes.yaxis.set_major_formatter(lambda exponent, _: f"$10^{{{exponent:.0f}}}$")
    summary = f"After {lost_at} words, both joints are too small to store"
    axes.set(xlabel="words multiplied in", ylabel="true joint probability", title=summary)
    axes.set(xlim=(0, len(factors)), ylim=(bottom, 0))
    axes.legend(frameon=False)
    return Picture(figure, f"Two lines falling steadily on a scale of powers of ten. {summary}.")


def log_curve() -> Picture:
    """The log to base ten of the numbers up to a little over 1."""
    numbers = np.geomspace(0.002, 1.2, 300)
    figure, axes = new_figure()
    axes.axhline(0, color=GREY, linewidth=0.8)
    axes.plot(numbers, np.log10(numbers), color=GREEN)
    marked = np.array([0.01, 0.1, 0.5, 1])
    axes.plot(marked, np.log10(marked), "o", color=INK)
    told = [f"the log of {x:g} is {np.log10(x):.1g}".replace("-", "−") for x in marked]
    for x, words in zip(marked, told, strict=True):
        axes.annotate(words, (x, np.log10(x)), (7, -14), textcoords="offset points")
    axes.set(xlabel="number", ylabel="its log (base ten)", xlim=(0, 1.25), ylim=(-2.7, 0.3))
    axes.set_title("The log always rises, and is negative for every number below 1")
    return Picture(figure, f"A curve that rises steeply and then flattens: {', '.join(told)}.")


def shift_and_normalise(classes: Sequence[str], scores: np.ndarray) -> Picture:
    """The steps from scores to posteriors, as four bar charts."""
    shifted = scores - scores.max()
    scaled = np.exp(shifted)
    steps = {
        "scores": scores,
        "1. shift": shifted,
        "2. exponentiate": scaled,
        "3. normalise": scaled / scaled.sum(),
    }
    units = ["log of the joint", "gap to the winner", "scaled joint", "posterior"]
    figure, panels = new_figure(4, height=3)
    told = []
    for axes, (step, values), unit in zip(panels, steps.items(), units, strict=True):
        labels = [f"{round(value, 3):g}".replace("-", "−") for value in values]
        axes.bar_label(axes.bar(classes, values, color=CLASS_COLOURS), labels, padding=2)
        axes.axhline(0, color=GREY, linewidth=0.8)
        axes.set(ylabel=unit, yticks=[0])
        axes.set_ylim(
            (1.15 * values.min(), -0.15 * values.min()) if values.min() < 0 else (0, 1.15)
        )
        axes.set_title(step, fontsize=11)
        told.append(f"{unit}: {' and '.join(labels)}")
    figure.suptitle("The scores look alike, but the gap between them decides the posterior")
    return Picture(figure, f"Bars for {' and '.join(classes)}. {'; '.join(told).capitalize()}.")


def toy_evidence(prior: np.ndarray, likelihood: Mapping[str, Sequence[float]]) -> Picture:
    """The log-odds of a message that says each of these words once."""
    evidence = {word: np.log(spam / ham) for word, (ham, spam) in likelihood.items()}
    return evidence_steps(np.log(prior[1] / prior[0]), evidence)


def message_length(prior: np.ndarray, factors: list[np.ndarray], length: int) -> Picture:
    """The log-odds and the probability of spam over the first `length` words."""
    log_odds = np.diff(running_scores(prior, factors)).ravel()
    figure, panels = new_figure(2)
    curves = {"log-odds of spam": (log_odds, 0, ".1f"), "P(spam)": (expit(log_odds), 0.5, ".3f")}
    for axes, (name, (curve, even, shown_as)) in zip(panels, curves.items(), strict=True):
        axes.axhline(even, color=GREY, linestyle=":")
        axes.plot(curve, color=GREY, linewidth=0.8)
        axes.plot(curve[: length + 1], "o-", color=INK, markevery=[length])
        axes.set(xlabel="words read", ylabel=name, title=f"{name} = {curve[length]:{shown_as}}")
        axes.locator_params(nbins=4)
    figure.suptitle("The evidence keeps adding up after the probability has stopped moving")
    return Picture(
        figure,
        f"The log-odds and probability of spam, word by word. After {length} words they are "
        f"{log_odds[length]:.1f} and {expit(log_odds[length]):.3f}.",
    )


def message_length_slider(prior: np.ndarray, factors: list[np.ndarray]) -> Explorer:
    lengths = range(len(factors) + 1)
    on_site = [n for n in lengths if n <= 25 or n % 10 == 0 or n == lengths[-1]]
    words_read = slider("words read", lengths, 5, on_site=on_site)
    return Explorer(partial(message_length, prior, factors), length=words_read)
