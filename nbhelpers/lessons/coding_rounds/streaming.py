"""Round 8: update a Gaussian model's statistics from one more batch."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.lessons.coding_rounds.probing import probe
from nbhelpers.practice import Mistake
from nbhelpers.practice.interview.coding_round import CodingRound


def update(stats: dict, X: np.ndarray, y: np.ndarray) -> dict:
    for label in np.unique(y).tolist():
        rows = X[y == label]
        old, mean, variance = stats.get(label, (0, 0.0, 0.0))
        new, gap = len(rows), rows.mean(axis=0) - mean
        n = old + new
        within = (old * variance + new * rows.var(axis=0)) / n
        between = old * new * gap**2 / n**2
        stats[label] = (n, mean + gap * new / n, within + between)
    return stats


def _pooling(
    moved: Callable[..., Any] = lambda gap, share: gap * share,
    spread: Callable[..., Any] = lambda within, between, squares, mean: within + between,
) -> Callable[..., dict]:
    """The solution with another move of the mean, or another variance."""

    def pooled(stats: dict, X: np.ndarray, y: np.ndarray) -> dict:
        for label in np.unique(y).tolist():
            rows, (old, mean, variance) = X[y == label], stats.get(label, (0, 0.0, 0.0))
            share, gap = len(rows) / (old + len(rows)), rows.mean(axis=0) - mean
            within = (1 - share) * variance + share * rows.var(axis=0)
            squares = (1 - share) * (variance + mean**2) + share * (rows**2).mean(axis=0)
            mean = mean + moved(gap, share)
            between = share * (1 - share) * gap**2
            stats[label] = (old + len(rows), mean, spread(within, between, squares, mean))
        return stats

    return pooled


def _call(function: Any, stats: dict, X: np.ndarray, y: np.ndarray) -> Any:
    before = {
        label: (n, np.array(mean, dtype=float), np.array(variance, dtype=float))
        for label, (n, mean, variance) in stats.items()
    }
    return function(before, X, y)


def _case(stats: dict, X: list, y: list) -> tuple:
    return stats, np.array(X, dtype=float), np.array(y)


_MERGING = section("streaming_and_scale#merging-means-and-variances")
_ROWS = [[4, 1], [8, 3], [0, 5], [2, 5]]
_ONE = {0: (3, [1, 2], [2, 1])}

ROUND = CodingRound(
    id="round-streaming",
    title="a streaming update",
    statement="""
        "The data arrives in batches, and you cannot keep it. Keep a Gaussian model up to date."

        Write `update(stats, X, y)`.

        - `stats` is a dictionary from each label seen so far to a tuple `(count, mean,
          variance)`. The last two are arrays with an entry for each feature. It starts empty.
        - `X` and `y` are arrays holding the new batch. Any class may be new, or absent.
        - Return the dictionary for all the rows so far. You may change `stats` and return it.
        - A variance divides by the count, and has no guard added. Values may be as large as
          timestamps.
        """,
    minutes=15,
    answer=update,
    probes=[
        probe(
            "Basic case",
            "more rows for known classes",
            _case({0: (3, [1], [2])}, [[4], [8]], [0, 0]),
            _case(_ONE | {1: (5, [0, 0], [1, 4])}, _ROWS, [0, 1, 1, 0]),
            run=_call,
        ),
        probe(
            "Labels",
            "the first batch, a new class, and a class that is absent",
            _case({}, _ROWS, [7, 7, 3, 3]),
            _case({}, _ROWS, [7, 5, 3, 3]),
            _case({"oak": (3, [1, 2], [2, 1])}, _ROWS, ["elm", "ash", "elm", "ash"]),
            run=_call,
        ),
        probe(
            "Zero variance",
            "a single row, and a constant feature",
            _case({}, [[4, 1]], [0]),
            _case({0: (1, [4, 1], [0, 0])}, [[6, 1]], [0]),
            run=_call,
        ),
        probe(
            "Precision",
            "large values with a small spread",
            _case({0: (2, [1e9 + 1], [1])}, [[1e9 + 4], [1e9 + 6]], [0, 0]),
            run=_call,
        ),
    ],
    mistakes=[
        Mistake(
            "gap between the means ignored",
            _pooling(spread=lambda within, *_: within),
            "You average the two variances. The gap between the two means adds spread as well.",
            _MERGING,
        ),
        Mistake(
            "means not weighted",
            _pooling(moved=lambda gap, share: gap / 2),
            "You give both means the same weight. Weight each by its number of rows.",
            _MERGING,
        ),
        Mistake(
            "earlier batches forgotten",
            lambda stats, X, y: stats | update({}, X, y),
            "You describe the new batch alone. Combine it with what `stats` holds.",
            _MERGING,
        ),
        Mistake(
            "absent class dropped",
            lambda stats, X, y: update({c: stats[c] for c in stats if c in y}, X, y),
            "A class with no rows in this batch has vanished. It should stay as it was.",
        ),
        Mistake(
            "new class raises",
            lambda stats, X, y: update(stats | {c: stats[c] for c in y.tolist()}, X, y),
            "You expect every label to be in `stats`. A new class starts from a count of 0.",
        ),
        Mistake(
            "squares cancel",
            _pooling(spread=lambda within, between, squares, mean: squares - mean**2),
            "The mean of the squares minus the square of the mean subtracts two huge numbers, and "
            "rounding wipes out the difference. Work with the gap between the two means.",
            section("streaming_and_scale#a-short-cut-that-fails"),
        ),
    ],
    hints=[
        "For one class, summarise the batch by its own count, mean and variance. Then merge the "
        "two summaries.",
        r"With counts $a$ and $b$ and a gap $\delta$ between the means, the merged variance is "
        r"the weighted average of the two variances, plus $ab\,\delta^2 / (a + b)^2$.",
    ],
    explanation="""
        The total spread is the spread within the two groups plus the spread between their means.
        Only differences are squared, so large values do no harm. A new class has a count of 0,
        and the same formula serves.

        **Complexity.** $O(nd + nK)$ time for a batch of $n$ rows, $d$ features and $K$ classes.
        Between batches it keeps $O(Kd)$ numbers, however long the stream.

        **Follow-up.** *Could ten machines share the work?* Yes. The same formula merges any two
        summaries, in any order.
        """,
)
