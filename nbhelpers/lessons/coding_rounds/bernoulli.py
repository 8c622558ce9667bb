"""Round 4: the Bernoulli classifier."""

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


class BernoulliModel:
    def __init__(self, alpha: float) -> None:
        self.alpha = alpha

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        self.classes, sizes = np.unique(y, return_counts=True)
        self.log_prior = np.log(sizes / len(y))
        counts = np.array([(X[y == c] > 0).sum(axis=0) for c in self.classes])
        self.theta = (counts + self.alpha) / (sizes[:, None] + 2 * self.alpha)

    def scores(self, X: np.ndarray) -> np.ndarray:
        present = (X > 0) @ np.log(self.theta).T
        absent = (X == 0) @ np.log(1 - self.theta).T
        return self.log_prior + present + absent

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.classes[self.scores(X).argmax(axis=1)]

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        scores = self.scores(X)
        scaled = np.exp(scores - scores.max(axis=1, keepdims=True))
        return scaled / scaled.sum(axis=1, keepdims=True)


def _estimating(theta: Callable[..., np.ndarray], Model: Any = BernoulliModel) -> Any:
    """The solution with `theta(rows, alpha)` as each class's estimate."""
    return refitted(
        Model, "theta", lambda m, X, y: np.array([theta(X[y == c], m.alpha) for c in m.classes])
    )


class _ScoresRawCounts(BernoulliModel):
    def scores(self, X: np.ndarray) -> np.ndarray:
        return self.log_prior + X @ np.log(self.theta).T + (1 - X) @ np.log(1 - self.theta).T


_X, _QUERIES = [[1, 0, 1], [1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 0]], [[1, 0, 0], [0, 1, 1]]
_BASIC = arrays(_X, [0, 0, 0, 1, 1], _QUERIES, 1.0)
_THREE = arrays(
    [[1, 0], [0, 1], [1, 1], [1, 0], [0, 1], [1, 1], [1, 0]],
    ["sport", "art", "news", "sport", "art", "news", "sport"],
    [[1, 0], [0, 1], [1, 1]],
    1.0,
)
_WIDE = [[0] + [1] * 1000, [1] + [1] * 1000]

ROUND = CodingRound(
    id="round-bernoulli",
    title="a Bernoulli classifier",
    statement="""
        "Now suppose that we care only whether a word occurs, and not how often."

        Write a class `BernoulliModel(alpha)`. Give it `fit(X, y)`, `predict(X)` and
        `predict_proba(X)`, as in [round 2](lesson:#round-2).

        - `X` is a two-dimensional array of counts. A word is present if its count is above 0.
          `y` is an array of any labels.
        - Smooth with the pseudo-count `alpha`, above 0, for each outcome of each word.
        - The prior is each class's share of the rows. Columns of probabilities follow the
          sorted labels.
        """,
    minutes=15,
    answer=BernoulliModel,
    probes=[
        probe("Basic case", "labels and probabilities", _BASIC),
        probe(
            "Labels", "any labels, any number", arrays(_X, [7, 7, 7, 3, 3], _QUERIES, 1.0), _THREE
        ),
        probe(
            "Underflow",
            "a large vocabulary",
            arrays(_WIDE, [0, 1], [[1] + [0] * 1000], 1.0),
            arrays([row + row for row in _WIDE], [0, 1], [[1] * 2002, [0] * 2002], 1.0),
        ),
        probe(
            "Unseen words",
            "never or always present, an empty document, any `alpha`",
            arrays([[1, 0], [1, 0], [0, 0]], [0, 0, 1], [[1, 1], [0, 0]], 0.25),
        ),
        probe(
            "Repeats",
            "a count above 1 is just present",
            arrays(
                [[2, 0], [1, 1], [0, 0], [0, 2], [0, 0]], [0, 0, 0, 1, 1], [[3, 0], [0, 2]], 1.0
            ),
        ),
        probing.second_fit(_THREE, _BASIC),
    ],
    mistakes=[
        *probing.classifier_mistakes(BernoulliModel),
        Mistake(
            "absent words forgotten",
            overriding(
                BernoulliModel, scores=lambda m, X: m.log_prior + (X > 0) @ np.log(m.theta).T
            ),
            "You score only the words that are present. Each absent word adds log(1 − θ).",
            section("bernoulli_and_complement#a-coin-for-every-word"),
        ),
        Mistake(
            "V outcomes for two",
            _estimating(lambda x, a: ((x > 0).sum(axis=0) + a) / (len(x) + x.shape[1] * a)),
            "You add αV below the line. Here each word has two outcomes of its own, so add 2α.",
            probing.SMOOTHING,
        ),
        Mistake(
            "alpha added once",
            _estimating(lambda x, a: ((x > 0).sum(axis=0) + a) / (len(x) + a)),
            "You added α once below the line, but both present and absent got it.",
            probing.SMOOTHING,
        ),
        Mistake(
            "counts not made binary",
            _estimating(lambda x, a: (x.sum(axis=0) + a) / (len(x) + 2 * a), _ScoresRawCounts),
            "You use the counts as they are. Reduce them to present or absent, in every method.",
        ),
        Mistake(
            "only the training counts made binary",
            _ScoresRawCounts,
            "You reduce the counts to present or absent when you fit, but not when you predict.",
        ),
        Mistake(
            "no smoothing",
            lambda alpha: BernoulliModel(0),
            "A θ of 0 or 1 has reached a log. Add `alpha` to both the present and absent counts.",
            probing.SMOOTHING,
        ),
        common("always adds one", lambda alpha: BernoulliModel(1)),
        common(
            "product underflows",
            rescored(BernoulliModel, probing.underflowing),
        ),
    ],
    hints=[
        "θ is the smoothed share of a class's *documents* that hold the word. How many outcomes "
        "does each word have?",
        "θ = (documents with the word + α) / (documents + 2α). The score needs two matrix "
        "products: present words with log θ, and absent words with log(1 − θ).",
    ],
    explanation=r"""
        Each word is a coin of its own, so smoothing adds $2\alpha$ below the line, and an absent
        word is evidence too.

        **Complexity.** For $n$ rows, $V$ words and $K$ classes, fitting takes $O(nV + nK)$ time
        and predicting $O(nVK)$. The model holds $O(KV)$ numbers.

        **Follow-up.** *`X == 0` is dense. Can you avoid it?* Score the empty document once. Then
        each present word adds $\log\theta - \log(1 - \theta)$, which is a sparse product.
        """,
)
