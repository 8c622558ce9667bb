"""Round 2: the multinomial classifier."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nbhelpers.lessons.coding_rounds import probing
from nbhelpers.lessons.coding_rounds.probing import (
    arrays,
    common,
    probe,
    refitted,
    rescored,
)
from nbhelpers.practice import Mistake
from nbhelpers.practice.interview.coding_round import CodingRound


class MultinomialModel:
    def __init__(self, alpha: float) -> None:
        self.alpha = alpha

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        self.classes, sizes = np.unique(y, return_counts=True)
        self.log_prior = np.log(sizes / len(y))
        counts = np.array([X[y == c].sum(axis=0) for c in self.classes])
        totals = counts.sum(axis=1, keepdims=True) + self.alpha * X.shape[1]
        self.log_theta = np.log((counts + self.alpha) / totals)

    def scores(self, X: np.ndarray) -> np.ndarray:
        return self.log_prior + X @ self.log_theta.T

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.classes[self.scores(X).argmax(axis=1)]

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        scores = self.scores(X)
        scaled = np.exp(scores - scores.max(axis=1, keepdims=True))
        return scaled / scaled.sum(axis=1, keepdims=True)


def _dividing_by(total: Callable[..., float]) -> Any:
    """The solution with `total(rows, alpha, V)` below the line, for each class's rows."""

    def log_theta(model: MultinomialModel, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        groups, alpha = [X[y == c] for c in model.classes], model.alpha
        return np.log([(x.sum(axis=0) + alpha) / total(x, alpha, X.shape[1]) for x in groups])

    return refitted(MultinomialModel, "log_theta", log_theta)


# Rows, words and classes differ in number, so that a table the wrong way round cannot fit.
_X, _QUERIES = [[3, 1, 0, 1], [2, 1, 1, 0], [1, 3, 2, 1]], [[2, 0, 0, 1], [0, 3, 1, 0]]
_BASIC = arrays(_X, [0, 0, 1], _QUERIES, 1.0)
_THREE = arrays(
    [[1, 5, 1], [4, 1, 1], [1, 1, 6], [2, 3, 1]],
    ["sport", "art", "news", "sport"],
    [[3, 0, 0], [0, 2, 1], [0, 0, 4], [1, 1, 0]],
    1.0,
)
_GAPS = [[3, 0, 0], [1, 1, 0], [0, 2, 0]], [0, 0, 1], [[1, 1, 0], [0, 3, 2], [0, 0, 0]]

ROUND = CodingRound(
    id="round-multinomial",
    title="a multinomial classifier",
    statement="""
        "Implement multinomial Naive Bayes, with smoothing."

        Write a class `MultinomialModel`. Rounds 3 to 5 ask for the same three methods.

        | Call | What it does |
        |:--|:--|
        | `MultinomialModel(alpha)` | Takes the pseudo-count, which is above 0, by position. |
        | `.fit(X, y)` | Learns from these rows alone, forgetting any earlier fit. It need not
          return anything. |
        | `.predict(X)` | Returns one label for each row. |
        | `.predict_proba(X)` | Returns a row of probabilities for each row, with the classes in
          sorted order. |

        - `X` is a two-dimensional array of counts, with a row for each document. Every column
          is a word of the vocabulary.
        - `y` is an array of labels, numbers or strings, from two or more classes.
        - The prior is each class's share of the rows, with no smoothing.
        """,
    minutes=15,
    answer=MultinomialModel,
    probes=[
        probe("Basic case", "labels and probabilities", _BASIC),
        probe("Labels", "any labels, any number", arrays(_X, [7, 7, 3], _QUERIES, 1.0), _THREE),
        probe(
            "Underflow",
            "very long documents",
            arrays([[2, 1], [1, 2]], [0, 1], [[0, 1500]], 1.0),
            arrays([[2, 1], [1, 2]], [0, 1], [[1, 0], [1500, 1501]], 1.0),
        ),
        probe(
            "Unseen words",
            "zero counts, an empty document, any `alpha`",
            arrays(*_GAPS, 1.0),
            arrays(*_GAPS, 0.1),
            arrays(*_GAPS[:2], [[3, 6, 0]], 0.125),
        ),
        probing.second_fit(_THREE, _BASIC),
    ],
    mistakes=[
        *probing.classifier_mistakes(MultinomialModel),
        Mistake(
            "alpha added once",
            _dividing_by(lambda rows, alpha, V: rows.sum() + alpha),
            "You added α once below the line, but each of the V words got it.",
            probing.SMOOTHING,
        ),
        Mistake(
            "V without alpha",
            _dividing_by(lambda rows, alpha, V: rows.sum() + V),
            "You added V below the line, which is right only when α is 1. Each word got α.",
            probing.SMOOTHING,
        ),
        Mistake(
            "divided by documents",
            _dividing_by(lambda rows, alpha, V: len(rows) + alpha * V),
            "You divide by the class's number of documents. Divide by its number of words.",
            probing.SMOOTHING,
        ),
        Mistake(
            "no smoothing",
            lambda alpha: MultinomialModel(0),
            "You do not smooth. Add `alpha` to every count before you take shares.",
            probing.SMOOTHING,
        ),
        common("always adds one", lambda alpha: MultinomialModel(1)),
        common(
            "product underflows",
            rescored(MultinomialModel, probing.underflowing),
        ),
    ],
    hints=[
        "Fitting makes two things: a log prior for each class, and a (classes × words) table of "
        "log probabilities. `X[y == c].sum(axis=0)` gives one class's counts.",
        "Write one method for the scores, `log_prior + X @ log_theta.T`. Then `predict` is an "
        "`argmax` and a look-up, and `predict_proba` is round 1.",
    ],
    explanation="""
        All the work is in one table and one matrix product. Both public methods start from
        `scores`, so they cannot disagree.

        **Complexity.** For $n$ rows, $V$ words and $K$ classes, fitting takes $O(nV + nK + KV)$
        time and predicting $O(nVK)$. The model holds $O(KV)$ numbers.

        **Follow-up.** *What if $V$ is a million?* Keep `X` sparse. The $nV$ in both costs then
        becomes the number of counts that are not zero.
        """,
)
