"""Figures and the stopwatch for 12_streaming_and_scale."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from time import perf_counter
from typing import Any

import ipywidgets
import numpy as np
import pandas as pd
from IPython.display import display
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.utils import murmurhash3_32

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
from nbhelpers.practice.shell import view_of

_BUCKETS = [2**power for power in range(4, 21, 2)]
_BOX = {"boxstyle": "round,pad=0.4", "facecolor": "white", "edgecolor": GREY}


def tables_added(monday: np.ndarray, tuesday: np.ndarray) -> Picture:
    """Two tables of the small inbox's counts, and their sum."""
    figure, panels = new_figure(3, height=2.1, sharey=True)
    tables = {"Monday": monday, "+ Tuesday": tuesday, "= both days": monday + tuesday}
    for axes, (title, table) in zip(panels, tables.items(), strict=True):
        for (row, column), count in np.ndenumerate(table):
            shade = {
                "color": (BLUE, ORANGE)[row],
                "alpha": 0.06 + 0.5 * count / (1 + (monday + tuesday).max()),
            }
            axes.bar(column, 0.92, 0.94, row - 0.46, **shade)
            axes.text(column, row, str(count), ha="center", va="center", size=14)
        axes.set_xticks(range(3), ["free", "lunch", "today"])
        axes.set_yticks(range(2), ["ham", "spam"])
        axes.set(title=title, ylim=(1.5, -0.5))
        axes.spines[:].set_visible(False)
        axes.tick_params(length=0)
    figure.suptitle("Counts add, cell by cell")
    told = " ".join(f"{title} {table.tolist()}" for title, table in tables.items())
    return Picture(figure, f"Three tables of counts, with ham's row first: {told}.")


def within_and_between(monday: np.ndarray, tuesday: np.ndarray) -> Picture:
    """Each value's distance from its batch's mean, and that mean's from the overall one."""
    figure, axes = new_figure(height=3.2)
    mean = np.concatenate([monday, tuesday]).mean()
    top, middles = 0, []
    for values, colour in (monday, GREEN), (tuesday, PURPLE):
        rows, own = top + np.arange(len(values)), values.mean()
        axes.hlines(rows, values, own, color=colour, linewidth=1.2)
        axes.plot(values, rows, "o", color=colour)
        axes.plot([own, own], [top - 0.3, rows[-1] + 1], ":", color=colour)
        axes.plot([own, mean], 2 * [rows[-1] + 1], color=colour, linewidth=5, solid_capstyle="butt")
        distance = f"{abs(own - mean):g} away, for {len(values)} values"
        axes.text(min(own, mean) + 0.15, rows[-1] + 1.85, distance)
        middles.append(rows.mean())
        top += len(values) + 2
    axes.axvline(mean, color=INK, linewidth=0.8)
    axes.text(mean + 0.15, 0, "overall mean")
    axes.set_yticks(middles, ["Monday", "Tuesday"])
    axes.set(xlabel="links in a message", ylim=(top, -0.8))
    summary = "Spread within each batch (thin), and between the batches (thick)"
    axes.set_title(summary)
    means = f"The batches' means are {monday.mean():g} and {tuesday.mean():g}"
    return Picture(figure, f"{summary}. {means}, and the overall mean is {mean:g}.")


def words_into_buckets(hashes: Mapping[str, int], buckets: int) -> Picture:
    """An arrow from each word to the bucket that its remainder names."""
    figure, axes = new_figure(height=2.5)
    for start, (word, number) in zip(
        np.linspace(0, buckets - 1, len(hashes)), hashes.items(), strict=True
    ):
        label = f"{word}\n{number} % {buckets} is {number % buckets}"
        arrow = {"arrowstyle": "->", "color": INK, "relpos": (0.5, 0)}
        axes.annotate(label, (number % buckets, 0.32), (start, 1.1), ha="center", arrowprops=arrow)
    axes.bar(range(buckets), 0.3, 0.8, color=LIGHT_GREY)
    axes.set(xticks=range(buckets), yticks=[], ylim=(0, 1.6), xlabel="bucket")
    axes.spines["left"].set_visible(False)
    axes.set_title("The remainder chooses the bucket")
    told = ", ".join(f"{word} to {number % buckets}" for word, number in hashes.items())
    return Picture(figure, f"Arrows lead from words to {buckets} buckets: {told}.")


