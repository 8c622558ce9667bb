"""Round 3: the Gaussian classifier."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.lessons.coding_rounds import probing
from nbhelpers.lessons.coding_rounds.probing import (
    arrays,
    common,
    overriding,
    probe,
    refitted,
    rescored,
)
from nbhelpers.practice import Mistake
from nbhelpers.practice.interview.coding_round import CodingRound


class GaussianModel:
    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        self.classes, sizes = np.unique(y, return_counts=True)
        self.log_prior = np.log(sizes / len(y))
        self.means = np.array([X[y == c].mean(axis=0) for c in self.classes])
        self.variances = np.array([X[y == c].var(axis=0) for c in self.classes]) + 1e-9

    def scores(self, X: np.ndarray) -> np.ndarray:
        distance = (X[:, None, :] - self.means) ** 2 / self.variances  # rows × classes × features
        log_density = -0.5 * (np.log(2 * np.pi * self.variances) + distance)
        return self.log_prior + log_density.sum(axis=2)

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.classes[self.scores(X).argmax(axis=1)]

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        scores = self.scores(X)
        scaled = np.exp(scores - scores.max(axis=1, keepdims=True))
        return scaled / scaled.sum(axis=1, keepdims=True)


def _spread(variance: Callable[..., np.ndarray]) -> Any:
    """The solution with `variance(rows, X)` for each class's rows."""
    return refitted(
        GaussianModel,
        "variances",
        lambda model, X, y: np.array([variance(X[y == c], X) for c in model.classes]),
    )


def _each_density(changed: Callable[..., np.ndarray]) -> Any:
    """The solution with `changed(log_density, log_width)` for each feature."""

    def scores(model: GaussianModel, X: np.ndarray) -> np.ndarray:
        width = 0.5 * np.log(2 * np.pi * model.variances)
        log_density = -width - (X[:, None, :] - model.means) ** 2 / (2 * model.variances)
        return model.log_prior + changed(log_density, width).sum(axis=2)

    return overriding(GaussianModel, scores=scores)


def _with_any_guard(Model: Any, X: np.ndarray, y: np.ndarray, queries: np.ndarray) -> Any:
    """The probabilities depend on the guard chosen, so ask only that they make sense."""
    result = probing.fit_and_predict(Model, X, y, queries)
    table = np.asarray(result["predict_proba"], dtype=float)
    if (table >= 0).all() and np.allclose(table.sum(axis=1), 1):
        favoured = np.unique(y)[table.argmax(axis=1)].tolist()
        result["predict_proba"] = f"probabilities that add up to 1 and favour {favoured}"
    return result


_X, _QUERIES = [[0, 2], [4, 8], [8, 5], [7, 1], [13, 11]], [[6, 5], [11, 8]]
_BASIC = arrays(_X, [0, 0, 0, 1, 1], _QUERIES)
_THREE = arrays(
    [[10], [0], [20], [16], [4], [28], [13]],
    ["oak", "ash", "elm", "oak", "ash", "elm", "oak"],
    [[6], [14], [19], [30]],
)
_WIDE = [[first] + [rest] * 500 for first, rest in [(0, 0), (4, 8), (4, 0), (8, 8)]]
_NO_SPREAD = section("gaussian_likelihood#when-a-class-has-no-spread")