def map_and_reduce(counts: Sequence[int]) -> Picture:
    """Batches counted side by side, then added in pairs. Their number is a power of two."""
    figure, axes = new_figure(height=3.1)
    places, values = np.arange(len(counts), dtype=float), np.array(counts)
    for batch, place in enumerate(places, start=1):
        axes.text(place, 0, f"sack {batch}", ha="center", va="center", bbox=_BOX)
        axes.plot([place, place], [0, 1], color=GREY)
    stages = ["the mail", "map: count"]
    while True:
        level = len(stages) - 1
        for place, value in zip(places, values, strict=True):
            axes.text(place, level, str(value), ha="center", va="center", size=12, bbox=_BOX)
        if len(values) == 1:
            break
        joins = places.reshape(-1, 2).mean(axis=1)
        axes.plot([places, joins.repeat(2)], [level, level + 1], color=GREY)
        places, values = joins, values.reshape(-1, 2).sum(axis=1)
        stages.append(f"reduce: round {level}")
    axes.set_yticks(range(len(stages)), stages)
    axes.set(xticks=[], xlim=(-0.5, len(counts) - 0.5), ylim=(len(stages) - 0.6, -0.4))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
    summary = "Count side by side, then add in pairs"
    axes.set_title(summary)
    return Picture(figure, f"{summary}: the counts {list(counts)} merge into {values[0]}.")


def break_even(rate: float, workers: int, start_up: float, messages: Sequence[int]) -> Picture:
    """The time that one process and a perfect cluster take, with dots at these amounts of mail."""
    figure, axes = new_figure(height=3.0)
    n, dots = np.array([0, *messages]), {"markevery": slice(1, None)}
    axes.plot(n, n / rate, "o-", color=GREEN, label="one process", **dots)
    axes.plot(
        n, start_up + n / rate / workers, "s--", color=PURPLE, label=f"{workers} workers", **dots
    )
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.set(xlabel="messages", ylabel="seconds", xlim=(0, None), ylim=(0, None))
    level = start_up * rate * workers / (workers - 1)
    summary = f"The cluster starts behind, and catches up at {level:,.0f} messages"
    axes.set_title(summary)
    axes.legend(frameon=False)
    return Picture(figure, f"Two straight lines of time against messages. {summary}.")


def try_buckets(train: pd.DataFrame, test: pd.DataFrame) -> dict[float, dict[int, float]]:
    """The test accuracy of a filter on hashed mail, by alpha and then by the number of buckets."""
    # Every size divides the largest, so folding its columns is the same as hashing again.
    wide = HashingVectorizer(n_features=_BUCKETS[-1], alternate_sign=False, norm=None)
    hashed = [wide.transform(mail["text"]).tocoo() for mail in (train, test)]
    accuracy: dict[float, dict[int, float]] = {1: {}, 0.01: {}}
    for buckets in _BUCKETS:
        A, B = (
            csr_array((H.data, (H.row, H.col % buckets)), (H.shape[0], buckets)) for H in hashed
        )
        for alpha, curve in accuracy.items():
            model = MultinomialNaiveBayes(alpha).fit(A, train["label"])
            curve[buckets] = model.score(B, test["label"])
    return accuracy


def accuracy_by_buckets(
    accuracy: Mapping[float, Mapping[int, float]], exact: float, always_ham: float
) -> Picture:
    """One curve for each alpha, beside the filter that has a vocabulary."""
    figure, axes = new_figure()
    told = []
    looks = zip(accuracy.items(), (GREEN, PURPLE), ("o-", "s--"), strict=True)
    for (alpha, curve), colour, style in looks:
        sizes = [f"{buckets:,}" for buckets in curve]
        axes.plot(sizes, list(curve.values()), style, color=colour, label=f"hashed, α = {alpha}")
        points = (f"{score:.3f} at {buckets:,}" for buckets, score in curve.items())
        told.append(f"With alpha {alpha}: {'; '.join(points)}.")
    axes.axhline(exact, color=INK, linestyle=":", label="a vocabulary, α = 1")
    axes.axhline(always_ham, color=GREY, linestyle="--", label='always say "ham"')
    axes.set(xlabel="number of buckets", ylabel="accuracy on the test set", ylim=(None, 1))
    axes.tick_params(axis="x", labelsize=9)
    axes.set_title("There can be too few buckets, and also too many")
    axes.legend(frameon=False, loc=(0.42, 0.12))
    return Picture(figure, f"Accuracy by buckets. {' '.join(told)} A vocabulary gets {exact:.3f}.")