ROUND = CodingRound(
    id="round-gaussian",
    title="a Gaussian classifier",
    statement="""
        "Implement Gaussian Naive Bayes from scratch."

        Write a class `GaussianModel`, which takes no arguments. Give it `fit(X, y)`,
        `predict(X)` and `predict_proba(X)`, as in [round 2](lesson:#round-2).

        - `X` is a two-dimensional array of measurements. `y` is an array of any labels.
        - The prior is each class's share of the rows. Columns of probabilities follow the
          sorted labels.
        - A variance divides by the number of rows in the class.
        - A feature may be constant within a class. Any small positive variance may stand in for
          the 0. Your guard may move the other variances by up to 0.001.
        """,
    minutes=20,
    answer=GaussianModel,
    tolerance=2e-3,  # room for any small guard on the variances
    probes=[
        probe("Basic case", "labels and probabilities", _BASIC),
        probe("Labels", "any labels, any number", arrays(_X, [7, 7, 7, 3, 3], _QUERIES), _THREE),
        probe(
            "Underflow",
            "a distant row, and many features",
            arrays([[0], [2], [4], [6]], [0, 0, 1, 1], [[44]]),
            arrays([[0], [2], [4], [6]], [0, 0, 1, 1], [[1], [90]]),
            arrays(_WIDE, [0, 0, 1, 1], [[5] + [4] * 500]),
        ),
        probe(
            "Zero variance",
            "a feature that is constant in a class",
            arrays([[1], [1], [4], [6]], [0, 0, 1, 1], [[5], [1]]),
            arrays([[0, 3], [2, 3], [4, 3], [6, 3]], [0, 0, 1, 1], [[5, 3], [1, 3]]),
            arrays([[0], [2], [20]], [0, 0, 1], [[1], [20]]),
            run=_with_any_guard,
        ),
        probing.second_fit(_THREE, _BASIC),
    ],
    mistakes=[
        *probing.classifier_mistakes(GaussianModel),
        Mistake(
            "divides by one less",
            _spread(lambda rows, X: rows.var(axis=0, ddof=1) + 1e-9),
            "Your variance divides by one less than the number of rows, as pandas and "
            "`statistics.variance` do. This round asks for the maximum-likelihood estimate.",
            section("gaussian_likelihood#dividing-by-n-or-by-one-less"),
        ),
        Mistake(
            "standard deviation for variance",
            _spread(lambda rows, X: rows.std(axis=0) + 1e-9),
            "You use the standard deviation where the formula has the variance.",
            probing.BELL_CURVE,
        ),
        common("width term dropped", _each_density(lambda logs, width: logs + width)),
        Mistake(
            "log of an exponential",
            _each_density(lambda logs, width: probing.underflowing(logs)),
            "You compute a density and then take its log. Far from the mean it is already 0. "
            "Write the log density directly.",
            probing.BELL_CURVE,
        ),
        Mistake(
            "floor inside the log",
            _each_density(lambda logs, width: np.log(np.exp(logs) + 1e-300)),
            "Far from the means, every class's density hits the same floor and the evidence is "
            "lost. Write the log density directly.",
            probing.BELL_CURVE,
        ),
        common(
            "product underflows",
            rescored(GaussianModel, probing.underflowing),
        ),
        Mistake(
            "zero variance",
            _spread(lambda rows, X: rows.var(axis=0)),
            "A variance of 0 breaks your score. Some positive number must stand in for it.",
            _NO_SPREAD,
        ),
        Mistake(
            "guard can be zero",
            _spread(lambda rows, X: rows.var(axis=0) + 1e-9 * X.var(axis=0)),
            "This feature is constant in *every* class, so a guard that scales with its "
            "variance is 0 as well.",
            _NO_SPREAD,
        ),
    ],
    hints=[
        "Fitting makes a log prior for each class, and (classes × features) tables of means and "
        "variances.",
        r"The log density is $-\frac12 \log(2\pi\sigma^2) - (x - \mu)^2 / (2\sigma^2)$. Add it "
        "over the features. A loop over the classes is fine.",
        "Add `1e-9` to every variance, and subtract each row's highest score before `np.exp`.",
    ],
    explanation="""
        The log density is written directly, so there is no exponential to underflow. The `1e-9`
        is the quickest guard. Say aloud that it ignores the features' units, and that you would
        scale it to each column in real work.

        **Complexity.** For $n$ rows, $d$ features and $K$ classes, fitting takes $O(nd + nK)$
        time and predicting $O(ndK)$. The model holds $O(Kd)$ numbers.

        **Follow-up.** *Is the boundary straight?* Only if the classes share their variances.
        Otherwise the squared terms do not cancel, and it is quadratic.
        """,
)