def _evidence(N_cw: np.ndarray, N_c: np.ndarray, alpha: float, V: int) -> np.ndarray:
    ham, spam = np.log((N_cw + alpha) / (N_c + alpha * V))
    return spam - ham


def hashed_evidence(
    counts: np.ndarray, hashes: np.ndarray, shown: pd.Series, buckets: int, alpha: float
) -> Picture:
    """The evidence of some words' buckets. `shown` holds each word's column in `counts`."""
    bucket, columns = hashes % buckets, shown.to_numpy()
    totals = counts.sum(axis=1, keepdims=True)
    own = _evidence(counts[:, columns], totals, 1, len(hashes))
    shared = _evidence(counts @ (bucket[:, None] == bucket[columns]), totals, alpha, buckets)
    figure, axes = new_figure()
    axes.barh(shown.index, shared, color=np.where(shared > 0, ORANGE, BLUE).tolist())
    axes.plot(own, shown.index, "D", color=INK, mfc="white", label="with a vocabulary, α = 1")
    axes.axvline(0, color=INK, linewidth=0.8)
    axes.set(xlim=(-4, 4), ylim=(len(shown) - 0.4, -0.6))
    axes.set_xlabel("← ham          evidence          spam →")
    summary = f"{buckets:,} buckets, {1 - len(pd.unique(bucket)) / buckets:.0%} of them empty"
    axes.set_title(f"Evidence after hashing into {summary}")
    axes.legend(loc="lower right")
    pairs = zip(shown.index, own, shared, strict=True)
    changes = ", ".join(f"{word} {old:+z.1f} to {new:+z.1f}" for word, old, new in pairs)
    return Picture(figure, f"With {summary}, hashing takes the evidence from: {changes}.")


def bucket_slider(counts: np.ndarray, vocabulary: np.ndarray, words: Sequence[str]) -> Explorer:
    hashes = np.array([abs(murmurhash3_32(word)) for word in vocabulary])  # as HashingVectorizer
    shown = pd.Series(pd.Index(vocabulary).get_indexer(words), words)
    return Explorer(
        partial(hashed_evidence, counts, hashes, shown),
        buckets=slider("buckets", _BUCKETS, 2**14, ","),
        alpha=slider("α", [0.01, 0.1, 1], 1),
    )


class Race:
    """A button that times two ways of fitting the same batches, when it is pressed."""

    def __init__(
        self,
        in_one_process: Callable[[list], object],
        on_dask: Callable[[list], object],
        batches: list[pd.DataFrame],
    ) -> None:
        self.runners = {"one process": in_one_process, "Dask": on_dask}
        self.batches = batches
        self.messages = sum(map(len, batches))
        self.size = slider("messages", [self.messages * k for k in (1, 4, 16, 64)], 0, ",")
        self.button = ipywidgets.Button(description="Time both")
        self.button.on_click(self.run)
        self.results = ipywidgets.VBox()

    def run(self, _button: Any = None) -> None:
        repeats = self.size.value // self.messages
        pile = [pd.concat([batch] * repeats) for batch in self.batches]
        line = ipywidgets.Label(f"{self.size.value:,} messages: running…")
        self.results.children += (line,)
        self.button.disabled = True
        times = []
        try:
            for name, runner in self.runners.items():
                start = perf_counter()
                runner(pile)
                times.append(f"{name} {perf_counter() - start:.1f} s")
        except (Exception, KeyboardInterrupt) as error:  # a button has no cell to show it in
            times.append(f"stopped by {error!r}")
        self.button.disabled = False
        line.value = f"{sum(map(len, pile)):,} messages: {', '.join(times)}"

    def _ipython_display_(self) -> None:
        live = view_of(ipywidgets.VBox([self.size, self.button, self.results]))
        still = "Run this cell for a button that times one process against Dask."
        display({**live, "text/plain": still}, raw=True)
